// What a summary leads with, and its picture. All the data is simulated.
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { formatShare, supportedDigits } from "../../src/core/format.ts";
import { en } from "../../src/locales/en/index.ts";
import { loadExamples } from "../../src/project/project.ts";
import { panelHtml } from "../../src/render/answer-picture.ts";
import { reportMarkdown } from "../../src/render/summary-markdown.ts";
import { reportText } from "../../src/render/terminal.ts";
import { comparedInWords } from "../../src/report/decision/changes.ts";
import { pictureOf } from "../../src/report/summary/picture.ts";
import { summaryOf } from "../../src/report/summary/summary.ts";
import { reportOf } from "../support/files.ts";
import { builtInPageOf } from "../support/pages.ts";
import { csv, reportWith } from "../support/runs.ts";

const FIELD = { a: csv(60), b: csv(4), c: csv(6), d: csv(30), e: csv(90) };
const examples = await loadExamples();
const example = (id) => examples.find((report) => report.id === id);

test.each([
  [0.8312, [0.7812, 0.8741], "percent", "83% (78% to 87%)"],
  [0.8312, [0.8212, 0.8412], "percent", "83.1% (82.1% to 84.1%)"],
  [0.9996, [0.9, 0.99999], "percent", "99.96% (90% to 99.999%)"],
  [0.002, [0.00196, 0.00204], "percent", "0.200% (0.196% to 0.204%)"],
  [0.0164, [-0.0012, 0.034], "decimal", "0.016 (−0.001 to 0.034)"],
  [12345.67, [9000.2, 15000.9], "quantity", "12,346 (9,000 to 15,001)"],
  [1, [1, 1], "percent", "100.00% (100.00% to 100.00%)"],
])("prose gives %d the digits that %j supports", (value, interval, format, text) => {
  const { plain } = supportedDigits(interval);
  expect(`${plain(value, format)} (${en.grammar.interval(interval, format, plain)})`).toBe(text);
});

test("a share without an interval keeps two digits of its distance from nothing or all", () => {
  expect([0.7028, 0.045, 0.9931, 0.00012, 0, 1].map((share) => formatShare(share))).toEqual(
    "70% 4.5% 99.31% 0.012% 0% 100%".split(" "),
  );
  expect(formatShare(0.3527, [0.3533])).toBe("35.27%");
});

test.each([
  [0.3957, 0.4948, ["39.6%", "49.5%"]],
  [0.2529, 0.4001, ["25%", "40%"]],
  [0.5, 0.5001, ["50.000%", "50.010%"]],
])("rounding %d and %d neither hides their difference nor contradicts it", (before, after, texts) => {
  const value = after - before;
  const difference = { value, interval: [value - 0.05, value + 0.05] };
  expect(comparedInWords([before, after], { difference }, { format: "percent" })).toEqual(texts);
});

test("a gate's sentence tells the value from its bound", async () => {
  const { gates } = await reportWith({ a: csv(41) }, "gates: [accuracy >= 0.8, accuracy >= 0.5]");
  expect(gates.map(({ finding }) => finding)).toEqual(["Accuracy is 79.5%.", "Accuracy is 80%."]);
});

test("a change is drawn against zero and the gate's margin, to scale", async () => {
  const report = await reportWith({ a: csv(10), b: csv(20) }, "gates: [accuracy not worse by 0.02]");
  const [panel, ...others] = pictureOf(report, en).panels;
  const { document } = parseHTML(panelHtml(panel, en));
  const at = (selector, key) => Number.parseFloat(document.querySelector(selector).getAttribute(key));
  const [zero, margin] = [at(".reference", "x1"), at(".limit", "x1")];
  const valueAt = (selector, key) => (0.02 * (at(selector, key) - zero)) / (zero - margin);
  const { interval } = report.comparisons.find(({ metric }) => metric === "accuracy").difference;
  expect(others).toEqual([]);
  expect(valueAt(".worse circle", "cx")).toBeCloseTo(-0.05, 3);
  expect(valueAt(".worse line", "x1")).toBeCloseTo(interval[0], 3);
  expect(valueAt(".worse line", "x2")).toBeCloseTo(interval[1], 3);
  expect([at(".failing", "x"), at(".failing", "width")]).toEqual([0, margin]);
  expect(document.querySelector("svg").getAttribute("aria-label")).toMatch(/^−5.*95% interval.*; margin −2\spp$/);
});

test("where lower is better, the margin and the worse side are on the right", () => {
  const panel = pictureOf(example("diabetes"), en).panels.find(({ limit }) => limit);
  const { document } = parseHTML(panelHtml(panel, en));
  expect(panel.limit).toEqual({ at: 2, label: "margin +2" });
  expect([...document.querySelectorAll("span")].map(({ textContent }) => textContent)).toEqual(["better", "worse"]);
  expect(document.querySelector(".failing").getAttribute("x")).toBe(
    document.querySelector(".limit").getAttribute("x1"),
  );
});

test("one run is drawn against its gate, or else the dummy baseline", async () => {
  const panelOf = async (yaml) => pictureOf(await reportWith({ a: csv(20) }, yaml), en).panels[0];
  expect(await panelOf("")).toMatchObject({ rows: [{ value: 0.9 }], reference: { at: 0.5 }, limit: undefined });
  expect((await panelOf("gates: [accuracy >= 0.7, accuracy >= 0.8]")).limit).toEqual({ at: 0.8, label: "gate 80%" });
  expect((await panelOf("gates: [accuracy <= 0.99]")).limit).toBeUndefined();
});

test("every example that has an interval for its answer has a picture", () => {
  const tested = examples.filter((report) => report.runs.every(({ metrics }) => metrics[report.primary].interval));
  expect(tested.length).toBeGreaterThan(20);
  expect(tested.filter((report) => !pictureOf(report, en)).map(({ id }) => id)).toEqual([]);
});

test("a run's name stays text in the picture", () => {
  const rows = [{ run: '<b a="', value: 1, interval: [0, 2], text: "1", description: "1" }];
  const { document } = parseHTML(panelHtml({ title: "t", better: "higher", rows }, en));
  expect(document.querySelector("svg text").textContent).toBe('<b a=": 1');
});

test("without a named candidate, a leaderboard leads with the best and its ties", async () => {
  const report = await reportWith(FIELD);
  const { verdict, details, next } = summaryOf(report, en);
  expect(verdict).toMatch(/^"b" has the best accuracy of the 5 runs.* not significantly better than "c"\.$/);
  expect(details).toEqual([]);
  expect(next).toMatch(/^Choose among "b" and "c"/);
  expect(pictureOf(report, en).panels[0].rows.map(({ run, value, tone }) => [run, value.toFixed(2), tone])).toEqual([
    ["c", "-0.01", "unclear"],
    ["d", "-0.13", "worse"],
    ["a", "-0.28", "worse"],
    ["e", "-0.43", "worse"],
  ]);
  expect(reportText(report, en)).toContain('Finding 1, for "e"');
  expect(reportMarkdown(report, en)).not.toContain("e against a");
});

test("a gate keeps the last run's comparison, and a named candidate leads with its own", async () => {
  const gated = await reportWith(FIELD, "gates: [accuracy not worse]");
  expect(gated.verdicts.slice(0, 2)).toEqual([
    expect.stringMatching(/^"b"/),
    expect.stringMatching(/^"e" has a lower/),
  ]);
  expect(gated.gates).toMatchObject([{ run: "e", passed: false }]);
  expect((await reportWith(FIELD, "candidate: d")).verdicts[0]).toMatch(/^"d" has a higher accuracy than "a"/);
});

test("a void result has no ranks and no picture, while a plain leaderboard only leaves that run unranked", async () => {
  const runs = { ...FIELD, e: csv(0, 150) };
  const report = await reportWith(runs, "candidate: e");
  for (const text of [reportText(report, en), reportMarkdown(report, en)]) expect(text).not.toMatch(/Rank|the best/);
  expect([pictureOf(report, en), builtInPageOf(report).hasSection("leaderboard")]).toEqual([undefined, false]);
  expect(summaryOf(await reportWith(runs), en)).toMatchObject({
    voiding: [],
    verdict: expect.stringMatching(/^"b" has the best.* "e" cannot be compared/),
    warnings: [expect.stringContaining("lacks 50 rows")],
  });
});

test("the terminal leads with the headline metrics, gives counts no interval, and prints the p that decides", () => {
  const text = reportText(example("breast-cancer"), en);
  const [headline] = text.match(/^metric .*?\n\n/ms);
  expect(headline.match(/^\w+/gm)).toEqual("metric roc_auc accuracy precision recall f1 average_precision".split(" "));
  expect(text).toMatch(/^tp +148 +149 +0$/m);
  const unclear = examples.flatMap((report) => [...reportText(report, en).matchAll(/not significant.* (\d\.\d+)$/gm)]);
  expect(unclear.length).toBeGreaterThan(20);
  expect(unclear.filter(([, p]) => Number(p) < 0.05).map(([line]) => line)).toEqual([]);
});

test("one attempt shows no pass@1 or pass^1, unless a gate names it", async () => {
  const textWith = async (yaml) =>
    reportText(
      await reportOf({ "report.yaml": `runs: {a: a.csv}\n${yaml}`, "a.csv": "id,correct\n1,1\n2,0\n3,1" }),
      en,
    );
  expect(await textWith("")).not.toMatch(/pass[@^]1/);
  expect(await textWith("gates: [pass@1 >= 0.5]")).toMatch(/^pass@1 +66\.67%/m);
  expect(reportText(example("word-problems"), en)).toMatch(/^pass@1 /m);
});

test("no example tells its reader to change a setting outside Data and method", () => {
  const toReader = examples.flatMap((report) => [
    summaryOf(report, en).next,
    ...builtInPageOf(report)
      .blocks.flatMap(({ sections }) => sections)
      .filter(({ place }) => place !== "method")
      .flatMap(({ section }) => section.text),
  ]);
  expect(toReader.filter((text) => /report\.yaml|\b[Ss]et `|as `primary`|Add another/.test(text))).toEqual([]);
  const report = example("breast-cancer");
  expect(report.advice).toContain("To decide on another metric than ROC AUC, set `primary`.");
  expect(builtInPageOf(report).hasSection("advice")).toBe(true);
  expect(reportText(report, en)).toContain("Note: To decide on another metric");
});
