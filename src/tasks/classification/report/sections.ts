import type { RunContext } from "../../../engine/declaration.ts";
import type { Section } from "../../../results/report.ts";
import type { Summary } from "../summary.ts";
import { focusClass } from "./focus-class.ts";
import { decisionSections } from "./prediction-sections.ts";
import { probabilitySections, rankingSections } from "./score-sections.ts";

export function sections({ summary, run }: RunContext<Summary>): Section[] {
  const { hasPredictions, probabilities } = summary.units;
  const focus = focusClass(summary, run);
  return [
    ...(hasPredictions ? decisionSections(summary, run, focus) : []),
    ...rankingSections(summary, run, focus),
    ...(probabilities ? probabilitySections(summary) : []),
  ];
}
