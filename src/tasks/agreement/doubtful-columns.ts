// Ratings are published, so a column that only its name suggests must also look like ratings.
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { extent, sum } from "../../stats/sums.ts";
import { plainName } from "../../table/roles/names.ts";
import type { Roles } from "../../table/roles/roles.ts";
import { asText, type Column, cellText } from "../../table/table.ts";
import { isMissingMark, parseNumber } from "../../table/values/numbers.ts";
import { ratingKey } from "./categories.ts";

const ADDRESS = /[^\s@]@[^\s@]+\.\p{L}{2}|^https?:\/\//u;
/** Fewer words that are each written once may be rare categories, unless they are sentences. */
const FEWEST_ONE_OFFS = 5;
const SENTENCE = /(\S\s+\S+){3}/;

/** How often a column has each value. */
type Tally = Map<string, number>;

function tallyOf(column: Column): Tally {
  const { values, codes } = asText(column);
  const counts = new Uint32Array(values.length);
  for (const code of codes) counts[code]++;
  const tally: Tally = new Map();
  values.forEach((text, code) => {
    if (!counts[code] || isMissingMark(text)) return;
    const key = ratingKey(text).toLowerCase();
    tally.set(key, (tally.get(key) ?? 0) + counts[code]);
  });
  return tally;
}

/** `size` is the number of values that the one-offs must be most of. */
function whyText(own: Tally, all: Tally, size: number): string | undefined {
  const words = [...own.keys()].filter((key) => parseNumber(key) === undefined);
  if (words.some((word) => ADDRESS.test(word))) return "holds addresses";
  const oneOffs = words.filter((word) => all.get(word) === 1);
  const areMany = oneOffs.length >= FEWEST_ONE_OFFS || oneOffs.some((word) => SENTENCE.test(word));
  return areMany && 2 * oneOffs.length > size ? "holds free text" : undefined;
}

/** Two raters of amounts may never give the very same number, so there it is enough that their ranges meet. */
function isApart(own: Tally, all: Tally): boolean {
  if (!own.size || own.size === all.size || [...own].some(([key, count]) => all.get(key) !== count)) return false;
  const others = [...all.keys()].filter((key) => !own.has(key));
  const [[low, high], [least, most]] = [[...own.keys()], others].map((keys) =>
    extent(keys.map((key) => parseNumber(key) ?? Number.NaN).filter(Number.isFinite)),
  );
  return !(low <= most && least <= high);
}

/** As in annotator_1, label_1, annotator_2, label_2, where no row has one person twice. */
function saysWhoRated(roles: Roles, raters: Column[], ratingWords: string[]): boolean {
  const names = roles.free().map(({ name }) => plainName(name));
  const endings = raters.map(({ name }) => /\d+$|.$/.exec(plainName(name))?.[0]);
  if (!ratingWords.some((word) => endings.every((ending) => names.includes(word + ending)))) return false;
  const texts = raters.map(asText);
  return texts[0].codes.every((_, row) => {
    const cells = texts.map((column) => cellText(column, row)).filter((text) => !isMissingMark(text));
    return new Set(cells).size === cells.length;
  });
}

export function refuseDoubtfulRaters(roles: Roles, ratingWords: string[]): void {
  const raters = roles.all("raters");
  const tallies = raters.map(tallyOf);
  const all: Tally = new Map();
  for (const tally of tallies) for (const [key, count] of tally) all.set(key, (all.get(key) ?? 0) + count);
  const refuse = ({ name }: Column, why: string): never => {
    throw new InputError(
      `column ${quote(name)} is named like a rater, but ${why}.`,
      "List the columns that hold ratings, as in `columns: {raters: [ann, bo]}`. Their values are published.",
      { file: roles.table.file },
    );
  };
  for (const [at, own] of tallies.entries()) {
    const why = whyText(own, all, own.size);
    if (why) refuse(raters[at], why);
  }
  if (raters.length > 1 && saysWhoRated(roles, raters, ratingWords)) refuse(raters[0], "seems to say who rated");
  const apart = tallies.findLastIndex((own) => isApart(own, all));
  if (apart >= 0) refuse(raters[apart], "shares no value with the other raters");
}

export function refuseDoubtfulRating(roles: Roles): void {
  const column = roles.one("rating") as Column;
  const tally = tallyOf(column);
  const why = whyText(tally, tally, sum([...tally.values()]));
  if (!why) return;
  throw new InputError(
    `column ${quote(column.name)} is named like a rating, but ${why}.`,
    "Name the column that holds the ratings with `columns: {rating: NAME}`. Its values are published.",
    { file: roles.table.file },
  );
}
