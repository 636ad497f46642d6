import { formatNumber } from "../../../core/format.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { forecast as words } from "../../../locales/en/forecast.ts";
import type { Finding, Run } from "../../../results/report.ts";
import { indexOfLargest, sum, weightByGroup } from "../../../stats/sums.ts";
import { coverageId, mainInterval } from "../metrics/quantiles.ts";
import type { Summary } from "../units.ts";

/** A smaller gap in coverage, or a smaller bias next to MAE, is not worth a reader's time even when it is significant. */
const LEAST_COVERAGE_GAP = 0.03;
const LEAST_BIAS = 0.1;
const FEWEST_SERIES_TO_DOMINATE = 5;

export function forecastFindings({ summary, run }: RunContext<Summary>): Finding[] {
  return [againstNaive(run), miscoverage(summary, run), steadyBias(run), dominantSeries(summary)].flatMap(
    (found) => found ?? [],
  );
}

function againstNaive({ metrics, trivial }: Run): Finding | undefined {
  const id = metrics.mase?.value == null ? "mae" : "mase";
  const [own, naive] = [metrics[id]?.value, trivial?.metrics[id]?.value];
  if (!trivial || own == null || naive == null || own <= naive * (1 + 1e-9)) return undefined;
  const [value, other] = [own, naive].map((number) => formatNumber(number, id === "mae" ? "quantity" : "decimal"));
  const text = words.findings.worseThanNaive({
    description: trivial.description,
    metric: id.toUpperCase(),
    value,
    other,
  });
  return {
    code: "no-better-than-baseline",
    text,
    severity: 0.85,
    section: id === "mae" ? "point-errors" : "scaled-errors",
  };
}

function miscoverage({ units }: Summary, { metrics }: Run): Finding | undefined {
  const main = mainInterval(units.levels);
  const { value, interval } = (main && metrics[coverageId(main)]) ?? {};
  if (!main || value == null || !interval) return undefined;
  const stated = main.percent / 100;
  if (Math.abs(value - stated) < LEAST_COVERAGE_GAP || (interval[0] <= stated && stated <= interval[1]))
    return undefined;
  const values = { percent: main.percent, value };
  return value < stated
    ? {
        code: "intervals-too-narrow",
        text: words.findings.undercovered(values),
        severity: stated - value > 0.1 ? 0.75 : 0.5,
        section: "coverage",
      }
    : { code: "intervals-too-wide", text: words.findings.overcovered(values), severity: 0.3, section: "coverage" };
}

function steadyBias({ metrics: { bias, mae } }: Run): Finding | undefined {
  if (!bias?.value || !bias.interval || !mae.value) return undefined;
  if (Math.sign(bias.interval[0]) !== Math.sign(bias.interval[1]) || Math.abs(bias.value) < LEAST_BIAS * mae.value)
    return undefined;
  const text = words.findings[bias.value > 0 ? "tooHigh" : "tooLow"]({ size: Math.abs(bias.value), mae: mae.value });
  return { code: "biased", text, severity: 0.5, section: "bias" };
}

function dominantSeries({ units }: Summary): Finding | undefined {
  if (units.deciding === "mase") return undefined;
  const totals = weightByGroup(units.series, units.seriesNames.length, units.errors.map(Math.abs));
  const [largest, count] = [indexOfLargest(totals), new Set(units.series).size];
  const share = totals[largest] / sum(totals);
  if (count < FEWEST_SERIES_TO_DOMINATE || !(share > Math.max(1 / 3, 2.5 / count))) return undefined;
  const text = words.findings.dominantSeries({ name: units.seriesNames[largest], count, share });
  return { code: "series-dominates", text, severity: 0.4, section: "series" };
}
