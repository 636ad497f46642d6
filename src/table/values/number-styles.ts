import { InputError } from "../../core/errors.ts";
import { quote, settingOrFlag } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { ColumnBuilder } from "../build/column-builder.ts";
import { plainName, ROLE_NAMES } from "../roles/names.ts";
import type { Column, Table, TextColumn } from "../table.ts";
import { commaMeanings, mayJoinNumbers } from "./label-numbers.ts";
import { parseNumber } from "./numbers.ts";

export type DecimalMark = "point" | "comma";
/** A cell as a plain number, under each decimal mark that can explain it. */
type Spellings = Partial<Record<DecimalMark, string>>;

const STYLES: Record<DecimalMark, RegExp> = {
  point: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(e[+-]?\d+|\s?%)?$/i,
  comma: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+))?(e[+-]?\d+|\s?%)?$/i,
};
const CURRENCY = /^([+-]?)\p{Sc}\s?|\s?\p{Sc}$/u;
const SAMPLE = 200;
const COUNT_NAMES = (["count", "impressions", "clicks", "conversions"] as const).flatMap((role) => ROLE_NAMES[role]);
const TOKEN_COUNT = /^(usage)?(n|num|total|input|output|prompt|completion|reasoning)?tokens$/;

/**
 * Rewrites numbers such as 0,92 and 1,234.50 plainly. What 1,234 means is settled by `stated`, else by the other cells.
 * Where nothing settles it, the column is left with a doubt. `pointsMayGroup` extends that to 1.234. Labels such as 3,17 stay.
 */
export function withPlainNumbers(table: Table, stated: DecimalMark | undefined, pointsMayGroup: boolean): Table {
  const numeric = table.columns.filter(holdsNumbers);
  const isStyled = (column: TextColumn): boolean => column.values.some((text) => parseNumber(text) === undefined);
  if (!pointsMayGroup && !numeric.some(isStyled)) return table;
  const marks = new Map(numeric.map((column) => [column as Column, marksIn(column)]));
  const { labels, unsure } = joinedLabelsIn(table, marks, stated);
  for (const column of labels) marks.delete(column);
  const inTable = new Set([...marks.values()].flatMap((own) => [...own]));
  // Decimal commas elsewhere do not prove that points group thousands here: the column may have been pasted in.
  const showsGroups = numeric.some(({ values }) => values.some((text) => /\d\.\d{3}[.,]\d/.test(text)));
  const columns = table.columns.map((column) => {
    const own = marks.get(column);
    if (!own || column.kind !== "text") return column;
    const styled = isStyled(column);
    if (!styled && !pointsMayGroup) return column;
    const shown = only(own) ?? countMark(column) ?? (own.size || !(styled || showsGroups) ? undefined : only(inTable));
    const plain = rewritten(column, stated ?? shown ?? (styled || inTable.has("comma") ? undefined : "point"));
    return unsure.includes(column) ? { ...plain, doubt: labelsOrDecimals(column) } : plain;
  });
  if (!inTable.has("comma") && stated !== "comma") return { ...table, columns };
  const words = phrases.tables.decimalComma;
  const why = stated ? words.stated({ mark: stated }) : words.found;
  const reading = { subject: phrases.tables.subjects.decimalMark, source: words.source({ file: table.file }), why };
  return { ...table, columns, readings: [...(table.readings ?? []), reading] };
}

/** The columns whose commas join numbered labels, and those of which neither they nor the other columns tell. */
function joinedLabelsIn(
  { columns }: Table,
  marks: Map<Column, Set<DecimalMark>>,
  stated?: DecimalMark,
): Record<"labels" | "unsure", Column[]> {
  const joined = columns.filter(
    (column): column is TextColumn => column.kind === "text" && mayJoinNumbers(column.values),
  );
  if (stated) return { labels: stated === "point" ? joined : [], unsure: [] };
  const meanings = commaMeanings(joined.map(({ values }) => values));
  const meaning = (wanted: string): Column[] => joined.filter((_, index) => meanings[index] === wanted);
  const [labels, either] = [meaning("labels"), meaning("either")];
  const open = new Set([...labels, ...either]);
  const hasDecimals = [...marks].some(([column, own]) => own.has("comma") && !open.has(column));
  if (hasDecimals) return { labels, unsure: labels.length ? either : [] };
  return labels.length ? { labels: [...open], unsure: [] } : { labels, unsure: either };
}

function labelsOrDecimals({ name, values, codes, locationOf }: TextColumn): InputError {
  const code = values.findIndex((text) => text.includes(","));
  return new InputError(
    `column ${quote(name)} holds ${quote(values[code])}, which could be two labels or the number ${values[code].replace(",", ".")}.`,
    `For labels, set ${settingOrFlag("decimal", "point")}. For numbers, set \`decimal: comma\`.`,
    locationOf(codes.indexOf(code)),
  );
}

function spellingsOf(text: string): Spellings {
  const bare = text
    .replace(/^[−–]/, "-")
    .replace(/^\((.*\d.*[.,]\d\d)\)$/, "-$1")
    .replace(CURRENCY, "$1");
  const under = (mark: DecimalMark): string | undefined => {
    const [, sign, whole, fraction, end = ""] = STYLES[mark].exec(bare) ?? [];
    return whole || fraction ? `${sign}${whole.replace(/\D/g, "")}${fraction ? `.${fraction}` : ""}${end}` : undefined;
  };
  return { point: under("point"), comma: under("comma") };
}

/** Most of them will do, so that one faulty cell is named rather than all the others. */
function holdsNumbers(column: Column): column is TextColumn {
  if (column.kind !== "text") return false;
  const sample = column.values.slice(0, SAMPLE).filter((text) => !Number.isNaN(parseNumber(text)));
  // In "3 17" the space groups no thousands, so it joins labels in "3 117" too.
  if (sample.filter((text) => /^\d+( \d+)* \d\d?$/.test(text)).length > 1) return false;
  const isNumber = (text: string): boolean => text.length < SAMPLE && Object.values(spellingsOf(text)).some(Boolean);
  return sample.filter(isNumber).length > sample.length / 2;
}

/** The marks that some cell can only be read with. */
function marksIn({ values }: TextColumn): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const text of values) {
    const { point, comma } = text.length < SAMPLE ? spellingsOf(text) : {};
    if (!point !== !comma) marks.add(point ? "point" : "comma");
  }
  return marks;
}

function only(marks: Set<DecimalMark>): DecimalMark | undefined {
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A count is whole, so the mark in 12,345 clicks is not the decimal one. */
function countMark({ name, values }: TextColumn): DecimalMark | undefined {
  if (!COUNT_NAMES.includes(plainName(name)) && !TOKEN_COUNT.test(plainName(name))) return undefined;
  if (values.some((text) => /,(?!000)/.test(text))) return "point";
  return values.some((text) => /\.(?!000)/.test(text)) ? "comma" : undefined;
}

function rewritten(column: TextColumn, mark: DecimalMark | undefined): Column {
  let doubt: InputError | undefined;
  const values = column.values.map((text, code) => {
    const spellings = text.length < SAMPLE ? spellingsOf(text) : {};
    const { point, comma } = spellings;
    if (!point || !comma || point === comma) return point ?? comma ?? text;
    if (mark) return spellings[mark] as string;
    doubt ??= new InputError(
      `column ${quote(column.name)} holds ${quote(text)}, which could be ${point} or ${comma}.`,
      `Set \`decimal: point\` in report.yaml if it is ${point}, or \`decimal: comma\` if it is ${comma}.`,
      column.locationOf(column.codes.indexOf(code)),
    );
    return text;
  });
  const builder = new ColumnBuilder(column.name);
  for (const code of column.codes) builder.add(values[code]);
  return { ...builder.finish(column.locationOf), doubt };
}
