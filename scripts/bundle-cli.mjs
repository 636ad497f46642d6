// Bundles the command line into dist/cli/, with the pages' components already compiled. Node would otherwise open
// some thousand files at every start, and Vite would compile the same components at every build.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compileAstro } from "./compile-astro.mjs";
import { licencesOf } from "./licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = join(root, "dist/cli");
/** These find files of their own, or are loaded only to run Vite. */
const UNBUNDLED = /^(astro|@astrojs\/mdx|esbuild|pagefind|playwright-core|sharp|unpdf)$/;
/** The highlighter's grammars, which Astro would load on demand. No page is highlighted. */
const NEVER_LOADED = /^(@shikijs\/(langs|themes)\/|shiki\/wasm$)/;
/** The parts of Astro's Markdown that its container imports and never calls, which would bring Prism, Shiki and js-yaml. */
const NEVER_CALLED = /^\.\/(frontmatter|rehype-prism|rehype-shiki|shiki)\.js$/;

const astro = {
  name: "astro",
  setup({ onLoad, onResolve }) {
    // Without side effects, so that an import that nothing uses is dropped. Astro's container has one of esbuild.
    for (const filter of [UNBUNDLED, NEVER_LOADED])
      onResolve({ filter }, () => ({ external: true, sideEffects: false }));
    onResolve({ filter: NEVER_CALLED }, ({ path, resolveDir }) =>
      resolveDir.includes("markdown-remark") ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
    onResolve({ filter: /^virtual:evalbook$/ }, () => ({ path: join(root, "src/site/build/shown-site.ts") }));
    onLoad({ filter: /\.astro$/ }, async ({ path }) => ({
      contents: await compileAstro(readFileSync(path, "utf8"), relative(root, path)),
      loader: "ts",
    }));
  },
};

/** It imports all that evaluating a file takes, which nearly every command does. */
const COMMON = "./src/cli/metrics.ts";

/**
 * esbuild makes a chunk of the modules that the same entries reach, and takes each `import()` for an entry. That would cut
 * the common code into some seventy files, and Node takes a tenth of a small command's time to find and link them. So every
 * entry is made to reach all of it.
 */
const commonCodeTogether = {
  name: "common-code-together",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      ["entry-point", "dynamic-import"].includes(kind)
        ? { path: relative(root, join(resolveDir, path)), namespace: "entry" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
      contents: `${path.endsWith("main.ts") ? "#!/usr/bin/env node\n" : ""}import ${JSON.stringify(COMMON)}; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
    }));
  },
};

function bundle(entryPoints, options) {
  return build({
    absWorkingDir: root,
    entryPoints,
    outdir: out,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    define: { "import.meta.env.MODE": '"production"' },
    // For the CommonJS packages among them.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    legalComments: "none",
    metafile: true,
    plugins: [astro],
    ...options,
  });
}

rmSync(out, { recursive: true, force: true });
const results = await Promise.all([
  bundle(
    {
      main: "./src/cli/main.ts",
      "report-worker": "./src/site/build/report-worker.ts",
      "build-worker": "./src/site/dev/build-worker.ts",
      "prebuild-wiki": "./src/site/build/prebuild-wiki.ts",
    },
    { splitting: true, plugins: [astro, commonCodeTogether] },
  ),
  // A thread loads its code anew, and these need little.
  bundle({
    "rows-worker": "src/io/csv/rows-worker.ts",
    "trec-worker": "src/tasks/ranking/read/files/trec-worker.ts",
    "job-worker": "src/io/job-worker.ts",
    "hash-worker": "src/io/hash-files.ts",
    "parquet-worker": "src/io/parquet/parquet-decoder.ts",
  }),
]);
writeFileSync(join(out, "licences.json"), JSON.stringify(licencesOf(results, root), null, 2));

// Once bundled, such an import has no named exports, and tests of the sources would not notice.
const inputs = Object.assign({}, ...results.map(({ metafile }) => metafile.inputs));
for (const [source, { imports }] of Object.entries(inputs).filter(([name]) => name.startsWith("src/"))) {
  const late = imports.find(({ kind, path }) => kind === "dynamic-import" && inputs[path]?.format === "cjs");
  if (late) throw new Error(`${source}: "${late.original}" is CommonJS, so import it at the top of a file.`);
}
