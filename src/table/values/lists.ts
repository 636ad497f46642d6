import { DEEPEST_NESTING } from "../limits.ts";
import { mayJoinNumbers } from "./label-numbers.ts";
import { parseNumber } from "./numbers.ts";

/** An item in either kind of quotation marks, or a bare word, and the comma or space after it. */
const ITEM = /\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,"'[\]]+)(?=\s*(?:,|$)))\s*(?:,|(?=["']|$))/suy;
/** How NumPy 2 and PyTorch print an item. Quoted text is matched so that it is passed over. */
const SCALAR =
  /(?:np\.\w+|tensor)\(("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^()]*)\)|np\.(True|False)_|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')/gs;
const CALL = /^(?:tensor|array|(?:frozen)?set)\((.*?)(?:,\s+\w+=[^,]*)*\)$/s;
/** A tuple has a comma, and its words have quotation marks, so the answer (A) is none. */
const TUPLE = /^\((|(?:['"\d-]|np\.|tensor\(|True|False).*)\)$/s;
const FLAGS = /^[01](\.0?)?((?:[,;|] ?| )[01](\.0?)?)+$/;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

/**
 * The items of a cell that holds a list of texts, as JSON, Python, NumPy or `cellOf` write it. A missing item is empty.
 * Nothing for any other cell, such as "[noise] hello [noise]".
 */
export function parseList(cell: string): string[] | undefined {
  if (!cell.startsWith("[") || !cell.endsWith("]")) return undefined;
  const written = cell.slice(1, -1).trim();
  const inside = /np\.|tensor\(/.test(written) ? written.replace(SCALAR, "$1$2$3") : written;
  const items: string[] = [];
  ITEM.lastIndex = 0;
  while (ITEM.lastIndex < inside.length) {
    const match = ITEM.exec(inside);
    if (!match) return undefined;
    const bare = match[3];
    if (bare === undefined) items.push((match[1] ?? match[2]).replace(ESCAPE, unescaped));
    else items.push(bare === "null" || bare === "None" ? "" : bare);
  }
  return items;
}

/** The items of a list, a tuple, a set, an array or a tensor, as Python prints them. */
export function parseCollection(cell: string): string[] | undefined {
  const called = CALL.exec(cell)?.[1];
  const bare = called === "" ? "[]" : (called ?? cell);
  const isTuple = TUPLE.test(bare) && (bare === "()" || bare.includes(","));
  if (!isTuple && !/^(\[.*\]|\{.*\})$/s.test(bare)) return undefined;
  const inside = bare.slice(1, -1).trim();
  // NumPy prints numbers without commas, and 1.0 as "1.".
  const spaced = inside.split(/\s+/);
  const isNumber = (item: string): boolean => parseNumber(item) !== undefined || /^(True|False)$/.test(item);
  const items = parseList(`[${inside}]`) ?? (spaced.every(isNumber) ? spaced : undefined);
  return items?.map((item) => item.replace(/^(\d+)\.$/, "$1"));
}

/** The items of a cell such as 0,1,1,0. */
export function parseFlags(cell: string): string[] | undefined {
  return FLAGS.test(cell) ? cell.split(/[,;| ]+/).map((item) => item[0]) : undefined;
}

/** What a cell holds, with every number and word as text. */
export type Literal = string | Literal[] | { [key: string]: Literal };

const CLOSING: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
/** NumPy writes np.float32(0.9) and array([…], dtype=object). */
const OPENING = /\s*(?:(np\.\w+|array)(?=\())?([[({])/y;
const QUOTED = /\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')/sy;
const BARE = { key: /[^:,()[\]{}]*/y, value: /[^,()[\]{}]*/y };
const SEPARATOR = /\s*[,:]?\s*/y;

/** A cell of nested lists, tuples and records, as JSON, Python or `cellOf` write it. Nothing if it is not well formed. */
export function parseLiteral(cell: string): Literal | undefined {
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(cell);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const read = (depth: number, bare: RegExp): Literal | undefined => {
    const [, wrapper, opening] = take(OPENING) ?? [];
    if (!opening) {
      const quoted = take(QUOTED);
      return quoted ? (quoted[1] ?? quoted[2]).replace(ESCAPE, unescaped) : take(bare)?.[0].trim();
    }
    const items: Literal[] = [];
    take(SEPARATOR);
    // A record's last value may be empty.
    while (cell[at] !== CLOSING[opening] || (opening === "{" && items.length % 2)) {
      const start = at;
      const isKey = opening === "{" && items.length % 2 === 0;
      const item = depth < DEEPEST_NESTING ? read(depth + 1, isKey ? BARE.key : BARE.value) : undefined;
      take(SEPARATOR);
      if (item === undefined || (at === start && (opening !== "{" || isKey))) return undefined;
      items.push(item);
    }
    at++;
    if (opening !== "{") return wrapper ? items[0] : items;
    return Object.fromEntries(items.flatMap((key, index) => (index % 2 ? [] : [[String(key), items[index + 1]]])));
  };
  const literal = read(0, BARE.value);
  return at === cell.length ? literal : undefined;
}

function unescaped(_: string, long?: string, short?: string, letter = ""): string {
  const code = long ?? short;
  return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter);
}

/**
 * What joins several labels in some of the truth's cells, if most of those labels also stand alone in a cell. So a class
 * may be called "R&D; other", or "tench, Tinca tinca".
 */
export function labelSeparatorOf(truths: string[], predictions: string[]): string | undefined {
  // Decimal commas were rewritten when the table was read.
  if (mayJoinNumbers(truths)) return ",";
  const alone = new Set([...truths, ...predictions]);
  return ["|", ";", ",", " "].find((separator) => {
    const joined = truths.filter((cell) => cell.includes(separator) && !/^-?\d+,\d+$/.test(cell));
    const lists = joined.map((cell) => splitLabels(cell, separator));
    const parts = new Set(lists.flat());
    const share = [...parts].filter((part) => alone.has(part)).length / parts.size;
    if (separator !== " ") return share > 0.5;
    // Names of classes have spaces too, as in "very good", and so have sentences, which repeat words.
    return share > 0.9 && new Set(joined).size > 2 && lists.every((own) => new Set(own).size === own.length);
  });
}

export function splitLabels(cell: string, separator: string): string[] {
  return cell
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}
