import type { Format } from "../../../core/format.ts";
import { differenceFormat, pInWords } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { StudyContext } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import { comparedInWords, digitsOfChange } from "../../../report/decision/changes.ts";
import { isLostToCorrection } from "../../../results/method-names.ts";
import type { Comparison, Measurement, Report, Verdict } from "../../../results/report.ts";
import { isMismatch } from "../split.ts";
import type { Units } from "../units.ts";
import { armsIn, type Change, featuredChange } from "./changes.ts";

/** The winner, its lift and how it stands against the runner-up; then the split check. */
export function verdicts(report: Report, { samples, locale }: StudyContext<Units>, lead?: Comparison): string[] {
  const own = locale.experiment.verdict;
  const { split } = samples[0].units;
  const featured = featuredChange(report);
  if (!report.comparisons.length) return [];
  if (isMismatch(split)) return [own.mismatch];
  const soundSplit = own.soundSplit({ p: pInWords(split.pValue) });
  if (!featured) return [soundSplit];
  const { comparison, metric } = featured;
  const { name } = metric;
  const [before, value] = comparedInWords(
    armsIn(report, comparison).map(({ metrics }) => metrics[metric.id].value as number),
    comparison,
    metric,
  );
  const values = {
    arm: comparison.run,
    control: comparison.baseline,
    metric: name,
    before,
    value,
    change: changeInWords(featured, locale),
  };
  const isAhead = comparison.verdict === "better";
  const rival = isAhead && lead?.pAdjusted != null && lead.baseline !== comparison.baseline ? lead : undefined;
  const isWinner = !rival || rival.verdict === "better";
  const outcome = isAhead
    ? isWinner
      ? "wins"
      : "leads"
    : comparison.verdict === "worse"
      ? "loses"
      : comparison.pValue === null
        ? "untested"
        : isLostToCorrection(comparison)
          ? "unclearAmongArms"
          : "unclear";
  const answer = paragraph(
    !isAhead && report.runs.length > 2 && !report.comparisons.some(isOnPrimary("better")) && own.noWinner,
    own[outcome](values),
    rival !== undefined &&
      own[isWinner ? "beatsRunnerUp" : "tiesRunnerUp"]({ arm: rival.baseline, p: pInWords(rival.pAdjusted as number) }),
  );
  const arms = report.comparisons.filter(isOnPrimary("worse")).map(({ run }) => run);
  const better = report.comparisons.filter(isOnPrimary("better")).map(({ run }) => run);
  return [
    answer,
    ...(!isAhead && better.length ? [own.othersBetter({ arms: better, count: better.length, metric: name })] : []),
    ...(arms.length ? [own.othersWorse({ arms, count: arms.length, metric: name })] : []),
    soundSplit,
  ];

  function isOnPrimary(verdict: Verdict): (other: Comparison) => boolean {
    return (other) => other !== comparison && other.metric === metric.id && other.verdict === verdict;
  }
}

/** The lift, or the difference where the control's value gives none. */
function changeInWords({ comparison: { lift, difference }, metric }: Change, { experiment, grammar }: Locale): string {
  const own = experiment.verdict;
  const isLift = lift?.interval !== undefined;
  const [{ value, interval }, format]: [Measurement, Format] = isLift
    ? [lift, "percent"]
    : [difference, differenceFormat(metric.format)];
  const { signed } = digitsOfChange({ difference: { value, interval } });
  const change = own[isLift ? "lift" : "difference"]({ change: signed(value as number, format) });
  return interval ? own.withInterval({ change, interval: grammar.interval(interval, format, signed) }) : change;
}
