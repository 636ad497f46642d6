import type { SourceLocation } from "../../../core/errors.ts";
import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { countOf, quote } from "../../../core/wording.ts";
import type { Inputs } from "../../../engine/definition.ts";
import { refuseKeptColumns } from "../../../engine/kept-columns.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import type { Source } from "../../../io/input-file.ts";
import { forEachLine, openingLines } from "../../../io/text-lines.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { placeIn } from "../../../table/place.ts";
import { isTag, withWholeTags } from "../../../table/values/tags.ts";
import { TagSet } from "../tags.ts";
import type { Units } from "../units.ts";
import type { TaggedRun } from "./study.ts";
import { entityStudy, IGNORED, truthChecksums, unequalLengths, withoutIgnored } from "./study.ts";
import { TOKEN_ALIASES } from "./tables.ts";

const say = phrases.entities;

/** For error messages. */
const SENTENCES = { one: "sentence", many: "sentences" };
const SAMPLE = 200;
const DOCUMENT_START = "-DOCSTART-";

/** The last one or two columns of a file, by sentence. */
interface Columns {
  name: string;
  starts: number[];
  /** The last column, and the one before it. */
  tags: [last: number[], before: number[]];
  locations: SourceLocation[];
  tokens: string[];
}

/** With tabs, a token may be a space or hold one. */
function fieldsOf(line: string, hasTabs: boolean, isBySentence: boolean): string[] {
  if (hasTabs) return line.trimEnd().split("\t");
  const fields = /^ | {2}| $|\t/.test(line) ? line.split(/[ \t]+/).filter(Boolean) : line.split(" ");
  const isPlain = fields.length < 2 || (isTag(fields[fields.length - 1]) && isTag(fields[fields.length - 2]));
  return isPlain && !isBySentence ? fields : withWholeTags(fields, isBySentence || hasTagsOnly(fields) ? 0 : 1);
}

/** Otherwise the first field is a token, which opens no tag even if it is B-52. */
function hasTagsOnly(fields: string[]): boolean {
  return withWholeTags(fields).every(isTag) && /^[BIMELSU]-\p{L}/u.test(fields[0]);
}

function endsInTabbedTags(line: string, count: number): boolean {
  const fields = line.trimEnd().split("\t");
  return fields.length > count && fields.slice(-count).every((field) => /^\S+$/.test(field) || isTag(field));
}

async function openingRows({ files: [file] }: Source): Promise<string[][]> {
  if (file.extension === "csv") return [];
  const lines = await openingLines(file, SAMPLE);
  return lines
    .filter((line) => !line.startsWith(DOCUMENT_START))
    .map((line) => fieldsOf(line.trim(), false, isTag(line.split(/[ \t]/, 1)[0])));
}

function isHeader(fields: string[] = []): boolean {
  return (
    !isTag(fields.at(-1) ?? "O") &&
    fields[0] !== "#" &&
    fields.slice(-2).every((field) => !isTag(field) && !/^-?\d+$/.test(field))
  );
}

/** Each line holds the tags of a whole sentence. */
function holdsSentences(rows: string[][], columnCount: number): boolean {
  return rows.some((fields) => fields.length > columnCount) && rows.every((fields) => isTag(fields[0]));
}

export async function whyConllFiles({ truth, runs: [{ source }] }: Inputs): Promise<Phrase | undefined> {
  const count = truth ? 1 : 2;
  const rows = await openingRows(truth ?? source);
  const tagged = rows.filter((fields) => fields.length >= count && fields.slice(-count).every(isTag));
  const hasEntity = tagged.some((fields) => fields.slice(-count).some((tag) => tag[1] === "-"));
  if (!hasEntity || tagged.length <= rows.length / 2 || isHeader(rows[0])) return undefined;
  if (truth) return isHeader((await openingRows(source))[0]) ? undefined : say.why.truthEndsInTags;
  return holdsSentences(rows, 3) ? undefined : say.why.linesEndInTags;
}

/** Reads CoNLL columns, and else tables. */
export async function readEntityFiles({ truth, runs, settings }: Inputs): Promise<ReadRuns<Units> | undefined> {
  const sources = [...(truth ? [truth] : []), ...runs.map(({ source }) => source)];
  const openings = await Promise.all(sources.map(openingRows));
  if (openings.some((rows) => !rows.length || isHeader(rows[0]))) return undefined;
  const keep = settings.keep ?? [];
  const shown = keep.filter(({ name, setting }) => setting === "show" && TOKEN_ALIASES.includes(name));
  refuseKeptColumns({ keep: keep.filter((own) => !shown.includes(own)) }, "CoNLL files", SENTENCES);
  const tagSet = new TagSet(settings.classes);
  const ignored = String(settings.ignore ?? "none");
  const isBySentence = truth !== undefined && holdsSentences(openings[0], 1);
  const read = (source: Source, truthColumn?: number): Promise<Columns> =>
    readColumns(source, { tagSet, ignored, truthColumn, isBySentence, keepsTokens: shown.length > 0 });
  const gold = truth && (await read(truth, 0));
  const tagged: TaggedRun[] = [];
  for (const { id, source } of runs) {
    const own = await read(source, gold ? undefined : 1);
    if (gold) checkSentences(own, gold);
    const { starts, tokens } = gold ?? own;
    const all = { starts, truth: gold ? gold.tags[0] : own.tags[1], predicted: own.tags[0] };
    const text = withoutIgnored(all);
    const locationOf = (sentence: number): SourceLocation => own.locations[sentence];
    const tokensAt = (sentence: number): string[] =>
      tokens
        .slice(starts[sentence], starts[sentence + 1])
        .filter((_, at) => all.truth[starts[sentence] + at] !== IGNORED);
    const last = isBySentence ? say.sources.lines : say.sources.lastColumn;
    const why = isBySentence ? say.why.lineIsSentence : say.why.conll;
    tagged.push({
      id,
      text,
      ids: [],
      warnings: [],
      truths: [truthChecksums(text, locationOf)],
      columns: shown.map(({ name }) =>
        columnOf(
          name,
          own.locations.map((_, sentence) => tokensAt(sentence).join(" ")),
          locationOf,
        ),
      ),
      tokensAt: shown.length ? tokensAt : undefined,
      placeOf: (sentence) => placeIn(source.name, locationOf(sentence), sentence),
      readings: [
        {
          subject: "truth",
          source: gold ? last({ file: gold.name }) : say.sources.lastColumnButOne({ file: own.name }),
          why,
        },
        { subject: "prediction", source: last({ file: own.name }), why },
      ],
    });
  }
  return entityStudy(tagged, tagSet);
}

interface Layout {
  tagSet: TagSet;
  ignored: string;
  /** Counted from the end, from 0. A run's own file has no truth. */
  truthColumn?: number;
  isBySentence: boolean;
  keepsTokens: boolean;
}

async function readColumns(source: Source, layout: Layout): Promise<Columns> {
  const { tagSet, ignored, truthColumn, isBySentence, keepsTokens } = layout;
  const read: Columns = { name: source.name, starts: [], tags: [[], []], locations: [], tokens: [] };
  const count = (truthColumn ?? 0) + 1;
  for (const file of source.files) {
    let [isOpen, hasTabs, width, current] = [false, false, 0, 0];
    const here = (): SourceLocation => ({ file: file.name, line: current });
    const numberOf = (tag: string, column: number): number =>
      column === truthColumn && tag === ignored && tag !== "none" ? IGNORED : tagSet.numberOf(tag, here);
    await forEachLine(file, (line, number) => {
      current = number;
      if (!line.trim() || line.startsWith(DOCUMENT_START)) {
        isOpen = false;
        return;
      }
      if (!width) hasTabs = endsInTabbedTags(line, count);
      const fields = fieldsOf(line, hasTabs, isBySentence);
      // A comment above a sentence, as in CoNLL-U. A line that ends in a tag is the token "#".
      if (!isOpen && line[0] === "#" && !/^\d+$/.test(fields[fields.length - 1]) && !isTag(fields[fields.length - 1]))
        return;
      if (!isOpen && /^# \S+ = /.test(line)) return;
      if (!isOpen || isBySentence) {
        read.starts.push(read.tags[0].length);
        read.locations.push(here());
      }
      isOpen = true;
      if (isBySentence) {
        for (const tag of fields) read.tags[0].push(numberOf(tag, 0));
        return;
      }
      width ||= fields.length;
      // In a wide file, a line without its prediction would end in two other tags.
      if (fields.length < (width > count + 1 ? width : count))
        throw tooFewColumns(line, fields.length, Math.max(width, count), here());
      for (let column = 0; column < count; column++)
        read.tags[column].push(numberOf(fields[fields.length - 1 - column], column));
      if (keepsTokens) read.tokens.push(fields.length > count ? fields[0] : "");
    });
  }
  if (keepsTokens && truthColumn !== undefined && !read.tokens.some(Boolean))
    throw new InputError(`${source.name} has tags and no tokens to show.`, "Put the tokens in its first column.", {
      setting: "show",
    });
  read.starts.push(read.tags[0].length);
  return read;
}

function tooFewColumns(line: string, found: number, expected: number, location: SourceLocation): InputError {
  return new InputError(
    `the line has ${countOf(found, { one: "column", many: "columns" })}, where ${expected} are needed: ${quote(line)}.`,
    "End each line with the true tag and the predicted tag, and leave an empty line between sentences.",
    location,
  );
}

function checkSentences(own: Columns, gold: Columns): void {
  const lengthOf = ({ starts }: Columns, sentence: number): number => starts[sentence + 1] - starts[sentence];
  const differing = own.locations.findIndex(
    (_, sentence) => sentence < gold.locations.length && lengthOf(own, sentence) !== lengthOf(gold, sentence),
  );
  if (differing >= 0)
    throw unequalLengths(lengthOf(gold, differing), lengthOf(own, differing), own.locations[differing]);
  if (own.locations.length === gold.locations.length) return;
  throw new InputError(
    `it has ${countOf(own.locations.length, SENTENCES)} and ${gold.name} has ${formatNumber(gold.locations.length, "count")}.`,
    "Give both files the same sentences in the same order. If the file was cut off, write it again.",
    { file: own.name },
  );
}
