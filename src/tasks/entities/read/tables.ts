import type { SourceLocation } from "../../../core/errors.ts";
import { InputError } from "../../../core/errors.ts";
import type { Role, Settings } from "../../../core/settings.ts";
import { countOf } from "../../../core/wording.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { plainName, ROLE_NAMES } from "../../../table/roles/names.ts";
import { type RoleSearch, resolveRoles } from "../../../table/roles/resolve.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import type { Column, Table } from "../../../table/table.ts";
import { cellText, rowsWhere, selectRows } from "../../../table/table.ts";
import { parseList } from "../../../table/values/lists.ts";
import { isTag, withWholeTags } from "../../../table/values/tags.ts";
import { byFirstName, findSequences, isShown, sequenceRows, unlessRefused } from "../../shared/sequence-tables.ts";
import { OUTSIDE, TagSet } from "../tags.ts";
import type { TaggedText, Units } from "../units.ts";
import { spanStudy, whySpans } from "./spans.ts";
import type { TaggedRun } from "./study.ts";
import { entityStudy, IGNORED, truthChecksums, unequalLengths, withoutIgnored } from "./study.ts";
import { bySentence, sentenceStarts } from "./token-rows.ts";

const NAMES = {
  truth: [
    "true_labels",
    "true_tags",
    "gold_tags",
    "gold_labels",
    ...ROLE_NAMES.truth,
    "references",
    "ner_tags",
    "tags",
    "tag",
    "ner",
  ],
  prediction: [
    ...ROLE_NAMES.prediction,
    "pred_tags",
    "predicted_tags",
    "pred_labels",
    "predicted_labels",
    "true_predictions",
  ],
};
const SENTENCE_NAMES = ["sentence_id", "sent_id", "sentence_idx", "sentence #", "sentence", "sent", "doc_id"];
/** Only a table with a row for each token has these. */
const OF_TOKEN_ROWS: Record<Role, RoleSearch> = {
  sentence: { clues: [byFirstName(SENTENCE_NAMES)], isOptional: true },
};
const TOKEN_NAMES = ["tokens", "words", "token", "word"];
/** What `show` may call the tokens, whatever their column's name. */
export const TOKEN_ALIASES = ["tokens", "input"];
const SAMPLE = 200;

/** A list in any of the usual spellings, or items between spaces. */
function itemsIn(cell: string): string[] {
  return (
    parseList(cell) ??
    withWholeTags(
      cell
        .replace(/^(?:tensor\(|array\()?\[|\]\)?$/g, "")
        .split(/,?\s+|,/)
        .filter(Boolean),
    )
  );
}

/** Without O or a tag that goes on from another, "B-cell" and "I-beam" are only names. And O and B alone are blood types. */
function areTags(items: string[]): boolean {
  const tags = new Set(items.filter(isTag));
  if (items.filter(isTag).length <= items.length / 2) return false;
  const goesOn = [...tags].some((tag) => tag[0] === "B" && tags.has(`I${tag.slice(1)}`));
  const isTyped = [...tags].some((tag) => /^[BISU]-/.test(tag));
  return isTyped ? goesOn || tags.has("O") : goesOn && tags.has("O") && items.every(isTag);
}

export function whyTags([tables]: RunTables[], { classes }: Settings): Phrase | undefined {
  const found = unlessRefused(() => findSequences(tables, NAMES));
  const [truth] = found?.truth.all("truth") ?? [];
  if (truth?.kind !== "text" || !found?.run.all("prediction").length) return undefined;
  return areTags(classes ?? truth.values.slice(0, SAMPLE).flatMap(itemsIn))
    ? phrases.entities.why.holdsTags({ column: truth.name })
    : undefined;
}

export function entityStudyOfTables(tables: RunTables[], settings: Settings): ReadRuns<Units> {
  if (whySpans(tables)) return spanStudy(tables, settings);
  const tagSet = new TagSet(settings.classes);
  return entityStudy(
    tables.map((own) => readRun(own, settings, tagSet)),
    tagSet,
  );
}

/** An empty row is no token. It ends a sentence, as an empty line does. */
function withoutEmptyRows(table: Table): Table {
  const isFilled = (row: number): boolean => table.columns.some((column) => cellText(column, row) !== "");
  return selectRows(table, rowsWhere(table.rowCount, isFilled));
}

function readRun(tables: RunTables, settings: Settings, tagSet: TagSet): TaggedRun {
  const filled = {
    ...tables,
    table: withoutEmptyRows(tables.table),
    truth: tables.truth && withoutEmptyRows(tables.truth),
  };
  const found = findSequences(filled, NAMES);
  const { truth, run } = found;
  const truthColumn = truth.one("truth") ?? truth.failMissing("truth");
  if (!run.one("prediction")) run.failMissing("prediction");
  const hasTokenRows =
    truthColumn.kind === "numbers" || !truthColumn.values.some((cell) => /^\[|\s/.test(cell) && !isTag(cell));
  if (hasTokenRows) resolveRoles(OF_TOKEN_ROWS, truth);
  const [tokenColumn] = [truth, run].flatMap((roles) => {
    const usual = roles.table.columns.filter((column) => TOKEN_NAMES.includes(plainName(column.name)));
    return usual.slice(0, 1);
  });
  const rows = sequenceRows(found, settings, { tokens: tokenColumn, input: tokenColumn });
  const [truths, predictions] = [truth.one("truth"), run.one("prediction")] as Column[];
  const ignored = settings.ignore === "none" ? undefined : settings.ignore?.toString();
  const byRow: TaggedText = { starts: [0], truth: [], predicted: [] };
  const split = hasTokenRows ? (cell: string) => [cell] : itemsIn;
  for (let row = 0; row < rows.size; row++) {
    const [own, theirs] = [split(cellText(truths, row)), split(cellText(predictions, row))];
    const [atTruth, atPrediction] = [() => truths.locationOf(row), () => predictions.locationOf(row)];
    if (own.length !== theirs.length) throw unequalLengths(own.length, theirs.length, atPrediction());
    for (let at = 0; at < own.length; at++) {
      byRow.truth.push(own[at] === ignored ? IGNORED : tagSet.numberOf(own[at], atTruth));
      byRow.predicted.push(own[at] === ignored ? OUTSIDE : tagSet.numberOf(theirs[at], atPrediction));
    }
    byRow.starts.push(byRow.truth.length);
  }

  const firstRows = hasTokenRows ? sentenceStarts(truth, rows) : undefined;
  const all = firstRows ? { ...byRow, starts: [...firstRows, rows.size] } : byRow;
  const text = withoutIgnored(all);
  const isTokens = ({ name }: Column): boolean =>
    name === tokenColumn?.name ||
    (tokenColumn !== undefined &&
      TOKEN_ALIASES.includes(name) &&
      !tables.table.columns.some((own) => own.name === name));
  const shown = rows.columns.find((column) => isTokens(column) && isShown(settings, column.name, column));
  const tokensAt = shown && tokenReader(shown, all, hasTokenRows);
  const locationOf = (sentence: number): SourceLocation => truths.locationOf(firstRows?.[sentence] ?? sentence);
  const sentences = firstRows ? bySentence(truth, rows, firstRows, isTokens) : rows;
  const asSentence = (column: Column): Column =>
    tokensAt && isTokens(column)
      ? columnOf(
          column.name,
          text.starts.slice(1).map((_, sentence) => tokensAt(sentence).join(" ")),
          locationOf,
        )
      : column;
  return {
    ...sentences,
    id: found.id,
    text,
    tokensAt,
    columns: sentences.columns.map(asSentence),
    truths: [truthChecksums(text, locationOf)],
  };
}

/** Gives a sentence's tokens, without those whose tags are ignored. */
function tokenReader(
  column: Column,
  { starts, truth }: TaggedText,
  hasTokenRows: boolean,
): (sentence: number) => string[] {
  return (sentence) => {
    const tags = truth.slice(starts[sentence], starts[sentence + 1]);
    const cell = hasTokenRows ? "" : cellText(column, sentence);
    const tokens = hasTokenRows
      ? tags.map((_, at) => cellText(column, starts[sentence] + at))
      : (parseList(cell) ?? cell.split(/\s+/));
    if (tokens.length === tags.length) return tokens.filter((_, at) => tags[at] !== IGNORED);
    if (tokens.length === tags.filter((tag) => tag !== IGNORED).length) return tokens;
    throw new InputError(
      `the sentence has ${countOf(tokens.length, { one: "token", many: "tokens" })} and ${tags.length} tags.`,
      "Give each tag one token, or take the tokens out of `show`.",
      column.locationOf(sentence),
    );
  };
}
