import { spawnSync } from "node:child_process";
import fs, {
  chmodSync,
  closeSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isUnfinished } from "../../src/project/site-manifest.ts";
import { publishSite } from "../../src/site/publish/publish-site.ts";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { ageLock, asOrdinaryUser, beforeCall, KILL, preloading } from "../support/mishaps.ts";
import { filesIn } from "../support/site.ts";

/** Each file's text is its version, and then the files that it links to. */
const OLD = {
  "index.html": "old gone/index.html kept/index.html",
  "gone/index.html": "old assets/gone.png",
  "kept/index.html": "old assets/gone.png",
  "assets/gone.png": "old",
};
const NEW = {
  "index.html": "new added/index.html kept/index.html",
  "added/index.html": "new assets/added.png",
  "kept/index.html": "new assets/added.png added/index.html",
  "assets/added.png": "new",
};
const MINE = { CNAME: "mine", ".git/HEAD": "mine", "kept/notes.txt": "mine" };

const publish = (files, out) => publishSite(folderWith(files), out);
const modeOf = (path) => statSync(path).mode & 0o777;
const contents = (folder) =>
  Object.fromEntries(filesIn(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
const withManifest = (site) => ({ ...site, ".evalbook-files": `${Object.keys(site).sort().join("\n")}\n` });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const published = (others = {}) =>
  join(folderWith(under("site", { ...withManifest(OLD), ...MINE, ...others })), "site");

function expectOnly(site, out) {
  const files = { ...withManifest(site), ...MINE };
  expect(contents(out)).toEqual(files);
  expect(readdirSync(out).sort()).toEqual([...new Set(Object.keys(files).map((name) => name.split("/")[0]))].sort());
  expect(readdirSync(dirname(out))).toEqual(["site"]);
}

/** Says which site the folder has. With no front page it has none, and what is left of one is still of a single build. */
function siteIn(out) {
  const { ".evalbook-files": manifest, ...files } = contents(out);
  expect(files).toMatchObject(MINE);
  const own = Object.keys(files).filter((name) => !(name in MINE) && !name.startsWith(".evalbook-staging"));
  const site = manifest === withManifest(OLD)[".evalbook-files"] ? OLD : NEW;
  for (const name of own) expect(files[name]).toBe(site[name]);
  if (own.some((name) => name.endsWith(".html"))) expect(own.filter((name) => name.endsWith(".png"))).toHaveLength(1);
  if (!own.includes("index.html")) return "none";
  expect(own).toEqual(Object.keys(site).sort());
  return site === OLD ? "old" : "new";
}

/** Publishes in a process of its own, which meets a mishap. Prints any error. */
function publishInChild(built, out, mishap) {
  const script = `
    import { publishSite } from "./dist/site/publish/publish-site.js";
    await publishSite(...process.argv.slice(1)).catch((error) => console.log(error.message));`;
  const args = [...preloading(mishap), "--input-type=module", "-e", script, built, out];
  return spawnSync(process.execPath, args, { cwd: REPOSITORY, encoding: "utf8" });
}

function publishAsOrdinaryUser(files, out) {
  const built = folderWith(files);
  const { status, stdout, stderr } = publishInChild(built, out, asOrdinaryUser(built, dirname(out)));
  expect(status, stderr).toBe(0);
  return stdout;
}

test("replaces its own files, removes its stale ones, and keeps all others", async () => {
  const out = published();
  await publish(NEW, out);
  expectOnly(NEW, out);
});

test("the folder and the user's files stay the same files: an open log goes on, and a hard link holds", async () => {
  const out = published({ "logs/access.log": "first\n" });
  linkSync(join(out, "CNAME"), join(out, "../CNAME"));
  chmodSync(out, 0o750);
  const identities = () => [
    [statSync(out).ino, modeOf(out)],
    ...[...Object.keys(MINE), ".git"]
      .map((name) => statSync(join(out, name), { bigint: true }))
      .map(({ ino, nlink, ctimeNs }) => [ino, nlink, ctimeNs]),
  ];
  const before = identities();
  const log = openSync(join(out, "logs/access.log"), "a");
  await publish(NEW, out);
  writeSync(log, "second\n");
  closeSync(log);
  expect(identities()).toEqual(before);
  expect(contents(out)["logs/access.log"]).toBe("first\nsecond\n");
});

test.each([
  [0o022, 0o755, 0o644],
  [0o002, 0o775, 0o664],
  [0o077, 0o700, 0o600],
])("modes follow the umask (%#)", async (umask, folder, file) => {
  const built = folderWith(NEW);
  chmodSync(join(built, "index.html"), 0o400);
  const before = process.umask(umask);
  onTestFinished(() => void process.umask(before));
  const out = join(folderWith({}), "www/site");
  await publishSite(built, out);
  const modes = ["..", ".", "assets", "index.html", ".evalbook-files"].map((name) => modeOf(join(out, name)));
  expect(modes).toEqual([folder, folder, folder, file, file]);
});

test.each(["added/index.html", "added", "assets/added.png/mine.txt"])(
  "will not write over the user's %s, and changes nothing",
  async (name) => {
    const out = published({ [name]: "mine" });
    const before = contents(out);
    await expect(publish(NEW, out)).rejects.toThrow(/"(assets\/)?added.*evalbook did not write/);
    expect(contents(out)).toEqual(before);
  },
);

test("neither a link nor an edited manifest leads it out of the folder", async () => {
  const out = published({ ".evalbook-files": `${Object.keys(OLD).join("\r\n")}\r\n../elsewhere/index.html\r\n` });
  writeIn(out, "../elsewhere/index.html", "mine");
  rmSync(join(out, "gone"), { recursive: true });
  symlinkSync("../elsewhere", join(out, "gone"));
  await expect(publish(OLD, out)).rejects.toThrow('"gone"');
  await publish(NEW, out);
  expect(contents(join(out, "../elsewhere"))).toEqual({ "index.html": "mine" });
});

test("a file of its own may become a folder, and a folder a file unless the user has something in it", async () => {
  const out = published();
  const turned = { gone: "file", "assets/gone.png/index.html": "folder" };
  await publish(turned, out);
  expectOnly(turned, out);
  await expect(publish({ kept: "file" }, out)).rejects.toThrow('"kept"');
  await publish(OLD, out);
  expectOnly(OLD, out);
  await expect(publish({ kept: "file" }, out)).rejects.toThrow('"kept/notes.txt"');
});

describe("permissions", () => {
  test("the user's read-only folders, in the output folder or above it, do not stop any build", () => {
    const out = published();
    for (const name of [".git", ".."]) chmodSync(join(out, name), 0o555);
    for (const site of [NEW, OLD, NEW]) expect(publishAsOrdinaryUser(site, out)).toBe("");
    expectOnly(NEW, out);
    expect(modeOf(join(out, ".git"))).toBe(0o555);
  });

  test.each(["kept", "gone", "."])("a read-only folder of the site is named before any change: %s", async (name) => {
    const out = published();
    chmodSync(join(out, name), 0o555);
    const message = publishAsOrdinaryUser(NEW, out);
    expect(message).toContain(`${join("site", name)}: `);
    expect(message).toMatch(/writable.*Nothing has been changed/);
    expectOnly(OLD, out);
    chmodSync(join(out, name), 0o755);
    await publish(NEW, out);
    expectOnly(NEW, out);
  });
});

describe("a build that stops", () => {
  const THIRD = { "index.html": "third" };

  /** Publishes with the writes that `fails` picks failing, and looks at the folder before each. Gives any message. */
  async function publishFailing(out, fails) {
    const built = folderWith(NEW);
    let count = 0;
    for (const name of ["mkdirSync", "writeFileSync", "renameSync", "copyFileSync", "rmdirSync"]) {
      const real = fs[name];
      vi.spyOn(fs, name).mockImplementation((...args) => {
        siteIn(out);
        if (fails(count++)) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
        return real(...args);
      });
    }
    syncBuiltinESMExports();
    const error = await publishSite(built, out).catch((thrown) => thrown);
    vi.restoreAllMocks();
    syncBuiltinESMExports();
    return error?.message;
  }

  test("at any one write that fails, the old site is put back", async () => {
    let failing = 0;
    for (; ; failing++) {
      const out = published();
      const message = await publishFailing(out, (count) => count === failing);
      if (!message) break;
      expect(message).toMatch(/ENOSPC.*disk space.*Nothing has been changed/s);
      expectOnly(OLD, out);
    }
    expect(failing).toBeGreaterThan(Object.keys(OLD).length + 2 * Object.keys(NEW).length);
  });

  test("if every write fails from some point on, the message is true, and the next build completes", async () => {
    const sites = new Set();
    for (let failing = 0; ; failing++) {
      const out = published();
      const message = await publishFailing(out, (count) => count >= failing);
      if (!message) break;
      sites.add(siteIn(out));
      expect(message).toContain({ old: "Nothing has been changed", none: "no site until" }[siteIn(out)]);
      await publish(THIRD, out);
      expectOnly(THIRD, out);
    }
    expect([...sites]).toEqual(["old", "none"]);
  });

  test("killed at any step, it leaves one whole site or none, and the next build completes", async () => {
    const calls = ["mkdirSync", "writeFileSync", "copyFileSync", "renameSync", "rmdirSync", "rmSync"];
    const sites = new Set();
    for (let fatal = 0; ; fatal++) {
      const out = published();
      if (publishInChild(folderWith(NEW), out, beforeCall(calls, fatal, KILL)).signal !== "SIGKILL") break;
      sites.add(siteIn(out));
      expect(isUnfinished(out)).toBe(siteIn(out) === "none");
      ageLock(out);
      await publish(THIRD, out);
      expectOnly(THIRD, out);
    }
    expect([...sites]).toEqual(["old", "none", "new"]);
  });

  test("by SIGTERM among its renames, it finishes them", () => {
    const out = published();
    publishInChild(folderWith(NEW), out, beforeCall(["renameSync"], 2, 'process.kill(process.pid, "SIGTERM")'));
    expectOnly(NEW, out);
  });

  test("suspended at any step while another build takes over, it leaves the other's site whole", () => {
    const other = [
      "--input-type=module",
      "-e",
      'await (await import("./dist/site/publish/publish-site.js")).publishSite(...process.argv.slice(1))',
      folderWith(THIRD),
    ];
    for (let step = 0; step < Object.keys(OLD).length + 1 + Object.keys(NEW).length; step++) {
      const out = published();
      const takeOver = `fs.utimesSync(${JSON.stringify(join(out, ".evalbook-staging.lock"))}, 0, 0);
        spawnSync(process.execPath, ${JSON.stringify([...other, out])})`;
      const mishap = `import { spawnSync } from "node:child_process"; ${beforeCall(["renameSync"], step, takeOver)}`;
      expect(publishInChild(folderWith(NEW), out, mishap).stdout).toContain("Another command");
      expect(contents(out)).toEqual({ ...withManifest(THIRD), ...MINE });
    }
  });
});

test("builds that run at once take turns, and one whole site is left", async () => {
  const out = published();
  const sites = ["a", "b", "c"].map((name) => ({ "index.html": name, [`${name}/index.html`]: name }));
  await Promise.all(sites.map((site) => publish(site, out)));
  expect(sites.map((site) => ({ ...withManifest(site), ...MINE }))).toContainEqual(contents(out));
});
