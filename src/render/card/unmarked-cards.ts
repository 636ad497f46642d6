// A card of version 0.1.0 marks a whole result, in `dataset.args.evalbook`, and none of its metrics.
import type { Metric } from "../../formula/metric.ts";
import { formatValue } from "../measurement.ts";
import { metricsIn, type StoredMetric, type StoredResult } from "./model-index.ts";
import type { StoredCard } from "./stored-cards.ts";

/** Whether a metric has exactly the keys that version 0.1.0 wrote. */
export function hasUnmarkedShape(metric: StoredMetric): boolean {
  return Object.keys(metric).sort().join() === "name,type,value";
}

/** Evalbook's metrics in a marked result. The user's may have the same name, and the card's table tells them apart. */
export function unmarkedMetrics(result: StoredResult, written: Metric[], card?: StoredCard): StoredMetric[] {
  const shown = card?.shownValues();
  return written.flatMap((metric) => {
    const alike = metricsIn(result).filter(
      (stored) => hasUnmarkedShape(stored) && stored.type === metric.id && stored.name === metric.name,
    );
    const isShown = ({ value }: StoredMetric): boolean =>
      card !== undefined && shown?.get(metric.name) === formatValue({ value: Number(value) }, metric, card.locale());
    return alike.find(isShown) ?? alike.slice(0, 1);
  });
}
