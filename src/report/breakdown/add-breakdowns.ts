import type { Settings } from "../../core/settings.ts";
import { pasteable } from "../../core/wording.ts";
import { AUTO } from "../../engine/kept-columns.ts";
import type { Sample, Study } from "../../engine/task.ts";
import { unusedSettingIn } from "../../engine/task.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { RunResults } from "../../evaluate/results.ts";
import { MOST_NUMBERED_SLICES } from "../../evaluate/slice-groups.ts";
import { FEWEST_TO_JUDGE } from "../../evaluate/slice-judge.ts";
import { isDescriptive } from "../../evaluate/weak-spots/features.ts";
import type { Report, Run, Warning } from "../../results/report.ts";
import { leadingRun } from "../../results/report.ts";
import { plainName } from "../../table/roles/names.ts";
import type { Column } from "../../table/table.ts";
import { fairnessFindings, fairnessSections } from "./fairness.ts";
import { addSliceChanges } from "./slice-changes.ts";
import { sliceSection, weakSliceWarnings, worstSliceFinding } from "./slices.ts";
import { weakSpotFindings, weakSpotSection, withheldReadings } from "./weak-spots.ts";

const MOST_SUGGESTED = 5;
const SAMPLING_NAME = /^(k?fold|resample|repeat|seed|split|set|model|run)s?\d*$/;

/** Adds all that is about parts of the data: slices, weak spots and fairness. */
export function addBreakdowns(
  report: Report,
  study: Study,
  results: Results,
  settings: Pick<Settings, "slices" | "fairness">,
): void {
  const { locale } = study;
  const { runs } = report;
  for (const { sample, weakSpots, fairness, sliceChanges } of results.runs) {
    const run = runs.find(({ id }) => id === sample.id) as Run;
    Object.assign(run, {
      weakSpots: weakSpots?.spots,
      fairness,
      sliceChanges: sliceChanges?.map(({ change }) => change),
    });
    addSliceChanges(report, run, locale);
    run.readings = [...run.readings, ...withheldReadings(run, locale)];
    if (weakSpots?.searched.length) run.sections.push(weakSpotSection(report, run, weakSpots, locale));
    if (!study.independent && !study.joint)
      run.sections.push(...sliceSection(report, [run], locale), ...fairnessSections(run, locale));
  }
  if (study.independent) report.sections.push(...sliceSection(report, runs, locale));

  const run = leadingRun(report);
  const candidate = results.runs.find(({ sample }) => sample.id === run.id);
  if (!candidate) return;
  report.findings.push(
    ...weakSpotFindings(report, run, locale),
    ...worstSliceFinding(report, run, locale),
    ...fairnessFindings(run, locale),
  );
  run.warnings.push(...weakSliceWarnings(report, run, locale));
  report.warnings.push(...unusedSettings(study, candidate, settings));
  if (!settings.slices?.length && !run.slices.length && !run.fairness) suggestSlices(run, candidate.sample, study);
}

function unusedSettings(
  { task, locale }: Study,
  run: RunResults,
  { slices, fairness }: Pick<Settings, "slices" | "fairness">,
): Warning[] {
  const words = locale.breakdown;
  const why = run.weakSpots
    ? words.weakSpots.noColumns
    : words.weakSpots.noLosses({ task: task.id, unit: task.unit.one });
  return [
    ...(slices?.includes(AUTO) && !run.weakSpots?.searched.length
      ? [unusedSettingIn(locale, "slices: auto", why)]
      : []),
    ...(fairness?.length && !run.fairness ? [unusedSettingIn(locale, "fairness", words.fairness.unused)] : []),
  ];
}

/** Names the columns with a few values, each of which could have enough units to judge. Their values stay unpublished. */
function suggestSlices(run: Run, { otherColumns }: Sample, { locale }: Study): void {
  const words = locale.breakdown;
  const couldSlice = (column: Column): boolean =>
    column.kind === "text" &&
    column.values.length > 1 &&
    column.values.length <= Math.min(2 * MOST_NUMBERED_SLICES, run.count / FEWEST_TO_JUDGE) &&
    !SAMPLING_NAME.test(plainName(column.name)) &&
    isDescriptive(column);
  const columns = [...new Set((otherColumns?.() ?? []).filter(couldSlice).map(({ name }) => name))].slice(
    0,
    MOST_SUGGESTED,
  );
  if (!columns.length) return;
  const values = { columns, count: columns.length, first: pasteable(columns[0]) };
  run.readings = [
    ...run.readings,
    { subject: "slices", source: words.slices.noSlices, why: words.slices.suggestionReading(values) },
  ];
}
