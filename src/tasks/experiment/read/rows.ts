import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { chosenFor } from "../../../engine/kept-columns.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { weightedSum } from "../../../stats/sums.ts";
import { wordsIn } from "../../../table/roles/names.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import { findKeptColumns } from "../../../table/rows/usable-rows.ts";
import { type Column, rowsWhere } from "../../../table/table.ts";
import { mayHaveMissing, missingTest, withDigitsForWords } from "../../../table/values/labels.ts";
import { checkedNumbers, countsOf, isNumeric } from "../../../table/values/numbers.ts";
import { type ExperimentSettings, type Funnel, firstExcess, STAGES } from "../units.ts";

const say = phrases.experiment;

/** Words in the name of a column that may hold the impressions. They are only ever suggested. */
const AUDIENCE_WORDS = ["impressions", "views", "visitors", "visits", "users", "sessions", "sent", "total", "trials"];

/** One file's rows, checked. */
export interface Rows {
  roles: Roles;
  funnel: Funnel;
  counts?: Float64Array;
  columns: Column[];
  time?: Column;
  warnings: Warning<Phrase>[];
}

export function readRows(roles: Roles, settings: ExperimentSettings): Rows {
  const warnings = dropIncompleteRows(roles, settings);
  const [impressions, clicks, conversions, counts] = ([...STAGES, "count"] as const).map((role) => {
    const column = roles.one(role);
    return column && countsOf(withDigitsForWords(column));
  });
  const amounts = roles.one("value");
  const value = amounts && checkedNumbers(amounts, "a number between −1e60 and 1e60", (own) => Math.abs(own) <= 1e60);
  const funnel = {
    impressions: impressions ?? new Float64Array(roles.table.rowCount).fill(1),
    clicks,
    conversions,
    value,
  };
  const [time] = chosenFor("time", settings);
  const rows = {
    roles,
    funnel,
    counts,
    columns: findKeptColumns([roles], { keep: settings.keep?.filter(({ setting }) => setting !== "columns") }),
    time: findKeptColumns([roles], { keep: settings.keep?.filter(({ name }) => name === time) })[0],
    warnings,
  };
  refuseExcess(rows, "clicks", "impressions", "Correct the row: an impression is clicked once at most.");
  return rows;
}

/** Stops at the first row that has more of a later stage than of an earlier one. */
export function refuseExcess(
  { roles, funnel }: Rows,
  later: "clicks" | "conversions",
  earlier: "impressions" | "clicks",
  remedy: string,
): void {
  const [parts, wholes] = [funnel[later], funnel[earlier]];
  const row = firstExcess(parts, wholes);
  if (!parts || !wholes || row < 0) return;
  const location = (roles.one(later) as Column).locationOf(row);
  const found = formatNumber(parts[row], "count");
  if (roles.one(earlier))
    throw new InputError(
      `the row has more ${later} than ${earlier}: ${found} of ${formatNumber(wholes[row], "count")}.`,
      remedy,
      location,
    );
  const likely = likelyImpressions(roles);
  throw new InputError(
    `the row has ${found} ${later}, and with no column of impressions each row is one impression.`,
    `Name the column that they are out of, as in ${columnOrFlag("impressions", likely?.name ?? "NAME")}.`,
    location,
  );
}

export function likelyImpressions(roles: Roles): Column | undefined {
  const isAudience = (column: Column): boolean =>
    wordsIn(column.name).some((word) => AUDIENCE_WORDS.includes(word)) && isNumeric(column);
  return roles.free().find(isAudience) ?? roles.one("count");
}

function dropIncompleteRows(roles: Roles, { missing }: ExperimentSettings): Warning<Phrase>[] {
  const { file, rowCount } = roles.table;
  const [group, count] = [roles.one("group"), roles.one("count")];
  const counts = count && countsOf(count);
  const needed = ["unit", ...STAGES, "value"].flatMap((role) => roles.all(role));
  if (![...needed, ...roles.all("group")].some(mayHaveMissing) && !counts?.includes(0)) return [];
  const hasNoArm = group ? missingTest(group) : () => false;
  const tests = needed.map((column) => missingTest(column));
  const gapAt = (row: number): number => tests.findIndex((isMissing) => isMissing(row));
  const kept = rowsWhere(rowCount, (row) => {
    if (hasNoArm(row) || counts?.[row] === 0) return false;
    const gap = gapAt(row);
    if (gap < 0 || missing === "skip") return gap < 0;
    throw new InputError(
      `the row's ${quote(needed[gap].name)} is missing.`,
      "Fill it in, with 0 where nothing happened, or leave such rows out with `missing: skip` in report.yaml.",
      needed[gap].locationOf(row),
    );
  });
  if (!kept.length) throw new InputError("no row is complete.", "Check the columns named under `columns`.", { file });
  const leftOut = (
    code: string,
    warning: typeof say.warnings.rowsWithoutArm,
    test: (row: number) => boolean,
  ): Warning<Phrase>[] => {
    const size = kept.length < rowCount ? weightedSum(rowCount, counts, (row) => Number(test(row))) : 0;
    return size ? [{ code, message: warning({ size, file }) }] : [];
  };
  const warnings = [
    ...leftOut("rows-without-arm", say.warnings.rowsWithoutArm, hasNoArm),
    ...leftOut("incomplete-rows", say.warnings.incompleteRows, (row) => !hasNoArm(row) && gapAt(row) >= 0),
  ];
  roles.keepRows(kept);
  return warnings;
}
