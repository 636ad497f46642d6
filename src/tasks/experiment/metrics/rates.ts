import type { Measures, Term } from "../../../engine/measures.ts";
import { totalTerm } from "../../../engine/terms.ts";
import { FRACTION, type Metric } from "../../../formula/metric.ts";
import { type Design, IMPRESSIONS, type Stage, type Summary } from "../units.ts";

const NO_IMPRESSIONS = "there are no impressions";

/** The stage that each rate counts, and the stage that it is counted out of. */
export const RATE_STAGES: Record<string, [part: Stage, whole: Stage]> = {
  ctr: ["clicks", "impressions"],
  cr: ["conversions", "clicks"],
  cr_per_impression: ["conversions", "impressions"],
};

function stageTerm(stage: Stage, meaning: string): Term<Summary> {
  return totalTerm({ symbol: `\\text{${stage}}`, meaning, format: "count" }, ({ funnel }) => {
    const amounts = funnel[stage] as Float64Array;
    return (unit) => amounts[unit];
  });
}

export const rates: Measures<Summary> = {
  terms: {
    n: totalTerm({ symbol: "n", meaning: "the impressions, users or rows of the arm", format: "count" }, () => () => 1),
    impressions: stageTerm("impressions", "how often the arm was shown"),
    clicks: stageTerm("clicks", "how often it was clicked"),
    conversions: stageTerm("conversions", "purchases, or whatever else the goal is"),
  },
  metrics: [
    {
      ...FRACTION,
      id: "ctr",
      name: "Click-through rate",
      symbol: "\\mathrm{CTR}",
      formula: "clicks / impressions",
      meaning: "Of the times that it was shown, the share that drew a click.",
      page: "ctr",
      undefinedWhen: NO_IMPRESSIONS,
    },
    {
      ...FRACTION,
      id: "cr",
      name: "Conversion rate per click",
      symbol: "\\mathrm{CR}",
      formula: "conversions / clicks",
      meaning: "How often a click led on to a purchase.",
      page: "cr",
      undefinedWhen: "there are no clicks",
    },
    {
      ...FRACTION,
      id: "cr_per_impression",
      name: "Conversion rate per impression",
      symbol: "\\mathrm{CR}_{\\text{imp}}",
      formula: "conversions / impressions",
      meaning: "How often a showing ended in a purchase: the whole funnel in one number.",
      page: "cr",
      undefinedWhen: NO_IMPRESSIONS,
    },
  ],
};

/** The rates that the files have the stages for. They are proportions only where each unit is one impression. */
export function ratesOf({ unit, stages, conversionsExceed }: Design): Measures<Summary> {
  const metrics = rates.metrics.flatMap((metric): Metric[] => {
    const [part, whole] = RATE_STAGES[metric.id];
    if (!stages.includes(part) || !stages.includes(whole)) return [];
    if (part === "conversions" && conversionsExceed.includes(whole)) return [{ ...metric, range: [0, null] }];
    return [unit === IMPRESSIONS ? { ...metric, estimate: "proportion" } : metric];
  });
  return { terms: Object.fromEntries(["n", ...stages].map((id) => [id, rates.terms[id]])), metrics };
}
