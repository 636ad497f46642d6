import { isUtf8 } from "node:buffer";
import { type FileMetaData, parquetMetadataAsync, parquetSchema, type SchemaTree } from "hyparquet";
import { InputError } from "../../core/errors.ts";
import { RecordBuilder } from "../../table/build/record-builder.ts";
import { MOST_COLUMNS, NoRowsError, tooManyColumns } from "../../table/limits.ts";
import type { Table } from "../../table/table.ts";
import { asWritten } from "../../table/values/numbers.ts";
import { checkUnpackedSize } from "../disk-file.ts";
import type { InputFile } from "../input-file.ts";
import { checkMemory } from "../memory.ts";
import { bytesOf } from "./parquet-bytes.ts";
import { decodedChunks } from "./parquet-chunks.ts";

/** Runs of one value take next to no room in Parquet, so a small file can stand for more than any memory holds. */
const MOST_VALUES = 2_000_000_000;
const MOST_ROWS = 100_000_000;
const PANDAS_INDEX = "__index_level_0__";

export async function readParquet(file: InputFile): Promise<Table> {
  try {
    return await readColumns(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `the Parquet file cannot be read (${(error as Error).message}).`,
      "It may be cut off or damaged. Write it again.",
      { file: file.name },
    );
  }
}

async function readColumns({ path, name: file }: InputFile): Promise<Table> {
  const metadata = await parquetMetadataAsync(await bytesOf(path));
  const fields = parquetSchema(metadata).children;
  if (fields.length > MOST_COLUMNS) throw tooManyColumns({ file });
  checkSize(metadata, file);
  const records = new RecordBuilder(file);
  for (const { name, start, step } of rangeIndexesOf(metadata))
    for (let row = 0; row < metadata.num_rows; row++) records.addNumber(row, name, start + row * step);
  const isIndex = ({ element }: SchemaTree): boolean => element.name === PANDAS_INDEX;
  const ordered = [...fields.filter(isIndex), ...fields.filter((other) => !isIndex(other))];
  for await (const { field, rowStart, values } of decodedChunks(
    path,
    metadata,
    ordered.map(({ element }) => element.name),
  )) {
    const name = isIndex(ordered[field]) ? "" : ordered[field].element.name;
    const isSingle = holdsSingles(ordered[field]);
    for (let index = 0; index < values.length; index++) {
      if (index % 4096 === 0) checkMemory(file);
      const value = isSingle ? asWritten(values[index]) : values[index];
      const isNumber = typeof value === "number" || (typeof value === "bigint" && Number.isSafeInteger(Number(value)));
      if (isNumber) records.addNumber(rowStart + index, name, Number(value));
      else records.add(rowStart + index, name, withBytesAsText(value));
    }
  }
  return records.finish(Number(metadata.num_rows));
}

/** pandas writes an index of evenly spaced numbers as its start and step alone, in the footer. */
function rangeIndexesOf({
  key_value_metadata,
  num_rows,
}: FileMetaData): { name: string; start: number; step: number }[] {
  const footer = key_value_metadata?.find(({ key }) => key === "pandas")?.value;
  const indexes: { kind?: string; name: unknown; start: number; stop: number; step: number }[] =
    JSON.parse(footer ?? "{}").index_columns ?? [];
  // A table that was filtered afterwards keeps a footer that no longer fits, and pandas passes over that too.
  return indexes
    .filter(({ kind, start, stop, step }) => kind === "range" && Math.ceil((stop - start) / step) === Number(num_rows))
    .map(({ name, start, step }) => ({ name: String(name ?? ""), start, step }));
}

/** Some writers store text as plain bytes. Other bytes, such as a hash, are written in hex so that they stay distinct. */
function withBytesAsText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withBytesAsText);
  if (!(value instanceof Uint8Array)) return value;
  const bytes = Buffer.from(value);
  return isUtf8(bytes) && !/\p{Cc}|^\s|\s$/u.test(bytes.toString()) ? bytes.toString() : `0x${bytes.toString("hex")}`;
}

function checkSize({ num_rows, row_groups }: FileMetaData, file: string): void {
  const total = (counts: (bigint | undefined)[]): number => counts.reduce((sum, count) => sum + Number(count ?? 0), 0);
  const chunks = row_groups.flatMap((group) => group.columns.map((column) => column.meta_data));
  if (total(row_groups.map((group) => group.num_rows)) !== Number(num_rows)) throw new Error("its row counts disagree");
  if (!num_rows) throw new NoRowsError(file, true);
  checkUnpackedSize(total(chunks.map((chunk) => chunk?.total_uncompressed_size)), file);
  if (num_rows <= MOST_ROWS && total(chunks.map((chunk) => chunk?.num_values)) <= MOST_VALUES) return;
  throw new InputError(
    "the table holds more than 100,000,000 rows or 2,000,000,000 values, which are the limits.",
    "Write only the columns that the report needs, or reduce the rows to counts with `evalbook sql`.",
    { file },
  );
}

function holdsSingles({ element, children }: SchemaTree): boolean {
  return children.length ? children.every(holdsSingles) : element.type === "FLOAT";
}
