// Lets Node itself load src/. Vitest's own runner compiles it far more slowly, and makes every use of an import a call.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { compileAstro } from "../../scripts/compile-astro.mjs";

const SOURCES = new URL("../../src/", import.meta.url).href;

export function resolve(specifier, context, next) {
  return next(specifier === "virtual:evalbook" ? `${SOURCES}site/build/shown-site.ts` : specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith(SOURCES)) return next(url, context);
  const path = fileURLToPath(url);
  const text = await readFile(path, "utf8");
  const { code } = await transform(path.endsWith(".astro") ? await compileAstro(text, path) : text, {
    loader: "ts",
    target: "node20",
    define: { "import.meta.env.MODE": '"test"' },
    sourcefile: path,
    sourcemap: "inline",
    sourcesContent: false,
  });
  return { format: "module", source: code, shortCircuit: true };
}
