// One segment, from its words to its BLEU or its error rate.
import { oncePer } from "../../../core/lazy.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { weighed } from "../../../engine/totals.ts";
import { said } from "../../../locales/phrases.ts";
import type { MarkedTextFigure, MarkTone, Passage, TextPiece } from "../../../results/figure.ts";
import { indices } from "../../../stats/groups.ts";
import { workingOf } from "../../shared/metric-working.ts";
import { align, type Step } from "../../shared/overlap/alignment.ts";
import { BLEU_ORDERS, type Segment } from "../../shared/overlap/counts.ts";
import { bleu } from "../../shared/overlap/metrics.ts";
import { ngramCount } from "../../shared/overlap/ngrams.ts";
import { numbered, spokenWords, TOKENIZERS } from "../../shared/overlap/tokenizers.ts";
import { ERROR_RATE, errorRates } from "../metrics.ts";
import { EDIT_KINDS, nearestReference, scoreSegments, type Tally } from "../score/segment.ts";
import { type Context, editsAt, type Scoring, type Units } from "../units.ts";

type Worked = Pick<SectionDeclaration<Context>, "title" | "text" | "workings">;
type Marked = Omit<MarkedTextFigure, "id">;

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
export function workedSegment({ size, values: tallies, scoring: { level } }: Units): number {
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

/** The segment that the page works through, and units that hold it alone. */
const shownOf = oncePer(({ worked, scoring: own }: Units): { segment: Segment; units: Units } => {
  const segment = worked ?? ILLUSTRATION;
  const scoring: Scoring = worked ? own : { ...own, tokenizer: "13a", level: "word" };
  const values = worked?.values ?? scoreSegments(1, () => segment, scoring.tokenizer);
  return { segment, units: { size: 1, values, scoring } };
});

function sourceOf({ summary, locale }: Context): { text: string; advice?: string } {
  const { worked } = summary.units;
  const say = locale.text.worked;
  return worked
    ? { text: say.ownSegment({ place: said(worked.place, locale) }) }
    : { text: say.illustration, advice: say.howToShow };
}

export function workedBleu(context: Context): Worked {
  const { engine, overlap, text } = context.locale;
  const { title, name, meaning } = text.worked.ngrams;
  const { units } = shownOf(context.summary.units);
  const scope = new Scope(measuresOf(engine, bleu(overlap)), weighed(units, undefined));
  return {
    title,
    ...sourceOf(context),
    workings: [workingOf(scope, "bleu", { id: "segment-bleu", name, meaning })],
  };
}

export function workedErrorRate(context: Context): Worked {
  const { engine, text: say } = context.locale;
  const { title, name, meaning } = say.worked.alignment;
  const { units } = shownOf(context.summary.units);
  const { level } = units.scoring;
  const rate = ERROR_RATE[level];
  const scope = new Scope(measuresOf(engine, errorRates(say, level)), weighed(units, undefined));
  const wording = { id: `segment-${rate}`, name: name({ metric: say.metrics[rate].name }), meaning };
  return { title, ...sourceOf(context), workings: [workingOf(scope, rate, wording)] };
}

function cutShort(pieces: TextPiece[]): TextPiece[] {
  return pieces.length > MOST_PIECES ? [...pieces.slice(0, MOST_PIECES), { text: "…" }] : pieces;
}

export function ngramFigure({ summary, locale: { text: say } }: Context): Marked {
  const { segment, units } = shownOf(summary.units);
  const { references, output } = segment;
  const total = (tally: Tally): number => units.values[tally][0];
  const tokensOf = TOKENIZERS[units.scoring.tokenizer];
  const ngramsOf = (tokens: string[], n: number): string[] =>
    Array.from({ length: ngramCount(tokens.length, n) }, (_, at) => tokens.slice(at, at + n).join(" "));
  const { ngrams } = say.worked;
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
  const texts = [...references.slice(0, 4).map((text) => plain(say.reference, text)), plain(say.output, output)];
  return {
    kind: "marked-text",
    title: ngrams.figure,
    description: ngrams.description,
    passages: [{ lines: texts }, { lines: marked }],
    legend: { match: ngrams.matches, extra: ngrams.doesNotMatch },
  };
}

export function alignmentFigure({ summary, locale: { text: say } }: Context): Marked {
  const { segment, units } = shownOf(summary.units);
  const { level } = units.scoring;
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
      note: gap === "deletion" && step !== "match" ? say.edits.letters[step] : undefined,
    }));
    return { label, pieces: cutShort(pieces) };
  };
  const { alignment } = say.worked;
  return {
    kind: "marked-text",
    title: alignment.figure,
    description: alignment.description,
    passages: [
      {
        isAligned: true,
        lines: [lineOf(say.reference, reference, "insertion"), lineOf(say.output, output, "deletion")],
      },
    ],
    legend: { changed: say.edits.substitution, missing: say.edits.deletion, extra: say.edits.insertion },
  };
}
