import { paragraph } from "../../core/messages.ts";
import type { Noun } from "../../core/wording.ts";
import type { Locale } from "../../locales/locale.ts";
import type { BarsFigure, MatrixFigure } from "../../results/figure.ts";
import { cellName } from "../../results/figure.ts";

/** Beyond this many classes, cells are too small to hold a number. */
export const LARGEST_MATRIX = 12;
export const WORST_SHOWN = 15;

export interface Confusion {
  actual: number;
  predicted: number;
  weight: number;
}

/** The confusion matrix, or with many classes its largest cells off the diagonal. `actual` and `predicted` are indices into `labels`. */
export function confusionFigure(
  { classes: words, grammar }: Locale,
  labels: string[],
  cells: Confusion[],
  unit: Noun,
  positive?: number,
): MatrixFigure | BarsFigure {
  const mistakes = cells
    .filter(({ actual, predicted, weight }) => actual !== predicted && weight > 0)
    .sort(
      (first, second) =>
        second.weight - first.weight || first.actual - second.actual || first.predicted - second.predicted,
    );
  const [worst] = mistakes;
  const finding = worst
    ? words.confusionChart.commonestMistake({
        actual: labels[worst.actual],
        predicted: labels[worst.predicted],
        size: grammar.count(worst.weight, unit),
      })
    : words.confusionChart.noMistakes;
  if (labels.length > LARGEST_MATRIX) {
    const shown = mistakes.slice(0, WORST_SHOWN);
    return {
      kind: "bars",
      id: "confusion",
      title: words.confusionBars.title,
      description: paragraph(words.confusionBars.description({ classes: labels.length }), finding),
      axis: { title: grammar.capitalise(unit.many), format: "count" },
      categories: shown.map(({ actual, predicted }) => cellName(labels[actual], labels[predicted])),
      series: [{ name: grammar.capitalise(unit.many), bars: shown.map(({ weight }) => ({ value: weight })) }],
    };
  }
  const grid = labels.map(() => labels.map(() => 0));
  for (const { actual, predicted, weight } of cells) grid[actual][predicted] += weight;
  return {
    kind: "matrix",
    id: "confusion",
    title: words.confusionChart.title,
    description: paragraph(words.confusionChart.description, finding),
    labels,
    cells: grid,
    positive,
  };
}
