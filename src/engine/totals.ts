import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { operandsOf, REDUCERS, type UnitExpression, withoutBackticks } from "../formula/expression.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import { gather, indices } from "../stats/groups.ts";
import type { Influence } from "../stats/influence.ts";
import { crossParts, partitionByKey } from "../stats/partition.ts";
import { Quantiles } from "../stats/quantiles.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { extent, sum, type Weights, weightByGroup } from "../stats/sums.ts";
import { labelKey } from "../table/values/labels.ts";
import {
  constantValue,
  derivedValue,
  forEachBlock,
  isReady,
  type Operation,
  type Stored,
  type UnitValue,
  weightedExtent,
  weightedSums,
} from "./blocks.ts";

const MOST_SAMPLED = 4000;
/** The number of a label that no unit has. */
const NO_LABEL = -1;

/** The numbers that a reader found for each unit. */
export interface UnitValues {
  size: number;
  values?: Record<string, Float64Array>;
  /** A label's value is its index here. */
  labels?: string[];
  /** The names among `values` that hold labels. */
  labelled?: string[];
  /** The name of the column that each of `values` was read from. */
  columnNames?: Record<string, string>;
}

/**
 * Names for formulas over a unit's values, for numbers, or for code that gives every unit's value. They come before the values of
 * the same name. Code runs once for the same units, so a name must always stand for the same code.
 */
export type PerUnit<Units = never> = Record<string, UnitFormula | number | ((units: Units) => Stored)>;

const computed = new WeakMap<UnitValues, Map<string, Stored>>();

/** A formula over each unit's values, such as `abs(truth - prediction)`. */
export type UnitFormula = string | UnitExpression;

/** Code for `perUnit`, from one unit's value. */
export function eachUnit<Units>(
  valueAt: (units: Units, unit: number) => number,
): (units: Units & UnitValues) => Float64Array {
  return (units) => {
    const values = new Float64Array(units.size);
    for (let unit = 0; unit < values.length; unit++) values[unit] = valueAt(units, unit);
    return values;
  };
}

/** A run's units under one set of weights. It is all that a task's terms read, unless the task has a summary of its own. */
export interface Weighed<Units = UnitValues> {
  units: Units;
  size: number;
  weights: Weights;
  totals: Totals;
  /** Gives the standard error of any influence, allowing for clusters. A bootstrap's summaries have none. */
  sampleWeights?: SampleWeights;
  /** Does work that the report will need, while a term waits for another thread. */
  meanwhile?(): void;
}

export function weighed<Units extends UnitValues>(units: Units, weights: Weights, perUnit?: PerUnit): Weighed<Units> {
  return { units, size: units.size, weights, totals: new Totals(units, weights, perUnit) };
}

export function selectValues<Units extends UnitValues>(units: Units, chosen: Uint32Array): Units {
  const values = Object.entries(units.values ?? {}).map(([name, own]) => [name, gather(own, chosen)]);
  return { ...units, size: chosen.length, values: Object.fromEntries(values) };
}

/** Sums and other reductions of formulas over some units under one set of weights. Each is worked out once. */
export class Totals {
  readonly size: number;
  private readonly resolved = new Map<UnitFormula, UnitValue>();

  constructor(
    readonly units: UnitValues,
    readonly weights: Weights,
    private readonly perUnit: PerUnit = {},
    private readonly known = new Map<string, unknown>(),
  ) {
    this.size = units.size;
  }

  /** The weight of all the units. */
  get total(): number {
    return this.remembered("total", () => (this.weights ? sum(this.weights) : this.size));
  }

  /** The same units with more names, or with other meanings for some. */
  with(perUnit: PerUnit): Totals {
    return new Totals(this.units, this.weights, { ...this.perUnit, ...perUnit }, this.known);
  }

  sum(formula: UnitFormula): number {
    return this.sums([formula])[0];
  }

  /** Those that are not known yet take one pass together. */
  sums(formulas: UnitFormula[]): number[] {
    return this.sumsOf(formulas.map((formula) => this.numberOf(formula)));
  }

  mean(formula: UnitFormula): number {
    return sum(this.centreOf(this.numberOf(formula)));
  }

  /** The lowest and the highest value. */
  extent(formula: UnitFormula): [number, number] {
    const value = this.numberOf(formula);
    return this.remembered(`extent ${value.key}`, () => weightedExtent(value, this.size, this.weights));
  }

  quantiles(formula: UnitFormula, shares: number[]): number[] {
    const { size, weights, total } = this;
    const value = this.numberOf(formula);
    const make = (): Quantiles =>
      new Quantiles({
        size,
        weights,
        total,
        likelyExtent: extent(this.values(formula, this.sample()).filter(Number.isFinite)),
        forEachBlock: (visit) => forEachBlock([value], size, ([block], start) => visit(block, start)),
        at: (chosen) => this.values(formula, chosen),
      });
    return this.remembered(`quantiles ${value.key}`, make).at(shares);
  }

  /** The weight of each combination of values that occurs, as in the cells of a contingency table. */
  countsBy(...formulas: UnitFormula[]): number[] {
    const { partOf, count } = formulas
      .map((formula) => this.values(formula))
      .map((values) => partitionByKey(this.size, (unit) => values[unit]))
      .reduce(crossParts);
    return [...weightByGroup(partOf, count, this.weights)].filter(Boolean);
  }

  /** One for each unit, or for each of those `chosen`. */
  values(formula: UnitFormula, chosen?: Uint32Array): Float64Array {
    const value = this.valueOf(formula);
    if (!chosen && isReady(value)) return value.stored;
    const values = new Float64Array(chosen?.length ?? this.size);
    forEachBlock([chosen ? atUnits(value, chosen) : value], values.length, ([block], start) =>
      values.set(block, start),
    );
    return values;
  }

  /** The values of at most a few thousand units that have weight, from all over the file, in rising order. */
  sortedSample(formula: UnitFormula): Float64Array {
    return this.values(formula, this.sample()).sort();
  }

  /** For a reduction of your own. `visit` gets each formula's values for some units at a time, and their weights. */
  forEachBlock(formulas: UnitFormula[], visit: (blocks: Float64Array[], weights: Weights) => void): void {
    const values = formulas.map((formula) => this.valueOf(formula));
    forEachBlock(values, this.size, (blocks, start) =>
      visit(blocks, this.weights?.subarray(start, start + blocks[0].length)),
    );
  }

  /** For a reduction of your own that is worked out once. `name` holds all that it depends on besides the formulas. */
  once<Result>(name: string, formulas: UnitFormula[], reduce: () => Result): Result {
    return this.remembered(`own ${name} ${formulas.map((formula) => this.valueOf(formula).key)}`, reduce);
  }

  /** That of the formula's sum, if no mean or the like inside it moves with the weights. */
  influence(formula: UnitFormula): Influence {
    const value = this.valueOf(formula);
    return [
      {
        addTo: (influences, scale) =>
          forEachBlock([value], this.size, ([block], start) => addScaled(influences, start, block, scale)),
      },
    ];
  }

  /** Whether the formula holds a number that comes from all the units. */
  holdsReduction(formula: UnitFormula): boolean {
    const node = expressionOf(formula);
    if (node.kind === "term") {
      const meaning = this.meaningOf(node.id);
      return (typeof meaning === "string" || typeof meaning === "object") && this.holdsReduction(meaning);
    }
    return isReduction(node) || operandsOf(node).some((operand) => this.holdsReduction(operand));
  }

  /** The one number that a reduction such as `median(abs(error))` gives. */
  reduce({ name, operands }: Reduction): number {
    const [operand] = operands;
    if (name === "mean") return this.mean(operand);
    const total = this.sum(summandOf({ name, operands }) ?? presenceOf(operand));
    if (name === "median") return total ? this.quantiles(operand, [0.5])[0] : Number.NaN;
    if (name === "largest") return total ? this.extent(operand)[1] : Number.NaN;
    return total;
  }

  private sample(): Uint32Array {
    return this.remembered("sample", () => {
      const { weights } = this;
      const weighty = weights?.includes(0) ? indices(this.size).filter((unit) => weights[unit] > 0) : undefined;
      const size = weighty?.length ?? this.size;
      // Steps of the golden ratio cannot fall in with a period in the rows, as even steps can.
      const places = indices(Math.min(size, MOST_SAMPLED)).map((index) =>
        size > MOST_SAMPLED ? Math.floor(((index * 0.6180339887498949) % 1) * size) : index,
      );
      return weighty ? gather(weighty, places) : places;
    });
  }

  private valueOf(formula: UnitFormula): UnitValue {
    const value = this.resolved.get(formula) ?? this.resolve(expressionOf(formula));
    this.resolved.set(formula, value);
    return value;
  }

  private numberOf(formula: UnitFormula): UnitValue {
    const value = this.valueOf(formula);
    if (value.isLabel) throw labelAsNumber();
    return value;
  }

  private resolve(node: UnitExpression): UnitValue {
    if (node.kind === "number") return constantValue(node.value);
    if (node.kind === "term") return this.named(node.id);
    if (node.kind === "negate") return derivedValue("-", [constantValue(0), this.numberOf(node.operand)]);
    if (isReduction(node)) {
      if (node.name !== "mean") return constantValue(this.reduce(node));
      const centre = this.centreOf(this.numberOf(node.operands[0]));
      return { key: centre.join("+"), constant: sum(centre), centre } as Centre;
    }
    if (node.kind === "call" && ["==", "!=", "if"].includes(node.name)) {
      const condition = node.name === "if" ? [this.numberOf(node.operands[0])] : [];
      const sides = node.operands.slice(-2).map((operand) => this.valueOf(operand));
      if (Boolean(sides[0].isLabel) !== Boolean(sides[1].isLabel)) throw labelAsNumber();
      const isLabel = node.name === "if" && sides[0].isLabel;
      return { ...derivedValue(node.name as Operation, [...condition, ...sides]), isLabel };
    }
    const operands = operandsOf(node).map((operand) => this.numberOf(operand));
    if (node.kind === "call") return derivedValue(node.name as Operation, operands);
    const { centre } = operands[1] as Partial<Centre>;
    return node.operator === "-" && centre
      ? centre.reduce((left, part) => derivedValue("-", [left, constantValue(part)]), operands[0])
      : derivedValue(node.operator, operands);
  }

  private meaningOf(name: string): PerUnit[string] | undefined {
    return Object.hasOwn(this.perUnit, name) ? this.perUnit[name] : undefined;
  }

  private named(written: string): UnitValue {
    const { values = {}, labels = [], labelled = [] } = this.units;
    if (/^["']/.test(written)) {
      const index = labels.indexOf(labelKey(written.slice(1, -1)));
      return { ...constantValue(index < 0 ? NO_LABEL : index), isLabel: true };
    }
    const meaning = this.meaningOf(written);
    if (typeof meaning === "function")
      return { key: `code ${JSON.stringify(written)}`, stored: this.computedBy(written, meaning) };
    if (meaning !== undefined) return typeof meaning === "number" ? constantValue(meaning) : this.valueOf(meaning);
    const name = withoutBackticks(written);
    if (Object.hasOwn(values, name))
      return { key: JSON.stringify(name), stored: values[name], isLabel: labelled.includes(name) };
    const names = [...Object.keys(values), ...Object.keys(this.perUnit)];
    throw new InputError(
      `a formula uses ${quote(name)}, which the units do not have.`,
      `${didYouMean(name, names)}They have ${quoteList(names)}.`,
    );
  }

  private computedBy(name: string, code: (units: never) => Stored): Stored {
    const known = computed.get(this.units) ?? new Map<string, Stored>();
    if (!known.has(name)) computed.set(this.units, known.set(name, code(this.units as never)));
    return known.get(name) as Stored;
  }

  /** A mean as one of the values and the distance from it. */
  private centreOf(value: UnitValue): Centre["centre"] {
    return this.remembered(`centre ${value.key}`, () => {
      const first = Uint32Array.of(Math.max(0, this.weights?.findIndex((weight) => weight > 0) ?? 0));
      let anchor = 0;
      forEachBlock([atUnits(value, first)], 1, ([block]) => {
        anchor = block[0];
      });
      const [distances] = this.sumsOf([derivedValue("-", [value, constantValue(anchor)])]);
      return [anchor, distances / (this.total || 1)];
    });
  }

  private sumsOf(values: UnitValue[]): number[] {
    const nameOf = ({ key }: UnitValue): string => `sum ${key}`;
    const wanted = values.filter((value) => !("constant" in value) && !this.known.has(nameOf(value)));
    const sums = wanted.length ? weightedSums(wanted, this.size, this.weights) : [];
    for (const [index, value] of wanted.entries()) this.known.set(nameOf(value), sums[index]);
    return values.map((value) =>
      "constant" in value ? value.constant * this.total : (this.known.get(nameOf(value)) as number),
    );
  }

  private remembered<Result>(name: string, compute: () => Result): Result {
    if (!this.known.has(name)) this.known.set(name, compute());
    return this.known.get(name) as Result;
  }
}

/**
 * A mean, whose two parts are taken off one after the other. Deviations then lose no digits to a large offset, and are
 * exactly 0 where all the values are the same.
 */
type Centre = UnitValue & { centre: [anchor: number, distance: number] };

export interface Reduction {
  name: keyof typeof REDUCERS;
  operands: UnitExpression[];
}

export function isReduction(node: UnitExpression): node is UnitExpression & Reduction {
  return node.kind === "call" && Object.hasOwn(REDUCERS, node.name);
}

/** What each unit adds, for a reduction that is a sum. */
export function summandOf({ name, operands }: Reduction): UnitExpression | undefined {
  if (name !== "comoment") return name === "sum" ? operands[0] : undefined;
  const [left, right] = operands.map(
    (own): UnitExpression => ({
      kind: "operation",
      operator: "-",
      left: own,
      right: { kind: "call", name: "mean", operands: [own] },
    }),
  );
  return { kind: "operation", operator: "*", left, right };
}

/** A label's number says only where it first occurs in the file. */
function labelAsNumber(): InputError {
  return new InputError(
    "a formula uses a label as a number.",
    'Compare it with another label, as in truth == prediction or truth == "1", or declare the role as numbers().',
  );
}

/** 1 for a unit that has a value. One that has none leaves the sum without a value too. */
export function presenceOf(operand: UnitExpression): UnitExpression {
  return { kind: "call", name: "==", operands: [operand, operand] };
}

function expressionOf(formula: UnitFormula): UnitExpression {
  return typeof formula === "string" ? parseUnitFormula(formula) : formula;
}

function atUnits(value: UnitValue, chosen: Uint32Array): UnitValue {
  if ("stored" in value) return { ...value, stored: gather(value.stored, chosen) };
  return "operands" in value ? { ...value, operands: value.operands.map((own) => atUnits(own, chosen)) } : value;
}

/** A value that is not finite is that of a unit without weight, since the sum has a value. */
function addScaled(influences: Float64Array, start: number, block: Float64Array, scale: number): void {
  for (let at = 0; at < block.length; at++) if (Number.isFinite(block[at])) influences[start + at] += scale * block[at];
}
