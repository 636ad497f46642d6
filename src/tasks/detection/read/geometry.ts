import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Size } from "../../../results/picture.ts";
import type { Reading, Warning } from "../../../results/report.ts";
import { type DetectionSettings, GRID_SIDE } from "../conventions.ts";
import { boxArea, type Detections, type Objects, type Overlap } from "../scene.ts";
import { COCO_SIGMAS } from "../shapes/keypoints.ts";
import type { BoxList } from "./box-list.ts";
import type { linkImages } from "./images.ts";
import { checkInsideOut, fieldOf, isRelative, type Layout, layoutOf, toXywh } from "./layout.ts";
import { ENOUGH_BOXES, type Fit, type FitFinder, placeRun } from "./place-run.ts";
import {
  imageSizes,
  type PlacedShapes,
  placeMasks,
  placePoses,
  refuseBoxesOnly,
  refuseFractions,
} from "./place-shapes.ts";

const say = phrases.detection;

/** The truth's objects as they are to be compared, and the way to put a run's detections beside them. */
export interface Geometry {
  inPixels: boolean;
  objects: Omit<Objects, "image" | "label" | "flags">;
  sizes: (Size | undefined)[];
  /** YOLO's labels count a repeated object once. */
  isYolo: boolean;
  reading: Reading<Phrase>;
  warnings: Warning<Phrase>[];
  place(run: number, imageOf: Uint32Array, findFits: FitFinder): PlacedDetections;
}

interface PlacedDetections {
  detections: Omit<Detections, "image" | "label">;
  fits: Fit[];
  /** `boxes` decided how they are read. */
  isAsStated?: boolean;
  reading: Reading<Phrase>;
  warnings: Warning<Phrase>[];
}

type Images = ReturnType<typeof linkImages>;

export function boxGeometry(truth: BoxList, runs: BoxList[], images: Images, settings: DetectionSettings): Geometry {
  const layout = layoutOf(truth, 0, isRelative(truth, false), settings.boxes);
  // A truth without boxes has no scale of its own.
  const inPixels = truth.size ? !layout.isRelative : !runs.some((run) => isRelative(run, run.format === "text"));
  const xywh = toXywh(truth, layout);
  return {
    inPixels,
    sizes: inPixels ? imageSizes(images.entries, []) : [],
    objects: { xywh, area: statedAreas(truth, (box) => boxArea(xywh, box)) },
    isYolo: truth.format === "text" && layout.isRelative,
    reading: boxReading("objects", truth, layout),
    warnings: checkInsideOut(truth, xywh, layout),
    place(run, imageOf, findFits) {
      const list = runs[run];
      const { xywh, score, layout, ...rest } = placeRun(
        list,
        { inPixels, images: images.entries, imageOf, findFits },
        settings.boxes,
      );
      const area = list.areas.length ? score.map((_, box) => list.areas[box] || boxArea(xywh, box)) : undefined;
      const reading = boxReading("detections", list, layout);
      return { ...rest, detections: { xywh, score, area }, isAsStated: layout.why === "stated", reading };
    },
  };
}

export function shapeGeometry(
  truth: BoxList,
  runs: BoxList[],
  images: Images,
  overlap: Overlap,
  sigmas?: number[],
): Geometry {
  for (const list of [truth, ...runs]) refuseBoxesOnly(list, overlap);
  const isYolo = truth.format === "text";
  const indices = [images.truth, ...images.runs.map((links) => links.indices)];
  const linked = [truth, ...runs].map((list, index): [BoxList, Uint32Array] => [list, indices[index]]);
  const sizes = imageSizes(images.entries, linked);
  const shapesOf = (index: number): PlacedShapes =>
    overlap === "mask"
      ? placeMasks(linked[index], sizes, isYolo)
      : placePoses(linked[index][0], sigmas ?? COCO_SIGMAS, !!sigmas);
  const readingOf = (subject: Phrase, { file, format }: BoxList): Reading<Phrase> => {
    const { read } = say;
    if (format !== "text")
      return { subject, source: read[overlap === "mask" ? "mask" : "keypoints"]({ file }), why: read.whyForm.coco };
    return {
      subject,
      source: read.outlines({ file }),
      why: isYolo ? read.onGrid({ side: GRID_SIDE }) : read.whyForm.outlines,
    };
  };
  const { warnings, ...objects } = shapesOf(0);
  return {
    inPixels: !isYolo,
    sizes,
    objects: { ...objects, area: statedAreas(truth, (box) => objects.area[box]) },
    isYolo,
    reading: readingOf(say.read.subjects.objects, truth),
    warnings,
    place(run, _, findFits) {
      refuseFractions(runs[run], truth);
      const { warnings, ...shapes } = shapesOf(run + 1);
      const detections = { ...shapes, score: fieldOf(runs[run], 4) };
      const fits = findFits(shapes.xywh);
      // The box around a few keypoints need not fill that of their object.
      const shouldFit = overlap === "mask" || !sigmas;
      if (shouldFit && !fits.length && runs[run].size >= ENOUGH_BOXES)
        warnings.push(misreading("boxes-miss-objects", say.warnings.shapesMissObjects));
      return { detections, fits, reading: readingOf(say.read.subjects.detections, runs[run]), warnings };
    },
  };
}

function statedAreas(truth: BoxList, otherwise: (box: number) => number): Float64Array {
  return fieldOf(truth, 4).map((area, box) => (Number.isNaN(area) ? otherwise(box) : area));
}

function boxReading(side: "objects" | "detections", { file, format }: BoxList, layout: Layout): Reading<Phrase> {
  const { read } = say;
  const hasScore = side === "detections" && format === "text";
  const source = hasScore ? read[layout.start ? "scoreFirst" : "scoreLast"] : read.boxes;
  const scale = read.scales[layout.isRelative ? "fractions" : "pixels"];
  return {
    subject: read.subjects[side],
    source: source({ file, form: read.forms[layout.form], scale }),
    why: read.whyForm[layout.why],
  };
}
