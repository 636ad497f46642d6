import { defineConfig } from "vitest/config";

// The tests of reading and arithmetic. They start no process and need nothing compiled.
export default defineConfig({
  test: {
    include: ["test/{bad-input,core,evaluate,formula,library,oracle,periods,report,stats,table,tasks}/**/*.test.ts"],
    exclude: ["test/evaluate/{gates,simulation}.test.ts", "test/tasks/forecast/intervals.test.ts"],
    globalSetup: ["test/support/scratch.ts"],
    setupFiles: ["test/support/setup.ts"],
    maxWorkers: "100%",
    // Loading the sources once for all the files saves most of the time.
    isolate: false,
    testTimeout: 300_000,
  },
});
