import { InputError } from "../../core/errors.ts";
import { quote, settingOrFlag } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Column, Table } from "../table.ts";
import { cellText } from "../table.ts";
import { isZeroOrOne, labelKey, labelKeysIn } from "../values/labels.ts";
import { hasFractions, isNumeric, parseNumber } from "../values/numbers.ts";
import { isRoleName } from "./names.ts";
import { refuseCodesAsNumbers } from "./numbered-codes.ts";
import { predictionsIn } from "./predictions.ts";
import type { Predictions, RunTables } from "./roles.ts";
import { namesOf } from "./roles.ts";

const MOST_NUMBERED_CLASSES = 20;

export interface TargetKind {
  task: "classification" | "regression";
  why: Phrase;
}

/** Tells classes from quantities by the values in the truth and the prediction. `hasScores` looks for a run's scores. */
export function targetKind(found: Predictions[], hasScores: (run: Predictions) => boolean): TargetKind {
  const words = phrases.tables.whyTask;
  const truths = found.flatMap(({ truth }) => truth.all("truth"));
  const predictions = found.flatMap(({ run }) => run.all("prediction"));
  if (truths.every(isZeroOrOne)) return { task: "classification", why: words.yesOrNo };
  if (!truths.every(isMostlyNumbers)) return { task: "classification", why: words.textLabels };
  if (truths.some(hasFractions)) {
    for (const own of found) refuseCodesAsNumbers(own);
    return { task: "regression", why: words.fractionalTruth };
  }
  if (!predictions.length || found.some(hasScores)) return { task: "classification", why: words.scores };
  if (predictions.some(hasFractions)) return { task: "regression", why: words.fractionalPredictions };
  const { size } = new Set([...truths, ...predictions].flatMap((column) => [...labelKeysIn(column)]));
  if (size <= MOST_NUMBERED_CLASSES) return { task: "classification", why: words.wholeNumbers({ size }) };
  throw new InputError(
    `column ${quote(truths[0].name)} and its predictions hold ${size} different whole numbers, which could be class ids or quantities.`,
    `Set ${settingOrFlag("task", "regression")}, or \`task: classification\`.`,
    { file: truths[0].locationOf(0).file },
  );
}

/** For a task that is asked after classification, which has taken any run with scores. */
export function whyQuantities(tables: RunTables[]): Phrase {
  return targetKind(predictionsIn(tables), () => false).why;
}

/** A stray word among many numbers is a faulty cell, which regression names, rather than a class. */
function isMostlyNumbers(column: Column): boolean {
  if (column.kind === "numbers") return true;
  const words = column.values.filter((text) => parseNumber(text) === undefined).length;
  return words === 0 || (hasFractions(column) && words < column.values.length / 2);
}

/** Whether a table is a confusion matrix: its first column repeats its header, and the rest are numbers. */
export function isMatrixGrid({ columns: [first, ...counts], rowCount }: Table): boolean {
  if (rowCount !== counts.length || rowCount < 2) return false;
  // A few rows of class scores can look the same.
  if (isRoleName(first.name) && counts.some(hasFractions)) return false;
  const header = new Set(namesOf(counts).map(labelKey));
  return counts.every((column, row) => header.has(labelKey(cellText(first, row))) && isNumeric(column));
}
