import { Groups, gather } from "../../stats/groups.ts";
import { descendingOrder } from "../../stats/sorting.ts";
import { ANY_SIZE, COCO_RECALLS, IOU_THRESHOLDS, MOST_DETECTIONS, rangesOf } from "./conventions.ts";
import { Curve, HAS_OUTCOME, MATCH_FIELDS, type Ranked, type Ranking, rankingOf } from "./curve.ts";
import { Matches } from "./match.ts";
import { type Boxes, detectionArea, type Objects, type Scene, type Shape } from "./scene.ts";

/** A run after sorting and matching. Its units are the scene's images. */
export interface Units {
  size: number;
  scene: Scene;
  matches: Matches;
  /** The detections from the highest score down. Ties are in the order of the images, and then of the file. */
  byScore: Uint32Array;
  /** Those with an object or a detection. */
  classes: ClassUnits[];
  /** The same images matched by each shape that the run has beside its boxes. Faulty shapes have no units. */
  shapes: { shape: Shape; units?: Units }[];
  /** Room for any one ranking, so that a bootstrap does not allocate. */
  scratch: { running: Float64Array; curve: Curve };
}

export interface ClassUnits {
  index: number;
  label: string;
  /** From the highest score down. */
  detections: Uint32Array;
  /** By area range. */
  coco: Ranking[];
  voc: Ranking;
  /** An image for each find, at each threshold, by its highest-scoring detection of the class, and by its highest ten. */
  foundByFirst: Uint32Array;
  foundByTen: Uint32Array;
}

export function unitsOf(scene: Scene, shapes: Units["shapes"] = []): Units {
  const { objects, detections, classes: labels } = scene;
  // VOC leaves tied scores in the order of the file, and COCO puts them in the order of the images.
  const inFileOrder = descendingOrder(detections.score);
  const byScore = tiesByImage(inFileOrder, scene);
  const matches = new Matches(scene, byScore);
  const objectsOf = new Groups(objects.label, labels.length);
  const cocoOrder = new Groups(detections.label, labels.length, byScore);
  const vocOrder = byScore === inFileOrder ? cocoOrder : new Groups(detections.label, labels.length, inFileOrder);
  const ranges = rangesOfDetections(scene, matches);
  const rankedOf = (own: Uint32Array): Ranked => ({
    detections: own,
    image: gather(detections.image, own),
    ranges: gather(ranges, own),
  });

  const classes = labels.flatMap((label, index): ClassUnits[] => {
    const [own, ordered, forVoc] = [objectsOf.of(index), cocoOrder.of(index), vocOrder.of(index)];
    if (!own.length && !ordered.length) return [];
    const imagesOf = (counts: (object: number) => unknown): Uint32Array => gather(objects.image, own.filter(counts));
    const ranked = rankedOf(ordered);
    const coco = matches.coco.map((outcomes, range) => {
      const counted = imagesOf((object) => (matches.countsIn[object] >> range) & 1);
      return rankingOf(counted, ranked, outcomes, range, IOU_THRESHOLDS.length);
    });
    const forAll = vocOrder === cocoOrder ? ranked : rankedOf(forVoc);
    const uncapped = { ...forAll, ranges: forAll.ranges.slice() };
    for (let index = 0; index < forVoc.length; index++) uncapped.ranges[index] |= 1 << ANY_SIZE;
    const easy = imagesOf((object) => !objects.flags[object]);
    const voc = rankingOf(easy, uncapped, matches.voc, ANY_SIZE, 1);
    const [foundByFirst, foundByTen] = [1, 10].map((most) => findsWithin(most, ranked, matches));
    return [{ index, label, detections: ordered, coco, voc, foundByFirst, foundByTen }];
  });
  const longest = classes.reduce((most, own) => Math.max(most, own.detections.length), 0);
  const scratch = { running: new Float64Array(longest + 1), curve: new Curve(longest) };
  return { size: scene.images.length, scene, matches, byScore, classes, shapes, scratch };
}

/** One past COCO's cap is in no range. */
function rangesOfDetections({ detections, overlap }: Scene, { rank, hasOutcome }: Matches): Uint8Array {
  const ranges = new Uint8Array(rank.length);
  const most = MOST_DETECTIONS[overlap];
  for (let detection = 0; detection < ranges.length; detection++) {
    if (rank[detection] < most) ranges[detection] = rangesOf(detectionArea(detections, detection));
    if (hasOutcome[detection]) ranges[detection] |= HAS_OUTCOME;
  }
  return ranges;
}

function tiesByImage(inFileOrder: Uint32Array, { detections: { image, score }, images }: Scene): Uint32Array {
  let sorted = 1;
  while (sorted < image.length && image[sorted - 1] <= image[sorted]) sorted++;
  if (sorted >= image.length) return inFileOrder;
  const byImage = new Groups(image, images.length).items;
  return gather(byImage, descendingOrder(gather(score, byImage)));
}

function findsWithin(most: number, { detections, image, ranges }: Ranked, { coco, rank }: Matches): Uint32Array {
  const { found } = coco[ANY_SIZE];
  const images: number[] = [];
  for (let index = 0; index < detections.length; index++) {
    if (!(ranges[index] & HAS_OUTCOME)) continue;
    const detection = detections[index];
    for (let bits = found[detection]; bits && rank[detection] < most; bits &= bits - 1) images.push(image[index]);
  }
  return new Uint32Array(images);
}

/** The array steps in weighing every ranking once. A match is traced, raised to the envelope and sampled. */
export function costOf({ classes, scene }: Units): number {
  const ofMatches = ({ length }: Uint32Array): number => length && (3 * length) / MATCH_FIELDS + COCO_RECALLS.length;
  const ofRanking = ({ objects, counted, matches }: Ranking): number =>
    matches.reduce((steps, own) => steps + ofMatches(own), objects.length + counted.length);
  return classes
    .flatMap((own) => [own.foundByFirst.length + own.foundByTen.length, ...[...own.coco, own.voc].map(ofRanking)])
    .reduce((steps, own) => steps + own, scene.images.length);
}

const byImage = new WeakMap<Boxes, Groups>();

export function selectImages({ scene, shapes }: Units, images: Uint32Array): Units {
  const [objects, detections] = [scene.objects, scene.detections].map((boxes) => {
    const groups = byImage.get(boxes) ?? new Groups(boxes.image, scene.images.length);
    byImage.set(boxes, groups);
    return boxesOn(images, boxes, groups);
  });
  const selected = {
    ...scene,
    images: Array.from(images, (image) => scene.images[image]),
    frames: Array.from(images, (image) => scene.frames[image]),
    objects: { ...selectObjects(scene.objects, objects.kept), image: objects.image },
    detections: {
      ...selectBoxes(scene.detections, detections.kept),
      image: detections.image,
      score: gather(scene.detections.score, detections.kept),
      area: scene.detections.area && gather(scene.detections.area, detections.kept),
    },
  };
  return unitsOf(
    selected,
    shapes.map(({ shape, units }) => ({ shape, units: units && selectImages(units, images) })),
  );
}

export function selectObjects(all: Objects, kept: Uint32Array): Objects {
  return { ...selectBoxes(all, kept), area: gather(all.area, kept), flags: gather(all.flags, kept) };
}

function selectBoxes({ image, label, xywh, masks, maskAreas, poses }: Boxes, kept: Uint32Array): Boxes {
  return {
    image: gather(image, kept),
    label: gather(label, kept),
    xywh: new Float64Array(4 * kept.length).map((_, at) => xywh[4 * kept[at >> 2] + (at & 3)]),
    masks: masks && Array.from(kept, (box) => masks[box]),
    maskAreas: maskAreas && gather(maskAreas, kept),
    poses: poses && Array.from(kept, (box) => poses[box]),
  };
}

/** The boxes keep their order, which breaks ties. */
function boxesOn(images: Uint32Array, all: Boxes, groups: Groups): { image: Uint32Array; kept: Uint32Array } {
  const kept = Uint32Array.from([...images].flatMap((image) => [...groups.of(image)])).sort();
  const indexOf = new Map(Array.from(images, (image, index) => [image, index]));
  return { kept, image: kept.map((box) => indexOf.get(all.image[box]) as number) };
}
