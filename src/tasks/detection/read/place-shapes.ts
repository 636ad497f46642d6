import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Size } from "../../../results/picture.ts";
import type { Warning } from "../../../results/report.ts";
import { rowsWhere } from "../../../table/table.ts";
import { GRID_SIDE } from "../conventions.ts";
import { type Boxes, type Overlap, UNLABELLED } from "../scene.ts";
import { labelledPoints } from "../shapes/keypoints.ts";
import { fillPolygons, type Polygon } from "../shapes/polygon.ts";
import { encodeSpans, MOST_PIXELS, spanArea, spanBounds } from "../shapes/rle.ts";
import type { BoxList, ImageEntry } from "./box-list.ts";
import { isImageSize, type Rle } from "./coco-shapes.ts";
import { isRelative, toXywh } from "./layout.ts";

const say = phrases.detection;

/** The masks or poses of a truth or a run, each with its box. */
export interface PlacedShapes extends Pick<Boxes, "xywh" | "masks" | "maskAreas" | "poses"> {
  area: Float64Array;
  warnings: Warning<Phrase>[];
}

/** A list of boxes, and the index among the report's images of each of its own. */
type Linked = [list: BoxList, images: Uint32Array];

/** The size of each image that has one. Where all its masks are RLE of one size it is that, as pycocotools looks no further. */
export function imageSizes(entries: ImageEntry[], lists: Linked[]): (Size | undefined)[] {
  const ofRle: Size[] = [];
  const mixed = new Set<number>();
  for (const [list, images] of lists) {
    for (const [box, mask] of list.masks.entries()) {
      const image = images[list.image[box]];
      if (!Array.isArray(mask)) ofRle[image] ??= { width: mask.width, height: mask.height };
      if (Array.isArray(mask) || !isSameSize(mask, ofRle[image])) mixed.add(image);
    }
  }
  return entries.map(({ width = 0, height = 0 }, image) => {
    const stated = width > 0 && height > 0 ? { width, height } : undefined;
    return mixed.has(image) ? (stated ?? ofRle[image]) : (ofRle[image] ?? stated);
  });
}

function isSameSize(first: Size, second: Size): boolean {
  return first.width === second.width && first.height === second.height;
}

/** `mayUseGrid` is for a truth that is in fractions itself. */
export function placeMasks([list, images]: Linked, sizes: (Size | undefined)[], mayUseGrid: boolean): PlacedShapes {
  const xywh = toXywh(list, { form: "xywh", start: 0 });
  const maskAreas = new Float64Array(list.size);
  const isFractions = list.format === "text";
  const grid = mayUseGrid && isFractions ? { width: GRID_SIDE, height: GRID_SIDE } : undefined;

  const masks = list.masks.map((mask, box) => {
    const size = sizes[images[list.image[box]]] ?? grid;
    if (!Array.isArray(mask)) {
      refuseOtherSize(list, box, mask, size as Size);
      maskAreas[box] = mask.area;
      return mask.counts;
    }
    if (!size || !isImageSize(size.width, size.height)) refuseUnsized(list, box, size);
    const { width, height } = size;
    const toPixels = (polygon: Polygon): Polygon =>
      Float64Array.from(polygon).map((value, at) => value * (at % 2 ? height : width));
    const spans = fillPolygons(isFractions ? mask.map(toPixels) : mask, width, height);
    xywh.set(spanBounds(spans, height), 4 * box);
    maskAreas[box] = spanArea(spans);
    return encodeSpans(spans, width * height);
  });
  const area = maskAreas.map((own, box) => (list.areas[box] >= 0 ? list.areas[box] : own));
  return { masks, maskAreas, xywh, area, warnings: [...emptyMasks(list, xywh), ...boxesAsMasks(list)] };
}

function refuseOtherSize(list: BoxList, box: number, mask: Rle, { width, height }: Size): void {
  if (mask.width === width && mask.height === height) return;
  const image = quote(list.images[list.image[box]].id);
  throw new InputError(
    `the mask is ${mask.width} pixels wide and ${mask.height} high, but image ${image} is ${width} wide and ${height} high.`,
    mask.width === height && mask.height === width
      ? 'An RLE\'s "size" is [height, width], and its pixels go down the columns. Check their order, and whether the image was rotated.'
      : "Resize each mask to its original image before encoding it.",
    list.locationOf(box),
  );
}

function refuseUnsized(list: BoxList, box: number, size: Size | undefined): never {
  const image = quote(list.images[list.image[box]].id);
  throw new InputError(
    size
      ? `the polygon is on image ${image}, whose size of ${size.width} × ${size.height} is not whole pixels, or is over the limit of ${MOST_PIXELS / 1e6} megapixels.`
      : `the polygon is on image ${image}, whose size the truth does not give.`,
    'Give the truth as COCO JSON, with the "width" and "height" of every image.',
    list.locationOf(box),
  );
}

function emptyMasks(list: BoxList, xywh: Float64Array): Warning<Phrase>[] {
  const empty = rowsWhere(list.size, (box) => !xywh[4 * box + 2]);
  if (!empty.length) return [];
  const message = say.warnings.emptyMasks({ count: empty.length, first: list.placeOf(empty[0]) });
  return [{ code: "empty-masks", message }];
}

function boxesAsMasks(list: BoxList): Warning<Phrase>[] {
  const { length: count, 0: box } = list.maskless;
  if (!count) return [];
  const message = say.warnings.boxesAsMasks({ count, first: list.placeOf(box) });
  return [{ code: "boxes-as-masks", message }];
}

export function placePoses(list: BoxList, sigmas: number[], areStated: boolean): PlacedShapes {
  const { poses } = list;
  const isUnused = (box: number): boolean =>
    !poses[box].length || ((list.flags[box] & UNLABELLED) > 0 && !labelledPoints(poses[box]).length);
  const stray = poses.findIndex((pose, box) => pose.length !== 3 * sigmas.length && !isUnused(box));
  if (stray >= 0) {
    throw new InputError(
      `the annotation has ${poses[stray].length / 3} keypoints, but ${areStated ? "`sigmas` lists" : "COCO's sigmas are for a person's"} ${sigmas.length}.`,
      "Give every annotation the same keypoints, and list one constant for each under `sigmas` in report.yaml. COCO's run from 0.025 for an eye to 0.107 for a hip.",
      list.locationOf(stray),
    );
  }
  return { poses, xywh: toXywh(list, { form: "xywh", start: 0 }), area: Float64Array.from(list.areas), warnings: [] };
}

/** COCO JSON in fractions of the image would score 0 with nothing wrong with the model. */
export function refuseFractions(run: BoxList, truth: BoxList): void {
  if (run.format !== "coco" || !truth.size || !isRelative(run, false) || isRelative(truth, false)) return;
  const shapes = run.overlap === "mask" ? "polygons" : "keypoints";
  throw new InputError(
    `the run's ${shapes} are fractions of the image, but the truth's are in pixels.`,
    "Write them in pixels.",
    run.locationOf(0),
  );
}

export function refuseBoxesOnly(list: BoxList, overlap: Overlap): void {
  if (list.overlap === overlap || !list.size) return;
  throw new InputError(
    overlap === "mask"
      ? "masks are to be scored, but this format holds only boxes."
      : "keypoints are to be scored, but they are read only from COCO JSON.",
    overlap === "mask"
      ? "Give COCO JSON or YOLO outlines, or set `overlap: box`."
      : "Give COCO JSON, or set `overlap: box`.",
    { file: list.file },
  );
}
