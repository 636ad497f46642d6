// Precision–recall curves.
import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type PlotFigure, type Point, plotPoint } from "../../../results/figure.ts";
import { ANY_SIZE, AT_50, AT_75, COCO_RECALLS, IOU_THRESHOLDS } from "../conventions.ts";
import type { Curve } from "../curve.ts";
import {
  averagePrecision,
  type ClassSummary,
  type Context,
  classesIn,
  curveOf,
  mean,
  type Summary,
} from "../summary.ts";
import { measureIn, shareAxis } from "./coco.ts";

type Words = Locale["detection"]["prChart"];

const COMMONEST_DRAWN = 6;
const WEAKEST_DRAWN = 5;
const MOST_HITS_DRAWN = 100;

const apOf = (own: ClassSummary): number => averagePrecision(own.coco[ANY_SIZE](), AT_50);

/** All the classes if they are few, and else the commonest and the weakest. */
function drawnClasses(summary: Summary): ClassSummary[] {
  const classes = classesIn(summary).sort((first, second) => second.support - first.support);
  if (classes.length <= COMMONEST_DRAWN + WEAKEST_DRAWN) return classes;
  // A class without a hit has no curve to look at.
  const weakest = classes
    .slice(COMMONEST_DRAWN)
    .filter(apOf)
    .sort((first, second) => apOf(first) - apOf(second));
  return [...classes.slice(0, COMMONEST_DRAWN), ...weakest.slice(0, WEAKEST_DRAWN)];
}

export function curveSection(context: Context): SectionDeclaration<Context> {
  const say = context.locale.detection.classCurvesSection;
  const classes = classesIn(context.summary).length;
  const isCut = drawnClasses(context.summary).length < classes;
  return {
    place: "details",
    title: say.title,
    text: paragraph(
      say.text({ measure: measureIn(context) }),
      isCut && say.selection({ classes, commonest: COMMONEST_DRAWN }),
    ),
    figures: ["pr", "class-curves"],
  };
}

export function meanCurves(context: Context): PlotFigure {
  const { summary, locale } = context;
  const say = locale.detection.prChart;
  const measure = measureIn(context);
  const series = [AT_50, AT_75].map((step) => {
    const envelopes = classesIn(summary).map((own) =>
      curveOf(own, summary, step).toEnvelope().valuesAt(COCO_RECALLS, own.support),
    );
    const points = Array.from(COCO_RECALLS, (recall, level) =>
      plotPoint(recall, mean(envelopes.map((own) => own[level]))),
    );
    return {
      name: say.series({ measure, threshold: IOU_THRESHOLDS[step] }),
      points,
      style: "line" as const,
      filled: true,
    };
  });
  return {
    kind: "plot",
    id: "pr",
    title: say.title,
    description: say.description({ measure }),
    x: shareAxis(say.recall),
    y: shareAxis(say.precision),
    series,
    overlay: say.overlay({ measure }),
  };
}

export function classCurves(context: Context): PlotFigure[] {
  const { summary, locale } = context;
  const { classCurveChart, prChart } = locale.detection;
  return drawnClasses(summary).map((own, index) => {
    const description = classCurveChart.description({
      found: own.coco[ANY_SIZE]().found[AT_50],
      support: own.support,
      measure: measureIn(context),
      ap: formatNumber(apOf(own), "percent"),
    });
    const caption = { id: `pr-${index + 1}`, title: own.units.label, description };
    return curveFigure(prChart, caption, curveOf(own, summary, AT_50), own.support);
  });
}

/** A curve and its envelope. This raises `curve` to the envelope. `everyDetection` is drawn as dots in the curve's place. */
export function curveFigure(
  say: Words,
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
    x: shareAxis(say.recall),
    y: shareAxis(say.precision),
    series: [
      { name: say.envelope, points: envelope, style: "steps", filled: true },
      {
        name: say.measured,
        points: everyDetection ?? measured,
        style: everyDetection || curve.size <= 1 ? "line-and-dots" : "line",
      },
    ],
  };
}
