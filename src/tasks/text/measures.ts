import type { Measures } from "../../engine/measures.ts";
import { combine } from "../../engine/measures.ts";
import type { Metric } from "../../formula/metric.ts";
import { bleu } from "../shared/overlap/bleu.ts";
import { chrf } from "../shared/overlap/chrf.ts";
import { chrfOf, chrfOverlaps } from "../shared/overlap/counts.ts";
import { errorRates } from "./metrics/error-rates.ts";
import { answers, rouge } from "./metrics/segment-means.ts";
import type { Scoring, Summary, Units } from "./units.ts";
import { editsAt } from "./units.ts";

export const MEASURES: Measures<Summary> = combine(bleu, chrf, rouge, errorRates, answers);

/** The metrics that belong together, by the section that shows them. */
export const FAMILIES = {
  chrf: ["chrf"],
  bleu: ["bleu"],
  rouge: ["rougeL", "rouge1", "rouge2"],
  "error-rates": ["wer", "wer_normalized", "cer", "cer_normalized"],
  answers: ["exact_match", "token_f1"],
};
export type Family = keyof typeof FAMILIES;

export function familyOf(metric: string): Family | undefined {
  return (Object.keys(FAMILIES) as Family[]).find((family) => FAMILIES[family].includes(metric));
}

export function headlineOf({ primary, level, hasShortAnswers }: Scoring): string[] {
  const errorRates = level === "char" ? ["cer", "cer_normalized"] : ["wer", "wer_normalized", "cer"];
  const family = familyOf(primary);
  let others = ["chrf", "bleu", "rougeL"];
  if (family === "error-rates") others = errorRates;
  else if (family === "rouge") others = FAMILIES.rouge;
  else if (family === "answers" || hasShortAnswers) others = FAMILIES.answers;
  return [...new Set([primary, ...others])];
}

/** Each segment's own score on the primary metric. BLEU is often 0 for one sentence, so chrF stands in for it. */
export function segmentScores({ tallies, size, scoring }: Units): {
  name: string;
  values: Float64Array;
  isError: boolean;
} {
  const { primary } = scoring;
  const { name } = MEASURES.metrics.find(({ id }) => id === primary) as Metric;
  const each = (scoreAt: (unit: number) => number): Float64Array =>
    new Float64Array(size).map((_, unit) => scoreAt(unit));
  if (familyOf(primary) === "error-rates") {
    const level = primary.startsWith("wer") ? "word" : "char";
    const rateAt = primary.endsWith("normalized")
      ? (unit: number) => tallies[`${level}PlainEdits`][unit] / Math.max(1, tallies[`${level}sPlain`][unit])
      : (unit: number) => editsAt(tallies, level, unit) / Math.max(1, tallies[`${level}s`][unit]);
    return { name, values: each(rateAt), isError: true };
  }
  const own: Record<string, Float64Array> = { ...tallies, exact_match: tallies.exact, token_f1: tallies.tokenF1 };
  if (own[primary]) return { name, values: own[primary], isError: false };
  const chrfAt = (unit: number): number =>
    editsAt(tallies, "char", unit) ? chrfOf(chrfOverlaps((tally) => tallies[tally][unit])) : 1;
  return { name: "chrF", values: each(chrfAt), isError: false };
}
