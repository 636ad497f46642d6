import { InputError } from "../../core/errors.ts";
import { columnOrFlag, quote, quoteList, settingOrFlag } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import type { Column } from "../table.ts";
import { isZeroOrOne, labelKeysIn } from "../values/labels.ts";
import { hasFractions, isNumeric, numbersOf, parseNumber } from "../values/numbers.ts";
import { addUpToOne, holdsProbabilities } from "../values/probabilities.ts";
import { addsUpToOne, holdsVectors } from "../values/vector-cells.ts";
import { Vocabulary } from "../values/vocabulary.ts";
import { classNameParts, type NameParts } from "./class-names.ts";
import { isPlaceholderName, plainName } from "./names.ts";
import type { Predictions } from "./roles.ts";
import { namesOf, type Roles } from "./roles.ts";

interface Binding {
  column: Column;
  /** What stands before the class in the column's name. */
  prefix: string;
  key: string;
}

/** Finds a run's score columns. Returns the class of each, or nothing for a lone column that names none. */
export function claimScores({ truth, run }: Predictions, vocabulary: Vocabulary): string[] | undefined {
  const truthColumn = truth.one("truth") as Column;
  const keys = vocabulary.keysIn(truthColumn);
  if (!run.all("score").length && run.all("prediction").some(holdsVectors) && !holdsVectors(truthColumn))
    run.recast("prediction", "score", phrases.tables.why.numberLists);
  recastFractionalPrediction(run, truthColumn, keys.size);
  for (const column of run.all("prediction")) for (const key of vocabulary.keysIn(column)) keys.add(key);
  // pandas calls a Series 0 when it has no name, whichever class it is about.
  if (!run.hasChosen("score") && run.all("score").some(({ name }) => isPlaceholderName(name))) return undefined;
  if (run.isSettled("score") || run.all("confidence").length)
    return keysOfChosen(run.all("score"), binder(keys, vocabulary), vocabulary);

  const family = classScoreColumns(run, keys, vocabulary);
  if (!family.length) {
    run.claimUsual("score");
    const named = run.free().filter((column) => isProbabilityOf(truthColumn, column));
    if (named.length === 1) run.claimOnly("score", named, phrases.tables.why.namedAfterTruth);
    const vectors = run.all("prediction").length ? [] : run.free().filter(holdsVectors).filter(addsUpToOne);
    run.claimOnly("score", vectors, phrases.tables.why.probabilityLists);
    return undefined;
  }
  if (family.length < keys.size) refuseShiftedNumbers(family, run, keys);
  // Beside y_score, score_1 may as well be another model's.
  const rivals = family.length === 1 ? run.usual("score").filter((column) => column !== family[0].column) : [];
  if (rivals.length) run.claimOnly("score", [...rivals, family[0].column], "");
  if (family.length === keys.size) family.push(...unseenClasses(family, run, vocabulary));
  run.claim(
    "score",
    family.map(({ column }) => column),
    family.length > 1 ? phrases.tables.why.namedAfterClasses : phrases.tables.why.namedAfterClass,
  );
  return family.map(({ key }) => key);
}

/** As p_churn is, where churn is 0 or 1. */
function isProbabilityOf(truth: Column, column: Column): boolean {
  const isNamed = ({ prefix, label }: NameParts): boolean =>
    /^p_|prob/i.test(prefix) && plainName(label) === plainName(truth.name);
  return classNameParts(column.name).some(isNamed) && isZeroOrOne(truth) && holdsProbabilities(column);
}

/** prob_0 and prob_1 beside the classes 1 and 2 are numbered by position, so prob_1 is not the score of class 1. */
function refuseShiftedNumbers(family: Binding[], run: Roles, keys: Set<string>): void {
  const [{ prefix }] = family;
  const bound = family.map(({ column }) => column);
  const isNumbered = ({ name }: Column): boolean => name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length));
  const stray = run.free().find((column) => !bound.includes(column) && isNumbered(column));
  if (!stray || !bound.every(isNumbered)) return;
  throw new InputError(
    `the columns ${quoteList(namesOf([...bound, stray]).sort())} are numbered, but not like the classes ${quoteList([...keys].sort())}.`,
    `Call each score column after its class, or leave them out with ${columnOrFlag("score", "none")}.`,
    { file: run.table.file },
  );
}

function recastFractionalPrediction(run: Roles, truth: Column, classCount: number): void {
  const prediction = run.one("prediction");
  if (!prediction || !hasFractions(prediction) || hasFractions(truth)) return;
  if (classCount <= 2 && !run.all("score").length) {
    run.recast("prediction", "score", phrases.tables.why.fractionsForTwoClasses);
  } else if (isNumeric(prediction)) {
    throw new InputError(
      `the prediction ${quote(prediction.name)} holds fractions, which are not classes of ${quote(truth.name)}.`,
      `Name the column of predicted classes with ${columnOrFlag("prediction", "NAME")}, or set ${settingOrFlag("task", "regression")}.`,
      { file: run.table.file },
    );
  }
}

/** Reads a column's name as a prefix and a class. An exact spelling of the class wins over a loose one. */
function binder(keys: Set<string>, vocabulary: Vocabulary): (column: Column) => Binding | undefined {
  const looseKeys = new Map<string, string | undefined>();
  for (const key of keys) looseKeys.set(plainName(key), looseKeys.has(plainName(key)) ? undefined : key);
  const exactly = (text: string): string | undefined =>
    keys.has(vocabulary.keyOf(text)) ? vocabulary.keyOf(text) : undefined;
  const loosely = (text: string): string | undefined =>
    /\p{L}/u.test(text) ? looseKeys.get(plainName(text)) : undefined;
  return (column) => {
    const parts = classNameParts(column.name);
    for (const match of [exactly, loosely]) {
      for (const { prefix, label } of parts) {
        const key = match(label);
        if (key !== undefined) return { column, prefix, key };
      }
    }
    return undefined;
  };
}

function keysOfChosen(
  columns: Column[],
  bind: (column: Column) => Binding | undefined,
  vocabulary: Vocabulary,
): string[] | undefined {
  const bindings = columns.map(bind);
  if (columns.length <= 1) return bindings[0] && [bindings[0].key];
  const prefix = bindings.find(Boolean)?.prefix;
  return columns.map((column, index) => {
    const key =
      bindings[index]?.key ??
      (prefix !== undefined && column.name.startsWith(prefix)
        ? vocabulary.keyOf(column.name.slice(prefix.length))
        : undefined);
    if (key !== undefined && !bindings.slice(0, index).some((earlier) => earlier?.key === key)) return key;
    throw new InputError(
      `the score column ${quote(column.name)} is not named after a class of its own.`,
      "Scores are matched to classes by name, never by position. Call each column after its class, as in p_cat and p_dog.",
      { setting: "columns" },
    );
  });
}

/** Of the sets of free columns that are named after classes with one prefix, the one that covers most classes. */
export function classScoreColumns(run: Roles, keys: Set<string>, vocabulary: Vocabulary): Binding[] {
  const bindings = run
    .free()
    .map(binder(keys, vocabulary))
    .filter((binding) => binding !== undefined);
  const prefixOf = (binding: Binding): string => plainName(binding.prefix);
  const [best = [], rival] = [...new Set(bindings.map(prefixOf))]
    .map((prefix) => bindings.filter((binding) => prefixOf(binding) === prefix))
    .filter((family) => couldBeScores(family, prefixOf(family[0]), keys.size))
    .sort((first, second) => second.length - first.length);
  const repeatsClass = new Set(best.map(({ key }) => key)).size < best.length;
  if (rival?.length !== best.length && !repeatsClass) return best;
  const names = (family: Binding[]): string[] => namesOf(family.map(({ column }) => column));
  throw new InputError(
    `several columns could hold the scores of one class: ${quoteList([...names(best), ...names(rival ?? [])])}.`,
    `List the ones to use, as in \`columns: {score: ${JSON.stringify(names(best))}}\` in report.yaml.`,
    { file: run.table.file },
  );
}

/** A feature can be called "No", "1", "p1" or "X1" too, so such a name needs values that look like scores. */
function couldBeScores(family: Binding[], prefix: string, classCount: number): boolean {
  const columns = family.map(({ column }) => column);
  if (["x", "class"].includes(prefix))
    return (
      columns.length > 1 &&
      columns.every(holdsProbabilities) &&
      columns.some(hasFractions) &&
      addUpToOne(columns.map(numbersOf))
    );
  if (!["", "p"].includes(prefix)) return true;
  if (columns.length === 1 && isPlaceholderName(columns[0].name)) return false;
  if (family.length === classCount && family.every(({ key }) => /\p{L}/u.test(key))) return true;
  return columns.every(isMostlyProbabilities);
}

/** A stray word does not make it a feature, so that the faulty cell is named. */
function isMostlyProbabilities(column: Column): boolean {
  const cells =
    column.kind === "text"
      ? Float64Array.from(column.values, (text) => parseNumber(text) ?? Number.NaN)
      : column.numbers;
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (!Number.isFinite(cells[index])) continue;
    if (cells[index] < 0 || cells[index] > 1) return false;
    count++;
  }
  return count >= cells.length / 2;
}

/** A class can have a score column and be in no row. It still competes for the highest score. */
function unseenClasses(family: Binding[], run: Roles, vocabulary: Vocabulary): Binding[] {
  const { prefix } = family[0];
  const bound = family.map(({ column }) => column);
  const others = run
    .free()
    .filter((column) => !bound.includes(column) && column.name.startsWith(prefix) && isNumeric(column));
  if (!others.length || addUpToOne(bound.map(numbersOf), 1e-6)) return [];
  const boundAreProbabilities = bound.every(holdsProbabilities);
  const candidates = boundAreProbabilities ? others.filter(holdsProbabilities) : others;
  const belong = boundAreProbabilities
    ? addUpToOne([...bound, ...candidates].map(numbersOf))
    : /.[\s._-]$/.test(prefix);
  return belong
    ? candidates.map((column) => ({ column, prefix, key: vocabulary.keyOf(column.name.slice(prefix.length)) }))
    : [];
}

/** Whether a run has score columns, whatever its prediction column holds. */
export function hasScoreColumns({ truth, run }: Predictions): boolean {
  const truthColumn = truth.one("truth") as Column;
  return (
    run.all("score").length + run.all("confidence").length + run.usual("score").length > 0 ||
    run.all("prediction").some(holdsVectors) ||
    classScoreColumns(run, labelKeysIn(truthColumn), new Vocabulary()).length > 1
  );
}
