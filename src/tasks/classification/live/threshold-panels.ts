// The panels that move the threshold.
import { formatExactly, formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { givenTerms, measured, type Panel, scopeWith } from "../../../engine/panel.ts";
import { compute } from "../../../formula/expression.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { texText } from "../../../formula/tex-text.ts";
import { type ChartFigure, onAxis, type Point } from "../../../results/figure.ts";
import type { Matrix, Moving } from "../../../results/live.ts";
import { wilson } from "../../../stats/intervals.ts";
import { type ClassFamily, outcomes } from "../metrics/of-class.ts";
import type { MetricWords } from "../summary.ts";
import type { Words } from "../units.ts";
import { matrixAt, measureMatrix } from "./from-counts.ts";
import type { CostsLive, Stop, ThresholdLive } from "./types.ts";

export function thresholdPanel(live: ThresholdLive, words: MetricWords): Panel {
  const say = words.classification.thresholdPanel;
  const { stops, positiveIndex, team } = live;
  const indexOf = (wanted: number): number => stops.findIndex(([threshold]) => threshold === wanted);
  const values = stops.map(([threshold]) => formatExactly(threshold));
  const [start, best] = [live.start, live.best].map(indexOf);
  return {
    title: say.title,
    outside: unmoved(say, live),
    controls: [
      {
        kind: "slider",
        label: say.label,
        values,
        start,
        tick: { index: best, name: say.tick },
      },
    ],
    metrics: [
      ...team.metrics.map(({ id }) => id),
      ...(positiveIndex === undefined ? [] : ["accuracy"]),
      "precision",
      "recall",
      "f1",
    ],
    charts: ["roc", "pr"],
    hasMore: true,
    view([index]) {
      const [threshold, tp, fp] = stops[index];
      const matrix = matrixAt(live, tp, fp);
      const scope = scopeOf(words, live, matrix);
      const isBest = tp === stops[best][1] && fp === stops[best][2];
      return {
        ...measured(scope),
        matrix,
        finding: paragraph(
          ruleAt(say, live, threshold),
          say.outcome({ tp, positives: live.positives, fp }),
          intervalsAt(words, live, tp, fp),
          isBest && say.isBest,
        ),
        draw: (figure) => drawnOn(figure, threshold, scope),
      };
    },
  };
}

function intervalsAt(
  { classification, grammar }: MetricWords,
  { positives, designEffect }: ThresholdLive,
  tp: number,
  fp: number,
): string | false {
  if (!designEffect || !positives) return false;
  const say = classification.thresholdPanel;
  const outOf = (trials: number): string => grammar.interval(wilson(tp / trials, trials / designEffect), "percent");
  const recall = outOf(positives);
  return tp + fp ? say.intervals({ recall, precision: outOf(tp + fp) }) : say.recallInterval({ recall });
}

function ruleAt(
  say: Words["thresholdPanel"],
  { positive, isReversed, negative }: ThresholdLive | CostsLive,
  threshold: number,
): string {
  return isReversed
    ? say.reversedRule({ negative, threshold: formatExactly(threshold), positive })
    : say.rule({ threshold: formatExactly(threshold), positive });
}

function unmoved(say: Words["thresholdPanel"], { inUse }: ThresholdLive | CostsLive): string {
  return inUse === undefined ? say.outsideWithoutThreshold : say.outside({ inUse: formatExactly(inUse) });
}

function scopeOf(words: MetricWords, { positiveIndex, beta, team }: ThresholdLive, { cells }: Matrix): Scope {
  // Sums over the classes are then spelt out in the order that the report has them in.
  const ordered = positiveIndex ? cells.map((row) => row.toReversed()).reverse() : cells;
  const { whole, own } = measureMatrix(words, ordered, positiveIndex ?? 0, beta);
  const { measures, summary } = positiveIndex === undefined ? own : whole;
  const terms = { ...measures.terms, ...givenTerms(team.terms) };
  return new Scope({ ...measures, terms, metrics: [...measures.metrics, ...team.metrics] }, summary);
}

function drawnOn({ id }: ChartFigure, threshold: number, { lookup }: Scope): Moving {
  const [precision, recall, f1, fpr] = ["precision", "recall", "f1", "fpr"].map((name) => Number(lookup(name) ?? NaN));
  if (id === "roc") return { dots: [{ at: [fpr, recall] }] };
  if (id === "pr") return { dots: [{ at: [recall, precision] }] };
  const heights = id === "threshold" ? [precision, recall, f1] : [];
  return { rule: threshold, dots: heights.map((height, series) => ({ at: [threshold, height], series })) };
}

const PRICES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000];

const COST = "alarm_price * fp + miss_price * fn";

function costFamily({ costWorking: say }: Words): ClassFamily {
  const price = (symbol: string, meaning: string) => ({ symbol, meaning, format: "count", value: null }) as const;
  return {
    terms: givenTerms({
      alarm_price: price("C_{\\mathrm{FP}}", say.falsePositivePrice),
      miss_price: price("C_{\\mathrm{FN}}", say.falseNegativePrice),
    }),
    metrics: {
      cost: {
        name: say.name,
        symbol: texText(say.symbol),
        formula: COST,
        meaning: say.meaning,
        better: "lower",
        range: [0, null],
        format: "count",
        page: "threshold",
      },
    },
  };
}

export function costsPanel(live: CostsLive, { classification: words, engine }: MetricWords): Panel {
  const { costsPanel: say, thresholdPanel } = words;
  const measures = measuresOf(engine, costFamily(words), outcomes(words));
  const { stops, inUse, isComplete } = live;
  const values = PRICES.map((price) => formatNumber(price, "count"));
  return {
    title: say.title,
    outside: unmoved(thresholdPanel, live),
    controls: [
      { kind: "slider", label: say.falsePositiveCosts, values, start: PRICES.indexOf(1) },
      { kind: "slider", label: say.falseNegativeCosts, values, start: PRICES.indexOf(5) },
    ],
    metrics: ["cost"],
    charts: ["costs"],
    view([alarm, miss]) {
      const termsAt = ([, tp, fp]: Stop): Record<string, number> => {
        const [[, fn], [, tn]] = matrixAt(live, tp, fp).cells;
        return { alarm_price: PRICES[alarm], miss_price: PRICES[miss], tp, fp, fn, tn };
      };
      const costs = stops.map(termsAt).map((terms) => compute(parseFormula(COST), (id) => terms[id]));
      const [lowest, highest] = [Math.min(...costs), Math.max(...costs)];
      // Of several that cost the same, the one with the fewest digits.
      const [cheapest] = stops
        .filter((_, index) => costs[index] === lowest)
        .sort(([first], [second]) => String(first).length - String(second).length);
      const [threshold, tp, fp] = cheapest;
      const present = costs[stops.findIndex(([other]) => other === inUse)];
      const against =
        inUse !== undefined &&
        (present === lowest
          ? say.sameCost({ inUse: formatExactly(inUse) })
          : say.saving({ lowest, present, inUse: formatExactly(inUse) }));
      const sayCheapest = isComplete ? say.cheapest : say.cheapestOfSome;
      const found = { stops: stops.length, threshold: formatExactly(threshold) };
      const points = stops.map(([at], index): Point => [at, costs[index] / highest]);
      return {
        ...measured(scopeWith(measures, termsAt(cheapest))),
        matrix: matrixAt(live, tp, fp),
        finding: paragraph(sayCheapest(found), against, live.isReversed && ruleAt(thresholdPanel, live, threshold)),
        draw: (figure) => ({
          line: {
            name: words.costsChart.series,
            style: "line",
            points: figure.kind === "plot" ? onAxis(points, figure.x) : points,
          },
          dots: [{ at: [threshold, lowest / highest] }],
        }),
      };
    },
  };
}
