import { Scope } from "../../../engine/measures.ts";
import { text as words } from "../../../locales/en/text.ts";
import type { MarkedTextFigure, MarkTone, Passage, TextPiece } from "../../../results/figure.ts";
import type { Section } from "../../../results/report.ts";
import { indices } from "../../../stats/groups.ts";
import { workingOf } from "../../shared/metric-working.ts";
import { bleu } from "../../shared/overlap/bleu.ts";
import type { Segment } from "../../shared/overlap/counts.ts";
import { BLEU_ORDERS } from "../../shared/overlap/counts.ts";
import { ngramCount } from "../../shared/overlap/ngrams.ts";
import type { TokenizerName } from "../../shared/overlap/tokenizers.ts";
import { numbered, spokenWords, TOKENIZERS } from "../../shared/overlap/tokenizers.ts";
import { tallied } from "../../shared/tallies.ts";
import { errorRates } from "../metrics/error-rates.ts";
import type { Step } from "../score/alignment.ts";
import { align } from "../score/alignment.ts";
import type { Level, Tally } from "../score/segment.ts";
import { EDIT_KINDS, nearestReference, scoreSegments } from "../score/segment.ts";
import type { Counts, Scoring, Units } from "../units.ts";
import { editsAt } from "../units.ts";

/** The sentence of the wiki, for reports that may not show their own. */
const ILLUSTRATION: Segment = {
  references: ["the ferry leaves from the north pier at seven"],
  output: "the fairy leaves from the north pier seven today",
};
/** Of a long segment, only the start is shown. */
const MOST_PIECES = 40;
const TONES: Record<Step, MarkTone | undefined> = {
  match: undefined,
  substitution: "changed",
  deletion: "missing",
  insertion: "extra",
};

/** A segment that is short enough to follow, and has both matches and errors. */
export function workedSegment({ size, tallies, scoring: { level } }: Units): number {
  const has = (tally: Tally) => (unit: number) => tallies[tally][unit] > 0;
  // In order of importance. A wish that no segment meets is passed over.
  const wishes: ((unit: number) => boolean)[] = [
    has("referenceTokens"),
    has("ngrams1"),
    (unit) => Math.max(tallies.ngrams1[unit], tallies.referenceTokens[unit]) <= MOST_PIECES,
    (unit) => editsAt(tallies, level, unit) > 0,
    has("matched2"),
    (unit) => tallies.ngrams1[unit] <= 14,
    has("matched4"),
    ...EDIT_KINDS.map((kind) => has(`${level}_${kind}`)),
    (unit) => tallies.ngrams1[unit] <= 10,
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), indices(size))[0];
}

/** One segment, from its words to its BLEU or its error rate. */
export function workedSections({ worked, scoring: own }: Units): Record<"ngrams" | "alignment", Section> {
  const segment = worked ?? ILLUSTRATION;
  const scoring: Scoring = worked ? own : { ...own, tokenizer: "13a", level: "word" };
  const counts = tallied(
    scoreSegments(1, () => segment, scoring.tokenizer),
    1,
    undefined,
  );
  const source = worked ? words.worked.ownSegment({ place: worked.place }) : words.worked.illustration;
  const rate = scoring.level === "char" ? "cer" : "wer";
  const { ngrams, alignment } = words.worked;
  return {
    ngrams: {
      id: "one-segment-ngrams",
      title: ngrams.title,
      text: [source],
      formulas: [],
      workings: [
        workingOf(new Scope(bleu, counts), "bleu", { id: "segment-bleu", name: ngrams.name, meaning: ngrams.meaning }),
      ],
      figures: [ngramFigure(segment, scoring.tokenizer, counts)],
    },
    alignment: {
      id: "one-segment-alignment",
      title: alignment.title,
      text: [source],
      formulas: [],
      workings: [
        workingOf(new Scope(errorRates, counts), rate, {
          id: `segment-${rate}`,
          name: alignment.name({ metric: rate.toUpperCase() }),
          meaning: alignment.meaning,
        }),
      ],
      figures: [alignmentFigure(segment, scoring.level)],
    },
  };
}

function cutShort(pieces: TextPiece[]): TextPiece[] {
  return pieces.length > MOST_PIECES ? [...pieces.slice(0, MOST_PIECES), { text: "…" }] : pieces;
}

function ngramFigure({ references, output }: Segment, tokenizer: TokenizerName, { total }: Counts): MarkedTextFigure {
  const tokensOf = TOKENIZERS[tokenizer];
  const ngramsOf = (tokens: string[], n: number): string[] =>
    Array.from({ length: ngramCount(tokens.length, n) }, (_, at) => tokens.slice(at, at + n).join(" "));
  const { ngrams } = words.worked;
  const plain = (label: string, text: string): Passage["lines"][number] => ({
    label,
    pieces: cutShort(tokensOf(text).map((token) => ({ text: token }))),
  });
  const marked = BLEU_ORDERS.filter((n) => total(`ngrams${n}`)).map((n) => {
    const theirs = references.map((reference) => ngramsOf(tokensOf(reference), n));
    const own = ngramsOf(tokensOf(output), n).slice(0, MOST_PIECES + 1);
    const pieces = own.map((text, at): TextPiece => {
      const times = (list: string[]): number => list.filter((other) => other === text).length;
      const isMatch = theirs.some((list) => times(list) > times(own.slice(0, at)));
      return { text, tone: isMatch ? "match" : "extra" };
    });
    return {
      label: ngrams.line({ n, matched: total(`matched${n}`), all: total(`ngrams${n}`) }),
      pieces: cutShort(pieces),
    };
  });
  const texts = [...references.slice(0, 4).map((text) => plain(words.reference, text)), plain(words.output, output)];
  return {
    kind: "marked-text",
    id: "ngrams",
    title: ngrams.figure,
    description: ngrams.description,
    passages: [{ lines: texts }, { lines: marked }],
    legend: { match: ngrams.matches, extra: ngrams.doesNotMatch },
  };
}

function alignmentFigure(segment: Segment, level: Level): MarkedTextFigure {
  const tokensOf = level === "word" ? spokenWords : (text: string) => [...text.trim().replaceAll(" ", "␣")];
  const reference = tokensOf(segment.references[nearestReference(segment, level).index]);
  const output = tokensOf(segment.output);
  const [ownSymbols, [theirSymbols]] = numbered(output, [reference]);
  const steps: Step[] = [];
  align(theirSymbols, ownSymbols, steps);
  const lineOf = (label: string, tokens: string[], gap: Step): Passage["lines"][number] => {
    let next = 0;
    const pieces = steps.map((step) => ({
      text: step === gap ? "–" : tokens[next++],
      tone: TONES[step],
      note: gap === "deletion" && step !== "match" ? words.edits.letters[step] : undefined,
    }));
    return { label, pieces: cutShort(pieces) };
  };
  const { alignment } = words.worked;
  return {
    kind: "marked-text",
    id: "alignment",
    title: alignment.figure,
    description: alignment.description,
    passages: [
      {
        isAligned: true,
        lines: [lineOf(words.reference, reference, "insertion"), lineOf(words.output, output, "deletion")],
      },
    ],
    legend: { changed: words.edits.substitution, missing: words.edits.deletion, extra: words.edits.insertion },
  };
}
