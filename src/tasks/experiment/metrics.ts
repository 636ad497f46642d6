import { type MetricDeclaration, type MetricFamily, unitMean } from "../../engine/families.ts";
import { FRACTION } from "../../formula/metric.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Design, Stage, Units } from "./units.ts";

type Words = Locale["experiment"];

/** Each is the count of one stage over that of an earlier one. */
export const RATES = {
  ctr: { part: "clicks", whole: "impressions", symbol: "\\mathrm{CTR}", page: "ctr" },
  cr: { part: "conversions", whole: "clicks", symbol: "\\mathrm{CR}", page: "cr" },
  cr_per_impression: { part: "conversions", whole: "impressions", symbol: "\\mathrm{CR}", page: "cr" },
} satisfies Record<string, { part: Stage; whole: Stage; symbol: string; page: string }>;

export type RateId = keyof typeof RATES;

export function stageCounts({ stages }: Design, say: Words): MetricFamily<Units> {
  const counts = stages.map((stage) => [
    stage,
    { value: `sum(${stage})`, symbol: texText(say.stages[stage]), meaning: say.terms[stage], format: "count" },
  ]);
  return {
    terms: {
      n: { value: "sum(1)", symbol: "n", meaning: say.terms.n, format: "count" },
      ...Object.fromEntries(counts),
    },
  };
}

/** Those that the files have the stages for. They are proportions only where each unit is one impression. */
export function rates({ unit, stages, conversionsExceed }: Design, say: Words): MetricFamily<Units> {
  const metrics: Record<string, MetricDeclaration> = {};
  for (const [id, { part, whole, symbol, page }] of Object.entries(RATES)) {
    if (!stages.includes(part) || !stages.includes(whole)) continue;
    const isShare = part !== "conversions" || !conversionsExceed.includes(whole);
    metrics[id] = {
      ...FRACTION,
      ...say.metrics[id as RateId],
      symbol: id === "cr_per_impression" ? `${symbol}_{${texText(say.symbols.perImpression)}}` : symbol,
      page,
      formula: `${part} / ${whole}`,
      range: [0, isShare ? 1 : null],
      estimate: isShare && unit === "impressions" ? "proportion" : undefined,
      undefinedWhen: say.noneOf({ stage: say.stages[whole] }),
    };
  }
  return { metrics };
}

export function meanValue({ amount }: Design, say: Words): MetricFamily<Units> | false {
  if (!amount) return false;
  const { name, meaning } = say.metrics.mean_value;
  return unitMean(
    "mean_value",
    {
      name: name({ column: amount.column }),
      meaning,
      symbol: "\\bar x",
      better: "higher",
      range: [amount.hasNegatives ? null : 0, null],
    },
    { value: "value", symbol: "\\sum_i x_i", meaning: say.terms.totalValue, format: "quantity" },
    { total: "total_value" },
  );
}
