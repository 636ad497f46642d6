import { InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { columnOrFlag, quote, quoteList } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { sum, weightedSum } from "../../stats/sums.ts";
import { REDUCED_COUNT } from "../roles/names.ts";
import { namesOf, type Roles } from "../roles/roles.ts";
import { type Column, cellText } from "../table.ts";
import { checkedNumbers, countsOf } from "../values/numbers.ts";

/** Finds the count and the weight, each in the first table that has it. */
export function claimWeights(tables: Roles[], settings: Settings): void {
  const reduced = tables.find((roles) => roles.named(REDUCED_COUNT));
  reduced?.claim("count", [reduced.named(REDUCED_COUNT) as Column], phrases.tables.why.writtenBySql);
  for (const role of reduced ? (["weight"] as const) : (["weight", "count"] as const)) {
    const holder =
      tables.find((roles) => roles.hasChosen(role)) ?? tables.find((roles) => roles.usual(role).length) ?? tables[0];
    holder.claimChosen(role);
    if (role === "count") refuseDoubtfulCount(holder, settings);
    holder.claimUsual(role);
  }
}

/** Among other columns, `count` may as well be a feature. */
function refuseDoubtfulCount(roles: Roles, settings: Settings): void {
  const [count] = roles.isSettled("count") ? [] : roles.usual("count");
  const kept = (settings.keep ?? []).map(({ name }) => roles.named(name));
  const others = roles.free().filter((column) => column !== count && !kept.includes(column));
  if (!count || !(others.length || numbersRows(count, roles.table.rowCount))) return;
  const rival = others.length ? `be a feature like ${quoteList(namesOf(others), 3)}` : "number the lines";
  throw new InputError(
    `column ${quote(count.name)} may say how many rows each line stands for, or ${rival}.`,
    `Set ${columnOrFlag("count", count.name)} to use it as a count, or \`count: none\` to ignore it.`,
    { file: roles.table.file },
  );
}

/** Whether it runs 1, 2, 3 for longer than a small confusion matrix might. */
function numbersRows(column: Column, rowCount: number): boolean {
  const first = Number(cellText(column, 0));
  let row = 1;
  while (row < rowCount && cellText(column, row) === String(first + row)) row++;
  return first <= 1 && row === rowCount && rowCount > 9;
}

export function readWeights(tables: Roles[]): { counts?: Float64Array; importance?: Float64Array } {
  const [countColumn, weightColumn] = (["count", "weight"] as const).map(
    (role) => tables.flatMap((roles) => roles.one(role) ?? [])[0],
  );
  const counts = countColumn && countsOf(countColumn);
  const importance = weightColumn && checkedNumbers(weightColumn, "a weight of 0 or more", (weight) => weight >= 0);
  const total = importance ? weightedSum(importance.length, counts, (row) => importance[row]) : counts && sum(counts);
  if (total !== 0) return { counts, importance };
  const column = weightColumn ?? countColumn;
  throw new InputError(
    `column ${quote(column.name)} gives every row a weight of 0.`,
    "Give at least one row a weight above 0.",
    {
      file: column.locationOf(0).file,
    },
  );
}

export function weightColumns(roles: Roles): Column[] {
  return [...roles.all("weight"), ...roles.all("count")];
}
