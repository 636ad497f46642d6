import { existsSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { expect, inject } from "vitest";
import { runWarm } from "./cli.ts";
import { copyEvalbook } from "./package-copy.ts";

/** A copy of evalbook with its examples. Built again, it finds them evaluated in the cache. */
export const EXAMPLES = join(inject("scratch"), "examples");

export async function buildExamples(out) {
  const result = await runWarm(EXAMPLES, join(EXAMPLES, "dist/cli/main.js"), "build", "--out", out);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

/** The folder of the examples' site, to be read only. The first test of a run to ask for it builds it. */
export async function exampleSite() {
  const site = join(inject("scratch"), "example-site");
  const release = await lock(site, { realpath: false, stale: 300_000, retries: { forever: true, maxTimeout: 1000 } });
  try {
    if (!existsSync(EXAMPLES)) copyEvalbook(EXAMPLES, "reports", "models");
    if (!existsSync(site)) await buildExamples(site);
    return site;
  } finally {
    await release();
  }
}
