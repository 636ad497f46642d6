import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { defineConfig } from "vitest/config";
import { compileAstro } from "./scripts/compile-astro.mjs";

/** Lets a test render pages from the sources, as the command line does from its bundle. */
const astro = {
  name: "astro",
  async transform(source, path) {
    return path.endsWith(".astro")
      ? (await transform(await compileAstro(source, path), { loader: "ts" })).code
      : undefined;
  },
};

export default defineConfig({
  plugins: [astro],
  resolve: { alias: { "virtual:evalbook": fileURLToPath(new URL("src/site/build/shown-site.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/{browser,package,opt-in}/**"],
    maxWorkers: "100%",
    globalSetup: ["test/support/scratch.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Limits against a hang, not measures of speed: some tests build whole sites.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
