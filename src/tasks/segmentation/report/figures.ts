import { paragraph } from "../../../core/messages.ts";
import { en } from "../../../locales/en/index.ts";
import { segmentation as words } from "../../../locales/en/segmentation.ts";
import type { Axis, BarsFigure, ChartFigure, HistogramFigure, TableFigure } from "../../../results/figure.ts";
import type { Run } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import { classBars } from "../../shared/class-figures.ts";
import { confusionFigure } from "../../shared/confusion-figure.ts";
import { mistakesOn } from "../pictures/mistakes.ts";
import { pooledCells, type Summary, supportOf } from "../summary.ts";
import { PIXELS, VOID } from "../units.ts";

/** Room for the 19 classes of Cityscapes and the 21 of VOC. */
const MOST_BARS = 24;
const WORST_IMAGES = 10;
const BINS = 20;
const VOID_NAME = "(void)";
const IOU = { id: "iou", name: words.iouChart.axis };

const shareAxis = (title: string): Axis => ({ title, format: "percent", domain: [0, 1] });

export function iouBars(run: Run): BarsFigure {
  const mean = run.metrics.miou.value ?? 0;
  return classBars(en, run, [IOU], {
    id: "iou",
    title: words.iouChart.title,
    description: words.iouChart.description({ mean }),
    axis: shareAxis(words.iouChart.axis),
    guide: mean,
    most: MOST_BARS,
  });
}

export function diceBars(run: Run): BarsFigure {
  return classBars(en, run, [IOU, { id: "dice", name: words.diceChart.dice }], {
    id: "dice",
    title: words.diceChart.title,
    description: words.diceChart.description,
    axis: shareAxis(words.diceChart.axis),
  });
}

export function frequencyBars({ classes }: Summary): BarsFigure {
  const pixels = sum(classes.map(supportOf));
  const shown = classes.toSorted((first, second) => supportOf(second) - supportOf(first)).slice(0, MOST_BARS);
  const cut =
    shown.length < classes.length &&
    words.frequenciesChart.largestOnly({ shown: shown.length, classes: classes.length });
  return {
    kind: "bars",
    id: "frequencies",
    title: words.frequenciesChart.title,
    description: paragraph(words.frequenciesChart.description, cut),
    axis: { title: words.frequenciesChart.axis, format: "percent" },
    categories: shown.map(({ label }) => label),
    series: [
      { name: words.frequenciesChart.truth, bars: shown.map((own) => ({ value: supportOf(own) / pixels })) },
      { name: words.frequenciesChart.prediction, bars: shown.map(({ tp, fp }) => ({ value: (tp + fp) / pixels })) },
    ],
  };
}

export function pixelConfusion({ units, weights, classes }: Summary): ChartFigure {
  const indices = new Map(classes.map(({ index }, position) => [index, position]));
  const cells = pooledCells(units.images, weights).filter(({ actual }) => actual !== VOID);
  const labels = classes.map(({ label }) => label);
  if (cells.some(({ predicted }) => predicted === VOID)) labels.push(VOID_NAME);
  const indexOf = (index: number): number => indices.get(index) ?? classes.length;
  return confusionFigure(
    en,
    labels,
    cells.map(({ actual, predicted, weight }) => ({ actual: indexOf(actual), predicted: indexOf(predicted), weight })),
    PIXELS,
  );
}

/** The indices of the images that are not all void, from the lowest mIoU up. */
export function imagesByScore({ units: { imageScores } }: Summary): number[] {
  return [...imageScores.keys()]
    .filter((image) => !Number.isNaN(imageScores[image]))
    .sort((first, second) => imageScores[first] - imageScores[second]);
}

export function worstImages({ units }: Summary, ranked: number[]): TableFigure {
  const rows = ranked.slice(0, WORST_IMAGES).map((image) => {
    const { share, truth, prediction } = mistakesOn(units, image);
    return [units.images[image].name, units.imageScores[image], share, share ? `${truth} → ${prediction}` : "none"];
  });
  return {
    kind: "table",
    id: "worst-images",
    title: words.worstImagesTable.title,
    description: words.worstImagesTable.description,
    columns: [
      { title: words.worstImagesTable.image },
      { title: "mIoU", format: "percent" },
      { title: words.worstImagesTable.wrongPixels, format: "percent" },
      { title: words.worstImagesTable.mainMistake },
    ],
    rows,
  };
}

export function imageHistogram({ units }: Summary, ranked: number[], run: Run): HistogramFigure {
  const heights = Array<number>(BINS).fill(0);
  for (const image of ranked) heights[Math.min(BINS - 1, Math.floor(units.imageScores[image] * BINS))]++;
  return {
    kind: "histogram",
    id: "images",
    title: words.imagesChart.title,
    description: words.imagesChart.description({ images: ranked.length }),
    x: shareAxis(words.imagesChart.x),
    y: { title: words.imagesChart.images, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS),
    series: [{ name: words.imagesChart.images, heights }],
    guide: run.metrics.miou.value ?? undefined,
  };
}
