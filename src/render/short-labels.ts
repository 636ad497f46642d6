import { estimatedEms } from "./text-width.ts";

const GAP = "…";
/** Between an actual and a predicted class, which are shortened one by one. */
const ARROW = " → ";
/** The most characters that are kept before the place where two labels differ. */
const LONGEST_LEAD = 12;
const WIDE_MARKS = /[：（）]/g;
const NARROW_MARKS: Record<string, string> = { "：": ": ", "（": " (", "）": ")" };
const SEPARATORS = /[\s_/:-]+/;
/** A word or a number with the separators after it, or one character of a script without spaces. */
const WORDS = /(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\d+(?:[.,]\d+)*|\p{Lu}?\p{Ll}+|\p{L}+|.)[\s_./:-]*/gsu;

/**
 * Labels that fit a width in ems and can still be told apart. A long one loses the words that most labels share, so
 * that checkout_redesign_2024_variant_b becomes …2024_variant_b.
 */
export function shortLabels(labels: string[], ems: number): string[] {
  if (labels.every((label) => estimatedEms(label) <= ems)) return labels;
  // Narrow punctuation saves room and loses nothing.
  if (labels.some((label) => label.search(WIDE_MARKS) >= 0))
    return shortLabels(
      labels.map((label) => label.replace(WIDE_MARKS, (mark) => NARROW_MARKS[mark])),
      ems,
    );
  const pairs = labels.map((label) => label.split(ARROW));
  if (pairs.every((pair) => pair.length === 2)) {
    const sides = shortLabels(pairs.flat(), (ems - estimatedEms(ARROW)) / 2);
    return labels.map((label, index) =>
      estimatedEms(label) <= ems ? label : sides.slice(2 * index, 2 * index + 2).join(ARROW),
    );
  }
  const distinct = [...new Set(labels)];
  const wordLists = distinct.map((label) => label.match(WORDS) ?? []);
  const frequency = new Map<string, number>();
  for (const key of wordLists.flatMap(keysOf)) frequency.set(key, (frequency.get(key) ?? 0) + 1);
  const short = wordLists.map((words) =>
    fitted(
      words,
      keysOf(words).map((key) => frequency.get(key) ?? 0),
      ems,
    ),
  );

  // Where that is not enough, show the place at which the labels first differ, and as a last resort number them.
  const clashes = (texts: string[], index: number): string[] =>
    distinct.filter((_, other) => texts[other] === texts[index]);
  const windows = short.map((text, index) => {
    const alike = clashes(short, index);
    return alike.length > 1 ? fromFirstDifference(distinct[index], alike, ems) : text;
  });
  const parts = distinct.map((label) => label.split(SEPARATORS));
  const shared = parts.reduce((common, own) => common.filter((word) => own.includes(word)));
  const joined = windows.map((text, index) =>
    clashes(windows, index).length > 1 ? abbreviated(distinct[index], shared, ems) : text,
  );
  const unique = joined.map((text, index) =>
    clashes(joined, index).length > 1 ? `${cut(windows[index], ems - 2)} #${index + 1}` : text,
  );
  return labels.map((label) => unique[distinct.indexOf(label)]);
}

/** A word that comes again is another one: in llama_3_seed3, only the first 3 is shared with llama_3_seed1. */
function keysOf(words: string[]): string[] {
  const seen = new Map<string, number>();
  return words.map((word) => {
    const bare = word.replace(/[\s_./:-]+$/, "");
    seen.set(bare, (seen.get(bare) ?? 0) + 1);
    return `${seen.get(bare)} ${bare}`;
  });
}

/** Drops the commonest words first and, of those, the farthest from a rarest one. */
function fitted(words: string[], frequencies: number[], ems: number): string {
  const least = frequencies.reduce((lowest, own) => Math.min(lowest, own), Number.POSITIVE_INFINITY);
  const most = frequencies.reduce((highest, own) => Math.max(highest, own), 0);

  const telling = [...words.keys()].filter((index) => frequencies[index] === least || frequencies[index] < most);
  const distance = (index: number): number => Math.min(...telling.slice(0, 50).map((other) => Math.abs(other - index)));
  const order = [...words.keys()]

    .map((index) => ({ index, frequency: frequencies[index], distance: distance(index) }))
    .sort((a, b) => b.frequency - a.frequency || b.distance - a.distance || b.index - a.index);
  // No more words than this can fit, so a very long label costs no more than a short one.
  const surplus = Math.max(0, order.length - Math.ceil(ems * 4));
  const dropped = new Set(order.slice(0, surplus).map(({ index }) => index));
  const text = (): string =>
    words
      .map((word, index) => (dropped.has(index) ? (dropped.has(index - 1) ? "" : GAP) : word))
      .join("")
      .replace(/[_./:-]+…/g, GAP);
  for (const { index } of order.slice(surplus, -1)) {
    if (estimatedEms(text()) <= ems) break;
    dropped.add(index);
  }
  return cut(text(), ems);
}

function fromFirstDifference(label: string, alike: string[], ems: number): string {
  const [own, ...all] = [label, ...alike].map((text) => [...text]);
  const differs = own.findIndex((character, index) => all.some((other) => other[index] !== character));
  const before = own.slice(0, differs < 0 ? own.length : differs).join("");
  // From the start of a word, unless that is so far back that the difference would not fit.
  const word = /[\p{L}\p{N}]+[\s_./:=-]*$/u.exec(before.slice(-2 * LONGEST_LEAD))?.[0] ?? "";
  const lead = word && word.length <= LONGEST_LEAD && estimatedEms(word) <= ems - 2 ? [...word].length : 3;
  const start = Math.max(0, [...before].length - lead);
  return cut((start ? GAP : "") + own.slice(start).join(""), ems);
}

/** Names from a grid, such as of models and seeds, differ in several words. The start of each is kept, as in aug…seed1. */
function abbreviated(label: string, shared: string[], ems: number): string {
  const words = label.split(SEPARATORS).filter((word) => !shared.includes(word));
  for (let most = LONGEST_LEAD; most > 0; most--) {
    const text = words
      .map((word) => word.replace(/\p{L}+/gu, (letters) => [...letters].slice(0, most).join("")))
      .join(GAP);
    if (text && estimatedEms(text) <= ems) return text;
  }
  return cut(label, ems);
}

function cut(text: string, ems: number): string {
  if (estimatedEms(text) <= ems) return text;
  const characters = [...text].slice(0, Math.ceil(ems * 4));
  while (characters.length > 1 && estimatedEms(characters.join("") + GAP) > ems) characters.pop();
  return characters.join("").replace(/…$/, "") + GAP;
}
