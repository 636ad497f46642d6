import { paragraph } from "../../core/messages.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Axis, BarsFigure } from "../../results/figure.ts";
import type { ClassResult, Run } from "../../results/report.ts";

const MOST_BARS = 12;

/** All the classes if they are few, else those that do worst on a metric. Classes without a value come last. */
export function weakestClasses(classes: ClassResult[], metric: string, most: number): ClassResult[] {
  if (classes.length <= most) return classes;
  const rank = (own: ClassResult): number => own.metrics[metric]?.value ?? Number.MAX_VALUE;
  return [...classes]
    .sort((first, second) => rank(first) - rank(second) || second.support - first.support)
    .slice(0, most);
}

/** A group of bars for each class, one bar per metric. With many classes, those that do worst on `rankBy`. */
export function classBars(
  { classes: words }: Locale,
  run: Run,
  metrics: Pick<Metric, "id" | "name">[],
  figure: {
    id: string;
    title: string;
    description: string;
    axis: Axis;
    rankBy?: string;
    guide?: number;
    most?: number;
  },
): BarsFigure {
  const { rankBy = metrics[0].id, most = MOST_BARS, ...caption } = figure;
  const shown = weakestClasses(run.classes, rankBy, most);
  const cut =
    shown.length < run.classes.length &&
    words.classChart.weakestOnly({ shown: shown.length, classes: run.classes.length });
  return {
    ...caption,
    kind: "bars",
    description: paragraph(figure.description, cut),
    categories: shown.map((own) => own.label),
    series: metrics.map(({ id, name }) => ({
      name,
      bars: shown.map(({ metrics: own }) => ({ value: own[id]?.value ?? null, interval: own[id]?.interval })),
    })),
  };
}
