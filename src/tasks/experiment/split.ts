import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { didYouMean, pasteable, quote, quoteList } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Warning } from "../../results/report.ts";
import { chiSquareP } from "../../stats/distributions.ts";
import { sum } from "../../stats/sums.ts";
import { labelKey } from "../../table/values/labels.ts";
import type { Split, Unit } from "./units.ts";

/** Stricter than the other tests, since every experiment takes this one and a false alarm throws a result away. */
export const MISMATCH_LEVEL = 0.001;

export function checkSplit(arms: string[], counted: Unit, observed: number[], stated?: Record<string, number>): Split {
  const shares = stated ? statedShares(arms, stated) : arms.map(() => 1);
  // Relative to the largest, so that their sum cannot overflow.
  const parts = shares.map((share) => share / Math.max(...shares));
  const expected = parts.map((part) => (sum(observed) * part) / sum(parts));
  const statistic = sum(observed.map((size, arm) => (size - expected[arm]) ** 2 / expected[arm]));
  const pValue = chiSquareP(statistic, arms.length - 1);
  return { arms, counted, observed, expected, isStated: stated !== undefined, pValue };
}

export function isMismatch({ pValue }: Split): boolean {
  return pValue < MISMATCH_LEVEL;
}

export function splitWarnings(split: Split): Warning<Phrase>[] {
  if (!isMismatch(split)) return [];
  const { arms, counted, observed, expected, isStated } = split;
  const gaps = observed.map((size, arm) => (expected[arm] - size) / Math.sqrt(expected[arm]));
  const short = gaps.indexOf(Math.max(...gaps));
  const share = (size: number): string => formatNumber(size / sum(observed), "percent");
  const say = phrases.experiment;
  const warning = say.warnings.sampleRatioMismatch({
    arm: arms[short],
    units: say.units[counted].many,
    level: MISMATCH_LEVEL,
    share: share(observed[short]),
    expected: share(expected[short]),
  });
  const message = isStated ? warning : say.warnings.giveSplit({ warning });
  return [{ code: "sample-ratio-mismatch", message, voids: arms }];
}

function statedShares(arms: string[], stated: Record<string, number>): number[] {
  const location = { setting: "split" };
  const keys = arms.map(labelKey);
  const stray = Object.keys(stated).find((name) => !keys.includes(labelKey(name)));
  if (stray !== undefined) {
    const remedy = `${didYouMean(stray, arms)}The arms in the data are ${quoteList(arms)}.`;
    throw new InputError(`\`split\` gives a share to ${quote(stray)}, which has no rows.`, remedy, location);
  }
  const shares = new Map(Object.entries(stated).map(([name, share]) => [labelKey(name), share]));
  return arms.map((arm) => {
    const share = shares.get(labelKey(arm));
    if (share !== undefined) return share;
    const remedy = `Give every arm its share, as in \`split: {${arms.map((own) => `${pasteable(own)}: 1`).join(", ")}}\`.`;
    throw new InputError(`\`split\` gives no share to ${quote(arm)}.`, remedy, location);
  });
}
