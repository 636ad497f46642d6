import { differenceFormat } from "../../../core/format.ts";
import { inSentence } from "../../../core/wording.ts";
import { experiment as words } from "../../../locales/en/experiment.ts";
import type { Comparison, Report, Working } from "../../../results/report.ts";
import { termWith } from "../../../results/working.ts";
import { RATE_STAGES } from "../metrics/rates.ts";
import type { Change } from "./featured.ts";
import { armsIn } from "./featured.ts";
export function changeWorkings(report: Report, { comparison, metric }: Change): Working[] {
  const [control, arm] = armsIn(report, comparison);
  const own = words.lift;
  const terms = {
    r1: termWith("r_1", own.arm({ metric: inSentence(metric.name), arm: arm.id }), arm.metrics[metric.id].value),
    r0: termWith("r_0", own.control({ control: control.id }), control.metrics[metric.id].value),
  };
  const format = differenceFormat(metric.format);
  const difference = {
    id: "difference",
    name: own.difference,
    symbol: "d",
    formula: "r1 - r0",
    meaning: own.differenceMeaning,
    format,
    terms,
  };
  if (comparison.lift?.value == null) return [difference];
  return [
    difference,
    {
      id: "lift",
      name: own.name,
      symbol: "\\text{Lift}",
      formula: "r1 / r0 - 1",
      meaning: own.meaning,
      format: "percent",
      terms,
    },
  ];
}

/** The statistic that the comparison's p-value comes from. An exact test has none. */
export function testWorking(report: Report, comparison: Comparison): Working | undefined {
  if (comparison.test === "exact-binomial") return undefined;
  const own = words.test;
  const shared = { id: "test", meaning: own.meaning, format: "quantity" } as const;
  const d = termWith("d", own.difference, comparison.difference.value);
  if (comparison.test !== "two-proportion-z") {
    const se = termWith("\\mathrm{SE}", own.error({ units: report.unit.many }), comparison.standardError);
    return { ...shared, name: own.welch, symbol: "t", formula: "d / se", terms: { d, se } };
  }
  const [part, stage] = RATE_STAGES[comparison.metric];
  const [control, arm] = armsIn(report, comparison).map(({ terms }) => terms as Record<string, number>);
  return {
    ...shared,
    name: own.twoProportion,
    symbol: "z",
    formula: "d / sqrt(r * (1 - r) * (1 / n0 + 1 / n1))",
    terms: {
      d,
      r: termWith("r", own.pooled, (control[part] + arm[part]) / (control[stage] + arm[stage])),
      n0: termWith("n_0", own.controlSize({ stage }), control[stage], "count"),
      n1: termWith("n_1", own.armSize({ stage }), arm[stage], "count"),
    },
  };
}
