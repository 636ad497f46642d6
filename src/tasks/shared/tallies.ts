import type { Term } from "../../engine/measures.ts";
import type { Weighted } from "../../engine/terms.ts";
import { gather } from "../../stats/groups.ts";
import { listedInfluence } from "../../stats/influence.ts";
import type { Weights } from "../../stats/sums.ts";
import { weightedSum } from "../../stats/sums.ts";

/** Numbers that add up over the units: one array for each name, with one item for each unit. */
export type Tallies<Name extends string> = Record<Name, Float64Array>;

export interface Tallied<Name extends string> extends Weighted {
  tallies: Tallies<Name>;
  total(name: Name): number;
}

export function emptyTallies<Name extends string>(names: readonly Name[], size: number): Tallies<Name> {
  return Object.fromEntries(names.map((name) => [name, new Float64Array(size)])) as Tallies<Name>;
}

export function mapTallies<Name extends string, Values>(
  tallies: Record<Name, Values>,
  change: (values: Values) => Float64Array,
): Tallies<Name> {
  const changed = Object.entries<Values>(tallies).map(([name, values]) => [name, change(values)]);
  return Object.fromEntries(changed);
}

export function selectTallies<Name extends string>(tallies: Tallies<Name>, units: Uint32Array): Tallies<Name> {
  return mapTallies(tallies, (values) => gather(values, units));
}

export function tallied<Name extends string>(tallies: Tallies<Name>, size: number, weights: Weights): Tallied<Name> {
  const totals: Partial<Record<Name, number>> = {};
  const total = (name: Name): number => {
    const values = tallies[name];
    totals[name] ??= weightedSum(size, weights, (unit) => values[unit]);
    return totals[name];
  };
  return { tallies, size, weights, total };
}

export function tallyTerm<Name extends string>(name: Name, symbol: string, meaning: string): Term<Tallied<Name>> {
  return {
    symbol,
    meaning,
    format: "count",
    value: ({ total }) => total(name),
    influence: ({ tallies }) => listedInfluence(tallies[name]),
  };
}
