import { InputError } from "../../../core/errors.ts";
import { countOf, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import type { BoxList, ImageEntry } from "./box-list.ts";

const say = phrases.detection;

/** For error messages. */
export const IMAGES = { one: "image", many: "images" };
const MOST_NAMED = 3;

export interface ImageLinks {
  /** For each of the list's images, its index among the report's. */
  indices: Uint32Array;
  /** The same by file name, where the ids are those of the truth and fit its file names too. */
  byName?: Uint32Array;
  why: Phrase;
  warnings: Warning<Phrase>[];
}

type Found = (ImageEntry | undefined)[];

type Finder = (entry: ImageEntry) => ImageEntry | undefined;

/** A file's name without its folders, and without its ending if that is a picture's. */
function stemOf(path: string): string {
  return path.replace(/^.*[/\\]/, "").replace(/\.(jpe?g|png|bmp|tiff?|webp|gif|p[pg]m|heic|avif)$/i, "");
}

const nameOf = ({ id, fileName }: ImageEntry): string => stemOf(fileName ?? id);

/** The images of a report: the truth's, and where the truth is a folder also those that only a run has. */
export function linkImages(
  truth: BoxList,
  runs: BoxList[],
): { names: string[]; entries: ImageEntry[]; truth: Uint32Array; runs: ImageLinks[] } {
  const background = new Map<string, ImageEntry>();
  const linked = runs.map((run) => {
    const { found, why, byName } = findImages(truth, run);
    const warnings: Warning<Phrase>[] = [];
    const strays = run.images.filter((_, image) => !found[image]);
    if (strays.length && (truth.format === "coco" || strays.length === found.length)) refuseStrays(truth, run, strays);
    for (const stray of strays) background.set(nameOf(stray), { ...stray, id: nameOf(stray), fileName: undefined });
    if (strays.length) {
      const message = say.warnings.imagesWithoutTruth({
        count: strays.length,
        images: ({ grammar }) => grammar.quote(strays.map(nameOf), MOST_NAMED),
      });
      warnings.push({ code: "images-without-truth", message });
    }
    return { found, why, byName, warnings };
  });
  const entries = [...truth.images, ...background.values()];
  // The order breaks ties between scores: by id as in pycocotools, or by the name of the file.
  const isNumbered = truth.format === "coco" && entries.every(({ id }) => Number.isFinite(Number(id)));
  entries.sort(
    (first, second) => (isNumbered && Number(first.id) - Number(second.id)) || (first.id < second.id ? -1 : 1),
  );
  const indexOf = new Map(entries.map((entry, index) => [entry, index]));
  const indicesOf = (own: Found): Uint32Array =>
    Uint32Array.from(own, (entry) => indexOf.get(entry as ImageEntry) as number);
  const stems = entries.map(nameOf);
  return {
    entries,
    names: new Set(stems).size === stems.length ? stems : entries.map(({ id }) => id),
    truth: indicesOf(truth.images),
    runs: linked.map(({ found, byName, ...rest }, run) => ({
      ...rest,
      byName: byName && indicesOf(byName),
      indices: indicesOf(found.map((entry, image) => entry ?? background.get(nameOf(runs[run].images[image])))),
    })),
  };
}

function findImages(truth: BoxList, run: BoxList): { found: Found; why: Phrase; byName?: Found } {
  if (truth.isOneFile && run.isOneFile) return { found: truth.images, why: say.read.imagesPaired.oneFile };
  const byName = { found: run.images.map(nameFinder(truth)), why: say.read.imagesPaired.byName };
  if (truth.format !== "coco") return byName;
  const byId = {
    found: run.images.map(({ id }) => truth.images[truth.findImage(id) ?? -1]),
    why: say.read.imagesPaired.byId,
  };
  const [named, numbered] = [byName, byId].map(({ found }) => found.filter(Boolean).length);
  const hasNames = run.format !== "coco" || run.images.every(({ fileName }) => fileName);
  if (named > numbered || (named === numbered && named && hasNames)) return byName;
  if (named < numbered || byId.found.every((entry, image) => entry === byName.found[image])) return byId;
  return { ...byId, byName: named === run.images.length ? byName.found : undefined };
}

/** Ultralytics turns a name of digits into a number, so 000139.jpg is 139. A name that two images share finds neither. */
function nameFinder({ images }: BoxList): Finder {
  const index = (keyOf: (entry: ImageEntry) => string): Finder => {
    const known = new Map<string, ImageEntry | undefined>();
    for (const entry of images) known.set(keyOf(entry), known.has(keyOf(entry)) ? undefined : entry);
    return (entry) => known.get(keyOf(entry));
  };
  const [exact, unpadded] = [index(nameOf), index((entry) => nameOf(entry).replace(/^0+(?=\d+$)/, ""))];
  return (entry) => exact(entry) ?? (/^(0|[1-9]\d*)$/.test(nameOf(entry)) ? unpadded(entry) : undefined);
}

function refuseStrays(truth: BoxList, run: BoxList, strays: ImageEntry[]): never {
  const others =
    strays.length > 1 ? `, nor ${strays.length - 1} more of the run’s ${countOf(run.images.length, IMAGES)}` : "";
  const known = quoteList(
    truth.images.map((entry) => (run.format === "coco" ? entry.id : nameOf(entry))),
    MOST_NAMED,
  );
  const remedy =
    truth.format === "coco"
      ? 'Use the truth of the images that the model was run on, or remove these detections. An image without objects must still be in its "images".'
      : "Give an image the same file name in the truth and the run.";
  throw new InputError(
    `the truth does not list image ${quote(strays[0].id)}${others}. It has ${known}.`,
    remedy,
    strays[0].location,
  );
}
