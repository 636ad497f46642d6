// Calibration in bins of equal count, which spread out a rare class's probabilities where bins of equal width lump them.
import { paragraph } from "../../../core/messages.ts";
import { type Axis, type PlotFigure, plotPoint } from "../../../results/figure.ts";
import { BinSums, Edges } from "../../../stats/bins.ts";
import { wilson } from "../../../stats/intervals.ts";
import type { Context } from "../summary.ts";
import { isBinary } from "../units.ts";
import { share } from "./curve-figures.ts";
import { designEffectOf } from "./design-effect.ts";
import { focusOf } from "./focus.ts";

const MOST_BINS = 10;
const FEWEST_IN_A_BIN = 10;
/** If half of the bins lie under this, linear axes squeeze them into one corner. */
const CROWDED = 0.05;
const MOST_DECADES = 6;

interface Bin {
  weight: number;
  stated: number;
  observed: number;
}

/** The edges are quantiles, and a probability on one belongs to the bin below, as in scikit-learn. So ties stay together. */
export function equalBins({ summary: { total }, totals }: Context): Bin[] {
  const count = Math.max(1, Math.min(MOST_BINS, Math.floor(total / FEWEST_IN_A_BIN)));
  const shares = Array.from({ length: count - 1 }, (_, edge) => (edge + 1) / count);
  const edges = new Edges(totals.quantiles("stated", shares), "below");
  const sums = new BinSums(count);
  totals.forEachBlock(["stated", "came_true"], ([stated, cameTrue], weights) =>
    sums.add(edges.binsOf(stated), stated, cameTrue, weights),
  );
  return sums
    .all()
    .filter(([weight]) => weight > 0)
    .map(([weight, expected, found]) => ({ weight, stated: expected / weight, observed: found / weight }));
}

export function equalBinsFigure(context: Context): PlotFigure | undefined {
  const { summary, locale, run } = context;
  const { units } = summary;
  const { calibrationChart: shared, equalBinsChart: say } = locale.classification;
  const bins = equalBins(context);
  if (bins.length < 2) return undefined;
  const floor = logFloor(bins, summary.total);
  const axis = (title: string): Axis => (floor ? { ...share(title), domain: [floor, 1], scale: "log" } : share(title));
  const onChart = (value: number): number => Math.max(floor, Number(value.toPrecision(4)));
  const designEffect = designEffectOf(focusOf(context), run);
  const band = bins.map(({ weight, stated, observed }): [number, number, number] => {
    const [low, high] = wilson(observed, weight / (designEffect ?? 1));
    return [onChart(stated), onChart(low), onChart(high)];
  });
  const points = bins.map(({ stated, observed }) => plotPoint(onChart(stated), onChart(observed)));
  return {
    kind: "plot",
    id: "calibration-by-count",
    title: say.title,
    description: paragraph(
      isBinary(units) ? say.ofClass({ label: units.labels[units.positive as number] }) : say.ofTopClass,
      designEffect !== undefined && say.band,
      floor > 0 && say.logScale,
    ),
    x: axis(shared.x),
    y: axis(shared.y),
    series: [{ name: shared.series, style: "line-and-dots", points }],
    bands: designEffect === undefined ? undefined : [{ series: 0, points: band }],
    guide: [plotPoint(floor, floor), plotPoint(1, 1)],
  };
}

/** The power of ten at which logarithmic axes start, or 0 for linear ones. It lies under the rate of a single row. */
function logFloor(bins: Bin[], total: number): number {
  if (bins[Math.floor((bins.length - 1) / 2)].stated >= CROWDED) return 0;
  const lowest = Math.min(bins[0].stated, ...bins.map(({ observed }) => observed || 1 / total));
  return Number(`1e${Math.max(-MOST_DECADES, Math.floor(Math.log10(lowest)))}`);
}
