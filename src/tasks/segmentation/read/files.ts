// PNG masks: paired by name, and read a few at a time.
import { InputError } from "../../../core/errors.ts";
import { countOf, quote, quoteList } from "../../../core/wording.ts";
import type { Inputs } from "../../../engine/definition.ts";
import { refuseKeptColumns } from "../../../engine/kept-columns.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import type { InputFile, Mask, Source } from "../../../io/input-file.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Fact, Warning } from "../../../results/report.ts";
import type { Units } from "../units.ts";
import { countPixels, type ImageCounts } from "./pixel-counts.ts";
import { type MaskRun, segmentationStudy } from "./study.ts";

const say = phrases.segmentation;

const PNG_ENDING = /\.png$/i;
const MOST_NAMED = 3;

export async function whyMasks({ truth, runs }: Inputs): Promise<Phrase | undefined> {
  // A folder of boxes or tables may hold pictures too, so masks must be most of what a run has.
  const holdsMasks = runs.some(({ source: { files } }) => files.filter(isPng).length > files.length / 2);
  return holdsMasks || truth?.files.every(isPng) ? say.read.arePng : undefined;
}

export async function readMaskStudy({ truth, runs, settings }: Inputs): Promise<ReadRuns<Units>> {
  if (!truth) {
    throw new InputError(
      "masks need a truth to be compared with.",
      "Name the true mask, or the folder of them, with `truth` in report.yaml (or --truth).",
      { file: runs[0].source.name },
    );
  }
  refuseKeptColumns(settings, "masks", { one: "image", many: "images" });
  const pairings = runs.map(({ source }) => pairMasks(truth, source));
  const incomplete = pairings.findIndex(({ withoutPrediction }) => withoutPrediction.length);
  if (settings.missing !== "skip" && incomplete >= 0) {
    const files = pairings[incomplete].withoutPrediction.map(withEnding);
    throw new InputError(
      `${countOf(files.length, { one: "truth mask has", many: "truth masks have" })} no prediction (${quoteList(files, MOST_NAMED)}).`,
      "Add the predictions, or leave these images out with `missing: skip` in report.yaml, which can make the model look better than it is.",
      { file: runs[incomplete].source.name },
    );
  }
  const counted: MaskRun[] = [];
  for (const [index, { id, source }] of runs.entries()) {
    const why = truth.isFolder || source.isFolder ? say.read.byName : say.read.oneFileEach;
    counted.push({
      id,
      images: await countMasks(pairings[index].pairs, source),
      readings: [
        { subject: say.read.subjects.masks, source: say.read.masks({ run: source.name, truth: truth.name }), why },
      ],
      warnings: unpairedWarnings(pairings[index]),
    });
  }
  const study = segmentationStudy(counted, settings);
  return { ...study, facts: [...study.facts, ...leftOutFacts(pairings)] };
}

function unpairedWarnings({ withoutPrediction, withoutTruth }: Pairing): Warning<Phrase>[] {
  const about = (
    code: string,
    names: string[],
    text: typeof say.warnings.truthWithoutPrediction,
  ): Warning<Phrase>[] => {
    const files: Phrase = ({ grammar }) => grammar.quote(names.map(withEnding), MOST_NAMED);
    return names.length ? [{ code, message: text({ count: names.length, files }) }] : [];
  };
  return [
    ...about("truth-without-prediction", withoutPrediction, say.warnings.truthWithoutPrediction),
    ...about("prediction-without-truth", withoutTruth, say.warnings.predictionWithoutTruth),
  ];
}

function leftOutFacts(pairings: Pairing[]): Fact<Phrase>[] {
  const counts = pairings.map(({ withoutPrediction }) => withoutPrediction.length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const all = pairings[0].pairs.length + counts[0];
  const value =
    fewest < most ? say.facts.unpredictedRange({ fewest, most, all }) : say.facts.unpredicted({ count: most, all });
  return most ? [{ name: say.facts.leftOut, value }] : [];
}

interface MaskPair {
  name: string;
  truth: InputFile;
  prediction: InputFile;
}

interface Pairing {
  pairs: MaskPair[];
  /** The names that only one side has. */
  withoutPrediction: string[];
  withoutTruth: string[];
}

function isPng({ baseName }: InputFile): boolean {
  return PNG_ENDING.test(baseName);
}

/** Pairs masks by name. Two single files are a pair whatever they are called. */
function pairMasks(truth: Source, run: Source): Pairing {
  const sides = [truth, run].map(masksIn);
  const hasNamesakes = sides.some((files) => new Set(files.map(({ baseName }) => baseName)).size < files.length);
  const [truths, predictions] = sides.map((files) => byName(files, hasNamesakes));
  if (!truth.isFolder && !run.isFolder) {
    const [[name, file]] = truths;
    return { pairs: [{ name, truth: file, prediction: run.files[0] }], withoutPrediction: [], withoutTruth: [] };
  }
  const pairs = [...truths].flatMap(([name, file]): MaskPair[] => {
    const prediction = predictions.get(name);
    return prediction ? [{ name, truth: file, prediction }] : [];
  });
  if (!pairs.length) {
    const named = (files: Map<string, InputFile>): string => quoteList([...files.keys()].map(withEnding), MOST_NAMED);
    throw new InputError(
      `no mask here has the name of a truth mask: it has ${named(predictions)}, and ${quote(truth.name)} has ${named(truths)}.`,
      "Masks are paired by name. Give each prediction the name of its truth mask.",
      { file: run.name },
    );
  }
  return {
    pairs,
    withoutPrediction: [...truths.keys()].filter((name) => !predictions.has(name)),
    withoutTruth: [...predictions.keys()].filter((name) => !truths.has(name)),
  };
}

function withEnding(name: string): string {
  return `${name}.png`;
}

function masksIn({ name, files, isFolder }: Source): InputFile[] {
  const masks = files.filter(isPng);
  if (masks.length) return masks;
  const others = files.map(({ baseName }) => baseName);
  throw new InputError(
    isFolder ? `there is no PNG file here, only ${quoteList(others, MOST_NAMED)}.` : "this is not a PNG file.",
    'Segmentation needs grey or palette PNG masks, with one class number a pixel. For masks in subfolders, give a glob such as "masks/**/*.png".',
    { file: name },
  );
}

/** `withFolders` keeps the folders in which the files' paths differ, as for the frames of several videos. */
function byName(files: InputFile[], withFolders: boolean): Map<string, InputFile> {
  const paths = files.map(({ path }) => path.normalize().split(/[/\\]/));
  const [first] = paths;
  let shared = 0;
  while (shared < first.length - 1 && paths.every((parts) => parts[shared] === first[shared])) shared++;
  const named = new Map<string, InputFile>();
  paths.forEach((parts, index) => {
    const name = parts
      .slice(withFolders ? shared : -1)
      .join("/")
      .replace(PNG_ENDING, "");
    const other = named.get(name);
    if (other) {
      throw new InputError(`${quote(other.name)} is a mask of the same image.`, "Keep one of the two.", {
        file: files[index].name,
      });
    }
    named.set(name, files[index]);
  });
  return named;
}

/** The thread pool unpacks the next pairs while one is counted, as far as they fit in this many pixels. */
const PIXELS_AHEAD = 8_000_000;
const MOST_AHEAD = 4;

/** Reads each pair of masks, and keeps only its counts. */
function countMasks(pairs: MaskPair[], source: Source): Promise<ImageCounts[]> {
  return source.withProgress(source.name, pairs.length, async (progress) => {
    const images: ImageCounts[] = [];
    const started: Promise<PromiseSettledResult<Mask>[]>[] = [];
    let ahead = 0;
    for (const pair of pairs) {
      // Settled, so that the first fault in order of name is the one reported, whichever is found first.
      for (const next of pairs.slice(images.length + started.length, images.length + ahead + 1))
        started.push(Promise.allSettled([next.truth.mask(), next.prediction.mask()]));
      const [truth, prediction] = ((await started.shift()) ?? []).map(maskOrThrow);
      progress.update(
        images.push({ ...countPixels(pair.name, truth, prediction), files: [pair.truth, pair.prediction] }),
      );
      ahead = Math.min(MOST_AHEAD, Math.floor(PIXELS_AHEAD / truth.pixels.length));
    }
    return images;
  });
}

function maskOrThrow(result: PromiseSettledResult<Mask>): Mask {
  if (result.status === "rejected") throw result.reason;
  return result.value;
}
