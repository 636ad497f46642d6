import { isRecord } from "../../../table/values/cell.ts";
import { parseNumber } from "../../../table/values/numbers.ts";
import type { Pose } from "../scene.ts";
import { type Polygon, pointBounds, union } from "../shapes/polygon.ts";
import {
  encodeLengths,
  encodeSpans,
  MOST_PIXELS,
  RleDecoder,
  type Spans,
  spanArea,
  spanBounds,
} from "../shapes/rle.ts";

/** A mask that is already pixels, with the size of image that it states. */
export interface Rle {
  counts: string;
  area: number;
  width: number;
  height: number;
}

/** Polygons wait for the size of their image. YOLO's are in fractions of it. */
export type WrittenMask = Rle | Polygon[];

/** An entry's shape, with the box around it and its area where those are known without its image. */
export interface Shape<Written> {
  written: Written;
  bounds: number[];
  area: number;
}

/** Refuses `subject`, which holds `value` where `wanted` should be. */
export type Refuse = (subject: string, value: unknown, wanted: string) => never;

/** No image is this wide, and the fine grid of a polygon stays exact far beyond it. */
export const LONGEST_SIDE = 100_000;

const decoder = new RleDecoder();

export function readSegmentation(value: unknown, refuse: Refuse): Shape<WrittenMask> {
  if (Array.isArray(value) && Array.isArray(value[0])) return readPolygons(value, refuse);
  const parts = [value].flat();
  if (!parts.length || !parts.every(isRecord))
    refuse('"segmentation"', value, 'a list of polygons, or RLE with "size" and "counts"');
  return parts.length === 1 ? readRle(parts[0], refuse) : readRleParts(parts, refuse);
}

function readRle({ size, counts }: Record<string, unknown>, refuse: Refuse): Shape<Rle> {
  if (!Array.isArray(size) || size.length !== 2 || !isImageSize(size[0], size[1]))
    refuse('"size" of the RLE', size, `[height, width] in whole pixels, of at most ${MOST_PIXELS / 1e6} megapixels`);
  const [height, width] = size;
  const text = Array.isArray(counts) && counts.every(isRunLength) ? encodeLengths(counts) : counts;
  const spans = typeof text === "string" ? decoder.decode(text) : undefined;
  if (!spans) {
    const advice =
      typeof counts === "string" && counts.startsWith("b'") ? " (in Python, use .decode() and not str())" : "";
    refuse('"counts" of the RLE', counts, `a list of whole numbers of 0 or more, or COCO's compressed text${advice}`);
  }
  if (decoder.total !== height * width)
    refuse('the sum of "counts" of the RLE', decoder.total, `${height * width}, for a "size" of [${height}, ${width}]`);
  const area = spanArea(spans);
  return { written: { counts: text as string, area, width, height }, bounds: spanBounds(spans, height), area };
}

function readRleParts(values: Record<string, unknown>[], refuse: Refuse): Shape<Rle> {
  const parts = values.map((value) => readRle(value, refuse).written);
  const [{ width, height }] = parts;
  const other = parts.findIndex((part) => part.width !== width || part.height !== height);
  if (other >= 0) refuse(`"size" of RLE ${other + 1}`, values[other].size, `[${height}, ${width}] like the first`);
  const spans = union(parts.map(({ counts }) => (decoder.decode(counts) as Spans).slice()));
  return readRle({ size: [height, width], counts: encodeSpans(spans, width * height) }, refuse);
}

/** Tracing a mask leaves slivers of one or two corners, which cover no pixel. A lone list of four may be a box. */
function readPolygons(values: unknown[], refuse: Refuse): Shape<Polygon[]> {
  const parts = values.map((value, part) => readPolygon(value, `polygon ${part + 1} of "segmentation"`, refuse));
  const written = parts.filter(({ length }) => length >= 6);
  if (!written.length && (values[0] as unknown[]).length <= 4)
    refuse('the number of coordinates in "segmentation"', parts[0].length, "at least 6: an x and a y for each corner");
  return { written, bounds: pointBounds(written.length === 1 ? written[0] : written.flat(), 2), area: Number.NaN };
}

/** As in pycocotools, an x without its y is dropped. */
function readPolygon(value: unknown, subject: string, refuse: Refuse): number[] {
  if (!Array.isArray(value)) refuse(subject, value, "a list of numbers");
  const numbers = typeof value[0] === "string" ? value.map(unquoted) : value;
  const stray = numbers.findIndex((number) => !Number.isFinite(number) || Math.abs(number) > 10 * LONGEST_SIDE);
  if (stray >= 0) refuse(`coordinate ${stray + 1} of ${subject}`, value[stray], "a position in pixels");
  return numbers.length % 2 ? numbers.slice(0, -1) : numbers;
}

/** The mask that pycocotools gives a detection that has only a box. */
export function rectangleOf([left, top, width, height]: number[]): number[][] {
  return [[left, top, left, top + height, left + width, top + height, left + width, top]];
}

/** For an annotation of a class that has no keypoints. */
export const NO_POSE: Shape<Pose> = { written: new Float64Array(0), bounds: [0, 0, 0, 0], area: 0 };

/** In the truth, a point that is not labelled needs no position. */
export function readKeypoints(value: unknown, isTruth: boolean, refuse: Refuse): Shape<Pose> {
  const isUsable = (number: unknown, at: number, all: unknown[]): boolean =>
    Number.isFinite(number) || (isTruth && all[at - (at % 3) + 2] === 0);
  if (!Array.isArray(value) || !value.every(isUsable))
    refuse('"keypoints"', value, "one flat list of numbers: x, y and visibility for each point");
  if (!value.length || value.length % 3)
    refuse('the length of "keypoints"', value.length, "a multiple of 3: x, y and visibility for each point");
  const written = new Float64Array(value).map((number) => number || 0);
  const bounds = pointBounds(written, 3);
  return { written, bounds, area: bounds[2] * bounds[3] };
}

/** Python cannot write a float32 as JSON, and people get round that with str(). */
export function unquoted(value: unknown): unknown {
  return typeof value === "string" && value ? (parseNumber(value) ?? value) : value;
}

export function isImageSize(width: unknown, height: unknown): boolean {
  const isSide = (side: unknown): side is number => isRunLength(side) && side > 0 && side <= LONGEST_SIDE;
  return isSide(width) && isSide(height) && width * height <= MOST_PIXELS;
}

function isRunLength(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MOST_PIXELS;
}
