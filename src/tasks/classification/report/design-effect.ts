import type { Run } from "../../../results/report.ts";
import type { ClassSummary } from "../summary.ts";

/**
 * How many times larger clusters or weights make a share's variance, from precision and recall at the threshold in use.
 * Without them, each cluster is taken to be as one row. Nothing, where the report has no intervals.
 */
export function designEffectOf(
  { label, tp, fp, fn }: ClassSummary,
  { classes, sampling, count }: Run,
): number | undefined {
  const metrics = classes.find((own) => own.label === label)?.metrics ?? {};
  if (!Object.values(metrics).some(({ interval }) => interval)) return undefined;
  const effects = Object.entries({ precision: tp + fp, recall: tp + fn }).flatMap(([id, trials]) => {
    const { value, standardError } = metrics[id] ?? {};
    return value && value < 1 && standardError ? (standardError ** 2 * trials) / (value * (1 - value)) : [];
  });
  const effect = effects.length ? Math.max(...effects) : count / (sampling?.clusters?.count ?? count);
  return Number(Math.max(1, effect).toPrecision(4));
}
