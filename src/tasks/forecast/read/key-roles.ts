import { InputError } from "../../../core/errors.ts";
import type { Role } from "../../../core/settings.ts";
import { quoteList } from "../../../core/wording.ts";
import { DESIGN_ROLES } from "../../../engine/kept-columns.ts";
import { phrases } from "../../../locales/phrases.ts";
import { crossParts } from "../../../stats/partition.ts";
import { isHubverse, MODEL_NAMES } from "../../../table/roles/hubverse.ts";
import { plainName, ROLE_NAMES } from "../../../table/roles/names.ts";
import { byName, type Clue, type RoleSearch, resolveRoles } from "../../../table/roles/resolve.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { namesOf, Roles } from "../../../table/roles/roles.ts";
import { partitionByColumns } from "../../../table/rows/partitions.ts";
import type { Column } from "../../../table/table.ts";
import { asText } from "../../../table/table.ts";
import { hasFractions, isNumeric } from "../../../table/values/numbers.ts";
import { holdsDates } from "../../../table/values/times.ts";
import { unlessRefused } from "../../shared/sequence-tables.ts";
import { LEVEL_NAMES } from "./quantile-columns.ts";

const say = phrases.forecast;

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

/** These tell series apart only where the times repeat without them. */
const LESSER_SERIES =
  /^(region|country|state|city|site|station|sensor|zone|area|market|ticker|symbol|meter|building|warehouse|department|dept|category|family|channel|store|model)(id|name|code|nbr)?$/;

const HOLDS_DATES: Clue = {
  columns(roles) {
    const dated = [roles.index() ?? [], roles.free()].flat().filter((own) => own.name !== "as_of" && holdsDates(own));
    const others = dated.filter(({ name }) => plainName(name) !== "forecastdate");
    return others.length || isHubverse(roles.table) ? others : dated;
  },
  why: say.read.holdsDates,
};

const TIME: RoleSearch = {
  clues: [
    byName(["ds", "target_end_date", "target_date"]),
    byName(["date", "datetime", "timestamp", "truth_date", "日期"]),
    HOLDS_DATES,
    byName(["time", "时间", "period"]),
    byName(["year", "quarter", "month", "week", "day", "hour", "t", "time_idx"]),
  ],
  isOptional: true,
};

export const SERIES: RoleSearch = {
  clues: [{ columns: namedSeries, why: phrases.tables.why.usualName }],
  takesSeveral: true,
  isOptional: true,
};

const WHEN: Record<Role, RoleSearch> = {
  cutoff: { clues: [byName(CUTOFF_NAMES, couldBeTime)], isOptional: true },
  horizon: { clues: [byName(HORIZON_NAMES)], isOptional: true },
  time: TIME,
};

/** Among the columns that the time has left. */
const WHAT: Record<Role, RoleSearch> = {
  // In a hub, and beside another date, this is the day on which the forecast was made.
  cutoff: { clues: [byName(["forecast_date"])], isOptional: true },
  series: SERIES,
};

/** A series or a cutoff keeps its role when it is also named as the cluster or the fold. */
export function rolesOf({ table, columns = {} }: RunTables): Roles {
  return new Roles(table, Object.fromEntries(Object.entries(columns).filter(([role]) => !DESIGN_ROLES.includes(role))));
}

/** Gives out the roles that say what a forecast is for: its time, cutoff, horizon, series and quantile level. */
export function claimKeys(roles: Roles): void {
  for (const role of ["quantile", "series", "time", "cutoff", "horizon"]) roles.claimChosen(role);
  const isOpen = !roles.isSettled("series");
  resolveRoles(WHEN, roles);
  resolveRoles(WHAT, roles);
  if (isHubverse(roles.table)) return;
  resolveRoles({ quantile: { clues: [byName(LEVEL_NAMES)], isOptional: true } }, roles);
  const lesser = roles.free().filter(({ name }) => LESSER_SERIES.test(plainName(name)));
  if (lesser.length && roles.all("time").length && isOpen)
    roles.claim("series", unnamedSeries(roles, lesser), say.read.timesRepeat);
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
    resolveRoles({ time: TIME }, roles);
    return roles.all("time");
  });
  if (found && (found.length || !isNeeded)) return;
  throw new InputError(
    `no single column is recognised as the time. The columns are ${quoteList(namesOf(roles.table.columns), 20)}.`,
    `Rename the time to ${quoteList(names.length ? names : ["target_end_date"])}.`,
    { file: roles.table.file },
  );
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

function namedSeries(roles: Roles): Column[] {
  const named = SERIES_NAMES.flatMap((name) => roles.usual("series", [name]));
  if (named.length) return plainName(named[0].name) === "uniqueid" ? [named[0]] : named;
  return roles.usual("id").filter((column) => new Set(asText(column).values).size < roles.table.rowCount);
}

/** An origin may be an airport. */
function couldBeTime(column: Column): boolean {
  return plainName(column.name) !== "origin" || isNumeric(column) || holdsDates(column);
}

export function byActualName(more?: string[]): Clue {
  return { columns: (roles) => actualColumns(roles, more), why: phrases.tables.why.usualName };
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
