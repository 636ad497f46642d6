import { formatNumber } from "../../../core/format.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Finding } from "../../../results/report.ts";
import { indexOfLargest, sum, weightByGroup } from "../../../stats/sums.ts";
import { unitsWhere } from "../../shared/finding-units.ts";
import { coverageId, isInside } from "../metrics.ts";
import { type Context, mainInterval } from "../units.ts";

/** A smaller gap in coverage, or a smaller bias next to MAE, is not worth a reader's time even when it is significant. */
const LEAST_COVERAGE_GAP = 0.03;
const LEAST_BIAS = 0.1;
const FEWEST_SERIES_TO_DOMINATE = 5;

export function againstNaive({ run: { metrics, trivial }, locale }: Context): Finding[] {
  const { id, name, format, section } =
    metrics.mase?.value == null
      ? ({ id: "mae", name: locale.errorSizes.mae.name, format: "quantity", section: "point-errors" } as const)
      : ({ id: "mase", name: locale.forecast.metrics.mase.name, format: "decimal", section: "scaled-errors" } as const);
  const [own, naive] = [metrics[id]?.value, trivial?.metrics[id]?.value];
  if (!trivial || own == null || naive == null || own <= naive * (1 + 1e-9)) return [];
  const [value, other] = [own, naive].map((number) => formatNumber(number, format));
  const text = locale.forecast.findings.worseThanNaive({
    description: trivial.description,
    metric: name,
    value,
    other,
  });
  return [{ code: "no-better-than-baseline", text, severity: 0.85, section }];
}

export function miscoverage({ summary, totals, run, locale }: Context): TaskFinding[] {
  const main = mainInterval(summary.units.levels);
  const { value, interval } = (main && run.metrics[coverageId(main)]) ?? {};
  if (!main || value == null || !interval) return [];
  const stated = main.percent / 100;
  if (Math.abs(value - stated) < LEAST_COVERAGE_GAP || (interval[0] <= stated && stated <= interval[1])) return [];
  const text = locale.forecast.findings[value < stated ? "undercovered" : "overcovered"]({
    percent: main.percent,
    value,
  });
  const units = unitsWhere(totals, `not (${isInside(main)})`, locale.evidence.titles.outside(main));
  return value < stated
    ? [{ code: "intervals-too-narrow", text, severity: stated - value > 0.1 ? 0.75 : 0.5, section: "coverage", units }]
    : [{ code: "intervals-too-wide", text, severity: 0.3, section: "coverage" }];
}

/** It goes by the metric's own interval, since errors follow each other. The shared `biased` takes them to be independent. */
export function steadyBias({ run, locale }: Context): Finding[] {
  const { bias, mae } = run.metrics;
  if (!bias?.value || !bias.interval || !mae.value) return [];
  const size = Math.abs(bias.value);
  if (Math.sign(bias.interval[0]) !== Math.sign(bias.interval[1]) || size < LEAST_BIAS * mae.value) return [];
  const text = locale.forecast.findings[bias.value > 0 ? "tooHigh" : "tooLow"]({ size, mae: mae.value });
  return [{ code: "biased", text, severity: 0.5, section: "bias" }];
}

export function dominantSeries({ summary: { units }, totals, locale }: Context): Finding[] {
  if (units.deciding === "mase") return [];
  const bySeries = weightByGroup(units.series, units.seriesNames.length, totals.values("abs(error)"));
  const [largest, count] = [indexOfLargest(bySeries), new Set(units.series).size];
  const share = bySeries[largest] / sum(bySeries);
  if (count < FEWEST_SERIES_TO_DOMINATE || !(share > Math.max(1 / 3, 2.5 / count))) return [];
  const text = locale.forecast.findings.dominantSeries({ name: units.seriesNames[largest], count, share });
  return [{ code: "series-dominates", text, severity: 0.4, section: "series" }];
}
