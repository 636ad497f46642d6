// The setting `k`, which several tasks read.
import { InputError } from "../core/errors.ts";
import type { Capacity, Settings } from "../core/settings.ts";

const MOST_CUTOFFS = 100;

/** "500" or "10%", as it stands in a metric's id. Nothing, if the text is neither a number of rows nor a share of them. */
export function capacityIn(text: string): Capacity | undefined {
  const [, digits, sign] = /^\s*(\d+\.?\d*|\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const number = Number(digits);
  if (!sign) return Number.isSafeInteger(number) && number > 0 ? number : undefined;
  // A smaller share would be written with an exponent, which no id can hold.
  return number >= 1e-6 && number <= 100 ? `${number}%` : undefined;
}

export function statedCutoffs({ k }: Settings): Capacity[] | undefined {
  if (!k || (k.length && k.length <= MOST_CUTOFFS)) return k && [...new Set(k)];
  const remedy = `List from 1 to ${MOST_CUTOFFS}, as in \`k: [5, 10, 100]\`.`;
  throw new InputError(`\`k\` lists ${k.length} cut-offs.`, remedy, { setting: "k" });
}

/** In rising order, for a task in which a share means nothing. */
export function wholeCutoffs(settings: Settings): number[] | undefined {
  const stated = statedCutoffs(settings);
  const share = stated?.find((k) => typeof k === "string");
  if (share === undefined) return (stated as number[] | undefined)?.sort((first, second) => first - second);
  const problem = `\`k\` lists ${share}, and only classification takes a share.`;
  throw new InputError(problem, "List whole numbers, as in `k: [5, 10, 100]`.", { setting: "k" });
}
