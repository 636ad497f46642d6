import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { compileAstro } from "./scripts/compile-astro.mjs";

const root = fileURLToPath(new URL(".", import.meta.url));
const files = globSync("test/**/*.test.ts", { cwd: root, ignore: "test/{browser,package,opt-in}/**" });
const mocksModules = (file) => readFileSync(root + file, "utf8").includes("vi.mock(");

const LONGEST =
  /\/test\/(site\/(templates|rebuild|wiki|dev|host-dev|build)|cli\/writes|invariants\/unasked-text)\.test\.ts$/;

/** Vitest goes by the times of the last run, and a fresh clone has none. */
class LongestFirst extends BaseSequencer {
  async sort(specifications) {
    const rank = ({ project, moduleId }) => (project.config.isolate ? 0 : LONGEST.test(moduleId) ? 1 : 2);
    return (await super.sort(specifications)).sort((first, second) => rank(first) - rank(second));
  }
}

/** Lets a test render pages from the sources, as the command line does from its bundle. */
const astro = {
  name: "astro",
  async transform(source, path) {
    return path.endsWith(".astro")
      ? (await transform(await compileAstro(source, path), { loader: "ts" })).code
      : undefined;
  },
};

// Limits against a hang, not measures of speed: some tests build whole sites.
const limits = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    globalSetup: ["test/support/scratch.ts"],
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        plugins: [astro],
        resolve: { alias: { "virtual:evalbook": `${root}src/site/build/shown-site.ts` } },
        test: {
          name: "mocking",
          include: files.filter(mocksModules),
          setupFiles: ["test/support/setup.ts"],
          ...limits,
        },
      },
      {
        test: {
          name: "sharing",
          include: files.filter((file) => !mocksModules(file)),
          setupFiles: ["test/support/setup.ts", "test/support/share-sources.ts"],
          isolate: false,
          server: { deps: { external: [/\.mjs$/, new RegExp(`^${root.replace(/\W/g, "\\$&")}src/`)] } },
          // Vega and the simulations make much short-lived garbage.
          execArgv: ["--max-semi-space-size=64"],
          ...limits,
        },
      },
    ],
  },
});
