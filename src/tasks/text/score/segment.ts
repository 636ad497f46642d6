import { sum } from "../../../stats/sums.ts";
import { align, editDistance, longestCommonSubsequence } from "../../shared/overlap/alignment.ts";
import type { Overlap, OverlapTally, Segment } from "../../shared/overlap/counts.ts";
import { best, OVERLAP_TALLIES, scoreBleu, scoreChrf, share, split } from "../../shared/overlap/counts.ts";
import { matchedNgrams, ngramCount } from "../../shared/overlap/ngrams.ts";
import type { Symbols, TokenizerName } from "../../shared/overlap/tokenizers.ts";
import {
  answerTokens,
  codePoints,
  rougeTokens,
  spokenWords,
  UNSPACED,
  withoutCaseAndPunctuation,
} from "../../shared/overlap/tokenizers.ts";
import type { Tallies } from "../../shared/tallies.ts";
import { emptyTallies } from "../../shared/tallies.ts";

export const ROUGE_KINDS = ["rouge1", "rouge2", "rougeL"] as const;
export const EDIT_KINDS = ["substitution", "deletion", "insertion"] as const;
export type Level = "word" | "char";

const ROUGE_TALLIES = ROUGE_KINDS.map(
  (kind) => ({ f: kind, precision: `${kind}Precision`, recall: `${kind}Recall` }) as const,
);
const EDIT_TALLIES = (["word", "char"] as const).map(
  (level) =>
    ({
      substitution: `${level}_substitution`,
      deletion: `${level}_deletion`,
      insertion: `${level}_insertion`,
      length: `${level}s`,
      plainEdits: `${level}PlainEdits`,
      plainLength: `${level}sPlain`,
    }) as const,
);
const OTHER_TALLIES = ["exact", "token_f1"] as const;

type ValueOf<Group> = Group[keyof Group];
export type Tally =
  | OverlapTally
  | ValueOf<(typeof ROUGE_TALLIES)[number]>
  | ValueOf<(typeof EDIT_TALLIES)[number]>
  | (typeof OTHER_TALLIES)[number];

/** All that the metrics need of each segment. The texts can then be let go. */
export function scoreSegments(
  size: number,
  segmentAt: (unit: number) => Segment,
  tokenizer: TokenizerName,
): Tallies<Tally> {
  const own = [ROUGE_TALLIES, EDIT_TALLIES].flat().flatMap((group) => Object.values(group));
  const tallies = emptyTallies<Tally>([...OVERLAP_TALLIES, ...own, ...OTHER_TALLIES], size);
  for (let unit = 0; unit < size; unit++) {
    const segment = segmentAt(unit);
    const record: Recorder = (name, value) => {
      tallies[name][unit] = value;
    };
    scoreBleu(segment, tokenizer, record);
    scoreChrf(segment, record);
    scoreRouge(segment, record);
    scoreEdits(segment, record);
    scoreAnswer(
      segment,
      tokenizer === "zh" || (tokenizer === "char" && segment.references[0].search(UNSPACED) >= 0),
      record,
    );
  }
  return tallies;
}

type Recorder = (name: Tally, value: number) => void;

function fScore({ matched, output, reference }: Overlap): number {
  return share(2 * matched, output + reference);
}

function scoreRouge(segment: Segment, record: Recorder): void {
  const [output, references] = split(segment, rougeTokens);
  const candidates = references.map((reference) =>
    [...matchedNgrams(output, [reference], 2), longestCommonSubsequence(reference, output)].map((matched, kind) => {
      const n = kind === 1 ? 2 : 1;
      return { matched, output: ngramCount(output.length, n), reference: ngramCount(reference.length, n) };
    }),
  );
  ROUGE_TALLIES.forEach((names, kind) => {
    const overlap = best(candidates, (overlaps) => fScore(overlaps[kind]))[kind];
    record(names.f, fScore(overlap));
    record(names.precision, share(overlap.matched, overlap.output));
    record(names.recall, share(overlap.matched, overlap.reference));
  });
}

/** The output and the reference that takes the fewest edits, with its index. */
export function nearestReference(
  segment: Segment,
  level: Level,
): { index: number; reference: Symbols; output: Symbols } {
  const [output, references] =
    level === "word"
      ? split(segment, spokenWords)
      : [codePoints(segment.output.trim()), segment.references.map((text) => codePoints(text.trim()))];
  const reference = best(references, (own) => -editDistance(own, output));
  return { index: references.indexOf(reference), reference, output };
}

function scoreEdits(segment: Segment, record: Recorder): void {
  const plain = {
    output: withoutCaseAndPunctuation(segment.output),
    references: segment.references.map(withoutCaseAndPunctuation),
  };
  const isPlain =
    plain.output === segment.output && plain.references.every((text, index) => text === segment.references[index]);
  EDIT_TALLIES.forEach((names, index) => {
    const level = index ? "char" : "word";
    const asWritten = nearestReference(segment, level);
    const edits = align(asWritten.reference, asWritten.output);
    for (const kind of EDIT_KINDS) record(names[kind], edits[kind]);
    record(names.length, asWritten.reference.length);
    const { reference, output } = isPlain ? asWritten : nearestReference(plain, level);
    record(names.plainEdits, isPlain ? sum(Object.values(edits)) : editDistance(reference, output));
    record(names.plainLength, reference.length);
  });
}

function scoreAnswer(segment: Segment, isUnspaced: boolean, record: Recorder): void {
  const [output, references] = split(segment, (text) => answerTokens(text, isUnspaced));
  const answers = references.filter(({ length }) => length);
  // As in SQuAD 2, a question without an answer is got right by giving none.
  if (!answers.length) {
    for (const name of ["exact", "token_f1"] as const) record(name, output.length ? 0 : 1);
    return;
  }
  const isSame = (answer: Symbols): boolean =>
    answer.length === output.length && answer.every((token, at) => token === output[at]);
  const f1Of = (answer: Symbols): number =>
    fScore({ matched: matchedNgrams(output, [answer], 1)[0], output: output.length, reference: answer.length });
  record("exact", Number(answers.some(isSame)));
  record("token_f1", f1Of(best(answers, f1Of)));
}
