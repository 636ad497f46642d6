import { InputError } from "../../../core/errors.ts";
import { quote, settingOrFlag } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { indices } from "../../../stats/groups.ts";
import { byName, type RoleSearch, resolveRoles } from "../../../table/roles/resolve.ts";
import type { Predictions } from "../../../table/roles/roles.ts";
import { keepUsableRows, type UsableRows } from "../../../table/rows/usable-rows.ts";
import { asText, type Column, type TextColumn } from "../../../table/table.ts";
import { mayJoinNumbers } from "../../../table/values/label-numbers.ts";
import { labelKey } from "../../../table/values/labels.ts";
import { labelSeparatorOf, parseCollection, parseFlags, splitLabels } from "../../../table/values/lists.ts";
import { holdsVectors, splitVectors } from "../../../table/values/vector-cells.ts";
import { Vocabulary } from "../../../table/values/vocabulary.ts";
import type { Answers, ClassificationSettings, ClassSets } from "../units.ts";
import { refuseMergedCodes } from "./label-checks.ts";
import { multiLabelAnswers } from "./multi-label.ts";

const say = phrases.classification;

const BESIDE_FLAGS: Record<string, RoleSearch> = {
  score: { clues: [byName(undefined, holdsVectors)], isOptional: true },
};

/** How a cell holds several labels. */
export type LabelLayout =
  { kind: "list" } | { kind: "multi-hot"; length: number } | { kind: "joined"; separator: string; isNumbered: boolean };

/** Nothing where each truth is one class. */
export function labelLayoutOf(found: Predictions[]): LabelLayout | undefined {
  const truths = found.flatMap(({ truth }) => truth.all("truth"));
  if (truths.length > found.length || !truths.every((column) => column.kind === "text")) return undefined;
  const cellsOf = (columns: Column[]): string[] =>
    columns.flatMap((column) => (column.kind === "text" ? column.values.filter(Boolean) : []));
  const cells = cellsOf(truths);
  if (cells.length && cells.every(itemsOf)) {
    const lists = cells.map((cell) => itemsOf(cell) as string[]);
    const { length } = lists[0];
    const isMultiHot = length > 1 && lists.every((items) => items.length === length && items.every(isFlag));
    if (isMultiHot) return { kind: "multi-hot", length };
    // A tuple of a fixed length is one value, such as the ages (25, 32).
    if (length > 1 && lists.every((items, at) => items.length === length && cells[at].startsWith("(")))
      return undefined;
    if (cells.every(parseCollection)) return { kind: "list" };
  }
  const separator = labelSeparatorOf(cells, cellsOf(found.flatMap(({ run }) => run.all("prediction"))));
  return separator === undefined ? undefined : { kind: "joined", separator, isNumbered: mayJoinNumbers(cells) };
}

/** Reads a truth whose cells each hold several labels. */
export function readLabelLists(
  found: Predictions[],
  layout: LabelLayout,
  settings: ClassificationSettings,
): { labels: string[]; runs: { rows: UsableRows; answers: Answers }[] } {
  const vocabulary = new Vocabulary(settings.classes);
  if (layout.kind === "multi-hot")
    vocabulary.add(asLabels([...indices(layout.length)].map(String), found[0].truth.all("truth")[0]));
  const read = found.map((predictions) => readRun(predictions, layout, vocabulary, settings));
  refuseMergedCodes(vocabulary);
  const keys = vocabulary.keys();
  const numberOf = new Map(keys.map((key, index) => [key, index]));
  const setsOf = ({ lists, codes }: KeyedLists): ClassSets => ({
    sets: lists.map((own) => own.map((key) => numberOf.get(key) as number).sort((first, second) => first - second)),
    setOf: codes,
  });
  const runs = read.map(({ rows, truth, predicted, scores }, index) => {
    const given = { truth: setsOf(truth), predicted: predicted && setsOf(predicted), scores, labelCount: keys.length };
    return { rows, answers: multiLabelAnswers(given, rows, found[index].id, settings) };
  });
  return { labels: keys.map((key) => vocabulary.labelOf(key)), runs };
}

/** Each row's labels, as `lists[codes[row]]`. */
interface KeyedLists {
  lists: string[][];
  codes: Uint32Array;
}

function readRun(
  predictions: Predictions,
  layout: LabelLayout,
  vocabulary: Vocabulary,
  settings: ClassificationSettings,
): { rows: UsableRows; truth: KeyedLists; predicted?: KeyedLists; scores: Float64Array[] } {
  const { truth, run } = predictions;
  // Only beside multi-hot lists does a score's place say which label it is for.
  if (layout.kind === "multi-hot") {
    const isHot = (column: Column): boolean =>
      asText(column).values.every((cell) => itemsOf(cell)?.every(isFlag) ?? true);
    if (!run.all("prediction").every(isHot)) run.recast("prediction", "score", say.why.listsAreNotFlags);
    resolveRoles(BESIDE_FLAGS, run);
  } else if (run.all("score").length) {
    const remedy = "Remove it, or write the truth as lists of 0 and 1 in the order of the scores.";
    throw new InputError("beside lists of labels, nothing says which label a `score` is for.", remedy, {
      setting: "columns",
    });
  }
  if (!run.all("prediction").length && !run.all("score").length) run.failMissing("prediction");
  // Joined labels have no other way to say "none".
  const rows = keepUsableRows(predictions, settings, layout.kind === "joined");
  rows.readings.push({ subject: say.subjects.labels, source: describe(layout), why: say.why.severalInACell });
  const [truths, predicted, scoreColumn] = [truth.one("truth") as Column, run.one("prediction"), run.one("score")];
  const scores = scoreColumn ? splitVectors(asText(scoreColumn)) : [];
  if (scoreColumn && layout.kind === "multi-hot" && scores.length !== layout.length)
    throw unequalLengths(scoreColumn, 0, scores.length, layout.length);
  const keyed = (column: Column): KeyedLists => keyedLists(asText(column), layout, vocabulary);
  return { rows, truth: keyed(truths), predicted: predicted && keyed(predicted), scores };
}

function keyedLists(column: TextColumn, layout: LabelLayout, vocabulary: Vocabulary): KeyedLists {
  const { values, codes } = column;
  const lists = values.map((cell, code) => {
    if (/^\d+\.\d+$/.test(cell) && (layout.kind === "multi-hot" || (layout.kind === "joined" && layout.isNumbered)))
      throw takenForNumber(column, code);
    if (layout.kind === "joined") return splitLabels(cell, layout.separator);
    const items = itemsOf(cell);
    if (!items) return [cell];
    if (layout.kind === "list") return items.filter(Boolean);
    if (items.length !== layout.length) throw unequalLengths(column, codes.indexOf(code), items.length, layout.length);
    return items.flatMap((item, index) => (labelKey(item) === "1" ? String(index) : []));
  });
  if (layout.kind === "list") refuseSequences(column, lists);
  const labels = [...new Set(lists.flat())];
  vocabulary.keysIn(asLabels(labels, column));
  const rowOf = (label: number): number => codes.indexOf(lists.findIndex((own) => own.includes(labels[label])));
  const { keys } = vocabulary.add({ ...asLabels(labels, column), locationOf: (at) => column.locationOf(rowOf(at)) });
  const keyOf = new Map(labels.map((label, index) => [label, keys[index]]));
  return { lists: lists.map((own) => [...new Set(own.map((label) => keyOf.get(label) as string))]), codes };
}

/** A set of labels seldom repeats one, and has no fractions. */
function refuseSequences(column: TextColumn, lists: string[][]): void {
  const isSequence = (items: string[]): boolean =>
    new Set(items).size < items.length || items.some((item) => /^-?\d*\.\d*[1-9]/.test(item) && Number(item) < 1);
  if (lists.filter(isSequence).length <= lists.length / 4) return;
  const code = lists.findIndex(isSequence);
  throw new InputError(
    `column ${quote(column.name)} holds lists such as ${quote(column.values[code])}, which are not sets of labels.`,
    `For a tag for each token, set ${settingOrFlag("task", "entities")} and name numbered tags under \`classes\`. For numbers, write a row for each.`,
    column.locationOf(column.codes.indexOf(code)),
  );
}

function takenForNumber({ name, values, codes, locationOf }: TextColumn, code: number): InputError {
  return new InputError(
    `column ${quote(name)} is read as numbers such as ${values[code]}, and the truth holds several labels in a cell.`,
    `If its commas join labels, set ${settingOrFlag("decimal", "point")}. If not, name another column under \`columns\`.`,
    locationOf(codes.indexOf(code)),
  );
}

function unequalLengths(column: Column, row: number, length: number, expected: number): InputError {
  return new InputError(
    `column ${quote(column.name)} holds a list of ${length} items, and the truth's have ${expected}.`,
    "Write one item for each label in every row.",
    column.locationOf(row),
  );
}

function asLabels(values: string[], { name, locationOf }: Column): TextColumn {
  return { kind: "text", name, values, codes: indices(values.length), locationOf: () => locationOf(0) };
}

function itemsOf(cell: string): string[] | undefined {
  return parseCollection(cell) ?? parseFlags(cell);
}

function isFlag(item: string): boolean {
  return /^[01]$/.test(labelKey(item));
}

function describe(layout: LabelLayout): Phrase {
  if (layout.kind === "joined") return say.read.joinedLabels({ separator: layout.separator });
  return layout.kind === "list" ? say.read.labelLists : say.read.flagLists;
}
