import { InputError } from "../core/errors.ts";
import { formatNumber } from "../core/format.ts";
import type { Slicing } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { CROSS, keptColumn } from "../engine/kept-columns.ts";
import type { Sample, Study } from "../engine/task.ts";
import type { Locale } from "../locales/locale.ts";
import type { Slice } from "../results/report.ts";
import { MISSING } from "../results/slices.ts";
import { Groups, gather } from "../stats/groups.ts";
import { descendingOrder } from "../stats/sorting.ts";
import type { Weights } from "../stats/sums.ts";
import { sum } from "../stats/sums.ts";
import { wordsIn } from "../table/roles/names.ts";
import { asText, type Column, rowsWhere } from "../table/table.ts";
import { compareLabels, labelKey, missingTest, shownLabel } from "../table/values/labels.ts";
import { isNumeric, numbersOf } from "../table/values/numbers.ts";
import { timeSlicesOf } from "./time-slices.ts";

const MOST_SLICES = 1000;
/** Up to this many different numbers, such as folds or months, are a slice each. */
export const MOST_NUMBERED_SLICES = 12;
const BINS = 4;
const CODE_NAME = /(^| )(zip ?5?|zipcode|post ?code|postal(code)?|plz|pincode|fips|sku|(?<!of )code|id)$|邮编|邮政编码/;

/** The slices of one column, or of several that are crossed. They are the same for all runs. */
export interface SliceGroups {
  column: string;
  slices: Pick<Slice, "label" | "name" | "crossed" | "inTimeOrder">[];
  /** For each run, each unit's index in `slices`. */
  groups: Uint32Array[];
}

/** Each slicing once, however often and in whatever spelling it is named. */
export function sliceGroupsOf(study: Study, slicings: Slicing[], setting = "slices"): SliceGroups[] {
  const { samples, joint } = study;
  if (joint)
    return sliceGroupsOf({ ...study, samples: [samples[0]], joint: false }, slicings, setting).map((own) => ({
      ...own,
      groups: samples.map(() => own.groups[0]),
    }));
  const all = new Map<string, SliceGroups>();
  for (const slicing of slicings) {
    const names = [...new Set([slicing].flat().map((name) => keptColumn(samples[0], name).name))];
    if (all.has(names.join(CROSS))) continue;
    const singles = names.map((name) => byColumn(study, name));
    for (const single of singles) refuseTooMany([single], setting);
    all.set(
      names.join(CROSS),
      singles.reduce((first, second) => refuseTooMany([crossed(first, second)], setting)[0]),
    );
    refuseTooMany([...all.values()], setting);
  }
  return [...all.values()];
}

/** The units of each slice that has any weight in the run at `position`. */
export function membersOfSlices(
  { slices, groups }: SliceGroups,
  position: number,
  weights: Weights,
): { group: number; units: Uint32Array }[] {
  const members = new Groups(groups[position], slices.length);
  return slices
    .map((_, group) => ({ group, units: members.of(group) }))
    .filter(({ units }) => units.some((unit) => !weights || weights[unit]));
}

function refuseTooMany(all: SliceGroups[], setting: string): SliceGroups[] {
  const total = sum(all.map(({ slices }) => slices.length));
  if (total <= MOST_SLICES) return all;
  const largest = all.reduce((most, own) => (own.slices.length > most.slices.length ? own : most));
  throw new InputError(
    `there would be ${formatNumber(total, "count")} slices, ${formatNumber(largest.slices.length, "count")} of them by ${quote(largest.column)}, and the limit is ${formatNumber(MOST_SLICES, "count")}.`,
    "Slice by a column with fewer values, or merge its rare ones first.",
    { setting },
  );
}

function byColumn(study: Study, column: string): SliceGroups {
  const { samples, locale } = study;
  const columns = samples.map((sample) => keptColumn(sample, column));
  const times = timeSlicesOf(study, columns, () => groupsByLabel(columns));
  if (times) {
    const slices = times.labels.map((label) => ({ ...sliceWith(label, locale), inTimeOrder: true as const }));
    return { column, slices, groups: times.groups };
  }
  if (isQuantity(columns)) return { column, ...byQuantile(columns, samples, locale) };
  const { labels, groups } = groupsByLabel(columns);
  return { column, slices: labels.map((label) => sliceWith(label, locale)), groups };
}

function sliceWith(label: string, locale: Locale): SliceGroups["slices"][number] {
  const name = labelInWords(label, locale);
  return name === label ? { label } : { label, name };
}

export function labelInWords(label: string, locale: Locale): string {
  return label === MISSING ? locale.breakdown.values.missing : label;
}

/** A slice for each combination that occurs. */
function crossed(first: SliceGroups, second: SliceGroups): SliceGroups {
  const width = second.slices.length;
  const cells = first.groups.map((own, run) => own.map((group, unit) => group * width + second.groups[run][unit]));
  const indexOf = new Uint32Array(first.slices.length * width);
  for (const own of cells) for (const cell of own) indexOf[cell] = 1;
  const filled = rowsWhere(indexOf.length, (cell) => indexOf[cell] > 0);
  for (const [index, cell] of filled.entries()) indexOf[cell] = index;
  const sidesOf = ({ column, slices }: SliceGroups, index: number): NonNullable<Slice["crossed"]> =>
    slices[index].crossed ?? [{ column, name: slices[index].name ?? slices[index].label, index }];
  const slices = Array.from(filled, (cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const sides = [...sidesOf(first, row), ...sidesOf(second, column)];
    const label = first.slices[row].label + CROSS + second.slices[column].label;
    const name = sides.map((side) => side.name).join(CROSS);
    return { label, name: name === label ? undefined : name, crossed: sides };
  });
  return { column: first.column + CROSS + second.column, slices, groups: cells.map((own) => gather(indexOf, own)) };
}

/** Whether a column holds numbers. Codes such as 007 and postcodes are names, whatever they look like. */
export function holdsAmounts(column: Column): boolean {
  if (CODE_NAME.test(wordsIn(column.name).join(" "))) return false;
  return isNumeric(column) && !(column.kind === "text" && column.values.some((text) => /^0\d+$/.test(text)));
}

export function isQuantity(columns: Column[]): boolean {
  if (!columns.every(holdsAmounts)) return false;
  const seen = new Set<number>();
  return columns.some((column) =>
    numbersOf(column).some((number) => !Number.isNaN(number) && seen.add(number).size > MOST_NUMBERED_SLICES),
  );
}

/** The labels of a column in all runs, and for each run each unit's index among them. */
export function groupsByLabel(columns: Column[]): { labels: string[]; groups: Uint32Array[] } {
  const spellings = new Map<string, string>();
  const coded = columns.map(asText).map((column) => {
    const isMissing = missingTest(column);
    const keys: string[] = [];
    column.codes.forEach((code, row) => {
      keys[code] ??= isMissing(row) ? "" : labelKey(column.values[code]);
    });
    for (const [code, key] of keys.entries()) {
      const text = /^\p{L}/u.test(column.values[code]) ? shownLabel(column.values[code]) : key;
      if (key !== undefined && text <= (spellings.get(key) ?? text)) spellings.set(key, text);
    }
    return { keys, codes: column.codes };
  });
  const keys = [...spellings.keys()].sort(
    (first, second) => Number(!first) - Number(!second) || compareLabels(first, second),
  );
  const indexOf = new Map(keys.map((key, index) => [key, index]));
  return {
    labels: keys.map((key) => (key ? (spellings.get(key) as string) : MISSING)),
    groups: coded.map(({ keys: own, codes }) => {
      const indices = Uint32Array.from(own, (key) => indexOf.get(key) ?? 0);
      return codes.map((code) => indices[code]);
    }),
  };
}

function byQuantile(columns: Column[], samples: Sample[], locale: Locale): Omit<SliceGroups, "column"> {
  const words = locale.breakdown.values;
  const numbers = columns.map(numbersOf);
  const edges = quantileEdges(numbers, samples);
  // In full, so that no value seems to lie on the wrong side of a rounded edge.
  const shown = edges.map((edge) => String(Number(edge.toPrecision(12))));
  const labels = [
    ...shown.map((edge, index) => (index ? `> ${shown[index - 1]}, ≤ ${edge}` : `≤ ${edge}`)),
    `> ${shown.at(-1)}`,
  ];
  const names = [
    ...shown.map((high, index) => (index ? words.between({ low: shown[index - 1], high }) : words.atMost({ high }))),
    words.over({ low: shown[shown.length - 1] }),
  ];
  const slices = [...labels.map((label, index) => ({ label, name: names[index] })), sliceWith(MISSING, locale)];
  const binOf = (number: number): number => {
    if (Number.isNaN(number)) return edges.length + 1;
    let bin = 0;
    while (bin < edges.length && number > edges[bin]) bin++;
    return bin;
  };
  return { slices, groups: numbers.map((own) => new Uint32Array(own.length).map((_, unit) => binOf(own[unit]))) };
}

/** Over all runs together, so that a bin means the same in each. */
function quantileEdges(numbers: Float64Array[], samples: Sample[]): number[] {
  const size = sum(numbers.map(({ length }) => length));
  const [negated, counts] = [new Float64Array(size), new Float64Array(size)];
  let position = 0;
  numbers.forEach((own, run) => {
    own.forEach((number, unit) => {
      counts[position] = Number.isNaN(number) ? 0 : (samples[run].counts?.[unit] ?? 1);
      negated[position++] = Number.isNaN(number) ? 0 : -number;
    });
  });
  const total = sum(counts);
  const edges = new Set<number>();
  let passed = 0;
  let bin = 1;
  for (const index of descendingOrder(negated)) {
    passed += counts[index];
    for (; bin < BINS && passed >= (total * bin) / BINS; bin++) edges.add(0 - negated[index]);
  }
  return [...edges];
}
