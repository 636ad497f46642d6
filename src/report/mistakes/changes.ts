import { paragraph } from "../../core/messages.ts";
import type { Losses } from "../../engine/task.ts";
import type { Scored, UnitChanges } from "../../evaluate/mistakes.ts";
import { unitChanges, unitScores } from "../../evaluate/mistakes.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { BarsFigure } from "../../results/figure.ts";
import type { Report, Run } from "../../results/report.ts";
import { definitionOf, leadingRun } from "../../results/report.ts";
import { sliceConditions } from "../breakdown/shortfall.ts";
import { MOST_LOSSES, SLICE_CHANGES, sliceLosses } from "../breakdown/slice-changes.ts";
import { changeTable, type Measure, type Side } from "./change-table.ts";
import { FEW_ROWS } from "./examples.ts";

const MOST_ROWS = 5;

/** Counts the units that improved and worsened in each comparison, and for the candidate shows the largest of each. */
export function addChanges(report: Report, baseline: Side, run: Side, locale: Locale): void {
  if (!run.results.contrast?.pairing?.partners) return;
  const { id } = run.results.sample;
  const most = id === report.candidate ? run.examples.most : 1;
  const byLoss = lossMeasure(baseline.examples.losses, run.examples.losses);
  const ofLoss = byLoss && unitChanges(run.results, byLoss, most);
  let shown = byLoss && ofLoss && { measure: byLoss, changes: ofLoss };
  const { metrics: followers = [report.primary] } = run.examples.losses;
  for (const comparison of report.comparisons.filter((own) => own.run === id)) {
    const isPrimary = comparison.metric === report.primary;
    // Rows can be millions, and one loss tells their story.
    const measure =
      report.unit === locale.nouns.rows ? undefined : scoreMeasure(report, comparison.metric, baseline, run);
    const changes = measure && unitChanges(run.results, measure, isPrimary ? most : 1);
    if (measure && changes && isPrimary) shown = { measure, changes };
    const counted = changes ?? (followers.includes(comparison.metric) ? ofLoss : undefined);
    if (counted) Object.assign(comparison, { improved: counted.improved, worsened: counted.worsened });
  }
  if (!shown) return;
  addSliceLosses(report, baseline, run, shown.measure, locale);
  if (id === report.candidate) addSection(report, baseline, run, shown.measure, shown.changes, locale);
}

function lossMeasure(before: Losses, after: Losses): Measure | undefined {
  // One run may have labels where the other has only scores.
  if (before.name !== after.name) return undefined;
  const { name, score, format } = after;
  const [earlier, later] = [before, after].map(({ values }) => (score ? values.map((loss) => 1 - loss) : values));
  const confidence: Scored["confidence"] = [before.confidence, after.confidence];
  return { name: score ?? name, format, before: earlier, after: later, sign: score ? 1 : -1, confidence };
}

function scoreMeasure(report: Report, id: string, baseline: Side, run: Side): Measure | undefined {
  const [before, after] = [baseline, run].map(({ results }) => unitScores(results, id));
  const { name, format, better } = definitionOf(report, id) as Metric;
  return (
    before &&
    after && { name, format, before, after, sign: better === "lower" ? -1 : 1, isSecondary: id !== report.primary }
  );
}

/** The units that got worse in each slice that did. */
function addSliceLosses(report: Report, baseline: Side, run: Side, usual: Measure, locale: Locale): void {
  const own = report.runs.find(({ id }) => id === run.results.sample.id) as Run;
  const section = own.sections.find(({ id }) => id === SLICE_CHANGES);
  const finding = own.id === report.candidate && report.findings.find(({ section }) => section === SLICE_CHANGES);
  for (const [index, loss] of sliceLosses(report, own).slice(0, MOST_LOSSES).entries()) {
    const measure =
      (report.unit !== locale.nouns.rows &&
        loss.metric !== report.primary &&
        scoreMeasure(report, loss.metric, baseline, run)) ||
      usual;
    const units = new Set(run.results.sliceChanges?.find(({ change }) => change === loss)?.units);
    const { mostWorsened } = unitChanges(run.results, measure, run.examples.most, (unit) =>
      units.has(unit),
    ) as UnitChanges;
    const id = `slice-loss-${index + 1}`;
    const title = locale.evidence.worsenedWhere({ units: report.unit.many, conditions: sliceConditions(loss, locale) });
    const layout = { rows: FEW_ROWS, startsClosed: index > 0 };
    section?.figures.push(...changeTable({ id, title }, [baseline, run], measure, mostWorsened, layout, locale));
    if (finding && !index) finding.examples = id;
  }
}

function addSection(
  report: Report,
  baseline: Side,
  run: Side,
  measure: Measure,
  changes: UnitChanges,
  locale: Locale,
): void {
  const { mistakes: words, grammar } = locale;
  const { improved, worsened, unchanged, mostImproved, mostWorsened } = changes;
  if (!improved && !worsened) return;
  const names = {
    baseline: baseline.results.sample.id,
    run: run.results.sample.id,
    measure: grammar.inSentence(measure.name),
  };
  const alone = (count: number): string => grammar.countAlone(count, report.unit);
  const counts = {
    ...names,
    improved: grammar.count(improved, report.unit),
    worsened: alone(worsened),
    unchanged: alone(unchanged),
  };
  const units = report.unit.many;
  const isFinding = worsened > 0 && report.unit !== locale.nouns.rows && !run.results.contrast?.withheld;
  const tables = [
    { id: "worsened", title: words.changes.worsenedTitle({ units }), ranked: mostWorsened },
    { id: "improved", title: words.changes.improvedTitle({ units }), ranked: mostImproved },
  ].flatMap(({ ranked, ...caption }) =>
    changeTable(caption, [baseline, run], measure, ranked, { rows: MOST_ROWS }, locale),
  );
  leadingRun(report).sections.push({
    id: "what-changed",
    title: words.changes.title,
    place: "failures",
    text: [run.examples.losses.isRightOrWrong ? words.changes.fixed(counts) : words.changes.counts(counts)],
    formulas: [],
    figures: [...(isFinding ? [countBars(changes, { ...names, units }, locale)] : []), ...tables],
  });
  if (!isFinding) return;
  const total = grammar.count(improved + worsened + unchanged, report.unit);
  const { verdict } =
    report.comparisons.find(
      (own) => own.run === names.run && own.metric === report.primary && own.worsened === worsened,
    ) ?? {};
  const text = paragraph(
    words.changes.finding({ ...counts, measure: measure.name, improved: alone(improved), total }),
    verdict === "worse" && worsened < improved && words.changes.lossesOutweigh,
    verdict === "better" && improved < worsened && words.changes.gainsOutweigh,
  );
  report.findings.push({ code: "units-worsened", text, severity: 0.35, section: "what-changed", examples: "worsened" });
}

function countBars(
  changes: UnitChanges,
  names: Record<"baseline" | "run" | "measure" | "units", string>,
  { mistakes, grammar }: Locale,
): BarsFigure {
  const words = mistakes.changes.chart;
  const kinds = ["worsened", "unchanged", "improved"] as const;
  const name = grammar.capitalise(names.units);
  return {
    kind: "bars",
    id: "changed-units",
    title: words.title(names),
    description: words.description(names),
    axis: { title: name, format: "count" },
    categories: kinds.map((kind) => words[kind]),
    series: [{ name, bars: kinds.map((kind) => ({ value: changes[kind] })) }],
  };
}
