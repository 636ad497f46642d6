/** A page, with all that it may be looked for by. */
export interface NamedPage {
  title: string;
  /** Such as "Classification" or "Ranking report". */
  kind: string;
  summary?: string;
  names: string[];
  /** From the site's root. In assets/names.js it is a link from there. */
  address: string;
  /** For a part of a suite: that suite's id. */
  partOf?: string;
}

/** What assets/names.js holds. */
export interface NameIndex {
  pages: NamedPage[];
  /** Pagefind's index is made from a finished build, so a development server has none. */
  hasFullText: boolean;
}

const MOST_PARTS_OF_A_SUITE = 3;
/** Pagefind finds a word by its English stem. */
const ENDING = /(?<=[a-z]{3})(ations?|ions?|ing|ies|e[ds]|ly|[esy])$/;
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}]";
const EACH_UNSPACED = /* @__PURE__ */ new RegExp(UNSPACED, "gu");

/** Pagefind cuts an English page into words at its spaces, and Chinese has none. So each character becomes a word. */
export function spaced(text: string): string {
  return text.replace(EACH_UNSPACED, " $& ");
}

/** Undoes `spaced` in one of Pagefind's excerpts. */
export function unspaced(excerpt: string): string {
  const side = `(?:${UNSPACED}|[，。、；：？！（）])`;
  return excerpt.replace(new RegExp(`(?<=${side}(?:</mark>)?) +(?=(?:<mark>)?${side})`, "gu"), "");
}

/** A query in Chinese alone is a phrase: its characters apart mean something else. */
export function fullTextQuery(query: string): string {
  const words = spaced(query).trim().replace(/\s+/g, " ");
  return new RegExp(`^${UNSPACED}{2,}$`, "u").test(query.trim()) ? `"${words}"` : words;
}

/** Pagefind shortens a word that is nowhere until it finds something, so that "xylophone" finds every "x". */
export function mentions(text: string, query: string): boolean {
  const letters = wordsOf(text).join("");
  return wordsOf(query).every((word) => letters.includes(word.replace(ENDING, "")));
}

/** The pages that have a name like the query, best first, each with that name. Of one suite's parts, only the best few. */
export function pagesNamed(pages: NamedPage[], query: string): { page: NamedPage; name: string }[] {
  // The wiki explains hit@20 as hit@k.
  const readings = [query, query.replace(/(?<=[@^]|\b(at|top)[ _-]?)\s*\d+/gi, " k")].map(wordsOf);
  const partsFound = new Map<string, number>();
  const hasRoom = (suite: string): boolean => {
    const count = partsFound.get(suite) ?? 0;
    partsFound.set(suite, count + 1);
    return count < MOST_PARTS_OF_A_SUITE;
  };
  return pages
    .flatMap((page) => {
      const fits = [page.title, ...page.names].map((name, index) => ({
        page,
        name,
        // Of two equal fits, a title is the better, and a part's is the worse.
        distance:
          Math.min(...readings.map((wanted) => distance(wordsOf(name), wanted))) +
          (page.partOf ? 0.75 : index ? 0.5 : 0),
      }));
      return fits.sort(byDistance).slice(0, 1);
    })
    .filter(({ distance }) => Number.isFinite(distance))
    .sort(byDistance)
    .filter(({ page }) => page.partOf === undefined || hasRoom(page.partOf));
}

function byDistance(first: { distance: number }, second: { distance: number }): number {
  return first.distance - second.distance || 0;
}

function distance(name: string[], wanted: string[]): number {
  if (!name.length || !wanted.length) return Number.POSITIVE_INFINITY;
  const [whole, query] = [name, wanted].map((words) => ` ${words.join(" ")} `);
  const rank = [
    name.join("") === wanted.join(""),
    whole.includes(query),
    name.join("").startsWith(wanted.join("")),
    // In any order, but Chinese characters in another order are another word.
    wanted.every((word) => word === spaced(word) && whole.includes(` ${word}`)),
    // A question such as "what is sensitivity".
    name.join("").length > 1 && query.includes(whole),
  ].indexOf(true);
  return rank < 0 ? Number.POSITIVE_INFINITY : rank;
}

export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("ø", "o");
  return spaced(plain).match(/[\p{L}\p{N}]+/gu) ?? [];
}
