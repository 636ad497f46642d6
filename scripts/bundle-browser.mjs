// Bundles each file of src/site/browser/entries/ and each task's live panels into dist/bundles/, from where every site copies it.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";
import { LANGUAGES } from "./list-languages.mjs";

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

/** Scripts import their words from en/, and get this language's. */
const wordsIn = (lang) => ({
  name: "words",
  setup({ onResolve }) {
    onResolve({ filter: /\/locales\/en\/[\w-]+\.ts$/ }, ({ path }) => ({
      path: join(root, "src/locales", lang, basename(path)),
      // Making messages has no other effect, so a bundle can go without a file of them that it does not use.
      sideEffects: false,
    }));
  },
});

const bundles = LANGUAGES.flatMap((lang) =>
  entries.map(([name, contents]) => [lang === "en" ? name : `${name}.${lang}`, contents, lang]),
);
const results = await Promise.all(
  bundles.map(([name, contents, lang]) =>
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
      define: { LANGUAGE: JSON.stringify(lang) },
      plugins: [wordsIn(lang)],
    }),
  ),
);

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles)) writeFileSync(path, contents);

writeFileSync(join(out, "licences.json"), JSON.stringify(licencesOf(results, root)));
