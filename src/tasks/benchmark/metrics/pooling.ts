import type { Term } from "../../../engine/measures.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Tallied } from "../../shared/tallies.ts";
import type { Outcome } from "../units.ts";

export type Totals = Tallied<string>;

/** One way to get a score from what the questions tally. */
export interface Pooled {
  terms: Record<string, Term<Totals>>;
  metric: Pick<Metric, "formula" | "meaning" | "range" | "format" | "page">;
  /** What a single question has in the metric's place, where the metric is no mean. Both are better the same way. */
  ownValue?: { name: string; kind: Outcome["kind"]; better: "higher" | "lower" };
}
