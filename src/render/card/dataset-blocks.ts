import { paragraph } from "../../core/messages.ts";
import type { Locale } from "../../locales/locale.ts";
import { formatValue } from "../measurement.ts";
import type { Block } from "./blocks.ts";
import type { DatasetScore } from "./dataset-scores.ts";

/** A row for each data set, and what it takes to read them. */
export function datasetBlocks(scores: DatasetScore[], locale: Locale): Block[] {
  const { datasets: words, results } = locale.card;
  const { table } = locale.suite;
  const rows = scores.map(({ label, metrics: [metric], result, unit }) => {
    const own = result?.invalid ? undefined : result?.metrics[metric.id];
    const value = own ? formatValue(own, metric, locale) : result?.invalid ? words.invalid : table.absent;
    return [
      label,
      metric.name,
      own?.reason ? results.withReason({ value, reason: own.reason }) : value,
      own?.interval ? locale.grammar.interval(own.interval, metric.format) : "–",
      result ? locale.grammar.count(result.count, unit) : "–",
    ];
  });
  const lower = new Set(scores.flatMap(({ metrics: [{ better, name }] }) => (better === "lower" ? name : [])));
  const thresholds = scores.flatMap(({ label, evaluation }) => {
    const threshold = evaluation?.run.threshold;
    return threshold === undefined ? [] : words.threshold({ threshold, label });
  });
  const text = paragraph(
    words.text,
    lower.size > 0 && results.lowerIsBetter({ metrics: locale.grammar.series([...lower]) }),
    thresholds.length > 0 && words.thresholds({ thresholds }),
  );
  const header = [table.dataset, locale.scores.metric, locale.scores.value, results.interval, words.size];
  return [
    { kind: "table", rows: [header, ...rows], textColumns: 2 },
    { kind: "paragraph", text },
  ];
}
