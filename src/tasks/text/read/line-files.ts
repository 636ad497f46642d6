import type { SourceLocation } from "../../../core/errors.ts";
import { describeLocation, InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { countOf, settingOrFlag } from "../../../core/wording.ts";
import type { Inputs } from "../../../engine/definition.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import type { Source } from "../../../io/input-file.ts";
import { forEachLine, openingLines } from "../../../io/text-lines.ts";
import { indices } from "../../../stats/groups.ts";
import { roleNamesIn } from "../../../table/build/header.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import type { Column, Table } from "../../../table/table.ts";
import { asText, cellText, rowsWhere } from "../../../table/table.ts";
import type { TextSettings, Units } from "../units.ts";
import { splitIds } from "./line-ids.ts";
import { isTableFile, wordCount } from "./recognise.ts";
import { textStudy } from "./study.ts";

/** Reads files with a segment on each line, folders with a segment in each file, and tables. */
export async function readTextFiles({
  truth,
  runs,
  settings,
}: Inputs<TextSettings>): Promise<ReadRuns<Units> | undefined> {
  const plain = new Set<Source | undefined>();
  for (const source of [truth, ...runs.map((run) => run.source)])
    if (source && !(await isTableFile(source.files[0]))) plain.add(source);
  const isLines = (source?: Source): boolean => truth !== undefined && plain.has(source);
  for (const { source } of runs) if (!truth && plain.has(source)) await refuseLonelyLines(source);
  if (!isLines(truth) && !runs.some(({ source }) => isLines(source))) return undefined;
  const isByFile = runs.every(({ source }) => isLines(source) && source.files.length > 1) && isLines(truth);
  const lineTables = new Set<Table>();
  const tableOf = async (source: Source, name: string): Promise<Table> => {
    if (!isLines(source)) return source.table();
    const table = await (isByFile ? segmentInEachFile : segmentOnEachLine)(source, name);
    lineTables.add(table);
    return table;
  };
  const references = truth && (await tableOf(truth, "reference"));
  const tables: RunTables[] = [];
  for (const { id, source, columns } of runs) {
    const table = await tableOf(source, "output");
    const byId =
      references && !isByFile && lineTables.has(table) && lineTables.has(references) && withIdsApart(references, table);
    if (byId) {
      for (const own of byId) lineTables.add(own);
      tables.push({ id, table: byId[1], truth: byId[0], columns });
      continue;
    }
    if (references && !isByFile && (lineTables.has(table) || lineTables.has(references)))
      checkLineCounts(table, references);
    tables.push({ id, table, truth: references, columns });
  }
  return textStudy(tables, settings, lineTables);
}

async function refuseLonelyLines(source: Source): Promise<void> {
  const [header = ""] = await openingLines(source.files[0], 1);
  if (!header || /\t/.test(header) || roleNamesIn(header.split(/[,;|"]/)) || wordCount(header) < 3) return;
  throw new InputError(
    "these are outputs, and there are no references to compare them with.",
    `Name them with ${settingOrFlag("truth", "references.txt")}.`,
    { file: source.name },
  );
}

function textColumn(name: string, values: string[], locationOf: Column["locationOf"]): Column {
  return { kind: "text", name, values, codes: indices(values.length), locationOf };
}

/** Several files of references are several references for each line, as sacreBLEU takes them. */
async function segmentOnEachLine({ files, name: sourceName }: Source, name: string): Promise<Table> {
  const tables: Table[] = [];
  for (const file of files) {
    const lines: string[] = [];
    await forEachLine(file, (line) => lines.push(line));
    if (!lines.length)
      throw new InputError("the file is empty.", "Write one segment on each line.", { file: file.name });
    const column = textColumn(files.length > 1 ? `${name}${tables.length + 1}` : name, lines, (row) => ({
      file: file.name,
      line: row + 1,
    }));
    tables.push({ file: file.name, rowCount: lines.length, columns: [column] });
    checkLineCounts(tables[tables.length - 1], tables[0]);
  }
  return { ...tables[0], file: sourceName, columns: tables.flatMap(({ columns }) => columns) };
}

/** Transcripts that are joined by the id on each line, and whose order is free. */
function withIdsApart(references: Table, outputs: Table): Table[] | undefined {
  const tables = [references, outputs];
  if (tables.some(({ columns }) => columns.length > 1)) return undefined;
  const [known, found] = tables.map(({ columns }) => asText(columns[0]).values.map((line) => line.trim()));
  return splitIds(known.filter(Boolean), found.filter(Boolean))?.map((parts, side) => {
    const table = tables[side];
    const lines = rowsWhere(table.rowCount, (row) => (side ? found : known)[row] !== "");
    const locationOf = (row: number): SourceLocation => table.columns[0].locationOf(lines[row]);
    const [ids, texts] = [parts.map(({ id }) => id), parts.map(({ text = "" }) => text)];
    const columns = [
      textColumn("id", ids, locationOf),
      textColumn(side ? "hypothesis" : "reference", texts, locationOf),
    ];
    return { ...table, rowCount: lines.length, columns };
  });
}

/** Files pair by name, as the transcripts of recordings do. */
async function segmentInEachFile({ files, name: sourceName }: Source, name: string): Promise<Table> {
  const texts: string[] = [];
  for (const file of files) texts.push((await file.text()).replace(/[\r\n]+/g, " "));
  const locationOf = (row: number): SourceLocation => ({ file: files[row].name, fileNumber: row + 1 });
  const ids = files.map(({ baseName }) => baseName.replace(/\.[^.]*(\.gz)?$/i, ""));
  const columns = [textColumn("id", ids, locationOf), textColumn(name, texts, locationOf)];
  return { file: sourceName, rowCount: files.length, columns };
}

function checkLineCounts(own: Table, other: Table): void {
  if (own.rowCount === other.rowCount) return;
  const [shorter, longer] = own.rowCount < other.rowCount ? [own, other] : [other, own];
  const [column] = longer.columns;
  const extra = describeLocation(column.locationOf(shorter.rowCount));
  const endsBlank =
    longer.columns.length === 1 &&
    indices(longer.rowCount)
      .subarray(shorter.rowCount)
      .every((row) => !cellText(column, row).trim());
  throw new InputError(
    `it has ${countOf(own.rowCount, { one: "line", many: "lines" })} and ${other.file} has ${formatNumber(other.rowCount, "count")}, so they do not pair from ${extra} on.`,
    endsBlank
      ? `From there ${longer.file} is blank, and a blank line counts as an empty segment. If they are not segments, remove those lines.`
      : "Write one line for each segment, in the same order. An empty output is an empty line, and a line break inside an output must become a space.",
    { file: own.file },
  );
}
