import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY } from "./support/cli.ts";
import { filesIn } from "./support/site.ts";

const SOURCE = join(REPOSITORY, "src");
/** Each layer may import those before it. */
const LAYERS = [
  "core",
  "locales",
  "formula",
  "stats",
  "results",
  "table",
  "io",
  "engine",
  "evaluate",
  "report",
  "tasks",
  "render",
  "project",
  "sql",
  "site",
  "library",
  "cli",
  "index.ts",
];
const TASK_FOLDER = /^tasks\/((?!shared)\w+(?=\/)|regression)/;
const STATIC = /(?:from |import )"([^"]+)"/g;

function importsOf(file, pattern = /(?:from |import\(|import )"([^"]+)"/g) {
  const names = [...readFileSync(join(SOURCE, file), "utf8").matchAll(pattern)].map((match) => match[1]);
  return names.map((name) =>
    name.startsWith(".") ? { file: posix.join(posix.dirname(file), name) } : { library: name },
  );
}

/** The files and libraries that these files load, directly or not. */
function reachedFrom(starts, patternFor = () => undefined) {
  const [files, libraries] = [new Set(starts), new Set()];
  for (const source of files) {
    for (const { file, library } of importsOf(source, patternFor(source))) {
      if (file) files.add(file);
      else libraries.add(library);
    }
  }
  return { files, libraries: [...libraries] };
}

const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);
const sources = filesIn(SOURCE)
  .filter((file) => /\.(ts|astro)$/.test(file))
  .map((file) => file.replaceAll("\\", "/"));
const importsWhere = (isWrong) =>
  sources.flatMap((source) =>
    importsOf(source)
      .filter(({ file }) => file && isWrong(source, file))
      .map(({ file }) => `${source} → ${file}`),
  );

test("imports point one way", () => {
  expect(sources.filter((source) => layerOf(source) < 0)).toEqual([]);
  expect(importsWhere((source, file) => layerOf(file) > layerOf(source))).toEqual([]);
});

test("no files import each other in a circle, even for types", () => {
  const loaded = new Map(
    sources.map((source) => [source, importsOf(source, STATIC).flatMap(({ file }) => file ?? [])]),
  );
  // What is left after taking away every file that imports nothing else, again and again, is circles.
  for (let size = 0; size !== loaded.size; ) {
    size = loaded.size;
    for (const [source, files] of loaded) if (!files.some((file) => loaded.has(file))) loaded.delete(source);
  }
  expect([...loaded.keys()]).toEqual([]);
});

test("outside its folder, the engine knows a task only through the registry", () => {
  const isEngine = (source) =>
    !TASK_FOLDER.test(source) && layerOf(source) <= layerOf("project") && source !== "tasks/registry.ts";
  expect(importsWhere((source, file) => isEngine(source) && TASK_FOLDER.test(file))).toEqual([]);
});

test("no task knows another", () => {
  const taskOf = (file) => TASK_FOLDER.exec(file)?.[1];
  expect(importsWhere((source, file) => taskOf(source) && taskOf(file) && taskOf(source) !== taskOf(file))).toEqual([]);
});

test("only the places that choose a language know English", () => {
  const chooses = /^(locales\/|site\/browser\/words\.ts)/;
  expect(importsWhere((source, file) => !chooses.test(source) && file.startsWith("locales/en/"))).toEqual([]);
});

test("`evalbook metrics` loads neither Astro, Vega nor KaTeX", () => {
  // The program imports each command only when it runs.
  const { libraries } = reachedFrom(["cli/main.ts", "cli/metrics.ts"], (source) =>
    source === "cli/program.ts" ? STATIC : undefined,
  );
  expect(libraries).toContain("papaparse");
  expect(libraries.filter((name) => /astro|vega|katex/.test(name))).toEqual([]);
});

test("the library loads nothing of Node's, and so cannot touch the disk", () => {
  const { files, libraries } = reachedFrom(["index.ts"]);
  expect(files).toContain("evaluate/evaluate.ts");
  expect(libraries.filter((name) => /^node:|astro|vega|katex/.test(name))).toEqual([]);
});
