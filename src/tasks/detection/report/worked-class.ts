// One class, from its matches to its AP.

import { oncePer } from "../../../core/lazy.ts";
import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type PlotFigure, plotPoint, type TableFigure } from "../../../results/figure.ts";
import type { Working } from "../../../results/report.ts";
import { ANY_SIZE, COCO_RECALLS, VOC07_RECALLS } from "../conventions.ts";
import { Curve } from "../curve.ts";
import { errorTypes } from "../error-types.ts";
import { VERDICT } from "../match.ts";
import { largestOverlap } from "../overlaps.ts";
import { type Context, classesIn, type Summary } from "../summary.ts";
import type { ClassUnits, Units } from "../units.ts";
import { measureIn } from "./coco.ts";
import { curveFigure } from "./curves.ts";

const MOST_ROWS = 15;
const OBJECTS_IN_PART = 5;

/** Few enough of one class's detections to follow by hand. */
interface Excerpt {
  label: string;
  /** From the highest score down. */
  detections: number[];
  objects: number;
  /** If it is not the whole class, the number of images that it is taken from. */
  images?: number;
}

/** The whole of a small class if one has something to teach, and else a part of a large one. */
function chooseExcerpt(summary: Summary): Excerpt | undefined {
  const { units } = summary;
  const classes = classesIn(summary)
    .map((own) => own.units)
    .filter((own) => own.detections.length);
  const small = classes.filter((own) => own.detections.length <= MOST_ROWS).map((own) => wholeClass(own, units));
  const best = (excerpts: Excerpt[]): Excerpt | undefined =>
    excerpts.sort((first, second) => interest(second, units) - interest(first, units))[0];
  const whole = best(small);
  if (whole && interest(whole, units) >= 1) return whole;
  const large = classes.filter((own) => own.detections.length > MOST_ROWS).slice(0, 10);
  return best([...small, ...large.map((own) => partOfClass(own, units))]);
}

function wholeClass({ label, detections, coco }: ClassUnits, { matches }: Units): Excerpt {
  const counted = [...detections].filter((detection) => matches.verdict[detection] !== VERDICT.overCap);
  return { label, detections: counted, objects: coco[ANY_SIZE].objects.length };
}

function partOfClass({ label, detections, coco }: ClassUnits, { scene }: Units): Excerpt {
  const { objects } = coco[ANY_SIZE];
  const images = new Set(objects.toSorted().subarray(0, OBJECTS_IN_PART));
  const shown = detections.filter((detection) => images.has(scene.detections.image[detection])).subarray(0, MOST_ROWS);
  return {
    label,
    detections: [...shown],
    objects: objects.filter((image) => images.has(image)).length,
    images: images.size,
  };
}

/** At least 1 if a hit follows an error, which is what makes the envelope differ from the curve. */
function interest({ detections }: Excerpt, { matches: { verdict } }: Units): number {
  const verdicts = detections.map((detection) => verdict[detection]).filter((own) => own !== VERDICT.ignored);
  const hits = verdicts.filter((own) => own === VERDICT.hit).length;
  const recoveries = verdicts.filter(
    (own, index) => index && own === VERDICT.hit && verdicts[index - 1] !== own,
  ).length;
  return Math.min(recoveries, 2) + new Set(verdicts).size / 10 + Math.min(hits, 4) / 20 - verdicts.length / 200;
}

type Words = Locale["detection"];

/** An excerpt's detections, each with the hits and the counted detections down to it. */
interface Walk extends Excerpt {
  steps: { detection: number; verdict: number; hits: number; seen: number }[];
}

const walkOf = oncePer((summary: Summary): Walk | undefined => {
  const excerpt = chooseExcerpt(summary);
  if (!excerpt?.detections.length) return undefined;
  let [hits, seen] = [0, 0];
  const steps = excerpt.detections.map((detection) => {
    const verdict = summary.units.matches.verdict[detection];
    if (verdict !== VERDICT.ignored) seen++;
    if (verdict === VERDICT.hit) hits++;
    return { detection, verdict, hits, seen };
  });
  return { ...excerpt, steps };
});

function curveAlong({ steps }: Walk): Curve {
  const curve = new Curve(steps.length);
  for (const { verdict, hits, seen } of steps) if (verdict === VERDICT.hit) curve.add(hits, seen);
  return curve;
}

export function workedMatchesSection(context: Context): SectionDeclaration<Context> | undefined {
  const walk = walkOf(context.summary);
  if (!walk) return undefined;
  const say = context.locale.detection.workedMatchesSection;
  const { label, objects, images, steps } = walk;
  const subject =
    images === undefined
      ? say.wholeClass({ label, objects, detections: steps.length })
      : say.partOfClass({ label, objects, images, detections: steps.length });
  return {
    place: "details",
    title: say.title,
    text: paragraph(subject, say.text({ measure: measureIn(context), objects })),
    figures: ["worked-matches"],
  };
}

export function matchesTable(context: Context): TableFigure {
  const { summary, locale } = context;
  const say = locale.detection.workedMatchesTable;
  const { scene, matches } = summary.units;
  const { label, objects, images, steps } = walkOf(summary) as Walk;
  const types = errorTypes(locale.detection, scene.overlap);
  const onIgnored = scene.overlap === "keypoints" ? say.onIgnoredPose : say.inCrowd;
  const rows = steps.map(({ detection, verdict, hits, seen }) => {
    const iou = verdict === VERDICT.background ? largestOverlap(scene, detection) : matches.iou[detection];
    const name = types.find((type) => type.verdict === verdict)?.name ?? say.hit;
    const outcome =
      verdict === VERDICT.ignored
        ? [matches.target[detection] < 0 ? say.insideOut : onIgnored, null, null, null]
        : [name, say.tally({ hits, seen }), hits / seen, hits / objects];
    return [scene.detections.score[detection], iou, ...outcome, scene.images[scene.detections.image[detection]]];
  });
  const measure = measureIn(context);
  return {
    kind: "table",
    id: "worked-matches",
    title: images ? say.titleOfPart({ label, images }) : say.title({ label }),
    description: say.description({ measure }),
    columns: [
      { title: say.score, format: "decimal" },
      { title: measure, format: "decimal" },
      { title: say.verdict },
      { title: say.hitsSoFar },
      { title: say.precision, format: "percent" },
      { title: say.recall, format: "percent" },
      { title: say.image },
    ],
    rows,
  };
}

export function workedAreaSection({
  summary,
  locale: { detection: words },
}: Context): SectionDeclaration<Context> | undefined {
  const walk = walkOf(summary);
  if (!walk) return undefined;
  const { objects } = walk;
  const envelope = curveAlong(walk).toEnvelope();
  return {
    place: "details",
    title: words.workedAreaSection.title,
    text: words.workedAreaSection.text({ recall: envelope.total / objects }),
    workings: [exactArea(words, envelope, objects), ...sampledAreas(words, envelope, objects)],
    figures: ["worked-curve"],
  };
}

export function workedCurve({ summary, locale }: Context): PlotFigure {
  const { workedCurveChart: say, prChart } = locale.detection;
  const walk = walkOf(summary) as Walk;
  const { label, objects, steps } = walk;
  const points = steps
    .filter(({ verdict }) => verdict !== VERDICT.ignored)
    .map(({ hits, seen }) => plotPoint(hits / objects, hits / seen));
  const caption = { id: "worked-curve", title: say.title({ label }), description: say.description };
  return curveFigure(prChart, caption, curveAlong(walk), objects, points);
}

/** The heights of the envelope's steps, and how many of the values lie on each. */
function stepsOf({ envelopeSteps: say }: Words, values: number[], counted: "hits" | "recalls"): Working["terms"] {
  const heights = [...new Set(values)];
  const counts = heights.map((height) => values.filter((own) => own === height).length);
  return {
    on_step: { symbol: "k_s", meaning: say[counted], format: "count", value: counts },
    height: { symbol: "\\hat P_s", meaning: say.height, format: "decimal", value: heights },
  };
}

function exactArea(words: Words, envelope: Curve, objects: number): Working {
  return {
    id: "worked-area",
    name: words.workedAreaWorking.name,
    symbol: "\\mathrm{AP}",
    formula: "sum(on_step * height) / objects",
    meaning: words.workedAreaWorking.meaning,
    format: "percent",
    terms: {
      ...stepsOf(words, [...envelope.precision.subarray(0, envelope.size)], "hits"),
      objects: { symbol: "G", meaning: words.workedAreaWorking.objects, format: "count", value: objects },
    },
  };
}

function sampledAreas(words: Words, envelope: Curve, objects: number): Working[] {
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
    terms: stepsOf(words, envelope.valuesAt(recalls, objects), "recalls"),
  }));
}
