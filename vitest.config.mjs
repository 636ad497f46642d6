import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { compileAstro } from "./scripts/compile-astro.mjs";
import { NODE_FLAGS } from "./test/support/node-flags.mjs";

const root = fileURLToPath(new URL(".", import.meta.url));
const files = globSync("test/**/*.test.ts", { cwd: root, ignore: "test/{browser,package,opt-in}/**" });
const mocksModules = (file) => readFileSync(root + file, "utf8").includes("vi.mock(");

/** The first builds the examples' site, which others would wait for. */
const LONGEST = [
  "site/templates",
  "invariants/unasked-text",
  "site/rebuild",
  "cli/writes",
  "invariants/equal-models",
  "evaluate/simulation",
  "site/wiki",
  "site/host-dev",
  "site/dev",
  "site/front-page",
  "site/build",
  "invariants/classification",
  "locales/parallel",
  "locales/pseudo",
  "tasks/forecast/intervals",
  "io/second-thread",
  "io/limits",
  "compatibility/release",
  "suites/simulated",
];

function rankOf({ project, moduleId }) {
  const place = LONGEST.findIndex((name) => moduleId.endsWith(`/test/${name}.test.ts`));
  return project.config.isolate ? -1 : place < 0 ? LONGEST.length : place;
}

/** Vitest goes by the times of the last run, and a fresh clone has none. */
class LongestFirst extends BaseSequencer {
  async sort(specifications) {
    return (await super.sort(specifications)).sort((first, second) => rankOf(first) - rankOf(second));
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

/** Vitest adds the condition `development`, under which Node loads a slower build of the Markdown parser. */
const asUsersLoadThem = {
  name: "as-users-load-them",
  configResolved({ ssr }) {
    ssr.resolve.conditions = ["node"];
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
        plugins: [asUsersLoadThem],
        test: {
          name: "sharing",
          include: files.filter((file) => !mocksModules(file)),
          setupFiles: ["test/support/setup.ts", "test/support/share-sources.ts"],
          isolate: false,
          server: { deps: { external: [/\.mjs$/, new RegExp(`^${root.replace(/\W/g, "\\$&")}src/`)] } },
          execArgv: NODE_FLAGS,
          ...limits,
        },
      },
    ],
  },
});
