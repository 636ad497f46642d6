import { InputError } from "../../../core/errors.ts";
import { quoteList } from "../../../core/wording.ts";
import { DESIGN_ROLES } from "../../../engine/kept-columns.ts";
import { crossParts } from "../../../stats/partition.ts";
import { isHubverse, MODEL_NAMES } from "../../../table/roles/hubverse.ts";
import { plainName, ROLE_NAMES } from "../../../table/roles/names.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { namesOf, Roles } from "../../../table/roles/roles.ts";
import { partitionByColumns } from "../../../table/rows/partitions.ts";
import type { Column } from "../../../table/table.ts";
import { asText } from "../../../table/table.ts";
import { hasFractions, isNumeric } from "../../../table/values/numbers.ts";
import { unlessRefused } from "../../shared/sequence-tables.ts";
import { LEVEL_NAMES } from "./quantile-columns.ts";
import { holdsDates } from "./times.ts";

const SERIES_NAMES = [
  "unique_id",
  "series",
  "series_id",
  "series_name",
  "ts_id",
  "time_series_id",
  "item_id",
  "item",
  "sku",
  "sku_id",
  "product",
  "product_id",
  "store",
  "store_id",
  "location",
  "location_id",
  "序列",
  "商品",
  "门店",
];
/** Surest first. */
const TIME_NAMES = [
  ["ds", "target_end_date", "target_date"],
  ["date", "datetime", "timestamp", "truth_date", "日期"],
  ["time", "时间", "period"],
  ["year", "quarter", "month", "week", "day", "hour", "t", "time_idx"],
];
const CUTOFF_NAMES = [
  "cutoff",
  "cutoff_date",
  "reference_date",
  "origin_date",
  "nowcast_date",
  "origin",
  "forecast_origin",
];
const HORIZON_NAMES = ["horizon", "h", "step", "steps_ahead", "lead", "lead_time"];
/** Two models of the same series have each actual value twice, less those that one of them lacks. */
const FEWEST_MODELS_PER_VALUE = 1.3;
const USUAL = "a usual name for it";

/** These tell series apart only where the times repeat without them. */
const LESSER_SERIES =
  /^(region|country|state|city|site|station|sensor|zone|area|market|ticker|symbol|meter|building|warehouse|department|dept|category|family|channel|store|model)(id|name|code|nbr)?$/;

/** A series or a cutoff keeps its role when it is also named as the cluster or the fold. */
export function rolesOf({ table, columns = {} }: RunTables): Roles {
  return new Roles(table, Object.fromEntries(Object.entries(columns).filter(([role]) => !DESIGN_ROLES.includes(role))));
}

/** Gives out the roles that say what a forecast is for: its time, cutoff, horizon, series and quantile level. */
export function claimKeys(roles: Roles): void {
  for (const role of ["quantile", "series", "time", "cutoff", "horizon"]) roles.claimChosen(role);
  roles.claimOnly("cutoff", roles.usual("cutoff", CUTOFF_NAMES).filter(couldBeTime), USUAL);
  roles.claimOnly("horizon", roles.usual("horizon", HORIZON_NAMES), USUAL);
  claimTime(roles);
  // In a hub, and beside another date, this is the day on which the forecast was made.
  roles.claimOnly("cutoff", roles.usual("cutoff", ["forecast_date"]), USUAL);
  const isOpen = !roles.isSettled("series");
  claimSeries(roles);
  if (isHubverse(roles.table)) return;
  roles.claimOnly("quantile", roles.usual("quantile", LEVEL_NAMES), USUAL);
  const lesser = roles.free().filter(({ name }) => LESSER_SERIES.test(plainName(name)));
  if (lesser.length && roles.all("time").length && isOpen)
    roles.claim("series", unnamedSeries(roles, lesser), "the times repeat without it");
}

/** For a table of actual or of training values. `columns` names only the run's time, so the remedy is that name. */
export function claimTimeBeside(roles: Roles, run: Roles, isNeeded: boolean): void {
  const names = namesOf(run.all("time"));
  roles.claim(
    "time",
    names.flatMap((name) => roles.named(name) ?? []),
    "",
  );
  const found = unlessRefused(() => {
    claimTime(roles);
    return roles.all("time");
  });
  if (found && (found.length || !isNeeded)) return;
  throw new InputError(
    `no single column is recognised as the time. The columns are ${quoteList(namesOf(roles.table.columns), 20)}.`,
    `Rename the time to ${quoteList(names.length ? names : ["target_end_date"])}.`,
    { file: roles.table.file },
  );
}

function claimTime(roles: Roles): void {
  const [sure, plain, ...loose] = TIME_NAMES;
  for (const names of [sure, plain]) roles.claimOnly("time", roles.usual("time", names), USUAL);
  if (roles.isSettled("time")) return;
  const dated = [roles.index() ?? [], roles.free()].flat().filter((own) => own.name !== "as_of" && holdsDates(own));
  const others = dated.filter(({ name }) => plainName(name) !== "forecastdate");
  roles.claimOnly("time", others.length || isHubverse(roles.table) ? others : dated, "it holds dates");
  for (const names of loose) roles.claimOnly("time", roles.usual("time", names), USUAL);
}

/** The columns that together identify a row. */
export function keyColumns(roles: Roles): Column[] {
  const claimed = ["series", "time", "cutoff", "horizon", "quantile"].flatMap((role) => roles.all(role));
  return [...claimed, ...modelColumns(roles)];
}

/** The column that names the forecasting model. Where each `model` has actual values of its own, it is a product. */
export function modelColumns(roles: Roles): Column[] {
  const named = roles.isSettled("run") ? [] : roles.usual("run", MODEL_NAMES);
  const [actual] = named.length && !isHubverse(roles.table) ? [...roles.all("truth"), ...actualColumns(roles)] : [];
  if (!actual) return named;
  const values = partitionByColumns([...roles.all("series"), ...roles.all("time"), actual]);
  return named.filter((column) => {
    const models = partitionByColumns([column]);
    return models.count === 1 || crossParts(models, values).count >= FEWEST_MODELS_PER_VALUE * values.count;
  });
}

/** Where the keys repeat, the first column that tells those rows apart and has most of the times under each of its values. */
export function unnamedSeries(roles: Roles, candidates = roles.free()): Column[] {
  const { rowCount } = roles.table;
  const keys = partitionByColumns(keyColumns(roles));
  const isSeries = (column: Column): boolean => {
    if (hasFractions(column) || actualColumns(roles).includes(column)) return false;
    const own = partitionByColumns([column]);
    return own.count * keys.count <= 1.5 * rowCount && crossParts(own, keys).count === rowCount;
  };
  const found = keys.count < rowCount && keys.count > 1 && candidates.find(isSeries);
  return found ? [found] : [];
}

export function claimSeries(roles: Roles): void {
  if (roles.isSettled("series")) return;
  const named = SERIES_NAMES.flatMap((name) => roles.usual("series", [name]));
  const repeats = (column: Column): boolean => new Set(asText(column).values).size < roles.table.rowCount;
  const columns =
    plainName(named[0]?.name ?? "") === "uniqueid"
      ? [named[0]]
      : named.length
        ? named
        : roles.usual("id").filter(repeats);
  roles.claim("series", columns, USUAL);
}

/** An origin may be an airport. */
function couldBeTime(column: Column): boolean {
  return plainName(column.name) !== "origin" || isNumeric(column) || holdsDates(column);
}

/** The columns with a usual name for the actual value. A hub's `target` names what is forecast. */
export function actualColumns(roles: Roles, more: string[] = []): Column[] {
  const usual = roles.usual("truth", [
    ...ROLE_NAMES.truth,
    "actuals",
    "observation",
    "oracle_value",
    "true_value",
    ...more,
  ]);
  return usual.filter((column) => !/^(targets?|labels?)$/i.test(column.name) || isNumeric(column));
}
