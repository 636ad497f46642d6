// Runs that are rated together from the same units. What depends only on the units is worked out once for all of them.
import { InputError } from "../core/errors.ts";
import { oncePer } from "../core/lazy.ts";
import type { Settings } from "../core/settings.ts";
import { quote, quoteList, settingOrFlag } from "../core/wording.ts";
import type { Contest, Sample, Task } from "../engine/task.ts";
import type { Comparison, Slice } from "../results/report.ts";
import { agreeingWith } from "../stats/agreement.ts";
import { signTestP } from "../stats/distributions.ts";
import type { Interval } from "../stats/intervals.ts";
import { SIGNIFICANCE } from "../stats/levels.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { sum } from "../stats/sums.ts";
import type { Column } from "../table/table.ts";
import type { Resampling } from "./bootstrap.ts";
import { weighSample } from "./design.ts";
import { type DesignColumns, designColumnsOf } from "./design-columns.ts";
import { type Measured, measure } from "./measure-run.ts";
import { magnitudeOf, type TestResult, waldTest } from "./paired-tests.ts";
import { membersOfSlices, type SliceGroups } from "./slice-groups.ts";

type Weighing = ReturnType<typeof weighSample>;

/** Of several possible clusters, it takes the one under which the runs' intervals together are widest. */
export function jointDesign(
  samples: Sample[],
  { columns }: Pick<Settings, "columns">,
  widthOf: (sample: Sample, sampleWeights: SampleWeights) => number,
): Weighing & { found: DesignColumns } {
  const [first] = samples;
  const clusteredBy = oncePer((cluster: Column[]) => weighSample(first, { cluster }));
  const weigh = ({ cluster }: DesignColumns): Weighing => (cluster ? clusteredBy(cluster) : weighSample(first, {}));
  const [{ design, found }] = designColumnsOf(
    [first],
    { columns: { ...columns, fold: "none", repeat: "none" } },
    (_, own) => {
      const widths = samples.map((sample) => widthOf(sample, weigh(own).sampleWeights));
      // A run that one cluster holds has no interval, and must not decide for the rest.
      const known = widths.filter(Number.isFinite);
      return known.length && sum(known) / known.length;
    },
  );
  return { ...weigh(design), found };
}

/** The runs have no order of their own. So the best is set against the runner-up, and a gate must be told which run it is about. */
export function jointChoices(
  ids: string[],
  bestFirst: number[],
  { baseline, candidate, gates }: Pick<Settings, "baseline" | "candidate" | "gates">,
): Pick<Settings, "baseline" | "candidate"> {
  const ranked = bestFirst.map((index) => ids[index]);
  if (baseline === "previous" && !ids.includes(baseline))
    throw new InputError(
      "these runs are rated against each other, so none is the previous one.",
      `Set \`baseline\` to one of ${quoteList(ranked)}.`,
      { setting: "baseline" },
    );
  const isImplied = ids.length === 2 && ids.includes(baseline as string);
  if (gates?.length && candidate === undefined && !isImplied)
    throw new InputError(
      `the gate ${quote(gates[0])} is about the candidate, and nothing says which of these ${ids.length} runs that is.`,
      `Name it, as in ${settingOrFlag("candidate", ranked[0])}.`,
      { setting: "gates" },
    );
  const isOpen = candidate === undefined || (candidate === "best" && !ids.includes(candidate));
  const chosen = isOpen ? ranked.find((id) => id !== baseline) : candidate;
  return { candidate: chosen, baseline: baseline ?? ranked.find((id) => id !== chosen) };
}

export function noBest(ids: string[]): InputError {
  return new InputError(
    "the candidate is the best run, and the votes do not show which that is.",
    `Set \`candidate\` to one of ${quoteList(ids)}.`,
    { setting: "candidate" },
  );
}

/** A baseline that nobody named was picked by looking, so its tests are corrected as the leaderboard's are. */
export function correctOverAllPairs(comparisons: Comparison[], tests: Comparison[]): void {
  const { baseline } = comparisons[0] ?? {};
  for (const { metric, pAdjusted, verdict, ...pair } of tests) {
    if (pair.run !== baseline && pair.baseline !== baseline) continue;
    const own = comparisons.find((one) => one.metric === metric && [pair.run, pair.baseline].includes(one.run));
    if (own) Object.assign(own, { pAdjusted, verdict: verdict === "unclear" ? verdict : own.verdict });
  }
}

/** The tests of those metrics whose standard errors come from the task's own fit. */
export function contestsBetween(
  task: Task,
  baseline: Measured,
  run: Measured,
): Record<string, () => Comparison | undefined> | undefined {
  if (!task.contest) return undefined;
  const testOf = (id: string): Comparison | undefined => {
    const [before, after] = [baseline, run].map(({ estimates }) => estimates.get(id));
    const contest = before && after && task.contest?.(baseline.summary, run.summary, id);
    if (!contest) return undefined;
    const value = after.value - before.value;
    const wald = waldTest(value, contest, magnitudeOf(before, after));
    const [from, to] = [baseline, run].map(({ metrics }) => metrics[id].interval);
    // Shares that show no spread, as in ten wins of ten, may still be as far apart as their own intervals allow.
    const widest = from && to && ([to[0] - from[1], to[1] - from[0]] as Interval);
    const [lowest, highest] = after.metric.range;
    const width = lowest === null || highest === null ? Number.POSITIVE_INFINITY : highest - lowest;
    const { interval: ends, ...test }: TestResult = contest.signs
      ? bySigns(contest.signs, value, { ...wald, interval: wald.standardError ? wald.interval : widest })
      : { ...wald, test: "paired-influence" };
    const interval = ends?.map((end) => Math.max(-width, Math.min(width, end))) as Interval | undefined;
    const names = { baseline: baseline.sample.id, run: run.sample.id, metric: id };
    const withheld = contest.signs && contradict(contest.signs, value) ? "rivals" : undefined;
    return {
      ...names,
      withheld,
      paired: true,
      difference: { value, interval },
      ...test,
      pAdjusted: null,
      verdict: "unclear",
    };
  };
  const fitted = [...run.estimates.keys()].filter((id) => task.spread?.(run.summary, id));
  return Object.fromEntries(fitted.map((id) => [id, () => testOf(id)]));
}

/** The difference then comes from the rivals that each run met. */
function contradict([wins, losses]: NonNullable<Contest["signs"]>, difference: number): boolean {
  return (wins - losses) * difference <= 0 && signTestP(wins, losses) < SIGNIFICANCE;
}

/** Signs that point against the difference are no evidence for it. */
function bySigns(
  [wins, losses]: NonNullable<Contest["signs"]>,
  difference: number,
  { standardError, detectable, interval }: Omit<TestResult, "test">,
): TestResult {
  const pValue = (wins - losses) * difference > 0 ? signTestP(wins, losses) : 1;
  return {
    test: "head-to-head",
    standardError,
    detectable,
    pValue,
    interval: interval && agreeingWith(pValue, difference, interval),
  };
}

/** Each run's slices. A value in a slice is relative to the runs that take part in it, so none is held against the whole. */
export function jointSlices(task: Task, runs: Measured[], slicings: SliceGroups[], resampling?: Resampling): Slice[][] {
  const slices = runs.map((): Slice[] => []);
  const whole = runs[0]?.sampleWeights;
  for (const slicing of slicings)
    for (const { group, units } of membersOfSlices(slicing, 0, whole.weights)) {
      const sampleWeights = whole.select(units);
      const named = { column: slicing.column, ...slicing.slices[group], count: sampleWeights.count };
      for (const [index, { sample }] of runs.entries()) {
        const part = { ...sample, units: task.select(sample.units, units) };
        const { metrics } = measure(task, part, sampleWeights, { withClasses: false, resampling });
        slices[index].push({ ...named, metrics, worse: [] });
      }
    }
  return slices;
}
