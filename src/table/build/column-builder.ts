import type { SourceLocation } from "../../core/errors.ts";
import { gather } from "../../stats/groups.ts";
import { isIdName } from "../roles/names.ts";
import type { Column } from "../table.ts";
import { parseNumber } from "../values/numbers.ts";

/** Above the limit on classes, so a column of labels always keeps its spelling. */
const MOST_SPELLINGS = 16_384;
/** No label looks like this, so a column of many such cells need not wait for that limit. */
const FINE_FRACTION = /^-?0\.\d{6}|\.\d+e-\d/i;
const MANY_FRACTIONS = 512;
/** Ids that a double would change: 007, or more digits than it holds. */
const NOT_A_DOUBLE = /^[+-]?(0\d+|\d{16,})$/;
const WHOLE = /^-?\d*(\.0)?$/;

/** A column without its name and its place. */
export type Cells = { kind: "numbers"; numbers: Float64Array } | { kind: "text"; values: string[]; codes: Uint32Array };

/** Gathers a column cell by cell: as codes into its distinct texts, or as numbers once it proves to hold very many. */
export class ColumnBuilder {
  length = 0;
  /** As ids, 2101.10 and 2101.1 differ, and so do 1e2 and 100. Only whole ones are kept as numbers. */
  readonly holdsIds: boolean;
  private codes = new Uint32Array(64);
  private values: string[] = [];
  private codeOf: Map<string, number> | undefined = new Map();
  private numbers: Float64Array | undefined;

  constructor(
    private readonly name: string,
    private readonly keepsText = false,
    private readonly likelyLength = 0,
  ) {
    this.holdsIds = isIdName(name);
  }

  get holdsNumbers(): boolean {
    return this.numbers !== undefined;
  }

  /** While it does, a text's code stays the same. */
  get matchesSpellings(): boolean {
    return this.codeOf !== undefined;
  }

  codeFor(text: string): number | undefined {
    return this.codeOf?.get(text);
  }

  addCode(code: number): void {
    if (this.length === this.codes.length) this.codes = this.grown(this.codes, Uint32Array);
    this.codes[this.length++] = code;
  }

  /** Each must be a code that the column has given. */
  addCodes(codes: Uint32Array): void {
    while (this.codes.length < this.length + codes.length) this.codes = this.grown(this.codes, Uint32Array);
    this.codes.set(codes, this.length);
    this.length += codes.length;
  }

  /** For a column that holds numbers. */
  addNumbers(more: Float64Array): void {
    let numbers = this.numbers as Float64Array;
    while (numbers.length < this.length + more.length) numbers = this.grown(numbers, Float64Array);
    numbers.set(more, this.length);
    this.numbers = numbers;
    this.length += more.length;
  }

  /** NaN is missing. */
  addNumber(number: number): void {
    if (this.numbers && this.length < this.numbers.length) this.numbers[this.length++] = number;
    else this.makeRoomFor(number);
  }

  add(text: string): void {
    if (this.numbers) {
      const number = this.numberFor(text);
      if (number !== undefined) {
        this.addNumber(number);
        return;
      }
      this.backToText(this.numbers);
    }
    // A filler, such as an empty cell, may come many times in a row.
    const code = this.codeFor(text) ?? (text === this.values.at(-1) ? this.values.length - 1 : undefined);
    this.addCode(code ?? this.values.length);
    if (code !== undefined) return;
    this.codeOf?.set(text, this.values.length);
    this.values.push(text);
    if (this.codeOf && (this.values.length > MOST_SPELLINGS || this.provesFractions())) this.stopMatchingSpellings();
  }

  /** For a builder that is still empty. */
  expectNumbers(): void {
    this.codeOf = undefined;
    this.numbers = new Float64Array(64);
  }

  canAddAll(cells: Cells): boolean {
    return cells.kind === "text" || this.holdsNumbers;
  }

  /** The same as adding each in turn. */
  addAll(cells: Cells): void {
    if (cells.kind === "numbers") {
      this.addNumbers(cells.numbers);
      return;
    }
    const { values, codes } = cells;
    const ownCodes = new Int32Array(values.length).fill(-1);
    for (let row = 0; row < codes.length; row++) {
      const code = codes[row];
      if (ownCodes[code] >= 0 && this.matchesSpellings) this.addCode(ownCodes[code]);
      else {
        this.add(values[code]);
        ownCodes[code] = this.codeFor(values[code]) ?? -1;
      }
    }
  }

  cells(): Cells {
    return this.numbers
      ? { kind: "numbers", numbers: this.numbers.subarray(0, this.length) }
      : { kind: "text", values: this.values, codes: this.codes.subarray(0, this.length) };
  }

  finish(locationOf: (row: number) => SourceLocation): Column {
    return { ...this.cells(), name: this.name, locationOf };
  }

  private makeRoomFor(number: number): void {
    if (this.length && !this.numbers) {
      this.add(Number.isNaN(number) ? "" : String(number));
      return;
    }
    this.codeOf = undefined;
    this.numbers = this.grown(this.numbers ?? [], Float64Array);
    this.numbers[this.length++] = number;
  }

  /** The guess at the length is trusted only so far, as a file's first rows may be its shortest. */
  private grown<Values extends Uint32Array | Float64Array>(
    values: ArrayLike<number>,
    Type: new (length: number) => Values,
  ): Values {
    const larger = new Type(Math.max(64, 2 * values.length, Math.min(this.likelyLength, 64 * values.length)));
    larger.set(values);
    return larger;
  }

  private provesFractions(): boolean {
    const { values } = this;
    if (values.length !== MANY_FRACTIONS || this.keepsText || this.holdsIds) return false;
    const fractions = values.filter((text) => FINE_FRACTION.test(text));
    return fractions.length > values.length / 2 && values.every((text) => asDouble(text) !== undefined);
  }

  private stopMatchingSpellings(): void {
    this.codeOf = undefined;
    if (this.keepsText) return;
    const parsed = this.values.map((text) => this.numberFor(text));
    if (parsed.includes(undefined)) return;
    this.numbers = gather(Float64Array.from(parsed as number[]), this.codes.subarray(0, this.length));
    this.values = [];
  }

  private numberFor(text: string): number | undefined {
    return this.holdsIds && !WHOLE.test(text) ? undefined : asDouble(text);
  }

  private backToText(numbers: Float64Array): void {
    this.values = Array.from(numbers.subarray(0, this.length), (number) =>
      Number.isNaN(number) ? "" : String(number),
    );
    this.codes = new Uint32Array(this.length).map((_, row) => row);
    this.numbers = undefined;
  }
}

function asDouble(text: string): number | undefined {
  return NOT_A_DOUBLE.test(text) ? undefined : parseNumber(text);
}

/** A column from cells already in memory. */
export function columnOf(name: string, cells: Iterable<string>, locationOf: (row: number) => SourceLocation): Column {
  const builder = new ColumnBuilder(name);
  for (const cell of cells) builder.add(cell);
  return builder.finish(locationOf);
}
