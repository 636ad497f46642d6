import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import { locationInWords } from "../../../table/place.ts";
import type { Column } from "../../../table/table.ts";
import { rowsWhere } from "../../../table/table.ts";
import type { Segment } from "../../shared/overlap/counts.ts";
import { matchedNgrams } from "../../shared/overlap/ngrams.ts";
import { numbered, rougeTokens } from "../../shared/overlap/tokenizers.ts";
import type { Units } from "../units.ts";
import { areIds } from "./line-ids.ts";

const say = phrases.text.warnings;

const SAMPLE = 1000;
/** Fewer lines could look so by chance. */
const ENOUGH = 10;

/** Signs that the numbers do not mean what they seem to. */
export function readingWarnings(
  { size, values, scoring }: Units,
  segmentAt: (unit: number) => Segment,
  placeOf: (unit: number) => Phrase,
  areLines: boolean,
): Warning<Phrase>[] {
  const sample = Array.from({ length: Math.min(size, SAMPLE) }, (_, unit) => segmentAt(unit));
  const isMost = (test: (segment: Segment) => boolean): boolean =>
    sample.length >= ENOUGH && sample.filter(test).length > sample.length / 2;
  const empty = rowsWhere(size, (unit) => !values.chars[unit]);
  const shift = shiftOf(size, segmentAt, values.rouge1);
  const isTokenized = scoring.tokenizer !== "none" && isMost(({ output }) => output.trimEnd().endsWith(" ."));
  const lookalike = sample.findIndex(differsInUnicodeOnly);
  const found: [code: string, message: Phrase | false][] = [
    ["empty-references", empty.length > 0 && say.emptyReferences({ count: empty.length, first: placeOf(empty[0]) })],
    ["lines-shifted", shift !== undefined && say.linesShifted({ place: placeOf(shift) })],
    ["unicode-differs", lookalike >= 0 && say.unicodeDiffers({ place: placeOf(lookalike) })],
    ["case-differs", caseWarning(sample)],
    ["ids-in-text", startWithIds(sample) && say.idsInText],
    ["text-is-tokenized", isTokenized && say.tokenized],
    [
      "no-spaces",
      scoring.level === "char" &&
        !["zh", "char"].includes(scoring.tokenizer) &&
        say.noSpaces({ tokenizer: scoring.tokenizer }),
    ],
  ];
  // In a table the ids have a column, so a text that starts with a number is meant to.
  const faults = ["lines-shifted", ...(areLines ? ["ids-in-text"] : [])];
  return found.flatMap(([code, message]) =>
    message ? [faults.includes(code) ? misreading(code, message) : { code, message }] : [],
  );
}

/** In a TSV written without quoting, a quotation that opens in one sentence and closes in a later one makes one cell of the rows between. */
export function mergedRowWarnings(columns: Column[], width: number): Warning<Phrase>[] {
  // Each row brings a tab between its cells, where code has its tabs at the start of a line.
  const holdsRows = (cell: string): boolean =>
    /\n/.test(cell) &&
    !/\n\t/.test(cell) &&
    cell.split("\t").length - 1 === (cell.split("\n").length - 1) * (width - 1);
  return columns.flatMap((column) => {
    if (column.kind !== "text" || !/\.(tsv|txt)(\.gz)?$/i.test(column.locationOf(0).file ?? "")) return [];
    const code = column.values.findIndex((cell) => cell.includes("\t") && holdsRows(cell));
    if (code < 0) return [];
    const place = locationInWords(column.locationOf(column.codes.indexOf(code)));
    return [misreading("rows-merged", say.rowsMerged({ place }))];
  });
}

/** Whether the output has words that look like the reference's, and differ in how an accent or a space is encoded. */
function differsInUnicodeOnly({ output, references: [reference] }: Segment): boolean {
  const plain = (text: string): string => text.normalize().replace(/[\u00a0\u202f]/g, " ");
  if ((plain(output) === output) === (plain(reference) === reference)) return false;
  const matched = (own: string, other: string): number => {
    const known = new Set(other.split(" "));
    return own.split(" ").filter((word) => known.has(word)).length;
  };
  return matched(plain(output), plain(reference)) > matched(output, reference);
}

function caseWarning(sample: Segment[]): Phrase | false {
  const sides = {
    outputs: sample.map(({ output }) => output).join(" "),
    references: sample.map(({ references }) => references[0]).join(" "),
  };
  const [inCapitals, ...others] = Object.entries(sides).filter(([, text]) => !/\p{Ll}/u.test(text));
  if (!inCapitals || others.length || !/\p{Lu}{2}/u.test(inCapitals[1])) return false;
  return say.inCapitals[inCapitals[0] as keyof typeof sides];
}

/** Kaldi's files open each line with the utterance's id. */
function startWithIds(sample: Segment[]): boolean {
  const firstWord = (text: string): string => /^\S+/.exec(text)?.[0] ?? "";
  const ids = sample.map(({ references }) => firstWord(references[0]));
  return (
    sample.length >= 3 &&
    areIds(ids) &&
    sample.every(
      ({ output, references }) => firstWord(output) && references[0].includes(" ") && ids.includes(firstWord(output)),
    )
  );
}

/** The first of a long stretch of outputs that each fit the reference above or below far better than their own. */
function shiftOf(size: number, segmentAt: (unit: number) => Segment, ownScores: Float64Array): number | undefined {
  const fitsNeighbour = (unit: number, step: number): boolean => {
    if (unit + step < 0 || unit + step >= size) return false;
    const [output, [reference]] = numbered(rougeTokens(segmentAt(unit).output), [
      rougeTokens(segmentAt(unit + step).references[0]),
    ]);
    return (2 * matchedNgrams(output, [reference], 1)[0]) / (output.length + reference.length) > ownScores[unit] + 0.2;
  };
  for (let start = 0; start + ENOUGH <= size; start += ENOUGH) {
    const stretch = Array.from({ length: ENOUGH }, (_, index) => start + index);
    if (sum(ownScores.subarray(start, start + ENOUGH)) > 0.3 * ENOUGH) continue;
    const isShifted = (step: number): boolean =>
      stretch.filter((unit) => fitsNeighbour(unit, step)).length >= 0.8 * ENOUGH;
    if (isShifted(1) || isShifted(-1)) return start;
  }
  return undefined;
}
