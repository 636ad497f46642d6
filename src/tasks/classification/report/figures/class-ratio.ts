import { classification as words } from "../../../../locales/en/classification.ts";
import { type PlotFigure, plotPoint } from "../../../../results/figure.ts";
import type { ClassSummary } from "../../summary.ts";
import { share } from "./curves.ts";

const SHARES = [0.01, 0.03, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9];

/** Average precision if the negatives were weighed so that the positives made up each of these shares. */
export function averagePrecisionAt(own: ClassSummary, shares: number[]): Float64Array {
  const { positives, negatives } = own.curve();
  const factors = Float64Array.from(shares, (part) => (positives * (1 - part)) / (negatives * part));
  const sums = new Float64Array(shares.length);
  for (const step = own.steps(); step.next(); ) {
    if (!step.positives) continue;
    const { tp, fp } = step;
    const gained = step.positives * tp;
    for (let index = 0; index < sums.length; index++) sums[index] += gained / (tp + factors[index] * fp);
  }
  return sums.map((total) => total / positives);
}

export function classRatioFigure(own: ClassSummary): PlotFigure {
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
