// The charts that follow a class's ranking from the highest score down.
import { paragraph } from "../../../core/messages.ts";
import { type Axis, onAxis, type PlotFigure, type Point, plotPoint, type Series } from "../../../results/figure.ts";
import { type Cut, STEPS_IN_A_BLOCK, type StepBlocks } from "../curve.ts";
import type { ClassSummary } from "../summary.ts";
import type { Words } from "../units.ts";
import { cutsOf, isThinned, scoreAxis, thresholdInUse } from "./cuts.ts";

type Mark = NonNullable<PlotFigure["marks"]>[number];

export const share = (title: string): Axis => ({ title, format: "percent", domain: [0, 1] });

export const DIAGONAL: [Point, Point] = [
  [0, 0],
  [1, 1],
];

/** Where the run's own predictions stand, for a lone curve. */
function inUse(words: Words, classes: ClassSummary[], pointOf: (own: ClassSummary) => Point): Mark[] {
  const [own] = classes;
  return classes.length === 1 && own.whole.units.hasPredictions && own.tp + own.fp > 0
    ? [{ name: words.rocChart.inUse, at: pointOf(own) }]
    : [];
}

export function rocFigure(words: Words, classes: ClassSummary[]): PlotFigure {
  const pointOf = (own: ClassSummary, { tp, fp }: Omit<Cut, "threshold">): Point =>
    plotPoint(fp / own.curve().negatives, tp / own.curve().positives);
  const isLone = classes.length === 1;
  const { chance } = words.rocChart;
  return {
    kind: "plot",
    id: "roc",
    title: words.rocChart.title,
    description: paragraph(
      isLone ? words.rocChart.oneClass({ label: classes[0].label }) : words.rocChart.manyClasses,
      chance,
    ),
    x: share(words.rocChart.x),
    y: share(words.rocChart.y),
    series: classes.map((own) => ({
      name: own.label,
      style: "line",
      filled: isLone,
      points: [[0, 0], ...cutsOf(own).map((cut) => pointOf(own, cut))],
    })),
    marks: inUse(words, classes, (own) => pointOf(own, own)),
    guide: DIAGONAL,
    overlay: isLone ? paragraph(words.rocChart.overlay, chance) : undefined,
  };
}

export function precisionRecallFigure(words: Words, classes: ClassSummary[]): PlotFigure {
  const pointOf = (own: ClassSummary, { tp, fp }: Omit<Cut, "threshold">): Point =>
    plotPoint(tp / own.curve().positives, tp / (tp + fp));
  const seriesOf = (own: ClassSummary): Series => {
    const points = cutsOf(own).map((cut) => pointOf(own, cut));
    return {
      name: own.label,
      style: isThinned(own) ? "line" : "steps",
      filled: classes.length === 1,
      points: [[0, points[0][1]], ...points],
    };
  };
  const isLone = classes.length === 1;
  const baseRate = classes[0].support / classes[0].whole.total;
  const chance = words.prChart.chance({ baseRate });
  return {
    kind: "plot",
    id: "pr",
    title: words.prChart.title,
    description: isLone
      ? paragraph(words.prChart.oneClass({ label: classes[0].label }), chance)
      : words.prChart.manyClasses,
    x: share(words.prChart.x),
    y: share(words.prChart.y),
    series: classes.map(seriesOf),
    marks: [
      ...inUse(words, classes, (own) => pointOf(own, own)),
      ...classes.flatMap((own, index) => {
        const series = isLone ? undefined : index;
        return [
          { name: words.prChart.bestF1, at: pointOf(own, own.curve().bestF1), series },
          { name: words.prChart.breakEven, at: pointOf(own, own.curve().breakEven), series },
        ];
      }),
    ],
    guide: isLone ? [plotPoint(0, baseRate), plotPoint(1, baseRate)] : undefined,
    overlay: isLone ? paragraph(words.prChart.overlay, chance) : undefined,
  };
}

export function thresholdFigure(words: Words, own: ClassSummary): PlotFigure {
  const { positives, bestF1 } = own.curve();
  const f1 = ({ tp, fp }: Cut): number => (2 * tp) / (tp + fp + positives);
  const lines: [string, (cut: Cut) => number][] = [
    [words.thresholdChart.precision, ({ tp, fp }) => tp / (tp + fp)],
    [words.thresholdChart.recall, ({ tp }) => tp / positives],
    [words.metrics.f1.name, f1],
  ];
  const rising = [...cutsOf(own)].reverse();
  const threshold = thresholdInUse(own);
  const x = scoreAxis(own, words.thresholdChart.x);
  return {
    kind: "plot",
    id: "threshold",
    title: words.thresholdChart.title,
    description: paragraph(
      words.thresholdChart.description({ label: own.label }),
      threshold !== undefined && words.thresholdChart.inUse,
      x.scale && words.thresholdChart.logScale,
    ),
    x,
    y: share(words.thresholdChart.y),
    series: lines.map(([name, valueAt]) => ({
      name,
      style: isThinned(own) ? "line" : "steps",
      points: onAxis(
        rising.map((cut) => plotPoint(cut.threshold, valueAt(cut))),
        x,
      ),
    })),
    marks: [{ name: words.thresholdChart.bestF1, at: plotPoint(bestF1.threshold, f1(bestF1)) }],
    guide: threshold === undefined ? undefined : [plotPoint(threshold, 0), plotPoint(threshold, 1)],
  };
}

const SHARES = [0.01, 0.03, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9];

/** Average precision if the negatives were weighed so that the positives made up each of these shares. */
export function averagePrecisionAt(own: ClassSummary, shares: number[]): Float64Array {
  const { positives, negatives } = own.curve();
  const factors = Float64Array.from(shares, (part) => (positives * (1 - part)) / (negatives * part));
  const sums = new Float64Array(shares.length);
  const gaining = new Int32Array(STEPS_IN_A_BLOCK + 1);
  for (const block = own.blocks(); block.next(); ) addPrecisions(sums, factors, block, gaining);
  return sums.map((total) => total / positives);
}

function addPrecisions(
  sums: Float64Array,
  factors: Float64Array,
  { tp, fp, count }: StepBlocks,
  gaining: Int32Array,
): void {
  // The steps that bring in a positive, listed without a branch.
  let listed = 0;
  for (let step = 1; step <= count; step++) {
    gaining[listed] = step;
    listed += +(tp[step] > tp[step - 1]);
  }
  for (let index = 0; index < sums.length; index++) {
    const factor = factors[index];
    let total = sums[index];
    for (let at = 0; at < listed; at++) {
      const step = gaining[at];
      total += ((tp[step] - tp[step - 1]) * tp[step]) / (tp[step] + factor * fp[step]);
    }
    sums[index] = total;
  }
}

export function classRatioFigure(words: Words, own: ClassSummary): PlotFigure {
  const { positives, negatives, area, precisionSum } = own.curve();
  const actual = positives / (positives + negatives);
  const shares = [...SHARES, actual].sort((first, second) => first - second);
  const precisions = averagePrecisionAt(own, shares);
  // A factor on the negatives multiplies the area and the number of pairs alike.
  const auc = area / (positives * negatives);
  const last = shares.length - 1;
  const ends = {
    lowest: precisions[0],
    rarest: shares[0] * 100,
    highest: precisions[last],
    commonest: shares[last] * 100,
  };
  const x = share(words.classRatioChart.x);
  return {
    kind: "plot",
    id: "class-ratio",
    title: words.classRatioChart.title,
    description: words.classRatioChart.description({ label: own.label, auc, ...ends }),
    x: actual < SHARES[1] ? { ...x, scale: "log", domain: [10 ** Math.floor(Math.log10(shares[0])), 1] } : x,
    y: { title: words.classRatioChart.y, format: "decimal", domain: [0, 1] },
    series: [
      { name: words.classRatioChart.rocAuc, style: "line", points: shares.map((part) => plotPoint(part, auc)) },
      {
        name: words.classRatioChart.averagePrecision,
        style: "line",
        points: shares.map((part, index) => plotPoint(part, precisions[index])),
      },
    ],
    marks: [{ name: words.classRatioChart.actual, at: plotPoint(actual, precisionSum / positives) }],
  };
}
