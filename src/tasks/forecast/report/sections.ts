import { paragraph } from "../../../core/messages.ts";
import type { Sections } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { Mistake } from "../../../results/report.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { numbersApart } from "../../../table/values/quantities.ts";
import { timeText } from "../../../table/values/times.ts";
import { coverageId } from "../metrics.ts";
import { type Context, centralIntervals, mainInterval, shownIntervals, type Units } from "../units.ts";
import { lossByHorizon } from "./figures.ts";

export const SECTIONS: Sections<Context> = {
  series: ({ locale }) => ({ place: "main", ...locale.forecast.series, figures: ["series"] }),
  horizon(context) {
    const { name, points } = lossByHorizon(context);
    if (points.length < 2) return undefined;
    const { horizon, steps } = context.locale.forecast;
    const [[near, first], [far, last]] = [points[0], points[points.length - 1]];
    return {
      place: "failures",
      title: horizon.title,
      text: horizon.text({ measure: name, first, near, last, far, unit: steps[context.summary.units.horizonUnit] }),
      figures: ["horizon"],
    };
  },
  wis({ summary, run: { metrics }, locale }) {
    if (!metrics.wis) return undefined;
    const { title, text } = locale.forecast.wis;
    const count = centralIntervals(summary.units.scoredLevels).length;
    return { title, text: text({ value: metrics.wis.value ?? 0, count }), metrics: ["wis"], figures: ["wis"] };
  },
  coverage({ summary: { units }, run, locale }) {
    const main = mainInterval(units.levels);
    if (!main) return undefined;
    const { title, text } = locale.forecast.coverage;
    return {
      title,
      text: text({ percent: main.percent, value: run.metrics[coverageId(main)].value ?? 0 }),
      metrics: shownIntervals(units.levels).map(coverageId),
      figures: ["coverage"],
    };
  },
  pinball({ summary, run: { metrics }, locale }) {
    if (!metrics.pinball) return undefined;
    const { title, text } = locale.forecast.pinball;
    return {
      place: metrics.wis ? "details" : "metrics",
      title,
      text: text({ value: metrics.pinball.value ?? 0, count: summary.units.scoredLevels.length }),
      metrics: ["pinball"],
      figures: ["quantiles"],
    };
  },
  "scaled-errors"({ summary: { units }, run, locale }) {
    if (!run.metrics.mase) return undefined;
    const say = locale.forecast.scaled;
    const { value, reason = "" } = run.metrics.mase;
    const section = { title: say.title, metrics: ["mase", "rmsse"] };
    if (value === null) return { ...section, text: say.undefined({ reason }) };
    const season = units.history?.season ?? 1;
    const naive = run.trivial?.metrics.mase.value;
    const text = paragraph(
      season > 1 ? say.seasonal({ value, season }) : say.plain({ value }),
      naive != null && say.naiveHere({ value: naive }),
      new Set(units.cutoffs).size > 1 && say.byCutoff,
    );
    return { ...section, text, figures: ["scaled"] };
  },
  "point-errors"({ summary, run: { metrics }, locale }) {
    if (!summary.units.prediction) return undefined;
    const say = locale.forecast.point;
    return {
      title: say.title,
      text: paragraph(
        say.text({ mae: metrics.mae.value ?? 0, rmse: metrics.rmse.value ?? 0 }),
        new Set(summary.units.series).size > 1 && (metrics.mase ? say.pooled : say.pooledWithoutTraining),
      ),
      metrics: ["mae", "rmse", "wape"],
      figures: ["over-time"],
    };
  },
  bias({ summary, run: { metrics }, locale }) {
    if (!summary.units.prediction) return undefined;
    const { title, text } = locale.forecast.bias;
    return { title, text: text({ bias: metrics.bias.value ?? 0 }), metrics: ["bias"], figures: ["bias"] };
  },
  smape: ({ summary, locale }) =>
    summary.units.prediction && { place: "details", ...locale.forecast.smape, metrics: ["smape"] },
};

export function exampleOf(
  { truth, errors, seriesNames, series, times, isDated, horizons }: Units,
  unit: number,
  say: Locale["forecast"],
): Pick<Mistake, "name" | "truth" | "prediction"> {
  const parts = [
    shownLabel(seriesNames[series[unit]]),
    timeText(times[unit], isDated),
    horizons && say.horizon.ofExample({ horizon: horizons[unit] }),
  ];
  return { name: parts.filter(Boolean).join(", "), ...numbersApart(truth[unit], truth[unit] - errors[unit]) };
}
