import type { Locale } from "../locales/locale.ts";
import { SIGNIFICANCE } from "../stats/levels.ts";
import type { Comparison, GateResult, Verdict } from "./report.ts";

/** The verdict that pages and the terminal show: for a secondary metric, after correcting for their number. */
export function shownVerdict({ secondary, verdict }: Comparison): Verdict {
  return secondary?.verdict ?? verdict;
}

/** Whether only Holm's correction keeps it from being significant. Its interval, which is not corrected, then excludes 0. */
export function isLostToCorrection({ pValue, pAdjusted }: Pick<Comparison, "pValue" | "pAdjusted">): boolean {
  return pValue !== null && pAdjusted !== null && pValue < SIGNIFICANCE && pAdjusted >= SIGNIFICANCE;
}

export function verdictName(comparison: Comparison, { statistics: { verdicts } }: Locale): string {
  if (comparison.withheld) return verdicts.withheld;
  if (comparison.pValue === null) return verdicts.untested;
  const isLost = isLostToCorrection({ ...comparison, ...comparison.secondary });
  return isLost ? verdicts.lostToCorrection : verdicts[shownVerdict(comparison)];
}

/** Whether a reader may be shown the interval and the p-value. Between runs that cannot be compared, they would read as a verdict. */
export function hasValidTest({ withheld = "direction" }: Comparison): boolean {
  return withheld === "direction";
}

export function outcomeOf({ passed, waived }: GateResult): "passed" | "failed" | "waived" {
  return waived ? "waived" : passed ? "passed" : "failed";
}
