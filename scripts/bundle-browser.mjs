// Bundles each file of src/site/browser/entries/ and each task's live panels into dist/bundles/, from where every site copies it.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = join(root, "dist/bundles");
const entries = [
  ...readdirSync(join(root, "src/site/browser/entries")).map((file) => [
    basename(file, ".ts"),
    // Every page loads site.js, which is spared the code for exports that it does not have.
    `${file === "site.ts" ? "import" : "export * from"} "./src/site/browser/entries/${file}";`,
  ]),
  ...readdirSync(join(root, "src/tasks"))
    .filter((task) => existsSync(join(root, "src/tasks", task, "live/panels.ts")))
    .map((task) => [
      `live-${task}`,
      `import { startPanel } from "./src/site/browser/live-panel.ts";
      import { PANELS } from "./src/tasks/${task}/live/panels.ts";
      import { engine, nouns } from "./src/locales/en/engine.ts";
      import { grammar } from "./src/locales/en/grammar.ts";
      import * as own from "./src/locales/en/${task}.ts";
      export const start = (form) => startPanel(form, PANELS, { grammar, nouns, engine, ...own });`,
    ]),
];

/** Making messages has no effect but the messages, so a bundle can go without a file of them that it does not use. */
const onlyUsedWords = {
  name: "only-used-words",
  setup({ onResolve }) {
    onResolve({ filter: /\/locales\/\w+\/[\w-]+\.ts$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

const results = await Promise.all(
  entries.map(([name, contents]) =>
    build({
      absWorkingDir: root,
      stdin: { contents, resolveDir: root },
      outfile: join(out, `${name}.js`),
      bundle: true,
      // A browser refuses modules from file://. src/site/browser/bundles.ts finds the exports under this name.
      format: "iife",
      globalName: `globalThis.evalbookBundles[${JSON.stringify(name)}]`,
      target: "es2022",
      minify: true,
      legalComments: "none",
      metafile: true,
      write: false,
      plugins: [onlyUsedWords],
    }),
  ),
);

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles)) writeFileSync(path, contents);

writeFileSync(join(out, "licences.json"), JSON.stringify(licencesOf(results, root)));
