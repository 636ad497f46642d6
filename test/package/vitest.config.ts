import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: ["test/support/scratch.ts", "test/package/pack-once.ts"],
    include: ["test/package/*.test.ts"],
    // Limits against a hang: each test installs packages or builds a site.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
