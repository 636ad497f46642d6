import { supportedDigits } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { areOpposed, type Contrast } from "../../evaluate/compare.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import { comparedValues as pooledValues } from "../../evaluate/parts.ts";
import { isSameValue } from "../../evaluate/stored-test.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Comparison, Report, Verdict } from "../../results/report.ts";
import { bestChallenger, definitionOf, isVoid, voidingWarning } from "../../results/report.ts";
import { isSuite } from "../../results/suite.ts";
import { SIGNIFICANCE } from "../../stats/levels.ts";
import { answerByWins, datasetVerdicts } from "../suite/verdicts.ts";
import { changeInWords, comparedInWords, comparedValues, decidingComparison } from "./changes.ts";
import { leaderboardVerdict } from "./leaderboard.ts";
import { powerVerdict } from "./power.ts";

const MOST_NAMED = 4;

/** The answer, and then what a reader must know beside it. A `caution` about the test says more than its power would. */
export function verdictsOf(report: Report, results: Results, caution: string[], locale: Locale): string[] {
  const { candidate: run, baseline } = report;
  const { contrast } = results.candidate;
  if (!contrast) return [];
  const { metric } = results.primary;
  const ranking = isVoid(report) ? [] : leaderboardVerdict(report, metric, locale);
  const [first, later] = report.lead ? [ranking, []] : [[], ranking];
  if (contrast.withheld)
    return [...first, whyNoWinner(report, contrast, locale), ...datasetVerdicts(report, locale), ...later];
  // The last run against the first is then one pair of many, and matters only if that run may be chosen.
  const isContender = report.leaderboard?.some((own) => own.run === run && own.tiedWithBest);
  if (report.lead === "leaderboard" && !isContender) return ranking;
  const comparison = decidingComparison(report);
  return [
    ...first,
    comparison
      ? answerOf(report, comparison, contrast, metric, locale)
      : locale.decision.verdict.notCompared({ run, baseline, metric: locale.grammar.inSentence(metric.name) }),
    ...(isSuite(report) ? datasetVerdicts(report, locale) : secondaryVerdicts(report, [run], locale)),
    ...(report.lead ? [] : previousVerdict(results, locale)),
    ...later,
    ...(comparison && !caution.length ? powerVerdict(report, comparison, contrast, metric, locale) : caution),
  ];
}

function whyNoWinner(report: Report, { withheld, pairing }: Contrast, locale: Locale): string {
  const words = locale.decision;
  const { candidate: run, baseline } = report;
  if (pairing?.lacking) return words.verdict.incomplete({ run, baseline, units: report.unit.many });
  if (withheld === "invalid run") return words.verdict.invalid({ run: voidingWarning(report, run) ? run : baseline });
  return words.verdict[withheld === "settings" ? "otherSettings" : "otherTestSet"]({ run, baseline });
}

/** What follows an experiment's own verdict: the secondary metrics, and the power of a test that found nothing. */
export function armVerdicts(report: Report, { runs, primary: { metric } }: Results, locale: Locale): string[] {
  const arm = bestChallenger(report);
  const { contrast } = runs.find(({ sample }) => sample.id === arm) ?? {};
  const comparison = report.comparisons.find((own) => own.run === arm && own.metric === metric.id);
  if (!contrast || contrast.withheld) return [];
  return [
    ...secondaryVerdicts(report, byStrongestChange(report), locale),
    ...(comparison ? powerVerdict(report, comparison, contrast, metric, locale) : []),
  ];
}

/** The arms with a significant change in a secondary metric, that with the most evidence first. */
function byStrongestChange({ comparisons }: Report): string[] {
  const changes = comparisons.filter(({ secondary }) => secondary && secondary.verdict !== "unclear");
  return [
    ...new Set(changes.sort((first, second) => (first.pValue ?? 1) - (second.pValue ?? 1)).map(({ run }) => run)),
  ];
}

function answerOf(report: Report, comparison: Comparison, contrast: Contrast, metric: Metric, locale: Locale): string {
  const { decision: words, grammar } = locale;
  const { run, baseline, verdict, pValue, shared, test, withheld, overTrueClasses } = comparison;
  if (withheld === "chosen threshold")
    return words.verdict.chosenThreshold({ metric: grammar.inSentence(metric.name) });
  if (withheld === "rivals") return locale.preference.unranked.contradicted({ run, baseline });
  if (withheld === "folds" && test !== "corrected-t") return words.verdict.foldsDisagreeInSuite;
  if (test === "sign") return answerByWins(report, comparison, locale);
  const values = comparedValues(comparison, contrast, metric);
  const [before, value] = comparedInWords(values, comparison, metric);
  const reversed = reversedWhenPooled(comparison, contrast, metric);
  if (reversed && withheld === "folds") {
    const [pooledBefore, pooled] = reversed;
    const name = grammar.inSentence(metric.name);
    return words.verdict.foldsDisagree({ run, baseline, metric: name, value, before, pooled, pooledBefore });
  }
  const direction = isSameValue(values[0], values[1]) ? "same" : values[1] > values[0] ? "higher" : "lower";
  const lostToCorrection = !withheld && verdict === "unclear" && pValue !== null && pValue < SIGNIFICANCE;
  return paragraph(
    words.verdict[direction]({
      run,
      baseline,
      before,
      value,
      metric: grammar.inSentence(metric.name),
      change: changeInWords(comparison, metric, locale),
    }),
    lostToCorrection && words.verdict.unclearAmongRuns({ runs: report.runs.length - 1 }),
    withheld && words.verdict.noDirection({ metric: metric.name }),
    !withheld && !lostToCorrection && direction !== "same" && words.verdict[pValue === null ? "untested" : verdict],
    shared && words.verdict.onShared({ size: grammar.count(shared.count, report.unit) }),
    overTrueClasses && words.verdict.overTrueClasses,
    test === "corrected-t" && words.verdict.onFolds({ folds: contrast.folds?.valuesOf(metric).length ?? 0 }),
    reversed && words.verdict.pooledOtherWay({ before: reversed[0], value: reversed[1] }),
  );
}

/** The baseline's value and the run's over all rows, where their means over folds are in the other order. */
function reversedWhenPooled(comparison: Comparison, contrast: Contrast, { format }: Metric): string[] | undefined {
  if (comparison.test !== "corrected-t") return undefined;
  const { before, after } = pooledValues(contrast, comparison);
  if (!areOpposed(comparison.difference.value as number, after - before, before)) return undefined;
  const { plain } = supportedDigits(comparison.difference.interval, [before, after]);
  return [before, after].map((value) => plain(value, format));
}

/** A loss on any secondary metric is always told. Gains are told only for the headline metrics. Runs that fare alike share a sentence. */
function secondaryVerdicts(report: Report, all: string[], locale: Locale): string[] {
  const { decision: words, grammar } = locale;
  const namesOf = (run: string, wanted: Verdict): string[] => {
    const ids = report.comparisons
      .filter((own) => own.run === run && own.secondary?.verdict === wanted)
      .map(({ metric }) => metric);
    const leading = report.headline.filter((id) => ids.includes(id));
    const names = (wanted === "better" ? leading : [...new Set([...leading, ...ids])]).map((id) =>
      grammar.inSentence((definitionOf(report, id) as Metric).name),
    );
    return names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), words.verdict.moreMetrics({ count: names.length - MOST_NAMED })]
      : names;
  };
  const alike = new Map<string, { runs: string[]; worse: string[]; better: string[] }>();
  for (const run of all) {
    const [worse, better] = [namesOf(run, "worse"), namesOf(run, "better")];
    const key = JSON.stringify([worse, better]);
    alike.set(key, { runs: [...(alike.get(key)?.runs ?? []), run], worse, better });
  }
  return [...alike.values()].flatMap(({ runs, worse, better }) => {
    const count = runs.length;
    if (worse.length && better.length) return words.verdict.secondaryMixed({ runs, count, worse, better });
    if (worse.length) return words.verdict.secondaryWorse({ runs, count, metrics: worse });
    return better.length ? words.verdict.secondaryBetter({ runs, count, metrics: better }) : [];
  });
}

function previousVerdict({ againstPrevious: comparison, primary: { metric } }: Results, locale: Locale): string[] {
  if (comparison?.verdict !== "worse") return [];
  const { run, baseline: previous } = comparison;
  return [
    locale.decision.verdict.worseThanPrevious({
      run,
      previous,
      metric: locale.grammar.inSentence(metric.name),
      change: changeInWords(comparison, metric, locale),
    }),
  ];
}
