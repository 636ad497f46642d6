import { InputError, type SourceLocation } from "../../../core/errors.ts";
import type { KeptColumn } from "../../../core/settings.ts";
import type { Sample } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { Autocorrelation, FEWEST_TIMES } from "../../../stats/autocorrelation.ts";
import type { Dependence } from "../../../stats/dependence.ts";
import { gather } from "../../../stats/groups.ts";
import { Panel } from "../../../stats/panel.ts";
import type { Partition } from "../../../stats/partition.ts";
import { partitionBy } from "../../../stats/partition.ts";
import { locationInWords, placeIn } from "../../../table/place.ts";
import type { Column, TextColumn } from "../../../table/table.ts";
import { asText, selectCells } from "../../../table/table.ts";
import { timeText } from "../../../table/values/times.ts";
import type { ForecastSettings, UnitData } from "../units.ts";
import type { ForecastRows } from "./forecast-rows.ts";
import { namingColumns } from "./forecast-rows.ts";
import { historyOf } from "./history.ts";
import type { Layout } from "./layout.ts";
import type { Observations } from "./observations.ts";
import { observationsOf } from "./observations.ts";
import { stepFor } from "./steps.ts";
import type { UsableForecasts } from "./usable-forecasts.ts";
import { usableForecasts } from "./usable-forecasts.ts";

const say = phrases.forecast;

/** From this many series on, they are a sample of series. So are fewer, over a period too short to be a sample of times. */
export const FEWEST_CLUSTERS = 20;

/** One run, before it is known what the other runs have. */
export type Draft = Omit<Sample, "units"> & { data: Omit<UnitData, "scoredLevels" | "deciding"> };

export function draftOf(layout: Layout, found: ForecastRows, settings: ForecastSettings): Draft {
  const { roles } = layout;
  const observed = (setting: "truth" | "training"): Observations | undefined => {
    const table = layout[setting];
    return table && observationsOf(table, setting, layout, found, settings);
  };
  const actuals = observed("truth");
  const usable = usableForecasts(layout, found, actuals, settings);
  const { rows, truthRows, incomplete } = usable;
  const place = layout.value ?? layout.quantiles[0].column;
  const { isDated } = found.times;
  const times = gather(found.times.values, rows);
  const cutoffs = found.cutoffs && gather(found.cutoffs, rows);
  const forecasts = {
    truth: usable.truth,
    series: gather(found.series.codes, rows),
    seriesNames: found.series.values,
    times,
    isDated,
    cutoffs,
    ...horizonsOf(found, rows),
  };
  const training = observed("training");
  const scaled = training && historyOf(forecasts, training, settings.season ?? 1);
  const distribution = distributionOf(usable, layout.isValuePoint);
  const locationOf = (unit: number): SourceLocation => place.locationOf(rows[unit]);
  const timeColumn = (role: string, values: Float64Array, areDates: boolean): TextColumn => {
    const column = asText({ kind: "numbers", name: roles.all(role)[0]?.name ?? role, locationOf, numbers: values });
    return { ...column, values: column.values.map((text) => timeText(Number(text), areDates)) };
  };
  const origin = cutoffs
    ? timeColumn("cutoff", cutoffs, isDated)
    : forecasts.horizons && timeColumn("horizon", forecasts.horizons, false);
  const time = timeColumn("time", times, isDated);
  const series = roles.all("series").length ? [selectCells(found.series, rows)] : [];
  const keep = ({ name, setting }: KeptColumn): Column => {
    const [own, other] = [roles.named(name), actuals?.roles.named(name)];
    if (own) return selectCells(own, rows);
    if (other && truthRows) return selectCells(other, truthRows);
    if (name === "horizon" && forecasts.horizons)
      return { kind: "numbers", name, locationOf, numbers: forecasts.horizons };
    return roles.failNoSuchColumn(name, setting);
  };
  const warnings = [
    ...layout.warnings,
    ...usable.warnings,
    ...crossingWarnings(usable, place),
    ...(scaled?.warnings ?? []),
  ];
  if (!found.hasTime && !found.horizons && layout.columns?.time !== "none")
    warnings.push({ code: "no-time-column", message: say.warnings.noTime });
  const readings = [...layout.readings, ...(actuals?.readings ?? []), ...(training?.readings ?? [])];
  if (usable.point && distribution.prediction !== usable.point)
    readings.push({ subject: say.subjects.pointForecast, source: say.read.median, why: say.read.hasMedian });
  return {
    id: layout.id,
    size: rows.length,
    readings,
    warnings,
    data: { ...forecasts, ...distribution, history: scaled?.history },
    placeOf: (unit) => placeIn(roles.table.file, locationOf(unit), rows[unit]),
    ids: [...series, time, ...(origin ? [origin] : [])],
    hasOwnTime: true,
    rowTimes: found.hasTime ? time : undefined,
    unanswered:
      found.hasTime && incomplete.length
        ? [
            {
              size: incomplete.length,
              ids: [],
              time: timeColumn("time", gather(found.times.values, incomplete), isDated),
            },
          ]
        : undefined,
    output: distribution.prediction && { kind: "predictions", values: distribution.prediction },
    attributeIds: () => namingColumns(roles).map((column) => selectCells(column, rows)),
    truths: [{ kind: "numbers", name: "actual", locationOf, numbers: usable.truth }],
    columns: (settings.keep ?? []).map(keep),
    otherColumns: () => layout.features.map((column) => selectCells(column, rows)),
    tables: [
      { table: roles.table, rowOf: rows },
      ...(actuals && truthRows ? [{ table: actuals.roles.table, rowOf: truthRows }] : []),
    ],
    dependence: dependenceOf(partitionBy(forecasts.series, forecasts.seriesNames.length), times, forecasts.horizons),
  };
}

function horizonsOf(
  { horizons, cutoffs, times }: ForecastRows,
  rows: Uint32Array,
): Pick<UnitData, "horizons" | "horizonUnit"> {
  if (horizons || !cutoffs) return { horizons: horizons && gather(horizons, rows), horizonUnit: "steps" };
  const spans = Float64Array.from(rows, (row) => times.values[row] - cutoffs[row]);
  const { name, length } = stepFor(spans, times.isDated);
  return { horizons: times.isDated ? spans.map((span) => Math.round(span / length)) : spans, horizonUnit: name };
}

/** The point forecast is the median, unless the run has one of its own. Beside bounds alone, it is the other way round. */
function distributionOf(
  { point, levels, quantiles }: UsableForecasts,
  isOwn: boolean,
): Pick<UnitData, "prediction" | "levels" | "quantiles"> {
  const median = quantiles[levels.indexOf(0.5)];
  const prediction = isOwn ? (point ?? median) : (median ?? point);
  if (levels.every((level) => level === 0.5)) return { prediction, levels: [], quantiles: [] };
  if (median || !point) return { prediction, levels, quantiles };
  const place = levels.filter((level) => level < 0.5).length;
  return { prediction, levels: levels.toSpliced(place, 0, 0.5), quantiles: quantiles.toSpliced(place, 0, point) };
}

/** Without horizons each series is one window, which looks further ahead as time goes on. */
function dependenceOf(series: Partition, times: Float64Array, horizons = times): Dependence {
  const overTime = new Autocorrelation(times);
  const isPanel = series.count >= (overTime.length < FEWEST_TIMES ? 2 : FEWEST_CLUSTERS);
  return isPanel ? new Panel(series, overTime, horizons) : overTime;
}

/** Crossed quantiles are scored as they are, as the reference tools do. If all are reversed, the columns are mixed up. */
function crossingWarnings({ levels, quantiles, rows }: UsableForecasts, place: Column): Warning<Phrase>[] {
  let count = 0;
  let reversed = 0;
  let first: { unit: number; index: number } | undefined;
  for (let unit = 0; unit < rows.length && levels.length > 1; unit++) {
    const index = quantiles.findIndex((values, at) => at > 0 && values[unit] < quantiles[at - 1][unit]);
    if (index < 0) continue;
    first ??= { unit, index };
    count++;
    if (quantiles[0][unit] > quantiles[levels.length - 1][unit]) reversed++;
  }
  if (!first) return [];
  const { unit, index } = first;
  const [lower, upper] = [index - 1, index].map((at) => String(levels[at]));
  const [high, low] = [index - 1, index].map((at) => String(quantiles[at][unit]));
  const location = place.locationOf(rows[unit]);
  if (reversed === rows.length && reversed > 1) {
    throw new InputError(
      `the quantiles are crossed in every forecast: the ${lower} quantile is ${high}, and the ${upper} quantile is ${low}.`,
      "Check whether the lower and upper bounds have been swapped.",
      location,
    );
  }
  const message = say.warnings.crossed({ count, where: locationInWords(location), lower, upper, high, low });
  return [{ code: "crossed-quantiles", message }];
}
