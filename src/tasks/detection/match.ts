import { Groups } from "../../stats/groups.ts";
import { ANY_SIZE, AREA_RANGES, AT_50, IOU_THRESHOLDS, MOST_DETECTIONS, rangesOf } from "./conventions.ts";
import { type Overlaps, overlapsFor } from "./overlaps.ts";
import { CROWD, detectionArea, IGNORED, type Scene } from "./scene.ts";

/** What became of a detection under COCO's rules at an IoU of 0.5. The faults are those of TIDE (Bolya et al., 2020). */
export const VERDICT = {
  overCap: 0,
  ignored: 1,
  hit: 2,
  wrongClass: 3,
  poorBox: 4,
  both: 5,
  duplicate: 6,
  background: 7,
};
const BACKGROUND_IOU = 0.1;

/** Per detection, bit t is set if at threshold t it found an object, or matched one that does not count. */
export interface Outcomes {
  found: Uint16Array;
  excused: Uint16Array;
}

/** Each detection's fate under every convention. */
export class Matches {
  /** By area range. */
  readonly coco: Outcomes[];
  readonly voc: Outcomes;
  /** 0 where no outcome has a bit set. */
  readonly hasOutcome: Uint8Array;
  /** Its place by score among the detections of its class on its image, from 0. */
  readonly rank: Uint32Array;
  readonly verdict: Uint8Array;
  /** The object that the verdict is about, and the IoU with it. On the background they are −1 and NaN. */
  readonly target: Int32Array;
  readonly iou: Float64Array;
  /** Per object, bit r is set if it counts in area range r. */
  readonly countsIn: Uint8Array;
  /** By area range and object, a bit for each threshold at which it has been found. */
  private readonly taken: Uint16Array[];
  private readonly takenForVoc: Uint8Array;

  /** `byScore` lists the detections from the highest score down. */
  constructor(
    private readonly scene: Scene,
    byScore: Uint32Array,
  ) {
    const { objects, inPixels } = scene;
    const size = byScore.length;
    const outcomes = (): Outcomes => ({ found: new Uint16Array(size), excused: new Uint16Array(size) });
    this.coco = AREA_RANGES.slice(0, inPixels ? undefined : 1).map(outcomes);
    this.voc = outcomes();
    this.hasOutcome = new Uint8Array(size);
    this.rank = new Uint32Array(size);
    this.verdict = new Uint8Array(size);
    this.target = new Int32Array(size).fill(-1);
    this.iou = new Float64Array(size);
    this.countsIn = objects.flags.map((flags, object) => (flags & IGNORED ? 0 : rangesOf(objects.area[object])));
    this.taken = this.coco.map(() => new Uint16Array(objects.image.length));
    this.takenForVoc = new Uint8Array(objects.image.length);
    const objectsOn = new Groups(objects.image, scene.images.length);
    const detectionsOn = new Groups(scene.detections.image, scene.images.length, byScore);
    const overlaps = overlapsFor(scene, Math.min(BACKGROUND_IOU, scene.vocIou));
    const seen = new Uint32Array(scene.classes.length);
    for (let image = 0; image < scene.images.length; image++)
      this.matchImage(detectionsOn.of(image), objectsOn.of(image), overlaps, seen);
  }

  private matchImage(detections: Uint32Array, objects: Uint32Array, overlaps: Overlaps, seen: Uint32Array): void {
    const { label } = this.scene.detections;
    const most = MOST_DETECTIONS[this.scene.overlap];
    for (let index = 0; index < detections.length; index++) {
      const detection = detections[index];
      overlaps.measure(detection, objects);
      if (overlaps.vocIou >= this.scene.vocIou) this.matchForVoc(detection, overlaps.voc);
      this.rank[detection] = seen[label[detection]]++;
      if (this.rank[detection] >= most) continue;
      // A negative area is in none of COCO's ranges.
      if (detectionArea(this.scene.detections, detection) < 0) this.note(detection, VERDICT.ignored, -1, 0);
      else this.noteFault(detection, overlaps);
      for (let range = 0; overlaps.count && range < this.coco.length; range++) {
        for (let step = 0; step < IOU_THRESHOLDS.length; step++) this.matchForCoco(detection, overlaps, range, step);
      }
    }
    for (let index = 0; index < detections.length; index++) seen[label[detections[index]]] = 0;
  }

  /** VOC looks at the nearest object alone, even if it is taken and another is free. */
  private matchForVoc(detection: number, object: number): void {
    this.hasOutcome[detection] = 1;
    if (this.scene.objects.flags[object]) this.voc.excused[detection] = 1;
    else if (!this.takenForVoc[object]) this.voc.found[detection] = this.takenForVoc[object] = 1;
  }

  /** COCO takes the nearest free object that counts, else the nearest that does not, and of equals the last. */
  private matchForCoco(detection: number, overlaps: Overlaps, range: number, step: number): void {
    const { candidates, candidateIous, count } = overlaps;
    const taken = this.taken[range];
    const bit = 1 << step;
    let best = -1;
    let bestCounts = 0;
    for (let index = 0; index < count; index++) {
      if (candidateIous[index] < IOU_THRESHOLDS[step] || taken[candidates[index]] & bit) continue;
      const counts = (this.countsIn[candidates[index]] >> range) & 1;
      if (best < 0 || counts > bestCounts || (counts === bestCounts && candidateIous[index] >= candidateIous[best])) {
        best = index;
        bestCounts = counts;
      }
    }
    if (best < 0) return;
    this.hasOutcome[detection] = 1;
    const object = candidates[best];
    if (!(this.scene.objects.flags[object] & CROWD)) taken[object] |= bit;
    (bestCounts ? this.coco[range].found : this.coco[range].excused)[detection] |= bit;
    if (range === ANY_SIZE && step === AT_50)
      this.note(detection, bestCounts ? VERDICT.hit : VERDICT.ignored, object, candidateIous[best]);
  }

  /** What is wrong with the detection if it matches nothing. A match writes over this. */
  private noteFault(detection: number, { own, ownIou, other, otherIou }: Overlaps): void {
    const enough = IOU_THRESHOLDS[AT_50];
    if (ownIou >= BACKGROUND_IOU && ownIou < enough) this.note(detection, VERDICT.poorBox, own, ownIou);
    else if (otherIou >= enough) this.note(detection, VERDICT.wrongClass, other, otherIou);
    else if (ownIou >= enough) this.note(detection, VERDICT.duplicate, own, ownIou);
    else if (otherIou > BACKGROUND_IOU) this.note(detection, VERDICT.both, other, otherIou);
    else this.note(detection, VERDICT.background, -1, Number.NaN);
  }

  private note(detection: number, verdict: number, target: number, iou: number): void {
    this.verdict[detection] = verdict;
    this.target[detection] = target;
    this.iou[detection] = iou;
  }
}
