import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { CLI, evalbook, evalbookAfresh, PLAIN_ENVIRONMENT, run } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { copyEvalbook } from "../support/package-copy.ts";
import { filesIn, pageAt } from "../support/site.ts";

/** Enough of them for a build to use other threads. */
const IDS = ["a", "b", "c", "d", "e", "f"];
const table = (error) => `y_true,y_pred\n1,1\n2,2\n3,3\n4,${4 + 4 * error}\n`;
const MARKDOWN = `## "Quotes" -- and $x^2$?

| A | ~~B~~ |
|--:|:-:|
| 1 | www.example.com |

- [x] Done[^note] {/* a comment */} <>{2}</>

\`\`\`js
if (a < b) {}
\`\`\`

[^note]: ![A plan](/plan.svg) &amp; <b class="x">more</b>.
`;
const FILES = {
  ...Object.fromEntries(IDS.map((id) => [`reports/${id}/report.yaml`, "task: regression\nruns: {m: run.csv}"])),
  ...Object.fromEntries(IDS.map((id, place) => [`reports/${id}/run.csv`, table(place + 1)])),
  "reports/a/index.mdx": 'The other is off by <Value report="b" metric="mae" />. ![A plan](plan.svg)',
  "reports/a/plan.svg": "<svg/>",
  "reports/c/index.mdx": `import data from "./data.json";\n\n{data}\n\n${MARKDOWN}`,
  "reports/c/page.mdx": `<Summary />\n\n<Section id="size">Inside.</Section>\n\n# More\n\n${MARKDOWN}\n<FromTheAuthor />`,
  "reports/c/data.json": '"First data"',
  "content/metrics/regression/max_error.mdx": "A first note.",
  "content/guides/rules.mdx": MARKDOWN,
  "content/models/rules.mdx": "Beside the models.",
  "models/m.mdx": MARKDOWN,
};
const [project, scratch] = [folderWith(FILES), folderWith({})];
const [site, cache] = [join(project, "site"), join(scratch, "cache")];
const env = { ...PLAIN_ENVIRONMENT, EVALBOOK_CACHE: cache, TMPDIR: folderWith({}) };

const write = (name, text) => writeIn(project, name, text);
const textOf = (id) => pageAt(site, `reports/${id}/index.html`).body.textContent;
/** An entry that is written again gets a new inode. */
const entries = () =>
  existsSync(cache) ? readdirSync(cache).map((name) => name + statSync(join(cache, name)).ino) : [];

/** Gives how many entries the build wrote: one for each report that it computed, and one for each that it drew. */
async function build(flags = [], command = evalbook) {
  const before = entries();
  const { code, stdout, stderr } = await command({ cwd: project, env }, "build", ...flags);
  expect(code, stderr).toBe(0);
  expect(stdout + stderr, "a pipe gets no progress bar").not.toMatch(/[^\P{Cc}\n]|█/u);
  return entries().filter((entry) => !before.includes(entry)).length;
}

function expectSameSite(other) {
  expect(filesIn(site)).toEqual(filesIn(other));
  const differs = (name) => !readFileSync(join(site, name)).equals(readFileSync(join(other, name)));
  expect(filesIn(site).filter(differs)).toEqual([]);
}

const cold = join(scratch, "cold");
beforeAll(async () => expect(await build(["--out", cold], evalbookAfresh)).toBe(2 * IDS.length));

test("a second build computes and draws no report, gives the same bytes, and leaves nothing else", async () => {
  expect(await build([], evalbookAfresh)).toBe(0);
  expectSameSite(cold);
  expect(filesIn(project).filter((name) => !name.startsWith("site"))).toEqual(Object.keys(FILES).sort());
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test("damaged entries are made again", async () => {
  for (const name of readdirSync(cache).slice(0, 5)) writeFileSync(join(cache, name), "damaged");
  expect(await build()).toBe(5);
  expectSameSite(cold);
});

test("pages with code go through Vite at every build, which gives the same bytes", async () => {
  const names = ["reports/c/index.mdx", "reports/c/page.mdx", "content/guides/rules.mdx"];
  for (const name of names) write(name, FILES[name].replace("{2}", "{process.env.FIGURE}"));
  env.FIGURE = "2";
  expect(await build()).toBe(0);
  expectSameSite(cold);
  env.FIGURE = "31415";
  await build();
  expect(textOf("c")).toContain("31415");
  for (const name of names) write(name, FILES[name]);
});

test.each([
  ["one report's data", "reports/f/run.csv", table(31), 2, "f", "124"],
  ["a report that another's prose cites", "reports/b/run.csv", table(27), 3, "a", "off by 27"],
  ["the data that prose imports", "reports/c/data.json", '"Second data"', 1, "c", "Second data"],
  ["prose", "reports/d/index.mdx", "New words.", 1, "d", "New words."],
  ["a team's note", "content/metrics/regression/max_error.mdx", "A second note.", 6, "e", "A second note."],
  ["the site's title", "evalbook.yaml", "title: Our models", 6, "e", "Our models"],
  ["a report's own page", "reports/d/page.mdx", "<Summary />\n\nMy page.", 1, "d", "My page."],
  [
    "the team's template",
    "content/templates/regression.mdx",
    "# Bare\n<Section id='size' />\n<FromTheAuthor />",
    4,
    "f",
    "Bare",
  ],
])("a change to %s redoes what shows it, and no more", async (_, name, text, redone, id, shown) => {
  expect(textOf(id)).not.toContain(shown);
  write(name, text);
  expect(await build()).toBe(redone);
  expect(textOf(id)).toContain(shown);
});

test("after all of these, and a new image, the site is that of a build with no cache", async () => {
  write("reports/a/plan.svg", "<svg></svg>");
  expect(await build()).toBe(1);
  write("reports/d/run.csv", table(9));
  expect(await build(["--no-cache", "--out", cold])).toBe(0);
  await build();
  expectSameSite(cold);
});

test("a change to evalbook's code redoes everything, though the version is the same", async () => {
  const cli = copyEvalbook(join(scratch, "evalbook"));
  const copied = (place, ...args) => run(place, process.execPath, cli, ...args);
  await build([], copied);
  writeFileSync(cli, `${readFileSync(cli)}\n// changed`);
  expect(await build([], copied)).toBe(2 * IDS.length);
});

test("Ctrl-C leaves the site as it was, and no temporary folder", async () => {
  const options = { cwd: project, env, stdio: "ignore" };
  const building = spawn(process.execPath, [CLI, "build", "--no-cache"], options);
  await expect.poll(() => readdirSync(env.TMPDIR), { timeout: 120_000 }).toHaveLength(1);
  building.kill("SIGINT");
  expect(await once(building, "exit")).toEqual([130, null]);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
  expectSameSite(cold);
});

test("a fault on another thread is told with its file, its line and every report to choose from", async () => {
  write("evalbook.yaml", "title: Once more");
  write("reports/e/index.mdx", 'Fine.\n\n<Value report="g" metric="mae" />');
  const { code, stderr } = await evalbookAfresh({ cwd: project, env }, "build");
  expect(code).toBe(2);
  expect(stderr).toMatch(/index\.mdx, line 3: there is no report "g".*"a", "b", "c"/s);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});
