import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";

/** A run that is right on the rows that pass a test. Every fourth row is positive, and each half is a region. */
const runWith = (size, isRight) =>
  Array.from({ length: size }, (_, id) => {
    const y_true = Number(id % 4 === 0);
    return { id, region: id < size / 2 ? "north" : "south", y_true, y_pred: isRight(id) ? y_true : 1 - y_true };
  });
const classify = (runs, settings) => evaluate({ task: "classification", runs, ...settings });
const passes = (runs, gate) => classify(runs, { gates: [gate] }).gates[0];
const pair = (size, lost) => ({ old: runWith(size, (id) => id % 5), new: runWith(size, (id) => id % 5 && id >= lost) });

test.each([
  [{}, "f1"],
  [{ gates: ["accuracy >= 0.5", "mcc not worse"] }, "f1"],
  [{ gates: ["accuracy >= 0.5"], primary: "specificity" }, "specificity"],
])("with %j the primary metric is %s, and is among the headline's", (settings, primary) => {
  const report = classify(pair(40, 4), settings);
  expect(report).toMatchObject({ primary, decision: { baseline: "old", run: "new", metric: primary } });
  expect(report.headline).toContain(primary);
});

test("one significant secondary metric does not make a winner, and a clear loss is always told", () => {
  const old = runWith(400, (id) => id % 5);
  const slight = classify(
    { old, new: runWith(400, (id) => id % 5 || (id < 120 && id % 4 === 0)) },
    { primary: "specificity" },
  );
  expect(slight.comparisons.find(({ metric }) => metric === "recall")).toMatchObject({
    verdict: "better",
    secondary: { verdict: "unclear" },
  });
  expect(slight.verdicts.join()).not.toContain("significantly");
  const harmed = classify(
    { old, new: runWith(400, (id) => (id % 4 ? true : id % 5 && id > 200)) },
    { primary: "specificity" },
  );
  expect(harmed.decision.verdict).toBe("better");
  expect(harmed.verdicts[1]).toMatch(/significantly worse on recall/);
});

test.each([
  [40, 4, "accuracy not worse", false, /more than 5% of the baseline’s value \(4\spp\)/],
  [40, 0, "accuracy not worse", true, /not significant/],
  [400, 4, "accuracy not worse", true, /within 5% of the baseline’s value/],
  [40, 4, "accuracy not worse by 0.02", false, /more than the margin of 2\spp/],
  [4000, 25, "accuracy not worse", false, /significantly worse/],
  [4000, 25, "accuracy not worse by 2%", true, /within the margin/],
  [4000, 25, "fpr not worse by 0.001", false, /more than the margin/],
  [4000, 25, "accuracy better", false, /significantly worse/],
  [40, 0, "accuracy >= 0.75", true, /is 80%/],
  [40, 0, "accuracy >= 0.75 with confidence", false, /65% to 90%/],
  [4000, 0, "fpr <= 0.25 with confidence", true, /interval/],
  [400, 50, "accuracy >= 0.65 in every region", false, /fails in 1 of 2 slices. The worst is "north". Accuracy is 60/],
  [400, 50, "recall[0] >= 0.55 in every region", true, /holds in all 2/],
  [400, 50, "accuracy >= 0.55 in every region with confidence", false, /"north"/],
])("on %d rows with the first %d lost, %s is %s", (size, lost, gate, passed, finding) => {
  expect(passes(pair(size, lost), gate)).toMatchObject({ passed, finding: expect.stringMatching(finding) });
});

test("a slice in which the metric is undefined fails", () => {
  const model = [...runWith(40, () => true), { id: 99, region: "west", y_true: 0, y_pred: 0 }];
  expect(passes({ model }, "recall >= 0.5 in every region")).toMatchObject({
    passed: false,
    finding: expect.stringContaining('"west"'),
  });
});

test.each([
  [{ gates: ["f1 not worse by 2"] }, /allows any change/],
  [{ gates: ["f1 not worse by -0.1"] }, /negative margin/],
  [{ gates: ["f1 >= 0.5 in every regoin"] }, /Did you mean "region"/],
  [{ primary: "recal" }, /Did you mean "recall"/],
  [{ baseline: "olde" }, /Did you mean "old"/],
  [{ baseline: "new", candidate: "new" }, /both the baseline and the candidate/],
])("refuses %j", (settings, message) => {
  expect(() => classify(pair(40, 4), settings)).toThrow(message);
});

test("the size that an unclear verdict asks for would detect the difference", () => {
  const sized = (size) =>
    classify(
      { old: runWith(size, (id) => id % 100 > 4), new: runWith(size, (id) => id % 100 < 97) },
      { primary: "accuracy" },
    );
  const [, needed] = /would take about ([\d,]+) rows/.exec(sized(200).verdicts.join());
  const { detectable, difference } = sized(Number(needed.replace(",", ""))).comparisons.find(
    ({ metric }) => metric === "accuracy",
  );
  expect(detectable / difference.value).toBeCloseTo(1, 1);
});

const FOUR = Object.fromEntries(
  Object.entries({ a: 40, b: 120, c: 37, d: 80 }).map(([id, wrong]) => [id, runWith(400, (row) => row >= wrong)]),
);

test("three runs or more are ranked, with those that are tied with the best", () => {
  const shuffled = { ...FOUR, c: FOUR.c.toReversed() };
  expect(classify(shuffled, { primary: "accuracy" }).leaderboard).toEqual([
    { run: "c", rank: 1, tiedWithBest: true, beats: ["d", "b"] },
    { run: "a", rank: 2, tiedWithBest: true, beats: ["d", "b"] },
    { run: "d", rank: 3, tiedWithBest: false, beats: ["b"] },
    { run: "b", rank: 4, tiedWithBest: false, beats: [] },
  ]);
});

test("an incomplete run does not lead the leaderboard", () => {
  const { leaderboard } = classify({ ...FOUR, e: FOUR.a.slice(40) }, { primary: "accuracy" });
  expect(leaderboard.at(-1)).toMatchObject({ run: "e", rank: null, tiedWithBest: false });
});

test.each([
  ["is listed first", { e: FOUR.b.slice(120), ...FOUR }],
  ["has no ids to show what it lacks", { ...FOUR, e: FOUR.b.slice(120).map(({ id, ...row }) => row) }],
])("a run without its mistakes has no rank and is not the best, though it %s", (_, runs) => {
  const report = classify(runs, { primary: "accuracy", candidate: "best" });
  expect(report.leaderboard.map(({ run, rank }) => [run, rank])).toEqual([
    ["c", 1],
    ["a", 2],
    ["d", 3],
    ["b", 4],
    ["e", null],
  ]);
  expect(report.candidate).toBe("c");
  expect(report.verdicts.join()).toContain('"e" cannot be compared with these, and has no rank');
});

test("with `missing: skip`, runs are ranked on the rows that they share", () => {
  const { leaderboard } = classify(
    { a: FOUR.a, c: FOUR.c, e: FOUR.d.slice(60) },
    { primary: "accuracy", missing: "skip" },
  );
  expect(leaderboard.map(({ run }) => run)).toEqual(["c", "a", "e"]);
});

test("the library does not let gates go unchecked", () => {
  expect(() => classify(FOUR, { gates: ["f1 >= 0.99"], intervals: false })).toThrow(/cannot be checked/);
});

test("an experiment that names a value is about that value", () => {
  const rows = Array.from({ length: 40 }, (_, id) => ({
    group: id % 2 ? "new" : "control",
    clicks: id % 3 ? 1 : 0,
    spend: id,
  }));
  const primaryWith = (columns) => evaluate({ task: "experiment", runs: { rows }, columns }).primary;
  expect([primaryWith({}), primaryWith({ value: "spend" })]).toEqual(["ctr", "mean_value"]);
});

test.each([
  [{}, "a", "d", "worse"],
  [{ candidate: "best" }, "a", "c", "unclear"],
  [{ baseline: "previous" }, "c", "d", "worse"],
  [{ baseline: "d" }, "d", "c", "better"],
  [{ candidate: "a" }, "b", "a", "better"],
])("%j compares %s with %s", (settings, baseline, run, verdict) => {
  const report = classify(FOUR, { ...settings, primary: "accuracy", gates: ["accuracy not worse"] });
  expect(report.decision).toEqual({ baseline, run, verdict, metric: "accuracy" });
  expect(report.gates[0]).toMatchObject({ run, passed: verdict !== "worse" });
});

test("a run that beats the baseline and is worse than the run before it says so", () => {
  const { verdicts } = classify({ b: FOUR.b, a: FOUR.a, d: FOUR.d }, { primary: "accuracy", candidate: "d" });
  expect(verdicts[0]).toContain("significantly better");
  expect(verdicts.join()).toContain('"d" is significantly worse than "a", which is listed before it');
});
