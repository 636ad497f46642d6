// What a report says of a run against the baseline, slice by slice.
import { differenceFormat, extraDigits, formatNumber, pInWords } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { FEWEST_TO_JUDGE } from "../../evaluate/slice-judge.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure } from "../../results/figure.ts";
import type { Report, Run, Section, SliceChange, Working } from "../../results/report.ts";
import { comparesArms, definitionOf } from "../../results/report.ts";
import { sliceName } from "../../results/slices.ts";
import { termWith } from "../../results/working.ts";
import { sliceConditions } from "./shortfall.ts";

export const SLICE_CHANGES = "slice-changes";
/** So many losses get a sentence and examples of their own. */
export const MOST_LOSSES = 3;
const MOST_ROWS = 16;

/** One change for each slice that got significantly worse: that of the primary metric if it did. The largest comes first. */
export function sliceLosses({ primary }: Report, { sliceChanges = [] }: Run): SliceChange[] {
  const losses = sliceChanges
    .filter(({ verdict }) => verdict === "worse")
    .sort(
      (first, second) =>
        Number(second.metric === primary) - Number(first.metric === primary) || shareOf(second) - shareOf(first),
    );
  return onePerSlice(losses);
}

function onePerSlice(changes: SliceChange[]): SliceChange[] {
  const seen = new Set<string>();
  return changes.filter(({ column, label }) => seen.size < seen.add(JSON.stringify([column, label])).size);
}

function shareOf({ before, after }: SliceChange): number {
  return Math.min(1, Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after))) || 0;
}

/** The next step, where the run to choose has lost in a slice. */
export function choiceWithSliceLoss(report: Report, id: string, locale: Locale): string | undefined {
  const losses = sliceLosses(report, report.runs.find((run) => run.id === id) as Run);
  if (!losses.length) return undefined;
  return losses.length > 1
    ? locale.sliceChanges.chooseWithLosses({ run: id, count: losses.length })
    : locale.sliceChanges.chooseWithLoss({ run: id, conditions: sliceConditions(losses[0], locale) });
}

/** Gives the run its section. A loss qualifies the verdict, and the candidate's is a finding too. */
export function addSliceChanges(report: Report, run: Run, locale: Locale): void {
  if (!run.sliceChanges?.length) return;
  const words = locale.sliceChanges;
  const losses = sliceLosses(report, run);
  // An experiment's page is about all its arms.
  const holder = comparesArms(report) && run.id === report.candidate ? report : run;
  holder.sections.push(sectionOf(report, run.sliceChanges, losses, locale));
  const [worst] = losses;
  if (!worst) return;
  const values = {
    ...worst,
    metric: locale.grammar.inSentence((definitionOf(report, worst.metric) as Metric).name),
    count: losses.length,
    conditions: sliceConditions(worst, locale),
  };
  report.verdicts.splice(1, 0, (losses.length > 1 ? words.verdictOfSeveral : words.verdict)(values));
  if (run.id !== report.candidate) return;
  report.findings.push({
    code: "worse-in-slice",
    text: lossText(report, worst, locale),
    severity: 0.85 + 0.09 * shareOf(worst),
    section: SLICE_CHANGES,
  });
}

function lossText(report: Report, loss: SliceChange, locale: Locale): string {
  const { grammar } = locale;
  const { name, format } = definitionOf(report, loss.metric) as Metric;
  const extra = extraDigits([loss.before, loss.after], format);
  return locale.sliceChanges.loss({
    ...loss,
    conditions: sliceConditions(loss, locale),
    size: grammar.count(loss.count, report.unit),
    metric: grammar.inSentence(name),
    before: formatNumber(loss.before, format, extra),
    after: formatNumber(loss.after, format, extra),
    p: pInWords(loss.pAdjusted as number),
  });
}

function sectionOf(report: Report, changes: SliceChange[], losses: SliceChange[], locale: Locale): Section {
  const { sliceChanges: words, grammar } = locale;
  const metricOf = ({ metric }: SliceChange): Metric => definitionOf(report, metric) as Metric;
  const method = words.method({
    metrics: [...new Set(changes.map(metricOf))].map(({ name }) => grammar.inSentence(name)),
    count: onePerSlice(changes).length,
    fewest: FEWEST_TO_JUDGE,
    units: report.unit.many,
  });
  const more = losses.length > MOST_LOSSES && words.moreLosses({ count: losses.length - MOST_LOSSES });
  const named = losses.slice(0, MOST_LOSSES);
  // Each column gets one chart, and another for each other metric that a sentence is about.
  const leading = [...new Set(changes.map(({ column }) => column))].map(
    (column) => [...losses, ...changes].find((change) => change.column === column) as SliceChange,
  );
  // With no loss and no failed gate there is nothing to look into.
  const isDrawn = losses.length > 0 || report.gates.some(({ passed }) => !passed);
  const charted = new Map(
    (isDrawn ? [...named, ...leading] : []).map((change) => [`${change.column}-${change.metric}`, change]),
  );
  return {
    id: SLICE_CHANGES,
    title: words.title,
    place: "failures",
    text: losses.length
      ? [...named.map((loss) => lossText(report, loss, locale)), paragraph(more, method)]
      : [paragraph(words.noLoss(changes[0]), method)],
    formulas: [],
    workings: losses.slice(0, 1).map((loss) => workingOf(loss, metricOf(loss), locale)),
    figures: [...charted].map(([key, first]) => ({
      ...chartOf(
        changes.filter(({ column, metric }) => column === first.column && metric === first.metric),
        metricOf(first),
        locale,
      ),
      id: `${SLICE_CHANGES}-${key}`,
    })),
  };
}

function workingOf(loss: SliceChange, { name, format }: Metric, locale: Locale): Working {
  const words = locale.sliceChanges.working;
  const metric = locale.grammar.inSentence(name);
  return {
    id: "slice-change",
    name: words.name({ metric, conditions: sliceConditions(loss, locale) }),
    symbol: "\\Delta",
    formula: "after - before",
    format: differenceFormat(format),
    meaning: words.meaning,
    terms: {
      after: termWith("m_1", words.value({ metric, run: loss.run }), loss.after, format),
      before: termWith("m_0", words.value({ metric, run: loss.baseline }), loss.before, format),
    },
  };
}

function chartOf(
  changes: SliceChange[],
  { name, format, better }: Metric,
  locale: Locale,
): Omit<IntervalsFigure, "id"> {
  const words = locale.sliceChanges.chart;
  const gainOf = ({ difference }: SliceChange): number => (better === "lower" ? -1 : 1) * (difference.value as number);
  const shown = changes
    .toSorted(
      (first, second) =>
        Number(second.verdict === "worse") - Number(first.verdict === "worse") || gainOf(first) - gainOf(second),
    )
    .slice(0, MOST_ROWS);
  const cut = shown.length < changes.length && words.cut({ shown: shown.length, total: changes.length });
  return {
    kind: "intervals",
    title: words.title({ metric: locale.grammar.inSentence(name), column: changes[0].column }),
    description: paragraph(words.description, cut),
    axis: { title: words.axis(changes[0]), format: differenceFormat(format) },
    rows: shown.map((change) => ({
      label: locale.grammar.aside(sliceName(change), formatNumber(change.count, "count")),
      value: change.difference.value,
      interval: change.difference.interval,
      tone: change.verdict,
    })),
    guide: 0,
    isSigned: true,
  };
}
