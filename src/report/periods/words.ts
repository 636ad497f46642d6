import type { Locale } from "../../locales/locale.ts";
import type { PeriodsOutcome, TimeAxis } from "../../results/periods.ts";

const MOST_NAMED = 6;

/** "month", as in "Recall by month". */
export function lengthOf({ period }: TimeAxis, locale: Locale): string {
  return locale.periods.lengths[period ?? "numbered"];
}

/** The parameters of a message that names some periods. Of many, it names the first few. */
export function named(labels: string[], locale: Locale): { periods: string[]; count: number } {
  const count = labels.length;
  const shown = count > MOST_NAMED ? labels.slice(0, MOST_NAMED - 1) : labels;
  const more = shown.length < count ? [locale.periods.more({ count: count - shown.length })] : [];
  return { periods: [...shown, ...more], count };
}

/** What a gate found in the periods, around the sentences about the worst one's value. */
export function periodsFinding(outcome: PeriodsOutcome | undefined, ofWorst: string[], locale: Locale): string[] {
  if (!outcome) return ofWorst;
  const words = locale.periods.gate;
  const { checked: count, failed, worst, skipped, unproven, noiseLimit } = outcome;
  const found =
    worst !== undefined &&
    (failed.length > 1
      ? words.fails({ periods: named(failed, locale).periods, failed: failed.length, count, worst })
      : words[failed.length ? "failsInOne" : "holds"]({ count, worst }));
  return [
    unproven.length > 0 && words.unproven(named(unproven, locale)),
    found,
    ...ofWorst,
    failed.length > 0 && noiseLimit !== undefined && words.noise({ limit: noiseLimit }),
    skipped.length > 0 && words.skipped(named(skipped, locale)),
  ].filter((sentence) => sentence !== false);
}
