import { availableParallelism } from "node:os";
import { expect, test, vi } from "vitest";
import { readDelimited } from "../../src/io/csv/delimited.ts";
import { partsOf } from "../../src/io/csv/parts.ts";
import { DiskFile } from "../../src/io/disk-file.ts";
import { ColumnBuilder } from "../../src/table/build/column-builder.ts";
import { folderWith } from "../support/files.ts";

// Long labels make a file large enough for a thread out of few cells.
const LABELS = ["é", "b", "c"].map((letter) => letter + "x".repeat(600));
const ROWS = 56_000;
const [IN_FIRST, IN_SECOND] = [20_000, 50_000];
const lines = Array.from({ length: ROWS }, (_, row) => `${LABELS[row % 3]},${(row + 1) / 70_001}`);
const fileOf = (rows, end = "\n") =>
  new DiskFile(`${folderWith({ "run.csv": ["label,score", ...rows].join(end) })}/run.csv`, "run.csv");

async function read(file, usesFastPath) {
  try {
    const { columns, ...table } = await readDelimited(file, undefined, usesFastPath);
    const places = [IN_FIRST, IN_SECOND, table.rowCount - 1].map(columns[0].locationOf);
    return [table, places, columns.map(({ numbers, values, codes }) => `${numbers ?? codes} ${values}`)];
  } catch (error) {
    return error.message;
  }
}

function withCellOverTheCut() {
  const [, cut] = partsOf(fileOf(lines)).first.range;
  const row = Math.floor(cut / (lines.join("\n").length / ROWS));
  return lines.with(row - 200, `"${lines[row - 200]}`).with(row + 200, `${LABELS[0]}",0.5`);
}

test.skipIf(availableParallelism() < 2).each([
  ["plain rows", true, () => fileOf(lines)],
  ["returns and a note at the end", true, () => fileOf([...lines, "", "(56000 rows)"], "\r\n")],
  ["a label that only the second half has", true, () => fileOf(lines.with(IN_SECOND, "rare,0.5"))],
  ["a row of one cell in the second half", false, () => fileOf(lines.with(IN_SECOND, "rare,"))],
  ["a cell of two lines in the first half", true, () => fileOf(lines.with(IN_FIRST - 9, '"a\nb",0.5'))],
  ["a faulty last row", true, () => fileOf([...lines, "a,0.5,0.5"])],
  ["a faulty row in the second half", false, () => fileOf(lines.with(IN_SECOND, "a,0.5,0.5"))],
  ["the header again in the second half", false, () => fileOf(lines.with(IN_SECOND - 9, "label,score"))],
  ["a word among the first half's numbers", false, () => fileOf(lines.with(IN_FIRST, "a,high"))],
  ["a word among the second half's numbers", false, () => fileOf(lines.with(IN_SECOND, "a,high"))],
  ["quoted labels and numbers", true, () => fileOf(lines.map((line) => `"${line.replace(",", '","')}"`))],
  ["a missing number in the second half", true, () => fileOf(lines.with(IN_SECOND, "rare,NA"))],
  ["a cell of two lines in the second half", false, () => fileOf(lines.with(IN_SECOND - 9, '"a\nb",0.5'))],
  ["a quotation mark in the second half that never closes", false, () => fileOf(lines.with(IN_SECOND, '"a,0.5'))],
  ["a quoted cell that runs over the cut", false, () => fileOf(withCellOverTheCut())],
])("two threads give what one does, for %s", async (_, isShared, make) => {
  const file = make();
  const added = vi.spyOn(ColumnBuilder.prototype, "addAll");
  const byTwo = await read(file, true);
  expect(added.mock.calls.length > 0).toBe(isShared);
  added.mockRestore();
  expect(JSON.stringify(byTwo) === JSON.stringify(await read(file, false))).toBe(true);
});
