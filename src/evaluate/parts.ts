// The parts of any breakdown, such as a column's slices: each in one run, and against the baseline.
import type { Study } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import type { Comparison, SliceChange } from "../results/report.ts";
import { sliceName } from "../results/slices.ts";
import { Groups } from "../stats/groups.ts";
import type { Resampling } from "./bootstrap.ts";
import { type Contrast, judge, type PartChange, testContrast } from "./compare.ts";
import type { Contrasts } from "./contrasts.ts";
import { type Measured, measurePart } from "./measure-run.ts";
import type { RunResults } from "./results.ts";
import type { SliceGroups } from "./slice-groups.ts";
import { FEWEST_TO_JUDGE } from "./slice-judge.ts";

export interface Part {
  slice: Pick<SliceChange, "column" | "label" | "name" | "crossed">;
  /** What pages call it. */
  label: string;
  /** Nothing, if only the baseline has units in it. */
  measured(withClasses: boolean): Measured | undefined;
  /** The two runs on its units, ready for tests of these metrics. Nothing, unless both have units in it. */
  contrast(metrics: string[]): Contrast | undefined;
}

export class Parts {
  constructor(
    private readonly study: Study,
    private readonly contrasts: Contrasts,
    private readonly baseline: RunResults,
    private readonly resampling: Resampling,
  ) {}

  /** Those in which the run or the baseline has any weight. */
  of(run: RunResults, { column, slices, groups }: SliceGroups): Part[] {
    const { study, contrasts, baseline, resampling } = this;
    const [before, after] = [baseline, run].map(({ sample, sampleWeights: { weights } }) => {
      const members = new Groups(groups[study.samples.indexOf(sample)] ?? new Uint32Array(0), slices.length);
      return slices
        .map((_, group) => members.of(group))
        .map((units) => ({ units, hasWeight: units.some((unit) => !weights || weights[unit]) }));
    });
    const within = contrasts.within(baseline, run);
    return slices.flatMap((slice, group): Part[] => {
      const [earlier, own] = [before[group], after[group]];
      if (!earlier.hasWeight && !own.hasWeight) return [];
      return [
        {
          slice: { column, ...slice },
          label: sliceName(slice),
          measured: (withClasses) =>
            own.hasWeight ? measurePart(study.task, run, own.units, resampling, withClasses) : undefined,
          contrast: (metrics) => within(earlier.units, own.units, { ...resampling, metrics }),
        },
      ];
    });
  }
}

/** The smaller of the two runs' counts, without the units of weight 0. */
export function comparedCount({ baseline, run }: Contrast): number {
  return Math.min(baseline.sampleWeights.weighedCount, run.sampleWeights.weighedCount);
}

/** The values that a comparison is between. */
export function comparedValues(
  { baseline, run }: Pick<Contrast, "baseline" | "run">,
  { metric, shared, overTrueClasses }: Comparison,
): { before: number; after: number } {
  const values = overTrueClasses ?? shared;
  return {
    before: values?.baseline ?? (baseline.metrics[metric].value as number),
    after: values?.run ?? (run.metrics[metric].value as number),
  };
}

/**
 * Tests the run against the baseline in each part that is large enough. The first metric is corrected over the parts, and
 * the others over the parts and each other, as a whole run's primary and secondary metrics are.
 */
export function changesIn(parts: Part[], metrics: Metric[]): PartChange[] {
  const tested = parts.flatMap(({ slice, contrast: contrastOn }) => {
    const contrast = contrastOn(metrics.map(({ id }) => id));
    if (!contrast || comparedCount(contrast) < FEWEST_TO_JUDGE) return [];
    const units = contrast.units as Uint32Array;
    return metrics.flatMap(({ id }): PartChange[] => {
      const comparison = testContrast(contrast, id);
      if (!comparison || comparison.withheld) return [];
      const { shared: _, ...test } = comparison;
      const count = contrast.run.sampleWeights.count;
      return [{ units, change: { ...slice, count, ...comparedValues(contrast, comparison), ...test } }];
    });
  });
  const changes = tested.map(({ change }) => change);
  const metricOf = (comparison: Comparison): Metric => metrics.find(({ id }) => id === comparison.metric) as Metric;
  for (const isFirst of [true, false])
    judge(
      changes.filter((change) => (metricOf(change) === metrics[0]) === isFirst),
      metricOf,
    );
  return tested;
}
