import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import type { Column, TextColumn } from "../table.ts";
import { isMissingMark, parseNumber } from "./numbers.ts";

const VECTOR = /^(?:tensor|array|DenseVector)?[[(]\[?([^\]]*)\]?[)\]]$/s;
/** How NumPy 2 prints the items of a list. */
const NUMPY_SCALAR = /np\.\w+\(([^()]*)\)/g;

export function holdsVectors(column: Column): column is TextColumn {
  return column.kind === "text" && firstVector(column).every((number) => number !== undefined);
}

/** Whether the first list could be probabilities, rather than features. */
export function addsUpToOne(column: TextColumn): boolean {
  return Math.abs(firstVector(column).reduce((total: number, number = 0) => total + number, 0) - 1) < 0.02;
}

function firstVector({ values }: TextColumn): (number | undefined)[] {
  return parseVector(values.find((text) => !isMissingMark(text)) ?? "");
}

function parseVector(text: string): (number | undefined)[] {
  const inside = VECTOR.exec(text)?.[1].replace(NUMPY_SCALAR, "$1").trim();
  // "..." is where NumPy cut the list short.
  return inside ? inside.split(/[\s,]+/).map((item) => (item === "..." ? Number.NaN : parseNumber(item))) : [undefined];
}

/** Cells such as `[0.1, 0.9]`, or NumPy's `[0.1 0.9]`, as one array per index. */
export function splitVectors(column: TextColumn): Float64Array[] {
  const parse = (row: number): (number | undefined)[] => parseVector(column.values[column.codes[row]]);
  const indices = parse(0).map(() => new Float64Array(column.codes.length));
  for (let row = 0; row < column.codes.length; row++) {
    const numbers = parse(row);
    if (numbers.length !== indices.length || !numbers.every(Number.isFinite)) {
      throw new InputError(
        `column ${quote(column.name)} holds ${quote(column.values[column.codes[row]])}, which is not a list of ${indices.length} numbers.`,
        "Write one score per class in every row. NumPy cuts long lists short with “...” unless they are saved with .tolist().",
        column.locationOf(row),
      );
    }
    for (let index = 0; index < indices.length; index++) indices[index][row] = numbers[index] as number;
  }
  return indices;
}
