import type { Settings } from "../core/settings.ts";
import { AUTO, fairnessSlicingsOf, keptColumn, slicedColumns, slicingsOf } from "../engine/kept-columns.ts";
import type { Study } from "../engine/task.ts";
import type { Fairness, Slice } from "../results/report.ts";
import { sum } from "../stats/sums.ts";
import type { Resampling } from "./bootstrap.ts";
import { replicateCount } from "./bootstrap.ts";
import type { PartChange } from "./compare.ts";
import { fairnessOf, hasGroupRates } from "./fairness.ts";
import { jointSlices } from "./joint.ts";
import type { Measured } from "./measure-run.ts";
import { type SliceGroups, sliceGroupsOf } from "./slice-groups.ts";
import { judgedMetrics, slicesOf } from "./slices.ts";
import type { WeakSpotResults } from "./weak-spots/weak-spots.ts";
import { weakSpotsOf } from "./weak-spots/weak-spots.ts";

/** A run's results in parts of its data. Weak spots and fairness are absent unless they were asked for and can be had. */
export interface Breakdown {
  slices: Slice[];
  /** The units of each slice that is significantly worse. */
  weakSlices?: Map<Slice, Uint32Array>;
  weakSpots?: WeakSpotResults;
  fairness?: Fairness[];
  /** Against the baseline. */
  sliceChanges?: PartChange[];
}

/** Each run's breakdown, and how often a part of the data can be resampled. */
export function breakDown(
  study: Study,
  runs: Measured[],
  headline: string[],
  { intervals = true, ...settings }: Pick<Settings, "slices" | "fairness" | "gates" | "show"> & { intervals?: boolean },
): { breakdowns: Breakdown[]; slicings: SliceGroups[]; resampling?: Resampling } {
  const { task, samples, independent, slices: unasked = [] } = study;
  const wantsAuto = Boolean(settings.slices?.includes(AUTO));
  const asked = slicingsOf(settings);
  const slicings = sliceGroupsOf(study, [...unasked.filter((name) => !asked.includes(name)), ...asked]);
  const ofFairness = sliceGroupsOf(study, fairnessSlicingsOf(settings), "fairness");
  const sliceCount = sum(slicings.map(({ slices }) => slices.length));
  const resampling = intervals ? { replicates: replicateCount(task, samples, sliceCount) } : undefined;
  const publishable = [...unasked, ...slicedColumns(settings).map(({ name }) => name), ...(settings.show ?? [])];

  const ofJoint = study.joint ? jointSlices(task, runs, slicings, resampling) : undefined;
  const breakdowns = runs.map((run, index): Breakdown => {
    const judged = judgedMetrics(headline, run);
    const published = (): string[] => publishable.map((name) => keptColumn(run.sample, name).name);
    return {
      // An arm's weak slice says something about the audience, not about the arm.
      ...(ofJoint
        ? { slices: ofJoint[index] }
        : slicesOf(task, run, slicings, index, independent ? [] : judged, resampling)),
      weakSpots: wantsAuto ? weakSpotsOf(task, run, judged, published(), resampling) : undefined,
      fairness:
        ofFairness.length && hasGroupRates(run)
          ? ofFairness.map((slicing) => fairnessOf(task, run, slicing, index, intervals))
          : undefined,
    };
  });
  return { breakdowns, slicings, resampling };
}
