import { hashOf } from "../../../core/checksum.ts";
import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import type { Settings } from "../../../core/settings.ts";
import { quote } from "../../../core/wording.ts";
import type { Inputs } from "../../../engine/definition.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { MOST_CLASSES } from "../../../table/limits.ts";
import { wordsIn } from "../../../table/roles/names.ts";
import type { Clue } from "../../../table/roles/resolve.ts";
import type { Predictions, RunTables } from "../../../table/roles/roles.ts";
import { Roles } from "../../../table/roles/roles.ts";
import { claimSharedId } from "../../../table/rows/join.ts";
import type { Column } from "../../../table/table.ts";
import { asText, cellText, rowsWhere } from "../../../table/table.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { findOwnId, isShown, resolveSides, sequenceRows, withChosenSides } from "../../shared/sequence-tables.ts";
import { compareSpans } from "../match.ts";
import type { Span } from "../tags.ts";
import type { ShownText, Units } from "../units.ts";
import { holdsAnnotations, holdsSpans, spansInCell } from "./span-cells.ts";
import { groupedByDocument, withPairsApart } from "./span-tables.ts";
import type { TaggedRun } from "./study.ts";
import { entityStudy } from "./study.ts";

const say = phrases.entities;

const PREDICTION_WORD = /^(pred(s|icted|ictions?)?|outputs?|model|system)$/;
const TRUTH_WORD = /^(gold|true|truth|ground|gt|references?|expected|targets?|annotations?|labels?)$/;
const TEXT_NAME = /(^|\.)(text|sentence|content|document|input|data)$/i;
/** A word, a Chinese character or a mark, where nothing else divides a text. */
const TOKEN = /\p{sc=Han}|[^\s\p{sc=Han}]+/gu;
const MOST_LEADING_SPACES = 8;

/** Asked before any task is offered the tables, since cells of spans could pass for texts or for labels. */
export async function whySpanFiles({ truth, runs }: Inputs): Promise<Phrase | undefined> {
  const tables: RunTables[] = [];
  for (const { id, source, columns } of runs)
    tables.push({ id, columns, truth: await truth?.table(), table: await source.table() });
  return truth || tables[0].table.columns.filter(holdsSpans).length > 1 ? whySpans(tables) : undefined;
}

export function whySpans(tables: RunTables[]): Phrase | undefined {
  const [{ truth, table, columns }] = tables;
  const roles = new Roles(truth ?? table, columns);
  const chosen = roles.hasChosen("truth") ? roles.named(String(columns?.truth)) : undefined;
  const first = (chosen ? [chosen] : roles.table.columns).find(holdsSpans);
  if (!first) return groupedByDocument(tables) && say.why.rowsAreSpans;
  // Spans may also stand beside the labels or tags that are to be scored.
  const isList = (column: Column): boolean => holdsSpans(column) || holdsNoSpans(column);
  const lists = table.columns.filter(isList);
  const isRivalled = !lists.some(isNamedAsPrediction) && new Roles(table).usual("prediction").length > 0;
  return lists.length && (chosen || !isRivalled) ? say.why.holdsSpans({ column: first.name }) : undefined;
}

function isNamedAsPrediction({ name }: Column): boolean {
  return wordsIn(name).some((word) => PREDICTION_WORD.test(word));
}

function holdsNoSpans(column: Column): boolean {
  return column.kind === "text" && column.values.every((cell) => cell === "[]");
}

export function spanStudy(tables: RunTables[], settings: Settings): ReadRuns<Units> {
  const indexOfType = new Map<string, number>();
  const runs = (groupedByDocument(tables) ?? tables).map((own) => readRun(own, settings, indexOfType));
  return entityStudy(runs, { types: [...indexOfType.keys()] });
}

function readRun(tables: RunTables, settings: Settings, indexOfType: Map<string, number>): TaggedRun {
  const found = findSpanColumns(tables);
  const { truth, run } = found;
  for (const [roles, role] of [
    [truth, "truth"],
    [run, "prediction"],
  ] as const)
    blankUnannotated(roles, roles.one(role) as Column);
  const alias = textOf(truth) ?? textOf(run);
  const rows = sequenceRows(found, settings, { tokens: alias, input: alias });
  const [text, runText] = [textOf(truth) ?? textOf(run), textOf(run)];
  if (text && runText) refuseOtherTexts(text, runText, rows.size);
  const [truths, predictions] = [truth.one("truth"), run.one("prediction")] as Column[];
  const [actual, predicted] = [truths, predictions].map((column) =>
    readSpans(column, rows.size, text, settings.classes, indexOfType),
  );
  const types = [...indexOfType.keys()];
  // Small, since numbers that agree to six digits count as equal.
  const numbers = Float64Array.from(actual, (spans) =>
    Math.abs(sum(spans.map(({ start, end, type }) => hashOf(`${start} ${end} ${types[type]}`))) % 499_979),
  );
  const isMarked = text && ["tokens", "input"].some((name) => isShown(settings, name, text));
  return {
    ...rows,
    id: found.id,
    // Any `show` publishes the ids, so texts that only paired the files must not stay as those.
    ids: text && rows.ids.includes(text) && !truth.hasChosen("id") ? truth.usual("id") : rows.ids,
    text: { starts: new Array(rows.size + 1).fill(0), truth: [], predicted: [], spans: { truth: actual, predicted } },
    tokensAt: isMarked ? (row) => shownText(cellText(text, row), actual[row], predicted[row]) : undefined,
    truths: [{ kind: "numbers", name: "entities", numbers, locationOf: truths.locationOf }],
    warnings: [...rows.warnings, ...shiftWarnings(actual, predicted)],
  };
}

/** Columns of spans, with such a word in their name if one is given. Without one, a column of empty lists is the last resort. */
function bySpans(word?: RegExp, isFit: (column: Column) => boolean = () => true): Clue {
  return {
    columns(table) {
      const named = table.free().filter(({ name }) => !word || wordsIn(name).some((own) => word.test(own)));
      return named.filter(named.some(holdsSpans) || word ? holdsSpans : holdsNoSpans).filter(isFit);
    },
    why: say.why.columnOfSpans,
  };
}

function findSpanColumns(tables: RunTables): Predictions {
  const { table, truth: truthTable } = tables;
  const found = withChosenSides({
    ...tables,
    table: withPairsApart(table),
    truth: truthTable && withPairsApart(truthTable),
  });
  const { truth, run } = found;
  // Label Studio writes an empty `predictions` into every task, and so might a model that found nothing.
  const mayPredict = (column: Column): boolean => holdsSpans(column) || truth !== run || isNamedAsPrediction(column);
  // A column that is named as the prediction must not pass for the truth.
  resolveSides(found, { prediction: [bySpans(PREDICTION_WORD)] });
  resolveSides(found, { truth: [bySpans(TRUTH_WORD), bySpans()], prediction: [bySpans(undefined, mayPredict)] });
  if (!truth.one("truth") || !run.one("prediction")) {
    if (truthTable) (truth.one("truth") ? run : truth).failMissing(truth.one("truth") ? "prediction" : "truth");
    throw new InputError(
      "it has one column of entities, so either the true or the predicted ones are missing.",
      "Give the file of predictions as the run, and that of the true entities as `truth` in report.yaml (or --truth FILE).",
      { file: table.file },
    );
  }
  if (truth === run) findOwnId(run);
  else claimJoin(truth, run);
  return found;
}

/** Each tool numbers its records in its own way, so the texts pair them where they can. */
function claimJoin(truth: Roles, run: Roles): void {
  const texts = [truth, run].flatMap((roles) => textOf(roles) ?? []);
  const [own, other] = texts.map((column) => new Set(asText(column).values));
  const isKey =
    other !== undefined &&
    own.size === truth.table.rowCount &&
    other.size === run.table.rowCount &&
    !own.has("") &&
    !other.has("") &&
    ([...other].every((text) => own.has(text)) || [...own].every((text) => other.has(text)));
  if (!isKey || truth.hasChosen("id") || truth.isSettled("id")) claimSharedId(truth, run);
  else for (const [side, roles] of [truth, run].entries()) roles.claim("id", [texts[side]], say.why.sharedTexts);
}

function textOf(roles: Roles): Column | undefined {
  const spans = [...roles.all("truth"), ...roles.all("prediction")];
  return roles.table.columns.find((column) => TEXT_NAME.test(column.name) && !spans.includes(column));
}

/** Empties the cells of texts that nobody annotated. Prodigy omits the spans of an accepted text that has none. */
function blankUnannotated(roles: Roles, column: Column): void {
  const answer = roles.table.columns.find(({ name }) => name === "answer");
  const isProdigy = answer?.kind === "text" && answer.values.every((own) => /^(accept|reject|ignore)$/.test(own));
  const isLabelStudio = holdsAnnotations(column);
  if (!isProdigy && !isLabelStudio) return;
  const cells = Array.from({ length: roles.table.rowCount }, (_, row) => {
    const cell = cellText(column, row);
    if (isProdigy) return cellText(answer, row) === "accept" ? cell || "[]" : "";
    return cell && cell !== "[]" && spansInCell(cell, () => column.locationOf(row)) ? cell : "";
  });
  roles.replace(column, columnOf(column.name, cells, column.locationOf));
}

function refuseOtherTexts(truth: Column, run: Column, size: number): void {
  const differing = rowsWhere(size, (row) => cellText(truth, row) !== cellText(run, row));
  if (2 * differing.length <= size) return;
  throw new InputError(
    `${formatNumber(differing.length, "count")} of its texts differ from those of the truth, so their offsets cannot be compared.`,
    "Run the model on the truth's texts as they are, and give both files the same ids or the same order.",
    run.locationOf(differing[0]),
  );
}

/** Each row's entities in order. One that is listed twice counts once, as in spaCy's scorer. */
function readSpans(
  column: Column,
  size: number,
  text: Column | undefined,
  classes: string[] | undefined,
  indexOfType: Map<string, number>,
): Span[][] {
  let [count, asWritten] = [0, 0];
  const rows = Array.from({ length: size }, (_, row) => {
    const spans = new Map<string, Span>();
    for (const { start, end, label } of spansInCell(cellText(column, row), () => column.locationOf(row)) ?? []) {
      const name = shownLabel((/^\d+$/.test(label) && classes?.[Number(label)]) || label);
      if (!indexOfType.has(name)) indexOfType.set(name, indexOfType.size);
      spans.set(`${start} ${end} ${name}`, { start, end, type: indexOfType.get(name) as number, isWellFormed: true });
      count++;
      if (text && cellText(text, row).slice(start, end) === label) asWritten++;
    }
    return [...spans.values()].sort(compareSpans);
  });
  if (indexOfType.size <= MOST_CLASSES && 2 * asWritten <= count) return rows;
  throw new InputError(
    `the labels in ${quote(column.name)} seem to be the entities' own words, and not their types.`,
    'Give each entity its type in a field "label".',
    { file: column.locationOf(0).file },
  );
}

/** One tool ends a span at its last character and another after it, and R counts from 1. */
function shiftWarnings(truth: Span[][], predicted: Span[][]): Warning<Phrase>[] {
  const shifts = [0, 1, -1].flatMap((start) => [0, 1, -1].map((end) => ({ start, end, hits: 0 })));
  for (const [row, spans] of predicted.entries()) {
    const known = new Set(truth[row].map(({ start, end }) => `${start} ${end}`));
    for (const { start, end } of spans) {
      const fitting = shifts.find((shift) => known.has(`${start + shift.start} ${end + shift.end}`));
      if (fitting) fitting.hits++;
    }
  }
  const best = shifts.reduce((most, own) => (own.hits > most.hits ? own : most));
  if (best.hits < 2 * shifts[0].hits + 3) return [];
  const { both, starts, ends } = say.offsets;
  const side = best.start && best.end ? both : best.start ? starts : ends;
  return [misreading("offsets-shifted", say.warnings.offsetsShifted({ side }))];
}

/** The text's words, divided further wherever an entity starts or ends. Offsets count code points, as Python does. */
function shownText(text: string, truth: Span[], predicted: Span[]): ShownText {
  const letters = [...text];
  // A cell has lost its leading spaces, which the offsets still count.
  const isCut = (at: number): boolean => /^\w\w$/.test(letters.slice(Math.max(0, at - 1), at + 1).join(""));
  const fits = (lost: number): boolean =>
    truth.every(({ start, end }) => letters[start - lost]?.trim() && !isCut(start - lost) && !isCut(end - lost));
  const lost = Array.from({ length: MOST_LEADING_SPACES + 1 }, (_, count) => count).find(fits) ?? 0;
  const ends = [...truth, ...predicted].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...ends, letters.length + lost])].sort((first, second) => first - second);
  const tokens: string[] = [];
  const before = new Map<number, number>();
  for (const [index, cut] of cuts.entries()) {
    before.set(cut, tokens.length);
    const [from, to] = [cut, cuts[index + 1] ?? cut].map((at) => Math.max(0, at - lost));
    for (const token of letters.slice(from, to).join("").match(TOKEN) ?? []) tokens.push(token);
  }
  return { tokens, tokensBefore: (offset) => before.get(offset) ?? 0 };
}
