import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, type Noun, quote, ROWS } from "../../../core/wording.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { REDUCED_COUNT } from "../../../table/roles/names.ts";
import { cellText } from "../../../table/table.ts";
import { IMPRESSIONS, USERS } from "../units.ts";
import { type ArmUnits, impressionUnits, rowUnits } from "./arm-units.ts";
import type { Arm } from "./arms.ts";
import { rowsAreDays } from "./days.ts";
import { likelyImpressions, refuseExcess } from "./rows.ts";
import { userUnits } from "./users.ts";

const ONE_EACH =
  "Totals can be tested only if a click or an impression converts once at most. Count those that converted, or give a row for each user";

/** What is taken to vary independently, and the arms as such units. */
export interface Variance {
  unit: Noun;
  why: string;
  arms: ArmUnits[];
  warnings?: Warning<Phrase>[];
}

export function chooseVariance(arms: Arm[]): Variance {
  const { roles } = arms[0].file;
  if (roles.one("unit")) return { unit: USERS, why: "there is a user column", ...userUnits(arms) };
  const hasTotals = roles.one("impressions") !== undefined;
  const amounts = roles.one("value");
  if (
    amounts &&
    (arms.every(({ file, rows }) => rows.length === 1 && !file.counts) || (hasTotals && arms.every(rowsAreDays)))
  ) {
    throw new InputError(
      `the rows are totals, and a total of ${quote(amounts.name)} does not say how much it varies between users.`,
      "Give a row for each user, with 0 for those who spent nothing, or remove `value`.",
      { file: roles.table.file },
    );
  }
  if (amounts && !roles.one("clicks") && !roles.one("conversions"))
    return { unit: ROWS, why: "each row has an amount, and there is no user column", arms: arms.map(rowUnits) };
  if (hasTotals && arms.some(({ file, rows }) => rows.length > 1 || (file.counts?.[rows[0]] ?? 1) > 1))
    return { unit: ROWS, why: "an arm has several rows of impressions", arms: arms.map(rowUnits) };

  for (const file of new Set(arms.map((arm) => arm.file))) {
    refuseExcess(file, "conversions", "impressions", `${ONE_EACH}.`);
    if (hasTotals)
      refuseExcess(file, "conversions", "clicks", `${ONE_EACH}, or set ${columnOrFlag("clicks", "none")}.`);
  }
  if (hasTotals) return { unit: IMPRESSIONS, why: "each arm is one row of totals", arms: arms.map(impressionUnits) };
  refuseCountThatMayBeImpressions(arms);
  refuseUnnamedImpressions(arms);
  return { unit: IMPRESSIONS, why: "each row is one impression, with no user column", arms: arms.map(rowUnits) };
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
