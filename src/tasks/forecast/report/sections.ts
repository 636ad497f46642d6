import type { RunContext } from "../../../engine/declaration.ts";
import { forecast as words } from "../../../locales/en/forecast.ts";
import type { FormulaReference, Mistake, Run, Section } from "../../../results/report.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { numbersApart } from "../../../table/values/quantities.ts";
import { coverageId, mainInterval } from "../metrics/quantiles.ts";
import { timeText } from "../read/times.ts";
import type { Summary, Units } from "../units.ts";
import { centralIntervals } from "../units.ts";
import { biasFigure, horizonFigure, overTimeFigure, scaledFigure } from "./error-figures.ts";
import { calibrationFigure, coverageFigure, wisPartsFigure } from "./quantile-figures.ts";
import { seriesFigures } from "./series-figures.ts";

export function sections({ summary, run }: RunContext<Summary>): Section[] {
  return [
    { id: "series", place: "main", title: words.series.title, text: [], formulas: [], figures: seriesFigures(summary) },
    ...horizonSection(summary),
    ...quantileSections(summary, run),
    ...scaledSection(summary, run),
    ...(summary.units.prediction ? pointSections(summary, run) : []),
  ];
}

export function example({ units }: Summary, unit: number): Pick<Mistake, "name" | "truth" | "prediction"> {
  return { name: nameOf(units, unit), ...numbersApart(units.truth[unit], units.truth[unit] - units.errors[unit]) };
}

function nameOf({ seriesNames, series, times, isDated, horizons }: Units, unit: number): string {
  const parts = [shownLabel(seriesNames[series[unit]]), timeText(times[unit], isDated)];
  return [...parts, horizons && words.horizon.ofExample({ horizon: horizons[unit] })].filter(Boolean).join(", ");
}

function formulas(...ids: string[]): FormulaReference[] {
  return ids.map((metric) => ({ metric }));
}

function horizonSection(summary: Summary): Section[] {
  const { horizons, horizonUnit } = summary.units;
  const figure = horizons && horizonFigure(summary, horizons);
  if (!figure || figure.series[0].points.length < 2) return [];
  const { points } = figure.series[0];
  const [[near, first], [far, last]] = [points[0], points[points.length - 1]];
  const text = words.horizon.text({ measure: figure.y.title, first, near, last, far, unit: words.steps[horizonUnit] });
  return [
    { id: "horizon", place: "failures", title: words.horizon.title, text: [text], formulas: [], figures: [figure] },
  ];
}

function quantileSections(summary: Summary, run: Run): Section[] {
  const { levels, scoredLevels } = summary.units;
  const { wis, pinball } = run.metrics;
  const main = mainInterval(levels);
  const sections: Section[] = [];
  if (wis) {
    const text = [words.wis.text({ value: wis.value ?? 0, count: centralIntervals(scoredLevels).length })];
    sections.push({
      id: "wis",
      title: words.wis.title,
      text,
      formulas: formulas("wis"),
      figures: [wisPartsFigure(run)],
    });
  }
  if (main) {
    const shown = centralIntervals(levels).filter(({ percent }) => percent === main.percent || percent === 50);
    sections.push({
      id: "coverage",
      title: words.coverage.title,
      formulas: formulas(...shown.map(coverageId)),
      text: [words.coverage.text({ percent: main.percent, value: run.metrics[coverageId(main)].value ?? 0 })],
      figures: [coverageFigure(summary, run)],
    });
  }
  if (pinball) {
    sections.push({
      id: "pinball",
      place: wis ? "details" : "metrics",
      title: words.pinball.title,
      formulas: formulas("pinball"),
      text: [words.pinball.text({ value: pinball.value ?? 0, count: scoredLevels.length })],
      figures: [calibrationFigure(summary)],
    });
  }
  return sections;
}

function scaledSection(summary: Summary, { metrics: { mase }, trivial }: Run): Section[] {
  if (!mase) return [];
  const { history, cutoffs } = summary.units;
  const section = { id: "scaled-errors", title: words.scaled.title, formulas: formulas("mase", "rmsse") };
  if (mase.value === null)
    return [{ ...section, text: [words.scaled.undefined({ reason: mase.reason ?? "" })], figures: [] }];
  const season = history?.season ?? 1;
  const naive = trivial?.metrics.mase.value;
  const sentences = [
    season > 1 ? words.scaled.seasonal({ value: mase.value, season }) : words.scaled.plain({ value: mase.value }),
    naive != null && words.scaled.naiveHere({ value: naive }),
    new Set(cutoffs).size > 1 && words.scaled.byCutoff,
  ];
  return [{ ...section, text: [sentences.filter(Boolean).join(" ")], figures: [scaledFigure(summary)] }];
}

function pointSections(summary: Summary, { metrics }: Run): Section[] {
  const [mae, rmse, bias] = ["mae", "rmse", "bias"].map((id) => metrics[id].value ?? 0);
  const isPooled = new Set(summary.units.series).size > 1;
  const pooled = isPooled ? [metrics.mase ? words.point.pooled : words.point.pooledWithoutTraining] : [];
  return [
    {
      id: "point-errors",
      title: words.point.title,
      formulas: formulas("mae", "rmse", "wape"),
      text: [[words.point.text({ mae, rmse }), ...pooled].join(" ")],
      figures: [overTimeFigure(summary)],
    },
    {
      id: "bias",
      title: words.bias.title,
      text: [words.bias.text({ bias })],
      formulas: formulas("bias"),
      figures: [biasFigure(summary)],
    },
    {
      id: "smape",
      place: "details",
      title: words.smape.title,
      text: [words.smape.text],
      formulas: formulas("smape"),
      figures: [],
    },
  ];
}
