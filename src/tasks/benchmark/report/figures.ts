import { formatNumber } from "../../../core/format.ts";
import type { FigureDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type Axis, type Point, plotPoint } from "../../../results/figure.ts";
import { extent } from "../../../stats/sums.ts";
import { rowsWhere } from "../../../table/table.ts";
import { ownValueName } from "../metrics/pooled.ts";
import type { Context, Outcome, Passes, Summary, UsageKind } from "../units.ts";
import { formatOf, isFraction, isMean, titleOf } from "../units.ts";
import { passCurve, passCurveFigure } from "./pass-curve.ts";

type Declared = ReturnType<FigureDeclaration<Context>>;

/** Up to this many different scores get a bar each. */
const MOST_BARS = 11;
const BINS = 10;
const MOST_USAGE_GROUPS = 5;
/** The mean of a smaller group is mostly noise. */
const SMALLEST_GROUP = 15;

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  scores: (context) => questionsByScore(context, 0),
  "pass-at-k": (context) =>
    passCurveFigure(passCurve(context, context.summary.units.passes as Passes), context.locale.benchmark),
  "all-scores": allScores,
  "second-scores": (context) => (fractionsOf(context).length > 1 ? undefined : questionsByScore(context, 1)),
  "score-by-tokens": (context) => scoreByUsage(context, "tokens"),
  "score-by-cost": (context) => scoreByUsage(context, "cost"),
  "score-by-latency": (context) => scoreByUsage(context, "latency"),
};

/** The weight of the questions with each different value, from the lowest value up. */
function tally(values: Float64Array, { weights }: Summary): [value: number, weight: number][] {
  const totals = new Map<number, number>();
  values.forEach((value, question) => {
    // Means of the same attempts in another order differ in their last digits.
    const key = Number.isInteger(value) ? value : Number(value.toPrecision(12));
    if (!Number.isNaN(value)) totals.set(key, (totals.get(key) ?? 0) + (weights?.[question] ?? 1));
  });
  return [...totals].sort(([first], [second]) => first - second);
}

function questionsByScore({ summary, locale }: Context, index: number): Declared {
  const { outcome, means } = summary.units.scores[index];
  const { scoresChart: say, questionsAxis } = locale.benchmark;
  const counts = tally(means, summary);
  const { kind, isRepeated } = outcome;
  const name = ownValueName(outcome, locale.benchmark);
  const isPassOrFail = kind === "pass-or-fail";
  const caption = {
    title: outcome.isPassRate && isMean(outcome) && !isRepeated ? say.titleOfResults : say.title({ name }),
    description: !isRepeated ? say.once : isPassOrFail ? say.passRates : say.means,
  };
  const axis = { title: questionsAxis, format: "count" } as const;
  if (isPassOrFail && !isRepeated) {
    const bars = [1, 0].map((value) => ({ value: counts.find(([own]) => own === value)?.[1] ?? 0 }));
    const categories = outcome.better === "higher" ? [say.passed, say.failed] : ["1", "0"];
    return { ...caption, kind: "bars", axis, categories, series: [{ name: axis.title, bars }] };
  }
  if (counts.length <= MOST_BARS) {
    counts.reverse();
    const label = (value: number): string =>
      isPassOrFail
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
function fractionsOf({ summary }: Context): Outcome[] {
  return summary.units.scores.map(({ outcome }) => outcome).filter((outcome) => isFraction(outcome) && isMean(outcome));
}

function allScores(context: Context): Declared {
  const outcomes = fractionsOf(context);
  if (outcomes.length < 2) return undefined;
  const say = context.locale.benchmark;
  return {
    kind: "intervals",
    ...say.allScoresChart,
    axis: { title: say.allScoresAxis, format: formatOf(outcomes[0]) },
    rows: outcomes.map((outcome) => {
      const { value, interval } = context.run.metrics[outcome.id];
      return { label: titleOf(outcome, say), value, interval, format: formatOf(outcome) };
    }),
  };
}

/** The mean score of the questions in groups of equal size by usage. Questions with the same usage stay together. */
function scoreByUsage(
  { summary: { units, size, weights }, locale: { benchmark: say } }: Context,
  kind: UsageKind,
): Declared {
  const [score] = units.scores;
  const usage = units.usage.find(({ outcome }) => outcome.kind === kind);
  if (!usage) return undefined;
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
  const names = { score: titleOf(score.outcome, say), usage: usage.outcome.name };
  return {
    kind: "plot",
    title: say.usageChart.title(names),
    description: say.usageChart.description(names),
    x: { title: say.usageChart.x(names), format: "quantity" },
    y: scoreAxis(score.outcome, say),
    series: [{ name: say.questionsAxis, style: "line-and-dots", points }],
  };
}

export function scoreAxis(outcome: Outcome, say: Locale["benchmark"]): Axis {
  return { title: titleOf(outcome, say), format: formatOf(outcome), domain: isFraction(outcome) ? [0, 1] : undefined };
}
