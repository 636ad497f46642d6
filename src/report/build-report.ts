import type { Study } from "../engine/task.ts";
import { evaluate, type Results } from "../evaluate/evaluate.ts";
import type { RunResults } from "../evaluate/results.ts";
import { allSaid } from "../locales/phrases.ts";
import type { About } from "../results/about.ts";
import type { Decision } from "../results/report.ts";
import { leadingRun, type Report, type Run } from "../results/report.ts";
import { isOfRows, isSuite } from "../results/suite.ts";
import { addBreakdowns } from "./breakdown/add-breakdowns.ts";
import { cautionVerdict } from "./decision/caution.ts";
import { certaintySection } from "./decision/certainty.ts";
import { comparisonSections } from "./decision/comparison.ts";
import { foldsSection } from "./decision/folds.ts";
import { gateResult } from "./decision/gates.ts";
import { jointVerdicts } from "./decision/joint.ts";
import { leaderboardSection, leadOf } from "./decision/leaderboard.ts";
import { powerSection } from "./decision/power.ts";
import { designReadings, samplingFacts } from "./decision/sampling.ts";
import { armVerdicts, verdictsOf } from "./decision/verdicts.ts";
import { intervalWarnings, lookalikeRuns, pairingWarnings, unusedChoices } from "./decision/warnings.ts";
import { addHistory } from "./history/history.ts";
import { settingsNeedingRows, storedWarnings, withStoredRuns } from "./history/stored-runs.ts";
import { addExamples } from "./mistakes/add-examples.ts";
import { addFindingEvidence } from "./mistakes/evidence.ts";
import type { ReportOptions } from "./options.ts";
import { overlaySections } from "./overlay.ts";
import { addPeriods } from "./periods/add-periods.ts";
import { withParts } from "./suite/parts.ts";
import { suiteSections } from "./suite/sections.ts";
import { addSuiteFacts, suiteFindings } from "./suite/verdicts.ts";
import { gatherAdvice } from "./summary/advice.ts";

/** Evaluates a study, and then puts the numbers into words and figures. This is the one place where a Report is made. */
export function buildReport(study: Study, about: About, options: ReportOptions = {}): Report {
  return study.datasets ? withParts(study, about, options, reportOf) : reportOf(study, about, options);
}

function reportOf(study: Study, about: About, options: ReportOptions): Report {
  const { task, reporter, facts, locale } = study;
  const results = evaluate(study, options);
  const { headline, comparisons, definitions, terms, suite } = results;
  const { metric: primary, chosenBy } = results.primary;
  const runs = results.runs.map((own) => runOf(own, study));
  // A vote is won or lost, so no error of a joint study is huge.
  for (const [index, run] of runs.entries())
    run.warnings.push(...intervalWarnings(results.runs[index], task.unit, study.joint ? [] : headline, locale));
  const ofPairing = results.runs.flatMap((run) => pairingWarnings(results.baseline, run, task.unit, locale));
  const report: Report = {
    ...about,
    lang: study.locale.grammar.lang,
    task: task.id,
    taskTitle: task.title,
    hubTask: task.hubTask,
    unit: task.unit,
    facts: [...facts.map((fact) => allSaid(fact, locale)), ...samplingFacts(runs, locale)],
    headline,
    classHeadline: task.classHeadline ?? [],
    primary: primary.id,
    primaryReason:
      chosenBy === "suite"
        ? locale.suite.primary[primary.id as keyof typeof locale.suite.primary]
        : locale.decision.primary[chosenBy]({ metric: locale.grammar.inSentence(primary.name) }),
    baseline: results.baseline.sample.id,
    candidate: results.candidate.sample.id,
    decision: decisionOf(results),
    leaderboard: results.leaderboard?.standings,
    pairs: results.leaderboard?.tests,
    datasets: suite?.described(results.baseline, results.candidate.contrast && results.candidate),
    partOf: options.partOf,
    findings: [],
    runs: withStoredRuns(runs, results, locale),
    joint: study.joint || undefined,
    comparisons,
    verdicts: [],
    gates: [],
    warnings: [
      ...study.warnings.map((warning) => allSaid(warning, locale)),
      ...lookalikeRuns(study),
      ...ofPairing,
      ...storedWarnings(results, task.unit, locale),
      ...settingsNeedingRows(study, results, options),
      ...unusedChoices(study, results, options),
    ],
    sections: [],
    definitions,
    terms,
  };
  if (suite) addSuiteFacts(report, suite, locale);
  report.gates = results.gates.map((outcome) => gateResult(outcome, report, results.candidate.contrast, locale));
  report.lead = leadOf(report, options);
  addSections(report, study, results, options);
  // A suite's pooled rows say something only where all its data sets have the same metric.
  const canPool = !suite || headline.some((id) => isOfRows(report, id));
  if (canPool && (!suite || options.slices)) addBreakdowns(report, study, results, options);
  addPeriods(report, study, results, options);
  const examples = canPool ? addExamples(report, study, results, options) : undefined;
  const candidate = leadingRun(report);
  if (suite) report.findings.push(...suiteFindings(report, suite, locale));
  else if (!candidate.stored)
    addFindingEvidence(report, candidate, reporter.findings?.(results.candidate.summary, candidate) ?? [], examples);
  if (options.past?.history.length) addHistory(report, results, options.past.history, options, locale);
  gatherAdvice(report, results, locale);
  report.findings.sort((first, second) => second.severity - first.severity);
  for (const [index, run] of runs.entries()) {
    if (!hasPage(report, run)) run.sections = [];
    else if (options.live && !suite) run.live = reporter.live?.(results.runs[index].summary, run, report);
  }
  return report;
}

/** A suite's other runs are in its table. A page for each of them on each data set would be thousands. */
function hasPage({ candidate, datasets, partOf }: Report, { id }: Run): boolean {
  return id === candidate || !(datasets ?? partOf);
}

function decisionOf({ baseline, candidate, primary, comparisons }: Results): Decision | undefined {
  const decision = { baseline: baseline.sample.id, run: candidate.sample.id, metric: primary.metric.id };
  const comparison = comparisons.find(({ run, metric }) => run === decision.run && metric === decision.metric);
  const { withheld } = comparison ?? candidate.contrast ?? {};
  return candidate.contrast && { ...decision, verdict: comparison?.verdict ?? "unclear", withheld };
}

function runOf(
  {
    sample,
    sampling,
    foundDesign,
    sampleWeights,
    summary,
    metrics,
    terms,
    datasets,
    classes,
    slices,
    pairs,
    dummy,
  }: RunResults,
  { reporter, locale }: Study,
): Run {
  const { id, positive, threshold, readings } = sample;
  const run: Run = {
    id,
    count: sampleWeights.count,
    sampling,
    positive,
    threshold,
    metrics,
    datasets,
    classes,
    slices,
    pairs,
    warnings: [],
    trivial: dummy && reporter.describeDummy && { ...reporter.describeDummy(summary), metrics: dummy },
    readings: [...readings.map((reading) => allSaid(reading, locale)), ...designReadings(foundDesign, locale)],
    terms,
    sections: [],
  };
  run.warnings = [
    ...sample.warnings.map((warning) => allSaid(warning, locale)),
    ...(reporter.warnings?.(summary, run) ?? []),
  ];
  return run;
}

/** The task's own sections, and around them those that all tasks share. */
function addSections(report: Report, study: Study, results: Results, options: ReportOptions): void {
  const { task, reporter, independent, joint, locale } = study;
  const runs = report.runs.filter(({ stored }) => !stored);
  const certainty = runs.map((run, index) => certaintySection(report, run, results.runs[index], locale));
  runs.forEach((run, index) => {
    if (!hasPage(report, run)) return;
    run.sections = (!isSuite(report) && reporter.sections?.(results.runs[index].summary, run)) || [];
    if (!independent) run.sections.push(...certainty[index]);
  });

  const summaries = results.runs.map(({ summary }) => summary);
  const overview = (!isSuite(report) && reporter.overview?.(report, summaries)) || [];
  if (independent) {
    // The comparison is such a task's whole subject, so it has said that in its own way.
    report.verdicts = [
      ...(reporter.verdicts?.(report, results.leaderboard?.lead) ?? []),
      ...armVerdicts(report, results, locale),
    ];
    report.sections = [...overview, ...certainty[runs.indexOf(leadingRun(report))]];
    return;
  }
  report.verdicts = joint
    ? jointVerdicts(report, study, results, options)
    : verdictsOf(report, results, cautionVerdict(task, results), locale);
  report.sections = [
    ...(isSuite(report) ? suiteSections(report, locale) : []),
    ...leaderboardSection(report, results.primary.metric, locale),
    ...comparisonSections(report, results, locale),
    ...foldsSection(results, options.show, locale),
    ...powerSection(report, results, locale),
    ...overview,
    ...overlaySections(report, locale),
  ];
}
