import { formatNumber } from "../../../core/format.ts";
import { type Axis, type PlotFigure, type Point, plotPoint } from "../../../results/figure.ts";
import { ANY_SIZE, AT_50, AT_75, COCO_RECALLS, IOU_THRESHOLDS } from "../conventions.ts";
import type { Curve } from "../curve.ts";
import { averagePrecision, type ClassSummary, classesIn, curveOf, mean, type Summary } from "../summary.ts";
import { words, wordsFor } from "../words.ts";

const MOST_HITS_DRAWN = 100;

const RECALL: Axis = { title: words.prChart.recall, format: "percent", domain: [0, 1] };
export const PRECISION: Axis = { title: words.prChart.precision, format: "percent", domain: [0, 1] };

/** A curve and its envelope. This raises `curve` to the envelope. `everyDetection` is drawn as dots in the curve's place. */
export function curveFigure(
  caption: Pick<PlotFigure, "id" | "title" | "description">,
  curve: Curve,
  objects: number,
  everyDetection?: Point[],
): PlotFigure {
  const stride = Math.ceil(curve.size / MOST_HITS_DRAWN);
  const hits = Array.from({ length: curve.size }, (_, hit) => hit).filter(
    (hit) => (curve.size - 1 - hit) % stride === 0,
  );
  const pointAt = (hit: number): Point => plotPoint(curve.found[hit] / objects, curve.precision[hit]);
  const measured = hits.flatMap((hit): Point[] => {
    if (stride > 1 || !hit) return [pointAt(hit)];
    // The false detections since the last hit drop the curve straight down, to the precision just before this one.
    const before = curve.found[hit - 1];
    const detections = curve.found[hit] / curve.precision[hit] - (curve.found[hit] - before);
    return [plotPoint(before / objects, before / detections), pointAt(hit)];
  });
  curve.toEnvelope();
  const steps = hits.map(pointAt).filter(([, precision], index, all) => precision !== all[index + 1]?.[1]);
  const envelope: Point[] = steps.length ? [[0, steps[0][1]], ...steps] : [[0, 0]];
  const [reach] = envelope[envelope.length - 1];
  if (reach < 1) envelope.push([1, 0]);
  return {
    ...caption,
    kind: "plot",
    x: RECALL,
    y: PRECISION,
    series: [
      { name: words.prChart.envelope, points: envelope, style: "steps", filled: true },
      {
        name: words.prChart.measured,
        points: everyDetection ?? measured,
        style: everyDetection || curve.size <= 1 ? "line-and-dots" : "line",
      },
    ],
  };
}

export function classCurveFigure(own: ClassSummary, summary: Summary, id: string): PlotFigure {
  const words = wordsFor(summary.units.scene);
  const scores = own.coco[ANY_SIZE]();
  const ap = formatNumber(averagePrecision(scores, AT_50), "percent");
  const description = words.classCurveChart.description({ found: scores.found[AT_50], support: own.support, ap });
  return curveFigure({ id, title: own.units.label, description }, curveOf(own, summary, AT_50), own.support);
}

export function meanCurveFigure(summary: Summary): PlotFigure {
  const words = wordsFor(summary.units.scene);
  const series = [AT_50, AT_75].map((step) => {
    const envelopes = classesIn(summary).map((own) =>
      curveOf(own, summary, step).toEnvelope().valuesAt(COCO_RECALLS, own.support),
    );
    const points = Array.from(COCO_RECALLS, (recall, level) =>
      plotPoint(recall, mean(envelopes.map((own) => own[level]))),
    );
    return {
      name: words.prChart.series({ iouThreshold: IOU_THRESHOLDS[step] }),
      points,
      style: "line" as const,
      filled: true,
    };
  });
  return {
    kind: "plot",
    id: "pr",
    title: words.prChart.title,
    description: words.prChart.description,
    x: RECALL,
    y: PRECISION,
    series,
    overlay: words.prChart.overlay,
  };
}
