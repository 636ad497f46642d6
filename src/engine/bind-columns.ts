// Turns a formula over columns into one over numbers alone, which `Totals` can run.
import { distance } from "fastest-levenshtein";
import { InputError } from "../core/errors.ts";
import { quote, quoteList } from "../core/wording.ts";
import { COMPARISONS, mapOperands, stepsIn, termsIn, textOf, type UnitExpression } from "../formula/expression.ts";
import { formulaText } from "../formula/print.ts";
import { type Phrase, phrases } from "../locales/phrases.ts";
import type { Warning } from "../results/report.ts";
import { gather } from "../stats/groups.ts";
import { asText, type Column, rowsWhere, selectCells, type TextColumn } from "../table/table.ts";
import { dateReader } from "../table/values/dates.ts";
import { hasTextLabels, labelKey, lookalikes, missingTest, withDigitsForWords } from "../table/values/labels.ts";
import { numbersOf, parseNumber } from "../table/values/numbers.ts";
import { readTimes } from "../table/values/times.ts";
import { isReduction, Totals } from "./totals.ts";
import { LackingInput, type NamedColumn } from "./unit-columns.ts";

const SHORTEST_MISSPELLING = 5;

type Reading = "number" | "label" | "date" | "emptiness";

/** A text that a formula compares with a column in which no cell has it. */
export interface UnmatchedText {
  text: string;
  column: string;
}

/** Those that no run has, each once. */
export function inAll([first, ...others]: UnmatchedText[][]): UnmatchedText[] {
  const keyOf = (own: UnmatchedText): string => JSON.stringify(own);
  const shared = first.filter((own) => others.every((other) => other.map(keyOf).includes(keyOf(own))));
  return [...new Map(shared.map((own) => [keyOf(own), own])).values()];
}

export function unmatchedWarning(unmatched: UnmatchedText): Warning<Phrase> {
  return { code: "text-not-found", message: phrases.team.textNotFound(unmatched) };
}

export class ColumnBinder {
  /** By the names that bound formulas use. */
  readonly values: Record<string, Float64Array> = {};
  readonly unmatched: UnmatchedText[] = [];
  private readonly columns = new Map<string, NamedColumn>();
  private readonly sources = new Map<string, Column>();
  private readonly labels = new Map<string, number>();

  constructor(
    private readonly size: number,
    private readonly find: (written: string) => NamedColumn,
  ) {}

  bind(node: UnitExpression): UnitExpression {
    if (node.kind === "term") {
      if (textOf(node) === undefined) return this.read(node.id, "number");
      throw textAsNumber(node.id);
    }
    if (node.kind !== "call" || !COMPARISONS.includes(node.name as never))
      return mapOperands(node, (operand) => this.bind(operand));
    const [left, right] = node.operands;
    const isEquality = ["==", "!="].includes(node.name);
    const tested = textOf(right) === "" ? left : textOf(left) === "" ? right : undefined;
    if (isEquality && tested?.kind === "term")
      return { ...node, operands: [this.read(tested.id, "emptiness"), { kind: "number", value: 1 }] };
    if (!node.operands.some((side) => this.isText(side))) return mapOperands(node, (side) => this.bind(side));
    const isNumeric = node.operands.every((side) =>
      textOf(side) === undefined ? this.hasOnlyNumbers(side) : parseNumber(textOf(side) as string) !== undefined,
    );
    if (isNumeric)
      return mapOperands(node, (side) =>
        textOf(side) === undefined ? this.bind(side) : constant(parseNumber(textOf(side) as string) as number),
      );
    if (!isEquality) {
      // A text that is no date is the fault to name first.
      for (const side of node.operands) if (textOf(side) !== undefined) this.asDate(side);
      const areDates = node.operands.every(({ kind }) => kind === "term");
      return mapOperands(node, (side) => (areDates ? this.asDate(side) : this.bind(side)));
    }
    this.checkLabel(left, right);
    this.checkLabel(right, left);
    return mapOperands(node, (side) => this.asLabel(side));
  }

  totals(): Totals {
    return new Totals({ size: this.size, values: this.values }, undefined);
  }

  /** Stops at the first empty cell that a bound formula needs. A branch of `if` that is not taken needs none. */
  refuseEmptyCells(bound: UnitExpression): void {
    const totals = this.totals();
    for (const part of [
      ...stepsIn(bound)
        .filter(isReduction)
        .map(({ operands }) => operands[0]),
      bound,
    ]) {
      const withGaps = termsIn(part).filter((name) => this.values[name].includes(Number.NaN));
      const results = withGaps.length ? totals.values(part) : [];
      for (let unit = 0; unit < results.length; unit++) {
        const name = Number.isNaN(results[unit]) && withGaps.find((own) => Number.isNaN(this.values[own][unit]));
        if (!name) continue;
        const column = this.sources.get(name) as Column;
        const written = [...this.columns].find(([, own]) => own === column)?.[0];
        throw new InputError(
          `a formula needs ${quote(column.name)}, and this row has none.`,
          `Fill it in, or say what such rows count as. The condition ${written} != "" is true of the others.`,
          column.locationOf(unit),
        );
      }
    }
  }

  private column(written: string): NamedColumn {
    if (!this.columns.has(written)) this.columns.set(written, this.find(written));
    return this.columns.get(written) as NamedColumn;
  }

  private isText(node: UnitExpression): boolean {
    if (node.kind === "call" && node.name === "if") return node.operands.slice(1).some((own) => this.isText(own));
    return node.kind === "term" && (textOf(node) !== undefined || hasTextLabels(this.column(node.id)));
  }

  /** Its cells are no longer as they were typed, so "007" can only be found as 7. */
  private hasOnlyNumbers(node: UnitExpression): boolean {
    if (node.kind !== "term") return !this.isText(node);
    const column = this.column(node.id);
    return column.kind === "numbers";
  }

  private asLabel(node: UnitExpression): UnitExpression {
    const text = node.kind === "number" ? String(node.value) : textOf(node);
    if (text !== undefined) return constant(this.numberOfLabel(text));
    if (node.kind === "term") return this.read(node.id, "label");
    if (node.kind === "call" && node.name === "if") {
      const [condition, ...branches] = node.operands;
      return { ...node, operands: [this.bind(condition), ...branches.map((own) => this.asLabel(own))] };
    }
    throw numberAsText(node);
  }

  private asDate(node: UnitExpression): UnitExpression {
    const text = textOf(node);
    if (text === undefined) return this.read(formulaText(node), "date");
    return constant(timeInFormula(text));
  }

  /** A misspelt label would match no row, and so give a plausible 0. */
  private checkLabel(written: UnitExpression, other: UnitExpression): void {
    const text = written.kind === "number" ? String(written.value) : textOf(written);
    if (text === undefined || other.kind !== "term" || textOf(other) !== undefined) return;
    const column = this.column(other.id);
    const { values } = asText(column);
    if (values.some((own) => labelKey(own) === labelKey(text))) return;
    const unmatched = { text, column: column.name };
    refuseMisspelling(unmatched, values);
    if (column.hasAllLabels)
      throw new LackingInput(text, noRowHas(unmatched), `The classes are ${quoteList(values, 20)}.`);
    this.unmatched.push(unmatched);
  }

  private numberOfLabel(text: string): number {
    const key = labelKey(text);
    return this.labels.get(key) ?? this.labels.set(key, this.labels.size).size - 1;
  }

  private read(written: string, reading: Reading): UnitExpression {
    const id = `${reading} ${written}`;
    const column = this.column(written);
    this.values[id] ??= this.valuesOf(column, reading);
    this.sources.set(id, column);
    return { kind: "term", id };
  }

  private valuesOf(column: Column, reading: Reading): Float64Array {
    if (reading === "number") return amountsIn(column);
    const isMissing = missingTest(column);
    const values = new Float64Array(this.size);
    if (reading === "emptiness") return values.map((_, unit) => Number(isMissing(unit)));
    const present = rowsWhere(this.size, (unit) => !isMissing(unit));
    const cells = selectCells(asText(column), present) as TextColumn;
    const found =
      reading === "date"
        ? datesIn(cells)
        : gather(
            Float64Array.from(cells.values, (text) => this.numberOfLabel(text)),
            cells.codes,
          );
    values.fill(Number.NaN);
    for (let at = 0; at < present.length; at++) values[present[at]] = found[at];
    return values;
  }
}

function noRowHas({ column, text }: UnmatchedText): string {
  return `the formula compares ${quote(column)} with ${quote(text)}, which no row has.`;
}

export function refuseMisspelling(unmatched: UnmatchedText, labels: string[]): void {
  const near = labels.find((own) => isMisspelling(unmatched.text, own));
  if (near !== undefined) throw new InputError(noRowHas(unmatched), `Did you mean ${quote(near)}?`);
}

export function timeInFormula(text: string): number {
  const time = /^\d{4}-/.test(text) ? dateReader("day-first")(text) : Number.NaN;
  if (!Number.isNaN(time)) return time;
  throw new InputError(
    `the formula orders by the text ${quote(text)}.`,
    'Only numbers and dates have an order. Write a date as "2026-03-31".',
  );
}

export function textAsNumber(written: string): InputError {
  return new InputError(
    `the formula uses the text ${written} as a number.`,
    `Compare a column with it, as in channel == ${written}.`,
  );
}

export function numberAsText(node: UnitExpression): InputError {
  return new InputError(
    `the formula compares the number ${quote(formulaText(node))} with text.`,
    "Compare numbers with numbers, and text with text.",
  );
}

function constant(value: number): UnitExpression {
  return { kind: "number", value };
}

/** Yes and no count as 1 and 0. */
function amountsIn(given: Column): Float64Array {
  if (given.doubt) throw given.doubt;
  const column = withDigitsForWords(given);
  const faulty = column.kind === "text" ? column.values.findIndex((text) => parseNumber(text) === undefined) : -1;
  if (column.kind === "numbers" || faulty < 0) return numbersOf(column);
  const text = column.values[faulty];
  throw new InputError(
    `a formula uses ${quote(column.name)} as a number, and it holds ${quote(text)}.`,
    "Correct the cell. If the column holds labels, compare it with one in quotation marks.",
    column.locationOf(column.codes.indexOf(faulty)),
  );
}

function datesIn(column: TextColumn): Float64Array {
  const [{ values, isDated }] = readTimes([column]);
  if (isDated || !values.length) return values;
  throw new InputError(
    `a formula compares ${quote(column.name)} with a date, and it holds numbers.`,
    "Compare it with a number.",
    column.locationOf(0),
  );
}

/** plan_a and plan_b are two labels, and so are two short words. */
function isMisspelling(text: string, label: string): boolean {
  if (lookalikes([text, label]).length) return true;
  return (
    text.length >= SHORTEST_MISSPELLING &&
    /^[a-z_ -]+$/i.test(text + label) &&
    distance(text, label) === 1 &&
    text.at(-1) === label.at(-1)
  );
}
