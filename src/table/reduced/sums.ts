// A query's sums as counted rows that stand in for the table's. Slices, periods, clusters and pairs then work as on any rows.
import { InputError } from "../../core/errors.ts";
import { oncePer } from "../../core/lazy.ts";
import { quote } from "../../core/wording.ts";
import { gather } from "../../stats/groups.ts";
import { standInsFor } from "../../stats/stand-ins.ts";
import { REDUCED_COUNT } from "../roles/names.ts";
import { type Column, selectCells, type Table } from "../table.ts";
import { countsOf, numbersOf } from "../values/numbers.ts";
import { addedIds, addedName, productName, weightId, withoutAdded } from "./columns.ts";
import { refuseLostDigits } from "./lost-digits.ts";

/** The column that numbers the stand-ins. */
export const STAND_IN = "evalbook_stand_in";

/** Its truth and predictions only tell which rows have them. The numbers are in `sums`. */
export interface SummedTable extends Table {
  sums: {
    /** For each stand-in, its row of the result. */
    rows: Uint32Array;
    /** By id: each stand-in's distance from its row's centre. */
    deviations: Map<string, Float64Array>;
    /** A column of the result, if it is there. */
    added(name: string): Float64Array | undefined;
    /** The column that the sums are weighted by. */
    weight?: string;
  };
}

export function isSummed(table: Table): table is SummedTable {
  return "sums" in table;
}

export function holdsSums(table: Table): boolean {
  return addedIds(table, "sum").length > 0;
}

export const withStandIns = oncePer((result: Table): SummedTable => {
  const byName = new Map(result.columns.map((column) => [column.name.toLowerCase(), column]));
  const needed = (name: string): Column => byName.get(name) ?? refuseLacking(result, name);
  const all = addedIds(result, "sum");
  const weight = result.columns.find(({ name }) => all.includes(weightId(name)));
  const ids = weight ? [...new Set([weightId(weight.name), ...all])] : all;
  const count = needed(REDUCED_COUNT);
  const counts = countsOf(count);
  const heaviest = weight && numbersOf(weight);
  const sums = ids.map((id) => numbersOf(needed(addedName("sum", id))));
  const numbersIn = oncePer(numbersOf);
  refuseLostDigits(result, (name) => numbersIn(needed(name)));
  const products = ids.map((first) => ids.map((second) => numbersIn(needed(productName(first, second)))));

  const [ofResult, ownCounts, weights]: number[][] = [[], [], []];
  const deviations = ids.map((): number[] => []);
  for (let row = 0; row < result.rowCount; row++) {
    const largestWeight = heaviest?.[row];
    const standIns = standInsFor({
      count: counts[row],
      sums: sums.map((own) => own[row]),
      products: products.map((line) => line.map((own) => own[row])),
      largestWeight,
    });
    for (const { count, values } of standIns) {
      const own = largestWeight === undefined ? 1 : weightOf(values[0], largestWeight);
      ofResult.push(row);
      ownCounts.push(count);
      weights.push(own);
      // The query multiplied each variable by the weight.
      for (const [at, value] of values.entries()) deviations[at].push(value / (own || 1));
    }
  }

  const rows = Uint32Array.from(ofResult);
  const made = (name: string, numbers: ArrayLike<number>): Column => ({
    kind: "numbers",
    name,
    numbers: Float64Array.from(numbers),
    locationOf: (row) => count.locationOf(rows[row]),
  });
  const columns = withoutAdded(result).columns.map((column) => {
    if (column === count) return made(column.name, ownCounts);
    return column === weight ? made(column.name, weights) : selectCells(column, rows);
  });
  return {
    ...result,
    rowCount: rows.length,
    columns: [
      ...columns,
      made(
        STAND_IN,
        rows.map((_, at) => at),
      ),
    ],
    sums: {
      rows,
      deviations: new Map(ids.map((id, at) => [id, Float64Array.from(deviations[at])])),
      added: (name) => (byName.has(name) ? numbersIn(needed(name)) : undefined),
      weight: weight?.name,
    },
  };
});

/** A faulty weight stays, to be refused as in any table. Rounding must neither part equal weights nor bring one to 0. */
function weightOf(found: number, largest: number): number {
  return largest > 0 && Math.abs(found / largest - 1) > 1e-9 ? Math.max(found, 1e-15 * largest) : largest;
}

/** The numbers of the stand-ins that `rowOf` picks from the table, or of all. */
export function standInsIn(table: SummedTable, rowOf?: Uint32Array): Uint32Array {
  const all = Uint32Array.from(numbersOf(table.columns.find(({ name }) => name === STAND_IN) as Column));
  return rowOf ? gather(all, rowOf) : all;
}

export function refuseLacking({ file }: Table, name: string): never {
  throw new InputError(`this result of a query lacks the column ${quote(name)}.`, "Save all its columns.", { file });
}
