// Runs formulas over all the units, a block at a time. All the formulas of a pass become one loop, which is several
// times as fast as a loop for each step. Its code is made of the templates below and of indices: names, labels and even
// constants are only ever arguments.
import type { Operator, REDUCERS, UnitFunction } from "../formula/expression.ts";
import type { Weights } from "../stats/sums.ts";

const BLOCK_SIZE = 2048;

export type Operation = Operator | "square" | Exclude<UnitFunction, keyof typeof REDUCERS>;

export type Stored = Float64Array | Uint32Array | Uint8Array;

/** A number for each unit. Two with the same `key` are the same, and are worked out once. */
export type UnitValue = { key: string; isLabel?: boolean } & (
  | { stored: Stored }
  | { constant: number }
  | { operation: Operation; operands: UnitValue[] }
);

/** Whether its numbers can be handed on as they are. */
export function isReady(value: UnitValue): value is UnitValue & { stored: Float64Array } {
  return "stored" in value && value.stored instanceof Float64Array;
}

export function constantValue(constant: number): UnitValue {
  return { key: String(constant), constant };
}

export function derivedValue(operation: Operation, operands: UnitValue[]): UnitValue {
  const [first, second] = operands;
  // A power takes many times as long as a product.
  if (operation === "^" && second.key === "2") return derivedValue("square", [first]);
  return { key: `${operation}(${operands.map(({ key }) => key)})`, operation, operands };
}

type Template = (a: string, b: string, c: string) => string;

/** A condition on a value that is missing is missing too. Only NaN differs from itself. */
const unlessMissing = (result: string, a: string, b: string): string =>
  `(${a} !== ${a} || ${b} !== ${b} ? NaN : ${result})`;
const comparison =
  (operator: string): Template =>
  (a, b) =>
    unlessMissing(`+(${a} ${operator} ${b})`, a, b);

const TEMPLATES: Record<Operation, Template> = {
  "+": (a, b) => `${a} + ${b}`,
  "-": (a, b) => `${a} - ${b}`,
  "*": (a, b) => `${a} * ${b}`,
  "/": (a, b) => `${a} / ${b}`,
  "^": (a, b) => unlessMissing(`${a} ** ${b}`, a, b),
  square: (a) => `${a} * ${a}`,
  sqrt: (a) => `Math.sqrt(${a})`,
  abs: (a) => `Math.abs(${a})`,
  ln: (a) => `Math.log(${a})`,
  exp: (a) => `Math.exp(${a})`,
  min: (a, b) => `Math.min(${a}, ${b})`,
  max: (a, b) => `Math.max(${a}, ${b})`,
  "==": comparison("==="),
  "!=": comparison("!=="),
  "<": comparison("<"),
  "<=": comparison("<="),
  ">": comparison(">"),
  ">=": comparison(">="),
  and: (a, b) => `${a} === 0 || ${b} === 0 ? 0 : ${unlessMissing("1", a, b)}`,
  or: (a, b) => `${a} || ${b} ? 1 : ${unlessMissing("0", a, b)}`,
  not: (a) => unlessMissing(`+(${a} === 0)`, a, a),
  if: (a, b, c) => `${a} ? ${b} : ${a} === 0 ? ${c} : NaN`,
};

/** What a loop does with its results: the lines before it, inside it and after it. */
type Use = (results: string[], weight: string) => { before?: string[]; each: string[]; after?: string[] };

const STORING: Use = (results) => ({
  before: results.map((_, at) => `const o${at} = into[${at}];`),
  each: results.map((result, at) => `o${at}[unit - start] = ${result};`),
});

const ADDING: Use = (results, weight) => ({
  before: results.map((_, at) => `let t${at} = 0;`),
  each: results.map((result, at) => `t${at} += ${weight} * ${result};`),
  after: results.map((_, at) => `into[${at}] += t${at};`),
});

const BOUNDING: Use = ([result]) => ({
  before: ["let lowest = into[0], highest = into[1];"],
  each: [`if (${result} < lowest) lowest = ${result};`, `if (${result} > highest) highest = ${result};`],
  after: ["into[0] = lowest; into[1] = highest;"],
});

type Loop = (
  stored: Stored[],
  constants: Float64Array,
  weights: Weights,
  into: unknown,
  start: number,
  end: number,
) => void;

/** By their code, which is the same for every run, slice and resample. */
const loops = new Map<string, Loop>();

function run(
  values: UnitValue[],
  use: Use,
  { size, weights, into }: { size: number; weights?: Weights; into: unknown },
  afterBlock?: (start: number, end: number) => void,
): void {
  const stored: Stored[] = [];
  const constants: number[] = [];
  const [before, steps]: string[][] = [[], []];
  const variables = new Map<string, string>();
  const variableOf = (value: UnitValue): string => {
    const known = variables.get(value.key);
    if (known) return known;
    const [a, b, c] = "operands" in value ? value.operands.map(variableOf) : [];
    const name = `v${variables.size}`;
    variables.set(value.key, name);
    if ("constant" in value) before.push(`const ${name} = constants[${constants.push(value.constant) - 1}];`);
    else if ("operation" in value) steps.push(`const ${name} = ${TEMPLATES[value.operation](a, b, c)};`);
    else {
      before.push(`const all_${name} = stored[${stored.push(value.stored) - 1}];`);
      steps.push(`const ${name} = all_${name}[unit];`);
    }
    return name;
  };
  const own = use(values.map(variableOf), weights ? "weights[unit]" : "1");
  const code = [
    ...before,
    ...(own.before ?? []),
    "for (let unit = start; unit < end; unit++) {",
    // A unit without weight may have any value, even NaN.
    weights ? "if (!weights[unit]) continue;" : "",
    ...steps,
    ...own.each,
    "}",
    ...(own.after ?? []),
  ].join("\n");
  if (!loops.has(code))
    loops.set(code, new Function("stored", "constants", "weights", "into", "start", "end", code) as Loop);
  const [loop, numbers] = [loops.get(code) as Loop, Float64Array.from(constants)];
  for (let start = 0; start < size; start += BLOCK_SIZE) {
    const end = Math.min(size, start + BLOCK_SIZE);
    loop(stored, numbers, weights, into, start, end);
    afterBlock?.(start, end);
  }
}

export function weightedSums(values: UnitValue[], size: number, weights: Weights): Float64Array {
  const into = new Float64Array(values.length);
  run(values, ADDING, { size, weights, into });
  return into;
}

/** Of the units that have weight. NaN is passed over. */
export function weightedExtent(value: UnitValue, size: number, weights: Weights): [number, number] {
  const into = Float64Array.of(Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY);
  // A dummy's answer is the same for all.
  run([value], BOUNDING, { size: "constant" in value && !weights ? Math.min(size, 1) : size, weights, into });
  return [into[0], into[1]];
}

/** Gives `visit` these values of one block of units after another. Each block is written over by the next. */
export function forEachBlock(
  values: UnitValue[],
  size: number,
  visit: (blocks: Float64Array[], start: number) => void,
): void {
  const derived = values.filter((value) => !isReady(value));
  const into = derived.map(() => new Float64Array(Math.min(size, BLOCK_SIZE)));
  const blockOf = (value: UnitValue, start: number, end: number): Float64Array =>
    isReady(value) ? value.stored.subarray(start, end) : into[derived.indexOf(value)].subarray(0, end - start);
  run(derived, STORING, { size, into }, (start, end) =>
    visit(
      values.map((value) => blockOf(value, start, end)),
      start,
    ),
  );
}
