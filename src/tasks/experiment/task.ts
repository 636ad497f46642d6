import { combine } from "../../engine/measures.ts";
import type { Task } from "../../engine/task.ts";
import { gather } from "../../stats/groups.ts";
import { meanValueOf } from "./metrics/mean-value.ts";
import { ratesOf } from "./metrics/rates.ts";
import { type Design, type Funnel, mapFunnel, type Summary } from "./units.ts";

export function experimentTask(design: Design): Task<Funnel, Summary> {
  const measures = combine(ratesOf(design), meanValueOf(design));
  return {
    id: "experiment",
    unit: design.unit,
    summarise: (funnel, weights) => ({ funnel, weights, size: funnel.impressions.length }),
    select: (funnel, indices) => mapFunnel(funnel, (amounts) => gather(amounts, indices)),
    measures: () => measures,
    primary: () => ["mean_value", "ctr", "cr_per_impression"],
    headline: () => measures.metrics.map(({ id }) => id),
  };
}
