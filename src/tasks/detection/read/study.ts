import { InputError, inputErrorsIn } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { refuseKeptColumns } from "../../../engine/kept-columns.ts";
import { type ReadRuns, type Sample, unusedSetting } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Fact, Reading, Warning } from "../../../results/report.ts";
import { Groups, gather } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { rowsWhere } from "../../../table/table.ts";
import { compareLabels } from "../../../table/values/labels.ts";
import type { DetectionSettings } from "../conventions.ts";
import { boxArea, CROWD, DIFFICULT, IGNORED, type Objects, type Overlap, type Shape, UNLABELLED } from "../scene.ts";
import { COCO_SIGMAS, skeletonOf } from "../shapes/keypoints.ts";
import { selectObjects, type Units, unitsOf } from "../units.ts";
import type { BoxList } from "./box-list.ts";
import { refuseTooManyClasses, runClasses, truthClasses, type Vote } from "./classes.ts";
import { boxGeometry, shapeGeometry } from "./geometry.ts";
import { IMAGES, linkImages } from "./images.ts";
import { farMoreThan, fitFinder } from "./place-run.ts";
import { refusePoseLines } from "./text-lines.ts";

const say = phrases.detection;

/** What is scored: the setting, or else the first shape that the first run with detections offers. */
export function overlapOf(settings: DetectionSettings, offered: Overlap[][]): Overlap {
  return settings.overlap ?? offered.flat()[0] ?? "box";
}

/** `offered` is what each run could be scored by, boxes first. */
export function detectionStudy(
  truth: BoxList,
  runs: { id: string; boxes: BoxList }[],
  settings: DetectionSettings,
  offered: Overlap[][] = [],
): ReadRuns<Units> {
  refuseKeptColumns(settings, "files of boxes", IMAGES);
  const lists = runs.map(({ boxes }) => boxes);
  for (const list of [truth, ...lists]) refuseTooManyClasses(list);
  if (settings.overlap !== "mask") for (const list of [truth, ...lists]) refusePoseLines(list);
  if (!settings.overlap) for (const list of lists) refuseMixedShapes(list);
  const overlap = overlapOf(settings, offered);
  const images = linkImages(truth, lists);
  const known = truthClasses(truth, settings.classes);
  const geometry =
    overlap === "box"
      ? boxGeometry(truth, lists, images, settings)
      : shapeGeometry(truth, lists, images, overlap, settings.sigmas);
  const listed = {
    ...geometry.objects,
    image: gather(images.truth, truth.image),
    label: gather(codesOf(known.ofLabels, known.names), truth.label),
    flags: new Uint8Array(truth.flags),
  };
  const { objects, warnings } = checkRepeatedObjects(listed, truth, geometry.isYolo);
  warnings.push(
    ...truth.warnings,
    ...geometry.warnings,
    ...zeroAreaWarnings(listed, truth, overlap, runs),
    ...unusedShapeSettings(overlap, settings, offered.flat()),
  );
  const rules = {
    overlap,
    inPixels: geometry.inPixels,
    vocIou: settings.iou ?? 0.5,
    skeleton: skeletonOf(settings.sigmas ?? COCO_SIGMAS, truth.poseCategory),
    frames: images.entries.map(({ id, fileName }, image) => ({ file: fileName ?? id, size: geometry.sizes[image] })),
  };

  const ids = [columnOf("image", images.names, (image) => images.entries[image].location)];

  let usesStatedForm = false;
  const samples = runs.map(({ id, boxes }, index): Sample<Units> => {
    const links = images.runs[index];
    const image = gather(links.indices, boxes.image);
    const findFits = fitFinder(objects, image, images.names.length);
    const placed = geometry.place(index, image, findFits);
    if (placed.isAsStated) usesStatedForm = true;
    const byName = links.byName && fitFinder(objects, gather(links.byName, boxes.image), images.names.length);
    if (byName && byName(placed.detections.xywh).length >= farMoreThan(placed.fits.length)) refuseNamesAsIds(boxes);
    const votes = placed.fits.map(([box, object]): Vote => [boxes.label[box], known.names[objects.label[object]]]);
    const named = runClasses(boxes, known, votes, settings.categoryOffset);
    const classes = [...new Set([...known.names, ...[...named.names].sort(compareLabels)])];
    const label = gather(codesOf(named.names, classes), boxes.label);
    const detections = { ...placed.detections, image, label };
    return {
      id,
      units: unitsOf({ images: images.names, classes, objects, detections, ...rules }),
      size: images.names.length,
      ids,
      columns: [],
      readings: [
        geometry.reading,
        placed.reading,
        ...overlapReadings(overlap, offered[index] ?? [], settings),
        { subject: say.read.subjects.images, source: say.read.paired, why: links.why },
        { subject: "classes", source: say.read.paired, why: named.why },
      ],
      warnings: [...links.warnings, ...placed.warnings, ...named.warnings],
    };
  });
  const isFixed = [truth, ...lists].every(
    ({ format }) => format === "voc" || (format === "coco" && settings.boxes !== "xywh"),
  );
  if (settings.boxes && overlap === "box" && isFixed && !usesStatedForm)
    warnings.push(unusedSetting("boxes", say.unused.fixedForm));
  return {
    samples,
    facts: factsOf(objects),
    warnings,
  };
}

function refuseMixedShapes(run: BoxList): void {
  if (run.maskless.length) {
    throw new InputError(
      "the detection has a box and no mask, and the report would score masks, which other detections have.",
      "Set `overlap: box` in report.yaml to score boxes, or `overlap: mask` to score the filled box as its mask.",
      run.locationOf(run.maskless[0]),
    );
  }
  if (!run.boxless) return;
  const { shape, box } = run.boxless;
  const [one, many] = shape === "mask" ? ["a mask", "masks"] : [shape, shape];
  throw new InputError(
    `the detection has ${one} and no box, and the report would score boxes, which other detections have.`,
    `Set \`overlap: box\` in report.yaml to score the box around it, or \`overlap: ${shape}\` if every run has ${many}.`,
    run.locationOf(box),
  );
}

/** Converters write an area of 0 where they have no mask. If most poses have it, the scores measure that and not the runs. */
function zeroAreaWarnings(
  { area, xywh, flags }: Objects,
  truth: BoxList,
  overlap: Overlap,
  runs: { id: string }[],
): Warning<Phrase>[] {
  const counted = rowsWhere(flags.length, (object) => !(flags[object] & IGNORED));
  const zero = counted.filter((object) => area[object] === 0 && boxArea(xywh, object) > 0);
  if (!zero.length) return [];
  const isPose = overlap === "keypoints";
  const text = say.warnings[isPose ? "posesOfZeroArea" : "zeroArea"];
  const message = text({ count: zero.length, first: truth.placeOf(zero[0]) });
  const voids = isPose && 2 * zero.length > counted.length;
  return [{ code: "zero-area", message, ...(voids && { voids: runs.map(({ id }) => id) }) }];
}

function refuseNamesAsIds({ file }: BoxList): never {
  throw new InputError(
    "its image ids are ids of the truth, but its boxes fit the objects far better if they are the names of the image files, as Ultralytics writes them.",
    'Give each detection the "file_name" of its image.',
    { file },
  );
}

function codesOf(names: string[], classes: string[]): Uint32Array {
  const codes = new Map(classes.map((name, code) => [name, code]));
  return Uint32Array.from(names, (name) => codes.get(name) as number);
}

/** Plain boxes need no word on how they are compared. */
function overlapReadings(overlap: Overlap, [, other]: Overlap[], settings: DetectionSettings): Reading<Phrase>[] {
  const { overlap: scored, whyOverlap: why } = say.read;
  const because = (reason: Phrase): Reading<Phrase>[] => [{ subject: "overlap", source: scored[overlap], why: reason }];
  if (settings.overlap) return because(why.stated);
  if (overlap !== "box") return because(why[overlap]);
  return other ? because(why.boxesAnd[other as Shape]) : [];
}

function unusedShapeSettings(overlap: Overlap, settings: DetectionSettings, offered: Overlap[]): Warning<Phrase>[] {
  const hasPoses = (settings.overlap ? [overlap] : offered).includes("keypoints");
  const isUnused = { sigmas: !hasPoses, boxes: overlap !== "box", iou: overlap === "keypoints" };
  return (["sigmas", "boxes", "iou"] as const)
    .filter((name) => settings[name] && isUnused[name])
    .map((name) => unusedSetting(name, say.unused[name]));
}

function factsOf({ label, flags }: Objects): Fact<Phrase>[] {
  const flagged = (flag: number): number => flags.filter((own) => own & flag).length;
  const counts: [Phrase, number][] = [
    [say.facts.objects, label.length - flagged(IGNORED)],
    [say.facts.classes, new Set(label.filter((_, object) => !(flags[object] & IGNORED))).size],
    [say.facts.crowds, flagged(CROWD)],
    [say.facts.difficult, flagged(DIFFICULT)],
    [say.facts.unlabelled, flags.filter((own) => (own & IGNORED) === UNLABELLED).length],
  ];
  return counts
    .filter(([, count], index) => count || index < 2)
    .map(([name, count]) => ({ name, value: formatNumber(count, "count") }));
}

/** Finds objects that the truth lists twice. YOLO labels lose the repeat, as in Ultralytics. Others keep it, as in pycocotools. */
function checkRepeatedObjects(
  objects: Objects,
  truth: BoxList,
  isYolo: boolean,
): { objects: Objects; warnings: Warning<Phrase>[] } {
  const { image, label, xywh, masks, poses } = objects;
  const onImage = new Groups(image, Math.max(0, extent(image)[1] + 1));
  const repeats = new Set<number>();
  for (const own of new Set(image)) {
    const boxes = onImage.of(own);
    // Boxes with different corners are no repeats, and spelling out their numbers is slow.
    if (new Set(Array.from(boxes, (box) => xywh[4 * box] + Math.PI * xywh[4 * box + 1])).size === boxes.length)
      continue;
    const seen = new Set<string>();
    for (const box of boxes) {
      const key = `${label[box]} ${xywh[4 * box]} ${xywh[4 * box + 1]} ${xywh[4 * box + 2]} ${xywh[4 * box + 3]} ${masks?.[box] ?? poses?.[box]}`;
      if (seen.has(key)) repeats.add(box);
      seen.add(key);
    }
  }
  if (!repeats.size) return { objects, warnings: [] };
  const [first] = repeats;
  const text = say.warnings[isYolo ? "repeatedObjectsDropped" : "repeatedObjectsKept"];
  const message = text({ repeats: repeats.size, location: truth.placeOf(first) });
  const kept = rowsWhere(image.length, (box) => !isYolo || !repeats.has(box));
  return { objects: selectObjects(objects, kept), warnings: [{ code: "repeated-objects", message }] };
}

/** The masks or keypoints that a run has beside its boxes. With `overlap`, the user has said what to score. */
export function shapesBesideBoxes(offered: Overlap[], { overlap }: DetectionSettings): Shape[] {
  return overlap || !offered.includes("box") ? [] : offered.filter((shape) => shape !== "box");
}

/** A run matched by these shapes, or nothing if they are faulty. The boxes are scored either way. */
export function unitsOfShapes(
  shape: Shape,
  read: () => [truth: BoxList, run: BoxList] | undefined,
  settings: DetectionSettings,
): Units | undefined {
  try {
    const [truth, boxes] = read() ?? [];
    if (boxes?.maskless.length) return undefined;
    const study = truth && boxes && detectionStudy(truth, [{ id: shape, boxes }], { ...settings, overlap: shape });
    return study?.warnings.some(({ voids }) => voids) ? undefined : study?.samples[0].units;
  } catch (error) {
    return ignoreFault(error);
  }
}

export function ignoreFault(error: unknown): undefined {
  if (!inputErrorsIn(error).length) throw error;
}
