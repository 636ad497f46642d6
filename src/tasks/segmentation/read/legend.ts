// What the numbers in masks stand for, and the signs that a run's are not the truth's.
import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import type { Settings } from "../../../core/settings.ts";
import { countOf, quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Reading } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import { MOST_CLASSES } from "../../../table/limits.ts";
import { VOID } from "../units.ts";
import { type ImageCounts, NOT_CLASS_NUMBERS, type Side } from "./pixel-counts.ts";

const say = phrases.segmentation.read;

const WHITE = 255;
const CLASSES = { one: "class", many: "classes" };

export function voidLabelOf(ignore: Settings["ignore"] = WHITE): number | undefined {
  if (ignore === "none") return undefined;
  if (typeof ignore === "number" && ignore >= 0) return ignore;
  throw new InputError(
    `\`ignore\` is ${quote(String(ignore))}, which no pixel of a mask can be.`,
    "Give a class number of 0 or more, or `none`.",
    { setting: "ignore" },
  );
}

/** What the numbers in a report's masks stand for. */
export interface Legend {
  labels: string[];
  /** A value's index in `labels`, or VOID. */
  classOf(value: number): number;
  voidLabel?: number;
  reading: Reading<Phrase>;
}

/** `runs` holds each run's images. */
export function legendOf(runs: ImageCounts[][], { ignore, classes }: Settings): Legend {
  const images = runs.flat();
  const sides = images.flatMap(({ truth, prediction }) => [truth, prediction]);
  if (typeof ignore !== "number" && isBlackAndWhite(sides) && (classes?.length ?? 0) <= WHITE) {
    if (ignore === undefined || classes?.length === 2) return blackAndWhite(classes);
  }
  if (ignore === undefined) {
    for (const run of runs) {
      refuseMixedWhites(run);
      refuseWhiteAsClass(run);
    }
  }

  const voidLabel = voidLabelOf(ignore);
  const fileOf = filesByValue(images, voidLabel);
  const values = [...fileOf.keys()].sort((first, second) => first - second);
  if (values.length > MOST_CLASSES) {
    throw new InputError(
      `the masks hold ${formatNumber(values.length, "count")} different values, and the limit is ${countOf(MOST_CLASSES, CLASSES)}.`,
      NOT_CLASS_NUMBERS,
      { file: fileOf.get(values[MOST_CLASSES]) },
    );
  }
  const unnamed = values.find((value) => classes && value >= classes.length);
  if (classes && unnamed !== undefined) {
    throw new InputError(
      `the mask holds the value ${unnamed}, and \`classes\` names only 0 to ${classes.length - 1}.`,
      `List a name for every number from 0 on, or if ${unnamed} marks pixels without a label, write \`ignore: ${unnamed}\` in report.yaml.`,
      { file: fileOf.get(unnamed) },
    );
  }
  const indices = new Map(values.map((value, index) => [value, index]));
  return {
    labels: values.map((value) => classes?.[value] ?? String(value)),
    classOf: (value) => indices.get(value) ?? VOID,
    voidLabel,
    reading: {
      subject: say.subjects.voidLabel,
      source: voidLabel === undefined ? say.noVoidLabel : String(voidLabel),
      why: ignore === undefined ? say.byDefault : phrases.tables.why.chosen,
    },
  };
}

function holds(sides: Side[], wanted: number): boolean {
  return sides.some(({ values }) => values.includes(wanted));
}

function isBlackAndWhite(sides: Side[]): boolean {
  return (
    holds(sides, WHITE) &&
    sides.every(({ values, isBilevel }) => isBilevel || values.every((value) => value === 0 || value === WHITE))
  );
}

function blackAndWhite(classes = ["background", "object"]): Legend {
  if (classes.length !== 2) {
    throw new InputError(
      `the masks hold only 0 and 255, for background and object, and \`classes\` names ${countOf(classes.length, CLASSES)}.`,
      "Give two names, the background's first. If 255 marks pixels without a label, write `ignore: 255`.",
      { setting: "classes" },
    );
  }
  return {
    labels: classes,
    classOf: (value) => (value ? 1 : 0),
    reading: {
      subject: "classes",
      source: say.blackAndWhite({ black: classes[0], white: classes[1] }),
      why: say.noOtherValue,
    },
  };
}

/** Where only one side is black and white, its 255 could be the object or void. */
function refuseMixedWhites(images: ImageCounts[]): void {
  const truths = images.map(({ truth }) => truth);
  const predictions = images.map(({ prediction }) => prediction);
  const isOther = (value: number): boolean => value !== 0 && value !== WHITE;
  for (const [own, others, name] of [
    [truths, predictions, "truth masks"],
    [predictions, truths, "predictions"],
  ] as const) {
    const other = others.find(({ values }) => values.some(isOther));
    if (!other || !holds(own, 0) || !isBlackAndWhite(own)) continue;
    throw new InputError(
      `the ${name} hold only 0 and 255, and this mask holds ${other.values.find(isOther)}, so 255 could be the object or the void label.`,
      "If 255 is the object, save both sides with the same two values, after any threshold. If it marks pixels without a label, write `ignore: 255` in report.yaml.",
      { file: other.file },
    );
  }
}

/** A model that mostly finds the truth's 255, but not always, predicts it as it would a class. A copy of the void never strays. */
function refuseWhiteAsClass(images: ImageCounts[]): void {
  let [onWhite, elsewhere] = [0, 0];
  let file: string | undefined;
  for (const { truth, prediction, pixels } of images) {
    prediction.values.forEach((value, cell) => {
      if (value !== WHITE) return;
      if (truth.values[cell] === WHITE) onWhite += pixels[cell];
      else elsewhere += pixels[cell];
      file ??= prediction.file;
    });
  }
  if (!elsewhere || onWhite <= elsewhere) return;
  throw new InputError(
    "the run predicts 255 as it would a class, and 255 is the usual void label, whose pixels are not scored.",
    "Write `ignore: none` in report.yaml if it is a class, or `ignore: 255` if it marks pixels without a label.",
    { file },
  );
}

/** Each value that stands for a class, with the first file that holds it. What is predicted on void pixels is no class. */
function filesByValue(images: ImageCounts[], voidLabel?: number): Map<number, string> {
  const fileOf = new Map<number, string>();
  for (const { truth, prediction } of images) {
    for (const { values, file } of [truth, prediction]) {
      values.forEach((value, cell) => {
        if (value !== voidLabel && truth.values[cell] !== voidLabel && !fileOf.has(value)) fileOf.set(value, file);
      });
    }
  }
  return fileOf;
}

/** Where 0 is void in the truth, the model's own classes start at 0, so its 0 moves like any other number. */
export function shifted(value: number, offset: number, voidLabel: number | undefined): number {
  if (value === voidLabel && value > 0) return value;
  return value + offset < 0 ? (voidLabel ?? WHITE) : value + offset;
}

/** A run's images with `categoryOffset` added to its class numbers. */
export function withOffset(images: ImageCounts[], { categoryOffset, ignore }: Settings): ImageCounts[] {
  if (!categoryOffset) return images;
  const voidLabel = voidLabelOf(ignore);
  return images.map(({ prediction, ...image }) => ({
    ...image,
    prediction: { ...prediction, values: prediction.values.map((value) => shifted(value, categoryOffset, voidLabel)) },
  }));
}

/** Stops where far more pixels would be right if the run's class numbers were one higher or lower. */
export function refuseOffByOne(images: ImageCounts[], { categoryOffset, ignore }: Settings): void {
  if (categoryOffset !== undefined) return;
  const voidLabel = voidLabelOf(ignore);
  const [asIs, ...others] = [0, 1, -1].map((offset) => {
    const fit = { offset, right: 0, all: 0, classes: new Set<number>() };
    for (const { truth, prediction, pixels } of images) {
      truth.values.forEach((actual, cell) => {
        if (actual === voidLabel) return;
        fit.all += pixels[cell];
        if (actual !== shifted(prediction.values[cell], offset, voidLabel)) return;
        fit.right += pixels[cell];
        fit.classes.add(actual);
      });
    }
    return fit;
  });
  const better = others.find(
    ({ right, all, classes }) => classes.size > 1 && right > Math.max(all / 2, 2 * asIs.right),
  );
  if (!better) return;
  const [now, then] = [asIs, better].map(({ right, all }) => formatNumber(right / all, "percent"));
  throw new InputError(
    `the run's class numbers look off by one: ${now} of its pixels are right as they are, and ${then} with ${better.offset} added.`,
    `Set \`categoryOffset: ${better.offset}\` in report.yaml, or \`categoryOffset: 0\` if the numbers are right.`,
    { file: images[0].prediction.file },
  );
}

/** Stops where more pixels would be right if the colours were the classes. */
export function refuseOtherPalette(images: ImageCounts[], { categoryOffset }: Settings): void {
  const clashing = images.find(({ gainByColour }) => gainByColour > 0);
  if (!clashing || categoryOffset !== undefined || sum(images.map(({ gainByColour }) => gainByColour)) <= 0) return;
  throw new InputError(
    `its palette and that of ${quote(clashing.truth.file)} give one colour different numbers, and more pixels agree by colour than by number.`,
    "If the colours are the classes, save all masks with one palette. If the numbers are, set `categoryOffset: 0` in report.yaml.",
    { file: clashing.prediction.file },
  );
}
