// Reduces any number of units to the few hundred marks of a chart.
import type { Totals } from "../../engine/totals.ts";
import type { PlotFigure, Point } from "../../results/figure.ts";
import { addWeights, BinSums, blankBins, Edges } from "../../stats/bins.ts";
import { Span } from "../../stats/span.ts";
import { extent } from "../../stats/sums.ts";

const TAIL = 0.005;
/** Outliers are left off a chart once they would squeeze the other rows into less than this share of it. */
const LEAST_ROOM = 0.25;
const MOST_DOTS = 1000;
const FAINTEST = 0.12;
const TREND_GROUPS = 10;

/** A formula over each unit's values, and the stretch of it that is on the chart. */
interface Dimension {
  value: string;
  span: Span;
}

/** The span of these formulas, less any far outliers. `including` is always in it. */
export function spanOf(totals: Totals, formulas: string[], mostBins: number, including: number[] = []): Span {
  const ends = formulas.flatMap((formula) => {
    const [lowest, highest] = totals.extent(formula);
    const sample = totals.sortedSample(formula);
    const cut = Math.floor(sample.length * TAIL);
    const [low, high] = [sample[cut], sample[sample.length - 1 - cut]];
    if (low === high || high - low >= (highest - lowest) * LEAST_ROOM) return [lowest, highest];
    const margin = (high - low) / 4;
    return [Math.max(lowest, low - margin), Math.min(highest, high + margin)];
  });
  return new Span(...extent([...ends, ...including]), mostBins);
}

/** Each bin's share of the weight. */
export function heightsOf(totals: Totals, { value, span }: Dimension): { heights: number[]; outside: number } {
  const bins = weightsInCells(totals, [{ value, span }]);
  return { heights: Array.from(bins.subarray(0, -1), (weight) => weight / totals.total), outside: bins[span.bins] };
}

/** A point for each unit, or shaded cells where dots would be too many or would hide the units' weights. */
export function cloudOf(
  totals: Totals,
  { value: xValue, span: x }: Dimension,
  { value: yValue, span: y }: Dimension,
): { points: Point[]; areas?: PlotFigure["areas"]; outside: number } {
  if (totals.size <= MOST_DOTS && !totals.weights) {
    const up = totals.values(yValue);
    const points = [...totals.values(xValue)].flatMap((across, unit): Point[] =>
      x.holds(across) && y.holds(up[unit]) ? [[x.round(across), y.round(up[unit])]] : [],
    );
    return { points, outside: totals.size - points.length };
  }
  const cells = weightsInCells(totals, [
    { value: xValue, span: x },
    { value: yValue, span: y },
  ]);
  return { points: [], areas: areasOf(cells.subarray(0, -1), x, y), outside: cells[cells.length - 1] };
}

/** The weight in each cell of a grid, row by row, and then the weight outside it. */
function weightsInCells(totals: Totals, dimensions: Dimension[]): Float64Array {
  const [formulas, spans] = [dimensions.map(({ value }) => value), dimensions.map(({ span }) => span)];
  return totals.once(`cells ${JSON.stringify(spans)}`, formulas, () => {
    const outside = spans.reduce((count, { bins }) => count * bins, 1);
    const cells = new Float64Array(outside + 1);
    totals.forEachBlock(formulas, (blocks, weights) => {
      const cellOf = blankBins(blocks[0].length);
      for (const [index, span] of spans.entries())
        span.addBins(blocks[index], cellOf, index ? spans[0].bins : 1, outside);
      addWeights(cells, cellOf, weights);
    });
    return cells;
  });
}

function areasOf(cells: Float64Array, x: Span, y: Span): PlotFigure["areas"] {
  const [, fullest] = extent(cells);
  return [...cells].flatMap((weight, cell) => {
    if (!weight) return [];
    const [column, row] = [cell % x.bins, Math.floor(cell / x.bins)];
    const opacity = Number((FAINTEST + (1 - FAINTEST) * Math.sqrt(weight / fullest)).toFixed(2));
    return { x: [x.edge(column), x.edge(column + 1)], y: [y.edge(row), y.edge(row + 1)], series: 0, opacity };
  });
}

/** The mean of `y` in up to ten groups of about equally many units along `x`. Units off the chart would drag the line off it too. */
export function trendOf(totals: Totals, x: Dimension, y: Pick<Dimension, "value"> & Partial<Dimension>): Point[] {
  const sample = totals.sortedSample(x.value);
  const starts = Array.from(
    { length: TREND_GROUPS },
    (_, group) => sample[Math.floor((group * sample.length) / TREND_GROUPS)],
  );
  const edges = new Edges(starts.slice(1), "above");
  const ends = Float64Array.of(
    ...x.span.ends(),
    ...(y.span?.ends() ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY]),
  );
  const sums = totals.once(`trend ${ends}`, [x.value, y.value], () => {
    const inGroups = new BinSums(TREND_GROUPS + 1);
    totals.forEachBlock([x.value, y.value], ([across, up], weights) => {
      const groupOf = edges.binsOf(across);
      setAside(groupOf, ends, across, up);
      inGroups.add(groupOf, across, up, weights);
    });
    return inGroups;
  });
  return sums
    .all()
    .slice(0, TREND_GROUPS)
    .flatMap(([weight, across, up]): Point[] =>
      weight ? [[x.span.round(across / weight), Number((up / weight).toPrecision(5))]] : [],
    );
}

/** Moves the units that are off the chart to a group after the others. */
function setAside(groupOf: Int32Array, ends: Float64Array, across: Float64Array, up: Float64Array): void {
  const left = ends[0];
  const right = ends[1];
  const bottom = ends[2];
  const top = ends[3];
  for (let at = 0; at < groupOf.length; at++)
    if (!(across[at] >= left && across[at] <= right && up[at] >= bottom && up[at] <= top)) groupOf[at] = TREND_GROUPS;
}
