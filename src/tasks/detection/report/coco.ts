// COCO's metrics: by class, by threshold, by size and by the limit on detections.
import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import { type Axis, type Bar, type BarsFigure, type PlotFigure, plotPoint } from "../../../results/figure.ts";
import type { ClassResult, Run } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import { classBars } from "../../shared/class-figures.ts";
import { AREA_RANGES, IOU_THRESHOLDS, MOST_DETECTIONS, SIZES, type SizeRange } from "../conventions.ts";
import { type Context, classesIn, mapByThreshold, type Summary } from "../summary.ts";

const MOST_CLASS_BARS = 20;

export function shown({ metrics }: Pick<Run, "metrics">, id: string): string {
  return formatNumber(metrics[id].value ?? 0, "percent");
}

/** What the run's overlap is called: IoU or OKS. */
export function measureIn({ summary, locale }: Context): string {
  return locale.detection.measures[summary.units.scene.overlap];
}

export const shareAxis = (title: string): Axis => ({ title, format: "percent", domain: [0, 1] });
const barOf = ({ metrics }: Run, id: string): Bar => ({ value: metrics[id].value, interval: metrics[id].interval });

/** Those with an object, from the lowest AP up. */
function classesByAp({ classes }: Run): ClassResult[] {
  return classes
    .filter(({ support }) => support > 0)
    .sort((first, second) => (first.metrics.ap.value ?? 0) - (second.metrics.ap.value ?? 0));
}

export function mapSection({ summary, run, locale }: Context): SectionDeclaration<Context> {
  const say = locale.detection.mapSection;
  const { scene, shapes } = summary.units;
  const classes = classesByAp(run);
  const [worst, best] = [classes[0], classes[classes.length - 1]];
  const commonest = classes.reduce((first, second) => (second.support > first.support ? second : first));
  const [lowest, highest] = [worst, best].map(({ metrics }) => metrics.ap.value ?? 0);
  const range = lowest < highest && say.range({ lowest, worst: worst.label, highest, best: best.label });
  return {
    place: "main",
    title: say.title,
    text: [
      paragraph(say.text({ classes: classes.length }), scene.overlap !== "box" && say[scene.overlap], range),
      ...shapes.map(({ shape }) => say.beside[shape]),
    ],
    metrics: ["map", { metric: "ap", class: commonest.label }, ...shapes.map(({ shape }) => `map_${shape}`)],
    figures: ["classes"],
  };
}

export function apBars({ run, locale }: Context): BarsFigure {
  const { classesChart: say, classMetrics } = locale.detection;
  const { name } = classMetrics.ap;
  return classBars(locale, { ...run, classes: classesByAp(run) }, [{ id: "ap", name }], {
    id: "classes",
    title: say.title,
    description: say.description({ map: shown(run, "map") }),
    axis: shareAxis(name),
    guide: run.metrics.map.value ?? undefined,
    most: MOST_CLASS_BARS,
  });
}

export function fitSection(context: Context): SectionDeclaration<Context> {
  const { summary, run, locale } = context;
  const say = locale.detection.fitSection;
  const text = summary.units.scene.overlap === "keypoints" ? say.keypoints : say.text;
  return {
    place: "metrics",
    title: say.title({ measure: measureIn(context) }),
    text: text({ map50: shown(run, "map_50"), map75: shown(run, "map_75") }),
    metrics: ["map_50", "map_75"],
    figures: ["iou-thresholds"],
  };
}

export function thresholdPlot(context: Context): PlotFigure {
  const { summary, run, locale } = context;
  const { iouThresholdsChart: say, metrics } = locale.detection;
  const [measure, map] = [measureIn(context), run.metrics.map.value ?? 0];
  const points = mapByThreshold(summary).map((value, step) => plotPoint(IOU_THRESHOLDS[step], value));
  return {
    kind: "plot",
    id: "iou-thresholds",
    title: say.title({ measure }),
    description: say.description({ map: shown(run, "map") }),
    x: { title: say.x({ measure }), format: "quantity", domain: [0.5, 0.95] },
    y: shareAxis(metrics.map.name),
    series: [{ name: metrics.map.name, style: "line-and-dots", points }],
    guide: [plotPoint(0.5, map), plotPoint(0.95, map)],
  };
}

function sizesIn(summary: Summary): { id: (typeof AREA_RANGES)[SizeRange]["id"]; objects: number }[] {
  return SIZES[summary.units.scene.overlap].map((range) => ({
    id: AREA_RANGES[range].id,
    objects: sum(classesIn(summary, range).map((own) => own.coco[range]().objects)),
  }));
}

export function sizeSection({ summary, locale }: Context): SectionDeclaration<Context> | undefined {
  const { inPixels, overlap } = summary.units.scene;
  if (!inPixels) return undefined;
  const say = locale.detection.sizesSection;
  const sizes = sizesIn(summary);
  const [large, medium, small] = sizes.map(({ objects }) => formatNumber(objects, "count")).reverse();
  return {
    place: "failures",
    title: say.title,
    text: say[overlap === "keypoints" ? "keypoints" : "text"]({ small, medium, large }),
    metrics: sizes.map(({ id }) => `map_${id}`),
    figures: ["sizes"],
  };
}

export function sizeBars({ summary, run, locale: { detection: words } }: Context): BarsFigure {
  const say = words.sizesChart;
  const sizes = sizesIn(summary);
  return {
    kind: "bars",
    id: "sizes",
    title: say.title,
    description: say.description,
    axis: shareAxis(say.axis),
    categories: sizes.map(({ id, objects }) => say.category({ size: words.sizes[id].size, objects })),
    series: [
      { name: words.metrics.map.name, bars: sizes.map(({ id }) => barOf(run, `map_${id}`)) },
      { name: say.averageRecall, bars: sizes.map(({ id }) => barOf(run, `mar_${id}`)) },
    ],
  };
}

/** Keypoints have one limit on detections, so their recalls are those at the thresholds. */
function recallsIn({ summary, locale }: Context): { id: string; category: string }[] {
  const say = locale.detection.recallChart;
  const { overlap } = summary.units.scene;
  const most = MOST_DETECTIONS[overlap];
  if (overlap !== "keypoints")
    return [1, 10, most].map((cap) => ({ id: `mar_${cap}`, category: say.category({ cap }) }));
  return [
    ...[50, 75].map((percent) => ({
      id: `mar_${most}_${percent}`,
      category: say.threshold({ threshold: percent / 100 }),
    })),
    { id: `mar_${most}`, category: say.allThresholds },
  ];
}

export function recallSection(context: Context): SectionDeclaration<Context> {
  const { summary, run, locale } = context;
  const { title, text } = locale.detection.recallSection;
  const recall = shown(run, `mar_${MOST_DETECTIONS[summary.units.scene.overlap]}`);
  return {
    place: "details",
    title,
    text: text({ recall, measure: measureIn(context) }),
    metrics: recallsIn(context).map(({ id }) => id),
    figures: ["recall"],
  };
}

export function recallBars(context: Context): BarsFigure {
  const { summary, run, locale } = context;
  const say = locale.detection.recallChart;
  const isPose = summary.units.scene.overlap === "keypoints";
  const recalls = recallsIn(context);
  return {
    kind: "bars",
    id: "recall",
    title: isPose ? say.byThreshold : say.title,
    description: isPose ? say.byThresholdDescription : say.description,
    axis: shareAxis(say.axis),
    categories: recalls.map(({ category }) => category),
    series: [{ name: say.averageRecall, bars: recalls.map(({ id }) => barOf(run, id)) }],
  };
}
