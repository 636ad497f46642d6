import { paragraph } from "../../../core/messages.ts";
import type { BarsFigure } from "../../../results/figure.ts";
import type { Section, Working } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { descendingOrder } from "../../../stats/sorting.ts";
import { sum } from "../../../stats/sums.ts";
import { rowsWhere } from "../../../table/table.ts";
import { IOU_THRESHOLDS } from "../conventions.ts";
import { VERDICT } from "../match.ts";
import type { Pose, Scene } from "../scene.ts";
import { labelledPoints, pointSimilarity } from "../shapes/keypoints.ts";
import { shapeWords } from "../shapes/messages.ts";
import type { Spans } from "../shapes/rle.ts";
import { RleDecoder, sharedArea, spanArea } from "../shapes/rle.ts";
import type { Units } from "../units.ts";

const BINS = 10;
const MOST_KEYPOINT_BARS = 24;

/** The detections that found an object at the threshold of 0.5, from the loosest fit up. */
function hitsByFit({ matches: { verdict, iou } }: Units): Uint32Array {
  const hits = rowsWhere(verdict.length, (detection) => verdict[detection] === VERDICT.hit);
  return gather(hits, descendingOrder(gather(iou, hits))).reverse();
}

function subjectOf({ detections, classes, images }: Scene, detection: number): { label: string; image: string } {
  return { label: classes[detections.label[detection]], image: images[detections.image[detection]] };
}

export function maskSections(units: Units): Section[] {
  const { scene, matches } = units;
  const words = shapeWords.masks;
  const hits = hitsByFit(units);
  if (!hits.length) return [];
  const median = hits[hits.length >> 1];
  const [predicted, actual] = [scene.detections.masks?.[median], scene.objects.masks?.[matches.target[median]]].map(
    (mask) => new RleDecoder().decode(mask as string) as Spans,
  );
  const heights = Array<number>(BINS).fill(0);
  for (const hit of hits) heights[IOU_THRESHOLDS.findLastIndex((threshold) => matches.iou[hit] >= threshold)]++;
  const pixels = (symbol: string, meaning: string, value: number): Working["terms"][string] => ({
    symbol,
    meaning,
    value,
    format: "count",
  });
  const isSizedByBox = scene.inPixels && scene.detections.area?.[median] !== spanArea(predicted);
  return [
    {
      id: "mask-iou",
      place: "metrics",
      title: words.title,
      text: [paragraph(words.text({ hits: hits.length }), isSizedByBox && words.sizes)],
      formulas: [],
      workings: [
        {
          id: "mask-iou",
          name: words.name(subjectOf(scene, median)),
          symbol: "\\mathrm{IoU}",
          formula: "shared / (predicted + actual - shared)",
          meaning: words.meaning,
          format: "decimal",
          terms: {
            shared: pixels("|P \\cap T|", words.shared, sharedArea(predicted, actual)),
            predicted: pixels("|P|", words.predicted, spanArea(predicted)),
            actual: pixels("|T|", words.actual, spanArea(actual)),
          },
        },
      ],
      figures: [
        {
          kind: "histogram",
          id: "mask-iou",
          title: words.chart,
          description: words.description,
          x: { title: "IoU", format: "quantity", domain: [0.5, 1] },
          y: { title: words.count, format: "count" },
          edges: Array.from({ length: BINS + 1 }, (_, edge) => (BINS + edge) / (2 * BINS)),
          series: [{ name: words.count, heights }],
          guide: matches.iou[median],
        },
      ],
    },
  ];
}

export function keypointSections(units: Units): Section[] {
  const words = shapeWords.keypoints;
  const hits = hitsByFit(units).filter((hit) => pointErrors(units, hit).length);
  if (!hits.length) return [];
  return [
    {
      id: "oks",
      place: "metrics",
      title: words.title,
      text: [words.text({ hits: hits.length })],
      formulas: [],
      workings: keypointWorkings(units, hits[hits.length >> 1]),
      figures: [keypointBars(units, hits)],
    },
  ];
}

/** The labelled keypoints of the object that a detection found. */
function pointErrors(
  { scene, matches }: Units,
  hit: number,
): { point: number; distance: number; similarity: number }[] {
  const object = matches.target[hit];
  const [truth, guess] = [scene.objects.poses?.[object], scene.detections.poses?.[hit]] as Pose[];
  return labelledPoints(truth).map((point) => {
    const [dx, dy] = [guess[3 * point] - truth[3 * point], guess[3 * point + 1] - truth[3 * point + 1]];
    const similarity = pointSimilarity(dx, dy, scene.objects.area[object], scene.skeleton.sigmas[point]);
    return { point, distance: Math.hypot(dx, dy), similarity };
  });
}

function keypointWorkings(units: Units, hit: number): Working[] {
  const { scene, matches } = units;
  const words = shapeWords.keypoints;
  const errors = pointErrors(units, hit);
  const worst = errors.reduce((first, second) => (second.similarity < first.similarity ? second : first));
  return [
    {
      id: "oks",
      name: words.name(subjectOf(scene, hit)),
      symbol: "\\mathrm{OKS}",
      formula: "sum(similarity) / labelled",
      meaning: words.meaning,
      format: "decimal",
      terms: {
        similarity: {
          symbol: "s_i",
          meaning: words.similarities,
          format: "decimal",
          value: errors.map((own) => own.similarity),
        },
        labelled: { symbol: "K", meaning: words.labelled, format: "count", value: errors.length },
      },
    },
    {
      id: "keypoint-similarity",
      name: words.pointName({ name: scene.skeleton.names[worst.point] }),
      symbol: "s",
      formula: "exp(-(distance ^ 2 / (8 * area * sigma ^ 2)))",
      meaning: words.pointMeaning,
      format: "decimal",
      terms: {
        distance: { symbol: "d", meaning: words.distance, format: "quantity", value: worst.distance },
        area: { symbol: "A", meaning: words.area, format: "count", value: scene.objects.area[matches.target[hit]] },
        sigma: {
          symbol: "\\sigma",
          meaning: words.sigma,
          format: "quantity",
          value: scene.skeleton.sigmas[worst.point],
        },
      },
    },
  ];
}

function keypointBars(units: Units, hits: Uint32Array): BarsFigure {
  const words = shapeWords.keypoints;
  const totals = units.scene.skeleton.names.map((name) => ({ name, total: 0, count: 0 }));
  for (const hit of hits) {
    for (const { point, similarity } of pointErrors(units, hit)) {
      totals[point].total += similarity;
      totals[point].count++;
    }
  }
  const means = totals.filter(({ count }) => count).map(({ name, total, count }) => ({ name, value: total / count }));
  const shown = means.toSorted((first, second) => first.value - second.value).slice(0, MOST_KEYPOINT_BARS);
  return {
    kind: "bars",
    id: "keypoints",
    title: words.chart,
    description: paragraph(
      words.description,
      shown.length < means.length && words.weakest({ shown: shown.length, all: means.length }),
    ),
    axis: { title: words.axis, format: "decimal", domain: [0, 1] },
    categories: shown.map(({ name }) => name),
    series: [{ name: words.axis, bars: shown.map(({ value }) => ({ value })) }],
    guide: sum(gather(units.matches.iou, hits)) / hits.length,
  };
}
