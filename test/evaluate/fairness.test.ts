import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { cardOutline } from "../../src/render/card/outline.ts";
import { reportsJson } from "../../src/render/json.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { refusalOf, reportOf, valuesOf } from "../support/files.ts";

const group = (name, tp, fn, fp, tn) => `${name},1,1,${tp}\n${name},1,0,${fn}\n${name},0,1,${fp}\n${name},0,0,${tn}`;
const project = (groups, yaml = "fairness: sex") => ({
  "report.yaml": `runs: {m: run.csv}\n${yaml}`,
  "run.csv": `sex,y_true,y_pred,count\n${groups.join("\n")}`,
});
const UNEQUAL = [group("F", 48, 32, 12, 108), group("M", 56, 14, 52, 78)];
const fairnessOf = async (...given) => (await reportOf(project(...given))).runs[0].fairness[0];

test("the four gaps are Fairlearn's, and that of two groups has Newcombe's interval", async () => {
  const fairness = await fairnessOf(UNEQUAL);
  expect(valuesOf(fairness)).toEqual({
    demographic_parity_difference: expect.closeTo(0.54 - 0.3, 12),
    demographic_parity_ratio: expect.closeTo(0.3 / 0.54, 12),
    equal_opportunity_difference: expect.closeTo(0.8 - 0.6, 12),
    equalized_odds_difference: expect.closeTo(0.4 - 0.1, 12),
  });
  // 56/70 against 48/80, by statsmodels' confint_proportions_2indep(method="newcomb").
  expect(fairness.metrics.equal_opportunity_difference.interval).toEqual([
    expect.closeTo(0.0524, 4),
    expect.closeTo(0.3339, 4),
  ]);
  expect(fairness.significant).toHaveLength(4);
  expect(fairness.groups.map(({ label, count }) => [label, count])).toEqual([
    ["F", 200],
    ["M", 200],
  ]);
});

test("among many small groups that are treated alike, a gap is seldom called significant", () => {
  const random = seededRandom(1);
  const alarms = Array.from({ length: 40 }, () => {
    const run = Array.from({ length: 320 }, (_, row) => {
      const y_true = +(random() < 0.4);
      return { region: `r${row % 8}`, y_true, y_pred: random() < 0.75 ? y_true : 1 - y_true };
    });
    const [{ metrics, significant }] = evaluate({ task: "classification", runs: { run }, fairness: ["region"] }).runs[0]
      .fairness;
    expect(metrics.equalized_odds_difference.value).toBeGreaterThan(0.1);
    return significant.includes("equalized_odds_difference");
  });
  expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(4);
});

test("rows that repeat within a cluster do not narrow a gap's interval", () => {
  const people = Array.from({ length: 80 }, (_, person) => ({
    person,
    sex: person < 40 ? "F" : "M",
    y_true: person % 2,
    y_pred: +(person % 5 < (person < 40 ? 2 : 3)),
  }));
  const run = people.flatMap((row) => Array(20).fill(row));
  const significant = (columns) =>
    evaluate({ task: "classification", runs: { run }, fairness: ["sex"], columns }).runs[0].fairness[0].significant;
  expect(significant({ cluster: "none" })).toContain("demographic_parity_difference");
  expect(significant({ cluster: "person" })).toEqual([]);
});

test("a group without positives is left out of that gap, and the page gives Fairlearn's value", async () => {
  const { runs } = await reportOf(project([...UNEQUAL, group("X", 0, 0, 2, 8)]));
  expect(runs[0].fairness[0].metrics.equal_opportunity_difference.value).toBeCloseTo(0.2, 12);
  expect(runs[0].sections.find(({ id }) => id === "fairness").text.at(-1)).toMatch(/"X" has no positives.* 80\.00/);
  expect((await fairnessOf([UNEQUAL[0]])).metrics.demographic_parity_difference).toEqual({
    value: null,
    reason: "fewer than two groups have a name",
  });
});

test("a gate bounds a gap, with or without confidence, and needs no `fairness`", async () => {
  const gates = [
    "equal_opportunity_difference[sex] <= 0.25",
    "equal_opportunity_difference[sex] <= 0.25 with confidence",
    "demographic_parity_ratio[sex] >= 80%",
  ];
  const report = await reportOf(project(UNEQUAL, `gates: ${JSON.stringify(gates)}`));
  expect(report.gates.map(({ passed }) => passed)).toEqual([true, false, false]);
  expect(report.gates[0].finding).toMatch(/sex.* 20\spp/);
  expect(await refusalOf(project(UNEQUAL, "fairness: sex\ngates: [equalized_odds_difference <= 0.1]"))).toContain(
    "square brackets",
  );
  expect(await refusalOf(project(UNEQUAL, 'gates: ["equalized_odds_difference[sex] not worse"]'))).toContain("bound");
});

test("a gap is a finding and has a section in the model card", async () => {
  const report = await reportOf(project(UNEQUAL));
  expect(report.findings.find(({ code }) => code === "fairness-gap").text).toContain(
    'The false positive rate differs by sex: 10% for "F" (200 rows) against 40% for "M"',
  );
  const [rates, gaps] = cardOutline(report, report.runs[0], en).find(({ id }) => id === "fairness").blocks;
  expect([rates.rows.length, gaps.rows.length]).toEqual([3, 5]);
});

test("without predicted positives to compare, the setting gets a warning and its gate is refused", async () => {
  const files = (yaml) => ({
    "report.yaml": `runs: {m: run.csv}\n${yaml}`,
    "run.csv": "sex,y_true,y_pred\nF,1.5,2.5\nM,3.5,3.1",
  });
  expect((await reportOf(files("fairness: sex"))).warnings[0].message).toContain("`fairness` has no effect");
  expect(await refusalOf(files('gates: ["demographic_parity_ratio[sex] >= 0.8"]'))).toContain("positive class");
});

const ALIKE = [group("F", 80, 20, 10, 90), group("M", 80, 20, 10, 90)];

test.each(["", "NA", "null", "NaN"])("rows whose group is %j are counted, and are in no gap", async (blank) => {
  const report = await reportOf(project([...ALIKE, group(blank, 5, 45, 25, 25)]));
  const [{ fairness, sections }] = report.runs;
  expect(Object.values(valuesOf(fairness[0]))).toEqual([0, 1, 0, 0]);
  expect(fairness[0].significant).toEqual([]);
  expect(fairness[0].groups.filter(({ unnamed }) => unnamed)).toMatchObject([{ count: 100 }]);
  expect(sections.find(({ id }) => id === "fairness").text.at(-1)).toContain("100 rows have no value for sex");
  const [{ rows }] = cardOutline(report, report.runs[0], en).find(({ id }) => id === "fairness").blocks;
  expect(rows.at(-1).slice(0, 3)).toEqual(["(missing)", "100", "–"]);
});

test("NA among codes such as EU is a group", async () => {
  const fairness = await fairnessOf([group("EU", 80, 20, 10, 90), group("NA", 50, 50, 10, 90)]);
  expect(fairness.metrics.equal_opportunity_difference.value).toBeCloseTo(0.3, 12);
});

test("a crossed group needs a value in each column", () => {
  const run = ["F", "M", ""].flatMap((sex) =>
    ["young", "old", ""].flatMap((age) =>
      [0, 1].map((y_true) => ({ sex, age, y_true, y_pred: sex && age ? y_true : 0 })),
    ),
  );
  const [fairness] = evaluate({ task: "classification", runs: { run }, fairness: [["sex", "age"]] }).runs[0].fairness;
  expect(fairness.groups.filter(({ unnamed }) => !unnamed)).toHaveLength(4);
  expect(fairness.metrics.equalized_odds_difference.value).toBe(0);
});

test("the finding leads with the rate and the groups that have the most evidence", async () => {
  const findingOf = async (groups) =>
    (await reportOf(project(groups))).findings.find(({ code }) => code === "fairness-gap").text;
  // The extremes are two groups of two rows.
  const tiny = [group("X", 0, 1, 0, 1), group("Y", 1, 0, 1, 0)];
  expect(await findingOf([group("F", 600, 400, 100, 900), group("M", 800, 200, 100, 900), ...tiny])).toMatch(
    /^The true positive rate differs by sex: 60% for "F" \(2,000 rows\) against 80% for "M" \(2,000 rows\)\. The gap is significant\.$/,
  );
  expect(await findingOf([group("F", 70, 30, 90, 810), group("M", 765, 135, 10, 90)])).toMatch(
    /^The selection rate differs .* The true positive rate differs too: 70% for "F" against 85% for "M"\.$/,
  );
});

test.each([
  ["one named group", [ALIKE[0], group("", 80, 20, 10, 90)], "equalized_odds_difference[sex] <= 0.1", "fewer than two"],
  ["no named group", [group("", 80, 20, 10, 90)], "demographic_parity_ratio[sex] >= 0.8", "fewer than two"],
  [
    "a group without positives",
    [...ALIKE, group("X", 0, 0, 1, 9)],
    "equal_opportunity_difference[sex] <= 0.1",
    '"X" has no positives',
  ],
  [
    "a group without negatives",
    [...ALIKE, group("X", 8, 2, 0, 0)],
    "equalized_odds_difference[sex] <= 0.1",
    '"X" has no negatives',
  ],
  [
    "no predicted positives",
    [group("F", 0, 9, 0, 9), group("M", 0, 9, 0, 9)],
    "demographic_parity_ratio[sex] >= 0.8",
    "nothing is predicted",
  ],
])("with %s, a gate does not pass", async (_, groups, gate, reason) => {
  const { gates } = await reportOf(project(groups, `gates: ["${gate}"]`));
  expect(gates).toMatchObject([{ passed: false, finding: expect.stringContaining(reason) }]);
});

test("a gate passes where only a rate that it does not need, or the rows of no group, are lacking", async () => {
  const groups = [...ALIKE, group("X", 8, 2, 0, 0), group("", 0, 0, 5, 5)];
  const { gates } = await reportOf(project(groups, 'gates: ["equal_opportunity_difference[sex] <= 0.1"]'));
  expect(gates[0].passed).toBe(true);
});

test("a gate on a stored run, which has no groups, is refused", async () => {
  const files = {
    "report.yaml": 'runs: {m: old.json}\ngates: ["equalized_odds_difference[sex] <= 0.1"]',
    "old.json": reportsJson([await reportOf(project(ALIKE))]),
  };
  expect(await refusalOf(files)).toContain("needs rows");
});
