import type { Metric } from "../../formula/metric.ts";
import type { Report, Run } from "../../results/report.ts";
import { listedSlices } from "../../results/slices.ts";
import { gapRows, groupRows, sliceRows, weakSpotRows } from "../breakdown-tables.ts";
import type { Block } from "./blocks.ts";

const MOST_SLICES = 40;
const SLICE_METRICS = 3;

const nameOf = ({ name }: Metric): string => name;

export function sliceBlocks(report: Report, run: Run): Block[] {
  if (!run.slices.length && !run.weakSpots) return [{ kind: "missing", key: "slices" }];
  const listed = listedSlices(report, run, MOST_SLICES);
  const text = [
    run.weakSpots?.length === 0 && "An automatic search found no weak spot.",
    Boolean(listed.length || run.weakSpots?.length) && "In brackets are 95% intervals.",
    listed.some(({ worse }) => worse.length) && "▼ marks a slice that is significantly worse than the whole.",
    listed.length < run.slices.length && `These are the worst ${listed.length} of ${run.slices.length} slices.`,
  ];
  const tables = [sliceRows(report, run, listed, SLICE_METRICS, nameOf), weakSpotRows(report, run)];
  return [
    ...tables.filter((rows) => rows.length > 1).map((rows): Block => ({ kind: "table", rows })),
    { kind: "paragraph", text: text.filter(Boolean).join(" ") },
  ];
}

export function fairnessBlocks(report: Report, { fairness = [], positive }: Run): Block[] {
  const tables = fairness.flatMap((own) => [groupRows(report, own, MOST_SLICES), gapRows(own, nameOf)]);
  const text = `The positive class is “${positive}”. Each gap is the largest between any two groups, as Fairlearn defines it. In brackets are 95% intervals. Where base rates differ, a useful model cannot close every gap.`;
  return [...tables.map((rows): Block => ({ kind: "table", rows })), { kind: "paragraph", text }];
}
