import { expect, test } from "vitest";
import { reportOf, warningCodes } from "../support/files.ts";

async function compared(old, next, yaml = "") {
  const report = await reportOf({
    "report.yaml": `runs: {old: old.csv, new: new.csv}\n${yaml}`,
    "old.csv": old,
    "new.csv": next,
  });
  return { report, accuracy: report.comparisons.find(({ metric }) => metric === "accuracy") };
}

test("pairs by id, whatever the order, and counts what was fixed and broken", async () => {
  const { report, accuracy } = await compared(
    "id,y_true,y_pred\na,1,0\nb,1,0\nc,0,0\nd,0,0\n",
    "id,y_true,y_pred\nd,False,1\nc,False,0\nb,True,1\na,True,1\n",
  );
  expect(accuracy).toMatchObject({
    test: "mcnemar",
    paired: true,
    fixed: 2,
    broken: 1,
    difference: { value: 0.25 },
    verdict: "unclear",
  });
  expect(report.warnings).toEqual([]);
  expect(report.verdicts[0]).toMatch(/^"new" has a higher F1 than "old": 80% against 0%.*That is not significant\.$/);
});

test("pairs counted rows of one table, with their counts", async () => {
  const yaml =
    "columns: {count: n}\nruns: {old: {file: all.csv, columns: {prediction: a}}, new: {file: all.csv, columns: {prediction: b}}}";
  const report = await reportOf({
    "report.yaml": yaml,
    "all.csv": "label,a,b,n\n1,1,1,50\n1,1,0,12\n0,1,0,2\n0,0,0,36\n",
  });
  expect(report.comparisons[0]).toMatchObject({ metric: "accuracy", fixed: 2, broken: 12, verdict: "worse" });
  expect(report.comparisons[0].pValue).toBeCloseTo((2 * (1 + 14 + 91)) / 2 ** 14, 12);
});

test.each([
  ["other ids", "id,y_true,y_pred\na,1,1\nb,0,1\n", "id,y_true,y_pred\ny,1,1\nz,0,0\n"],
  ["repeated ids", "id,y_true,y_pred\na,1,1\na,1,0\nb,0,1\n", "id,y_true,y_pred\nb,0,0\na,1,1\na,1,1\n"],
  ["another truth for an id", "id,y_true,y_pred\na,1,1\nb,0,1\n", "id,y_true,y_pred\na,0,1\nb,1,1\n"],
  ["fewer rows", "y_true,y_pred\n1,1\n0,1\n0,0\n", "y_true,y_pred\n1,1\n0,0\n"],
  ["no ids and another order", "y_true,y_pred\n1,1\n0,1\n", "y_true,y_pred\n0,0\n1,1\n"],
  ["counted rows in two files", "y_true,y_pred,count\n1,1,5\n0,0,5\n", "y_true,y_pred,count\n1,0,5\n0,0,5\n"],

  ["other weights", "y_true,y_pred,sample_weight\n1,1,1\n0,1,2\n", "y_true,y_pred,sample_weight\n1,1,2\n0,0,1\n"],
])("runs with %s are compared unpaired, with a warning", async (_, old, next) => {
  const { report, accuracy } = await compared(old, next, "missing: skip");
  expect(accuracy).toMatchObject({ paired: false });
  expect(warningCodes(report)).toEqual(["unpaired-comparison"]);
});

test("a run against itself differs in nothing", async () => {
  const csv = "y_true,y_score\n1,0.9\n1,0.4\n1,0.7\n0,0.6\n0,0.2\n0,0.1\n";
  const { comparisons } = (await compared(csv, csv)).report;
  expect(comparisons.length).toBeGreaterThan(20);
  expect(comparisons.filter(({ pValue, difference }) => pValue !== 1 || difference.value !== 0)).toEqual([]);
});

test("a few rows fixed among thousands prove nothing on any metric, and many do", async () => {
  const verdictsWith = async (fixed) => {
    const yaml =
      "columns: {count: n}\nruns: {old: {file: all.csv, columns: {prediction: a}}, new: {file: all.csv, columns: {prediction: b}}}";
    const table = `label,a,b,n\n1,1,1,500\n1,0,1,${fixed}\n1,0,0,90\n0,1,1,70\n0,0,0,3000\n`;
    return (await reportOf({ "report.yaml": yaml, "all.csv": table })).comparisons
      .filter(({ verdict }) => verdict !== "unclear")
      .map(({ metric }) => metric);
  };
  expect(await verdictsWith(4)).toEqual([]);
  expect(await verdictsWith(12)).toEqual(expect.arrayContaining(["accuracy", "recall", "f1", "mcc"]));
});

test.each(["sample_id", "file", ""])("pairs shuffled runs by the column “%s”", async (key) => {
  const { accuracy } = await compared(`${key},y,pred\n1,1,1\n2,1,0\n3,0,0\n`, `${key},y,pred\n2,1,0\n1,1,1\n3,0,0\n`);
  expect(accuracy).toMatchObject({ paired: true, fixed: 0, broken: 0 });
});

test("other values under a name ending in id are other rows, unless they name the run", async () => {
  const table = (first, second) => `some_id,y,pred\n${first},1,1\n${second},0,1\n`;
  expect((await compared(table(1, 2), table(3, 4))).accuracy.paired).toBe(false);
  expect((await compared(table(1, 1), table(2, 2))).accuracy.paired).toBe(true);
});
