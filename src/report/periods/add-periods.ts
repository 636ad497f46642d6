// Puts a report's time axis into words: its periods, when performance changed, and drift.
import { extraDigits, formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Settings } from "../../core/settings.ts";
import { PERIOD } from "../../engine/kept-columns.ts";
import { type Study, unusedSettingIn } from "../../engine/task.ts";
import { directionOf } from "../../evaluate/compare.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import { parseGate } from "../../evaluate/gate-syntax.ts";
import type { Change } from "../../evaluate/periods/changes.ts";
import { psiIn } from "../../evaluate/periods/drift.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Figure } from "../../results/figure.ts";
import { hasRows } from "../../results/periods.ts";
import type { Fact, Finding, Reading, Report, Run, Section, Warning } from "../../results/report.ts";
import { definitionOf } from "../../results/report.ts";
import { gapShare } from "../../results/slices.ts";
import { extent, sum } from "../../stats/sums.ts";
import { labelsWhere, metricChart, periodTable, type Timed, volumeChart } from "./charts.ts";
import { driftFindings, driftSection, shiftsOf } from "./drift.ts";
import { basisWarnings, lengthOf, named } from "./words.ts";

/** On millions of rows, a change of no consequence is significant too. This share of the room to get worse is one. */
const SLIGHT = 0.02;

export function addPeriods(report: Report, study: Study, results: Results, settings: Settings): void {
  const { locale, independent, samples } = study;
  const gates = (settings.gates ?? []).map(parseGate);
  const all = results.runs.flatMap(({ sample, byPeriod }) => {
    const run = report.runs.find(({ id }) => id === sample.id) as Run;
    return byPeriod ? { run, timed: { ...byPeriod, unit: report.unit, gates, locale } } : [];
  });
  const readsDates =
    all.length ||
    results.suite ||
    samples[0]?.hasOwnTime ||
    report.runs.some(({ slices }) => slices.some((own) => own.inTimeOrder));
  if (settings.dates && !readsDates)
    report.warnings.push(unusedSettingIn(locale, "dates", locale.periods.readings.unusedDates));
  for (const { run, timed } of all) {
    const shifts = shiftsOf(timed);
    run.periods = timed.periods.filter(hasRows);
    run.readings = [...run.readings, ...readingsOf(timed, settings)];
    run.warnings = [
      ...withTruthWarnings(run.warnings, timed),
      ...lostRowWarnings(timed),
      ...basisWarnings(timed.basis, locale),
    ];
    if (!independent)
      run.sections.push(...timeSections(report, timed), ...shifts.map((shift) => driftSection(timed, shift)));
    if (run.id !== report.candidate) continue;
    report.timeAxis = timed.timeline.axis;
    report.facts.push(...factsOf(timed));
    // An arm's ups and downs say something about the audience, not about the arm.
    if (independent) report.sections.push(armsSection(report, all), ...shifts.map((own) => driftSection(timed, own)));
    else report.findings.push(...changeFinding(timed), ...driftFindings(timed, shifts));
  }
}

/** The periods after the last that has any truth. */
function waitingIn({ periods }: Timed): Timed["periods"] {
  const last = periods.findLastIndex(({ count, labelled = count }) => labelled > 0);
  return periods.slice(last + 1).filter(({ count }) => count > 0);
}

function factsOf(timed: Timed): Fact[] {
  const { timeline, unit, locale } = timed;
  const words = locale.periods;
  const labels = labelsWhere(timed, hasRows);
  const span = { count: labels.length, first: labels[0], last: labels[labels.length - 1] };
  const waiting = waitingIn(timed);
  const size = locale.grammar.count(sum(waiting.map(({ count }) => count)), unit);
  const periods =
    waiting.length > 2 ? [words.range({ ...span, first: waiting[0].label })] : waiting.map(({ label }) => label);
  return [
    {
      name: words.facts.periods,
      value: labels.length > 1 ? words.counted[timeline.length ?? "numbered"](span) : span.first,
    },
    ...(waiting.length ? [{ name: words.facts.waiting, value: words.facts.waitingValue({ size, periods }) }] : []),
  ];
}

function readingsOf({ timeline, unit, locale }: Timed, { period, reference }: Settings): Reading[] {
  const words = locale.periods.readings;
  const { axis, length, hasSpanningUnits } = timeline;
  const why = !length ? words.numbered : period ? words.wasSet : reference ? words.byReference : words.byDefault;
  const spanning = {
    subject: words.spanningSubject({ units: unit.many }),
    source: words.spanningSource,
    why: words.spanningWhy,
  };
  return [
    { subject: "period", source: words.source({ length: lengthOf(axis, locale), column: axis.column }), why },
    ...(hasSpanningUnits ? [spanning] : []),
  ];
}

/** A truth that is only late is no fault. One that is missing earlier, or for rows of one kind, is. */
function withTruthWarnings(warnings: Warning[], timed: Timed): Warning[] {
  const { periods, locale } = timed;
  const words = locale.periods.warnings;
  const last = periods.findLastIndex(({ count, labelled = count }) => labelled > 0);
  const selective = labelsWhere(timed, (period) => period.selective);
  const blank = labelsWhere(timed, ({ labelled }, place) => labelled === 0 && place < last);
  const isOnlyLate = periods.findIndex(({ labelled }) => labelled !== undefined) > last;
  return [
    ...warnings.filter(({ code }) => code !== "rows-without-truth" || !isOnlyLate),
    ...(selective.length ? [{ code: "selective-truth", message: words.selective(named(selective, locale)) }] : []),
    ...(blank.length ? [{ code: "periods-without-truth", message: words.blank(named(blank, locale)) }] : []),
  ];
}

function lostRowWarnings(timed: Timed): Warning[] {
  const { undated, locale } = timed;
  const words = locale.periods.warnings;
  const unanswered = labelsWhere(timed, ({ count, unpredicted }) => unpredicted && !count);
  return [
    ...(unanswered.length
      ? [{ code: "periods-without-predictions", message: words.unanswered(named(unanswered, locale)) }]
      : []),
    ...(undated ? [{ code: "rows-without-time", message: words.undated({ count: undated }) }] : []),
  ];
}

function changeText(
  { periods, locale }: Timed,
  { metric, periods: stretch, value, others, isUnbroken, isLasting }: Change,
): string {
  const words = locale.periods.findings;
  const [first, last] = [stretch[0], stretch[stretch.length - 1]].map((place) => periods[place].label);
  const extra = extraDigits([value, others], metric.format);
  const [shown, usual] = [value, others].map((own) => formatNumber(own, metric.format, extra));
  const values = { metric: locale.grammar.inSentence(metric.name), value: shown, others: usual, first, last };
  if (stretch.length === 1) return words.inOne({ ...values, period: first });
  if (!isUnbroken)
    return words.inSome({
      ...values,
      ...named(
        stretch.map((place) => periods[place].label),
        locale,
      ),
    });
  return words[isLasting ? "since" : "inStretch"](values);
}

function changesText(timed: Timed): string {
  const inOrder = timed.changes.toSorted((first, second) => first.periods[0] - second.periods[0]);
  return paragraph(...inOrder.map((change) => changeText(timed, change)));
}

function changeFinding(timed: Timed): Finding[] {
  if (!timed.changes.length) return [];
  const severities = timed.changes.map(({ metric, value, others, isLasting }) => {
    const gap = gapShare(value, others, metric);
    if (directionOf(value - others, metric) !== "worse" || gap < SLIGHT) return 0.3;
    return (isLasting ? 0.75 : 0.7) + 0.15 * gap;
  });
  return [
    { code: "changed-over-time", text: changesText(timed), severity: Math.max(...severities), section: "periods" },
  ];
}

function timeSections(report: Report, timed: Timed): Section[] {
  const { gates, changes, periods, locale } = timed;
  const words = locale.periods.time;
  const metricsOf = (ids: string[]): Metric[] => [...new Set(ids)].flatMap((id) => definitionOf(report, id) ?? []);
  const gated = gates.filter(({ inEvery, label }) => inEvery === PERIOD && label === undefined);
  const leading = metricsOf([
    report.primary,
    ...changes.map(({ metric }) => metric.id),
    ...gated.map(({ metric }) => metric),
  ]);
  const others = metricsOf(report.headline).filter((metric) => !leading.includes(metric));
  const psi = periods[0].metrics.psi && !definitionOf(report, "psi") ? [psiIn(locale)] : [];
  const chartsOf = (metrics: Metric[]): Figure[] => metrics.flatMap((metric) => metricChart(timed, metric));
  const closed = (id: string, title: string, figures: Figure[]): Section[] =>
    figures.length ? [{ id, title, place: "details", text: [], formulas: [], figures }] : [];
  return [
    {
      id: "periods",
      title: words.title,
      place: "main",
      text: timeText(timed, leading[0]),
      formulas: [],
      figures: [...chartsOf(leading), volumeChart(timed)],
    },
    ...closed("periods-more", words.moreTitle, chartsOf(others)),
    ...closed("periods-table", words.tableTitle, [periodTable(timed, [...leading, ...others, ...psi])]),
  ];
}

function timeText(timed: Timed, primary: Metric): string[] {
  const { periods, changes, tested, withOtherRivals, locale } = timed;
  const words = locale.periods.time;
  const waiting = waitingIn(timed).map(({ label }) => label);
  const partly = labelsWhere(timed, ({ labelled }) => labelled);
  const untested = periods.filter(({ count, labelled = count }) => labelled > 0).length - tested - withOtherRivals;
  const steady = words.steady({ metric: locale.grammar.inSentence(primary.name), count: tested });
  return [
    tested < 2 && !changes.length
      ? withOtherRivals
        ? ""
        : words.untested
      : paragraph(changesText(timed) || steady, words.corrected, untested && words.leftOut({ count: untested })),
    withOtherRivals ? words.otherRivals({ count: tested < 2 ? withOtherRivals + tested : withOtherRivals }) : "",
    paragraph(
      waiting.length && words.waiting(named(waiting, locale)),
      partly.length && words.partly(named(partly, locale)),
    ),
  ].filter(Boolean);
}

function armsSection(report: Report, arms: { run: Run; timed: Timed }[]): Section {
  const metric = definitionOf(report, report.primary) as Metric;
  const { timeline, locale } = arms[0].timed;
  const words = locale.periods;
  const length = lengthOf(timeline.axis, locale);
  const charts = arms.flatMap(({ run, timed }, index) =>
    [...metricChart(timed, metric), volumeChart(timed)].map((chart) => ({
      ...chart,
      id: `${chart.id}-${index + 1}`,
      title: words.chart.ofArm({ metric: chart.axis.title, length, run: run.id }),
    })),
  );
  // On one scale, or a small difference between arms would look like none.
  const ofMetric = charts.filter(({ bars }) => !bars);
  const domain = extent(ofMetric.flatMap(({ points }) => points.flatMap((point) => point.slice(1))));
  for (const chart of ofMetric) chart.axis = { ...chart.axis, domain };
  return {
    id: "periods",
    title: words.time.title,
    place: "failures",
    text: [words.time.arms],
    formulas: [],
    figures: charts,
  };
}
