import fc from "fast-check";
import { describe } from "vitest";
import { CocoBoxes } from "../../src/tasks/detection/read/coco.ts";
import { detectionStudy } from "../../src/tasks/detection/read/study.ts";
import { OVERLAPS } from "../../src/tasks/detection/scene.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { testInvariants } from "./suite.ts";

const corner = fc.constantFrom(0, 4, 8, 40);
const side = fc.constantFrom(24, 32, 40, 96, 104);
const placed = { category_id: fc.integer({ min: 1, max: 3 }), bbox: fc.tuple(corner, corner, side, side) };
const rarely = fc.constantFrom(0, 0, 0, 0, 1);
const image = fc.record({
  objects: fc.array(fc.record({ ...placed, iscrowd: rarely, difficult: rarely }), { maxLength: 4 }),
  detections: fc.array(fc.record({ ...placed, score: fc.nat(50) }), { maxLength: 6 }),
});

// Tied scores go by the order of the images, as in pycocotools, so here only the copies of a detection tie.
const units = fc.array(image, { minLength: 2, maxLength: 8 }).map((images) =>
  images.map(({ objects, detections }, place) => ({
    objects,
    detections: detections.map((own, rank) => ({ ...own, score: own.score + place / 10 + rank / 100 })),
  })),
);

function studyOf(images, overlap) {
  const [truth, run] = [new CocoBoxes("truth.json", "truth", overlap), new CocoBoxes("run.json", "run", overlap)];
  for (const id of [1, 2, 3]) truth.add("categories", { id, name: `class ${id}` });
  for (const [id, { objects, detections }] of images.entries()) {
    truth.add("images", { id, width: 150, height: 150 });
    for (const own of objects) truth.add("annotations", { ...withShape(own, overlap), image_id: id });
    for (const own of detections) run.add("annotations", { ...withShape(own, overlap), image_id: id });
  }
  return taskCalled("detection").studyOf(
    detectionStudy(truth.finish(), [{ id: "run", boxes: run.finish() }], {
      categoryOffset: 0,
      boxes: "xywh",
      overlap,
      sigmas: [0.1, 0.1, 0.1],
    }),
    {},
  );
}

/** A triangle in the box, or its corners as keypoints. */
function withShape({ bbox: [x, y, width, height], ...entry }, overlap) {
  const corners = [
    [x, y],
    [x + width, y],
    [x, y + height],
  ];
  const bbox = [x, y, width, height];
  if (overlap === "box") return { ...entry, bbox };
  if (overlap === "mask") return { ...entry, segmentation: [corners.flat()] };
  const keypoints = corners.flatMap((point) => [...point, entry.difficult ? 0 : 2]);
  return { ...entry, keypoints, bbox, area: width * height };
}

describe.each(OVERLAPS)("by %s", (overlap) => {
  testInvariants({ isBootstrapped: true, units, studyOf: (images) => studyOf(images, overlap) });
});
