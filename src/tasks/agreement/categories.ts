// Cells as ratings on a scale.
import { InputError } from "../../core/errors.ts";
import { quote, quoteList, settingOrFlag } from "../../core/wording.ts";
import { extent } from "../../stats/sums.ts";
import { asText, type Column, type TextColumn } from "../../table/table.ts";
import { compareLabels, labelKey } from "../../table/values/labels.ts";
import { isMissingMark, parseNumber } from "../../table/values/numbers.ts";
import type { AgreementSettings, Units } from "./ratings.ts";

export const NO_RATING = -1;
/** More different numbers than this may as well be amounts. */
const MOST_PLAIN_CODES = 20;
/** With a signed exponent or a plus sign it is surely a number, where 2E1 and 007 may be codes. */
const DRESSED_NUMBER = /^[+-]?\d+(\.\d*)?e[+-]\d+$|^\+\d+$/i;
const MISSING_WORD = /^([-–—−_.?]+|n\.a\.?|skip(ped)?|missing|unrated|not[ _]rated)$/i;
const MISSING_NUMBER = /^(-1|-100|-9|-?99+)$/;
/** A code such as 99 is more than this many times the highest rating. */
const FAR_ABOVE = 3;

/** What two cells must share to be one rating. */
export function ratingKey(text: string): string {
  return DRESSED_NUMBER.test(text) ? String(Number(text)) : labelKey(text);
}

/** Whether it may stand for no rating. A minus beside a plus, and −1 on a scale that ends at 1, are ratings. */
function mayBeMissing(key: string, found: string[]): boolean {
  if (MISSING_WORD.test(key)) return !(/^[-−]+$/.test(key) && found.some((other) => /^\++$/.test(other)));
  if (!MISSING_NUMBER.test(key)) return false;
  const others = found
    .filter((other) => other !== key)
    .map(Number)
    .filter(Number.isFinite);
  if (!others.length) return found.length > 1;
  const [number, [lowest, highest]] = [Number(key), extent(others)];
  if (number > 0) return number > FAR_ABOVE * highest;
  return lowest >= 0 ? highest > 0 && highest !== -number : number < FAR_ABOVE * lowest;
}

export interface Categories extends Pick<Units, "categories" | "amounts" | "scale"> {
  /** For each column, each row's category. */
  cells: Int32Array[];
}

export function categoriesIn(columns: Column[], settings: AgreementSettings): Categories {
  const { scale = "nominal", classes, ignore = "none" } = settings;
  const texts = columns.map(asText);
  const listed = classes?.map(ratingKey);
  const ignored = ignore === "none" ? undefined : ratingKey(String(ignore));
  const spellings = new Map<string, string>();
  // R and pandas write NA where a rater gave nothing, among words too. It is a rating only if `classes` lists it.
  const keyOf = (text: string): string | undefined => {
    const own = ratingKey(text);
    if (own === ignored || (isMissingMark(text) && !listed?.includes(own))) return undefined;
    const key = scale === "nominal" || listed?.includes(own) ? own : String(parseNumber(own) ?? own);
    if (!spellings.has(key)) spellings.set(key, /^(true|false)$/i.test(text) ? text : key);
    return key;
  };
  const keys = texts.map(({ values }) => values.map(keyOf));
  const refuse = (key: string, problem: string, remedy: string): never => {
    const at = keys.findIndex((own) => own.includes(key));
    const { codes, locationOf }: TextColumn = texts[at];
    const row = codes.findIndex((code) => keys[at][code] === key);
    throw new InputError(`the rating ${quote(key)} ${problem}`, remedy, locationOf(row));
  };

  const found = [...spellings.keys()].sort(compareLabels);
  const isAsked = (key: string): boolean => settings.ignore !== "none" && !listed?.includes(key);
  const mark = found.find((key) => isAsked(key) && mayBeMissing(key, found));
  if (mark !== undefined)
    refuse(
      mark,
      "may mean that there is no rating.",
      `If so, set \`ignore: ${JSON.stringify(mark)}\` in report.yaml, or empty those cells. If it is a rating, set \`ignore: none\` or list it under \`classes\`.`,
    );
  // They are sorted by size, so two spellings of one number are neighbours.
  const twin = found.findIndex((key, at) => at > 0 && Number(key) === Number(found[at - 1]));
  if (twin > 0 && !listed)
    refuse(
      found[twin],
      `is the same number as ${quote(found[twin - 1])}, written another way.`,
      "Write them alike, or set `scale` to ordinal or interval. If they are different codes, list all the ratings under `classes`.",
    );
  const word = found.find((key) => parseNumber(key) === undefined);
  if (word !== undefined && scale === "interval")
    refuse(
      word,
      "is not a number, which an interval scale needs.",
      "Correct it, or set `scale` to ordinal or nominal.",
    );
  if (word !== undefined && scale === "ordinal" && !listed)
    refuse(
      word,
      "is not a number, so its place on an ordinal scale is not known.",
      `List the ratings from the lowest to the highest under \`classes\`. They are ${quoteList(found)}.`,
    );
  const unlisted = listed && found.find((key) => !listed.includes(key));
  if (unlisted !== undefined) refuse(unlisted, "is not among `classes`.", "Correct it, or add it in its place.");
  const fraction = found.find((key) => !Number.isInteger(Number(key)));
  if (!settings.scale && word === undefined && (fraction !== undefined || found.length > MOST_PLAIN_CODES))
    refuse(
      fraction ?? found[found.length - 1],
      "looks like an amount, and as a category it would be as far from its neighbour as from any other.",
      `Set ${settingOrFlag("scale", "interval")}, or ordinal. If the numbers are only codes, set it to nominal.`,
    );

  const ordered = listed && scale !== "interval" ? [...new Set(listed)] : found;
  const placeOf = new Map(ordered.map((key, place) => [key, place]));
  return {
    scale,
    categories: ordered.map((key) => spellings.get(key) ?? key),
    amounts: scale === "interval" ? Float64Array.from(ordered, Number) : undefined,
    cells: texts.map(({ codes }, at) => {
      const places = Int32Array.from(keys[at], (key) => (key === undefined ? NO_RATING : (placeOf.get(key) as number)));
      return new Int32Array(codes.length).map((_, row) => places[codes[row]]);
    }),
  };
}
