import { formatNumber } from "../../../core/format.ts";
import { capitalise, inSentence } from "../../../core/wording.ts";
import type { Scope } from "../../../engine/measures.ts";
import { benchmark as words } from "../../../locales/en/benchmark.ts";
import type { Axis, BarsFigure, HistogramFigure, IntervalsFigure, PlotFigure, Point } from "../../../results/figure.ts";
import { plotPoint } from "../../../results/figure.ts";
import type { Run } from "../../../results/report.ts";
import { extent } from "../../../stats/sums.ts";
import { rowsWhere } from "../../../table/table.ts";
import { ownValueName } from "../metrics/pooled.ts";
import type { Outcome, Scored, Summary } from "../units.ts";
import { formatOf, isFraction, QUESTIONS } from "../units.ts";

/** Up to this many different scores get a bar each. */
const MOST_BARS = 11;
const BINS = 10;
const MOST_USAGE_GROUPS = 5;
/** The mean of a smaller group is mostly noise. */
const SMALLEST_GROUP = 15;

/** The weight of the questions with each different value, from the lowest value up. */
export function tally(values: Float64Array, { weights }: Summary): [value: number, weight: number][] {
  const totals = new Map<number, number>();
  values.forEach((value, question) => {
    // Means of the same attempts in another order differ in their last digits.
    const key = Number.isInteger(value) ? value : Number(value.toPrecision(12));
    if (!Number.isNaN(value)) totals.set(key, (totals.get(key) ?? 0) + (weights?.[question] ?? 1));
  });
  return [...totals].sort(([first], [second]) => first - second);
}

export function scoresFigure(summary: Summary, { outcome, means }: Scored): BarsFigure | HistogramFigure {
  const counts = tally(means, summary);
  const { kind, isRepeated } = outcome;
  const name = ownValueName(outcome);
  const isPassRate = kind === "pass-or-fail";
  const caption = {
    id: "scores",
    title: words.scoresChart.title({
      name: name === words.passRate && !isRepeated ? words.scoresChart.result : inSentence(name),
    }),
    description: !isRepeated
      ? words.scoresChart.once
      : isPassRate
        ? words.scoresChart.passRates
        : words.scoresChart.means,
  };
  const axis = { title: capitalise(QUESTIONS.many), format: "count" } as const;
  if (isPassRate && !isRepeated) {
    const bars = [1, 0].map((value) => ({ value: counts.find(([own]) => own === value)?.[1] ?? 0 }));
    const categories = outcome.better === "higher" ? [words.scoresChart.passed, words.scoresChart.failed] : ["1", "0"];
    return { ...caption, kind: "bars", axis, categories, series: [{ name: axis.title, bars }] };
  }
  if (counts.length <= MOST_BARS) {
    counts.reverse();
    const label = (value: number): string =>
      isPassRate
        ? `${formatNumber(Number((100 * value).toPrecision(3)), "quantity")}%`
        : formatNumber(value, "quantity");
    const series = [{ name: axis.title, bars: counts.map(([, value]) => ({ value })) }];
    return { ...caption, kind: "bars", axis, categories: counts.map(([value]) => label(value)), series };
  }
  const [lowest, highest] = isFraction(outcome) ? [0, 1] : extent(means);
  const heights = new Array<number>(BINS).fill(0);
  for (const [value, weight] of counts)
    heights[Math.max(0, Math.min(BINS - 1, Math.floor((BINS * (value - lowest)) / (highest - lowest) + 1e-9)))] +=
      weight;
  const edges = Array.from({ length: BINS + 1 }, (_, edge) => lowest + ((highest - lowest) * edge) / BINS);
  return {
    ...caption,
    kind: "histogram",
    x: { title: name, format: formatOf(outcome) },
    y: axis,
    edges,
    series: [{ name: axis.title, heights }],
  };
}

/** The scores from 0 to 1, which can share an axis. */
export function allScoresFigure(run: Run, outcomes: Outcome[]): IntervalsFigure {
  return {
    kind: "intervals",
    id: "all-scores",
    ...words.allScoresChart,
    axis: { title: words.allScoresAxis, format: formatOf(outcomes[0]) },
    rows: outcomes.map((outcome) => {
      const { value, interval } = run.metrics[outcome.id];
      return { label: outcome.title, value, interval, format: formatOf(outcome) };
    }),
  };
}

export function passCurveFigure(curve: { k: number; scope: Scope<Summary> }[]): PlotFigure {
  const most = curve[curve.length - 1].k;
  return {
    kind: "plot",
    id: "pass-at-k",
    title: words.passChart.title,
    description: words.passChart.description,
    overlay: words.passChart.overlay,
    x: { title: words.passChart.x, format: "count", domain: [1, most], scale: most > 50 ? "log" : undefined },
    y: { title: words.passChart.y, format: "percent", domain: [0, 1] },
    series: ["pass@k", "pass^k"].map((name, index) => ({
      name,
      style: "line-and-dots",
      points: curve.map(({ k, scope }) => plotPoint(k, scope.measure(scope.measures.metrics[index]).value ?? 0)),
    })),
  };
}

/** The mean score of the questions in groups of equal size by usage. Questions with the same usage stay together. */
export function usageFigure({ size, weights }: Summary, score: Scored, usage: Scored): PlotFigure {
  const weightOf = (question: number): number => weights?.[question] ?? 1;
  const order = rowsWhere(
    size,
    (question) => weightOf(question) > 0 && !Number.isNaN(score.means[question] + usage.means[question]),
  ).sort((first, second) => usage.means[first] - usage.means[second]);
  const groups = Math.max(2, Math.min(MOST_USAGE_GROUPS, Math.floor(order.length / SMALLEST_GROUP)));
  const points: Point[] = [];
  let [weight, used, scored] = [0, 0, 0];
  order.forEach((question, rank) => {
    weight += weightOf(question);
    used += weightOf(question) * usage.means[question];
    scored += weightOf(question) * score.means[question];
    const isFull =
      rank + 1 >= ((points.length + 1) * order.length) / groups &&
      usage.means[order[rank + 1]] !== usage.means[question];
    if (!isFull) return;
    points.push(plotPoint(used / weight, scored / weight));
    [weight, used, scored] = [0, 0, 0];
  });
  const names = { score: score.outcome.title, usage: usage.outcome.name };
  return {
    kind: "plot",
    id: `score-by-${usage.outcome.kind}`,
    title: words.usageChart.title(names),
    description: words.usageChart.description(names),
    x: { title: words.usageChart.x(names), format: "quantity" },
    y: scoreAxis(score.outcome),
    series: [{ name: capitalise(QUESTIONS.many), style: "line-and-dots", points }],
  };
}

export function scoreAxis(outcome: Outcome): Axis {
  return { title: outcome.title, format: formatOf(outcome), domain: isFraction(outcome) ? [0, 1] : undefined };
}
