import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { FEWEST_TO_JUDGE, isTooSmall } from "../../evaluate/slice-judge.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { HeatMapFigure } from "../../results/figure.ts";
import type { Report, Run, Slice } from "../../results/report.ts";
import { relativeGap, shownSlices, worstFirst } from "../../results/slices.ts";

const MOST_ROWS = 12;
const MOST_COLUMNS = 5;
/** The colour is at its strongest no sooner than at this relative gap, so that small differences stay pale. */
const SMALLEST_FULL_GAP = 0.3;

type Side = NonNullable<Slice["crossed"]>[number];

/** The slices of two crossed columns. The one with fewer values goes across. */
export function heatMap(
  report: Report,
  run: Run,
  slices: Slice[],
  metric: Metric,
  locale: Locale,
): Omit<HeatMapFigure, "id" | "title"> {
  const sideOf = (slice: Slice, side: number): Side => (slice.crossed as Side[])[side];
  const byInterest = [...shownSlices(slices, metric, MOST_COLUMNS), ...worstFirst(slices, metric)];
  const levels = [0, 1].map((side) => [
    ...new Map(byInterest.map((slice) => [sideOf(slice, side).index, sideOf(slice, side)])).values(),
  ]);
  const [down, across] = levels[1].length > levels[0].length ? [1, 0] : [0, 1];
  const [rows, columns] = [levels[down].slice(0, MOST_ROWS), levels[across].slice(0, MOST_COLUMNS)].map((own) =>
    own.sort((first, second) => first.index - second.index),
  );
  const gapOf = (slice: Slice): number => (isTooSmall(slice) ? 0 : relativeGap(run, slice, metric));
  const fullGap = Math.max(SMALLEST_FULL_GAP, ...slices.map(gapOf));
  const cells = rows.map((row) =>
    columns.map((column) => {
      const slice = slices.find(
        (own) => sideOf(own, down).index === row.index && sideOf(own, across).index === column.index,
      );
      if (!slice) return { value: null, count: 0, shade: 0, isWorse: false };
      const { value, interval } = slice.metrics[metric.id];
      const shade = Number(Math.min(1, (0 - gapOf(slice)) / fullGap).toFixed(2)) + 0;
      return { value, interval, count: slice.count, shade, isWorse: slice.worse.includes(metric.id) };
    }),
  );
  const whole = formatNumber(run.metrics[metric.id].value ?? 0, metric.format);
  const isCut = rows.length + columns.length < levels.flat().length;
  const axisOf = (own: Side[]): HeatMapFigure["rows"] => ({
    title: own[0].column,
    labels: own.map(({ name }) => name),
  });
  return {
    kind: "heat-map",
    description: paragraph(
      locale.breakdown.chart.heatMap({ whole, fewest: FEWEST_TO_JUDGE, units: report.unit.many }),
      isCut && locale.breakdown.chart.heatMapCut,
    ),
    axis: { title: metric.name, format: metric.format },
    rows: axisOf(rows),
    columns: axisOf(columns),
    cells,
  };
}
