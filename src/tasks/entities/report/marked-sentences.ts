import { paragraph } from "../../../core/messages.ts";
import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import type { Locale } from "../../../locales/locale.ts";
import { said } from "../../../locales/phrases.ts";
import type { MarkedTextFigure, MarkTone, Passage, TextPiece } from "../../../results/figure.ts";
import type { Working } from "../../../results/report.ts";
import { Largest } from "../../../stats/largest.ts";
import { workingOf } from "../../shared/metric-working.ts";
import type { Matched } from "../match.ts";
import { wholeEntities } from "../metrics.ts";
import { TagSet } from "../tags.ts";
import { type Context, matchSentence, type ShownText, summarise, type Units, unitsOf } from "../units.ts";

type Words = Locale["entities"];
type Marked = Omit<MarkedTextFigure, "id">;

const MOST_SENTENCES = 8;
/** Of a longer sentence, only the part around its first error is shown. */
const MOST_TOKENS = 60;
const TONES = { correct: "match", wrongType: "changed", wrongBoundary: "shifted" } as const;

/** The sentence of the wiki, which has one error of each kind. */
const ILLUSTRATION = [
  ["Ada", "B-PER", "B-PER"],
  ["Okafor", "I-PER", "I-PER"],
  ["left", "O", "O"],
  ["Lisbon", "B-LOC", "B-ORG"],
  ["on", "O", "O"],
  ["Monday", "O", "B-LOC"],
  ["to", "O", "O"],
  ["join", "O", "O"],
  ["North", "B-ORG", "O"],
  ["Star", "I-ORG", "B-ORG"],
  ["Ferries", "I-ORG", "I-ORG"],
  ["in", "O", "O"],
  ["Bergen", "B-LOC", "O"],
];

/** Characters of Chinese are tokens, and are written without spaces. */
function joined(tokens: string[]): string {
  return tokens.join(" ").replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "");
}

/** Turns the ends of a sentence's entities into places among its tokens. */
function tokenPlaces(units: Units, sentence: number, { tokensBefore }: ShownText): (position: number) => number {
  return tokensBefore ?? ((position) => position - units.text.starts[sentence]);
}

/** A sentence's entities with their words, if `show` allows its tokens. */
export function namedEntities(
  units: Units,
  sentence: number,
  say: Words,
): { truth: string; prediction: string } | undefined {
  const shown = units.shownAt?.(sentence);
  if (!shown) return undefined;
  const tokenAt = tokenPlaces(units, sentence, shown);
  const listed = (matches: Matched[]): string =>
    say.example.all({
      entities: matches.map(({ span }) =>
        say.marked.entity({
          text: joined(shown.tokens.slice(tokenAt(span.start), tokenAt(span.end))),
          type: units.types[span.type],
        }),
      ),
    }) || say.example.none;
  const { truth, predicted } = matchSentence(units, sentence);
  return { truth: listed(truth), prediction: listed(predicted) };
}

function passageOf(units: Units, sentence: number, shown: ShownText, say: Words): Passage {
  const { tokens } = shown;
  const { truth, predicted } = matchSentence(units, sentence);
  const tokenAt = tokenPlaces(units, sentence, shown);
  const firstError = Math.min(
    ...[truth, predicted].map(
      (side) => side.find(({ kind }) => kind !== "correct")?.span.start ?? Number.POSITIVE_INFINITY,
    ),
  );
  const from = Math.max(0, Math.min(tokenAt(firstError) - 10, tokens.length - MOST_TOKENS));
  const to = Math.min(tokens.length, from + MOST_TOKENS);
  const textOf = (start: number, end: number): string => joined(tokens.slice(Math.max(from, start), Math.min(to, end)));
  const piecesOf = (matches: Matched[], alone: MarkTone): TextPiece[] => {
    const pieces: TextPiece[] = [{ text: from ? "…" : "" }];
    let next = 0;
    for (const { span, kind } of matches) {
      const [start, end] = [tokenAt(span.start), tokenAt(span.end)];
      const tone = kind === "alone" ? alone : TONES[kind];
      pieces.push({ text: textOf(next, start) }, { text: textOf(start, end), tone, note: units.types[span.type] });
      next = Math.max(next, end);
    }
    pieces.push({ text: textOf(next, to) }, { text: to < tokens.length ? "…" : "" });
    return pieces.filter(({ text }) => text);
  };
  return {
    lines: [
      { label: say.marked.truth, pieces: piecesOf(truth, "missing") },
      { label: say.marked.predicted, pieces: piecesOf(predicted, "extra") },
    ],
  };
}

function legendIn({ outcomes }: Words): Marked["legend"] {
  const { correct, wrongType, wrongBoundary, missed, spurious } = outcomes;
  return { match: correct, changed: wrongType, shifted: wrongBoundary, missing: missed, extra: spurious };
}

/** The sentences with the most errors, if `show` allows their tokens. */
export function worstSentences({ summary: { units }, locale }: Context): Marked | undefined {
  const { shownAt, values, size } = units;
  if (!shownAt) return undefined;
  const say = locale.entities;
  const worst = new Largest(MOST_SENTENCES, (sentence) => -values.tokens[sentence]);
  for (let sentence = 0; sentence < size; sentence++)
    if (values.errors[sentence]) worst.offer(sentence, values.errors[sentence]);
  const passages = worst.units().map((sentence) => {
    const { place, ...shown } = shownAt(sentence);
    return { title: locale.grammar.capitalise(said(place, locale)), ...passageOf(units, sentence, shown, say) };
  });
  const { title } = say.marked;
  const total = values.errors.filter(Boolean).length;
  const description = paragraph(
    say.marked.description,
    total > passages.length && locale.evidence.cut({ shown: passages.length, total }),
  );
  return { kind: "marked-text", title, description, passages, legend: legendIn(say) };
}

function illustrationUnits(): Units {
  const tagSet = new TagSet();
  const tagsIn = (column: number): number[] => ILLUSTRATION.map((row) => tagSet.numberOf(row[column], () => ({})));
  return unitsOf({ starts: [0, ILLUSTRATION.length], truth: tagsIn(1), predicted: tagsIn(2) }, tagSet.types);
}

export function illustration({ locale: { entities: say } }: Context): Marked {
  const passages = [passageOf(illustrationUnits(), 0, { tokens: ILLUSTRATION.map(([token]) => token) }, say)];
  const { figure, description } = say.worked;
  return { kind: "marked-text", title: figure, description, passages, legend: legendIn(say) };
}

export function illustrationF1({ engine, entities: say }: Locale): Working {
  const scope = new Scope(measuresOf(engine, wholeEntities(say)), summarise(illustrationUnits(), undefined));
  return workingOf(scope, "f1", { id: "sentence-f1", name: say.worked.name, meaning: say.worked.meaning });
}
