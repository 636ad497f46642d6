import type { Canvas } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import { fitted, type Gallery, type Mark, type MarkKind, type Picture, type Size } from "../../../results/picture.ts";
import { rowsWhere } from "../../../table/table.ts";
import { GRID_SIDE } from "../conventions.ts";
import { errorTypes } from "../error-types.ts";
import { VERDICT } from "../match.ts";
import type { Boxes, Scene } from "../scene.ts";
import { labelledPoints } from "../shapes/keypoints.ts";
import { RleDecoder, type Spans } from "../shapes/rle.ts";
import type { Units } from "../units.ts";
import { imageOutcomes, isCounted } from "./outcomes.ts";
import { traceMask } from "./trace.ts";

type Words = Locale["detection"];

const MOST_PICTURES = 6;
const MOST_MARKS = 40;
const LONGEST_LABEL = 24;
/** Of the grid that marks are drawn on. */
const SIDE = 360;
/** Errors are kept first where there are too many marks, and drawn last. */
const KINDS: MarkKind[] = ["missed", "false", "found", "true", "ignored"];

/** An object or a detection that a picture shows. */
interface Subject {
  kind: MarkKind;
  boxes: Boxes;
  index: number;
  title: string;
  label?: string;
}

export async function detectionGallery(units: Units, worst: number[], canvas: Canvas, words: Words): Promise<Gallery> {
  const say = words.pictures;
  const { threshold } = imageOutcomes(units);
  const pictures: Picture[] = [];
  for (const image of worst.slice(0, MOST_PICTURES)) pictures.push(await pictureOf(units, image, canvas, words));
  const drawn = new Set(pictures.flatMap(({ panels: [{ marks = [] }] }) => marks.map(({ kind }) => kind)));
  const measure = words.measures[units.scene.overlap];
  return {
    title: say.title,
    description: units.byScore.length ? say.description({ threshold, measure }) : say.noDetections,
    legend: KINDS.filter((kind) => drawn.has(kind)).map((mark) => ({ mark, name: say.legend[mark] })),
    pictures,
  };
}

async function pictureOf(units: Units, image: number, canvas: Canvas, words: Words): Promise<Picture> {
  const say = words.pictures;
  const { scene } = units;
  const { file, size } = scene.frames[image];
  const all = subjectsOn(units, image, words).sort(
    (first, second) => KINDS.indexOf(first.kind) - KINDS.indexOf(second.kind),
  );
  const subjects = all.slice(0, MOST_MARKS);
  const photo = await canvas.photo(file, size);
  const fractions = scene.overlap === "mask" ? GRID_SIDE : 1;
  const extent = size ?? (scene.inPixels ? (photo ?? extentOf(subjects)) : { width: fractions, height: fractions });
  const grid = fitted(photo ?? extent, SIDE);
  const { objects, found, wrong } = imageOutcomes(units);
  const outcome = say.outcome({
    found: found[image],
    missed: objects[image] - found[image],
    wrong: wrong[image],
  });
  return {
    ...grid,
    name: scene.images[image],
    caption: all.length > subjects.length ? say.cut({ outcome, drawn: subjects.length, all: all.length }) : outcome,
    photo: photo?.uri,
    panels: [{ marks: subjects.map((subject) => markOf(subject, scene, extent, grid)).reverse() }],
  };
}

function subjectsOn(units: Units, image: number, words: Words): Subject[] {
  const say = words.pictures;
  const { scene, matches, byScore } = units;
  const { objects, detections, classes } = scene;
  const { threshold } = imageOutcomes(units);
  const types = errorTypes(words, scene.overlap);
  const counted = [...byScore.filter((own) => detections.image[own] === image)].filter(
    (own) => detections.score[own] >= threshold && isCounted(matches.verdict[own]),
  );
  const found = new Set(
    counted.filter((own) => matches.verdict[own] === VERDICT.hit).map((own) => matches.target[own]),
  );
  const ofObjects = Array.from(
    rowsWhere(objects.image.length, (own) => objects.image[own] === image),
    (index): Subject => {
      const kind = found.has(index) ? "true" : matches.countsIn[index] ? "missed" : "ignored";
      const label = classes[objects.label[index]];
      const title = say.object({ kind: say.legend[kind], label });
      return { kind, boxes: objects, index, title, label: kind === "missed" ? shortened(label) : undefined };
    },
  );
  const ofDetections = counted.map((index): Subject => {
    const error = types.find(({ verdict }) => verdict === matches.verdict[index]);
    const [label, score] = [classes[detections.label[index]], detections.score[index]];
    return {
      kind: error ? "false" : "found",
      boxes: detections,
      index,
      title: say.detection({ verdict: error?.name ?? say.legend.found, label, score }),
      label: error && say.scored({ label: shortened(label), score: Number(score.toPrecision(2)) }),
    };
  });
  return [...ofObjects, ...ofDetections];
}

function shortened(label: string): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join("")}…` : label;
}

/** For an image of unknown size: enough to hold all that is drawn. */
function extentOf(subjects: Subject[]): Size {
  const [width, height] = [0, 1].map(
    (axis) =>
      1.05 *
      Math.max(1, ...subjects.map(({ boxes: { xywh }, index }) => xywh[4 * index + axis] + xywh[4 * index + axis + 2])),
  );
  return { width, height };
}

function markOf({ kind, boxes, index, title, label }: Subject, scene: Scene, extent: Size, grid: Size): Mark {
  const scales = [grid.width / extent.width, grid.height / extent.height];
  const onGrid = (value: number, axis: number): number => Math.round(10 * value * scales[axis % 2]) / 10;
  const [x, y, width, height] = Array.from(boxes.xywh.subarray(4 * index, 4 * index + 4), onGrid);
  const box = `M${x} ${y}h${width}v${height}h${-width}z`;
  // A missed object is named above and a false detection below, since the two often coincide.
  const mark = {
    kind,
    title,
    label: label === undefined ? undefined : { text: label, x, y: kind === "missed" ? y - 4 : y + height + 13 },
  };
  const [mask, pose] = [boxes.masks?.[index], boxes.poses?.[index]];
  if (mask) return { ...mark, path: traceMask(new RleDecoder().decode(mask) as Spans, extent, grid) || box };
  if (!pose?.length) return { ...mark, path: box };

  const points = boxes === scene.objects ? labelledPoints(pose) : [...scene.skeleton.sigmas.keys()];
  const at = (point: number): string => `${onGrid(pose[3 * point], 0)} ${onGrid(pose[3 * point + 1], 1)}`;
  const limbs = scene.skeleton.limbs.filter((limb) => limb.every((point) => points.includes(point)));
  return {
    ...mark,
    path: limbs.map(([from, to]) => `M${at(from)}L${at(to)}`).join("") || box,
    dots: points.map((point) => `M${at(point)}h0`).join(""),
  };
}
