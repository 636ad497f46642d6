import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { reportMarkdown } from "../../src/render/summary-markdown.ts";
import { reportOf, warningCodes } from "../support/files.ts";

/** 100 rows, of which the first 20 are predicted wrongly. */
const rows = Array.from({ length: 100 }, (_, id) => [id, id % 2, id < 20 ? 1 - (id % 2) : id % 2]);
const csv = (some, key = "id") => [`${key},y_true,y_pred`, ...some].join("\n");
const GATES = "gates: [accuracy not worse, accuracy >= 0.5]\n";
const compared = (old, next, yaml = "") =>
  reportOf({ "report.yaml": `runs: {old: old.csv, new: new.csv}\n${GATES}${yaml}`, "old.csv": old, "new.csv": next });
const accuracyIn = ({ comparisons }) => comparisons.find(({ metric }) => metric === "accuracy");
const passes = ({ gates }) => gates.map(({ passed }) => passed);

test.each([
  ["leaves them out", csv(rows), csv(rows.slice(20))],
  ["leaves them out, by sample_id", csv(rows, "sample_id"), csv(rows.slice(20), "sample_id")],
  ["leaves them out, by pandas' index", csv(rows, ""), csv(rows.slice(20), "")],
  [
    "has other rows in their place",
    csv(rows),
    csv(rows.map(([id, truth]) => [id < 20 ? id + 1000 : id, truth, truth])),
  ],
  [
    "has no truth for them",
    csv(
      rows.map((row) => row.with(0, "x")),
      "note",
    ),
    csv(
      rows.map(([id, truth]) => ["x", id < 20 ? "" : truth, truth]),
      "note",
    ),
  ],
])("a candidate that gets the hard rows wrong and %s passes no gate and wins nothing", async (_, old, next) => {
  const report = await compared(old, next);
  expect(report.warnings).toMatchObject([
    { code: "incomplete-run", message: expect.stringContaining("lacks 20 rows") },
  ]);
  expect(passes(report)).toEqual([false, false]);
  expect(new Set(report.comparisons.map(({ verdict }) => verdict))).toEqual(new Set(["unclear"]));
});

test("`missing: skip` compares the shared rows, and says so", async () => {
  const report = await compared(csv(rows), csv(rows.slice(20).reverse()), "missing: skip");
  expect(accuracyIn(report)).toMatchObject({
    paired: true,
    difference: { value: 0 },
    pValue: 1,
    shared: { count: 80, baseline: 1, run: 1 },
  });
  expect(warningCodes(report)).toEqual(["compared-on-shared-rows"]);
  expect(passes(report)).toEqual([true, true]);
});

test("easy rows that only the candidate has do not count in the comparison", async () => {
  const easy = Array.from({ length: 900 }, (_, id) => [1000 + id, 1, 1]);
  expect(accuracyIn(await compared(csv(rows), csv([...easy, ...rows])))).toMatchObject({
    difference: { value: 0 },
    verdict: "unclear",
  });
});

test("runs on other test sets get no verdict, unless they are said to be samples of one population", async () => {
  const other = csv(rows.slice(20).map(([id, ...rest]) => [id + 1000, ...rest]));
  const report = await compared(csv(rows), other);
  expect(report.warnings).toMatchObject([
    { code: "unpaired-comparison", message: expect.stringContaining("`unpaired: true`") },
  ]);
  expect(report.decision).toMatchObject({ verdict: "unclear", withheld: "test set" });
  expect(passes(report)).toEqual([false, false]);
  expect(reportMarkdown(report, en)).toMatch(/\+20\.00.pp: no verdict/);
  const sampled = await compared(csv(rows), other, "unpaired: true");
  expect([sampled.decision.verdict, ...passes(sampled)]).toEqual(["better", true, true]);
});

test("one test set in another order, with no ids, still gets a verdict", async () => {
  const bare = (some) => `y_true,y_pred\n${some.map((row) => `${row.slice(1)}\n`).join("")}`;
  const report = await compared(bare(rows), bare(rows.map(([id, truth]) => [id, truth, truth]).reverse()));
  expect(accuracyIn(report)).toMatchObject({ paired: false, verdict: "better" });
});

test("a broken split gives no verdict and passes no gate", () => {
  const totals = { group: ["control", "new"], impressions: [50_000, 45_000], clicks: [2500, 2600] };
  const report = evaluate({ task: "experiment", runs: { totals }, gates: ["ctr not worse", "ctr > 0.01"] });
  expect(report.comparisons).toMatchObject([{ verdict: "unclear" }]);
  expect(passes(report)).toEqual([false, false]);
  expect(reportMarkdown(report, en)).toContain("no verdict");
});

test.each([
  ["day", 10_000, 5000, ["sample-ratio-mismatch"]],
  ["Event Date", 10_000, 11_000, []],
])("the split of totals by %s is checked on their impressions", async (name, control, other, codes) => {
  const days = (arm, count, size) =>
    Array.from({ length: count }, (_, day) => `2026-03-${10 + day},${arm},${size},${size / 20 + day}`);
  const report = await reportOf(
    [`${name},group,impressions,clicks`, ...days("control", 11, control), ...days("new", 10, other)].join("\n"),
  );
  expect(warningCodes(report)).toEqual(codes);
});
