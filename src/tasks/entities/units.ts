import { lazy } from "../../core/lazy.ts";
import type { RunContext } from "../../engine/declaration.ts";
import { selectValues, type Weighed, weighed } from "../../engine/totals.ts";
import type { Phrase } from "../../locales/phrases.ts";
import { Groups, gather } from "../../stats/groups.ts";
import type { Weights } from "../../stats/sums.ts";
import { sum, weightByGroup } from "../../stats/sums.ts";
import { compareLabels } from "../../table/values/labels.ts";
import type { Tallies } from "../shared/tallies.ts";
import { emptyTallies } from "../shared/tallies.ts";
import type { Matched, Outcome } from "./match.ts";
import { ERROR_KINDS, matchSpans, OUTCOMES } from "./match.ts";
import type { Span } from "./tags.ts";
import { END, prefixOf, spansIn } from "./tags.ts";

const TALLIES = ["tokens", "correctTokens", "errors", "strictCorrect", "strictTrue", "strictPredicted"] as const;

/** The tags of all sentences, end to end. Sentence i runs from `starts[i]` to `starts[i + 1]`. */
export interface TaggedText {
  starts: number[];
  truth: number[];
  predicted: number[];
  /** Each sentence's entities, where they were given by offsets. There are then no tags. */
  spans?: Record<"truth" | "predicted", Span[][]>;
}

/** A sentence as it is shown. */
export interface ShownText {
  tokens: string[];
  /** How many tokens lie before an offset, where entities have those. */
  tokensBefore?(offset: number): number;
}

/** What became of each entity, sentence by sentence. An entity's code is its type times the number of outcomes, plus its outcome. */
interface Entities {
  starts: Uint32Array;
  codes: Uint32Array;
  sentences: Uint32Array;
}

export interface Units {
  size: number;
  types: string[];
  values: Tallies<(typeof TALLIES)[number]>;
  entities: Entities;
  /** The entities of each code. */
  byCode(): Groups;
  /** Whether the truth is BIOES, and whether either side is. */
  closes: [truth: boolean, predicted: boolean];
  /** Those of the whole run, since only a whole run is explained. */
  text: TaggedText;
  /** With `show`, a sentence's place and tokens. */
  shownAt?(sentence: number): ShownText & { place: Phrase };
}

/** The entities of all types or of one, by outcome. */
export interface Outcomes {
  count(outcome: Outcome): number;
  /** Tells the sentence of each such entity. */
  visit(outcome: Outcome, add: (sentence: number) => void): void;
}

export interface Summary extends Weighed<Units>, Outcomes {
  /** Those that have a true or a predicted entity, in order of name. */
  types: (Outcomes & { label: string })[];
}

export type Context = RunContext<Summary, Units>;

export function matchSentence(
  { text, closes }: Pick<Units, "text" | "closes">,
  sentence: number,
): Record<"truth" | "predicted", Matched[]> {
  const [start, end] = [text.starts[sentence], text.starts[sentence + 1]];
  const truth = text.spans?.truth[sentence] ?? spansIn(text.truth, start, end, closes[0]);
  const predicted = text.spans?.predicted[sentence] ?? spansIn(text.predicted, start, end, closes[1]);
  return { truth: matchSpans(truth, predicted), predicted: matchSpans(predicted, truth) };
}

export function unitsOf(text: TaggedText, types: string[]): Units {
  const size = text.starts.length - 1;
  const hasEnds = (tags: number[]): boolean => tags.some((tag) => prefixOf(tag) >= END);
  const isBioes = hasEnds(text.truth);
  const closes: Units["closes"] = [isBioes, isBioes || hasEnds(text.predicted)];
  const tallies = emptyTallies(TALLIES, size);
  const starts = new Uint32Array(size + 1);
  const codes: number[] = [];
  const add = ({ type }: Span, outcome: Outcome): number =>
    codes.push(type * OUTCOMES.length + OUTCOMES.indexOf(outcome));
  for (let sentence = 0; sentence < size; sentence++) {
    const { truth, predicted } = matchSentence({ text, closes }, sentence);
    for (const { span, kind, partner } of truth) {
      add(span, kind === "alone" ? "missed" : kind);
      if (kind !== "correct") tallies.errors[sentence]++;
      if (span.isWellFormed) tallies.strictTrue[sentence]++;
      if (kind === "correct" && span.isWellFormed && partner?.isWellFormed) tallies.strictCorrect[sentence]++;
    }
    for (const { span, kind } of predicted) {
      if (kind !== "correct") add(span, kind === "alone" ? "spurious" : "overlapping");
      if (kind === "alone") tallies.errors[sentence]++;
      if (span.isWellFormed) tallies.strictPredicted[sentence]++;
    }
    starts[sentence + 1] = codes.length;
    tallies.tokens[sentence] = text.starts[sentence + 1] - text.starts[sentence];
    for (let at = text.starts[sentence]; at < text.starts[sentence + 1]; at++)
      if (text.truth[at] === text.predicted[at]) tallies.correctTokens[sentence]++;
  }
  return { size, types, values: tallies, closes, text, ...indexed(starts, codes, types) };
}

function indexed(starts: Uint32Array, list: number[], types: string[]): Pick<Units, "entities" | "byCode"> {
  const codes = Uint32Array.from(list);
  const sentences = new Uint32Array(codes.length);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++)
    sentences.fill(sentence, starts[sentence], starts[sentence + 1]);
  return {
    entities: { starts, codes, sentences },
    byCode: lazy(() => new Groups(codes, types.length * OUTCOMES.length)),
  };
}

export function selectSentences(units: Units, sentences: Uint32Array): Units {
  const { entities, types } = units;
  const starts = new Uint32Array(sentences.length + 1);
  const codes: number[] = [];
  sentences.forEach((sentence, index) => {
    for (let at = entities.starts[sentence]; at < entities.starts[sentence + 1]; at++) codes.push(entities.codes[at]);
    starts[index + 1] = codes.length;
  });
  return { ...selectValues(units, sentences), ...indexed(starts, codes, types) };
}

export function summarise(units: Units, weights: Weights): Summary {
  const { codes, sentences } = units.entities;
  const totals = weightByGroup(codes, units.types.length * OUTCOMES.length, weights && gather(weights, sentences));
  const outcomesOf = (types: number[]): Outcomes => {
    const codesOf = (outcome: Outcome): number[] =>
      types.map((type) => type * OUTCOMES.length + OUTCOMES.indexOf(outcome));
    return {
      count: (outcome) => sum(codesOf(outcome).map((code) => totals[code])),
      visit(outcome, add) {
        for (const code of codesOf(outcome)) for (const entity of units.byCode().of(code)) add(sentences[entity]);
      },
    };
  };
  const types = units.types
    .map((label, type) => ({ label, ...outcomesOf([type]) }))
    .filter(({ count }) => OUTCOMES.some((outcome) => count(outcome) > 0))
    .sort((first, second) => compareLabels(first.label, second.label));
  return { ...weighed(units, weights), ...outcomesOf([...units.types.keys()]), types };
}

export function trueCount({ count }: Pick<Outcomes, "count">): number {
  return sum((["correct", "wrongType", "wrongBoundary", "missed"] as const).map(count));
}

export function predictedCount({ count }: Pick<Outcomes, "count">): number {
  return sum((["correct", "spurious", "overlapping"] as const).map(count));
}

export function errorCount({ count }: Pick<Outcomes, "count">): number {
  return sum(ERROR_KINDS.map(count));
}
