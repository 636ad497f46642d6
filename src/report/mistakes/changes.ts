import type { Format } from "../../core/format.ts";
import { differenceFormat } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Losses } from "../../engine/task.ts";
import type { Scored, UnitChanges, UnitPair } from "../../evaluate/mistakes.ts";
import { unitChanges, unitScores } from "../../evaluate/mistakes.ts";
import type { RunResults } from "../../evaluate/results.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { TableFigure } from "../../results/figure.ts";
import type { Mistake, Report } from "../../results/report.ts";
import { definitionOf, leadingRun } from "../../results/report.ts";
import type { ExampleColumn, Examples } from "./examples.ts";

const MOST_ROWS = 5;

/** A run with its examples. */
export interface Side {
  results: RunResults;
  examples: Examples;
}

/** What two runs are compared by, unit by unit. */
interface Measure extends Scored {
  name: string;
  format: Format;
}

/** Counts the units that improved and worsened in each comparison, and for the candidate shows the largest of each. */
export function addChanges(report: Report, baseline: Side, run: Side, locale: Locale): void {
  if (!run.results.contrast?.pairing?.partners) return;
  const { id } = run.results.sample;
  const byLoss = lossMeasure(baseline.examples.losses, run.examples.losses);
  const ofLoss = byLoss && unitChanges(run.results, byLoss, MOST_ROWS);
  let shown = byLoss && ofLoss && { measure: byLoss, changes: ofLoss };
  const { metrics: followers = [report.primary] } = run.examples.losses;
  for (const comparison of report.comparisons.filter((own) => own.run === id)) {
    // Rows can be millions, and one loss tells their story.
    const measure =
      report.unit === locale.nouns.rows ? undefined : scoreMeasure(report, comparison.metric, baseline, run);
    const changes = measure && unitChanges(run.results, measure, MOST_ROWS);
    if (measure && changes && comparison.metric === report.primary) shown = { measure, changes };
    const counted = changes ?? (followers.includes(comparison.metric) ? ofLoss : undefined);
    if (counted) Object.assign(comparison, { improved: counted.improved, worsened: counted.worsened });
  }
  if (shown && id === report.candidate) addSection(report, baseline, run, shown.measure, shown.changes, locale);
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
  return before && after && { name, format, before, after, sign: better === "lower" ? -1 : 1 };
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
  const examplesOf = (pairs: UnitPair[]): Mistake[][] =>
    [baseline, run].map(({ examples }, side) => pairs.map((pair) => examples.at(pair[side])));
  const byLabels = run.examples.losses.isRightOrWrong;

  const table = (id: string, title: string, pairs: UnitPair[]): TableFigure[] => {
    const [before, after] = examplesOf(pairs);
    const columns = byLabels ? predictionColumns(before, after, locale) : scoreColumns(measure, pairs, locale);
    const description = (byLabels ? words.changes.predictions : words.changes.largest)(names);
    return pairs.length ? [run.examples.table({ id, title, description }, after, columns)] : [];
  };
  const counts = { ...names, improved: grammar.count(improved, report.unit), worsened, unchanged };
  const units = report.unit.many;
  leadingRun(report).sections.push({
    id: "what-changed",
    title: words.changes.title,
    place: "failures",
    text: [byLabels ? words.changes.fixed(counts) : words.changes.counts(counts)],
    formulas: [],
    figures: [
      ...table("worsened", words.changes.worsenedTitle({ units }), mostWorsened),
      ...table("improved", words.changes.improvedTitle({ units }), mostImproved),
    ],
  });
  if (!worsened || report.unit === locale.nouns.rows || run.results.contrast?.withheld) return;
  const total = grammar.count(improved + worsened + unchanged, report.unit);
  const { verdict } =
    report.comparisons.find(
      (own) => own.run === names.run && own.metric === report.primary && own.worsened === worsened,
    ) ?? {};
  const text = paragraph(
    words.changes.finding({ ...names, measure: measure.name, improved, worsened, total }),
    verdict === "worse" && worsened < improved && words.changes.lossesOutweigh,
    verdict === "better" && improved < worsened && words.changes.gainsOutweigh,
  );
  report.findings.push({ code: "units-worsened", text, severity: 0.35, section: "what-changed" });
}

function predictionColumns(before: Mistake[], after: Mistake[], locale: Locale): ExampleColumn[] {
  return [
    { title: locale.mistakes.column.before, cells: before.map(({ prediction }) => prediction) },
    { title: locale.mistakes.column.after, cells: after.map(({ prediction }) => prediction) },
  ];
}

function scoreColumns({ name, before, after, format }: Measure, pairs: UnitPair[], locale: Locale): ExampleColumn[] {
  const words = locale.mistakes;
  const changes = pairs.map(([earlier, later]) => after[later] - before[earlier]);
  return [
    { title: words.column.measureBefore({ measure: name }), format, cells: pairs.map(([unit]) => before[unit]) },
    { title: words.column.measureAfter({ measure: name }), format, cells: pairs.map(([, unit]) => after[unit]) },
    { title: words.column.change, format: differenceFormat(format), cells: changes },
  ];
}
