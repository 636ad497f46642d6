import type { Measures } from "../../../engine/measures.ts";
import { totalTerm } from "../../../engine/terms.ts";
import type { Design, Summary } from "../units.ts";

export const meanValue: Measures<Summary> = {
  terms: {
    total_value: totalTerm(
      { symbol: "\\sum_i x_i", meaning: "the amounts of the arm, added up", format: "quantity" },
      ({ funnel }) => {
        const amounts = funnel.value as Float64Array;
        return (unit) => amounts[unit];
      },
    ),
  },
  metrics: [
    {
      id: "mean_value",
      name: "Mean value",
      symbol: "\\bar x",
      formula: "total_value / n",
      meaning: "The mean amount per unit, such as revenue per user. Units with nothing count as 0.",
      better: "higher",
      range: [0, null],
      format: "quantity",
      estimate: "mean",
      page: "mean_value",
    },
  ],
};

export function meanValueOf({ amount }: Design): Measures<Summary> | false {
  if (!amount?.hasNegatives) return amount !== undefined && meanValue;
  return { ...meanValue, metrics: meanValue.metrics.map((metric) => ({ ...metric, range: [null, null] })) };
}
