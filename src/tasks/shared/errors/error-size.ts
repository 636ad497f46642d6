import type { Term } from "../../../engine/measures.ts";
import type { Weighted } from "../../../engine/terms.ts";
import type { Metric, TermDefinition } from "../../../formula/metric.ts";
import { unitInfluence } from "../../../stats/influence.ts";

/** What the metrics of error size have in common. */
export const ERROR_SIZE = { better: "lower", range: [0, null], format: "quantity" } satisfies Partial<Metric>;

/** Any task whose units each have one error, in the truth's unit. */
export interface ErrorSummary extends Weighted {
  units: { errors: Float64Array };
}

/** The sum of the absolute errors or of their squares. A `totalTerm` would call a function for each of millions of rows. */
export function errorTotal(definition: TermDefinition, power: 1 | 2): Term<ErrorSummary> {
  return {
    ...definition,
    value({ units: { errors }, weights }) {
      let total = 0;
      for (let unit = 0; unit < errors.length; unit++) {
        const weight = weights ? weights[unit] : 1;
        if (weight) total += weight * raised(errors[unit], power);
      }
      return total;
    },
    influence: ({ units: { errors } }) => unitInfluence((unit) => raised(errors[unit], power)),
  };
}

function raised(error: number, power: 1 | 2): number {
  return power === 1 ? Math.abs(error) : error * error;
}
