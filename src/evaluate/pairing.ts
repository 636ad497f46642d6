import { describeLocation } from "../core/errors.ts";
import type { Sample } from "../engine/task.ts";
import type { Locale } from "../locales/locale.ts";
import { gather, indices } from "../stats/groups.ts";
import { idAt } from "../table/rows/join.ts";
import { asText, type Column, cellText, rowsWhere } from "../table/table.ts";
import { labelKey } from "../table/values/labels.ts";
import { parseNumber } from "../table/values/numbers.ts";

/** The units that two runs both have, each list in rising order. */
export interface SharedUnits {
  baseline: Uint32Array;
  run: Uint32Array;
}

type WhyUnpaired = keyof Locale["statistics"]["unpaired"];

/** How a run's units match the baseline's. */
export type Pairing = {
  /** How many of the baseline's units the run lacks, where it has others of them. */
  lacking: number;
} & (
  | {
      /** For each unit of the run, its index in the baseline. With `shared`, both are counted among the shared units. */
      partners: Uint32Array;
      by: "id" | "position" | "joint";
      shared?: SharedUnits;
    }
  | {
      partners?: undefined;
      shared?: undefined;
      obstacle: WhyUnpaired;
      /** They have the same cases all the same, which their fingerprints would not show. */
      hasSameCases?: boolean;
    }
);

export type Paired = Extract<Pairing, { partners: Uint32Array }>;

/** Gives the pairs of which a unit is among some of the baseline's or some of the run's, at a cost that is only theirs. */
export function narrowing(
  { partners, shared, by }: Paired,
  baselineSize: number,
  runSize: number,
): (ofBaseline: Uint32Array, ofRun: Uint32Array) => Paired & { shared: SharedUnits } {
  const [inRun, inBaseline] = [baselineSize, runSize].map((size) => new Int32Array(size).fill(-1));
  for (let pair = 0; pair < partners.length; pair++) {
    const [before, after] = shared ? [shared.baseline[partners[pair]], shared.run[pair]] : [partners[pair], pair];
    inRun[before] = after;
    inBaseline[after] = before;
  }
  const isTaken = new Uint8Array(runSize);
  const rankOf = new Uint32Array(baselineSize);
  return (ofBaseline, ofRun) => {
    const taken = new Uint32Array(ofRun.length + ofBaseline.length);
    let count = 0;
    const take = (unit: number): void => {
      if (unit < 0 || inBaseline[unit] < 0 || isTaken[unit]) return;
      isTaken[unit] = 1;
      taken[count++] = unit;
    };
    for (let at = 0; at < ofRun.length; at++) take(ofRun[at]);
    for (let at = 0; at < ofBaseline.length; at++) take(inRun[ofBaseline[at]]);
    const run = taken.slice(0, count).sort();
    const earlier = run.map((unit) => inBaseline[unit]);
    const baseline = earlier.toSorted();
    for (let at = 0; at < count; at++) {
      isTaken[run[at]] = 0;
      rankOf[baseline[at]] = at;
    }
    return { partners: gather(rankOf, earlier), by, shared: { baseline, run }, lacking: 0 };
  };
}

/** `maySkip` is `missing: skip`. Without it, a run that lacks some of the baseline's units is not paired. */
export function pair(baseline: Sample, run: Sample, maySkip: boolean): Pairing {
  const whole = pairAll(baseline, run);
  const pairing = (whole.partners ? undefined : pairShared(baseline, run)) ?? whole;
  if (maySkip) return { ...pairing, lacking: 0 };
  return pairing.lacking ? { obstacle: "incomplete", lacking: pairing.lacking } : pairing;
}

function pairAll(baseline: Sample, run: Sample): Pairing {
  const unpaired = (obstacle: WhyUnpaired): Pairing => ({ obstacle, lacking: 0 });
  if (baseline.size !== run.size) return unpaired(baseline.counts || run.counts ? "counted" : "sizes");
  const ids = baseline.ids.length && run.ids.length ? [baseline.ids, run.ids] : sharedKey(baseline, run);
  const by = ids ? "id" : "position";
  const all = indices(run.size);
  const partners = ids ? matchIds(ids[0], ids[1], run.size) : all;
  if (!partners) return unpaired("ids");
  // The runs of a long table share a file, but not its rows.
  const [ownStart, otherStart] = [run, baseline].map(({ truths }) => describeLocation(truths?.[0].locationOf(0) ?? {}));
  const isOneTable = ownStart === otherStart;
  if (by === "position" && (baseline.counts || run.counts) && !isOneTable) return unpaired("counted");
  if (by === "position" && !sameNumbers(run.positions ?? all, baseline.positions ?? all, all, all))
    return unpaired("leftOut");
  const obstacle = mismatch(baseline, run, all, partners, by);
  return obstacle ? unpaired(obstacle) : { partners, by, lacking: 0 };
}

/** For runs that have only some units in common. A key that nobody declared counts only if the truths confirm it. */
function pairShared(baseline: Sample, run: Sample): Pairing | undefined {
  const isDeclared = baseline.ids.length > 0 && run.ids.length > 0;
  for (const [before, after, by] of isDeclared ? [idKeys(baseline.ids, run.ids)] : likelyKeys(baseline, run)) {
    const indexOf = new Map<string | number, number>();
    for (let unit = 0; unit < baseline.size; unit++) indexOf.set(before(unit), unit);
    const units = rowsWhere(run.size, (unit) => indexOf.has(after(unit)));
    const partners = units.map((unit) => indexOf.get(after(unit)) as number);
    const found = new Set(partners).size;
    if (!found || (found === indexOf.size && units.length === run.size)) continue;
    const lacking = indexOf.size - found;
    const repeats = indexOf.size < baseline.size || found < units.length;
    const obstacle = repeats ? "repeatedIds" : mismatch(baseline, run, units, partners, by);
    if (obstacle && isDeclared) return { obstacle, lacking };
    if (obstacle) continue;
    const shared = { baseline: partners.toSorted(), run: units };
    const rankOf = new Uint32Array(baseline.size);
    for (const [rank, unit] of shared.baseline.entries()) rankOf[unit] = rank;
    return { partners: gather(rankOf, partners), by, shared, lacking };
  }
  return undefined;
}

type KeyOf = (unit: number) => string | number;
type Keys = [baseline: KeyOf, run: KeyOf, by: "id" | "position"];

function idKeys(baseline: Column[], run: Column[]): Keys {
  return [(unit) => idAt(baseline, unit), (unit) => idAt(run, unit), "id"];
}

function likelyKeys(baseline: Sample, run: Sample): Keys[] {
  const others = baseline.possibleIds?.() ?? [];
  const keys = (run.possibleIds?.() ?? []).flatMap((own) =>
    others.filter(({ name }) => name === own.name).map((other) => idKeys([other], [own])),
  );
  const [before, after] = [baseline, run].map(
    ({ positions }): KeyOf =>
      (unit) =>
        positions?.[unit] ?? unit,
  );
  return baseline.positions || run.positions ? [...keys, [before, after, "position"]] : keys;
}

/** Why these units of the run are not the same cases as their partners, if they are not. */
function mismatch(
  baseline: Sample,
  run: Sample,
  units: Uint32Array,
  partners: Uint32Array,
  by: string,
): WhyUnpaired | undefined {
  if (!(["counts", "importance"] as const).every((key) => sameNumbers(run[key], baseline[key], units, partners)))
    return "weights";
  if (
    run.inputHashes &&
    baseline.inputHashes &&
    !sameCells(run.inputHashes, baseline.inputHashes, units, partners, false)
  )
    return by === "id" ? "inputsById" : "inputsByPosition";
  const hasSameTruth = (run.truths ?? []).every((column, index) =>
    sameCells(column, baseline.truths?.[index] ?? column, units, partners),
  );
  if (hasSameTruth) return undefined;
  return by === "id" ? "truthsById" : "truthsByPosition";
}

/** A column that both runs have and that tells their rows apart: one ending in id, or the same values in another order. */
function sharedKey(baseline: Sample, run: Sample): Column[][] | undefined {
  const others = baseline.possibleIds?.() ?? [];
  const all = indices(run.size);
  for (const own of run.possibleIds?.() ?? []) {
    const other = others.find(({ name }) => name === own.name);
    if (!other || sameCells(own, other, all, all, false)) continue;
    const isId = /id$/i.test(own.name) && asText(own).values.length === run.size;
    if (isId || matchIds([other], [own], run.size)) return [[other], [own]];
  }
  return undefined;
}

function matchIds(baseline: Column[], run: Column[], size: number): Uint32Array | undefined {
  const partners = indices(size);
  const inOrder =
    run.length === baseline.length &&
    run.every((column, index) => sameCells(column, baseline[index], partners, partners, false));
  if (inOrder) return partners;
  const indexOf = new Map<string, number>();
  for (let unit = 0; unit < size; unit++) indexOf.set(idAt(baseline, unit), unit);
  for (let unit = 0; unit < size; unit++) {
    const id = idAt(run, unit);
    const partner = indexOf.get(id);
    if (partner === undefined) return undefined;
    partners[unit] = partner;
    indexOf.delete(id);
  }
  return partners;
}

function sameNumbers(
  own: ArrayLike<number> | undefined,
  other: ArrayLike<number> | undefined,
  units: Uint32Array,
  partners: Uint32Array,
): boolean {
  return own === other || partners.every((partner, at) => (own?.[units[at]] ?? 1) === (other?.[partner] ?? 1));
}

/** With `loosely`, 1, 1.0 and True are the same, and so are numbers that differ only as saved with fewer digits. */
export function sameCells(
  own: Column,
  other: Column,
  units: Uint32Array,
  partners: Uint32Array,
  loosely = true,
): boolean {
  const isSameNumber = (first = Number.NaN, second = Number.NaN): boolean =>
    first === second || (loosely && Math.abs(first - second) <= 1e-6 * Math.abs(first));
  if (own.kind === "numbers" && other.kind === "numbers")
    return partners.every((partner, at) => isSameNumber(own.numbers[units[at]], other.numbers[partner]));
  return partners.every((partner, at) => {
    const [first, second] = [cellText(own, units[at]), cellText(other, partner)];
    return (
      first === second ||
      (loosely && (labelKey(first) === labelKey(second) || isSameNumber(parseNumber(first), parseNumber(second))))
    );
  });
}
