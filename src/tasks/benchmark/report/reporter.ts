import { formatNumber } from "../../../core/format.ts";
import type { RunContext, StudyContext } from "../../../engine/declaration.ts";
import { benchmark as words } from "../../../locales/en/benchmark.ts";
import type { Finding, Mistake, Report, Section } from "../../../results/report.ts";
import { baselineRun, leadingRun } from "../../../results/report.ts";
import { weightedSum } from "../../../stats/sums.ts";
import type { Summary, Units } from "../units.ts";
import { fewestAttempts, isFraction, isMean } from "../units.ts";
import { disagreementSection, sharedQuestions, solvers, tradeOffSection, unsolvedSection } from "./across-runs.ts";

/** From this share of questions with mixed attempts, the model is called inconsistent. */
const MANY_MIXED = 0.2;
const MANY_UNSOLVED = 0.05;

export function example({ units }: Summary, question: number): Pick<Mistake, "prediction"> {
  const [{ outcome, means }] = units.scores;
  const { passes } = units;
  if (outcome.kind !== "pass-or-fail")
    return isFraction(outcome) && outcome.ideal ? {} : { prediction: formatNumber(means[question], "quantity") };
  if (!outcome.isRepeated) {
    const result = words.example[means[question] ? "passed" : "failed"];
    return { prediction: outcome.better === "higher" ? result : String(means[question]) };
  }
  if (outcome !== passes?.outcome) return {};
  return {
    prediction: words.example.passedOf({ passed: passes.passed[question], attempts: passes.attempts[question] }),
  };
}

export function overview(report: Report, { samples, settings: { show = [] } }: StudyContext<Units>): Section[] {
  if (samples.length < 2) return [];
  const [baseline, candidate] = [baselineRun(report), leadingRun(report)].map(({ id }) =>
    samples.find((sample) => sample.id === id),
  );
  const first = candidate ?? samples[0];
  return [
    ...(baseline && candidate && baseline !== candidate ? disagreementSection(baseline, candidate) : []),
    ...unsolvedSection([first, ...samples.filter((sample) => sample !== first)], show),
    ...tradeOffSection(report, samples),
  ];
}

export function scoreFindings({ summary, run }: RunContext<Summary>): Finding[] {
  const { scores, passes } = summary.units;
  const [{ outcome }] = scores;
  if (isFraction(outcome) && isMean(outcome) && outcome.better === "higher" && run.metrics[outcome.id].value === 0)
    return [
      {
        code: "nothing-passed",
        text: words.findings.nothingPassed({ name: outcome.name }),
        severity: 0.8,
        section: "score",
      },
    ];
  if (!passes || fewestAttempts(passes.attempts) < 2) return [];
  const { passed, attempts } = passes;
  const weightOf = (isCounted: (question: number) => boolean): number =>
    weightedSum(summary.size, summary.weights, (question) => Number(isCounted(question)));
  const share =
    weightOf((question) => passed[question] > 0 && passed[question] < attempts[question]) /
    weightOf((question) => attempts[question] > 0);
  return share < MANY_MIXED
    ? []
    : [{ code: "inconsistent", text: words.findings.inconsistent({ share }), severity: 0.4, section: "attempts" }];
}

export function unsolvedFindings({ samples }: StudyContext<Units>): Finding[] {
  const shared = samples.length > 1 ? sharedQuestions(samples) : undefined;
  if (!shared || !isFraction(shared.outcome)) return [];
  const [unsolved, size] = [solvers(shared).filter((runs) => !runs).length, shared.questions.length];
  if (unsolved < MANY_UNSOLVED * size) return [];
  return [{ code: "unsolved", text: words.findings.unsolved({ unsolved, size }), severity: 0.3, section: "unsolved" }];
}
