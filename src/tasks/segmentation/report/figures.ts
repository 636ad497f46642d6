import { paragraph } from "../../../core/messages.ts";
import type { FigureDeclaration } from "../../../engine/declaration.ts";
import {
  type Axis,
  type BarsFigure,
  type ChartFigure,
  cellName,
  type HistogramFigure,
  type TableFigure,
} from "../../../results/figure.ts";
import { sum } from "../../../stats/sums.ts";
import { classBars } from "../../shared/class-figures.ts";
import { confusionFigure } from "../../shared/confusion-figure.ts";
import { mistakesOn } from "../pictures.ts";
import { type Context, pooledCells, supportOf } from "../summary.ts";
import { type Units, VOID } from "../units.ts";

/** Room for the 19 classes of Cityscapes and the 21 of VOC. */
const MOST_BARS = 24;
const WORST_IMAGES = 10;
const BINS = 20;

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  iou: iouBars,
  dice: diceBars,
  frequencies: frequencyBars,
  confusion: pixelConfusion,
  "worst-images": worstImages,
  images: imageHistogram,
};

const shareAxis = (title: string): Axis => ({ title, format: "percent", domain: [0, 1] });

function iouBars({ run, locale }: Context): BarsFigure {
  const { iouChart: say, classMetrics } = locale.segmentation;
  const mean = run.metrics.miou.value ?? 0;
  return classBars(locale, run, [{ id: "iou", name: classMetrics.iou.name }], {
    id: "iou",
    title: say.title,
    description: say.description({ mean }),
    axis: shareAxis(say.axis),
    guide: mean,
    most: MOST_BARS,
  });
}

function diceBars({ run, locale }: Context): BarsFigure {
  const { diceChart: say, classMetrics } = locale.segmentation;
  const metrics = (["iou", "dice"] as const).map((id) => ({ id, name: classMetrics[id].name }));
  return classBars(locale, run, metrics, {
    id: "dice",
    title: say.title,
    description: say.description,
    axis: shareAxis(say.axis),
  });
}

function frequencyBars({ summary: { classes }, locale }: Context): BarsFigure {
  const say = locale.segmentation.frequenciesChart;
  const pixels = sum(classes.map(supportOf));
  const shown = classes.toSorted((first, second) => supportOf(second) - supportOf(first)).slice(0, MOST_BARS);
  const cut = shown.length < classes.length && say.largestOnly({ shown: shown.length, classes: classes.length });
  return {
    kind: "bars",
    id: "frequencies",
    title: say.title,
    description: paragraph(say.description, cut),
    axis: { title: say.axis, format: "percent" },
    categories: shown.map(({ label }) => label),
    series: [
      { name: say.truth, bars: shown.map((own) => ({ value: supportOf(own) / pixels })) },
      { name: say.prediction, bars: shown.map(({ tp, fp }) => ({ value: (tp + fp) / pixels })) },
    ],
  };
}

function pixelConfusion({ summary: { units, weights, classes }, locale }: Context): ChartFigure {
  const indices = new Map(classes.map(({ index }, position) => [index, position]));
  const cells = pooledCells(units.images, weights).filter(({ actual }) => actual !== VOID);
  const labels = classes.map(({ label }) => label);
  if (cells.some(({ predicted }) => predicted === VOID)) labels.push(locale.segmentation.void);
  const indexOf = (index: number): number => indices.get(index) ?? classes.length;
  return confusionFigure(
    locale,
    labels,
    cells.map(({ actual, predicted, weight }) => ({ actual: indexOf(actual), predicted: indexOf(predicted), weight })),
    locale.segmentation.pixels,
  );
}

/** The indices of the images that are not all void. */
export function scoredImages({ imageScores }: Units): number[] {
  return [...imageScores.keys()].filter((image) => !Number.isNaN(imageScores[image]));
}

function worstImages({ summary: { units }, locale }: Context): TableFigure {
  const words = locale.segmentation;
  const say = words.worstImagesTable;
  const { images, imageScores } = units;
  const ranked = scoredImages(units).sort((first, second) => imageScores[first] - imageScores[second]);
  const rows = ranked.slice(0, WORST_IMAGES).map((image) => {
    const { share, truth = "", prediction = "" } = mistakesOn(units, image, words);
    return [images[image].name, imageScores[image], share, share ? cellName(truth, prediction) : say.noMistake];
  });
  return {
    kind: "table",
    id: "worst-images",
    title: say.title,
    description: paragraph(
      say.description,
      rows.length < ranked.length && locale.evidence.cut({ shown: rows.length, total: ranked.length }),
    ),
    columns: [
      { title: say.image },
      { title: words.metrics.miou.name, format: "percent" },
      { title: say.wrongPixels, format: "percent" },
      { title: say.mainMistake },
    ],
    rows,
  };
}

function imageHistogram({ summary: { units }, run, locale }: Context): HistogramFigure {
  const say = locale.segmentation.imagesChart;
  const scored = scoredImages(units);
  const heights = Array<number>(BINS).fill(0);
  for (const image of scored) heights[Math.min(BINS - 1, Math.floor(units.imageScores[image] * BINS))]++;
  return {
    kind: "histogram",
    id: "images",
    title: say.title,
    description: say.description({ images: scored.length }),
    x: shareAxis(say.x),
    y: { title: say.images, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS),
    series: [{ name: say.images, heights }],
    guide: run.metrics.miou.value ?? undefined,
  };
}
