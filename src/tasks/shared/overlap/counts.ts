// What BLEU and chrF count in one segment.
import { indexOfLargest, sum } from "../../../stats/sums.ts";
import { matchedNgrams, ngramCount } from "./ngrams.ts";
import type { Symbols, TokenizerName } from "./tokenizers.ts";
import { codePoints, numbered, TOKENIZERS, withoutSpaces } from "./tokenizers.ts";

export interface Segment {
  /** At least one. */
  references: string[];
  output: string;
}

export const BLEU_ORDERS = [1, 2, 3, 4] as const;
export const CHRF_ORDERS = [1, 2, 3, 4, 5, 6] as const;

const BLEU_TALLIES = BLEU_ORDERS.map((n) => ({ matched: `matched${n}`, output: `ngrams${n}` }) as const);
const CHRF_TALLIES = CHRF_ORDERS.map(
  (n) => ({ matched: `charMatched${n}`, output: `charOutput${n}`, reference: `charReference${n}` }) as const,
);

export const OVERLAP_TALLIES = [
  ...[...BLEU_TALLIES, ...CHRF_TALLIES].flatMap((names) => Object.values(names)),
  "referenceTokens" as const,
];
export type OverlapTally = (typeof OVERLAP_TALLIES)[number];
type Recorder = (name: OverlapTally, value: number) => void;

export function split({ output, references }: Segment, tokensOf: (text: string) => string[]): [Symbols, Symbols[]] {
  return numbered(tokensOf(output), references.map(tokensOf));
}

/** The first of the items with the highest score. */
export function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item {
  return items.length === 1 ? items[0] : items[indexOfLargest(items.map(scoreOf))];
}

export function share(part: number, whole: number): number {
  return whole ? part / whole : 0;
}

export function scoreBleu(segment: Segment, tokenizer: TokenizerName, record: Recorder): void {
  const [output, references] = split(segment, TOKENIZERS[tokenizer]);
  const matches = matchedNgrams(output, references, BLEU_ORDERS.length);
  BLEU_TALLIES.forEach((names, index) => {
    record(names.matched, matches[index]);
    record(names.output, ngramCount(output.length, index + 1));
  });
  // The reference nearest in length, and of two as near the shorter.
  record("referenceTokens", best(references, ({ length }) => -Math.abs(length - output.length + 0.25)).length);
}

export interface Overlap {
  matched: number;
  output: number;
  reference: number;
}

/** Precision and recall are averaged over the lengths of n-gram that both sides have, and recall counts twice. */
export function chrfOf(overlaps: Overlap[]): number {
  const present = overlaps.filter(({ output, reference }) => output && reference);
  const precision = share(sum(present.map(({ matched, output }) => matched / output)), present.length);
  const recall = share(sum(present.map(({ matched, reference }) => matched / reference)), present.length);
  return share(5 * precision * recall, 4 * precision + recall);
}

export function chrfOverlaps(count: (name: OverlapTally) => number): Overlap[] {
  return CHRF_TALLIES.map((names) => ({
    matched: count(names.matched),
    output: count(names.output),
    reference: count(names.reference),
  }));
}

export function scoreChrf(segment: Segment, record: Recorder): void {
  const output = codePoints(withoutSpaces(segment.output));
  const candidates = segment.references.map((text) => {
    const reference = codePoints(withoutSpaces(text));
    return matchedNgrams(output, [reference], CHRF_ORDERS.length).map((matched, index) => ({
      matched,
      // sacreBLEU counts no n-grams that are longer than the reference.
      output: reference.length > index ? ngramCount(output.length, index + 1) : 0,
      reference: ngramCount(reference.length, index + 1),
    }));
  });
  best(candidates, chrfOf).forEach((overlap, index) => {
    const names = CHRF_TALLIES[index];
    record(names.matched, overlap.matched);
    record(names.output, overlap.output);
    record(names.reference, overlap.reference);
  });
}
