// The primary metric in each fold of a cross-validation.
import { differenceFormat, formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { CROSS, keptColumn } from "../../engine/kept-columns.ts";
import { isNegligible } from "../../evaluate/estimate.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import { valuesIn } from "../../evaluate/repeats.ts";
import type { RunResults } from "../../evaluate/results.ts";
import { mayBePrivate } from "../../evaluate/weak-spots/private-columns.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { said } from "../../locales/phrases.ts";
import type { IntervalsFigure, PlotFigure, Series } from "../../results/figure.ts";
import { plotPoint } from "../../results/figure.ts";
import type { Section, Working } from "../../results/report.ts";
import { termWith } from "../../results/working.ts";
import type { Partition } from "../../stats/partition.ts";
import { membersOf } from "../../stats/partition.ts";
import { extent } from "../../stats/sums.ts";
import { designRoleOf } from "../../table/roles/design-names.ts";
import { idAt } from "../../table/rows/join.ts";
import type { Column } from "../../table/table.ts";
import { compareLabels } from "../../table/values/labels.ts";

/** A chart of more dots than this, as with leave-one-out, would publish a value for each row. */
const MOST_DOTS = 200;
const MOST_ROWS = 20;
/** As scikit-learn, caret and tidymodels name folds and repeats. */
const NUMBERED = /^(fold|rep(eat)?|resample|split|cv|[\d ._-])+$/i;
const SEED = /seed|random.?state/i;
/** The folds of a backtest: years, quarters or months. A whole date could be a birthday. */
const PERIOD = /^(19|20)\d\d([ _-]?[QHW]\d\d?|-\d\d)?$/i;
const LARGEST_PLAIN_NUMBER = 99;

interface Fold {
  name: string;
  value: number;
  /** The baseline's value on the same rows. */
  before?: number;
}

interface Charted {
  /** Worst first. */
  folds: Fold[];
  worst: Fold[];
  runs: { baseline: string; run: string };
  metric: Metric;
  mean: number;
}

type Words = Locale["decision"]["folds"];
type Drawn<Figure> = Omit<Figure, "id" | "title">;

/** For the candidate, beside the baseline. */
export function foldsSection(
  { baseline, candidate, primary: { metric } }: Results,
  show: string[] = [],
  locale: Locale,
): Section[] {
  const {
    decision: { folds: words },
    grammar,
  } = locale;
  const { value, folds: spread } = candidate.metrics[metric.id] ?? {};
  const values = candidate.foldScopes && valuesIn(candidate.foldScopes(), metric);
  if (!spread || !values || value == null) return [];
  const runs = { baseline: baseline.sample.id, run: candidate.sample.id };
  const compared = candidate.contrast?.folds?.valuesOf(metric);
  const matched = compared?.length === values.length ? compared : undefined;
  const { names, withheld } = foldNames(candidate, show, locale);
  const sign = metric.better === "lower" ? -1 : 1;
  const folds = values
    .map((own, fold): Fold => ({ name: names[fold], value: own, before: matched?.[fold][0] }))
    .filter((fold) => Number.isFinite(fold.value))
    .sort((first, second) => sign * (first.value - second.value) || compareLabels(first.name, second.name));
  const areNumbers = names.every((name) => /^(0|[1-9]\d{0,2})$/.test(name));
  const worst = folds.filter((fold) => isNegligible(Math.abs(fold.value - folds[0].value), folds[0].value));
  const hasWorst = metric.better !== "neither" && worst.length < folds.length;
  const ofWorst = {
    name: worst[0].name,
    names: worst.map(({ name }) => name),
    count: worst.length,
    value: formatNumber(worst[0].value, metric.format),
  };

  const shown = folds.slice(0, areNumbers ? MOST_DOTS : matched ? MOST_ROWS / 2 : MOST_ROWS);
  const chart = (areNumbers ? numberedChart : namedChart)(
    { folds: shown, worst: hasWorst ? worst : [], runs, metric, mean: spread.mean },
    words,
  );
  const cut = shown.length < folds.length && words.cut({ shown: shown.length, total: folds.length });
  const text = words.text({
    run: runs.run,
    metric: grammar.inSentence(metric.name),
    folds: spread.count,
    sd: formatNumber(spread.sd, differenceFormat(metric.format)),
    mean: formatNumber(spread.mean, metric.format),
    value: formatNumber(value, metric.format),
  });
  const sayWorst = worst.length > 1 ? words.worstTied : areNumbers ? words.worst : words.worstNamed;
  return [
    {
      id: "folds",
      title: words.title,
      text: [
        paragraph(text, hasWorst && sayWorst(ofWorst), withheld.length > 0 && words.withheld({ columns: withheld })),
      ],
      formulas: [],
      workings: [meanWorking(spread, metric, locale)],
      figures: [
        {
          ...chart,
          id: "folds",
          title: words.chart({ metric: metric.name }),
          description: paragraph(chart.description, cut),
        },
      ],
    },
  ];
}

/** As the file has them. Folds that are patients or sites keep their names to themselves, unless `show` lists the column. */
function foldNames(
  { sample, sampleWeights, foldColumns = [] }: RunResults,
  show: string[],
  locale: Locale,
): { names: string[]; withheld: string[] } {
  const firstRows = membersOf(sampleWeights.design.folds as Partition).map(([row]) => row);
  const isPublic = (column: Column): boolean =>
    show.some((name) => keptColumn(sample, name).name === column.name) ||
    arePlainLabels(
      column,
      firstRows.map((row) => idAt([column], row)),
    );
  const withheld = foldColumns.filter((column) => !isPublic(column)).map(({ name }) => name);
  const names = firstRows.map((row) =>
    withheld.length
      ? said(sample.placeOf?.(row) ?? String(row + 1), locale)
      : foldColumns.map((column) => idAt([column], row)).join(CROSS),
  );
  return { names, withheld };
}

function arePlainLabels(column: Column, labels: string[]): boolean {
  const role = designRoleOf(column.name);
  if (role === "cluster") return false;
  const areNumbered = role !== undefined && labels.every((label) => NUMBERED.test(label));
  if (!areNumbered && mayBePrivate(column)) return false;
  if ((areNumbered && SEED.test(column.name)) || labels.every((label) => PERIOD.test(label))) return true;
  // A number that is larger than it takes to count the folds is a code for something else.
  const largest = Math.max(LARGEST_PLAIN_NUMBER, labels.length);
  const isSmall = (digits: string): boolean => Number(digits) <= largest && digits.length <= String(largest).length + 1;
  return labels.every((label) => {
    const numbers = label.match(/\p{Nd}+/gu) ?? [];
    return numbers.length <= 2 && numbers.every(isSmall);
  });
}

function numberedChart(
  { folds, worst, runs, metric: { name, format }, mean }: Charted,
  words: Words,
): Drawn<PlotFigure> {
  const inOrder = folds.toSorted((first, second) => Number(first.name) - Number(second.name));
  const seriesOf = (run: string, key: "before" | "value"): Series => ({
    name: run,
    style: "dots",
    points: inOrder.map((fold) => plotPoint(Number(fold.name), fold[key] as number)),
  });
  const [first, last] = extent(folds.map((fold) => Number(fold.name)));
  const series = [
    ...(folds[0].before === undefined ? [] : [seriesOf(runs.baseline, "before")]),
    seriesOf(runs.run, "value"),
  ];
  return {
    kind: "plot",
    description: words.description(runs),
    x: { title: words.axis, format: "count", domain: [first - 0.5, last + 0.5], isWhole: true },
    y: { title: name, format },
    series,
    marks:
      worst.length === 1
        ? [{ name: words.worstMark, at: plotPoint(Number(worst[0].name), worst[0].value), series: series.length - 1 }]
        : undefined,
    guide: [plotPoint(first - 0.5, mean), plotPoint(last + 0.5, mean)],
  };
}

function namedChart(
  { folds, worst, runs, metric: { name, format }, mean }: Charted,
  words: Words,
): Drawn<IntervalsFigure> {
  const rows = folds.flatMap((fold): IntervalsFigure["rows"] => {
    const own = { label: fold.name, value: fold.value, tone: worst.includes(fold) ? "worse" : "unclear" } as const;
    if (fold.before === undefined) return [own];
    return [
      { ...own, label: words.ofRun({ fold: fold.name, run: runs.run }) },
      { label: words.ofRun({ fold: fold.name, run: runs.baseline }), value: fold.before },
    ];
  });
  return { kind: "intervals", description: words.description(runs), axis: { title: name, format }, rows, guide: mean };
}

function meanWorking({ mean, count }: { mean: number; count: number }, { format }: Metric, locale: Locale): Working {
  const words = locale.decision.folds;
  return {
    id: "fold-mean",
    name: words.name,
    symbol: "\\bar m",
    formula: "total / count",
    format,
    meaning: words.meaning,
    terms: {
      total: termWith("\\sum_j m_j", words.total, mean * count),
      count: termWith("J", words.count, count, "count"),
    },
  };
}
