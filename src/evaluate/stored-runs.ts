import { InputError } from "../core/errors.ts";
import { quote, settingOrFlag } from "../core/wording.ts";
import type { Measures } from "../engine/measures.ts";
import type { Study, Task } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { Report } from "../results/report.ts";
import type { PlacedRun, StoredRun } from "../results/stored.ts";
import { SampleWeights } from "../stats/sample-weights.ts";
import { labelKey } from "../table/values/labels.ts";
import { isSameRun } from "./comparable.ts";
import type { Measured } from "./measure-run.ts";
import type { EvaluateOptions, Past, RunResults } from "./results.ts";
import { comparableMetrics } from "./stored-test.ts";

export function checkTask({ task, file }: StoredRun, expected: string): void {
  if (task === expected) return;
  throw new InputError(
    `these stored results are for ${task}, and this report's task is ${expected}.`,
    "Use results of the same task. If the report's task is the wrong one, set `task`.",
    { file },
  );
}

/** A release is recorded before it is checked, and compared with itself it would pass whatever it had lost. */
export function pastOwnEntry(runs: RunResults[], { past, candidate, acceptNew }: EvaluateOptions): EvaluateOptions {
  if (!past?.beforeFirst) return {};
  const [latest, ...others] = past.runs;
  const candidates = candidate === "best" ? runs : [runs.find(({ sample }) => sample.id === candidate) ?? runs.at(-1)];
  if (!candidates.some((run) => run && isSameRun(latest, asStored(run)))) return {};
  return {
    past: { ...past, runs: [past.beforeFirst, ...others] },
    baseline: past.beforeFirst.id,
    acceptNew: acceptNew || past.history.at(-1)?.acceptedAsNew,
  };
}

/** All the runs in the order in which they are listed. A stored one keeps the metrics that the report defines alike. */
export function withStored({ task, independent }: Study, runs: RunResults[], past?: Past): RunResults[] {
  if (!past?.runs.length) return runs;
  const declared = runs.length ? runs.map(({ measures }) => measures[0]) : [task.measures(undefined)];
  const definitions = [
    ...new Map(declared.flatMap(({ metrics }) => metrics).map((metric) => [metric.id, metric])).values(),
  ];
  const { positive } = runs.at(-1)?.sample ?? past.runs[past.runs.length - 1];
  const stored = past.runs.map((run) => {
    checkTask(run, task.id);
    const refuse = (problem: string, remedy: string): never => {
      throw new InputError(problem, remedy, { file: run.file });
    };
    if (independent) refuse("stored results cannot be an arm of an experiment.", "Give each arm's own rows or totals.");
    if (run.positive !== undefined && positive !== undefined && labelKey(run.positive) !== labelKey(positive)) {
      refuse(
        `the positive class of these stored results is ${quote(run.positive)}, and this report's is ${quote(positive)}.`,
        `Their precision and recall cannot be compared. Set ${settingOrFlag("positive", run.positive)}, or store the results again.`,
      );
    }
    if (runs.some(({ sample }) => sample.id === run.id))
      refuse(`two runs are called ${quote(run.id)}.`, "Give the stored run another name.");
    return resultsOf(run, definitions, runs.length ? {} : declared[0].terms);
  });
  const at = (place: number): RunResults[] => stored.filter((run) => run.stored?.place === place);
  return [...runs.flatMap((run, place) => [...at(place), run]), ...at(runs.length)];
}

/** It has no units and no summary, so it stays out of `Results.runs`, which tasks are asked about. */
function resultsOf(run: PlacedRun, definitions: Metric[], termsUsed: Measures<unknown>["terms"]): RunResults {
  const { id, count, positive, terms, classes, datasets, origin } = run;
  const { metrics, redefined } = comparableMetrics(run, definitions);
  const counts = Float64Array.of(count);
  return {
    sample: { id, positive, units: undefined, size: 1, counts, ids: [], columns: [], readings: [], warnings: [] },
    sampleWeights: new SampleWeights(1, counts, counts),
    metrics,
    terms,
    classes,
    datasets,
    summary: undefined,
    slices: [],
    estimates: new Map(),
    isVoid: Boolean(run.voiding),
    measures: [{ terms: termsUsed, metrics: definitions.filter((metric) => metric.id in metrics) }],
    stored: { ...run, redefined },
    origin: () => origin,
  };
}

/** What storing a run would keep of it. */
export function asStored({
  sample,
  sampleWeights,
  metrics,
  terms,
  classes,
  datasets,
  origin,
}: Measured): Omit<StoredRun, "file" | "formulas" | "task"> {
  return {
    id: sample.id,
    positive: sample.positive,
    count: sampleWeights.count,
    metrics,
    terms,
    classes,
    datasets,
    origin: origin?.() ?? {},
  };
}

/** The study of a report whose runs are all stored. Its metrics are those of `report`, which came with the last of them. */
export function studyWithoutRows(
  { task, file }: StoredRun,
  locale: Locale,
  { title, hubTask }: Pick<Task, "title" | "hubTask"> = { title: task },
  report?: Pick<Report, "unit" | "headline" | "definitions"> & Partial<Pick<Report, "primary" | "terms">>,
): Study {
  if (!report?.definitions.length)
    throw new InputError(
      "no run has rows, and this file does not define its metrics.",
      "List a results file or a metrics.json as the last run.",
      { file },
    );
  const { unit, headline, primary, definitions, terms = {} } = report;
  const noRows = (): never => {
    throw new Error("A stored run has no units.");
  };
  return {
    reporter: {},
    locale,
    samples: [],
    facts: [],
    warnings: [],
    task: {
      id: task,
      title,
      hubTask,
      unit,
      locale,
      summarise: noRows,
      select: noRows,
      measures: () => ({
        terms: Object.fromEntries(Object.entries(terms).map(([id, term]) => [id, { ...term, value: noRows }])),
        metrics: definitions,
      }),
      headline: () => headline,
      primary: () => (primary ? [primary] : []),
    },
  };
}
