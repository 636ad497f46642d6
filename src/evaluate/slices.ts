import type { Task } from "../engine/task.ts";
import type { Slice } from "../results/report.ts";
import { holm } from "../stats/holm.ts";
import { SIGNIFICANCE } from "../stats/levels.ts";
import type { Resampling } from "./bootstrap.ts";
import { type Measured, measurePart } from "./measure-run.ts";
import type { SliceGroups } from "./slice-groups.ts";
import { membersOfSlices } from "./slice-groups.ts";
import { SliceJudge } from "./slice-judge.ts";

/** The slices of the run at `position`. Those that are significantly worse than the whole on a `judged` metric say so. */
export function slicesOf(
  task: Task,
  whole: Measured,
  slicings: SliceGroups[],
  position: number,
  judged: string[],
  resampling?: Resampling,
): { slices: Slice[]; weakSlices: Map<Slice, Uint32Array> } {
  const judge = new SliceJudge(task, whole, judged);
  const measured = slicings.flatMap((slicing) =>
    membersOfSlices(slicing, position, whole.sampleWeights.weights).map(({ group, units }) => {
      const part = measurePart(task, whole, units, resampling);
      const { count, weighedCount } = part.sampleWeights;
      const slice: Slice = {
        column: slicing.column,
        ...slicing.slices[group],
        count,
        ...(weighedCount < count && { weighedCount }),
        metrics: part.metrics,
        worse: [],
      };
      return { slice, units, shortfalls: judge.shortfalls(part, units) };
    }),
  );
  const tests = measured.flatMap(({ slice, shortfalls }) => shortfalls.map((shortfall) => ({ slice, ...shortfall })));
  // Over every slice and metric together, since among enough of them some look bad by chance.
  holm(tests.map(({ pValue }) => pValue)).forEach((adjusted, index) => {
    const { slice, metric, isWorse, atItsClassMix } = tests[index];
    if (!isWorse || adjusted >= SIGNIFICANCE) return;
    // The second test is as strict as the first, unless the mix of classes explains little of the gap.
    const { pValue, explained } = atItsClassMix();
    if (explained < 0.25 || pValue * tests.length < SIGNIFICANCE) slice.worse.push(metric);
    else slice.baseRateOnly = [...(slice.baseRateOnly ?? []), metric];
  });
  return {
    slices: measured.map(({ slice }) => slice),
    weakSlices: new Map(measured.filter(({ slice }) => slice.worse.length).map(({ slice, units }) => [slice, units])),
  };
}

/** The first headline metric, and those that a slice's mix of classes cannot drag down as it can a macro average. */
export function judgedMetrics(headline: string[], { estimates }: Measured): string[] {
  return headline.filter((id, index) => index === 0 || estimates.get(id)?.metric.estimate !== undefined);
}
