import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { lazy } from "../../../core/lazy.ts";
import { quote } from "../../../core/wording.ts";
import type { InputFile, Mask } from "../../../io/input-file.ts";

const MOST_PAIRS = 1_000_000;
export const NOT_CLASS_NUMBERS =
  "A mask holds one class number a pixel. Check that these are not photographs, probabilities or instance numbers.";

/** The values that one side of an image has in each cell of its counts. */
export interface Side extends Pick<Mask, "file" | "isBilevel"> {
  values: Uint16Array;
}

/** All that is kept of a pair of masks: how many pixels have each pair of values that occurs. */
export interface ImageCounts {
  name: string;
  truth: Side;
  prediction: Side;
  pixels: Uint32Array;
  /** How many more pixels agree in the two palettes' colours than in their numbers. */
  gainByColour: number;
  /** Those of the truth and of the prediction. */
  files?: [InputFile, InputFile];
}

export function countPixels(name: string, truth: Mask, prediction: Mask): ImageCounts {
  if (truth.width !== prediction.width || truth.height !== prediction.height) {
    throw new InputError(
      `the mask is ${prediction.width} × ${prediction.height} pixels, and its truth ${quote(truth.file)} is ${truth.width} × ${truth.height}.`,
      "Resize the prediction to the size of its truth, by nearest neighbour, or resize the model's scores before choosing classes. The way it is done changes the metrics, so evalbook does not pick one.",
      { file: prediction.file },
    );
  }
  const isInBytes = [truth, prediction].every(({ pixels }) => pixels.BYTES_PER_ELEMENT === 1);
  const cells = (isInBytes ? countInTable : countInMap)(truth, prediction);
  const side = ({ file, isBilevel }: Mask, index: number): Side => ({
    file,
    isBilevel,
    values: new Uint16Array(cells.map((cell) => cell[index])),
  });
  return {
    name,
    truth: side(truth, 0),
    prediction: side(prediction, 1),
    pixels: new Uint32Array(cells.map((cell) => cell[2])),
    gainByColour: gainByColour(truth.palette, prediction.palette, cells),
  };
}

function gainByColour(truth: Mask["palette"], prediction: Mask["palette"], cells: Cell[]): number {
  if (!truth || !prediction) return 0;
  const colourOf = (palette: Uint8Array, value: number): string => palette.subarray(value * 3, value * 3 + 3).join();
  return cells.reduce((gain, [actual, predicted, pixels]) => {
    const colour = colourOf(truth, actual);
    const isSameColour = colour === colourOf(prediction, predicted);
    // A palette may give two classes one colour, which says nothing of their numbers.
    const isSameNumber = colour === colourOf(truth, predicted);
    return gain + pixels * (Number(isSameColour) - Number(isSameNumber));
  }, 0);
}

type Cell = [actual: number, predicted: number, pixels: number];

/** All zeros between one image and the next. */
const pairTable = lazy(() => new Int32Array(1 << 16));

/** For values of one byte. Reads four pixels at a time, since most are like their neighbours. */
function countInTable({ pixels: truth }: Mask, { pixels: prediction }: Mask): Cell[] {
  const table = pairTable();
  const actuals = new DataView(truth.buffer, truth.byteOffset);
  const predicteds = new DataView(prediction.buffer, prediction.byteOffset);
  const whole = truth.length & ~3;
  // The bits that are set in any pixel bound the part of the table that is filled.
  let actualBits = 0;
  let predictedBits = 0;
  for (let start = 0, end = 4; start < whole; start = end, end += 4) {
    const actual = actuals.getInt32(start, true);
    const predicted = predicteds.getInt32(start, true);
    while (end < whole && actuals.getInt32(end, true) === actual && predicteds.getInt32(end, true) === predicted)
      end += 4;
    const repeats = (end - start) >> 2;
    const even = ((actual & 0x00ff00ff) << 8) | (predicted & 0x00ff00ff);
    const odd = (actual & ~0x00ff00ff) | ((predicted >>> 8) & 0x00ff00ff);
    table[even & 0xffff] += repeats;
    table[even >>> 16] += repeats;
    table[odd & 0xffff] += repeats;
    table[odd >>> 16] += repeats;
    actualBits |= actual;
    predictedBits |= predicted;
  }
  for (let at = whole; at < truth.length; at++) {
    table[(truth[at] << 8) | prediction[at]]++;
    actualBits |= truth[at];
    predictedBits |= prediction[at];
  }
  return filledCells(table, bitsOfAnyByte(actualBits), bitsOfAnyByte(predictedBits));
}

function bitsOfAnyByte(word: number): number {
  return (word | (word >> 8) | (word >> 16) | (word >> 24)) & 0xff;
}

/** Empties the table as it goes. */
function filledCells(table: Int32Array, lastActual: number, lastPredicted: number): Cell[] {
  const cells: Cell[] = [];
  for (let actual = 0; actual <= lastActual; actual++) {
    for (let predicted = 0; predicted <= lastPredicted; predicted++) {
      const pixels = table[(actual << 8) | predicted];
      if (pixels) cells.push([actual, predicted, pixels]);
    }
    table.fill(0, actual << 8, (actual + 1) << 8);
  }
  return cells;
}

function countInMap({ pixels: truth }: Mask, { pixels: prediction, file }: Mask): Cell[] {
  const counts = new Map<number, number>();
  for (let start = 0, end = 1; start < truth.length; start = end++) {
    const actual = truth[start];
    const predicted = prediction[start];
    while (end < truth.length && truth[end] === actual && prediction[end] === predicted) end++;
    const key = (actual << 16) | predicted;
    if (counts.set(key, (counts.get(key) ?? 0) + end - start).size > MOST_PAIRS) {
      const problem = `this mask and its truth hold over ${formatNumber(MOST_PAIRS, "count")} different pairs of values.`;
      throw new InputError(problem, NOT_CLASS_NUMBERS, { file });
    }
  }
  return Array.from(counts, ([key, pixels]) => [key >>> 16, key & 0xffff, pixels]);
}
