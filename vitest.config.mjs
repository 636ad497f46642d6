import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const root = fileURLToPath(new URL(".", import.meta.url));
const files = globSync("test/**/*.test.ts", { cwd: root, ignore: "test/{browser,package,opt-in}/**" });
const filesWith = (call) => files.filter((file) => readFileSync(root + file, "utf8").includes(call));
const mocking = filesWith("vi.mock(");
const patching = filesWith("vi.hoisted(").filter((file) => !mocking.includes(file));
const sharing = files.filter((file) => ![...mocking, ...patching].includes(file));

const LONGEST = /\/test\/(site\/(templates|rebuild|wiki|dev|host-dev|build)|cli\/writes|locales\/pseudo)\.test\.ts$/;

/** Vitest goes by the times of the last run, and a fresh clone has none. */
class LongestFirst extends BaseSequencer {
  async sort(specifications) {
    const rank = ({ project, moduleId }) => (project.config.isolate ? 0 : LONGEST.test(moduleId) ? 1 : 2);
    return (await super.sort(specifications)).sort((first, second) => rank(first) - rank(second));
  }
}

function project(name, include, setups, options) {
  const setupFiles = ["setup.ts", ...setups].map((file) => `test/support/${file}`);
  // Limits against a hang, not measures of speed: some tests build whole sites.
  const limits = { testTimeout: 300_000, hookTimeout: 300_000 };
  return { test: { name, include, setupFiles, ...limits, ...options } };
}

const loadedByNode = {
  server: { deps: { external: [/\.mjs$/, new RegExp(`^${root.replace(/\W/g, "\\$&")}src/`)] } },
  // Vega and the simulations make much short-lived garbage.
  execArgv: ["--max-semi-space-size=64"],
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    globalSetup: ["test/support/scratch.ts"],
    sequence: { sequencer: LongestFirst },
    projects: [
      project("mocking", mocking, []),
      project("patching", patching, ["load-sources.mjs"], loadedByNode),
      project("sharing", sharing, ["share-sources.ts"], { ...loadedByNode, isolate: false }),
    ],
  },
});
