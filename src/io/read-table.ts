import { unescape as unescapeQuery } from "node:querystring";
import { InputError } from "../core/errors.ts";
import { phrases } from "../locales/phrases.ts";
import { stackTables } from "../table/build/stack.ts";
import { NoRowsError } from "../table/limits.ts";
import { isHubverse, MODEL_NAMES } from "../table/roles/hubverse.ts";
import type { Column, Table } from "../table/table.ts";
import type { DecimalMark } from "../table/values/number-styles.ts";
import { isAligned, readAligned } from "./csv/aligned-text.ts";
import type { InputFile } from "./input-file.ts";

export interface TableOptions {
  decimal?: DecimalMark;
  sheet?: string;
}

const PARTITION = /^([^=]+)=(.*)$/;
const NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";
/** A round's date, then the team and its model. */
const ROUND_FILE = /^\d{4}-\d\d-\d\d-(\w+-\w+)\./;
/** Formats that people bring and evalbook does not read. */
const OTHER_FORMATS =
  /^(xls|xlsb|ods|numbers|pkl|pickle|npy|npz|pt|rds|rdata|feather|arrow|orc|avro|h5|bz2|xz|zst|zip)$/;
/** How some of those start, whatever they are called. */
const OTHER_OPENINGS = Object.entries({
  "a Feather or Arrow file": ["ARROW1\0", "\xff\xff\xff\xff"],
  "an Avro file": ["Obj\x01"],
  "an HDF5 file": ["\x89HDF"],
  "a NumPy array": ["\x93NUMPY"],
  "a Python pickle": ["\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05"],
  "an .xls or an encrypted workbook": ["\xd0\xcf\x11\xe0"],
});
const SAVE_AS = "Save the table as CSV, Parquet, JSON or .xlsx. Text files may be gzipped.";

/** One file, or the parts of a folder or a glob, as one table. */
export async function readTable(name: string, files: InputFile[], options: TableOptions = {}): Promise<Table> {
  if (files.length === 1 && files[0].name === name) return readFile(files[0], options);
  const parts: Table[] = [];
  // part-2 before part-10, as rows may be matched to the truth by position.
  const inOrder = files.toSorted((first, second) => first.name.localeCompare(second.name, "en", { numeric: true }));
  for (const file of inOrder) {
    try {
      parts.push(withPartitions(await readFile(file, options), name));
    } catch (error) {
      if (!(error instanceof NoRowsError) || (!parts.length && file === inOrder.at(-1))) throw error;
    }
  }
  if (files.length === 1) return parts[0];
  const reading = {
    subject: phrases.tables.subjects.table,
    source: phrases.tables.parts.source({ count: files.length, name }),
    why: phrases.tables.parts.why,
  };
  return {
    ...stackTables(name, withModels(parts)),
    readings: [reading, ...parts.flatMap((part) => part.readings ?? []).slice(0, 5)],
  };
}

/** Each library is loaded only for its own format. Parts often have no ending, so the binary formats go by their first bytes. */
async function readFile(file: InputFile, options: TableOptions): Promise<Table> {
  const extension = file.extension;
  if (OTHER_FORMATS.test(extension))
    throw new InputError(`evalbook does not read .${extension} files.`, SAVE_AS, { file: file.name });
  const opening = String.fromCharCode(...(await file.openingBytes(256)));
  if (!opening) throw new NoRowsError(file.name, false);
  const [other] = OTHER_OPENINGS.find(([, starts]) => starts.some((start) => opening.startsWith(start))) ?? [];
  if (other)
    throw new InputError(`by its first bytes this is ${other}, which evalbook does not read.`, SAVE_AS, {
      file: file.name,
    });
  if (extension === "parquet" && !opening.startsWith("PAR"))
    throw new InputError(
      "this is not Parquet, since it does not start with PAR1.",
      "Give it the ending of its format, such as .csv, or unpack it if it is compressed.",
      { file: file.name },
    );
  if (opening.startsWith("PAR1\x15") || extension === "parquet")
    return (await import("./parquet/parquet.ts")).readParquet(file);
  if (opening.startsWith("PK\x03\x04") || extension === "xlsx")
    return (await import("./xlsx/xlsx.ts")).readXlsx(file, options.sheet, options.decimal);
  if (/^(jsonl|ndjson)$/.test(extension) && !opening.startsWith("["))
    return (await import("./json/json-lines.ts")).readJsonLines(file);
  if (extension.includes("json") || /^\[?\{"/.test(opening)) return (await import("./json/json.ts")).readJson(file);
  if (/^ *inst# +actual +predicted/m.test(opening)) return (await import("./csv/weka-text.ts")).readWekaText(file);
  if (isAligned(await file.opening())) return readAligned(file, options.decimal);
  return (await import("./csv/delimited.ts")).readDelimited(file, options.decimal);
}

/** Folders such as region=north hold a column that their parts leave out. */
function withPartitions(part: Table, whole: string): Table {
  const shared = whole.split("/");
  const folders = part.file
    .split("/")
    .slice(0, -1)
    .filter((folder, depth) => folder !== shared[depth]);
  const added = folders.flatMap((folder): Column[] => {
    const [, name, value] = PARTITION.exec(folder) ?? [];
    if (name === undefined || part.columns.some((column) => column.name === name)) return [];
    return [constantColumn(part, name, value === NULL_PARTITION ? "" : unescapeQuery(value))];
  });
  return { ...part, columns: [...part.columns, ...added] };
}

/** A hub's files name their model only in their paths. Those of several get a column for it, with a baseline's first. */
function withModels(parts: Table[]): Table[] {
  const isUnnamed = (part: Table): boolean =>
    isHubverse(part) && !part.columns.some(({ name }) => MODEL_NAMES.includes(name));
  if (!parts.every(isUnnamed)) return parts;
  const paths = parts.map(({ file }) => file.split("/").filter((name) => !PARTITION.test(name)));
  const byFolder = paths.map((path) => path.at(-2) ?? "");
  const byFile = paths.map((path) => ROUND_FILE.exec(path.at(-1) ?? "")?.[1] ?? "");
  // A folder for each round, as in 2024-01-06/2024-01-06-team-model.csv, names no model.
  const candidates = byFolder.some((name) => /^\d{4}-\d\d-\d\d$/.test(name)) ? [byFile] : [byFolder, byFile];
  const models = candidates.find((names) => names.every(Boolean) && new Set(names).size > 1);
  if (!models) return parts;
  const named = parts.map((part, index) => ({
    ...part,
    columns: [constantColumn(part, MODEL_NAMES[0], models[index]), ...part.columns],
  }));
  const isBaseline = (index: number): boolean => /baseline$/i.test(models[index]);
  return [...named.filter((_, index) => isBaseline(index)), ...named.filter((_, index) => !isBaseline(index))];
}

function constantColumn({ columns: [{ locationOf }], rowCount }: Table, name: string, text: string): Column {
  return { kind: "text", name, locationOf, values: [text], codes: new Uint32Array(rowCount) };
}
