import type { Locale } from "../../locales/locale.ts";
import type { ClassResult } from "../../results/report.ts";
import { sum } from "../../stats/sums.ts";
import { weakestClasses } from "./class-figures.ts";

/** A class this far under the mean of the classes is worth a reader's attention. */
const NOTABLE_GAP = 0.01;

/**
 * The class with the lowest value of a metric, if it is notably under the mean of the classes. It is a serious finding
 * only where its whole interval is under that mean too, and otherwise gets a `caution`.
 */
export function weakestClass(
  { classes: words }: Locale,
  classes: ClassResult[],
  metric: string,
): { weakest: ClassResult; value: number; average: number; severity: number; caution?: string } | undefined {
  const scored = classes.filter((own) => own.support > 0 && own.metrics[metric]?.value != null);
  if (scored.length < 2) return undefined;
  const [weakest] = weakestClasses(scored, metric, 1);
  const average = sum(scored.map((own) => own.metrics[metric].value as number)) / scored.length;
  const { interval } = weakest.metrics[metric];
  const value = weakest.metrics[metric].value as number;
  if (average - value < NOTABLE_GAP) return undefined;
  const found = { weakest, value, average };
  if (interval && interval[1] < average) return { ...found, severity: 0.5 + 0.2 * (1 - value / average) };
  return { ...found, severity: 0.3, caution: interval && words.findings.gapMayBeChance };
}
