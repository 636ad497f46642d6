import { formatNumber } from "../../../core/format.ts";
import { chosenFor, DESIGN_ROLES } from "../../../engine/kept-columns.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import { unusedSetting } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Fact, Warning } from "../../../results/report.ts";
import { Autocorrelation } from "../../../stats/autocorrelation.ts";
import { extent } from "../../../stats/sums.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { timeText } from "../../../table/values/times.ts";
import type { Deciding, ForecastSettings, Units } from "../units.ts";
import { hasWis, unitsOf } from "../units.ts";
import type { ForecastRows } from "./forecast-rows.ts";
import { forecastRowsOf } from "./forecast-rows.ts";
import { layoutsOf } from "./layout.ts";
import type { Draft } from "./sample.ts";
import { draftOf, FEWEST_CLUSTERS } from "./sample.ts";
import { withoutWaiting } from "./usable-forecasts.ts";

const say = phrases.forecast;

export function forecastStudy(tables: RunTables[], settings: ForecastSettings): ReadRuns<Units> {
  const { layouts, warnings: leftOut } = layoutsOf(tables, settings);
  // The models of one table share its series and times.
  const rows = new Map(
    [...new Set(layouts.map(({ roles }) => roles))].map((roles) => [roles, forecastRowsOf(roles, settings)]),
  );
  const { drafts, waiting } = withoutWaiting(layouts, (layout) =>
    draftOf(layout, rows.get(layout.roles) as ForecastRows, settings),
  );
  const shared = sharedLevels(drafts.map(({ data }) => data.levels));
  const deciding = decidingMetric(
    drafts.map(({ data }) => data),
    shared.levels,
  );
  const samples = drafts.map(({ data, ...sample }) => {
    const units = unitsOf({ ...data, scoredLevels: data.levels.length ? shared.levels : [], deciding });
    if (DESIGN_ROLES.some((role) => role !== "fold" && chosenFor(role, settings).length)) return { ...sample, units };
    const method = sample.dependence instanceof Autocorrelation ? say.intervals.autocorrelated : say.intervals.panel;
    return {
      ...sample,
      units,
      readings: [
        ...sample.readings,
        { subject: say.subjects.intervals, source: method.source, why: method.why({ count: FEWEST_CLUSTERS }) },
      ],
    };
  });
  const warnings = [...leftOut, ...waiting, ...shared.warnings, ...unusedSettings(samples, settings)];
  return {
    samples,
    facts: factsOf(samples[samples.length - 1].units),
    warnings,
  };
}

/** A mean over other levels is another metric, so runs are scored on the levels that all of them have. */
function sharedLevels(runs: number[][]): { levels: number[]; warnings: Warning<Phrase>[] } {
  const given = runs.filter(({ length }) => length);
  const shared = (given[0] ?? []).filter((level) => given.every((own) => own.includes(level)));
  if (given.every(({ length }) => length === shared.length)) return { levels: shared, warnings: [] };
  const levels = shared.some((level) => level !== 0.5) ? shared : [];
  const message = levels.length
    ? say.warnings.levelsDiffer({ levels: levels.map(String) })
    : say.warnings.noSharedLevels;
  return { levels, warnings: [{ code: "quantile-levels-differ", message }] };
}

/** The first of WIS, MASE, MAE and the pinball loss that every run has. */
function decidingMetric(runs: Draft["data"][], levels: number[]): Deciding {
  if (runs.every((run) => run.levels.length) && hasWis(levels)) return "wis";
  if (runs.some(({ prediction }) => !prediction)) return "pinball";
  return runs.every(({ history }) => history?.absolute.some((scale) => scale > 0)) ? "mase" : "mae";
}

function unusedSettings(samples: Sample<Units>[], { season, level, dates }: ForecastSettings): Warning<Phrase>[] {
  const hasLevel = samples.some(({ readings }) => readings.some(({ subject }) => subject === "level"));
  return [
    season !== undefined && !samples[0].units.history && unusedSetting("season", say.unused.season),
    level !== undefined && !hasLevel && unusedSetting("level", say.unused.level),
    dates !== undefined && !samples[0].units.isDated && unusedSetting("dates", say.unused.dates),
  ].filter((warning) => warning !== false);
}

function factsOf({ series, times, isDated, horizons, horizonUnit, cutoffs }: Units): Fact<Phrase>[] {
  const span = ([lowest, highest]: string[]): Phrase =>
    lowest === highest ? lowest : phrases.engine.range({ lowest, highest });
  const count = (values: Iterable<number>): string => formatNumber(new Set(values).size, "count");
  const ahead = horizons && span(extent(horizons).map((end) => formatNumber(end, "quantity")));
  return [
    { name: phrases.engine.task, value: say.title },
    { name: say.facts.series, value: count(series) },
    { name: say.facts.period, value: span(extent(times).map((time) => timeText(time, isDated))) },
    ...(ahead ? [{ name: say.facts.horizon({ unit: say.steps[horizonUnit] }), value: ahead }] : []),
    ...(cutoffs ? [{ name: say.facts.cutoffs, value: count(cutoffs) }] : []),
  ];
}
