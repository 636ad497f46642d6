import { InputError, type SourceLocation } from "../../../core/errors.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { locationInWords } from "../../../table/place.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import type { Overlap, Pose } from "../scene.ts";
import type { WrittenMask } from "./coco-shapes.ts";

/** The numbers kept for a box: four for its position and size, and a detection's score or an object's area (NaN if not given). */
export const FIELDS = 5;
const ONE_EACH = ["image", "label", "flags", "position"] as const;

export interface ImageEntry {
  /** Its id in COCO JSON, and else the name of its file of boxes without the ending. */
  id: string;
  fileName?: string;
  width?: number;
  height?: number;
  /** Where it first appears. */
  location: SourceLocation;
}

/** The boxes of a truth or a run as they are written, before their images, classes and layout are settled. */
export class BoxList {
  readonly images: ImageEntry[] = [];
  readonly labels: string[] = [];
  /** The names of class numbers, where the files give them. */
  readonly categories = new Map<string, string>();
  /** The file of each class, where there is one a class and not one an image. */
  readonly classFiles = new Map<string, string>();
  size = 0;
  image = new Uint32Array(0);
  label = new Uint32Array(0);
  flags = new Uint32Array(0);
  /** Each box's line in a text file, and else its index in its list, from 1. */
  position = new Uint32Array(0);
  numbers = new Float64Array(0);
  /** One for each box, where masks are scored. */
  readonly masks: WrittenMask[] = [];
  /** One for each box, where keypoints are scored. */
  readonly poses: Pose[] = [];
  /** The area of a detection that has no box of its own, or whose box is not kept. */
  readonly areas: number[] = [];
  /** How many lines that were read as outlines could be keypoints. */
  poseLikeLines = 0;
  /** Where boxes are scored, the shape of the first detection that has no box of its own. */
  boxless?: { shape: Overlap; box: number };
  /** Where masks are scored, the detections whose boxes stand for their masks. */
  readonly maskless: number[] = [];
  readonly warnings: Warning<Phrase>[] = [];
  /** The first of COCO's categories that names its keypoints. */
  poseCategory?: Record<string, unknown>;
  private readonly imageCodes = new Map<string, number>();
  private readonly labelCodes = new Map<string | number, number>();

  /** `isOneFile` marks a lone file of one image's boxes, whose name need not be the image's. */
  constructor(
    readonly file: string,
    readonly format: "coco" | "voc" | "text" | "records",
    readonly isOneFile = false,
    readonly overlap: Overlap = "box",
  ) {}

  /** What messages call an entry of COCO JSON. */
  get entryName(): "box" | "annotation" {
    return this.overlap === "box" ? "box" : "annotation";
  }

  findImage(id: string): number | undefined {
    return this.imageCodes.get(id);
  }

  addImage(entry: ImageEntry): number {
    if (this.imageCodes.has(entry.id))
      throw new InputError(
        `image ${JSON.stringify(entry.id)} comes twice.`,
        "Give each image a name or id of its own.",
        entry.location,
      );
    this.imageCodes.set(entry.id, this.images.length);
    return this.images.push(entry) - 1;
  }

  add(image: number, label: string | number, corners: number[], fifth: number, flags: number, position: number): void {
    if (this.size === this.image.length) this.resize(2 * this.size + 64);
    const box = this.size++;
    this.image[box] = image;
    this.label[box] = this.labelCodes.get(label) ?? this.addLabel(label);
    this.flags[box] = flags;
    this.position[box] = position;
    for (let field = 0; field < 4; field++) this.numbers[FIELDS * box + field] = corners[field];
    this.numbers[FIELDS * box + 4] = fifth;
  }

  /** Makes the arrays as long as the boxes are many. The room that is left over was never written to, and costs nothing. */
  finish(): this {
    for (const name of ONE_EACH) this[name] = this[name].subarray(0, this.size);
    this.numbers = this.numbers.subarray(0, FIELDS * this.size);
    return this;
  }

  /** A truth with only these images, and these boxes on them. */
  only(images: number[], boxes: Uint32Array): BoxList {
    const rest = new BoxList(this.file, this.format, this.isOneFile, this.overlap);
    const indexOf = new Map(images.map((image) => [image, rest.addImage(this.images[image])]));
    for (const [id, name] of this.categories) rest.categories.set(id, name);
    rest.poseCategory = this.poseCategory;
    for (const box of boxes) {
      const numbers = [...this.numbers.subarray(FIELDS * box, FIELDS * (box + 1))];
      const image = indexOf.get(this.image[box]) as number;
      rest.add(image, this.labels[this.label[box]], numbers, numbers[4], this.flags[box], this.position[box]);
      if (this.masks.length) rest.masks.push(this.masks[box]);
      if (this.poses.length) rest.poses.push(this.poses[box]);
    }
    return rest.finish();
  }

  locationOf(box: number): SourceLocation {
    const position = this.position[box];
    if (this.format === "coco") return { file: this.file, part: { [this.entryName]: position } };
    const classFile = this.classFiles.get(this.labels[this.label[box]]);
    if (classFile) return { file: classFile, line: position };
    const { location } = this.images[this.image[box]];
    if (this.format === "records") return location;
    const { file } = location;
    return this.format === "text" ? { file, line: position } : { file, part: { object: position } };
  }

  /** The same, for a warning. */
  placeOf(box: number): Phrase {
    return locationInWords(this.locationOf(box));
  }

  locationOfLabel(label: string): SourceLocation {
    return this.locationOf(this.label.indexOf(this.labels.indexOf(label)));
  }

  private addLabel(label: string | number): number {
    const text = shownLabel(String(label));
    const code = this.labelCodes.get(text) ?? this.labels.push(text) - 1;
    this.labelCodes.set(label, code).set(text, code);
    return code;
  }

  private resize(boxes: number): void {
    for (const name of ONE_EACH) {
      const kept = this[name].subarray(0, this.size);
      this[name] = new Uint32Array(boxes);
      this[name].set(kept);
    }
    const kept = this.numbers.subarray(0, FIELDS * this.size);
    this.numbers = new Float64Array(FIELDS * boxes);
    this.numbers.set(kept);
  }
}
