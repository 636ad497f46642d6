// The panel that moves the number of top rows.
import { measuresOf } from "../../../engine/families.ts";
import { measured, type Panel, scopeWith } from "../../../engine/panel.ts";
import { rocAuc } from "../metrics/of-class.ts";
import { sizes } from "../metrics/of-predictions.ts";
import { atCapacity } from "../metrics/of-top.ts";
import type { MetricWords } from "../summary.ts";
import type { CapacityLive } from "./types.ts";

export function capacityPanel(live: CapacityLive, words: MetricWords): Panel {
  const say = words.capacity.panel;
  const { stops, start, positive, positives, negatives } = live;
  const n = positives + negatives;
  const shared = measuresOf(words.engine, { terms: rocAuc(words.classification).terms }).terms;
  const values = stops.map(([k]) => (typeof k === "number" ? words.grammar.count(k, words.nouns.rows) : k));
  return {
    title: say.title,
    outside: say.outside,
    controls: [{ kind: "slider", label: say.label, values, start }],
    metrics: ["precision", "recall", "lift"],
    charts: ["lift"],
    view([index]) {
      const [k, rows, tp] = stops[index];
      const { terms, ...measures } = measuresOf<never>(words.engine, sizes(words), atCapacity(words, k));
      const scope = scopeWith(
        { ...measures, terms: { ...shared, ...terms } },
        { n, positives, [`rows@${k}`]: rows, [`tp@${k}`]: tp },
      );
      const height = (name: string): number => scope.lookup(`${name}@${k}`) as number;
      return {
        ...measured(scope),
        metrics: Object.fromEntries(measures.metrics.map((metric) => [metric.id.replace(/@.*/, ""), metric])),
        finding: say.finding({ rows, tp, positives, label: positive }),
        draw: ({ id }) => ({ rule: rows / n, dots: [{ at: [rows / n, height(id === "lift" ? id : "recall")] }] }),
      };
    },
  };
}
