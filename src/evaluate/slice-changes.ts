import type { Metric } from "../formula/metric.ts";
import { shownVerdict } from "../results/method-names.ts";
import type { Report } from "../results/report.ts";
import type { Primary } from "./choices.ts";
import { changesIn, type Parts } from "./parts.ts";
import type { RunResults } from "./results.ts";
import type { SliceGroups } from "./slice-groups.ts";
import { judgedMetrics } from "./slices.ts";

interface Compared extends Pick<Report, "headline" | "comparisons"> {
  runs: RunResults[];
  baseline: RunResults;
  candidate: RunResults;
  primary: Primary;
}

/** Compares with the baseline, slice by slice, each run that a reader may go on to choose: the candidate, and the largest winner. */
export function addSliceChanges(
  { runs, baseline, candidate, primary, headline, comparisons }: Compared,
  slicings: SliceGroups[],
  parts: Parts,
): void {
  const [winner] = comparisons
    .filter(({ metric, verdict }) => metric === primary.metric.id && verdict === "better")
    .sort((first, second) => Math.abs(second.difference.value ?? 0) - Math.abs(first.difference.value ?? 0));
  for (const run of runs.filter((own) => own === candidate || own.sample.id === winner?.run)) {
    if (!slicings.length || !run.contrast || run.contrast.withheld || baseline.stored) continue;
    // A cost that rose overall rose in most slices, and the verdict has said so.
    const isWorseOverall = (id: string): boolean =>
      comparisons.some((own) => own.run === run.sample.id && own.metric === id && shownVerdict(own) === "worse");
    const ids = new Set([primary.metric.id, ...judgedMetrics(headline, run).filter((id) => !isWorseOverall(id))]);
    const metrics = [...ids].flatMap((id): Metric | [] => run.estimates.get(id)?.metric ?? []);
    run.sliceChanges = changesIn(
      slicings.flatMap((slicing) => parts.of(run, slicing)),
      metrics,
    );
  }
}
