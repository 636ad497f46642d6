import { gather } from "../../stats/groups.ts";

/** Numbers that add up over the units: one array for each name, with one item for each unit. */
export type Tallies<Name extends string> = Record<Name, Float64Array>;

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
