import type { Study } from "../../engine/task.ts";
import { unusedSettingIn } from "../../engine/task.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { Report, Run } from "../../results/report.ts";
import type { Side } from "./change-table.ts";
import { addChanges } from "./changes.ts";
import { addPartEvidence } from "./evidence.ts";
import type { ExampleOptions } from "./examples.ts";
import { Examples } from "./examples.ts";
import { addMistakes } from "./section.ts";

/** Adds all that shows single units: each run's mistakes, those of its weak parts, and what changed from the baseline. Gives the candidate's. */
export function addExamples(report: Report, study: Study, results: Results, options: ExampleOptions): Side | undefined {
  const { show } = options;
  const { task, reporter, locale } = study;
  const sides = results.runs.flatMap((own): Side[] => {
    const losses = task.losses?.(own.sample.units);
    return losses ? [{ results: own, examples: new Examples(study, own, losses, options) }] : [];
  });
  if (show && !sides.length)
    report.warnings.push(unusedSettingIn(locale, "show", locale.mistakes.showUnused({ task: task.id })));
  if (show && sides.length)
    report.publishedColumns = [...new Set(sides.flatMap(({ examples }) => examples.published()))];

  const baseline = sides.find((side) => side.results.sample.id === report.baseline);
  // Only the candidate of a suite's data set has a page.
  for (const side of sides.filter(({ results: own }) => !report.partOf || own === results.candidate)) {
    const run = report.runs.find(({ id }) => id === side.results.sample.id) as Run;
    addMistakes(report, run, side.results, side.examples, reporter, locale);
    addPartEvidence(report, run, side, study);
    if (baseline && side !== baseline) addChanges(report, baseline, side, locale);
  }
  return sides.find((side) => side.results === results.candidate);
}
