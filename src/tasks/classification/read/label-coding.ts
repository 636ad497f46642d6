import { InputError } from "../../../core/errors.ts";
import { quote, quoteList } from "../../../core/wording.ts";
import type { Column } from "../../../table/table.ts";
import { compareLabels, labelKeysIn } from "../../../table/values/labels.ts";
import { isMissingMark } from "../../../table/values/numbers.ts";
import { locationOfLabel, type Vocabulary } from "../../../table/values/vocabulary.ts";
import type { ClassificationSettings } from "../settings.ts";
import { answeredKeys, isWord } from "./label-warnings.ts";
import type { KeyedLabels, RunColumns } from "./run-values.ts";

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
  if (isShifted && agreement(truth, predicted, shift) > agreement(truth, predicted, 0))
    refuse(
      "they look off by one",
      "Use the same class numbers in both. If the prediction is an argmax, look it up in the model's classes, as in model.classes_[index].",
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
