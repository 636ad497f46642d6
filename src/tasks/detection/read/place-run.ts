import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { Groups, indices } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import { BOX_FORMS, type DetectionSettings } from "../conventions.ts";
import { type Boxes, boxArea, sharedLength } from "../scene.ts";
import type { BoxList, ImageEntry } from "./box-list.ts";
import {
  checkInsideOut,
  countBackwards,
  fieldOf,
  formName,
  isRelative,
  type Layout,
  layoutOf,
  toXywh,
  written,
} from "./layout.ts";

const say = phrases.detection;

/** Fewer may all miss by bad luck. */
export const ENOUGH_BOXES = 5;

/** What a run's boxes are held against. */
export interface Frame {
  inPixels: boolean;
  images: ImageEntry[];
  /** For each of the run's boxes, its index in `images`. */
  imageOf: Uint32Array;
  findFits: FitFinder;
}

export interface PlacedRun {
  xywh: Float64Array;
  score: Float64Array;
  layout: Layout;
  fits: Fit[];
  warnings: Warning<Phrase>[];
}

/** A run's boxes on the scale of the truth, and its scores. */
export function placeRun(run: BoxList, frame: Frame, stated: DetectionSettings["boxes"]): PlacedRun {
  const relative = isRelative(run, run.format === "text");
  refuseOtherScale(run, relative, frame.inPixels);
  const xywh = new Float64Array(4 * run.size);
  const readAs = (layout: Pick<Layout, "form" | "start">, only?: Uint32Array): Float64Array => {
    toXywh(run, layout, xywh, only);
    return relative && frame.inPixels ? toPixels(run, xywh, frame) : xywh;
  };
  const sampled = sampledBoxes(run.size);
  const countFits = (form: Layout["form"], start: 0 | 1): number =>
    frame.findFits(readAs({ form, start }, sampled)).length;
  let layout = layoutOf(run, run.format === "text" ? startOf(run, relative, countFits) : 0, relative, stated);
  const warnings: Warning<Phrase>[] = [];
  const better = betterForm(run, layout, countFits);
  if (better && better === stated) layout = { ...layout, form: better, why: "stated" };
  else if (better && stated) {
    const message = say.warnings.boxesFitAnotherForm({ form: layout.form, better, formName: say.read.forms[better] });
    warnings.push(misreading(better === "xyxy" ? "boxes-look-like-corners" : "boxes-fit-another-form", message));
  } else if (better) {
    throw new InputError(
      `the boxes would be read as ${layout.form} (${formName(layout.form)}), but ${written(run, 0, layout.start)} and those after it fit the objects far better as ${better} (${formName(better)}).`,
      `Add \`boxes: ${better}\` to report.yaml.`,
      run.locationOf(0),
    );
  }
  readAs(layout);
  warnings.push(...checkInsideOut(run, xywh, layout));
  const fits = frame.findFits(xywh);
  if (!fits.length && run.size >= ENOUGH_BOXES) {
    const message = say.warnings.boxesMissObjects({ formName: say.read.forms[layout.form] });
    warnings.push(misreading("boxes-miss-objects", message));
  }
  return { xywh, score: fieldOf(run, layout.start ? 0 : 4), layout, fits, warnings };
}

/** The way of reading the four numbers under which far more boxes cover an object, if there is one. */
function betterForm(
  run: BoxList,
  { form, start }: Layout,
  countFits: (form: Layout["form"], start: 0 | 1) => number,
): Layout["form"] | undefined {
  const needed = farMoreThan(countFits(form, start));
  const possible = BOX_FORMS.filter((other) => other !== form && (other.endsWith("wh") || !countBackwards(run, start)));
  const [best] = possible
    .map((other) => ({ other, fits: countFits(other, start) }))
    .sort((first, second) => second.fits - first.fits);
  return best?.fits >= needed ? best.other : undefined;
}

/** Whether a text line's box follows its score. If both ends could be scores, the wrong reading scatters the boxes. */
function startOf(run: BoxList, relative: boolean, countFits: (form: Layout["form"], start: 0 | 1) => number): 0 | 1 {
  const [isFirst, isLast] = [0, 4].map((field) => {
    const [lowest, highest] = extent(fieldOf(run, field));
    return relative ? lowest < -1 || highest > 2 : lowest >= 0 && highest <= 1;
  });
  if (isFirst !== isLast) return isFirst ? 1 : 0;
  const forms: Layout["form"][] = [relative ? "cxcywh" : "xywh", "xyxy"];
  const [usual, other]: (0 | 1)[] = relative ? [0, 1] : [1, 0];
  const [usualFits, otherFits] = [usual, other].map((start) =>
    Math.max(...forms.map((form) => countFits(form, start))),
  );
  return otherFits > 2 * usualFits ? other : usual;
}

function refuseOtherScale(run: BoxList, relative: boolean, inPixels: boolean): void {
  if (run.size && !relative && !inPixels) {
    throw new InputError(
      "the run’s boxes are in pixels, but the truth’s are fractions of images whose sizes it does not give.",
      "Write the run as YOLO text too (in Ultralytics, save_txt=True save_conf=True), or give the truth as COCO JSON or VOC XML.",
      run.locationOf(0),
    );
  }
  if (relative && inPixels && run.format === "coco") {
    const problem = `the box ${written(run, 0, 0)} and all the others are fractions of the image, but the truth’s are in pixels.`;
    throw new InputError(problem, `Write each "bbox" in pixels, as ${formName("xywh")}.`, run.locationOf(0));
  }
}

function toPixels(run: BoxList, xywh: Float64Array, { images, imageOf }: Frame): Float64Array {
  for (let box = 0; box < run.size; box++) {
    const { id, width = 0, height = 0 } = images[imageOf[box]];
    if (!(width > 0 && height > 0)) {
      throw new InputError(
        `the run’s boxes are fractions of the image and the truth’s are in pixels, but the truth does not give the size of image ${quote(id)}.`,
        "Give every image’s width and height in the truth (COCO JSON or VOC XML), or write both on the same scale.",
        run.locationOf(box),
      );
    }
    for (let field = 0; field < 4; field++) xywh[4 * box + field] *= field % 2 ? height : width;
  }
  return xywh;
}

const MOST_SAMPLED = 4000;

function sampledBoxes(size: number): Uint32Array {
  // Not a fixed stride, which with 100 detections an image would draw the same rank from each.
  return size > MOST_SAMPLED ? indices(MOST_SAMPLED).map((draw) => ((draw * Math.SQRT2) % 1) * size) : indices(size);
}

/** A detection, and an object of any class that it covers with an IoU of at least a half. */
export type Fit = [detection: number, object: number];

/** Finds the fits among a sample of a run's boxes. They are the evidence on whether its files have been read rightly. */
export type FitFinder = (xywh: Float64Array) => Fit[];

export function fitFinder(objects: Omit<Boxes, "label">, imageOf: Uint32Array, imageCount: number): FitFinder {
  const objectsOn = new Groups(objects.image, imageCount);
  return (xywh) => {
    const fits: Fit[] = [];
    for (const detection of sampledBoxes(imageOf.length)) {
      let [best, bestIou] = [-1, 0.5];
      for (const object of objectsOn.of(imageOf[detection])) {
        const width = sharedLength(xywh, detection, objects.xywh, object, 0);
        const height = sharedLength(xywh, detection, objects.xywh, object, 1);
        if (width <= 0 || height <= 0) continue;
        const iou = (width * height) / (boxArea(xywh, detection) + boxArea(objects.xywh, object) - width * height);
        if (iou >= bestIou) [best, bestIou] = [object, iou];
      }
      if (best >= 0) fits.push([detection, best]);
    }
    return fits;
  };
}

/** The fewest fits that show another reading of a run to be the right one. */
export function farMoreThan(fits: number): number {
  return 1.5 * fits + 3;
}
