import { paragraph } from "../../../core/messages.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { BarsFigure } from "../../../results/figure.ts";
import type { Report, Section, Working } from "../../../results/report.ts";
import { baselineRun } from "../../../results/report.ts";
import { termWith } from "../../../results/working.ts";
import { Z_POWER } from "../../../stats/levels.ts";
import { type Change, headlineChanges } from "./changes.ts";

interface DetectableLift extends Change {
  value: number;
}

/** For each metric, the smallest lift that would have been found in whichever arm has the least sensitive test. */
function detectableLifts(report: Report): DetectableLift[] {
  const all = headlineChanges(report).flatMap((change) => {
    const { detectable, lift } = change.comparison;
    return detectable && lift?.value != null
      ? { ...change, value: detectable / controlValue(report, change.metric) }
      : [];
  });
  all.sort((first, second) => second.value - first.value);
  return report.headline.flatMap((id) => all.find(({ metric }) => metric.id === id) ?? []);
}

function controlValue(report: Report, { id }: Metric): number {
  return baselineRun(report).metrics[id].value as number;
}

export function sensitivitySections(report: Report, { experiment: say }: Locale): Section[] {
  const lifts = detectableLifts(report);
  if (!lifts.length) return [];
  const own = say.power;
  const { comparison, metric } = lifts.find((lift) => lift.metric.id === report.primary) ?? lifts[0];
  const error = comparison.standardError as number;
  const working: Working = {
    id: "detectable-lift",
    name: own.title,
    symbol: "\\mathrm{MDE}",
    formula: "(critical + margin) * error / r0",
    format: "percent",
    meaning: own.meaning({ metric: metric.name, arm: comparison.run }),
    terms: {
      critical: termWith("z_{\\alpha}", own.critical, (comparison.detectable as number) / error - Z_POWER),
      margin: termWith("z_{\\beta}", own.margin, Z_POWER),
      error: termWith("\\mathrm{SE}", own.error, error),
      r0: termWith("r_0", own.control, controlValue(report, metric)),
    },
  };
  const figure: BarsFigure = {
    kind: "bars",
    id: "detectable-lift",
    title: own.title,
    axis: { title: say.lift.axis, format: "percent" },
    description: paragraph(own.description, report.runs.length > 2 && own.leastSensitive),
    categories: lifts.map((lift) => lift.metric.name),
    series: [{ name: say.changes.lift, bars: lifts.map(({ value }) => ({ value })) }],
  };
  return [
    {
      id: "detectable-lift",
      title: own.title,
      place: "details",
      text: [own.text],
      formulas: [],
      workings: [working],
      figures: [figure],
    },
  ];
}
