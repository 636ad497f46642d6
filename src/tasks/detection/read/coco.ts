import { InputError, type SourceLocation } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { rowsWhere } from "../../../table/table.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { CROWD, DIFFICULT, type Overlap, type Pose, UNLABELLED } from "../scene.ts";
import { labelledPoints } from "../shapes/keypoints.ts";
import { BoxList } from "./box-list.ts";
import {
  NO_POSE,
  type Refuse,
  readKeypoints,
  readSegmentation,
  rectangleOf,
  type Shape,
  unquoted,
  type WrittenMask,
} from "./coco-shapes.ts";

export type Side = "truth" | "run";
export const COCO_LISTS = ["images", "categories", "annotations"] as const;
export type CocoList = (typeof COCO_LISTS)[number];

const SHAPES: Record<Side, string> = {
  truth: 'An annotation looks like {"image_id": 1, "category_id": 3, "bbox": [x, y, width, height]}.',
  run: 'A detection looks like {"image_id": 1, "category_id": 3, "bbox": [x, y, width, height], "score": 0.9}.',
};

const SHAPE_ADVICE: Record<Exclude<Overlap, "box">, string> = {
  mask: 'To score masks, every annotation needs a "segmentation": [[x1, y1, x2, y2, x3, y3, …]] or {"size": [height, width], "counts": …}. To score boxes, set `overlap: box`.',
  keypoints:
    'To score keypoints, every annotation needs "keypoints": [x1, y1, v1, x2, y2, v2, …], and in the truth also "bbox" and "area". To score boxes, set `overlap: box`.',
};

/** Takes the entries of COCO JSON one at a time, with its lists in any order. A list of results is `annotations`. */
export class CocoBoxes {
  private readonly list: BoxList;
  private readonly counts: Record<CocoList, number> = { images: 0, categories: 0, annotations: 0 };
  private readonly listedImages = new Set<number>();
  private last: { id: unknown; image: number } | undefined;

  constructor(
    file: string,
    private readonly side: Side,
    private readonly overlap: Overlap = "box",
  ) {
    this.list = new BoxList(file, "coco", false, overlap);
  }

  add(name: CocoList, entry: unknown): void {
    this.counts[name]++;
    if (typeof entry !== "object" || entry === null || Array.isArray(entry))
      this.fail(name, "the entry", entry, "an object");
    const fields = entry as Record<string, unknown>;
    if (name === "annotations") this.addBox(fields);
    else if (name === "images") this.addImage(fields);
    else this.addCategory(fields);
  }

  finish(): BoxList {
    const { list, listedImages } = this;
    this.refuseLackingPoses();
    if (this.side === "run") return list.finish();
    if (!listedImages.size) {
      const remedy =
        'COCO truth is an object with "images", "annotations" and "categories". Check that the truth and the run are not swapped.';
      throw new InputError("the truth lists no images.", remedy, { file: list.file });
    }
    return this.withoutUnlisted(list.finish());
  }

  /** People cut a truth down by shortening "images" or "categories", and pycocotools scores only what those list. */
  private withoutUnlisted(list: BoxList): BoxList {
    const { listedImages } = this;
    const isListed = list.labels.map((label) => !list.categories.size || list.categories.has(label));
    const isKept = (box: number): boolean => listedImages.has(list.image[box]) && isListed[list.label[box]];
    const first = list.image.findIndex((_, box) => !isKept(box));
    if (first < 0) return list;
    const kept = rowsWhere(list.size, isKept);
    if (kept.length) {
      const rest = list.only([...listedImages], kept);
      const message = phrases.detection.warnings.unlistedObjects({
        count: list.size - kept.length,
        first: list.placeOf(first),
      });
      rest.warnings.push({ code: "unlisted-objects", message });
      return rest;
    }
    const [problem, listed] = listedImages.has(list.image[first])
      ? [`has category ${quote(list.labels[list.label[first]])}, which is not in "categories"`, "category"]
      : [`is on image ${quote(list.images[list.image[first]].id)}, which is not in "images"`, "image"];
    throw new InputError(
      `the box ${problem}.`,
      `List the ${listed}, or remove its annotations.`,
      list.locationOf(first),
    );
  }

  private addBox(fields: Record<string, unknown>): void {
    const { image_id, category_id } = fields;
    const score = unquoted(fields.score);
    const area = unquoted(fields.area);
    const stated =
      Array.isArray(fields.bbox) && typeof fields.bbox[0] === "string" ? fields.bbox.map(unquoted) : fields.bbox;
    if (!this.last || this.last.id !== image_id) {
      this.last = { id: image_id, image: this.imageOf("annotations", "image_id", image_id) };
      if (typeof fields.file_name === "string") this.list.images[this.last.image].fileName ??= fields.file_name;
    }
    if (!isId(category_id)) this.fail("annotations", '"category_id"', category_id, "a number or a name");
    const bbox = this.overlap === "box" && !isAbsent(stated) ? this.boxIn(stated) : this.addShape(fields, stated);
    const isRun = this.side === "run";
    if (isRun && !Number.isFinite(score)) this.fail("annotations", '"score"', score, "a number");
    if (!isRun && area != null && !Number.isFinite(area)) this.fail("annotations", '"area"', area, "a number");
    const flags = isRun ? 0 : this.objectFlags(fields);
    const fifth = (isRun ? score : (area ?? Number.NaN)) as number;
    this.list.add(this.last.image, category_id, bbox, fifth, flags, this.counts.annotations);
  }

  private boxIn(bbox: unknown): number[] {
    if (Array.isArray(bbox) && bbox.length === 4 && bbox.every(Number.isFinite)) return bbox;
    return this.fail("annotations", '"bbox"', bbox, "a list of four numbers");
  }

  /** Keeps the entry's mask or keypoints, and returns the box that stands for it. */
  private addShape(fields: Record<string, unknown>, bbox: unknown): number[] {
    const { list, overlap, refuse } = this;
    const isPose = overlap === "keypoints" || (overlap === "box" && isAbsent(fields.segmentation));
    if (overlap === "box" && isPose && (this.side === "truth" || isAbsent(fields.keypoints))) return this.boxIn(bbox);
    const shape = isPose ? this.poseIn(fields, bbox) : this.maskIn(fields, bbox);
    if (overlap === "keypoints") list.poses.push(shape.written as Pose);
    if (overlap === "mask") list.masks.push(shape.written as WrittenMask);
    if (this.side === "run") {
      if (overlap === "box") list.boxless ??= { shape: isPose ? "keypoints" : "mask", box: list.size };
      // As in pycocotools, a detection that has a box is sized by the box.
      const box = isAbsent(bbox) ? undefined : this.boxIn(bbox);
      list.areas[list.size] = box ? box[2] * box[3] : shape.area;
    } else if (isPose) {
      if (fields.area == null && shape !== NO_POSE) refuse('"area"', undefined, "a number");
      return this.boxIn(bbox);
    }
    return shape.bounds;
  }

  private poseIn({ keypoints, num_keypoints }: Record<string, unknown>, bbox: unknown): Shape<Pose> {
    if (isAbsent(keypoints) && !num_keypoints && !isAbsent(bbox)) return NO_POSE;
    return readKeypoints(keypoints, this.side === "truth", this.refuse);
  }

  private maskIn({ segmentation }: Record<string, unknown>, bbox: unknown): Shape<WrittenMask> {
    const isBox = this.side === "run" && isAbsent(segmentation) && !isAbsent(bbox);
    if (isBox) this.list.maskless.push(this.list.size);
    return readSegmentation(isBox ? rectangleOf(this.boxIn(bbox)) : segmentation, this.refuse);
  }

  /** Some class must have keypoints, and a run must give them for all the detections of such a class. */
  private refuseLackingPoses(): void {
    const { list } = this;
    const posed = new Set(list.poses.flatMap((pose, box) => (pose.length ? list.label[box] : [])));
    const isNeeded = (box: number): boolean => !posed.size || (this.side === "run" && posed.has(list.label[box]));
    const lacking = list.poses.findIndex((pose, box) => !pose.length && isNeeded(box));
    if (lacking >= 0) throw new InputError('"keypoints" is missing.', SHAPE_ADVICE.keypoints, list.locationOf(lacking));
  }

  private readonly refuse: Refuse = (subject, value, wanted) => this.fail("annotations", subject, value, wanted);

  private objectFlags(fields: Record<string, unknown>): number {
    const isCrowd = Number(fields.iscrowd ?? 0);
    if (Number.isNaN(isCrowd)) this.fail("annotations", '"iscrowd"', fields.iscrowd, "0 or 1");
    const pose = this.list.poses.at(-1);
    const isUnlabelled = pose && (fields.num_keypoints ?? labelledPoints(pose).length) === 0;
    return (isCrowd ? CROWD : 0) + (Number(fields.difficult) ? DIFFICULT : 0) + (isUnlabelled ? UNLABELLED : 0);
  }

  private addImage({ id, file_name, width, height }: Record<string, unknown>): void {
    const image = this.imageOf("images", "id", id);
    const fileName = typeof file_name === "string" ? file_name : undefined;
    // Converters list an image again for each of its objects. Under another name, two images would share their objects.
    if (this.listedImages.has(image) && fileName !== this.list.images[image].fileName)
      this.fail("images", '"id"', id, "an id that no other image has");
    this.listedImages.add(image);
    Object.assign(this.list.images[image], { fileName, width: Number(width), height: Number(height) });
  }

  private addCategory({ id, name, keypoints, skeleton }: Record<string, unknown>): void {
    if (!isAbsent(keypoints)) this.list.poseCategory ??= { keypoints, skeleton };
    const label = shownLabel(String(isId(name) ? name : id));
    if (!isId(id) || (this.list.categories.get(String(id)) ?? label) !== label)
      this.fail("categories", '"id"', id, "an id that no other category has");
    this.list.categories.set(String(id), label);
  }

  private imageOf(name: CocoList, field: string, id: unknown): number {
    if (!isId(id)) this.fail(name, `"${field}"`, id, "a number or a name");
    return this.list.findImage(String(id)) ?? this.list.addImage({ id: String(id), location: this.locationIn(name) });
  }

  private locationIn(name: CocoList): SourceLocation {
    const noun = { images: "image", categories: "category", annotations: this.list.entryName }[name];
    return { file: this.list.file, part: { [noun]: this.counts[name] } };
  }

  private fail(name: CocoList, subject: string, value: unknown, wanted: string): never {
    const shown =
      value === ""
        ? "empty or NaN"
        : typeof value === "number"
          ? String(value)
          : JSON.stringify(value, shallow(value))?.slice(0, 80);
    const problem =
      value === undefined ? `${subject} is missing.` : `${subject} is ${shown}, where it should be ${wanted}.`;
    const advice = this.overlap === "box" ? SHAPES[this.side] : SHAPE_ADVICE[this.overlap];
    throw new InputError(
      problem,
      name === "annotations" ? advice : `Correct the entry in "${name}".`,
      this.locationIn(name),
    );
  }
}

export function isAbsent(value: unknown): boolean {
  return value == null || (Array.isArray(value) && !value.length);
}

function isId(value: unknown): value is string | number {
  return typeof value === "number" || (typeof value === "string" && value !== "");
}

/** Leaves out what is nested in `whole`, which may be of any depth. */
function shallow(whole: unknown): (key: string, value: unknown) => unknown {
  return (_, value) => (value !== whole && typeof value === "object" && value !== null ? "…" : value);
}
