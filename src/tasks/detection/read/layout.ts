import { InputError } from "../../../core/errors.ts";
import type { Locale } from "../../../locales/locale.ts";
import { inEnglish, type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { rowsWhere } from "../../../table/table.ts";
import type { BoxForm, DetectionSettings } from "../conventions.ts";
import { type BoxList, FIELDS } from "./box-list.ts";

const say = phrases.detection;

/** How a box is written. `start` is the first of its four numbers: 1 after a score, else 0. */
export interface Layout {
  form: BoxForm;
  start: 0 | 1;
  isRelative: boolean;
  why: keyof Locale["detection"]["read"]["whyForm"];
}

/** For error messages. */
export function formName(form: BoxForm): string {
  return inEnglish(say.read.forms[form]);
}

/** Relative boxes may reach a little over the edge. */
export const MOST_RELATIVE = 1.5;
/** Fewer boxes than this share that cannot be corners may be faulty corners rather than sizes. */
const LEAST_TELLING = 0.05;

/** Whether the boxes are fractions of their images. In a text run only the middle three numbers are surely not the score. */
export function isRelative({ numbers, size, format }: BoxList, mayStartWithScore: boolean): boolean {
  let hasFractions = false;
  for (let box = 0; box < size; box++) {
    for (let field = mayStartWithScore ? 1 : 0; field < 4; field++) {
      if (Math.abs(numbers[FIELDS * box + field]) > MOST_RELATIVE) return false;
      hasFractions ||= !Number.isInteger(numbers[FIELDS * box + field]);
    }
  }
  return hasFractions && format !== "voc";
}

/** The boxes that cannot be two corners, since the second would lie left of the first or above it. */
export function countBackwards({ numbers, size }: BoxList, start: number): number {
  let count = 0;
  for (let at = start; at < FIELDS * size; at += FIELDS)
    if (numbers[at + 2] < numbers[at] || numbers[at + 3] < numbers[at + 1]) count++;
  return count;
}

/** The layout that the format, the setting or the numbers fix. Where none does, it asks. */
export function layoutOf(list: BoxList, start: 0 | 1, relative: boolean, stated: DetectionSettings["boxes"]): Layout {
  const as = (form: Layout["form"], why: Layout["why"]): Layout => ({ form, start, isRelative: relative, why });
  if (list.format === "coco") return as("xywh", "coco");
  if (list.format === "voc") return as("xyxy", "voc");
  if (list.format === "records") return stated ? as(stated, "stated") : as("xyxy", "torchvision");
  if (!list.size) return as("xywh", "noBoxes");
  const backwards = countBackwards(list, start);
  if (relative) {
    if (!backwards && (stated === "xyxy" || stated === "yxyx")) return as(stated, "stated");
    if (backwards || stated || !overhangs(list, start)) return as("cxcywh", "fractions");
  } else if (stated) return as(stated, "stated");
  else if (backwards > LEAST_TELLING * list.size) return as("xywh", "notCorners");
  const sizes = formName(relative ? "cxcywh" : "xywh");
  throw new InputError(
    `the box ${written(list, 0, start)} and those after it could be xyxy (${formName("xyxy")}) or xywh (${sizes}), and the scores depend on which.`,
    "Add `boxes: xyxy` or `boxes: xywh` to report.yaml.",
    list.locationOf(0),
  );
}

/** Whether, read as YOLO's centres and sizes, many boxes would stick well out of their images. */
function overhangs({ numbers, size }: BoxList, start: number): boolean {
  let count = 0;
  for (let at = start; at < FIELDS * size; at += FIELDS)
    if (numbers[at] - numbers[at + 2] / 2 < -0.05 || numbers[at + 1] - numbers[at + 3] / 2 < -0.05) count++;
  return count > size / 4;
}

/** Every box as left, top, width and height, or `only` these, each at its own place. */
export function toXywh(
  { numbers, size }: BoxList,
  { form, start }: Pick<Layout, "form" | "start">,
  xywh = new Float64Array(4 * size),
  only?: Uint32Array,
): Float64Array {
  const [isCorners, isCentre] = [form === "xyxy" || form === "yxyx", form === "cxcywh"];
  for (let index = 0, count = only?.length ?? size; index < count; index++) {
    const box = only ? only[index] : index;
    for (let axis = 0; axis < 2; axis++) {
      const at = FIELDS * box + start + (form === "yxyx" ? 1 - axis : axis);
      const first = numbers[at];
      const second = numbers[at + 2];
      xywh[4 * box + axis] = isCentre ? first - second / 2 : first;
      xywh[4 * box + axis + 2] = isCorners ? second - first : second;
    }
  }
  return xywh;
}

/** A detector may turn a few boxes inside out, which pycocotools takes. Any more, or in another format, are misread. */
export function checkInsideOut(list: BoxList, xywh: Float64Array, { form, start }: Layout): Warning<Phrase>[] {
  const faulty = rowsWhere(list.size, (box) => xywh[4 * box + 2] < 0 || xywh[4 * box + 3] < 0);
  if (!faulty.length) return [];
  const [box] = faulty;
  if (list.format === "coco" && form === "xywh" && 2 * faulty.length <= list.size) {
    const message = say.warnings.insideOut({ count: faulty.length, first: list.placeOf(box) });
    return [{ code: "inside-out-boxes", message }];
  }
  const other =
    list.format === "text" && form === "xyxy" ? ", or set `boxes: xywh` if its last two numbers are sizes" : "";
  throw new InputError(
    `the box ${written(list, box, start)}, read as ${formName(form)}, has a negative ${xywh[4 * box + 2] < 0 ? "width" : "height"}.`,
    `Correct the box${other}.`,
    list.locationOf(box),
  );
}

export function written({ numbers }: BoxList, box: number, start: number): string {
  return `[${numbers.subarray(FIELDS * box + start, FIELDS * box + start + 4).join(", ")}]`;
}

export function fieldOf({ numbers, size }: BoxList, field: number): Float64Array {
  const values = new Float64Array(size);
  for (let box = 0; box < size; box++) values[box] = numbers[FIELDS * box + field];
  return values;
}
