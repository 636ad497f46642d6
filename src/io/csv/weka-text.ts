import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { TableBuilder } from "../../table/build/table-builder.ts";
import type { Table } from "../../table/table.ts";
import type { InputFile } from "../input-file.ts";
import { LINE_END } from "../text-lines.ts";

/** The number, the two answers, a plus where they differ, the last column, and any attributes in brackets. */
const ROW = /^(\d+) +(\d+:.*?|[^\s:]+) +(\d+:.*?|[^\s:]+) +(?:\+ +)?([-*\d.,?E]+)(?: +\(.*\))?$/;
const LONGEST_LINE = 1000;

/** Weka's predictions as it prints them by default, lined up with spaces, as the table of its CSV output. */
export async function readWekaText(file: InputFile): Promise<Table> {
  const lines = (await file.text()).split(LINE_END).map((line) => line.trim());
  const start = lines.findIndex((line) => line.startsWith("inst#"));
  const last = /distribution|prediction/.exec(lines[start])?.[0] ?? "error";
  const table = new TableBuilder(file.name);
  let header: string[] | undefined;
  for (let index = start + 1; index < lines.length && !lines[index].startsWith("==="); index++) {
    if (!lines[index]) continue;
    const [, number, actual, predicted, rest] = (lines[index].length < LONGEST_LINE && ROW.exec(lines[index])) || [];
    if (!number) {
      const remedy = "Write the predictions with Weka's CSV output instead.";
      throw new InputError(`the line ${quote(lines[index])} is not a prediction.`, remedy, {
        file: file.name,
        line: index + 1,
      });
    }
    const values = rest.split(",");
    if (!header) {
      header = ["inst#", "actual", "predicted", ...values.map((_, at) => (at ? "" : last))];
      table.addRow(header, start + 1);
    }
    table.addRow([number, actual, predicted, ...values], index + 1);
  }
  return table.finish();
}
