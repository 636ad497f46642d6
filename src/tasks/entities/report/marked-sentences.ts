import { paragraph } from "../../../core/messages.ts";
import { capitalise } from "../../../core/wording.ts";
import { Scope } from "../../../engine/measures.ts";
import { entities as words } from "../../../locales/en/entities.ts";
import type { MarkedTextFigure, MarkTone, Passage, TextPiece } from "../../../results/figure.ts";
import type { Section } from "../../../results/report.ts";
import { Largest } from "../../../stats/largest.ts";
import { workingOf } from "../../shared/metric-working.ts";
import type { Matched } from "../match.ts";
import { ENTITY_MEASURES } from "../metrics.ts";
import { TagSet } from "../tags.ts";
import type { ShownText, Summary, Units } from "../units.ts";
import { matchSentence, summarise, unitsOf } from "../units.ts";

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

function passageOf(units: Units, sentence: number, { tokens, tokensBefore }: ShownText): Passage {
  const { truth, predicted } = matchSentence(units, sentence);
  const tokenAt = tokensBefore ?? ((position: number): number => position - units.text.starts[sentence]);
  const firstError = Math.min(
    ...[truth, predicted].map(
      (side) => side.find(({ kind }) => kind !== "correct")?.span.start ?? Number.POSITIVE_INFINITY,
    ),
  );
  const from = Math.max(0, Math.min(tokenAt(firstError) - 10, tokens.length - MOST_TOKENS));
  const to = Math.min(tokens.length, from + MOST_TOKENS);
  // Characters of Chinese are tokens, and are written without spaces.
  const textOf = (start: number, end: number): string =>
    tokens
      .slice(Math.max(from, start), Math.min(to, end))
      .join(" ")
      .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "");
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
      { label: words.marked.truth, pieces: piecesOf(truth, "missing") },
      { label: words.marked.predicted, pieces: piecesOf(predicted, "extra") },
    ],
  };
}

function figureOf(
  caption: Pick<MarkedTextFigure, "id" | "title" | "description">,
  passages: Passage[],
): MarkedTextFigure {
  const { correct, wrongType, wrongBoundary, missed, spurious } = words.outcomes;
  const legend = { match: correct, changed: wrongType, shifted: wrongBoundary, missing: missed, extra: spurious };
  return { kind: "marked-text", ...caption, passages, legend };
}

/** The sentences with the most errors, if `show` allows their tokens. */
export function markedSections({ units, tallies, size }: Summary): Section[] {
  const { shownAt } = units;
  if (!shownAt) return [];
  const worst = new Largest(MOST_SENTENCES, (sentence) => -tallies.tokens[sentence]);
  for (let sentence = 0; sentence < size; sentence++)
    if (tallies.errors[sentence]) worst.offer(sentence, tallies.errors[sentence]);
  const passages = worst.units().map((sentence) => {
    const { place, ...shown } = shownAt(sentence);
    return { title: capitalise(place), ...passageOf(units, sentence, shown) };
  });
  if (!passages.length) return [];
  const { section, title, description } = words.marked;
  const figures = [figureOf({ id: "sentences", title, description }, passages)];
  return [{ id: "sentences", place: "failures", title: section, text: [], formulas: [], figures }];
}

export function workedSentenceSection(isShown: boolean): Section {
  const tagSet = new TagSet();
  const tagsIn = (column: number): number[] => ILLUSTRATION.map((row) => tagSet.numberOf(row[column], () => ({})));
  const units = unitsOf({ starts: [0, ILLUSTRATION.length], truth: tagsIn(1), predicted: tagsIn(2) }, tagSet.types);
  const scope = new Scope(ENTITY_MEASURES, summarise(units, undefined));
  const { worked } = words;
  const tokens = ILLUSTRATION.map(([token]) => token);
  return {
    id: "one-sentence",
    place: isShown ? "details" : "metrics",
    title: worked.title,
    formulas: [],
    text: [paragraph(worked.text, !isShown && worked.howToShow)],
    workings: [workingOf(scope, "f1", { id: "sentence-f1", name: worked.name, meaning: worked.meaning })],
    figures: [
      figureOf({ id: "one-sentence", title: worked.figure, description: worked.description }, [
        passageOf(units, 0, { tokens }),
      ]),
    ],
  };
}
