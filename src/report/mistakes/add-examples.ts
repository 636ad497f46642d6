import type { Settings } from "../../core/settings.ts";
import type { Study } from "../../engine/task.ts";
import { unusedSettingIn } from "../../engine/task.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { Report, Run } from "../../results/report.ts";
import type { Side } from "./changes.ts";
import { addChanges } from "./changes.ts";
import type { TableListener } from "./examples.ts";
import { Examples } from "./examples.ts";
import { addMistakes } from "./section.ts";

export interface ExampleOptions extends Pick<Settings, "show"> {
  onTable?: TableListener;
}

/** Adds all that shows single units: each run's mistakes, and what changed from the baseline. */
export function addExamples(report: Report, study: Study, results: Results, { show, onTable }: ExampleOptions): void {
  const { task, reporter, locale } = study;
  const sides = results.runs.flatMap((own): Side[] => {
    const losses = task.losses?.(own.sample.units);
    return losses ? [{ results: own, examples: new Examples(study, own, losses, show, onTable) }] : [];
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
    if (baseline && side !== baseline) addChanges(report, baseline, side, locale);
  }
}
