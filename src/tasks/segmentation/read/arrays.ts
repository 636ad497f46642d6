import { InputError } from "../../../core/errors.ts";
import type { Settings } from "../../../core/settings.ts";
import { quote } from "../../../core/wording.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import type { Mask } from "../../../io/input-file.ts";
import type { Units } from "../units.ts";
import { countPixels, NOT_CLASS_NUMBERS } from "./pixel-counts.ts";
import { segmentationStudy } from "./study.ts";

/** One image's class numbers, as an array of rows. Masks are paired by their index in the list. */
export type MaskData = readonly ArrayLike<number>[];

const LARGEST_CLASS = 65_535;

export function maskStudy(truth: MaskData[], runs: [string, MaskData[]][], settings: Settings): ReadRuns<Units> {
  const [kept] = settings.keep ?? [];
  if (kept) throw new InputError(`masks have no column ${quote(kept.name)}.`, `Remove it from \`${kept.setting}\`.`);
  const actual = masksOf("truth", truth);
  const counted = runs.map(([id, data]) => {
    const predicted = masksOf(id, data);
    if (predicted.length !== actual.length) {
      const problem = `it has ${predicted.length} masks and the truth has ${actual.length}.`;
      throw new InputError(problem, "Give one mask for each image, in the order of the truth.", { file: id });
    }
    return { id, images: predicted.map((mask, index) => countPixels(String(index), actual[index], mask)) };
  });
  return segmentationStudy(counted, settings);
}

function masksOf(name: string, masks: MaskData[]): Mask[] {
  if (Array.isArray(masks) && masks.length) return masks.map((rows, index) => maskOf(`${name}[${index}]`, rows));
  throw new InputError("there are no masks.", "Give an array with one mask for each image.", { file: name });
}

function maskOf(file: string, rows: MaskData): Mask {
  const width = Array.isArray(rows) ? rows[0]?.length : 0;
  if (!width || rows.some((row) => row?.length !== width))
    throw new InputError("this is not a mask.", "Give an array of rows that are equally long.", { file });
  const pixels = new Uint16Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      if (!Number.isInteger(row[x]) || row[x] < 0 || row[x] > LARGEST_CLASS)
        throw new InputError(`a pixel is ${row[x]}.`, NOT_CLASS_NUMBERS, { file, row: y + 1 });
      pixels[y * width + x] = row[x];
    }
  }
  return { file, width, height: rows.length, pixels };
}
