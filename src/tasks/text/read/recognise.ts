import type { Role } from "../../../core/settings.ts";
import type { Inputs } from "../../../engine/definition.ts";
import type { InputFile, Source } from "../../../io/input-file.ts";
import { openingLines } from "../../../io/text-lines.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { indices } from "../../../stats/groups.ts";
import { meanOf } from "../../../stats/sums.ts";
import { roleNamesIn } from "../../../table/build/header.ts";
import { MOST_CLASSES } from "../../../table/limits.ts";
import { likeliestPair } from "../../../table/roles/likely-columns.ts";
import type { Roles, RunTables } from "../../../table/roles/roles.ts";
import type { Column, TextColumn } from "../../../table/table.ts";
import { cellText } from "../../../table/table.ts";
import { hasTextLabels } from "../../../table/values/labels.ts";
import { labelSeparatorOf, parseCollection, parseFlags, parseList } from "../../../table/values/lists.ts";
import { isTag, withWholeTags } from "../../../table/values/tags.ts";
import { rougeTokens, UNSPACED } from "../../shared/overlap/tokenizers.ts";
import { unlessRefused } from "../../shared/sequence-tables.ts";
import { findTexts, HYPOTHESIS_NAMES, holdsLists, isNamedAs, isNamedAsReference, isWrapped } from "./columns.ts";
import { opensWithIdAndTab } from "./line-ids.ts";

const SAMPLE = 200;
/** In fewer rows, short texts that all differ may be classes. */
const FEWEST_SHORT_ANSWERS = 20;

/** A rough count, in which two characters of a script without spaces are a word. */
export function wordCount(text: string): number {
  const unspaced = text.match(UNSPACED)?.length ?? 0;
  const words = text.replace(UNSPACED, " ").split(/\s+/);
  return unspaced / 2 + words.filter((word) => /\p{L}/u.test(word)).length;
}

function areSentences(texts: string[]): boolean {
  const sample = texts.slice(0, SAMPLE);
  return sample.length > 0 && sample.filter((text) => wordCount(text) >= 3).length >= sample.length / 2;
}

export async function isTableFile(file: InputFile): Promise<boolean> {
  if (/^(csv|n?d?jsonl?|parquet|xlsx)$/.test(file.extension)) return true;
  const lines = await openingLines(file, 2);
  const fields = lines[0]?.split("\t") ?? [];
  return file.extension === "tsv" ? !opensWithIdAndTab(lines) : fields.length > 1 && roleNamesIn(fields) > 0;
}

export async function whyTextFiles({ truth, runs: [{ source }] }: Inputs): Promise<Phrase | undefined> {
  if (!truth || (await isTableFile(truth.files[0])) || (await isTableFile(source.files[0]))) return undefined;
  const [references, outputs] = await Promise.all([truth, source].map(({ files }) => openingLines(files[0], SAMPLE)));
  const isHeader = (lines: string[]): boolean => {
    // A file without lines is empty or in another encoding, which the reader of lines says.
    if (!lines.length || opensWithIdAndTab(lines)) return false;
    const [line] = lines;
    const fields = line
      .trim()
      .split(/[\s,;|"]+/)
      .filter(Boolean);
    return /\t/.test(line.trim()) || roleNamesIn(fields) >= fields.length / 2;
  };
  if (!areSentences(references) || isHeader(references) || isHeader(outputs)) return undefined;
  if (references.every(isTagged)) return undefined;
  // Under the same first line, they may be two tables of one column.
  const isTable = (own: Source): Promise<boolean> =>
    own.table().then(
      () => true,
      () => false,
    );
  const mayBeHeader = references[0] === outputs[0] && !opensWithIdAndTab(references);
  if (mayBeHeader && (await isTable(truth)) && (await isTable(source))) return undefined;
  return phrases.text.why.sentencePerLine;
}

export function whyTextTables(tables: RunTables[]): Phrase | undefined {
  const found = unlessRefused(() => findTexts(tables[0]));
  const [reference, output] = [found?.truth.all("truth")[0], found?.run.all("prediction")[0]];
  if (reference?.kind !== "text" || output?.kind !== "text" || !hasTextLabels(reference)) return undefined;
  const isNamedSo = isNamedAsReference(reference) && (isNamedAs(output, HYPOTHESIS_NAMES) || holdsLists(reference));
  const isText = isNamedSo
    ? !(holdsLists(reference) && holdsLists(output)) || isWrapped(output)
    : areFreeTexts(reference, output);
  return isText ? phrases.text.why.holdTexts({ reference: reference.name, output: output.name }) : undefined;
}

/** Classes repeat, however long their names are, and a wrong class is some other row's truth. Generated text is neither. */
function areFreeTexts(reference: TextColumn, output: TextColumn): boolean {
  const hasLists = holdsLists(reference);
  // Lists on both sides are labels or tags.
  const holdsItems = ({ values }: TextColumn): boolean =>
    values.every((cell) => !cell || parseCollection(cell) || parseFlags(cell));
  if ([reference, output].every((column) => holdsLists(column) || holdsItems(column))) return false;
  const texts = reference.values.slice(0, MOST_CLASSES).flatMap((cell) => (hasLists && parseList(cell)) || cell);
  if (texts.filter(isTagged).length > texts.length / 2) return false;
  const isLong = areSentences(texts);
  if (!isLong && reference.codes.length < FEWEST_SHORT_ANSWERS) return false;
  const isVaried = ({ values, codes }: TextColumn): boolean => values.length > codes.length / 2;
  if (!isVaried(reference) && !(isLong && isVaried(output))) return false;
  const known = new Set(texts);
  const outputs = output.values.slice(0, MOST_CLASSES);
  if (labelSeparatorOf(texts, outputs)) return false;
  const wrong = output.codes.length === reference.codes.length ? wrongOutputs(reference, output) : outputs;
  if (!wrong.length || wrong === outputs) return isLong || outputs.some((text) => !known.has(text));
  return wrong.filter((text) => !known.has(text)).length >= wrong.length / 2;
}

function wrongOutputs(reference: TextColumn, output: TextColumn): string[] {
  const rows = [...indices(Math.min(output.codes.length, SAMPLE))];
  return rows.filter((row) => cellText(output, row) !== cellText(reference, row)).map((row) => cellText(output, row));
}

/** Tags between spaces are no sentence. */
function isTagged(text: string): boolean {
  return withWholeTags(text.trim().split(/\s+/)).every(isTag);
}

/** Two columns of sentences that share the most words. */
export function likelyTexts(roles: Roles): Record<Role, string> | undefined {
  const holdsSentences = (column: Column): boolean => column.kind === "text" && areSentences(column.values);
  const rows = [...indices(Math.min(roles.table.rowCount, SAMPLE))];
  return likeliestPair(roles, holdsSentences, (...pair) =>
    meanOf(
      rows.map((row) => {
        const [first, second] = pair.map((column) => new Set(rougeTokens(cellText(column, row))));
        return [...first].filter((word) => second.has(word)).length / (first.size + second.size || 1);
      }),
    ),
  );
}
