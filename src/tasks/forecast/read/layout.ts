import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { namesInFormulas } from "../../../core/settings.ts";
import { columnOrFlag, pasteable, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Reading, Warning } from "../../../results/report.ts";
import { meanOf } from "../../../stats/sums.ts";
import { isHubverse } from "../../../table/roles/hubverse.ts";
import { modelColumnOf } from "../../../table/roles/model-columns.ts";
import { BY_WORD, byName, type RoleSearch, resolveRoles } from "../../../table/roles/resolve.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { columnsOfFile, namesOf, type Roles } from "../../../table/roles/roles.ts";
import { splitByRun, withDistinctIds } from "../../../table/rows/split-runs.ts";
import type { Column, Table } from "../../../table/table.ts";
import { isNumeric, numbersOf, parseNumber } from "../../../table/values/numbers.ts";
import { unlessRefused } from "../../shared/sequence-tables.ts";
import type { ForecastSettings } from "../units.ts";
import { actualColumns, byActualName, claimKeys, modelColumns, rolesOf } from "./key-roles.ts";
import { claimHubColumns, keepHubForecasts, keepLevelledRows } from "./long-tables.ts";
import { claimTimeFromOrigin } from "./origins.ts";
import type { QuantileColumn } from "./quantile-columns.ts";
import { levelOfBound, quantileColumnsIn, quantilesFor } from "./quantile-columns.ts";
import { isNixtla } from "./recognise.ts";
import type { ModelTables } from "./targets.ts";
import { withOneTarget } from "./targets.ts";

const say = phrases.forecast;

/** Where one run's forecasts are in its table. */
export interface Layout extends Pick<RunTables, "id" | "truth" | "training" | "columns"> {
  roles: Roles;
  /** The point forecast, or in a long table the value of each row's quantile. */
  value?: Column;
  /** `value` is the point forecast even beside a median: the user named it, or it is a Nixtla model's own column. */
  isValuePoint: boolean;
  /** The forecasts are of something that has no time, and the time is their origin. */
  isTimeless: boolean;
  /** It is one of the models of a table, which the user did not list. */
  isOneOfMany: boolean;
  /** In a wide table, by rising level. */
  quantiles: { column: Column; level: number }[];
  /** The columns that have no role and are no model's. */
  features: Column[];
  readings: Reading<Phrase>[];
  warnings: Warning<Phrase>[];
}

interface Model {
  name: string;
  value?: Column;
  quantiles: QuantileColumn[];
}

const MOST_MODELS = 200;
/** Values that are this far apart on a log scale are ten times as large or as small. */
const OTHER_SCALE = Math.LN10;
const PROPHET_LEVEL = 80;
const OF_LEVELS = /^\s*(wis|pinball|coverage_)/;
/** What NeuralForecast writes after a model's name under `return_params`. */
const PARAMETER = /^(.+)-(?:loc|scale|df|logits|log_mu|(?:total_count|lambda|weight|mu|std|probs)(?:-\d+)?)$/;
const POINT_NAMES = ["mean", "point", "point_forecast", "fcst", "forecasts", "yhat1"];
const ACTUAL: RoleSearch = { clues: [byActualName(), BY_WORD], isOptional: true };

/** The runs in these tables: one for each model that has a column, or rows, of its own. */
export function layoutsOf(
  tables: RunTables[],
  settings: ForecastSettings,
): { layouts: Layout[]; warnings: Warning<Phrase>[] } {
  const parts = tables.flatMap(splitRows);
  const { runs, warnings } = withOneTarget(parts, settings.target);
  const layouts = withDistinctIds(
    tables.map(({ id }): [string, Layout[]] => {
      const found = runs.filter(({ source }) => source === id).flatMap((run) => layoutsIn(run, settings));
      const isAlone = found.length === 1 && parts.filter(({ source }) => source === id).length === 1;
      return [id, isAlone ? [{ ...found[0], id }] : found];
    }),
  );
  return { layouts, warnings };
}

/** A hub's table of several models has a column that names them. */
function splitRows(tables: RunTables, _: number, all: RunTables[]): ModelTables[] {
  const roles = rolesOf(tables);
  unlessRefused(() => claimKeys(roles));
  const [column] = modelColumns(roles);
  const parts = column ? splitByRun(tables.table, column.name, phrases.tables.why.usualName) : [{}];
  // The table may have been split before its task was known.
  const isOneOfMany = parts.length > 1 || all.some((own) => own !== tables && own.table.file === tables.table.file);
  return parts.map((part) => ({ ...tables, ...part, source: tables.id, isOneOfMany: isOneOfMany && Boolean(column) }));
}

function layoutsIn(tables: ModelTables, settings: ForecastSettings): Layout[] {
  const { truth, training, columns, isOneOfMany } = tables;
  const roles = rolesOf(tables);
  const warnings = isHubverse(roles.table) ? keepHubForecasts(roles) : [];
  roles.claimChosen("prediction");
  if (!truth) roles.claimChosen("truth");
  claimKeys(roles);
  const isTimeless = claimTimeFromOrigin(roles, truth, settings.dates);
  if (!truth) {
    resolveRoles({ truth: ACTUAL }, roles);
    if (!roles.one("truth")) throw noActuals(roles.table);
  }
  if (isHubverse(roles.table)) claimHubColumns(roles);
  warnings.push(...keepLevelledRows(roles));
  const models = modelsIn(roles, settings);
  if (settings.baseline === undefined && !truth) refuseFeatureAsBaseline(models, roles);
  const used = new Set(models.flatMap(({ value, quantiles }) => [value, ...quantiles.map(({ column }) => column)]));
  const features = roles.free().filter((column) => !used.has(column) && !actualColumns(roles).includes(column));
  return models.map((model) => {
    const { quantiles, ...notes } = levelled(model, roles.table.file, settings);
    const source = columnsOfFile([model.value?.name ?? ""], roles.table.file);
    const isOwn = model.value && !roles.all("prediction").length;
    const ofModel = isOwn ? [{ subject: "prediction", source, why: say.read.columnForEachModel }] : [];
    return {
      id: models.length > 1 ? model.name : tables.id,
      roles,
      truth,
      training,
      columns,
      features,
      quantiles,
      value: model.value,
      isValuePoint:
        roles.hasChosen("prediction") ||
        isNixtla(roles.table) ||
        quantiles.some(({ column }) => column.name.startsWith(`${model.value?.name}-`)),
      isTimeless,
      isOneOfMany,
      readings: [...(tables.readings ?? []), ...roles.readings(), ...ofModel, ...notes.readings],
      warnings: [...warnings, ...notes.warnings],
    };
  });
}

function modelsIn(roles: Roles, settings: ForecastSettings): Model[] {
  const isLong = roles.all("quantile").length > 0;
  const found = isLong ? [] : quantileColumnsIn(roles.free());
  const taken = new Set([
    ...found.map(({ column }) => column),
    ...actualColumns(roles),
    ...roles.free().filter(({ name }) => PARAMETER.test(name) && roles.named(name.replace(PARAMETER, "$1"))),
    ...(settings.keep ?? []).map(({ name }) => roles.named(name)),
    ...roles.free().filter(({ name }) => namesInFormulas(settings, "forecast").includes(name)),
  ]);
  const isOpen = (column: Column): boolean => !taken.has(column);
  // Among Nixtla's models, Mean is one like any other.
  const others = isLong ? ["value"] : isNixtla(roles.table) ? [] : POINT_NAMES;
  resolveRoles({ prediction: { clues: [byName(), byName(others, isOpen)], isOptional: true } }, roles);
  const lone = roles.one("prediction");
  if (lone) return [{ name: lone.name, value: lone, quantiles: quantilesFor(lone.name, found) }];
  const open = roles.free().filter(isOpen);
  const named = open.flatMap(modelColumnOf).filter(({ role }) => role === "prediction");
  const stems = new Set(found.map(({ model }) => model));
  const columns = named.length
    ? named
    : open
        .filter((column) => stems.has(column.name) || (isNixtla(roles.table) && holdsForecasts(column)))
        .map((column) => ({ model: column.name, column }));
  refuseMany(Math.max(columns.length, stems.size), roles.table);
  const quantilesOf = (name: string): QuantileColumn[] =>
    columns.length === 1 ? quantilesFor(name, found) : found.filter(({ model }) => model === name);
  const models = columns.map(
    ({ model, column }): Model => ({ name: model, value: column, quantiles: quantilesOf(column.name) }),
  );
  // A model may have quantiles and no point forecast.
  const placed = new Set(models.flatMap(({ quantiles }) => quantiles));
  for (const name of named.length ? [] : stems) {
    const quantiles = found.filter((own) => own.model === name && !placed.has(own));
    if (quantiles.some(({ level }) => level !== undefined)) models.push({ name: name || "quantiles", quantiles });
  }
  return models.length ? models : roles.failMissing("prediction", "forecast");
}

/** A price among Nixtla's columns would be the baseline, which every model beats. */
function refuseFeatureAsBaseline([first, ...others]: Model[], roles: Roles): void {
  const sizeOf = (column?: Column): number =>
    column && isNumeric(column) ? meanOf(numbersOf(column).filter(Number.isFinite).map(Math.abs)) : Number.NaN;
  if (!others.length || first.quantiles.length || !isNixtla(roles.table)) return;
  const actual = sizeOf(roles.one("truth"));
  const distance = ({ value }: Model): number => Math.abs(Math.log(sizeOf(value) / actual));
  if (!(distance(first) > OTHER_SCALE) || !others.some((model) => distance(model) < OTHER_SCALE)) return;
  throw new InputError(
    `column ${quote(first.name)} would be the baseline, but it is on another scale than the actual values, and may be no forecast.`,
    `Remove the column, or name the baseline with \`baseline: ${pasteable(others[0].name)}\` in report.yaml (or --set baseline=${pasteable(others[0].name)}).`,
    { file: roles.table.file },
  );
}

/** Most cells will do, so that a faulty one is named, and its model is not passed over. */
function holdsForecasts(column: Column): boolean {
  if (/^(sample_?weight|weights?|fold|window|available_mask)$/i.test(column.name)) return false;
  if (column.kind === "numbers") return true;
  return 2 * column.values.filter((text) => parseNumber(text) !== undefined).length > column.values.length;
}

/** Bounds that state no level take the setting's, or Prophet's default. Others are left out. */
function levelled(
  model: Model,
  file: string,
  { level: stated, gates = [] }: ForecastSettings,
): Pick<Layout, "quantiles" | "readings" | "warnings"> {
  const bare = model.quantiles.filter(({ level }) => level === undefined).map(({ column }) => column.name);
  const percent = stated ?? (bare.includes("yhat_lower") ? PROPHET_LEVEL : undefined);
  const quantiles = model.quantiles
    .flatMap(({ column, level, side = "lower" }) => {
      const own = level ?? (percent && levelOfBound(side, percent / 100));
      return own === undefined ? [] : [{ column, level: own }];
    })
    .sort((first, second) => first.level - second.level)
    // Nixtla writes the same numbers as -lo-80 and as -q-10.
    .filter(({ level }, index, all) => level !== all[index - 1]?.level);
  const source = columnsOfFile(namesOf(quantiles.map(({ column }) => column)), file);
  const readings: Reading<Phrase>[] = quantiles.length
    ? [{ subject: say.subjects.quantiles, source, why: say.read.namesSaySo }]
    : [];
  if (bare.length && stated) readings.push({ subject: "level", source: `${stated}%`, why: say.read.levelWasSet });
  if (!bare.length || stated) return { quantiles, readings, warnings: [] };
  if (percent && gates.some((gate) => OF_LEVELS.test(gate))) {
    throw new InputError(
      `a gate depends on the level of ${quoteList(bare)}, which their names do not state.`,
      `Set \`level: ${percent}\` in report.yaml for Prophet's default, or give the interval_width that you used, in per cent.`,
      { file },
    );
  }
  const message = percent
    ? say.warnings.assumedLevel({ columns: bare, percent })
    : say.warnings.unknownLevel({ columns: bare });
  return { quantiles, readings, warnings: [{ code: "interval-level-unknown", message }] };
}

function refuseMany(count: number, { file }: Table): void {
  if (count <= MOST_MODELS) return;
  throw new InputError(
    `the table holds ${formatNumber(count, "count")} models, and the limit is ${MOST_MODELS}.`,
    "Keep the models that you want to compare.",
    { file },
  );
}

function noActuals({ file, columns }: Table): InputError {
  return new InputError(
    `no column is recognised as the actual value. The columns are ${quoteList(namesOf(columns), 20)}.`,
    `Give the table of actual values as \`truth\` in report.yaml (or --truth FILE), or name the column with ${columnOrFlag("truth", "NAME")}.`,
    { file },
  );
}
