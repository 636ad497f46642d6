import { paragraph } from "../../core/messages.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Report, Run } from "../../results/report.ts";
import { listedSlices } from "../../results/slices.ts";
import { gapRows, groupRows, sliceRows, weakSpotRows } from "../breakdown-tables.ts";
import { periodRows } from "../period-table.ts";
import type { Block } from "./blocks.ts";

const MOST_SLICES = 40;
const SLICE_METRICS = 3;

const nameOf = ({ name }: Metric): string => name;

export function sliceBlocks(report: Report, run: Run, locale: Locale): Block[] {
  if (!run.slices.length && !run.weakSpots) return [{ kind: "missing", key: "slices" }];
  const listed = listedSlices(report, run, MOST_SLICES);
  const text = paragraph(
    run.weakSpots?.length === 0 && locale.card.noWeakSpot,
    Boolean(listed.length || run.weakSpots?.length) && locale.scores.inBrackets,
    listed.some(({ worse }) => worse.length) && locale.card.worseSlice,
    listed.length < run.slices.length && locale.scores.slices.worst({ shown: listed.length, total: run.slices.length }),
  );
  const tables = [sliceRows(report, run, listed, SLICE_METRICS, nameOf, locale), weakSpotRows(report, run, locale)];
  return [
    ...tables.filter((rows) => rows.length > 1).map((rows): Block => ({ kind: "table", rows })),
    { kind: "paragraph", text },
  ];
}

export function periodBlocks(report: Report, run: Run, locale: Locale): Block[] {
  const { rows = [], note } = periodRows(report, run, nameOf, locale) ?? {};
  return [
    { kind: "table", rows },
    { kind: "paragraph", text: paragraph(locale.scores.inBrackets, note) },
  ];
}

export function fairnessBlocks(report: Report, { fairness = [], positive }: Run, locale: Locale): Block[] {
  const tables = fairness.flatMap((own) => [groupRows(report, own, MOST_SLICES, locale), gapRows(own, nameOf, locale)]);
  const text = locale.card.fairness({ positive: String(positive) });
  return [...tables.map((rows): Block => ({ kind: "table", rows })), { kind: "paragraph", text }];
}
