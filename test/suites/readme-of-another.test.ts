import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { BASE, longTable, member, TUNED } from "../support/suites.ts";

test("a model's README takes no other model's card, and no other run's fault", async () => {
  const project = folderWith({
    ...member("reports/first", "classes", { base: 9 }),
    ...member("reports/second", "classes", { tuned: 3 }),
    "reports/all/report.yaml": "runs: {all: all.csv}\ncolumns: {dataset: benchmark}\ncandidate: tuned",
    "reports/all/all.csv": longTable({ base: BASE, tuned: TUNED, picky: { large: 1900 } }),
    "models/base.mdx": "---\nname: Base\n---\n",
    "models/tuned.mdx": "---\nname: Tuned\n---\n",
  });
  expect((await evalbook(project, "card", "reports/first", "--into", "README.md")).code).toBe(0);
  const readme = readFileSync(join(project, "README.md"), "utf8");
  const { code, stderr } = await evalbook(project, "card", "reports/second", "--into", "README.md");
  expect([code, stderr]).toEqual([2, expect.stringContaining('the README of "Base"')]);
  expect(readFileSync(join(project, "README.md"), "utf8")).toBe(readme);
  const { stdout } = await evalbook(project, "card", "--model", "base");
  expect([stdout.includes("Base"), stdout.includes("picky")]).toEqual([true, false]);
});
