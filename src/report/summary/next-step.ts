import { paragraph } from "../../core/messages.ts";
import { parseGate } from "../../evaluate/gate-syntax.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { shownVerdict } from "../../results/method-names.ts";
import type { Comparison, Report, Run } from "../../results/report.ts";
import { baselineRun, bestRun, comparesArms, definitionOf, headlineMetrics, leadingRun } from "../../results/report.ts";
import { isSuite, WIN_RATE } from "../../results/suite.ts";
import { choiceWithSliceLoss } from "../breakdown/slice-changes.ts";
import { datasetsWhere } from "../suite/verdicts.ts";

/** From this severity on, part of the data is served badly. */
const SERIOUS = 0.6;

/** What a reader should do about a report that no warning voids. */
export function nextStep(report: Report, warnings: number, locale: Locale): string {
  const caution = warnings > 0 && locale.summary.next.warnings({ count: warnings });
  return paragraph(caution, ...advice(report, locale));
}

function advice(report: Report, locale: Locale): string[] {
  const { summary: words, grammar } = locale;
  const run = leadingRun(report);
  const metric = definitionOf(report, report.primary);
  const failed = report.gates.filter(({ passed }) => !passed);
  // A lone run that is followed through time has been released already.
  const isInProduction = report.runs.length === 1 && failed.every(({ gate }) => parseGate(gate).inEvery === "period");
  if (failed.length && run.periods && isInProduction) return [words.next.periodsFailed({ run: run.id })];
  if (failed.length) return [words.next.gatesFailed({ run: run.id, count: failed.length })];
  if (!metric) return [];
  if (metric.lacksDirection) return [words.next.noDirection({ metric: metric.id })];
  if (report.joint && report.leaderboard && bestRun(report) === undefined) return [locale.preference.unranked.next];
  if (report.lead === "leaderboard" && report.primary !== WIN_RATE) return choiceOnLeaderboard(report, metric, locale);
  if (report.decision?.withheld) return [words.next.notComparable(report.decision)];
  const isBest = (bestRun(report) ?? run.id) === run.id;
  const isOffScale = report.findings.some(({ code }) => code === "ranks-well");
  if (isBest && report.decision?.verdict !== "worse" && failsToBeatDummy(run, metric))
    return isOffScale
      ? [locale.order.next({ run: run.id })]
      : [words.next.dummyNotBeaten({ run: run.id, metric: grammar.inSentence(metric.name) })];

  const serious = seriousFinding(report, locale);
  if (report.runs.length === 1)
    return report.gates.some(({ waived }) => !waived) ? [words.next.passed({ run: run.id }), ...serious] : serious;
  const { text, contenders } = choiceAmongRuns(report, metric, locale);
  return contenders.includes(run.id) ? [text, ...serious] : [text];
}

/** No run is the one in use, so none is kept or replaced. */
function choiceOnLeaderboard(report: Report, metric: Metric, locale: Locale): string[] {
  const { summary: words, grammar } = locale;
  const tied = (report.leaderboard ?? []).filter(({ tiedWithBest }) => tiedWithBest).map(({ run }) => run);
  const best = report.runs.find(({ id }) => id === tied[0]) as Run;
  if (failsToBeatDummy(best, metric))
    return [words.next.dummyNotBeaten({ run: best.id, metric: grammar.inSentence(metric.name) })];
  const choice =
    tied.length > 1 ? words.next.tied({ runs: tied, units: report.unit.many }) : choiceOf(report, best.id, locale).text;
  return [choice, ...(tied.includes(report.candidate) ? seriousFinding(report, locale) : [])];
}

/** The findings are about the candidate, so they matter only where it may be released. */
function seriousFinding({ findings }: Report, locale: Locale): string[] {
  return (findings[0]?.severity ?? 0) >= SERIOUS ? [locale.summary.next.seriousFinding] : [];
}

/** Whether the dummy baseline's value is as good as the run's, or inside its interval. */
function failsToBeatDummy({ metrics, trivial }: Run, { id, better }: Metric): boolean {
  const { value, interval } = metrics[id] ?? {};
  const dummy = trivial?.metrics[id]?.value;
  if (value == null || dummy == null || better === "neither") return false;
  const [low, high] = interval ?? [value, value];
  return better === "higher" ? low <= dummy : high >= dummy;
}

/** The advice, and the runs that it leaves in the running. */
function choiceAmongRuns(report: Report, metric: Metric, locale: Locale): { text: string; contenders: string[] } {
  const words = locale.summary;
  const [baseline, candidate] = [baselineRun(report).id, leadingRun(report).id];
  const units = report.unit.many;
  const comparisons = report.comparisons.filter((own) => own.metric === metric.id && !own.withheld);
  const gain = ({ difference }: Comparison): number => Math.abs(difference.value ?? 0);
  const winners = comparisons.filter(({ verdict }) => verdict === "better").sort((a, b) => gain(b) - gain(a));

  const ranked = bestRun(report) === undefined ? undefined : report.leaderboard;
  const tied = ranked?.filter(({ tiedWithBest }) => tiedWithBest).map((standing) => standing.run);

  if (!winners.length) {
    const open = comparisons.filter(({ verdict }) => verdict !== "worse").map(({ run }) => run);
    if (comparisons.length && !open.length) return { text: words.next.keep({ run: baseline }), contenders: [baseline] };
    const contenders = tied ?? [baseline, ...open];
    if (comparisons.every(({ pValue }) => pValue === null))
      return { text: words.next.untested, contenders: [candidate] };
    if (isSuite(report) && report.primary === WIN_RATE) return { text: locale.suite.next.byDataset, contenders };
    if (comparesArms(report)) return { text: words.next.unclearArms({ baseline, units }), contenders };
    if (tied && tied.length > 1)
      return uncheckedAmong(report, tied, locale) ?? { text: words.next.tied({ runs: tied, units }), contenders };
    const unclear = report.gates.length ? words.next.unclearButPassed : words.next.unclear;
    return { text: unclear({ run: candidate, units }), contenders: [candidate] };
  }

  const [{ run }] = winners;
  const unchecked = uncheckedAmong(report, [run], locale);
  const isAsGood = tied?.includes(candidate) && winners.some((winner) => winner.run === candidate);
  if (unchecked) return isAsGood ? choiceOf(report, candidate, locale) : unchecked;
  // Beating the baseline says nothing of the other runs that beat it. Only the leaderboard has those tests.
  const rivals = tied ?? winners.map((winner) => winner.run);
  if (rivals.some((rival) => rival !== run && rival !== baseline))
    return { text: words.next.beatBaseline({ baseline, run, units }), contenders: [run, ...rivals] };
  return choiceOf(report, run, locale);
}

/** Gates speak for the candidate alone, so no other run may replace the baseline on their word. */
function uncheckedAmong(
  { gates, baseline, candidate }: Report,
  leaders: string[],
  locale: Locale,
): { text: string; contenders: string[] } | undefined {
  const runs = leaders.filter((run) => run !== candidate && run !== baseline);
  if (!gates.length || !runs.length) return undefined;
  const text = locale.summary.next.unchecked({ runs, count: runs.length, candidate });
  return { text, contenders: leaders };
}

/** The advice to choose a run, with what it loses against the baseline. */
function choiceOf(report: Report, run: string, locale: Locale): { text: string; contenders: string[] } {
  const { summary: words, grammar } = locale;
  const labels = run === report.candidate ? datasetsWhere(report, "worse") : [];
  if (labels.length) return { text: locale.suite.next.chooseWithLoss({ run, labels }), contenders: [] };
  const withSliceLoss = choiceWithSliceLoss(report, run, locale);
  if (withSliceLoss) return { text: withSliceLoss, contenders: [] };
  const metrics = headlineMetrics(report)
    .filter(({ id }) =>
      report.comparisons.some((own) => own.run === run && own.metric === id && shownVerdict(own) === "worse"),
    )
    .map(({ name }) => grammar.inSentence(name));
  const text = metrics.length ? words.next.chooseWithLoss({ run, metrics }) : words.next.choose({ run });
  return { text, contenders: [run] };
}
