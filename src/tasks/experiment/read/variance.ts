import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { REDUCED_COUNT } from "../../../table/roles/names.ts";
import { weightColumns } from "../../../table/rows/row-weights.ts";
import { cellText, selectCells } from "../../../table/table.ts";
import { type Funnel, mapFunnel, type Unit } from "../units.ts";
import { type Arm, type ArmUnits, rowsAreDays } from "./arms.ts";
import { likelyImpressions, refuseExcess } from "./rows.ts";
import { userUnits } from "./users.ts";

const say = phrases.experiment;

const ONE_EACH =
  "Totals can be tested only if a click or an impression converts once at most. Count those that converted, or give a row for each user";

/** What is taken to vary independently, and the arms as such units. */
export interface Variance {
  unit: Unit;
  why: Phrase;
  arms: ArmUnits[];
  warnings?: Warning<Phrase>[];
}

export function chooseVariance(arms: Arm[]): Variance {
  const { roles } = arms[0].file;
  if (roles.one("unit")) return { unit: "users", why: say.read.hasUsers, ...userUnits(arms) };
  const hasTotals = roles.one("impressions") !== undefined;
  const amounts = roles.one("value");
  const isOneRow = ({ file, rows }: Arm): boolean => rows.length === 1 && (file.counts?.[rows[0]] ?? 1) === 1;
  if (amounts && (arms.every(isOneRow) || (hasTotals && arms.every(rowsAreDays)))) {
    throw new InputError(
      `the rows are totals, and a total of ${quote(amounts.name)} does not say how much it varies between users.`,
      "Give a row for each user, with 0 for those who spent nothing, or remove `value`.",
      { file: roles.table.file },
    );
  }
  if (amounts && !roles.one("clicks") && !roles.one("conversions"))
    return { unit: "rows", why: say.read.amountInEachRow, arms: arms.map(rowUnits) };
  if (hasTotals && !arms.every(isOneRow)) return { unit: "rows", why: say.read.severalRows, arms: arms.map(rowUnits) };

  for (const file of new Set(arms.map((arm) => arm.file))) {
    refuseExcess(file, "conversions", "impressions", `${ONE_EACH}.`);
    if (hasTotals)
      refuseExcess(file, "conversions", "clicks", `${ONE_EACH}, or set ${columnOrFlag("clicks", "none")}.`);
  }
  if (hasTotals) return { unit: "impressions", why: say.read.oneRowOfTotals, arms: arms.map(impressionUnits) };
  refuseCountThatMayBeImpressions(arms);
  refuseUnnamedImpressions(arms);
  return { unit: "impressions", why: say.read.impressionInEachRow, arms: arms.map(rowUnits) };
}

/** Each row as a unit. */
function rowUnits({ file, rows }: Arm): ArmUnits {
  const pick = (amounts: Float64Array): Float64Array => gather(amounts, rows);
  return {
    units: mapFunnel(file.funnel, pick),
    counts: file.counts && pick(file.counts),
    ids: file.roles.all("id").map((column) => selectCells(column, rows)),
    columns: file.columns.map((column) => selectCells(column, rows)),
    tables: [{ table: file.roles.table, rowOf: rows, weighting: weightColumns(file.roles) }],
    rowTimes: file.time && selectCells(file.time, rows),
  };
}

/** An arm's one row of totals as three kinds of impression, counted: passed over, only clicked, and converted. */
function impressionUnits({ file, rows: [row] }: Arm): ArmUnits {
  const { impressions, clicks, conversions } = file.funnel;
  const converted = conversions?.[row] ?? 0;
  const clicked = clicks?.[row] ?? converted;
  const units: Funnel = { impressions: Float64Array.of(1, 1, 1) };
  if (clicks) units.clicks = Float64Array.of(0, 1, 1);
  if (conversions) units.conversions = Float64Array.of(0, 0, 1);
  return {
    units,
    counts: Float64Array.of(impressions[row] - clicked, clicked - converted, converted),
    ids: [],
    columns: file.columns.map((column) => selectCells(column, Uint32Array.of(row, row, row))),
    rowTimes: file.time && selectCells(file.time, Uint32Array.of(row, row, row)),
  };
}

/** `A, n = 500, clicks = 1` is more likely one click than 500. */
function refuseCountThatMayBeImpressions(arms: Arm[]): void {
  if (arms.some(({ file, rows }) => rows.length > 1 || !file.counts || file.roles.hasChosen("count"))) return;
  const arm = arms.find(({ file: { funnel }, rows: [row] }) => funnel.clicks?.[row] || funnel.conversions?.[row]);
  const count = arm?.file.roles.one("count");
  if (!arm || !count || count.name === REDUCED_COUNT) return;
  throw new InputError(
    `column ${quote(count.name)} may hold the arm's impressions, or say how many identical rows the line stands for.`,
    `Set ${columnOrFlag("impressions", count.name)}, or name it as the count.`,
    count.locationOf(arm.rows[0]),
  );
}

/** `A, visitors = 500, clicks = 1` is an arm's totals, not its one impression. */
function refuseUnnamedImpressions(arms: Arm[]): void {
  const [{ file, rows }] = arms;
  const likely = arms.every((arm) => arm.rows.length === 1 && !arm.file.counts) && likelyImpressions(file.roles);
  if (!likely || file.roles.isSettled("impressions")) return;
  throw new InputError(
    `each arm is one row, and its ${quote(likely.name)} of ${cellText(likely, rows[0])} may be its impressions.`,
    `Set ${columnOrFlag("impressions", likely.name)}, or \`impressions: none\` if a row is one impression.`,
    likely.locationOf(rows[0]),
  );
}
