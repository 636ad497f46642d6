import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith, reportOf, valuesOf } from "../support/files.ts";
import { deadLinksIn, pageAt } from "../support/site.ts";
import { harnessLine, harnessLog, inFolder, jsonLines } from "../tasks/benchmark/support.ts";

const STAMP = "2026-01-02T00-00-00.5";
const logsOf = (tasks) =>
  Object.fromEntries(Object.entries(tasks).map(([task, log]) => [`samples_${task}_${STAMP}.jsonl`, log]));

/** The group is the plain mean of its subjects, and not of its questions. */
const GROUPED = {
  ...logsOf({
    art: harnessLog([1, 1]),
    law: harnessLog([1, 0, 0, 0]),
    sums: harnessLog([1, 0, 0, 0, 0], "exact_match"),
  }),
  [`results_${STAMP}.json`]: JSON.stringify({
    results: { exams: { "acc,none": 0.625 }, art: { "acc,none": 1 }, law: { "acc,none": 0.25 } },
    group_subtasks: { exams: ["art", "law"] },
  }),
};

test("a stated group is one data set, averaged as its log says, with its subjects", async () => {
  const { primary, runs } = await reportOf(inFolder(GROUPED));
  expect([primary, valuesOf(runs[0]).average]).toEqual(["average", (0.625 + 0.2) / 2]);
  expect(runs[0].datasets).toMatchObject([
    {
      label: "exams",
      metric: "acc",
      value: 0.625,
      subjects: [
        { label: "art", value: 1 },
        { label: "law", value: 0.25 },
      ],
    },
    { label: "sums", metric: "exact_match", value: 0.2 },
  ]);
});

describe("tasks that share some scores", () => {
  const files = logsOf({
    first: harnessLog([1, 1], "acc_norm"),
    second: jsonLines([0, 1].map((id) => harnessLine(id, { acc: 0, acc_norm: id }))),
  });
  const metricsIn = async (yaml) => (await reportOf(inFolder(files, yaml))).datasets.map(({ metric }) => metric.id);

  test("are each scored by their own first one", async () => {
    expect(await metricsIn("")).toEqual(["acc_norm", "acc"]);
  });

  test("take `primary` where they have it", async () => {
    expect(await metricsIn("primary: acc_norm")).toEqual(["acc_norm", "acc_norm"]);
  });

  test("keep the gates on their pooled scores, and get those on each data set", async () => {
    const { gates } = await reportOf(inFolder(files, "gates: [acc_norm >= 0.75, primary >= 0.5 in every dataset]"));
    expect(gates.map(({ passed }) => passed)).toEqual([true, false]);
  });
});

test("each cell of the page leads to its data set's report, and a group opens into its subjects", async () => {
  const folder = folderWith(inFolder(GROUPED));
  const site = join(folderWith({}), "site");
  expect((await evalbook(folder, "build", "--out", site)).code).toBe(0);
  const home = `reports/${folder.split(/[\\/]/).at(-1)}`;
  const table = pageAt(site, `${home}/index.html`).querySelector("table.suite");
  const cells = [...table.querySelectorAll("td a")];
  expect(cells.map(({ textContent }) => textContent)).toEqual(["62.50%", "20.00%"]);
  expect(cells[1].getAttribute("href")).toContain(`${home}/datasets/sums/`);
  expect([...table.querySelectorAll(".subject th")].map(({ textContent }) => textContent)).toEqual(["art", "law"]);
  expect(pageAt(site, `${home}/datasets/sums/index.html`).querySelector(".answer").textContent).toContain("20%");
  expect(deadLinksIn(site)).toEqual([]);
});

test("two logs with different scores are not compared as pass@1", async () => {
  const { decision, gates } = await reportOf({
    "report.yaml": "runs: {old: old.jsonl, new: new.jsonl}\ngates: [primary better]",
    "old.jsonl": harnessLog(Array(30).fill(0), "acc"),
    "new.jsonl": harnessLog(Array(30).fill(1), "acc_norm"),
  });
  expect([decision.verdict, gates[0].passed]).toEqual(["unclear", false]);
});
