import { differenceFormat, pInWords } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { texText } from "../../../formula/tex-text.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type Comparison, headlineMetrics, type Report, type Section, type Working } from "../../../results/report.ts";
import { termWith } from "../../../results/working.ts";
import { RATES, type RateId } from "../metrics.ts";
import type { Design } from "../units.ts";
import { armsIn, type Change, changeTable, differenceFigure, featuredChange, liftFigure } from "./changes.ts";

type Words = Locale["experiment"];

/** The best arm's lift and test are worked out. The others are in the charts and the table. */
export function liftSections(report: Report, { unit }: Design, locale: Locale): Section[] {
  const say = locale.experiment;
  const featured = featuredChange(report);
  if (featured?.comparison.pValue == null) return [];
  const { comparison, metric } = featured;
  const arm = comparison.run;
  const arms = report.runs.length - 1;
  const test = paragraph(
    say.test.p({ arm, p: pInWords(comparison.pValue as number) }),
    arms > 1 && say.test.adjusted({ arms, p: pInWords(comparison.pAdjusted as number) }),
  );
  const byUnit = metric.id === "mean_value" ? say.test.independentUnits : say.test.byUnit;
  const { one, many } = say.units[unit];
  const assumption = unit === "impressions" ? say.test.byImpression : byUnit({ unit: one, units: many });
  const metrics = [metric, ...headlineMetrics(report).filter(({ id }) => id !== metric.id)];
  return [
    {
      id: "lift",
      title: say.lift.title,
      place: "main",
      formulas: [],
      workings: changeWorkings(report, featured, say),
      text: [say.lift.text({ arm, metric: metric.name })],
      figures: metrics.flatMap((own) => liftFigure(report, own, say)),
    },
    {
      id: "test",
      title: say.test.title,
      text: [test, assumption],
      formulas: [],
      workings: [testWorking(report, comparison, say) ?? []].flat(),
      figures: [differenceFigure(report, metric, say)],
    },
    { id: "changes", title: say.changes.title, text: [], formulas: [], figures: [changeTable(report, locale)] },
  ];
}

function changeWorkings(report: Report, { comparison, metric }: Change, say: Words): Working[] {
  const [control, arm] = armsIn(report, comparison);
  const own = say.lift;
  const terms = {
    r1: termWith("r_1", own.arm({ metric: metric.name, arm: arm.id }), arm.metrics[metric.id].value),
    r0: termWith("r_0", own.control({ control: control.id }), control.metrics[metric.id].value),
  };
  const format = differenceFormat(metric.format);
  const difference = {
    id: "difference",
    name: own.difference,
    symbol: "d",
    formula: "r1 - r0",
    meaning: own.differenceMeaning,
    format,
    terms,
  };
  if (comparison.lift?.value == null) return [difference];
  return [
    difference,
    {
      id: "lift",
      name: own.name,
      symbol: texText(own.symbol),
      formula: "r1 / r0 - 1",
      meaning: own.meaning,
      format: "percent",
      terms,
    },
  ];
}

/** The statistic that the comparison's p-value comes from. An exact test has none. */
function testWorking(report: Report, comparison: Comparison, say: Words): Working | undefined {
  if (comparison.test === "exact-binomial") return undefined;
  const own = say.test;
  const shared = { id: "test", meaning: own.meaning, format: "quantity" } as const;
  const d = termWith("d", own.difference, comparison.difference.value);
  if (comparison.test !== "two-proportion-z") {
    const se = termWith("\\mathrm{SE}", own.error({ units: report.unit.many }), comparison.standardError);
    return { ...shared, name: own.welch, symbol: "t", formula: "d / se", terms: { d, se } };
  }
  const { part, whole } = RATES[comparison.metric as RateId];
  const stage = say.stages[whole];
  const [control, arm] = armsIn(report, comparison).map(({ terms }) => terms as Record<string, number>);
  return {
    ...shared,
    name: own.twoProportion,
    symbol: "z",
    formula: "d / sqrt(r * (1 - r) * (1 / n0 + 1 / n1))",
    terms: {
      d,
      r: termWith("r", own.pooled, (control[part] + arm[part]) / (control[whole] + arm[whole])),
      n0: termWith("n_0", own.controlSize({ stage }), control[whole], "count"),
      n1: termWith("n_1", own.armSize({ stage }), arm[whole], "count"),
    },
  };
}
