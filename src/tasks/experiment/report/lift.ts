import { pInWords } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { inSentence } from "../../../core/wording.ts";
import { experiment as words } from "../../../locales/en/experiment.ts";
import type { Report, Section } from "../../../results/report.ts";
import { headlineMetrics } from "../../../results/report.ts";
import type { Design } from "../units.ts";
import { IMPRESSIONS } from "../units.ts";
import { changeTable, differenceFigure, liftFigure } from "./change-figures.ts";
import { featuredChange } from "./featured.ts";
import { changeWorkings, testWorking } from "./workings.ts";
/** The best arm's lift and test are worked out. The others are in the charts and the table. */
export function liftSections(report: Report, { unit }: Design): Section[] {
  const featured = featuredChange(report);
  if (featured?.comparison.pValue == null) return [];
  const { comparison, metric } = featured;
  const arm = comparison.run;
  const arms = report.runs.length - 1;
  const test = paragraph(
    words.test.p({ arm, p: pInWords(comparison.pValue as number) }),
    arms > 1 && words.test.adjusted({ arms, p: pInWords(comparison.pAdjusted as number) }),
  );
  const byUnit = metric.id === "mean_value" ? words.test.independentUnits : words.test.byUnit;
  const assumption = unit === IMPRESSIONS ? words.test.byImpression : byUnit({ unit: unit.one, units: unit.many });
  const metrics = [metric, ...headlineMetrics(report).filter(({ id }) => id !== metric.id)];
  return [
    {
      id: "lift",
      title: words.lift.title,
      place: "main",
      formulas: [],
      workings: changeWorkings(report, featured),
      text: [words.lift.text({ arm, metric: inSentence(metric.name) })],
      figures: metrics.flatMap((own) => liftFigure(report, own)),
    },
    {
      id: "test",
      title: words.test.title,
      text: [`${report.primaryReason} ${test}`, assumption],
      formulas: [],
      workings: [testWorking(report, comparison) ?? []].flat(),
      figures: [differenceFigure(report, metric)],
    },
    { id: "changes", title: words.changes.title, text: [], formulas: [], figures: [changeTable(report)] },
  ];
}
