// Labels that are probably not the classes that they would count as.
import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, pasteable, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { extent } from "../../../stats/sums.ts";
import { nameRatings } from "../../../table/roles/judge-and-people.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import { idAt } from "../../../table/rows/join.ts";
import type { Column } from "../../../table/table.ts";
import {
  compareLabels,
  isBooleanWord,
  isZeroOrOne,
  labelKey,
  labelKeysIn,
  lookalikes,
} from "../../../table/values/labels.ts";
import { hasFractions, isMissingMark, isNumeric, numbersOf, parseNumber } from "../../../table/values/numbers.ts";
import { locationOfLabel, type Vocabulary } from "../../../table/values/vocabulary.ts";
import type { ClassificationSettings } from "../units.ts";
import type { KeyedLabels, RunColumns } from "./run-values.ts";

const say = phrases.classification;

/** A language model's raw answers would each be a class, and be published as one. */
const [WORDS_OF_A_SENTENCE, MOST_UNPARSED] = [5, 3];
const PYTORCH_PADDING = "-100";
/** Numbers that often stand for "no label". */
const SENTINELS = ["-1", "255", "-999", "999", "-99"];
const UNLABELLED = /^([?.-]+|none|unknown|unlabell?ed|missing)$/i;

/** Stops where the truth and the prediction write the same classes in two ways. */
export function refuseOtherCoding({ truth, predicted, file, names }: RunColumns, vocabulary: Vocabulary): void {
  if (!predicted) return;
  const [actual, answered] = [truth, predicted].map(({ keys }) =>
    [...new Set(keys.map((key) => vocabulary.writtenAs(key)))].sort(compareLabels),
  );
  const refuse = (finding: string, remedy: string): never => {
    throw new InputError(
      `the truth holds ${quoteList(actual, 5)} and column ${quote(names.prediction ?? "")} ${quoteList(answered, 5)}: ${finding}.`,
      remedy,
      { file },
    );
  };
  if ([actual.join(), answered.join()].sort().join(" ") === "-1,1 0,1")
    refuse(
      "they are coded differently",
      "Write both as 0 and 1. An outlier detector's -1 means outlier, which a truth usually writes as 1: in Python, (y_pred == -1).astype(int).",
    );
  const shift = Number(actual[0]) - Number(answered[0]);
  const isShifted =
    Math.abs(shift) === 1 && actual.length > 1 && answered.map((key) => Number(key) + shift).join() === actual.join();
  // A lenient judge may well give no 1 where people give no 5.
  const areRatings = nameRatings(names.truth, names.prediction ?? "", actual.length > 2);
  if (isShifted && !areRatings && agreement(truth, predicted, shift) > agreement(truth, predicted, 0))
    refuse(
      "they look off by one",
      "Use the same class numbers in both. If the prediction is an argmax, look it up in the model's classes, as in model.classes_[index]. If they are ratings, set `task: regression`.",
    );
  // All 1 against all 0 is a model that is always wrong, not two ways of writing the classes.
  const isOpposite = ["0,1", "no,yes"].includes([...actual, ...answered].sort().join());
  const known = new Set(truth.keys);
  if (!isOpposite && !predicted.keys.some((key) => known.has(key)))
    refuse(
      "they have no label in common",
      "Use the same labels in both. If one holds class numbers, name them in order from 0, as in `classes: [first, second]` in report.yaml. If it is no prediction, name the column that is.",
    );
  const essays = answered.filter((key) => !known.has(key) && key.split(/\s+/).length >= WORDS_OF_A_SENTENCE);
  if (essays.length > MOST_UNPARSED)
    throw new InputError(
      `column ${quote(names.prediction ?? "")} holds ${essays.length} different sentences that are no class, such as ${quote(essays[0])}.`,
      "Take each answer's label out of its text, or write one word such as `unparsed` for those that have none.",
      { file },
    );
}

function agreement(truth: KeyedLabels, predicted: KeyedLabels, shift: number): number {
  const [actual, answered] = [truth, predicted].map(({ keys }) => keys.map(Number));
  return truth.codes.reduce(
    (count, code, row) => count + Number(actual[code] === answered[predicted.codes[row]] + shift),
    0,
  );
}

export function refusePadding(truth: Column, { ignore }: ClassificationSettings): void {
  if (ignore !== undefined || !labelKeysIn(truth).has(PYTORCH_PADDING)) return;
  throw new InputError(
    `column ${quote(truth.name)} holds -100, which PyTorch uses for padding and not for a class.`,
    "Set `ignore: -100` in report.yaml to leave those rows out, or `ignore: none` if it is a class.",
    locationOfLabel(truth, PYTORCH_PADDING),
  );
}

/** Stops at a truth such as -1, 255 or NA that no run predicts or scores. As a class, it would count as a mistake on every row. */
export function refuseUnlabelledMarks(runs: RunColumns[], { ignore }: ClassificationSettings): void {
  if (ignore !== undefined) return;
  const answers = answeredKeys(runs);
  for (const { truth, truthColumn } of runs) {
    const keys = new Set(truth.keys);
    const areNumbered = 2 * [...keys].filter(isWord).length < keys.size;
    const isMark = (key: string): boolean =>
      SENTINELS.includes(key)
        ? keys.has("0") && keys.has("1") && !keys.has(String(Number(key) - 1))
        : isMissingMark(key) || (areNumbered && UNLABELLED.test(key));
    const mark = [...keys].find((key) => isMark(key) && !answers.has(key));
    if (mark === undefined) continue;
    throw new InputError(
      `column ${quote(truthColumn.name)} holds ${quote(mark)}, which is never predicted, and often marks a row without a label.`,
      `Set \`ignore: ${isWord(mark) ? JSON.stringify(mark) : mark}\` in report.yaml to leave those rows out, or \`ignore: none\` if it is a class.`,
      locationOfLabel(truthColumn, mark),
    );
  }
}

const MOST_GROUPS = 10_000;

/** Labels stay as typed, so a slip of the keyboard makes a class. These are the ones that look like slips. */
export function labelWarnings(labels: string[]): Warning<Phrase>[] {
  const alike = lookalikes(labels).flat();
  const message = say.warnings.labelsDifferInCase({ alike });
  return [...(alike.length ? [{ code: "labels-differ-in-case", message }] : []), ...strayWords(labels)];
}

function isWord(label: string): boolean {
  return !Number.isFinite(parseNumber(label)) && !isBooleanWord(label);
}

/** The classes that some run predicts or has a score for. */
function answeredKeys(runs: RunColumns[]): Set<string> {
  return new Set(runs.flatMap(({ predicted, classScores }) => [...(predicted?.keys ?? []), ...classScores.keys()]));
}

function strayWords(labels: string[]): Warning<Phrase>[] {
  const strays = labels.filter(isWord);
  const marks = labels.filter(isMissingMark);
  if (!strays.length || strays.length >= labels.length / 2) {
    const message = say.warnings.missingMarkIsAClass({ marks });
    return marks.length ? [{ code: "missing-mark-is-a-class", message }] : [];
  }
  const message = say.warnings.wordAmongNumberedLabels({ strays, count: strays.length });
  return [{ code: "word-among-numbered-labels", message }];
}

/** Stops where one class seems to be spelt in two ways. Two spellings that both sides use are two classes. */
export function refuseRespeltLabels(runs: RunColumns[], { classes = [] }: ClassificationSettings): void {
  const [truths, answers] = [new Set(runs.flatMap(({ truth }) => truth.keys)), answeredKeys(runs)];
  const groups = lookalikes([...new Set([...truths, ...answers])]);
  const isLetterOfTruth = (key: string): boolean => key.length === 1 && truths.has(key);
  // Handwritten letters are told apart by their case.
  if (!answers.size || groups.some((keys) => keys.every(isLetterOfTruth))) return;
  const respelt = groups.find(
    (keys) =>
      keys.some((key) => truths.has(key)) &&
      !keys.every((key) => truths.has(key) && answers.has(key)) &&
      !keys.every((key) => classes.includes(key)),
  );
  if (!respelt) return;
  const run = runs.find(({ predicted }) => predicted?.keys.some((key) => respelt.includes(key) && !truths.has(key)));
  throw new InputError(
    `the labels ${quoteList(respelt)} differ only in letter case, spacing or a full stop, and would count as different classes.`,
    `Spell them the same way. If they are different, list each under \`classes\` in report.yaml, as in \`classes: [${respelt.map(pasteable).join(", ")}]\`.`,
    { file: run?.file ?? runs[0].truthColumn.locationOf(0).file },
  );
}

const WHOLE = /^\d+(\.0+)?$/;
/** As ICD-9's 250.1 and V58.61. */
const FRACTIONAL_CODE = /^[A-Z]?\d+\.0*[1-9]\d*$/;
const HALF = /^\d+\.5$/;

/**
 * Stops where a column spells a whole number in two ways, among codes with decimals: in ICD-9, 250, 250.0 and 250.00 differ.
 * Among whole numbers, or ratings in halves, 1 beside 1.0 comes from parts that different tools wrote.
 */
export function refuseMergedCodes({ columns }: Vocabulary): void {
  const fractional = columns.flatMap(({ values }) => values.filter((text) => FRACTIONAL_CODE.test(text)));
  if (!fractional.length) return;
  const areHalves = fractional.every((text) => HALF.test(text));
  for (const { name, values, codes, locationOf } of columns) {
    const spellings = new Map<string, string>();
    for (const text of values.filter((own) => WHOLE.test(own) && (!areHalves || own.includes(".")))) {
      const other = spellings.get(labelKey(text)) ?? text;
      spellings.set(labelKey(text), text);
      if (other === text) continue;
      throw new InputError(
        `column ${quote(name)} holds both ${quote(other)} and ${quote(text)}, which would count as one class. Beside codes such as ${quote(fractional[0])}, they may be two.`,
        `If they differ, put a letter before every label in the truth and the predictions, as in ${quote(`c${text}`)}. If they are one class, write it one way.`,
        locationOf(codes.indexOf(values.indexOf(text))),
      );
    }
  }
}

/** What a GROUP BY returns has each pair of labels once, and its count may go by any name. */
export function refuseUncountedRows(run: Roles, truth: Column, summed: string[]): void {
  const [prediction] = run.all("prediction");
  const { rowCount } = run.table;
  const isCounts = (column: Column): boolean => isNumeric(column) && !hasFractions(column) && !isZeroOrOne(column);
  if (!prediction || run.isSettled("count") || run.all("score").length || rowCount > MOST_GROUPS) return;
  const [count, ...others] = run.free();
  if (!count || others.length || summed.includes(count.name) || !isCounts(count)) return;
  const distinct = (...columns: Column[]): number =>
    new Set(Array.from({ length: rowCount }, (_, row) => idAt(columns, row))).size;
  const [lowest, highest] = extent(numbersOf(count));
  const isRowNumber = /id$/i.test(count.name) || (highest - lowest < rowCount && distinct(count) === rowCount);
  if (distinct(truth, prediction) < rowCount || distinct(truth) === rowCount || isRowNumber) return;
  throw new InputError(
    `each pair of truth and prediction appears once, as in a table of counts, so ${quote(count.name)} may say how many rows a line stands for.`,
    `If so, set ${columnOrFlag("count", count.name)}. If each line is one row, set \`count: none\` there.`,
    { file: run.table.file },
  );
}
