import type { Locale } from "../../locales/locale.ts";
import { type DriftBasis, type PeriodsOutcome, SKIP_REASONS, type TimeAxis } from "../../results/periods.ts";

import type { Warning } from "../../results/report.ts";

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

export function basisWarnings({ passedOver, unweighted }: DriftBasis, locale: Locale): Warning[] {
  const words = locale.periods.warnings;
  const small = passedOver && words.smallReference({ ...passedOver, ...named(passedOver.periods, locale) });
  return [
    ...(small ? [{ code: "small-reference", message: small }] : []),
    ...(unweighted ? [{ code: "unweighted-drift", message: words.unweighted({ count: unweighted }) }] : []),
  ];
}

/** What a gate found in the periods, around the sentences about the worst one's value. */
export function periodsFinding(outcome: PeriodsOutcome | undefined, ofWorst: string[], locale: Locale): string[] {
  if (!outcome) return ofWorst;
  const words = locale.periods.gate;
  const { checked: count, failed, worst, skipped, unproven, unanswered, partlyAnswered, undated, noiseLimit } = outcome;
  const found =
    worst !== undefined &&
    (failed.length > 1
      ? words.fails({ periods: named(failed, locale).periods, failed: failed.length, count, worst })
      : words[failed.length ? "failsInOne" : "holds"]({ count, worst }));
  return [
    unproven.length > 0 && words.unproven(named(unproven, locale)),
    unanswered.length > 0 && words.unanswered(named(unanswered, locale)),
    found,
    ...ofWorst,
    failed.length > 0 && noiseLimit !== undefined && words.noise({ limit: noiseLimit }),
    ...SKIP_REASONS.map((reason) => {
      const labels = skipped.filter((own) => own.reason === reason).map(({ label }) => label);
      return labels.length > 0 && words.skipped[reason](named(labels, locale));
    }),
    partlyAnswered.length > 0 && words.partlyAnswered(named(partlyAnswered, locale)),
    undated > 0 && locale.periods.warnings.undated({ count: undated }),
    ...basisWarnings(outcome.basis ?? {}, locale).map(({ message }) => message),
  ].filter((sentence) => sentence !== false);
}
