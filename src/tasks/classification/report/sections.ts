import type { Reporter } from "../../../engine/task.ts";
import type { Run, Section } from "../../../results/report.ts";
import { indexOfLargest } from "../../../stats/sums.ts";
import { livePanels } from "../live/data.ts";
import { words } from "../messages.ts";
import { exampleOf, exampleSets } from "../mistakes/examples.ts";
import type { Summary } from "../summary.ts";
import { findingsOf } from "./findings.ts";
import { focusClass } from "./focus-class.ts";
import { decisionSections } from "./prediction-sections.ts";
import { probabilitySections, rankingSections } from "./score-sections.ts";
import { warningsOf } from "./warnings.ts";

export const classificationReporter: Reporter<Summary> = {
  describeDummy: ({ units, allClasses }) => ({
    name: words.dummy.name,
    description: units.isMultiLabel
      ? words.dummy.eachLabel
      : words.dummy.oneClass({
          label: units.labels[indexOfLargest(allClasses.map((own) => own.support))],
        }),
  }),
  warnings: warningsOf,
  findings: findingsOf,
  sections,
  example: exampleOf,
  exampleSets,
  live: livePanels,
};

function sections(summary: Summary, run: Run): Section[] {
  const { hasPredictions, probabilities } = summary.units;
  const focus = focusClass(summary, run);
  return [
    ...(hasPredictions ? decisionSections(summary, run, focus) : []),
    ...rankingSections(summary, run, focus),
    ...(probabilities ? probabilitySections(summary) : []),
  ];
}
