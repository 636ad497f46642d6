import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { loadExamples } from "../../src/project/project.ts";
import { cardOutline } from "../../src/render/card/outline.ts";
import { curled } from "../../src/render/curled.ts";
import { markdownText } from "../../src/render/markdown.ts";
import { summaryRuns } from "../../src/render/score-tables.ts";
import { reportMarkdown } from "../../src/render/summary-markdown.ts";
import { reportText } from "../../src/render/terminal.ts";
import { summaryOf } from "../../src/report/summary/summary.ts";
import { leadingRun } from "../../src/results/report.ts";
import { builtInPageOf } from "../support/pages.ts";
import { csv, reportWith } from "../support/runs.ts";

test.each([
  [{ a: csv(40), b: csv(4) }, "", /^Choose "b"\.$/],
  [{ a: csv(4), b: csv(40) }, "", /^Keep "a"\.$/],
  [{ a: csv(12), b: csv(10) }, "", /^Collect more rows/],
  [{ a: csv(12), b: csv(10) }, "gates: [accuracy >= 0.9]", /^"b" passed its gates/],
  [{ a: csv(40), b: csv(4) }, "gates: [accuracy >= 0.99]", /^Do not use "b"/],
  [{ a: csv(60), b: csv(4), c: csv(30) }, "", /^Choose "b"\.$/],
  [{ a: csv(60), b: csv(4), c: csv(6) }, "baseline: a", /^Replace "a"\. "b" is ahead so far/],
  [{ a: csv(96) }, "", /Do not rely on "a" yet/],
  [{ a: csv(4) }, "", /^$/],
])("the next step follows the verdict and the gates (%#)", async (runs, yaml, next) => {
  expect(summaryOf(await reportWith(runs, yaml), en).next).toMatch(next);
});

test("one run's verdict has its value, its interval and the dummy baseline", async () => {
  expect(summaryOf(await reportWith({ a: csv(20) }), en).verdict).toMatch(/90% \(95% interval 85% to 93%\).* 50%/);
});

test("the terminal, the Markdown and the card put a voiding warning before the same verdict", async () => {
  const report = await reportWith({ a: csv(40), b: csv(0, 150) }, "gates: [accuracy >= 0.5]");
  const { voiding, verdict, warnings, next } = summaryOf(report, en);
  expect({ voiding, warnings: warnings.filter((own) => voiding.includes(own)), next }).toEqual({
    voiding: [expect.stringContaining("lacks 50 rows")],
    warnings: [],
    next: expect.stringContaining("Do not decide"),
  });
  const card = cardOutline(report, leadingRun(report), en)[0]
    .blocks.map(({ text }) => text)
    .join("\n");
  for (const [text, written] of [
    [reportText(report, en), verdict],
    [reportMarkdown(report, en), markdownText(verdict)],
    [card, curled(verdict)],
  ]) {
    expect(text.slice(0, text.indexOf(written) + 1)).toContain("lacks 50 rows");
    expect(text).not.toMatch(/✅|^passed/m);
  }
});

test("on every example's page a chart comes first, and each number of the summary has its own formula", async () => {
  for (const report of await loadExamples()) {
    const { blocks, anchorOf } = builtInPageOf(report);
    const sections = blocks.flatMap((block) => block.sections);
    const { metrics, findings, next } = summaryOf(report, en);
    // A suite opens with its table of models by data sets.
    expect(
      sections[report.datasets ? 1 : 0].section.figures.some(({ kind }) => kind !== "table"),
      report.id,
    ).toBe(true);
    if (report.runs.length > 1) expect(next, report.id).not.toBe("");
    expect(
      sections.map(({ section }) => section.id),
      report.id,
    ).toEqual(expect.arrayContaining(findings.map(({ section }) => section)));
    for (const run of summaryRuns(report))
      for (const { id } of metrics.filter((metric) => run.metrics[metric.id])) {
        const linked = sections
          .flatMap(({ formulas, ofOtherRuns }) => [...formulas, ...ofOtherRuns])
          .filter(({ anchor }) => anchor && anchor === anchorOf(run.id, id));
        expect(
          linked.map(({ metric, scorecard }) => [metric.id, scorecard === run]),
          `${report.id} ${run.id} ${id}`,
        ).toEqual([[id, true]]);
      }
  }
}, 120_000);

test("a note says when a change is not the difference of the two values in the table", async () => {
  const notesOf = (report) => summaryOf(report, en).changeNotes.join(" ");
  const onFolds = (await loadExamples()).find(({ id }) => id === "wine-folds");
  expect(notesOf(onFolds)).toContain("the mean of the changes in the folds");
  expect(notesOf(await reportWith({ a: csv(40), b: csv(4, 190) }, "missing: skip"))).toContain(
    "the part that the runs share",
  );
  expect(notesOf(await reportWith({ a: csv(40), b: csv(4) }))).toBe("");
});
