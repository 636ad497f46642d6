import { hashOf } from "../core/checksum.ts";
import type { Sample } from "../engine/task.ts";
import { extent, inBlocks, type Weights } from "../stats/sums.ts";
import type { Column } from "../table/table.ts";
import { labelKey } from "../table/values/labels.ts";

/**
 * A fingerprint of the cases that a run was tested on: of their truths, after a dash of their ids too, after a plus of
 * their truths and weights, and after a tilde of their inputs too. The order of the rows and the file's format do not matter. `truthHash` stands in for truths
 * that are not a column.
 */
export function testSetOf(sample: Sample, truthHash = ""): string {
  const { size, counts, importance, ids, truths, inputHashes, fingerprint } = sample;
  if (fingerprint) return fingerprint;
  const hashes = new Int32Array(size);
  const digest = (ofUnits: Int32Array = hashes): string => digestOf(ofUnits, counts);
  // Truths that were saved with 32 bits are still the same truths.
  for (const column of truths ?? []) addColumn(hashes, column, Math.fround);
  const ofTruths = truths ? digest() : truthHash.slice(0, 16) || digest();
  const ofWeights = importance ? digest(withWeights(hashes, importance)) : "even";
  for (const column of ids) addColumn(hashes, column, Number);
  const ofIds = ids.length ? `-${digest()}` : "";
  if (inputHashes) addColumn(hashes, inputHashes, Number);
  return `${ofTruths}${ofIds}+${ofWeights}${inputHashes ? `~${digest()}` : ""}`;
}

function digestOf(hashes: Int32Array, counts: Weights): string {
  const sums = new Int32Array(2);
  inBlocks(hashes.length, (start, end) => {
    let first = 0;
    let second = 0;
    for (let unit = start; unit < end; unit++) {
      const count = counts ? Math.round(counts[unit]) : 1;
      first = (first + Math.imul(count, mix(hashes[unit] + 1))) | 0;
      second = (second + Math.imul(count, mix(~hashes[unit]))) | 0;
    }
    sums[0] += first;
    sums[1] += second;
  });
  return Array.from(sums, (sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Only the weights' ratios count, to about four digits. */
function withWeights(hashes: Int32Array, importance: Float64Array): Int32Array {
  const [, largest] = extent(importance);
  return hashes.map((hash, unit) => mix(hash) + Math.round(1e4 * Math.log(importance[unit] / largest)));
}

function addColumn(hashes: Int32Array, column: Column, round: (value: number) => number): void {
  const number = new Float64Array(1);
  const halves = new Int32Array(number.buffer);
  const ofNumber = (value: number): number => {
    number[0] = round(value) + 0;
    return mix(halves[0]) ^ halves[1];
  };
  if (column.kind === "numbers") {
    for (let unit = 0; unit < hashes.length; unit++) hashes[unit] = mix(hashes[unit]) + ofNumber(column.numbers[unit]);
    return;
  }
  const ofValue = Int32Array.from(column.values, (text) => {
    // Only a short text can be another spelling of a label, as True is of 1.
    const key = text.length <= 5 ? labelKey(text) : text;
    const value = key ? Number(key) : Number.NaN;
    return Number.isNaN(value) ? hashOf(key) : ofNumber(value);
  });
  for (let unit = 0; unit < hashes.length; unit++) hashes[unit] = mix(hashes[unit]) + ofValue[column.codes[unit]];
}

/** Spreads each bit over all the others. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
