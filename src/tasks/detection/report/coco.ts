import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { capitalise, countOf } from "../../../core/wording.ts";
import { en } from "../../../locales/en/index.ts";
import type { Axis, Bar, PlotFigure } from "../../../results/figure.ts";
import { plotPoint } from "../../../results/figure.ts";
import type { FormulaReference, Run, Section } from "../../../results/report.ts";
import { classBars } from "../../shared/class-figures.ts";
import { AREA_RANGES, IOU_THRESHOLDS, MOST_DETECTIONS, OBJECTS, SIZES } from "../conventions.ts";
import { mapByThreshold } from "../metrics/map.ts";
import { shapeWords } from "../shapes/messages.ts";
import { classesIn, type Summary } from "../summary.ts";
import { words, wordsFor } from "../words.ts";

const MOST_CLASS_BARS = 20;

export function shown({ metrics }: Pick<Run, "metrics">, id: string): string {
  return formatNumber(metrics[id].value ?? 0, "percent");
}

const share = (title: string): Axis => ({ title, format: "percent", domain: [0, 1] });
const formulas = (...ids: string[]): FormulaReference[] => ids.map((metric) => ({ metric }));
const barOf = ({ metrics }: Run, id: string): Bar => ({ value: metrics[id].value, interval: metrics[id].interval });

export function mapSection(
  {
    units: {
      scene: { overlap },
      shapes,
    },
  }: Summary,
  run: Run,
): Section {
  const classes = run.classes
    .filter(({ support }) => support > 0)
    .sort((first, second) => (first.metrics.ap.value ?? 0) - (second.metrics.ap.value ?? 0));
  const [worst, best] = [classes[0], classes[classes.length - 1]];
  const commonest = classes.reduce((first, second) => (second.support > first.support ? second : first));
  const [lowest, highest] = [worst, best].map(({ metrics }) => metrics.ap.value ?? 0);
  const range = lowest < highest && words.mapSection.range({ lowest, worst: worst.label, highest, best: best.label });
  return {
    id: "map",
    place: "main",
    title: words.mapSection.title,
    text: [
      paragraph(
        words.mapSection.text({ classes: classes.length }),
        overlap !== "box" && words.mapSection[overlap],
        range,
      ),
      ...shapes.map(({ shape }) => shapeWords.beside[shape]),
    ],
    formulas: [
      { metric: "map" },
      { metric: "ap", class: commonest.label },
      ...shapes.map(({ shape }) => ({ metric: `map_${shape}` })),
    ],
    figures: [
      classBars(en, { ...run, classes }, [{ id: "ap", name: "AP" }], {
        id: "classes",
        title: words.classesChart.title,
        description: words.classesChart.description({ map: shown(run, "map") }),
        axis: share("AP"),
        guide: run.metrics.map.value ?? undefined,
        most: MOST_CLASS_BARS,
      }),
    ],
  };
}

export function fitSection(summary: Summary, run: Run): Section {
  const { scene } = summary.units;
  const words = wordsFor(scene);
  const byThreshold: PlotFigure = {
    kind: "plot",
    id: "iou-thresholds",
    title: words.iouThresholdsChart.title,
    description: words.iouThresholdsChart.description({ map: shown(run, "map") }),
    x: { title: words.iouThresholdsChart.x, format: "quantity", domain: [0.5, 0.95] },
    y: share("mAP"),
    series: [
      {
        name: "mAP",
        style: "line-and-dots",
        points: mapByThreshold(summary).map((value, step) => plotPoint(IOU_THRESHOLDS[step], value)),
      },
    ],
    guide: [plotPoint(0.5, run.metrics.map.value ?? 0), plotPoint(0.95, run.metrics.map.value ?? 0)],
  };
  return {
    id: "fit",
    place: "metrics",
    title: words.fitSection.title,
    text: [
      words.fitSection[scene.overlap === "keypoints" ? "keypoints" : "text"]({
        map50: shown(run, "map_50"),
        map75: shown(run, "map_75"),
      }),
    ],
    formulas: formulas("map_50", "map_75"),
    figures: [byThreshold],
  };
}

export function sizeSection(summary: Summary, run: Run): Section {
  const { overlap } = summary.units.scene;
  const sizes = SIZES[overlap].map((range) => ({
    ...AREA_RANGES[range],
    objects: classesIn(summary, range).reduce((total, own) => total + own.coco[range]().objects, 0),
  }));
  const [large, medium, small] = sizes.map(({ objects }) => formatNumber(objects, "count")).reverse();
  return {
    id: "sizes",
    place: "failures",
    title: words.sizesSection.title,
    text: [words.sizesSection[overlap === "keypoints" ? "keypoints" : "text"]({ small, medium, large })],
    formulas: formulas(...sizes.map(({ id }) => `map_${id}`)),
    figures: [
      {
        kind: "bars",
        id: "sizes",
        title: words.sizesChart.title,
        description: words.sizesChart.description,
        axis: share(words.sizesChart.axis),
        categories: sizes.map(({ id, objects }) => `${capitalise(id)}, ${countOf(objects, OBJECTS)}`),
        series: [
          { name: "mAP", bars: sizes.map(({ id }) => barOf(run, `map_${id}`)) },
          { name: words.sizesChart.averageRecall, bars: sizes.map(({ id }) => barOf(run, `mar_${id}`)) },
        ],
      },
    ],
  };
}

export function recallSection({ units: { scene } }: Summary, run: Run): Section {
  const { recallSection: section, recallChart: chart } = wordsFor(scene);
  const most = MOST_DETECTIONS[scene.overlap];
  // Keypoints have one limit on detections, so their bars are the thresholds.
  const isPose = scene.overlap === "keypoints";
  const bars = isPose
    ? [
        ...[50, 75].map((percent) => [`mar_${most}_${percent}`, chart.threshold({ threshold: percent / 100 })]),
        [`mar_${most}`, chart.allThresholds],
      ]
    : [1, 10, most].map((cap) => [`mar_${cap}`, chart.category({ cap })]);
  return {
    id: "recall",
    place: "details",
    title: section.title,
    text: [section.text({ mar100: shown(run, `mar_${most}`) })],
    formulas: formulas(...bars.map(([id]) => id)),
    figures: [
      {
        kind: "bars",
        id: "recall",
        title: isPose ? chart.byThreshold : chart.title,
        description: isPose ? chart.byThresholdDescription : chart.description,
        axis: share(chart.axis),
        categories: bars.map(([, category]) => category),
        series: [{ name: chart.averageRecall, bars: bars.map(([id]) => barOf(run, id)) }],
      },
    ],
  };
}
