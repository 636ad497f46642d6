import { InputError } from "../../core/errors.ts";
import type { ColumnChoices } from "../../core/settings.ts";
import { columnOrFlag, quote } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Reading } from "../../results/report.ts";
import { plainName } from "../roles/names.ts";
import { columnsOfFile, Roles } from "../roles/roles.ts";
import type { Column, Table } from "../table.ts";
import { asText, rowsWhere, selectRows } from "../table.ts";
import { labelKey } from "../values/labels.ts";
import { isMissingMark } from "../values/numbers.ts";

const SPLIT = /^((data|dataset|traintest)?split(name)?|划分|数据集划分)$/;
/** These mean a split only beside values such as `test`, since a `mode` of `train` may be a way to travel. */
const MAYBE_SPLIT = /^(set|subset|dataset|partition|phase|stage|mode|sample|fold|usage|数据集)$/;
const FLAG = /^(is|in)(train|test)(ing)?(set)?$/;
/** As `plainName` writes them. SPSS Modeler numbers them, and Kaggle scores no row whose Usage is Ignored. */
const TRAINING = /^\d?(train(ing)?(set|data)?|训练集?|ignored)$/;
const HELD_OUT =
  /^\d?((test(ing)?|val(id(ation)?)?|dev|eval(uation)?|holdout|heldout|oo[tsf]|calibration)(set|data)?\d*|public|private|(测试|验证)集?)$/;

/** The rows that a table's split column marks as training data. */
export interface TrainingRows {
  has(row: number): boolean;
  reading: Reading<Phrase>;
}

/** The columns whose names may mean a split. */
export function possibleSplits(roles: Roles): Column[] {
  return roles.free().filter(({ name }) => [SPLIT, MAYBE_SPLIT, FLAG].some((pattern) => pattern.test(plainName(name))));
}

/** Nothing, unless other rows remain. */
export function trainingRowsOf(table: Table, columns: ColumnChoices = {}): TrainingRows | undefined {
  const roles = new Roles(table, columns);
  const [chosen] = [columns.split ?? []].flat();
  if (chosen === "none") return undefined;
  for (const column of chosen === undefined ? possibleSplits(roles) : [roles.named(chosen) ?? []].flat()) {
    const name = plainName(column.name);
    const { values, codes } = asText(column);
    const isTraining = values.map((text) =>
      FLAG.test(name) ? labelKey(text) === (name.includes("train") ? "1" : "0") : TRAINING.test(plainName(text)),
    );
    const others = values.filter((text, code) => !isTraining[code] && !isMissingMark(text));
    const isSplit =
      chosen !== undefined || !MAYBE_SPLIT.test(name) || others.every((own) => HELD_OUT.test(plainName(own)));
    if (!isSplit || !others.length || !isTraining.includes(true)) continue;
    if (chosen === undefined && FLAG.test(name) && !name.includes("train")) throw mayMarkTestRows(column, table.file);
    const count = codes.reduce((total, code) => total + Number(isTraining[code]), 0);
    const source = columnsOfFile([column.name], table.file);
    return {
      has: (row) => isTraining[codes[row]],
      reading: { subject: "split", source, why: phrases.tables.trainingRows({ count }) },
    };
  }
  return undefined;
}

/** An `is_test` may also mark test accounts, or the treated arm. */
function mayMarkTestRows({ name }: Column, file: string): InputError {
  return new InputError(
    `column ${quote(name)} may mark the test rows, and the others would then be training data.`,
    `To score only the rows that it marks, set ${columnOrFlag("split", name)}. To score all rows, set \`split: none\` there.`,
    { file },
  );
}

export function withoutTrainingRows(table: Table, columns?: ColumnChoices): Table {
  const training = trainingRowsOf(table, columns);
  if (!training) return table;
  const rows = rowsWhere(table.rowCount, (row) => !training.has(row));
  return { ...selectRows(table, rows), readings: [...(table.readings ?? []), training.reading] };
}
