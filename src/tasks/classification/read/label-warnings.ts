import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, pasteable, quote, quoteList } from "../../../core/wording.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { extent } from "../../../stats/sums.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import { idAt } from "../../../table/rows/join.ts";
import type { Column } from "../../../table/table.ts";
import { isBooleanWord, isZeroOrOne, lookalikes } from "../../../table/values/labels.ts";
import { hasFractions, isMissingMark, isNumeric, numbersOf, parseNumber } from "../../../table/values/numbers.ts";
import type { ClassificationSettings } from "../settings.ts";
import type { RunColumns } from "./run-values.ts";

const MOST_GROUPS = 10_000;

/** Labels stay as typed, so a slip of the keyboard makes a class. These are the ones that look like slips. */
export function labelWarnings(labels: string[]): Warning<Phrase>[] {
  const alike = lookalikes(labels).flat();
  const message = words.warnings.labelsDifferInCase({ alike });
  return [...(alike.length ? [{ code: "labels-differ-in-case", message }] : []), ...strayWords(labels)];
}

export function isWord(label: string): boolean {
  return !Number.isFinite(parseNumber(label)) && !isBooleanWord(label);
}

/** The classes that some run predicts or has a score for. */
export function answeredKeys(runs: RunColumns[]): Set<string> {
  return new Set(runs.flatMap(({ predicted, classScores }) => [...(predicted?.keys ?? []), ...classScores.keys()]));
}

function strayWords(labels: string[]): Warning<Phrase>[] {
  const strays = labels.filter(isWord);
  const marks = labels.filter(isMissingMark);
  if (!strays.length || strays.length >= labels.length / 2) {
    const message = words.warnings.missingMarkIsAClass({ marks });
    return marks.length ? [{ code: "missing-mark-is-a-class", message }] : [];
  }
  const message = words.warnings.wordAmongNumberedLabels({ strays, count: strays.length });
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

/** What a GROUP BY returns has each pair of labels once, and its count may go by any name. */
export function refuseUncountedRows(run: Roles, truth: Column): void {
  const [prediction] = run.all("prediction");
  const { rowCount } = run.table;
  const isCounts = (column: Column): boolean => isNumeric(column) && !hasFractions(column) && !isZeroOrOne(column);
  if (!prediction || run.isSettled("count") || run.all("score").length || rowCount > MOST_GROUPS) return;
  const [count, ...others] = run.free();
  if (!count || others.length || !isCounts(count)) return;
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
