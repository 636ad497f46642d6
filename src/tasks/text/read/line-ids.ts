import { roleNamesIn } from "../../../table/build/header.ts";

export interface IdAndText {
  id: string;
  text?: string;
}

const AFTER_TAB = /^(?<id>\S+)(?:\t(?<text>[^\t]*))?$/u;
/** As Kaldi writes it. */
const ID_FIRST = /^(?<id>\S+)(?:\s+(?<text>.*))?$/su;
/** As sclite takes it. Sphinx puts marks around a reference, and a score after an output's id. */
const ID_LAST = /^(?:<s>\s*)?(?<text>.*?)(?:\s*<\/s>)?\s*\((?<id>[^\s()]+)\)$/su;
const SCORE = / -?\d+(\.\d+)?(?=\)$)/;

/** Whether it has a mark that few words have. */
function looksLikeId(word: string): boolean {
  return /[\d_]|\w[-./:]\w/.test(word);
}

/** Whether the first words of lines are ids. Those of sentences may all differ too. */
export function areIds(words: string[]): boolean {
  const sharePrefix =
    words.length > 2 && words.every((word) => /^\w{4}/.test(word) && word.startsWith(words[0].slice(0, 3)));
  return new Set(words).size === words.length && (words.every(looksLikeId) || sharePrefix);
}

/** Whether a file's first line is an id, a tab and a text, rather than the header of two columns. */
export function opensWithIdAndTab([first = "", second = ""]: string[]): boolean {
  const { id, text = "" } = (first.includes("\t") && AFTER_TAB.exec(first.trim())?.groups) || {};
  if (!id || roleNamesIn([id, text])) return false;
  const shapeOf = (word: string): string => word.replace(/\p{L}/gu, "a").replace(/\d+/g, "0");
  return text.split(" ").length > 2 || (looksLikeId(id) && shapeOf(id) === shapeOf(second.split("\t")[0].trim()));
}

/** The lines of the references and of the outputs with their ids apart. Nothing, unless every line of both has one. */
export function splitIds(references: string[], outputs: string[]): IdAndText[][] | undefined {
  for (const pattern of [AFTER_TAB, ID_LAST, ID_FIRST]) {
    const sides = [references, pattern === ID_LAST ? outputs.map((line) => line.replace(SCORE, "")) : outputs].map(
      (lines) => lines.map((line) => pattern.exec(line)?.groups as IdAndText | undefined),
    );
    if (!sides.every((side): side is IdAndText[] => !side.includes(undefined))) continue;
    // A tab leaves no doubt, so the join reports any ids that repeat or do not pair.
    if (pattern === AFTER_TAB) {
      if (sides[0].some(({ text }) => text)) return sides;
      continue;
    }
    const [known, found] = sides.map((side) => side.map(({ id }) => id));
    const ids = new Set(known);
    if (ids.size < Math.max(2, known.length) || 2 * found.filter((id) => ids.has(id)).length <= found.length) continue;
    if (pattern === ID_LAST || (areIds(known) && sides[0].some(({ text }) => text))) return sides;
  }
  return undefined;
}
