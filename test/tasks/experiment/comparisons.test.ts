import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compute } from "../../../src/formula/expression.ts";
import { parseFormula } from "../../../src/formula/parse.ts";
import { twoSidedP } from "../../../src/stats/distributions.ts";
import { reportOf } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const { cases } = JSON.parse(readFileSync(new URL("../../oracle/experiment.json", import.meta.url), "utf8"));
const totals = (...rows) => reportOf(`group,impressions,clicks,conversions\n${rows.join("\n")}\n`);

function worked({ sections }, id) {
  const { formula, terms } = sections.flatMap(({ workings = [] }) => workings).find((own) => own.id === id);
  return compute(parseFormula(formula), (term) => terms[term].value);
}

test.each(cases)("tests agree with statsmodels on $name", async ({ files, comparisons, chiSquare }) => {
  const report = await reportOf(files);
  expect(report.comparisons).toHaveLength(comparisons.length);
  for (const { run, metric, interval, liftInterval, ...expected } of comparisons) {
    const found = report.comparisons.find((own) => own.run === run && own.metric === metric);
    const measurement = report.runs.find(({ id }) => id === run).metrics[metric];
    expectValues({ ...found, value: measurement.value }, expected);
    if (interval) expectValues([...measurement.interval, ...found.lift.interval], [...interval, ...liftInterval]);
  }
  expect(worked(report, "split")).toBeCloseTo(chiSquare, 9);
});

test("the workings on the page give the comparison's own numbers", async () => {
  const report = await totals("control,1000,100,20", "new,1100,130,39");
  const { difference, lift, pValue } = report.comparisons.find(({ metric }) => metric === report.primary);
  expectValues(
    [worked(report, "difference"), worked(report, "lift"), twoSidedP(worked(report, "test"))],
    [difference.value, lift.value, pValue],
  );
});

test("the smallest detectable lift is the one that the sample size was planned for", async () => {
  // 14,751 an arm is the textbook size for telling 10% from 11% with 80% power.
  const report = await reportOf("group,impressions,clicks\ncontrol,14750,1475\nnew,14750,1622\n");
  expect(worked(report, "detectable-lift")).toBeCloseTo(0.1, 3);
  expect(report.comparisons[0].detectable).toBeCloseTo(0.01, 4);
});

test.each([
  [
    ["control,90000,9000,900", "new,90000,13000,900"],
    /^"new" wins on click-through rate: 14\.4% against 10\.0%.*lift of \+44%.*significantly worse on conversion rate per click/,
  ],
  [
    ["control,9000,900,90", "b,9000,1800,400", "c,9000,900,90", "d,9000,901,90"],
    /^"b" wins on click-through rate.*also significantly better than the runner-up, "d"/,
  ],
  [
    ["control,9000,900,90", "b,9000,1800,400", "c,9000,1790,400"],
    /^"b" has the best click-through rate.*not significantly better than the runner-up, "c"/,
  ],
  [
    ["control,9000,900,90", "b,9000,910,90", "c,9000,600,60"],
    /^No arm is significantly better.*"c" is significantly worse than the control.*would reliably detect/,
  ],
  [["control,500,50,5", "control,400,30,2", "new,900,90,9"], /^There is too little data to test click-through rate/],
  [["control,5200,500,50", "new,4800,900,90"], /^Nothing can be concluded until the uneven split is explained/],
])("the conclusion from %j", async (rows, sentence) => {
  expect((await totals(...rows)).verdicts.join(" ")).toMatch(sentence);
});
