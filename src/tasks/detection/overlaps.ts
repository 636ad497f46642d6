import { rowsWhere } from "../../table/table.ts";
import { IOU_THRESHOLDS } from "./conventions.ts";
import { type Boxes, boxArea, CROWD, IGNORED, type Scene, sharedLength } from "./scene.ts";
import { keypointSimilarity } from "./shapes/keypoints.ts";
import { RleDecoder, type Spans, sharedArea } from "./shapes/rle.ts";

/** One detection against the objects of its image. COCO, VOC and the error types all read this one measurement. */
export class Overlaps {
  /** The objects of its class that COCO could match it with, in the order of the truth. The first `count` are valid. */
  readonly candidates: Uint32Array;
  readonly candidateIous: Float64Array;
  count = 0;
  /** The objects that it overlaps most, or −1: of its class, of any other, and of its class by VOC's measure. */
  own = -1;
  ownIou = 0;
  other = -1;
  otherIou = 0;
  voc = -1;
  vocIou = 0;

  constructor(protected readonly scene: Scene) {
    this.candidates = new Uint32Array(scene.objects.image.length);
    this.candidateIous = new Float64Array(scene.objects.image.length);
  }

  measure(detection: number, objectsOfImage: Uint32Array): void {
    const { objects, detections, inPixels } = this.scene;
    const padding = inPixels ? 1 : 0;
    const area = boxArea(detections.xywh, detection);
    this.reset();
    for (let index = 0; index < objectsOfImage.length; index++) {
      const object = objectsOfImage[index];
      const width = sharedLength(detections.xywh, detection, objects.xywh, object, 0);
      if (width + padding <= 0) continue;
      const height = sharedLength(detections.xywh, detection, objects.xywh, object, 1);
      if (height + padding <= 0) continue;
      const isOwnClass = objects.label[object] === detections.label[detection];
      if (isOwnClass) {
        const padded = (width + padding) * (height + padding);
        const both = boxArea(detections.xywh, detection, padding) + boxArea(objects.xywh, object, padding);
        this.noteVoc(object, padded / (both - padded));
      }
      if (width <= 0 || height <= 0) continue;
      const shared = width * height;
      const isCrowd = objects.flags[object] & CROWD;
      // A crowd is far larger than any one detection, so what counts is how much of the detection it covers.
      const iou = shared / (isCrowd ? area : area + boxArea(objects.xywh, object) - shared);
      this.note(object, iou, isOwnClass);
    }
  }

  protected reset(): void {
    this.count = this.ownIou = this.otherIou = this.vocIou = 0;
    this.own = this.other = this.voc = -1;
  }

  protected note(object: number, iou: number, isOwnClass: boolean): void {
    if (isOwnClass && iou >= IOU_THRESHOLDS[0]) {
      this.candidates[this.count] = object;
      this.candidateIous[this.count++] = iou;
    }
    if (!(this.scene.objects.flags[object] & IGNORED)) this.noteNearest(object, iou, isOwnClass);
  }

  protected noteVoc(object: number, iou: number): void {
    if (iou <= this.vocIou) return;
    this.voc = object;
    this.vocIou = iou;
  }

  private noteNearest(object: number, iou: number, isOwnClass: boolean): void {
    if (isOwnClass && iou > this.ownIou) {
      this.own = object;
      this.ownIou = iou;
    } else if (!isOwnClass && iou > this.otherIou) {
      this.other = object;
      this.otherIou = iou;
    }
  }
}

/** Masks that cannot reach an IoU of `least` may be taken as apart. */
export function overlapsFor(scene: Scene, least: number): Overlaps {
  if (scene.overlap === "mask") return new MaskOverlaps(scene, least);
  return scene.overlap === "box" ? new Overlaps(scene) : new KeypointOverlaps(scene);
}

/** A detection's largest IoU with any object, however small. */
export function largestOverlap(scene: Scene, detection: number): number {
  const overlaps = overlapsFor(scene, 0);
  const { image } = scene.objects;
  overlaps.measure(
    detection,
    rowsWhere(image.length, (object) => image[object] === scene.detections.image[detection]),
  );
  return Math.max(overlaps.ownIou, overlaps.otherIou);
}

class MaskOverlaps extends Overlaps {
  private readonly decoder = new RleDecoder();
  /** The objects of the image that is being matched, each decoded once. */
  private decoded: Spans[] = [];
  private image = -1;

  constructor(
    scene: Scene,
    private readonly least: number,
  ) {
    super(scene);
  }

  override measure(detection: number, objectsOfImage: Uint32Array): void {
    const { objects, detections } = this.scene;
    this.reset();
    if (this.image !== detections.image[detection]) {
      this.image = detections.image[detection];
      this.decoded = Array.from(objectsOfImage, (object) => this.spansOf(objects, object).slice());
    }
    const area = (detections.maskAreas as Float64Array)[detection];
    let spans: Spans | undefined;
    for (let index = 0; index < objectsOfImage.length; index++) {
      const object = objectsOfImage[index];
      const width = sharedLength(detections.xywh, detection, objects.xywh, object, 0);
      if (width <= 0) continue;
      const height = sharedLength(detections.xywh, detection, objects.xywh, object, 1);
      if (height <= 0) continue;
      const objectArea = (objects.maskAreas as Float64Array)[object];
      const isCrowd = objects.flags[object] & CROWD;
      const most = Math.min(width * height, area, objectArea);
      if (most / (isCrowd ? area : area + objectArea - most) < this.least) continue;

      spans ??= this.spansOf(detections, detection);
      const shared = sharedArea(spans, this.decoded[index]);
      const iou = shared / (area + objectArea - shared);
      const isOwnClass = objects.label[object] === detections.label[detection];
      if (isOwnClass) this.noteVoc(object, iou);
      this.note(object, isCrowd ? shared / area : iou, isOwnClass);
    }
  }

  private spansOf({ masks }: Boxes, index: number): Spans {
    return this.decoder.decode((masks as string[])[index]) as Spans;
  }
}

class KeypointOverlaps extends Overlaps {
  override measure(detection: number, objectsOfImage: Uint32Array): void {
    const { objects, detections } = this.scene;
    this.reset();
    for (const object of objectsOfImage) {
      const isOwnClass = objects.label[object] === detections.label[detection];
      this.note(object, keypointSimilarity(this.scene, detection, object), isOwnClass);
    }
  }
}
