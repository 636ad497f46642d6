import { InputError } from "../../core/errors.ts";
import { columnOrFlag, pasteable, quote } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Warning } from "../../results/report.ts";
import { sum } from "../../stats/sums.ts";
import { type Column, cellText } from "../table.ts";
import { isNumeric, parseNumber } from "../values/numbers.ts";
import { columnSetting } from "./column-setting.ts";
import { plainName } from "./names.ts";
import type { Predictions, Roles } from "./roles.ts";

const RESIDUAL = /^resid(uals?)?$/;
const SAMPLED_ROWS = 1000;
/** The share of a residual that rounding may have changed. */
const ROUNDING = 0.05;

/** The mean distance between a column and a number for each row, over a sample of the rows that have both. */
function distance(column: Column, rowCount: number, other: (row: number) => number): number {
  const gaps: number[] = [];
  for (let row = 0; row < rowCount; row += Math.ceil(rowCount / SAMPLED_ROWS))
    gaps.push(Math.abs(numberAt(column, row) - other(row)));
  const known = gaps.filter(Number.isFinite);
  return sum(known) / known.length;
}

function numberAt(column: Column, row: number): number {
  return parseNumber(cellText(column, row)) ?? Number.NaN;
}

/** The column that equals the prediction plus its residual is the truth, whatever the others are called. */
export function claimTruthByResidual(roles: Roles): void {
  const { rowCount } = roles.table;
  const [prediction] = [...roles.all("prediction"), ...roles.usual("prediction")];
  const residual = roles.free().find(({ name }) => RESIDUAL.test(plainName(name)));
  if (!prediction || !residual || roles.isSettled("truth")) return;
  const slack = ROUNDING * distance(residual, rowCount, () => 0);
  const found = roles
    .free()
    .filter(
      (column) =>
        column !== prediction &&
        distance(column, rowCount, (row) => numberAt(prediction, row) + numberAt(residual, row)) < slack,
    );
  if (found.length === 1)
    roles.claim("truth", found, phrases.tables.why.predictionPlusResidual({ residual: residual.name }));
}

/** Whether the prediction lies nearer to the column than the column's own values from other rows do. */
function predicts(prediction: Column, column: Column, rowCount: number): boolean {
  const spread = distance(column, rowCount, (row) => numberAt(column, (row + (rowCount >> 1)) % rowCount));
  return distance(column, rowCount, (row) => numberAt(prediction, row)) < spread;
}

/** The free column that lies nearest to a numeric prediction, if it is nearer to it than a constant would be. */
export function columnPredictedBy(roles: Roles, prediction: Column): Column | undefined {
  const { rowCount } = roles.table;
  const fits = roles
    .free()
    .filter(isNumeric)
    .filter((column) => predicts(prediction, column, rowCount))
    .map((column) => ({ column, error: distance(column, rowCount, (row) => numberAt(prediction, row)) }));
  return fits.sort((first, second) => first.error - second.error)[0]?.column;
}

/** A truth that was found by its name alone, and that the prediction misses by far more than it misses another column. */
export function checkTruthByName({ truth, run }: Predictions): Warning<Phrase>[] {
  const [[target], [prediction]] = [truth.all("truth"), run.all("prediction")];
  if (truth !== run || truth.hasChosen("truth") || /true|truth|actual/i.test(target.name)) return [];
  const errorOf = (column: Column): number => distance(column, run.table.rowCount, (row) => numberAt(prediction, row));
  const rival = columnPredictedBy(run, prediction);
  if (!rival || /pred|hat/i.test(rival.name) || errorOf(target) < 10 * errorOf(rival)) return [];
  // A prediction that follows the truth too may lie nearer still to another model's, or to the last known value.
  if (!predicts(prediction, target, run.table.rowCount)) {
    throw new InputError(
      `${quote(target.name)} has a usual name for the truth, but the predictions follow ${quote(rival.name)} and not it.`,
      `Name the truth with ${columnOrFlag("truth", rival.name)}, or with \`truth: ${pasteable(target.name)}\` there.`,
      { file: run.table.file },
    );
  }
  const message = phrases.tables.warnings.truthMayBeAnotherColumn({
    target: target.name,
    rival: rival.name,
    setting: columnSetting("truth", rival.name),
  });
  return [{ code: "truth-may-be-another-column", message }];
}
