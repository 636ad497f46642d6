// What the reports hold against one model. A report's own findings are about its candidate, and are no other run's.
import type { Locale } from "../../locales/locale.ts";
import { datasetKey, type Evaluation } from "../../results/models.ts";
import { type Finding, primaryMetric, type Run } from "../../results/report.ts";
import { isSuite } from "../../results/suite.ts";
import { fairnessFindings } from "../breakdown/fairness.ts";
import { weakSliceWarnings, worstSliceFinding } from "../breakdown/slices.ts";
import { weakSpotFindings } from "../breakdown/weak-spots.ts";
import { nameOf, winnersOver } from "./standing.ts";

export type Failure = Finding & Evaluation;

const MOST_NAMED = 3;
/** Some units get worse in any change, and a loss overall is told by itself. What no run solves speaks of the data. */
const NOT_OF_THE_RUN = ["units-worsened", "unsolved"];
const SEVERITY = { gate: 0.96, noSkill: 0.9, lossToBaseline: 0.85, otherSlice: 0.4, loss: 0.3 };

/** The most serious first. `evaluations` are all the model's valid ones, in suites too. */
export function failuresOf(evaluations: Evaluation[], locale: Locale): Failure[] {
  const suites = evaluations.filter(({ report }) => isSuite(report));
  const failures = evaluations
    .flatMap((own) =>
      [...failedGates(own, locale), ...findingsOn(own, locale), ...losses(own, suites, locale)].map((finding) => ({
        ...finding,
        ...own,
      })),
    )
    .sort((first, second) => second.severity - first.severity);
  // One file may be a run of two reports on the same data.
  const said = new Set<string>();
  return failures.filter(({ report, text }) => said.size < said.add(`${datasetKey(report)}\n${text}`).size);
}

function failedGates({ report, run }: Evaluation, { models }: Locale): Finding[] {
  return report.gates
    .filter((gate) => gate.run === run.id && !gate.passed)
    .map((gate) => ({ code: "failed-gate", text: models.failures.gate(gate), severity: SEVERITY.gate }));
}

function findingsOn({ report, run }: Evaluation, locale: Locale): Finding[] {
  const isCandidate = run.id === report.candidate;
  const ofReport = isCandidate ? report.findings.filter(({ code }) => !NOT_OF_THE_RUN.includes(code)) : [];
  // A suite repeats the findings of its data sets, which speak for themselves here.
  if (isSuite(report)) return ofReport.filter(({ section }) => section !== "datasets");
  const findings = isCandidate
    ? ofReport
    : [
        ...weakSpotFindings(report, run, locale),
        ...worstSliceFinding(report, run, locale),
        ...fairnessFindings(run, locale),
      ];
  const otherSlices = weakSliceWarnings(report, run, locale)
    .slice(1)
    .map(({ code, message }) => ({ code, text: message, severity: SEVERITY.otherSlice, section: "slices" }));
  const noSkill = run.warnings
    .filter(({ code }) => code === "no-better-than-baseline")
    .map(({ code, message }) => ({ code, text: message, severity: SEVERITY.noSkill }));
  return [...noSkill, ...findings, ...otherSlices];
}

/** Where a suite has judged the same pair on this data set, its verdict counts, being corrected for the number of data sets. */
function losses(own: Evaluation, suites: Evaluation[], { models: { failures: say } }: Locale): Finding[] {
  const { report, run } = own;
  const changes = suites.flatMap(
    (suite) => suite.report.datasets?.find((one) => one.report === report.id)?.change ?? [],
  );
  const isSettled = ({ id }: Run): boolean =>
    changes.some(({ baseline, run: changed, verdict }) =>
      changed === run.id ? baseline === id : changed === id && baseline === run.id && verdict !== "better",
    );
  const winners = winnersOver(own).filter((winner) => !isSettled(winner));
  if (!winners.length) return [];
  const values = { metric: primaryMetric(report).name, rivals: winners.map(nameOf), count: winners.length };
  const isRegression = run.id === report.candidate && winners.some(({ id }) => id === report.baseline);
  return [
    {
      code: "lost",
      text: say[winners.length > MOST_NAMED ? "lostToMany" : "lost"](values),
      severity: isRegression ? SEVERITY.lossToBaseline : SEVERITY.loss * (winners.length / report.runs.length),
      section: report.leaderboard && "leaderboard",
    },
  ];
}
