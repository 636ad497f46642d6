import { InputError } from "../../../core/errors.ts";
import { quote, settingOrFlag } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { extent } from "../../../stats/sums.ts";
import { isHubverse } from "../../../table/roles/hubverse.ts";
import { plainName } from "../../../table/roles/names.ts";
import { findPredictions, predictionsIn } from "../../../table/roles/predictions.ts";
import type { Roles, RunTables } from "../../../table/roles/roles.ts";
import { partitionByColumns, recurringSequences } from "../../../table/rows/partitions.ts";
import type { Column, Table } from "../../../table/table.ts";
import { asText, rowsWhere } from "../../../table/table.ts";
import { isZeroOrOne } from "../../../table/values/labels.ts";
import { hasFractions, isNumeric, numbersOf, parseNumber } from "../../../table/values/numbers.ts";
import { readTimes } from "../../../table/values/times.ts";
import { unlessRefused } from "../../shared/sequence-tables.ts";
import { claimKeys, keyColumns, rolesOf, unnamedSeries } from "./key-roles.ts";
import { LEVEL_NAMES, levelIn, quantileColumnsIn, quantilesFor } from "./quantile-columns.ts";
import { targetColumns } from "./targets.ts";

const say = phrases.forecast;

export function isNixtla({ columns }: Table): boolean {
  const names = columns.map(({ name }) => plainName(name));
  return names.includes("ds") && (names.includes("uniqueid") || names.includes("cutoff"));
}

export function whyForecast(tables: RunTables[]): Phrase | undefined {
  if (tables.every(({ table }) => isHubverse(table))) return say.why.hubverse;
  const isOfNixtla = tables.every(({ table }) => isNixtla(table));
  if (!isOfNixtla && !tables.some((own) => levelColumnOf(own) || hasQuantileColumns(own))) return undefined;
  const found = unlessRefused(() => predictionsIn(tables)) ?? [];
  const predicted = found.filter(
    ({ run }) => run.all("prediction").length || run.all("score").length || run.usual("score").length,
  );
  const isLabels = (column: Column): boolean => isZeroOrOne(column) || !holdsNumbers(column);
  if (predicted.some(({ truth, run }) => truth.all("truth").some(isLabels) || !run.all("prediction").length))
    return undefined;
  const isTimed = (): boolean => tables.every((own) => unlessRefused(() => hasOneTimeEach(own)));
  if (isOfNixtla && (!predicted.length || isTimed())) return say.why.nixtla;
  if (!isOfNixtla && isTimed()) return say.why.quantiles;
  for (const own of tables) refusePooledLevels(own);
  return undefined;
}

function holdsNumbers(column: Column): boolean {
  return column.kind === "numbers" || column.values.some((text) => Number.isFinite(parseNumber(text)));
}

/** A `quantile` of 1 to 5 is a feature. */
function levelColumnOf(tables: RunTables): Column | undefined {
  const roles = rolesOf(tables);
  if (roles.isSettled("quantile")) return undefined;
  const chosen = roles.hasChosen("quantile") ? roles.named(String(tables.columns?.quantile)) : undefined;
  const isLevel = (text: string): boolean => {
    const number = parseNumber(text);
    return number === undefined ? levelIn(text) !== undefined : (number > 0 && number < 1) || number === 50;
  };
  return chosen ?? roles.usual("quantile", LEVEL_NAMES).find((column) => asText(column).values.some(isLevel));
}

/** Where no name ties them to a model, as with q10 and q20 of a survey, they must lie around the prediction. */
function hasQuantileColumns(tables: RunTables): boolean {
  const roles = rolesOf(tables);
  const found = quantileColumnsIn(roles.free()).filter(({ column, level }) => level !== 0.5 && holdsNumbers(column));
  if (!found.length) return false;
  const [prediction] = unlessRefused(() => findPredictions(tables).run.all("prediction")) ?? [];
  if (!prediction) return found.some(({ level, model }) => level !== undefined || !model || roles.named(model));
  const own = quantilesFor(prediction.name, found);
  if (own.some(({ model }) => model)) return true;
  const columns = [prediction, ...own.map(({ column }) => column)];
  const [point, ...bounds] = (own.length > 1 && unlessRefused(() => columns.map(numbersOf))) || [];
  if (!point) return false;
  const isBetween = (row: number): boolean =>
    bounds.some((values) => values[row] <= point[row]) && bounds.some((values) => values[row] >= point[row]);
  return rowsWhere(point.length, isBetween).length >= 0.8 * point.filter(Number.isFinite).length;
}

function hasOneTimeEach(tables: RunTables): boolean {
  const roles = rolesOf(tables);
  claimKeys(roles);
  const [time] = [...roles.all("time"), ...roles.all("cutoff").filter(() => roles.one("horizon"))];
  if (!time || !isClock(time, roles)) return false;
  const { rowCount } = roles.table;
  const keys = [...keyColumns(roles), ...targetColumns(roles.table)];
  if (partitionByColumns(keys).count < rowCount) return unnamedSeries(roles).length > 0;
  // Things that were each sold once have a date and an id too.
  const series = roles.all("series").length ? partitionByColumns(roles.all("series")).count : 0;
  return series < 0.9 * rowCount || partitionByColumns(roles.all("time").concat(time)).count === 1;
}

/** Dates, or steps that leave few gaps. A `time` or a `year` may also be a duration, or the year that a house was built. */
function isClock(column: Column, roles: Roles): boolean {
  if (!isNumeric(column) || roles.hasChosen("time")) return true;
  const steps = [...new Set(numbersOf(column))].sort((first, second) => first - second);
  if (hasFractions(column) && steps.length < 4) return false;
  const [least] = extent(steps.slice(1).map((step, index) => step - steps[index]));
  const isDense = steps.length === 1 || (steps[steps.length - 1] - steps[0]) / least < 2 * steps.length;
  return isDense || (unlessRefused(() => readTimes([asText(column)])[0].isDated) ?? false);
}

/** A regression would take every quantile for a prediction of the same value. */
function refusePooledLevels(tables: RunTables): void {
  const column = levelColumnOf(tables);
  const truths = column && !tables.truth && unlessRefused(() => findPredictions(tables).truth.all("truth"));
  if (!truths || !recurringSequences(partitionByColumns([column]), truths)) return;
  throw new InputError(
    `column ${quote(column.name)} holds quantile levels, and each actual value recurs under several of them.`,
    `Set ${settingOrFlag("task", "forecast")} to score each quantile. For a regression, keep only the rows of the median.`,
    { file: tables.table.file },
  );
}
