import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { Cache, keyOf } from "../../src/project/cache.ts";
import { cachedReport } from "../../src/project/cached-report.ts";
import { planAt } from "../../src/project/load-reports.ts";
import { loadProject } from "../../src/project/project.ts";
import { folderWith } from "../support/files.ts";

const newCache = () => new Cache(join(folderWith({}), "cache"));
const entriesIn = ({ folder }) => readdirSync(folder).map((name) => join(folder, name));

describe("a report", () => {
  const YAML =
    "runs: {m: parts, n: 'n-*.csv'}\ntruth: truth.csv\nattributes: people.csv\nslices: [town]\nclasses: names.txt\n";
  const COST = "content/metrics/classification/cost.mdx";
  const FILES = {
    "reports/r/report.yaml": YAML,
    "reports/r/parts/a.csv": "id,y_pred\n1,1\n2,0\n",
    "reports/r/parts/b.csv": "id,y_pred\n3,1\n4,0\n",
    "reports/r/n-1.csv": "id,y_pred\n1,1\n2,1\n3,1\n4,0\n",
    "reports/r/truth.csv": "id,y_true\n1,1\n2,1\n3,0\n4,0\n",
    "reports/r/people.csv": "id,town\n1,x\n2,x\n3,y\n4,y\n",
    "reports/r/names.txt": "no\nyes\n",
    [COST]: "---\nformula: 5 * fp + fn\n---\n",
  };
  const load = async (path, options) => JSON.stringify((await loadProject(path, {}, options)).reports);
  /** Keeps the file's time, and its size if the two texts are equally long. */
  const edit = (name, from, to) => (project) => {
    const path = join(project, name);
    const { atime, mtime } = statSync(path);
    writeFileSync(path, FILES[name].replace(from, to));
    utimesSync(path, atime, mtime);
  };
  const add = (name, text) => (project) => writeFileSync(join(project, name), text);

  test("is computed once, however its files' times change", async () => {
    const [project, cache] = [folderWith(FILES), newCache()];
    const write = vi.spyOn(cache, "write");
    const first = await load(project, { cache });
    utimesSync(join(project, "reports/r/truth.csv"), 1, 1);
    expect(await load(project, { cache })).toBe(first);
    expect(write).toHaveBeenCalledOnce();
  });

  test.each([
    ["a run in a folder", edit("reports/r/parts/b.csv", "3,1", "3,0")],
    ["a run behind a glob", edit("reports/r/n-1.csv", "3,1", "3,0")],
    ["the truth", edit("reports/r/truth.csv", "3,0", "3,1")],
    ["the attributes", edit("reports/r/people.csv", "2,x", "2,y")],
    ["the class names", edit("reports/r/names.txt", "yes", "aye")],
    ["a setting", edit("reports/r/report.yaml", "slices", "beta: 3\nslices")],
    ["a gate", edit("reports/r/report.yaml", "slices", "gates: [f1 >= 0.9]\nslices")],
    ["the title", edit("reports/r/report.yaml", "slices", "title: New\nslices")],
    ["the order of the runs", edit("reports/r/report.yaml", "m: parts, n: 'n-*.csv'", "n: 'n-*.csv', m: parts")],
    ["a team's formula", edit(COST, "5", "6")],
    ["a team's direction", edit(COST, "formula", "better: lower\nformula")],
    ["a new metric", add("content/metrics/classification/gain.mdx", "---\nformula: 2 * tp\n---\n")],
    ["a metric that is removed", (project) => rmSync(join(project, COST))],
    ["a new file in a folder", add("reports/r/parts/c.csv", "id,y_pred\n4,1\n")],
    ["a new match of a glob", add("reports/r/n-2.csv", "id,y_pred\n4,1\n")],
    ["a file that is removed", (project) => rmSync(join(project, "reports/r/parts/a.csv"))],
    ["a folder that is removed", (project) => rmSync(join(project, "reports/r/parts"), { recursive: true })],
    ["the folder's name", (project) => renameSync(join(project, "reports/r"), join(project, "reports/s"))],
  ])("follows a change to %s", async (_, change) => {
    const [project, cache] = [folderWith(FILES), newCache()];
    const outcome = (options) => load(project, options).catch(({ errors }) => errors.join());
    const before = await load(project, { cache });
    change(project);
    const after = await outcome({ cache });
    expect(after).not.toBe(before);
    expect(after).toBe(await outcome({}));
  });

  test("follows the options, and a bare file's flags", async () => {
    const [path, cache] = [join(folderWith({ "run.csv": "y_true,y_score\n1,0.6\n0,0.4\n" }), "run.csv"), newCache()];
    const accuracy = async (flags, options) =>
      (await loadProject(path, flags, { cache, ...options })).reports[0].report.runs[0].metrics.accuracy;
    expect(await accuracy({}, { intervals: false })).toEqual({ value: 1 });
    expect(await accuracy({})).toHaveProperty("interval");
    expect(await accuracy({ threshold: 0.7 })).toHaveProperty("value", 0.5);
  });

  test("is not kept if a file changed while it was computed", async () => {
    const [project, cache] = [folderWith(FILES), newCache()];
    const plan = await planAt(join(project, "reports/r/report.yaml"));
    await cachedReport(cache, plan, {}, async () => {
      edit("reports/r/truth.csv", "3,0", "3,1")(project);
      return "of the changed file";
    });
    edit("reports/r/truth.csv", "", "")(project);
    expect(await cachedReport(cache, plan, {}, async () => "of the first file")).toBe("of the first file");
  });
});

describe("an entry", () => {
  const [KEY, OTHER] = [keyOf("one"), keyOf("two")];

  test("with any one byte changed, or cut off anywhere, gives its own value or none", async () => {
    const cache = newCache();
    await cache.write(KEY, { f1: 0.75 });
    const [path] = entriesIn(cache);
    const sound = readFileSync(path);
    const seen = new Set();
    for (const [place, byte] of sound.entries()) {
      for (const damaged of [sound.subarray(0, place), sound.with(place, byte ^ 1)]) {
        writeFileSync(path, damaged);
        seen.add(JSON.stringify(await cache.read(KEY)));
      }
    }
    expect(seen).toEqual(new Set([undefined, '{"f1":0.75}']));
  });

  test("that holds something else is ignored", async () => {
    const cache = newCache();
    await cache.write(KEY, 1);
    const [path] = entriesIn(cache);
    copyFileSync(path, path.replace(KEY, OTHER));
    writeFileSync(path, gzipSync("null"));
    expect([await cache.read(KEY), await cache.read(OTHER)]).toEqual([undefined, undefined]);
  });

  test("that cannot be written is done without", async () => {
    const cache = new Cache(join(folderWith({ file: "" }), "file/cache"));
    await cache.write(KEY, 1);
    await cache.trim();
    expect(await cache.read(KEY)).toBeUndefined();
  });

  test("that was used longest ago goes first, and no other file goes", async () => {
    const cache = new Cache(folderWith({ "notes.txt": "Not the cache's.".repeat(100) }));
    for (const key of [KEY, OTHER]) await cache.write(key, 1);
    for (const path of entriesIn(cache)) utimesSync(path, 1, path.includes(KEY) ? 1 : 2);
    await cache.read(KEY);
    await cache.trim(150);
    expect(readdirSync(cache.folder).sort()).toEqual([`${KEY}.gz`, "notes.txt"]);
  });
});
