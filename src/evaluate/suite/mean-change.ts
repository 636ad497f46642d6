// Tests the mean of the changes on several data sets, from each one's own test.
import type { Comparison } from "../../results/report.ts";
import { twoSidedP } from "../../stats/distributions.ts";
import { Z_95 } from "../../stats/levels.ts";
import { combinedSpread, type Spread } from "../../stats/spread.ts";
import { sum } from "../../stats/sums.ts";
import { type TestResult, waldTest } from "../paired-tests.ts";

/** With fewer units that changed, a mean change is too coarse for the normal distribution. */
const FEWEST_CHANGED = 30;

/** The units that are right in only one of the runs, and how far each moves its data set's score. */
interface Changed {
  count: number;
  step: number;
}

/** That of the mean of independent values. */
export function spreadOfAverage(parts: Spread[]): Spread {
  const { standardError, degrees } = combinedSpread(...parts);
  return { standardError: standardError / parts.length, degrees };
}

export function testOfMean(change: number, tests: (Comparison | undefined)[]): Omit<TestResult, "test"> {
  const changed = tests.map(changedIn);
  const moment = (power: number): number => sum(changed.map((own) => (own ? own.count * own.step ** power : 0)));
  // As Kish's effective sample size: a small data set's changes weigh more, and so count as fewer.
  const areFew = moment(2) ** 2 / moment(4) < FEWEST_CHANGED;
  const spread = spreadOfAverage(tests.map((test, index) => spreadOf(test, areFew ? changed[index] : undefined)));
  const result = waldTest(change, spread, 1);
  if (!areFew || !result.interval) return result;
  // A correction for continuity, by which one changed unit is no evidence at all.
  const slack = moment(3) / moment(2) / tests.length;
  const [low, high] = result.interval;
  const pValue = twoSidedP(Math.max(0, Math.abs(change) - slack) / spread.standardError, result.degrees);
  return { ...result, pValue, interval: [low - slack, high + slack] };
}

function changedIn(test?: Comparison): Changed | undefined {
  const { fixed = 0, broken = 0, difference, standardError } = test ?? {};
  const count = fixed + broken;
  if (!count) return undefined;
  const step = fixed === broken ? (standardError ?? 0) / Math.sqrt(count) : (difference?.value ?? 0) / (fixed - broken);
  return { count, step: Math.abs(step) };
}

/** With `few` changes, that between equal runs. Where a test shows no spread, the one that its interval implies. */
function spreadOf(test?: Comparison, few?: Changed): Spread {
  const { difference, standardError, degrees = Number.POSITIVE_INFINITY } = test ?? {};
  if (!difference?.interval) return { standardError: Number.NaN, degrees };
  const [low, high] = difference.interval;
  return { standardError: few ? few.step * Math.sqrt(few.count) : standardError || (high - low) / (2 * Z_95), degrees };
}
