import { combine, type Measures } from "../../../engine/measures.ts";
import type { Summary } from "../units.ts";
import { exponentialNdcgAt, ndcgAt } from "./ndcg.ts";
import { f1At, precisionAt, recallAt, successAt } from "./top-k.ts";
import { cappedMapAt, mapAt, mrrAt } from "./truncated.ts";

export const AT_CUTOFFS = [
  ndcgAt,
  exponentialNdcgAt,
  precisionAt,
  recallAt,
  f1At,
  successAt,
  mapAt,
  cappedMapAt,
  mrrAt,
];

export function measuresAt(k: number): Measures<Summary> {
  return combine(...AT_CUTOFFS.map((measures) => measures(k)));
}
