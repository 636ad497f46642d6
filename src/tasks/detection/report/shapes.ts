import { oncePer } from "../../../core/lazy.ts";
import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { BarsFigure, HistogramFigure } from "../../../results/figure.ts";
import type { Working } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { descendingOrder } from "../../../stats/sorting.ts";
import { sum } from "../../../stats/sums.ts";
import { rowsWhere } from "../../../table/table.ts";
import { IOU_THRESHOLDS } from "../conventions.ts";
import { VERDICT } from "../match.ts";
import type { Pose, Scene } from "../scene.ts";
import { labelledPoints, pointSimilarity } from "../shapes/keypoints.ts";
import { RleDecoder, type Spans, sharedArea, spanArea } from "../shapes/rle.ts";
import type { Context } from "../summary.ts";
import type { Units } from "../units.ts";

type PoseWords = Locale["detection"]["keypointSection"];

const BINS = 10;
const MOST_KEYPOINT_BARS = 24;

/** The detections that found an object at the threshold of 0.5, from the loosest fit up. A pose needs a labelled keypoint. */
const hitsByFit = oncePer((units: Units): Uint32Array => {
  const { verdict, iou } = units.matches;
  const isPose = units.scene.overlap === "keypoints";
  const hits = rowsWhere(
    verdict.length,
    (own) => verdict[own] === VERDICT.hit && (!isPose || pointErrors(units, own).length > 0),
  );
  return gather(hits, descendingOrder(gather(iou, hits))).reverse();
});

const middleOf = (hits: Uint32Array): number => hits[hits.length >> 1];

function subjectOf({ detections, classes, images }: Scene, detection: number): { label: string; image: string } {
  return { label: classes[detections.label[detection]], image: images[detections.image[detection]] };
}

export function maskSection({ summary: { units }, locale }: Context): SectionDeclaration<Context> | undefined {
  const { scene, matches } = units;
  if (scene.overlap !== "mask" || !hitsByFit(units).length) return undefined;
  const say = locale.detection.maskSection;
  const hits = hitsByFit(units);
  const median = middleOf(hits);
  const [predicted, actual] = [scene.detections.masks?.[median], scene.objects.masks?.[matches.target[median]]].map(
    (mask) => new RleDecoder().decode(mask as string) as Spans,
  );
  const pixels = (symbol: string, meaning: string, value: number): Working["terms"][string] => ({
    symbol,
    meaning,
    value,
    format: "count",
  });
  const isSizedByBox = scene.inPixels && scene.detections.area?.[median] !== spanArea(predicted);
  return {
    place: "metrics",
    title: say.title,
    text: paragraph(say.text({ hits: hits.length }), isSizedByBox && say.sizes),
    workings: [
      {
        id: "mask-iou",
        name: say.name(subjectOf(scene, median)),
        symbol: "\\mathrm{IoU}",
        formula: "shared / (predicted + actual - shared)",
        meaning: say.meaning,
        format: "decimal",
        terms: {
          shared: pixels("|P \\cap T|", say.shared, sharedArea(predicted, actual)),
          predicted: pixels("|P|", say.predicted, spanArea(predicted)),
          actual: pixels("|T|", say.actual, spanArea(actual)),
        },
      },
    ],
    figures: ["mask-iou"],
  };
}

export function maskHistogram({ summary: { units }, locale }: Context): HistogramFigure {
  const { maskSection: say, measures } = locale.detection;
  const { matches } = units;
  const hits = hitsByFit(units);
  const heights = Array<number>(BINS).fill(0);
  for (const hit of hits) heights[IOU_THRESHOLDS.findLastIndex((threshold) => matches.iou[hit] >= threshold)]++;
  return {
    kind: "histogram",
    id: "mask-iou",
    title: say.chart,
    description: say.description,
    x: { title: measures.mask, format: "quantity", domain: [0.5, 1] },
    y: { title: say.count, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => (BINS + edge) / (2 * BINS)),
    series: [{ name: say.count, heights }],
    guide: matches.iou[middleOf(hits)],
  };
}

export function keypointSection({ summary: { units }, locale }: Context): SectionDeclaration<Context> | undefined {
  if (units.scene.overlap !== "keypoints" || !hitsByFit(units).length) return undefined;
  const say = locale.detection.keypointSection;
  const hits = hitsByFit(units);
  return {
    place: "metrics",
    title: say.title,
    text: say.text({ hits: hits.length }),
    workings: keypointWorkings(units, middleOf(hits), say),
    figures: ["keypoints"],
  };
}

function pointName({ skeleton }: Scene, point: number, say: PoseWords): string {
  return skeleton.names?.[point] ?? say.unnamed({ number: point + 1 });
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

function keypointWorkings(units: Units, hit: number, say: PoseWords): Working[] {
  const { scene, matches } = units;
  const errors = pointErrors(units, hit);
  const worst = errors.reduce((first, second) => (second.similarity < first.similarity ? second : first));
  return [
    {
      id: "oks",
      name: say.name(subjectOf(scene, hit)),
      symbol: "\\mathrm{OKS}",
      formula: "sum(similarity) / labelled",
      meaning: say.meaning,
      format: "decimal",
      terms: {
        similarity: {
          symbol: "s_i",
          meaning: say.similarities,
          format: "decimal",
          value: errors.map((own) => own.similarity),
        },
        labelled: { symbol: "K", meaning: say.labelled, format: "count", value: errors.length },
      },
    },
    {
      id: "keypoint-similarity",
      name: say.pointName({ name: pointName(scene, worst.point, say) }),
      symbol: "s",
      formula: "exp(-(distance ^ 2 / (8 * area * sigma ^ 2)))",
      meaning: say.pointMeaning,
      format: "decimal",
      terms: {
        distance: { symbol: "d", meaning: say.distance, format: "quantity", value: worst.distance },
        area: { symbol: "A", meaning: say.area, format: "count", value: scene.objects.area[matches.target[hit]] },
        sigma: {
          symbol: "\\sigma",
          meaning: say.sigma,
          format: "quantity",
          value: scene.skeleton.sigmas[worst.point],
        },
      },
    },
  ];
}

export function keypointBars({ summary: { units }, locale }: Context): BarsFigure {
  const say = locale.detection.keypointSection;
  const { scene } = units;
  const hits = hitsByFit(units);
  const totals = scene.skeleton.sigmas.map((_, point) => ({ name: pointName(scene, point, say), total: 0, count: 0 }));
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
    title: say.chart,
    description: paragraph(
      say.description,
      shown.length < means.length && say.weakest({ shown: shown.length, all: means.length }),
    ),
    axis: { title: say.axis, format: "decimal", domain: [0, 1] },
    categories: shown.map(({ name }) => name),
    series: [{ name: say.axis, bars: shown.map(({ value }) => ({ value })) }],
    guide: sum(gather(units.matches.iou, hits)) / hits.length,
  };
}
