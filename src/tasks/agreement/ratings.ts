import type { Settings } from "../../core/settings.ts";

export const SCALES = ["nominal", "ordinal", "interval"] as const;
export type Scale = (typeof SCALES)[number];

export interface AgreementSettings extends Settings {
  scale?: Scale;
}

/** Items, each with two ratings or more. The ratings of item i are those from `starts[i]` up to `starts[i + 1]`. */
export interface Units {
  size: number;
  starts: Uint32Array;
  /** Each rating's place in `raters`, and in `categories`. */
  raterOf: Uint32Array;
  categoryOf: Uint32Array;
  raters: string[];
  /** From the lowest to the highest, where the scale has an order. */
  categories: string[];
  /** On an interval scale: the number that each category is. */
  amounts?: Float64Array;
  scale: Scale;
  /** Some items had a single rating, and were left out. */
  hadLoneItems: boolean;
}

export function selectItems(units: Units, chosen: Uint32Array): Units {
  const starts = new Uint32Array(chosen.length + 1);
  chosen.forEach((item, at) => {
    starts[at + 1] = starts[at] + units.starts[item + 1] - units.starts[item];
  });
  const [raterOf, categoryOf] = [0, 1].map(() => new Uint32Array(starts[chosen.length]));
  chosen.forEach((item, at) => {
    for (let from = units.starts[item], to = starts[at]; to < starts[at + 1]; from++, to++) {
      raterOf[to] = units.raterOf[from];
      categoryOf[to] = units.categoryOf[from];
    }
  });
  return { ...units, size: chosen.length, starts, raterOf, categoryOf };
}

/** Each category and its number of ratings on one item, the most often given first. */
export function tallyOf({ starts, categoryOf }: Units, item: number): [category: number, count: number][] {
  const counts = new Map<number, number>();
  for (const category of categoryOf.subarray(starts[item], starts[item + 1]))
    counts.set(category, (counts.get(category) ?? 0) + 1);
  return [...counts].sort((first, second) => second[1] - first[1] || first[0] - second[0]);
}
