// A table of units as two runs answered them.

import { differenceFormat, type Format } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Ranked, Scored, UnitPair } from "../../evaluate/mistakes.ts";
import type { RunResults } from "../../evaluate/results.ts";
import type { Locale } from "../../locales/locale.ts";
import { inEachVersion } from "../../locales/parallel.ts";
import type { TableFigure } from "../../results/figure.ts";
import { cut, type ExampleColumn, type Examples, type Listing, LONGEST_TEXT } from "./examples.ts";

/** What is kept of the start that two long texts share. */
const LEAD_IN = 80;

/** A run with its examples. */
export interface Side {
  results: RunResults;
  examples: Examples;
}

/** What two runs are compared by, unit by unit. */
export interface Measure extends Scored {
  name: string;
  format: Format;
  isSecondary?: boolean;
}

/** Nothing, if there are no pairs. */
export function changeTable(
  caption: Pick<TableFigure, "id" | "title">,
  sides: [baseline: Side, run: Side],
  measure: Measure,
  { items: pairs, total }: Ranked<UnitPair>,
  listing: Listing,
  locale: Locale,
): TableFigure[] {
  if (!pairs.length) return [];
  const { mistakes: words, grammar } = locale;
  const ids = sides.map(({ results }) => results.sample.id);
  const units = sides.map((_, side) => pairs.map((pair) => pair[side]));
  const examples = sides.map((own, side) => units[side].map((unit) => own.examples.at(unit)));
  const { shared, differing } = shownColumns(
    sides.map((own, side) => own.examples.textsOf(units[side])),
    ids,
    locale,
  );
  const { losses } = sides[1].examples;
  const { predictionTitle = words.column.prediction } = losses;
  // Whether an answer is right says nothing of its cost.
  const isRightOrWrong = losses.isRightOrWrong && !measure.isSecondary;
  const predictions = (titles: string[]): ExampleColumn[] =>
    examples.map((own, side) => ({ title: titles[side], cells: own.map(({ prediction }) => prediction) }));
  // Where the outputs themselves are shown, a description of them adds nothing.
  const hasOutputs = differing.length > 0 && sides[1].examples.unit !== locale.nouns.rows;
  const described =
    isRightOrWrong || hasOutputs
      ? []
      : predictions(ids.map((run) => words.column.ofRun({ column: predictionTitle, run })));

  const names = { baseline: ids[0], run: ids[1], measure: grammar.inSentence(measure.name) };
  const description = paragraph(
    (isRightOrWrong ? words.changes.predictions : words.changes.largest)(names),
    differing.length > 0 && words.changes.marked,
  );
  const columns = {
    outcome: isRightOrWrong
      ? predictions([words.column.before, words.column.after])
      : scoreColumns(measure, pairs, locale),
    shown: [...described, ...shared],
    compared: differing,
  };
  return [sides[1].examples.table({ ...caption, description }, examples[1], { ...listing, total }, columns)];
}

function scoreColumns({ name, before, after, format }: Measure, pairs: UnitPair[], locale: Locale): ExampleColumn[] {
  const words = locale.mistakes.column;
  const changes = pairs.map(([earlier, later]) => after[later] - before[earlier]);
  return [
    { title: words.measureBefore({ measure: name }), format, cells: pairs.map(([unit]) => before[unit]) },
    { title: words.measureAfter({ measure: name }), format, cells: pairs.map(([, unit]) => after[unit]) },
    { title: words.change, format: differenceFormat(format), cells: changes },
  ];
}

/** A published column once if the runs agree in it, as they do in a reference, and otherwise once for each. */
function shownColumns(
  [before, after]: ReturnType<Examples["textsOf"]>[],
  ids: string[],
  locale: Locale,
): { shared: ExampleColumn[]; differing: ExampleColumn[][] } {
  const shared: ExampleColumn[] = [];
  const differing: ExampleColumn[][] = [];
  for (const { key, title, texts } of after) {
    const earlier = before.find((own) => own.key === key)?.texts ?? texts;
    if (texts.every((text, row) => text === earlier[row])) {
      shared.push({ title, cells: texts.map((text) => cut(text, LONGEST_TEXT)) });
      continue;
    }
    const cells = texts.map((text, row) =>
      [0, 1].map((side) => inEachVersion([earlier[row], text], (both) => fromFirstDifference(both)[side])),
    );
    differing.push(
      ids.map((run, side) => ({
        title: locale.mistakes.column.ofRun({ column: key, run }),
        cells: cells.map((both) => both[side]),
      })),
    );
  }
  return { shared, differing };
}

/** Cut at their start, two long texts that part ways late would read the same. */
function fromFirstDifference([before, after]: string[]): string[] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const isLate =
    before !== after && same > LONGEST_TEXT - LEAD_IN && Math.max(before.length, after.length) > LONGEST_TEXT;
  return [before, after].map((text) =>
    cut(isLate ? `…${text.slice(same - LEAD_IN).replace(/^[\udc00-\udfff]/, "")}` : text, LONGEST_TEXT),
  );
}
