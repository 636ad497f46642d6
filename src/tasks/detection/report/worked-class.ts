import { paragraph } from "../../../core/messages.ts";
import type { Point, TableFigure } from "../../../results/figure.ts";
import { plotPoint } from "../../../results/figure.ts";
import type { Section, Working } from "../../../results/report.ts";
import { COCO_RECALLS, VOC07_RECALLS } from "../conventions.ts";
import { Curve } from "../curve.ts";
import { errorTypes } from "../error-types.ts";
import { VERDICT } from "../match.ts";
import { largestOverlap } from "../shapes/overlaps.ts";
import type { Summary } from "../summary.ts";
import type { Units } from "../units.ts";
import { words, wordsFor } from "../words.ts";
import { curveFigure } from "./curve-figures.ts";
import { chooseExcerpt, type Excerpt } from "./excerpt.ts";

export function workedClassSections(summary: Summary): Section[] {
  const words = wordsFor(summary.units.scene);
  const excerpt = chooseExcerpt(summary);
  if (!excerpt?.detections.length) return [];
  const { label, detections, objects, images } = excerpt;
  const { table, curve, points } = walkDown(excerpt, summary.units);
  const figure = curveFigure(
    {
      id: "worked-curve",
      title: words.workedCurveChart.title({ label }),
      description: words.workedCurveChart.description,
    },
    curve,
    objects,
    points,
  );
  const subject =
    images === undefined
      ? words.workedMatchesSection.wholeClass({ label, objects, detections: detections.length })
      : words.workedMatchesSection.partOfClass({ label, objects, images, detections: detections.length });
  return [
    {
      id: "worked-matches",
      place: "details",
      title: words.workedMatchesSection.title,
      text: [paragraph(subject, words.workedMatchesSection.text({ objects }))],
      formulas: [],
      figures: [table],
    },
    {
      id: "worked-area",
      place: "details",
      title: words.workedAreaSection.title,
      text: [words.workedAreaSection.text({ recall: curve.total / objects })],
      formulas: [],
      workings: [exactArea(curve, objects), ...sampledAreas(curve, objects)],
      figures: [figure],
    },
  ];
}

function walkDown(
  { label, detections, objects, images }: Excerpt,
  { scene, matches }: Units,
): { table: TableFigure; curve: Curve; points: Point[] } {
  const points: Point[] = [];
  const words = wordsFor(scene);
  const curve = new Curve(detections.length);
  let seen = 0;
  const rows = detections.map((detection) => {
    const verdict = matches.verdict[detection];
    const { image, score } = scene.detections;
    const iou = verdict === VERDICT.background ? largestOverlap(scene, detection) : matches.iou[detection];
    const [start, where] = [[score[detection], iou], scene.images[image[detection]]];
    if (verdict === VERDICT.ignored) {
      const { inCrowd, insideOut } = words.workedMatchesTable;
      return [...start, matches.target[detection] < 0 ? insideOut : inCrowd, null, null, null, where];
    }
    seen++;
    if (verdict === VERDICT.hit) curve.add(curve.total + 1, seen);
    points.push(plotPoint(curve.total / objects, curve.total / seen));
    const name = errorTypes(words).find((type) => type.verdict === verdict)?.name ?? words.workedMatchesTable.hit;
    return [
      ...start,
      name,
      words.workedMatchesTable.tally({ hits: curve.total, seen }),
      curve.total / seen,
      curve.total / objects,
      where,
    ];
  });
  const table: TableFigure = {
    kind: "table",
    id: "worked-matches",
    title: images ? words.workedMatchesTable.titleOfPart({ label, images }) : words.workedMatchesTable.title({ label }),
    description: words.workedMatchesTable.description,
    columns: [
      { title: words.workedMatchesTable.score, format: "decimal" },
      { title: words.workedMatchesTable.iou, format: "decimal" },
      { title: words.workedMatchesTable.verdict },
      { title: words.workedMatchesTable.hitsSoFar },
      { title: words.workedMatchesTable.precision, format: "percent" },
      { title: words.workedMatchesTable.recall, format: "percent" },
      { title: words.workedMatchesTable.image },
    ],
    rows,
  };
  return { table, curve, points };
}

/** The heights of the envelope's steps, and how many of the values lie on each. */
function stepsOf(values: number[], meaning: string): Working["terms"] {
  const heights = [...new Set(values)];
  const counts = heights.map((height) => values.filter((own) => own === height).length);
  return {
    on_step: { symbol: "k_s", meaning, format: "count", value: counts },
    height: { symbol: "\\hat P_s", meaning: words.envelopeSteps.height, format: "decimal", value: heights },
  };
}

function exactArea(envelope: Curve, objects: number): Working {
  return {
    id: "worked-area",
    name: words.workedAreaWorking.name,
    symbol: "\\mathrm{AP}",
    formula: "sum(on_step * height) / objects",
    meaning: words.workedAreaWorking.meaning,
    format: "percent",
    terms: {
      ...stepsOf([...envelope.precision.subarray(0, envelope.size)], words.envelopeSteps.hits),
      objects: { symbol: "G", meaning: words.workedAreaWorking.objects, format: "count", value: objects },
    },
  };
}

function sampledAreas(envelope: Curve, objects: number): Working[] {
  return [
    { recalls: COCO_RECALLS, rules: "COCO", listed: "0, 0.01, …, 1" },
    { recalls: VOC07_RECALLS, rules: "VOC07", listed: "0, 0.1, …, 1" },
  ].map(({ recalls, rules, listed }) => ({
    id: `worked-${recalls.length}`,
    name: words.sampledAreaWorking.name({ recalls: recalls.length, rules }),
    symbol: "\\mathrm{AP}",
    formula: `sum(on_step * height) / ${recalls.length}`,
    meaning: words.sampledAreaWorking.meaning({ listed }),
    format: "percent",
    terms: stepsOf(envelope.valuesAt(recalls, objects), words.envelopeSteps.recalls),
  }));
}
