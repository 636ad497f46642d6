import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import type { Task } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import { isComparable } from "../formula/metric.ts";
import type { Scorecard } from "../results/report.ts";
import type { Measured } from "./measure-run.ts";
import { comparedMeasurement } from "./true-classes.ts";

/** The metric that decides, and who chose it. */
export interface Primary {
  metric: Metric;
  chosenBy: "setting" | "task" | "suite";
}

export function choosePrimary(task: Task, runs: Measured[], stated?: string): Primary {
  const metrics = new Map(runs.flatMap(({ measures }) => measures[0].metrics).map((metric) => [metric.id, metric]));
  if (stated !== undefined) {
    const metric = metrics.get(stated);
    if (metric && isComparable(metric)) return { metric, chosenBy: "setting" };
    const known = [...metrics.values()].filter(isComparable).map(({ id }) => id);
    throw new InputError(
      metric
        ? `the primary metric ${quote(stated)} has no test, so it cannot decide.`
        : `the runs have no metric ${quote(stated)}.`,
      `${metric ? "" : didYouMean(stated, known)}Set \`primary\` to one of ${known.join(", ")}.`,
      { setting: "primary" },
    );
  }
  const isUsable = (id: string): boolean => metrics.has(id) && isComparable(metrics.get(id) as Metric);
  const units = runs.findLast(({ stored }) => !stored)?.sample.units;
  const preferred = [...(task.primary?.(units) ?? []), ...task.headline(units), ...metrics.keys()].filter((id) =>
    metrics.has(id),
  );
  // A run without scores has no ROC AUC, and could not be compared on it.
  const inAll = preferred.find((id) => isUsable(id) && runs.every((run) => run.metrics[id]?.value != null));
  return { metric: metrics.get(inAll ?? preferred[0]) as Metric, chosenBy: "task" };
}

/** Asks for a direction that nothing gave. `need` says what cannot be done without it. */
export function missingDirection({ id }: Metric, need: string, setting: string): InputError {
  return new InputError(
    `${need}, and nothing says whether a higher ${quote(id)} is better or worse.`,
    `Set \`higherIsBetter: [${id}]\` or \`lowerIsBetter: [${id}]\`.`,
    { setting },
  );
}

/** The runs' indices, best first. Those with no value come last, and ties keep their order. */
export function rankedRuns(runs: Scorecard[], metric: Metric): number[] {
  const cost = (index: number): number => {
    const value = comparedMeasurement(runs[index], metric)?.value;
    return value == null ? Number.MAX_VALUE : metric.better === "lower" ? value : -value;
  };
  return [...runs.keys()].sort((first, second) => cost(first) - cost(second));
}

/** The indices of the baseline and the candidate. With one run, they are the same. `ranked` is asked only for `best`. */
export function chooseRuns(
  ids: string[],
  ranked: () => number[],
  { baseline, candidate }: Pick<Settings, "baseline" | "candidate">,
): { baseline: number; candidate: number } {
  const find = (setting: string, name: string | undefined, keyword: string): number | undefined => {
    if (name === undefined || (name === keyword && !ids.includes(name))) return undefined;
    if (ids.includes(name)) return ids.indexOf(name);
    const remedy = `${didYouMean(name, [...ids, keyword])}Set \`${setting}\` to \`${keyword}\`, or to one of ${quoteList(ids)}.`;
    throw new InputError(`there is no run ${quote(name)}.`, remedy, { setting });
  };
  const named = find("baseline", baseline, "previous");
  const stated = find("candidate", candidate, "best");
  if (ids.length === 1) return { baseline: 0, candidate: 0 };
  const chosen =
    stated ??
    ((candidate === undefined ? [...ids.keys()].reverse() : ranked()).find((index) => index !== named) as number);
  const against = named ?? (baseline === undefined ? Number(chosen === 0) : chosen - 1);
  if (against >= 0 && against !== chosen) return { baseline: against, candidate: chosen };
  throw new InputError(
    against < 0
      ? `no run comes before ${quote(ids[chosen])}.`
      : `${quote(ids[chosen])} is both the baseline and the candidate.`,
    "Set `baseline` to the name of another run.",
    { setting: "baseline" },
  );
}
