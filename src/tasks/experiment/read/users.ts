import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { extent } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { placeIn } from "../../../table/place.ts";
import { idAt } from "../../../table/rows/join.ts";
import { weightColumns } from "../../../table/rows/row-weights.ts";
import { type Column, cellText, selectCells } from "../../../table/table.ts";
import { mapFunnel } from "../units.ts";
import type { Arm, ArmUnits } from "./arms.ts";

const say = phrases.experiment;

/** In place of an id, in a table with counts: the row stands for that many different users. */
export const ANY_USER = "*";
/** The slice of a user whose rows are in more than one. */
export const SEVERAL = "(several)";
const MOST_USERS = 16_000_000;
/** The users who saw two arms shrink the difference by about their share of an arm. */
const MOST_CROSSED = 0.05;

/** Each arm's users as its units, with the rows of one user added up. */
export function userUnits(arms: Arm[]): { arms: ArmUnits[]; warnings: Warning<Phrase>[] } {
  const numbered = arms.map(numberUsers);
  const merged = arms.map((arm, index) => mergeRows(arm, numbered[index]));
  const mixed = merged.flatMap(({ columns }) =>
    columns.filter((column) => column.kind === "text" && column.values.includes(SEVERAL)).map(({ name }) => name),
  );
  const sliceWarnings = [...new Set(mixed)].map((name) => ({
    code: "users-in-several-slices",
    message: say.warnings.usersInSeveralSlices({ name, several: SEVERAL }),
  }));
  return { arms: merged, warnings: [...crossoverWarnings(arms, numbered), ...sliceWarnings] };
}

/** A number wherever it spells one, since a Map finds those much sooner. */
type Id = string | number;

function userIdAt(columns: Column[], row: number): Id {
  if (columns.length === 1 && columns[0].kind === "numbers") return columns[0].numbers[row];
  const id = idAt(columns, row);
  return String(Number(id)) === id ? Number(id) : id;
}

interface Users {
  byId: Map<Id, number>;
  /** For each of the arm's rows, its user. */
  userOf: Uint32Array;
  /** For each user, a row of the file. */
  firstRows: number[];
  isAnonymous: boolean[];
}

function numberUsers({ file, rows }: Arm): Users {
  const columns = file.roles.all("unit");
  const byId = new Map<Id, number>();
  const firstRows: number[] = [];
  const isAnonymous: boolean[] = [];
  const userOf = rows.map((row) => {
    const id = userIdAt(columns, row);
    const known = byId.get(id);
    if (known !== undefined) return known;
    if (byId.size === MOST_USERS) {
      const problem = `an arm has more than ${formatNumber(MOST_USERS, "count")} users.`;
      throw new InputError(problem, "Reduce the table to counts with `evalbook sql`.", columns[0].locationOf(row));
    }
    const standsForMany = id === ANY_USER && file.counts !== undefined;
    if (!standsForMany) byId.set(id, firstRows.length);
    isAnonymous.push(standsForMany);
    return firstRows.push(row) - 1;
  });
  return { byId, userOf, firstRows, isAnonymous };
}

function mergeRows({ file, rows }: Arm, { userOf, firstRows, isAnonymous }: Users): ArmUnits {
  const { counts } = file;
  const total = (amounts: Float64Array): Float64Array => {
    const totals = new Float64Array(firstRows.length);
    rows.forEach((row, at) => {
      totals[userOf[at]] += amounts[row] * (counts && !isAnonymous[userOf[at]] ? counts[row] : 1);
    });
    return totals;
  };
  const sliceOf = (column: Column): Column => {
    const cells = firstRows.map((row) => cellText(column, row));
    rows.forEach((row, at) => {
      if (cellText(column, row) !== cells[userOf[at]]) cells[userOf[at]] = SEVERAL;
    });
    return columnOf(column.name, cells, (user) => column.locationOf(firstRows[user]));
  };
  const { table } = file.roles;
  const unitOf = new Int32Array(table.rowCount).fill(-1);
  for (let at = 0; at < rows.length; at++) unitOf[rows[at]] = userOf[at];
  return {
    tables: [{ table, unitOf, weighting: weightColumns(file.roles) }],
    units: mapFunnel(file.funnel, total),
    counts: counts && Float64Array.from(firstRows, (row, user) => (isAnonymous[user] ? counts[row] : 1)),
    ids: file.roles.all("unit").map((column) => selectCells(column, Uint32Array.from(firstRows))),
    columns: file.columns.map(sliceOf),
    rowTimes: file.time && { column: selectCells(file.time, rows), unitOf: userOf },
  };
}

function crossoverWarnings(arms: Arm[], numbered: Users[]): Warning<Phrase>[] {
  const crossed = new Set<Id>();
  numbered.forEach(({ byId }, index) => {
    const earlier = numbered.slice(0, index);
    for (const id of byId.keys()) if (earlier.some((other) => other.byId.has(id))) crossed.add(id);
  });
  if (!crossed.size) return [];
  const [example] = crossed;
  const arm = numbered.findIndex(({ byId }) => byId.has(example));
  const { roles } = arms[arm].file;
  const row = numbered[arm].firstRows[numbered[arm].byId.get(example) as number];
  const { file } = roles.table;
  const place = placeIn(file, roles.all("unit")[0].locationOf(row), row);
  const message = say.warnings.usersInSeveralArms({ crossed: crossed.size, file, place });
  const [fewest] = extent(numbered.map(({ byId }) => byId.size));
  // Where all of an arm's ids recur, each arm numbers its own users, or everyone sees every arm by design.
  const isMixed = crossed.size > MOST_CROSSED * fewest && crossed.size < fewest;
  return [{ code: "users-in-several-arms", message, voids: isMixed ? arms.map(({ name }) => name) : undefined }];
}
