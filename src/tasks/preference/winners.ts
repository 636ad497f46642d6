// The many ways to write who won a vote.
import { InputError } from "../../core/errors.ts";
import { quote, quoteList } from "../../core/wording.ts";
import { plainName } from "../../table/roles/names.ts";
import { namesOf } from "../../table/roles/roles.ts";
import { asText, type Column, cellText } from "../../table/table.ts";
import { labelKey, withDigitsForWords } from "../../table/values/labels.ts";
import { checkedNumbers, isMissingMark } from "../../table/values/numbers.ts";

/** A vote's outcome is twice the first model's points, or one of the last two. */
const [SECOND, TIE, FIRST, UNKNOWN] = [0, 1, 2, 3];
export const NO_WINNER = 4;

/** As `plainName` writes them, without brackets. */
const FIRST_WORDS = /^((model|system|response|assistant|answer|output)?a|(model|system|response)1|left|first)$/;
const SECOND_WORDS = /^((model|system|response|assistant|answer|output)?b|(model|system|response)2|right|second)$/;
const TIE_WORDS = /^(tie(bothbad|bothgood|inconsistent)?|tied|draw|equal|same|both(bad|good)?|neither)$/;

/** Each row's two models, by their place in `models`. */
export interface Sides {
  models: string[];
  first: Uint32Array;
  second: Uint32Array;
  /** The headings of their columns, which a winner may repeat. */
  headings: string[];
}

function outcomeOfWord(text: string, headings: string[]): number {
  if (isMissingMark(text)) return NO_WINNER;
  const word = plainName(text).replace(/[()[\]]/g, "");
  const side = headings.map(plainName).indexOf(word);
  if (side >= 0) return side ? SECOND : FIRST;
  return FIRST_WORDS.test(word) ? FIRST : SECOND_WORDS.test(word) ? SECOND : TIE_WORDS.test(word) ? TIE : UNKNOWN;
}

/** A winner is a position or a model's name. Where a model is itself called A or left, the whole column must show which is meant. */
export function outcomesOf(column: Column, { models, first, second, headings }: Sides): Uint8Array {
  const { values, codes } = asText(column);
  const byWord = Uint8Array.from(values, (text) => outcomeOfWord(text, headings));
  const modelOf = new Map(models.map((name, model) => [labelKey(name), model]));
  const looselyNamed = new Map(models.map((name, model) => [plainName(name), model]));
  // Positions are read in any case, so a winner `a` may as well be the model A.
  const named = Int32Array.from(values, (text, code) => {
    const isPosition = byWord[code] === FIRST || byWord[code] === SECOND;
    return modelOf.get(labelKey(text)) ?? (isPosition ? looselyNamed.get(plainName(text)) : undefined) ?? -1;
  });
  const outcomes = new Uint8Array(codes.length);
  const byName = (row: number): number =>
    named[codes[row]] === first[row] ? FIRST : named[codes[row]] === second[row] ? SECOND : UNKNOWN;
  let [needsNames, needsWords, doubtful] = [false, false, -1];
  for (let row = 0; row < codes.length; row++) {
    const word = byWord[codes[row]];
    const name = byName(row);
    outcomes[row] = name === UNKNOWN ? word : name;
    if (name === UNKNOWN) needsWords ||= word === FIRST || word === SECOND;
    else if (word === UNKNOWN) needsNames = true;
    else if (word !== name && doubtful < 0) doubtful = row;
  }
  const unknown = outcomes.indexOf(UNKNOWN);
  if (unknown >= 0)
    throw new InputError(
      `the winner ${quote(cellText(column, unknown))} is neither ${quote(models[first[unknown]])} nor ${quote(models[second[unknown]])}, nor a position or a tie.`,
      "Write the winner's name, or model_a or model_b, left or right, A or B, or tie.",
      column.locationOf(unknown),
    );
  if (doubtful < 0 || (needsNames && !needsWords)) return outcomes;
  if (needsWords && !needsNames) return outcomes.map((_, row) => byWord[codes[row]]);
  throw new InputError(
    `the winner ${quote(cellText(column, doubtful))} may be the model of that name or a position, and here the two differ.`,
    "Write positions as first and second, or give the models longer names.",
    column.locationOf(doubtful),
  );
}

/** From a flag each for the first model, the second and a tie. */
export function outcomesOfFlags(columns: Column[]): Uint8Array {
  if (columns.length !== 3)
    throw new InputError(
      `the winner cannot be read from the columns ${quoteList(namesOf(columns))}.`,
      "Name one column, or three of 0 and 1: for the first model, the second and a tie.",
      { setting: "columns" },
    );
  const [first, second, tie] = columns.map((column) =>
    checkedNumbers(withDigitsForWords(column), "0 or 1", (flag) => flag === 0 || flag === 1),
  );
  return new Uint8Array(tie.length).map((_, row) => {
    const count = first[row] + second[row] + tie[row];
    if (count > 1)
      throw new InputError(
        `${count} of ${quoteList(namesOf(columns))} are 1.`,
        "Give each vote one outcome.",
        columns[0].locationOf(row),
      );
    return count ? FIRST * first[row] + TIE * tie[row] : NO_WINNER;
  });
}
