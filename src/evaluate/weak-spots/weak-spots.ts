import type { Task } from "../../engine/task.ts";
import type { Locale } from "../../locales/locale.ts";
import type { WeakSpot } from "../../results/report.ts";
import { rowsWhere } from "../../table/table.ts";
import type { Resampling } from "../bootstrap.ts";
import type { Measured } from "../measure-run.ts";
import { measurePart } from "../measure-run.ts";
import { SliceJudge } from "../slice-judge.ts";
import { featuresOf } from "./features.ts";
import { findWeakGroups } from "./find.ts";
import { mayBePrivate } from "./private-columns.ts";
import type { Condition } from "./search.ts";
import { meets } from "./search.ts";

export interface WeakSpotResults {
  /** The columns that were searched. */
  searched: string[];
  spots: WeakSpot[];
  /** Those of each spot. */
  units: Uint32Array[];
}

/**
 * Searches a run's other columns for groups in which it does badly. Nothing, for a task without losses. `published` are
 * the columns whose values the author has asked to see.
 */
export function weakSpotsOf(
  task: Task,
  whole: Measured,
  judged: string[],
  published: string[],
  resampling?: Resampling,
): WeakSpotResults | undefined {
  const { sample, sampleWeights } = whole;
  const losses = task.losses?.(sample.units);
  if (!losses) return undefined;
  const features = featuresOf(sample.otherColumns?.() ?? []);
  const judge = new SliceJudge(task, whole, judged);
  const groups = features.length
    ? findWeakGroups(features, sampleWeights, { losses: losses.values, classes: judge.classes() })
    : [];
  const members = groups.map((conditions) => rowsWhere(sample.size, (unit) => meets(conditions, unit)));
  const spots = groups.map((conditions, index): WeakSpot => {
    const units = members[index];
    const part = measurePart(task, whole, units, resampling);
    const [clearest] = judge
      .shortfalls(part, units)
      .filter(({ isWorse }) => isWorse)
      .map((own) => ({ ...own, pValue: Math.max(own.pValue, own.atItsClassMix().pValue) }))
      .sort((first, second) => first.pValue - second.pValue);
    return {
      ...describe(conditions, published, task.locale),
      count: part.sampleWeights.count,
      metric: clearest?.metric ?? [...(losses.metrics ?? []), ...judged].find((id) => id in part.metrics) ?? judged[0],
      metrics: part.metrics,
    };
  });
  return { searched: features.map(({ name }) => name), spots, units: members };
}

/** Every value of a weak spot passes through here. That a cell is empty gives nothing away. */
function describe(conditions: Condition[], published: string[], locale: Locale): Pick<WeakSpot, "where" | "withheld"> {
  const words = locale.breakdown.values;
  const withheld: string[] = [];
  const where = conditions.map(({ feature, from, to }) => {
    const { name, column } = feature;
    const value = feature.describe(from, to, locale);
    if (published.includes(name) || [words.missing, words.notMissing].includes(value) || !mayBePrivate(column))
      return [name, value];
    withheld.push(name);
    return [name, feature.orderedBins && Number.isNaN(Number(value)) ? words.withheldRange : words.withheld];
  });
  return { where: Object.fromEntries(where), withheld: withheld.length ? withheld : undefined };
}
