import type { SourceLocation } from "../../core/errors.ts";
import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { quote, settingOrFlag } from "../../core/wording.ts";
import { MOST_CLASSES } from "../../table/limits.ts";
import { isTag } from "../../table/values/tags.ts";

/** A tag is a number: its type's index times `PREFIXES`, plus one of these. O has no type, and is 0. */
export const OUTSIDE = 0;
const BEGIN = 1;
const INSIDE = 2;
export const END = 3;
const SINGLE = 4;
const PREFIXES = 5;
/** BILOU and BMES are BIOES in other letters. */
const PREFIX_OF: Record<string, number> = { B: BEGIN, I: INSIDE, M: INSIDE, E: END, L: END, S: SINGLE, U: SINGLE };
const UNTYPED = "entity";

export function prefixOf(tag: number): number {
  return tag % PREFIXES;
}

function typeOf(tag: number): number {
  return (tag / PREFIXES) | 0;
}

/** Numbers the tags of all of a report's files. */
export class TagSet {
  readonly types: string[] = [];
  private readonly indexOfType = new Map<string, number>();
  private readonly known = new Map<string, number>();

  /** `classes` names the tags that are written as numbers. */
  constructor(private readonly classes?: string[]) {}

  numberOf(text: string, locate: () => SourceLocation): number {
    return this.known.get(text) ?? this.add(text, locate());
  }

  private add(text: string, location: SourceLocation): number {
    const name = (/^\d+$/.test(text) && this.classes?.[Number(text)]) || text;
    if (!isTag(name))
      throw new InputError(`the tag ${quote(name)} fits neither BIO nor BIOES.`, this.remedyFor(name), location);
    const type = name.slice(2).normalize() || UNTYPED;
    if (name !== "O" && !this.indexOfType.has(type)) this.indexOfType.set(type, this.types.push(type) - 1);
    if (this.types.length > MOST_CLASSES) {
      const problem = `there are more than ${formatNumber(MOST_CLASSES, "count")} types of entity, which is the limit.`;
      throw new InputError(problem, "Check that these are tags, such as B-PER.", location);
    }
    const tag = name === "O" ? OUTSIDE : (this.indexOfType.get(type) as number) * PREFIXES + PREFIX_OF[name[0]];
    this.known.set(text, tag);
    return tag;
  }

  private remedyFor(name: string): string {
    if (/^-\d+$/.test(name))
      return `If it marks tokens to leave out of the truth, set ${settingOrFlag("ignore", name)}.`;
    if (!/^\d+$/.test(name))
      return "Write O outside an entity, and else B-, I-, E- or S- before the type, as in B-PER.";
    return this.classes
      ? `\`classes\` names only the tags 0 to ${this.classes.length - 1}. List them all.`
      : "Name numbered tags in report.yaml, in order from 0, as in `classes: [O, B-PER, I-PER]`.";
  }
}

export interface Span {
  type: number;
  start: number;
  /** One past its last token, or its last character where it was given by offsets. */
  end: number;
  /** It opens with B and, in BIOES, closes with E, or it is one S. */
  isWellFormed: boolean;
}

/** The entities from `start` to `end`, as conlleval and seqeval find them: one may open with I. */
export function spansIn(tags: number[], start: number, end: number, mustClose: boolean): Span[] {
  const spans: Span[] = [];
  for (let at = start; at < end; ) {
    const first = at++;
    if (tags[first] === OUTSIDE) continue;
    const type = typeOf(tags[first]);
    const goesOn = (tag: number): boolean =>
      typeOf(tag) === type && (prefixOf(tag) === INSIDE || prefixOf(tag) === END);
    while (at < end && prefixOf(tags[at - 1]) < END && goesOn(tags[at])) at++;
    const opening = prefixOf(tags[first]);
    const isWellFormed = opening === SINGLE || (opening === BEGIN && (!mustClose || prefixOf(tags[at - 1]) === END));
    spans.push({ type, start: first, end: at, isWellFormed });
  }
  return spans;
}
