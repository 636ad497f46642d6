import { lazy } from "../../../core/lazy.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { firstMembers, partitionByNumber, partitionByText } from "../../../stats/partition.ts";
import { extent, inBlocks, sum } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { placeIn } from "../../../table/place.ts";
import { idAt } from "../../../table/rows/join.ts";
import { weightColumns } from "../../../table/rows/row-weights.ts";
import { type Column, cellText, selectCells } from "../../../table/table.ts";
import { mapFunnel } from "../units.ts";
import type { Arm, ArmUnits } from "./arms.ts";
import type { Rows } from "./rows.ts";

const say = phrases.experiment;

/** In place of an id, in a table with counts: the row stands for that many different users. */
export const ANY_USER = "*";
/** The slice of a user whose rows are in more than one. */
export const SEVERAL = "(several)";
/** The users who saw two arms shrink the difference by about their share of an arm. */
const MOST_CROSSED = 0.05;

/** Each arm's users as its units, with the rows of one user added up. */
export function userUnits(arms: Arm[]): { arms: ArmUnits[]; warnings: Warning<Phrase>[] } {
  const keysOf = userKeys([...new Set(arms.map(({ file }) => file))]);
  const numbered = arms.map((arm) => numberUsers(arm, keysOf.get(arm.file) as Float64Array));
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

/** For each row of each file, a number that is the same for one id in all of them. Each row of `ANY_USER` has its own. */
function userKeys(files: Rows[]): Map<Rows, Float64Array> {
  const columns = files.map(({ roles }) => roles.all("unit"));
  const numeric = columns.flatMap(([column, ...others]) => (column.kind === "numbers" && !others.length ? column : []));
  if (numeric.length === files.length) return new Map(files.map((file, index) => [file, numeric[index].numbers]));
  const ids: string[] = [];
  const starts = files.map(({ roles }, index) => {
    const start = ids.length;
    for (let row = 0; row < roles.table.rowCount; row++) ids.push(idAt(columns[index], row));
    return start;
  });
  const keys = new Float64Array(partitionByText(ids).partOf);
  return new Map(
    files.map((file, index) => {
      const [start, end = ids.length] = starts.slice(index);
      if (file.counts) for (let at = start; at < end; at++) if (ids[at] === ANY_USER) keys[at] = -1 - at;
      return [file, keys.subarray(start, end)];
    }),
  );
}

interface Users {
  /** For each of the arm's rows, its user. */
  userOf: Uint32Array;
  /** For each user, a row of the file, its key, and 1 if its id is `ANY_USER`. */
  firstRows: Uint32Array;
  keys: Float64Array;
  isAnonymous: Uint8Array;
}

function numberUsers({ file, rows }: Arm, keys: Float64Array): Users {
  const users = partitionByNumber(gather(keys, rows));
  const firstRows = gather(rows, firstMembers(users));
  const columns = file.roles.all("unit");
  const isAnonymous = file.counts
    ? Uint8Array.from(firstRows, (row) => Number(idAt(columns, row) === ANY_USER))
    : new Uint8Array(users.count);
  return { userOf: users.partOf, firstRows, keys: gather(keys, firstRows), isAnonymous };
}

function mergeRows({ file, rows }: Arm, { userOf, firstRows, isAnonymous }: Users): ArmUnits {
  const { counts } = file;
  const total = (amounts: Float64Array): Float64Array => {
    const totals = new Float64Array(firstRows.length);
    inBlocks(rows.length, (start, end) => {
      for (let at = start; at < end; at++) {
        const amount = amounts[rows[at]];
        // Most clicks and conversions are 0, and finding the user's total misses the cache.
        if (amount) totals[userOf[at]] += amount * (counts && !isAnonymous[userOf[at]] ? counts[rows[at]] : 1);
      }
    });
    return totals;
  };
  const sliceOf = (column: Column): Column => {
    const cells = Array.from(firstRows, (row) => cellText(column, row));
    rows.forEach((row, at) => {
      if (cellText(column, row) !== cells[userOf[at]]) cells[userOf[at]] = SEVERAL;
    });
    return columnOf(column.name, cells, (user) => column.locationOf(firstRows[user]));
  };
  const { table } = file.roles;
  // Only periods and a team's formulas ask.
  const unitOf = lazy(() => {
    const ofRows = new Int32Array(table.rowCount).fill(-1);
    for (let at = 0; at < rows.length; at++) ofRows[rows[at]] = userOf[at];
    return ofRows;
  });
  return {
    tables: [
      {
        table,
        get unitOf() {
          return unitOf();
        },
        weighting: weightColumns(file.roles),
      },
    ],
    units: mapFunnel(file.funnel, total),
    counts: counts && Float64Array.from(firstRows, (row, user) => (isAnonymous[user] ? counts[row] : 1)),
    ids: file.roles.all("unit").map((column) => selectCells(column, firstRows)),
    columns: file.columns.map(sliceOf),
    rowTimes: file.time,
  };
}

function crossoverWarnings(arms: Arm[], numbered: Users[]): Warning<Phrase>[] {
  const starts = numbered.map((_, arm) => sum(numbered.slice(0, arm).map(({ keys }) => keys.length)));
  const inAllArms = new Float64Array(sum(numbered.map(({ keys }) => keys.length)));
  for (const [arm, { keys }] of numbered.entries()) inAllArms.set(keys, starts[arm]);
  const users = partitionByNumber(inAllArms);
  if (users.count === inAllArms.length) return [];
  const firsts = firstMembers(users);
  const crossed = new Set(users.partOf.filter((user, at) => firsts[user] !== at));
  const [example] = crossed;
  const arm = starts.findLastIndex((start) => start <= firsts[example]);
  const { roles } = arms[arm].file;
  const row = numbered[arm].firstRows[firsts[example] - starts[arm]];
  const { file } = roles.table;
  const place = placeIn(file, roles.all("unit")[0].locationOf(row), row);
  const message = say.warnings.usersInSeveralArms({ crossed: crossed.size, file, place });
  const [fewest] = extent(numbered.map(({ keys, isAnonymous }) => keys.length - sum(isAnonymous)));
  // Where all of an arm's ids recur, each arm numbers its own users, or everyone sees every arm by design.
  const isMixed = crossed.size > MOST_CROSSED * fewest && crossed.size < fewest;
  return [{ code: "users-in-several-arms", message, voids: isMixed ? arms.map(({ name }) => name) : undefined }];
}
