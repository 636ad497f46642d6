// Text files with a box or an outline on each line.
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { parseNumber } from "../../../table/values/numbers.ts";
import { DIFFICULT } from "../scene.ts";
import { pointBounds } from "../shapes/polygon.ts";
import type { BoxList } from "./box-list.ts";
import type { Side } from "./coco.ts";
import { MOST_RELATIVE } from "./layout.ts";

const SHAPES: Record<Side, string> = {
  truth: "A line of the truth is a class and four numbers, and may end in `difficult`.",
  run: "A line of a run is a class, four numbers and a score, which comes before or after the four.",
};

interface BoxLine {
  label: string;
  numbers: number[];
  isDifficult: boolean;
}

/** Whether the line is a class and four or five numbers. */
export function isBoxLine(line: string): boolean {
  return [4, 5].includes(splitLine(line).numbers.length);
}

/** Whether the line is a class and at least three points in fractions of the image, as YOLO writes an outline. */
export function isOutlineLine(line: string): boolean {
  return isOutline(splitLine(line).numbers);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => (/^\s*#/.test(line) ? "" : line.trim()));
}

/** Adds one image's text file. A run's five numbers stay in their order, since only all the lines together show the score. */
export function addTextLines(list: BoxList, image: number, text: string, side: Side): void {
  for (const [index, line] of linesOf(text).entries()) {
    if (!line) continue;
    const { label, numbers, isDifficult } = splitLine(line);
    if (isOutline(numbers) || (list.overlap === "mask" && numbers.length)) {
      addOutline(list, { image, label, numbers, line: index + 1 }, side);
      continue;
    }
    const [fifth = Number.NaN] = numbers.slice(4);
    // Some truths end each line in VOC's flag as 0 or 1.
    const count = side === "truth" && (fifth === 0 || fifth === 1) ? numbers.length - 1 : numbers.length;
    if (count !== (side === "truth" ? 4 : 5) || !numbers.every(Number.isFinite)) {
      throw new InputError(`the line ${quote(line)} is not a box.`, `${SHAPES[side]}${adviceOn(numbers, side)}`, {
        file: list.images[image].location.file,
        line: index + 1,
      });
    }
    if (side === "run") list.add(image, label, numbers, fifth, 0, index + 1);
    else list.add(image, label, numbers, Number.NaN, isDifficult || fifth === 1 ? DIFFICULT : 0, index + 1);
  }
}

/** Adds one class's file of the VOC development kit's results. */
export function addClassLines(list: BoxList, label: string, file: string, text: string): void {
  list.classFiles.set(label, file);
  for (const [index, line] of linesOf(text).entries()) {
    if (!line) continue;
    const [id, ...fields] = line.split(/\s+/);
    const [score, ...corners] = fields.map(Number);
    const location = { file, line: index + 1 };
    if (corners.length !== 4 || ![score, ...corners].every(Number.isFinite)) {
      const remedy = "A line of VOC's results is an image, a score, and the box's left, top, right and bottom.";
      throw new InputError(`the line ${quote(line)} is not a box.`, remedy, location);
    }
    list.add(list.findImage(id) ?? list.addImage({ id, location: location }), label, corners, score, 0, index + 1);
  }
}

/** The class is the first field, and any more up to the first number, as in "traffic light". */
function splitLine(line: string): BoxLine {
  // Where spaces or semicolons part the fields, a comma between digits is a decimal one.
  const spaced = line.split(/,?[\s;]+/).filter(Boolean);
  const fields = spaced.length >= 5 ? spaced : line.split(/[\s,;]+/).filter(Boolean);
  const isDifficult = fields.at(-1)?.toLowerCase() === "difficult";
  const numbers = fields.slice(0, isDifficult ? -1 : undefined).map((field) => parseNumber(field.replace(",", ".")));
  let start = 1;
  while (start < numbers.length && numbers[start] === undefined) start++;
  const label = fields
    .slice(0, start)
    .join(" ")
    .replace(/^"(.*)"$/, "$1");
  const rest = numbers.slice(start);
  return {
    // NumPy's savetxt writes class 3 as 3.000e+00.
    label: start === 1 && /[.e]/i.test(label) && Number.isInteger(numbers[0]) ? String(numbers[0]) : label,
    numbers: rest.includes(undefined) ? [] : (rest as number[]),
    isDifficult,
  };
}

function adviceOn({ length }: number[], side: Side): string {
  if (length > 5) return " An outline is in fractions of the image, and keypoints are read from COCO JSON.";
  if (side === "run") return length === 4 ? " Ultralytics writes the score with save_conf=True." : "";
  return length === 5 ? " If the fifth is a score, the truth and the run may be swapped." : "";
}

const OUTLINE_ADVICE: Record<Side, string> = {
  truth: "A line of outlines is a class, and then x and y of at least three corners, as fractions of the image.",
  run: "A run's line of outlines is a class, x and y of at least three corners as fractions of the image, and a score. Ultralytics writes the score with save_conf=True.",
};

interface OutlineLine {
  image: number;
  label: string;
  numbers: number[];
  line: number;
}

function isOutline(numbers: number[]): boolean {
  // The last number may be a score.
  return (
    numbers.length >= 6 &&
    numbers.every((number, at) => Math.abs(number) <= MOST_RELATIVE || at === (numbers.length & ~1))
  );
}

/** Adds a line of YOLO's segmentation format. Where boxes are scored, the box around it is all that is kept. */
function addOutline(list: BoxList, { image, label, numbers, line }: OutlineLine, side: Side): void {
  const corners = side === "run" ? numbers.slice(0, -1) : numbers;
  const problem = faultIn(corners, side);
  if (problem) {
    const remedy =
      OUTLINE_ADVICE[side] +
      (numbers.length < 6 ? " To score boxes, set `overlap: box`." : " Keypoints are read only from COCO JSON.");
    throw new InputError(problem, remedy, { file: list.images[image].location.file, line });
  }
  const [left, top, width, height] = pointBounds(corners, 2);
  if (list.overlap === "mask") list.masks.push([new Float64Array(corners)]);
  else if (side === "run") list.boxless ??= { shape: "mask", box: list.size };
  list.poseLikeLines += Number(looksLikePose(corners));
  const score = side === "run" ? numbers[corners.length] : Number.NaN;
  list.add(image, label, [left + width / 2, top + height / 2, width, height], score, 0, line);
}

function faultIn(corners: number[], side: Side): string | undefined {
  if (corners.length < 6 || corners.length % 2) {
    const count = `${corners.length} coordinates${side === "run" ? " before its score" : ""}`;
    return `the line is not an outline: it has ${count}, where it should have an even number of 6 or more.`;
  }
  const stray = corners.find((number) => !(Math.abs(number) <= MOST_RELATIVE));
  return stray === undefined
    ? undefined
    : `the outline has the coordinate ${stray}, which is not a fraction of the image.`;
}

/** YOLO's pose format starts with the centre and size of a box, which the points then fill. An outline starts on its own edge. */
function looksLikePose(numbers: number[]): boolean {
  const points = numbers.slice(4).filter((_, at, all) => all[at & ~1] || all[at | 1]);
  if (points.length < 6) return false;
  const bounds = pointBounds(points, 2);
  return [0, 1].every((axis) => {
    const [centre, size, start, extent] = [numbers[axis], numbers[axis + 2], bounds[axis], bounds[axis + 2]];
    const isInside = start >= centre - 0.6 * size && start + extent <= centre + 0.6 * size;
    return isInside && extent > 0.4 * size && Math.abs(start + extent / 2 - centre) < 0.3 * extent;
  });
}

/** Keypoints without visibilities would pass for outlines, and give a meaningless score. */
export function refusePoseLines(list: BoxList): void {
  if (list.poseLikeLines <= list.size / 2) return;
  throw new InputError(
    "the lines look like YOLO's pose format: a box, and then keypoints inside it.",
    "Keypoints are read from COCO JSON, which Ultralytics writes with save_json=True. If these are outlines, set `overlap: mask`.",
    list.locationOf(0),
  );
}
