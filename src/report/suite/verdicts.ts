// What a suite says of its single data sets: in the verdict, the findings, the warnings and the gates.

import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { pasteable } from "../../core/wording.ts";
import type { GateOutcome } from "../../evaluate/gates.ts";
import type { Suite } from "../../evaluate/suite/suite.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Comparison, Finding, Report, Verdict, Warning } from "../../results/report.ts";
import { allWarnings, baselineRun, leadingRun } from "../../results/report.ts";
import { resultOn } from "../../results/suite.ts";
import { comparedInWords } from "../decision/changes.ts";

/** Gains past this many are only counted. Every loss is named. */
const MOST_NAMED = 6;
/** From this severity on, a data set's own finding is the suite's too. */
const SERIOUS = 0.6;

export function datasetsWhere({ datasets = [] }: Report, verdict: Verdict): string[] {
  return datasets.filter(({ change }) => change?.verdict === verdict).map(({ label }) => label);
}

export function datasetVerdicts(report: Report, { suite: { verdicts: say } }: Locale): string[] {
  if (!report.datasets?.some(({ change }) => change && !change.withheld && change.pValue !== null)) return [];
  const names = { run: report.candidate, baseline: report.baseline };
  const [worse, gains] = [datasetsWhere(report, "worse"), datasetsWhere(report, "better")];
  const better = gains.length > MOST_NAMED ? [say.many({ count: gains.length })] : gains;
  if (worse.length) return [better.length ? say.mixed({ ...names, worse, better }) : say.worse({ ...names, worse })];
  return [better.length ? say.better({ ...names, better }) : say.none];
}

/** The answer where the win rate decides. */
export function answerByWins(report: Report, comparison: Comparison, { suite: { verdicts: say } }: Locale): string {
  const { run, baseline, improved: won = 0, worsened: lost = 0, verdict } = comparison;
  return paragraph(
    say.byWins({ run, baseline, won, lost, count: report.datasets?.length ?? 0 }),
    { better: say.signBetter, worse: say.signWorse, unclear: say.fewDatasets }[verdict],
  );
}

export function suiteFindings(report: Report, { datasets }: Suite, { suite: { findings: say } }: Locale): Finding[] {
  const losses = (report.datasets ?? []).flatMap(({ label, metric, change }): Finding[] => {
    if (change?.verdict !== "worse") return [];
    const [before, after] = [baselineRun(report), leadingRun(report)].map(
      (run) => resultOn(run, label)?.value as number,
    );
    const [earlier, later] = comparedInWords([before, after], change, metric);
    const text = say.worse({ label, metric: metric.name, baseline: report.baseline, before: earlier, after: later });
    const share = Math.min(1, Math.abs((after - before) / before));
    return [{ code: "worse-on-dataset", text, severity: 0.85 + 0.09 * share, section: "overall", dataset: label }];
  });
  const own = datasets.flatMap(({ label, report: { candidate, findings } }) =>
    findings
      .filter(({ severity }) => candidate === report.candidate && severity >= SERIOUS)
      .slice(0, 1)
      .map(({ code, text, severity }) => ({
        code,
        text: say.ofDataset({ label, text }),
        severity: Math.min(severity, 0.8),
        section: "datasets",
        dataset: label,
      })),
  );
  return [...losses, ...own];
}

export function addSuiteFacts(report: Report, suite: Suite, locale: Locale): void {
  const ids = report.runs.filter(({ stored }) => !stored).map(({ id }) => id);
  report.facts.push({ name: locale.suite.datasets, value: formatNumber(suite.datasets.length, "count") });
  const own = suiteWarnings(suite, ids, locale);
  const isSaid = ({ code, voids = [] }: Warning): boolean =>
    code === "incomplete-run" && voids.every((run) => suite.gapsOf(run).length);
  report.warnings = [...own, ...report.warnings.filter((warning) => !isSaid(warning))];
}

/** A run that lacks a data set gets no verdict. The data sets' own warnings come as one of each kind. */
function suiteWarnings(suite: Suite, ids: string[], { suite: say }: Locale): Warning[] {
  const incomplete = ids.flatMap((run) => {
    const gaps = suite.gapsOf(run);
    const sentences = [...new Set(gaps.map(({ gap }) => gap))].map((kind) =>
      say.gaps[kind]({ run, labels: gaps.filter(({ gap }) => gap === kind).map(({ label }) => label) }),
    );
    const message = paragraph(...sentences, say.gaps.consequence);
    return gaps.length ? [{ code: "incomplete-run", message, voids: [run] }] : [];
  });
  const byCode = new Map<string, { labels: Set<string>; example: string }>();
  for (const { label, report } of suite.datasets) {
    for (const { code, message } of allWarnings(report)) {
      if (!byCode.has(code)) byCode.set(code, { labels: new Set(), example: message });
      byCode.get(code)?.labels.add(label);
    }
  }
  const inherited = [...byCode].map(([code, { labels, example }]) => ({
    code,
    message: say.warnings.inDatasets({ labels: [...labels], count: labels.size, example }),
  }));
  return [...incomplete, ...inherited];
}

/** `findingOf` words the gate on one data set. */
export function datasetGateFinding(
  { gate, datasets, isWaived: isAccepted }: GateOutcome,
  { id, baseline }: Report,
  findingOf: (outcome: GateOutcome) => string,
  { suite: { gates: say }, decision }: Locale,
): string {
  const { outcomes = [], dropped = [] } = datasets ?? {};
  const failed = outcomes.filter(({ passed }) => !passed);
  const waived = outcomes.filter(({ isWaived }) => isWaived);
  const labelsOf = (all: typeof outcomes): string[] => all.map(({ label }) => label);
  const [shown] = [...failed, ...waived, ...(gate.label === undefined ? [] : outcomes)];
  const count = outcomes.length;
  const overall = failed.length
    ? say.failed({ failed: failed.length, count, labels: labelsOf(failed) })
    : waived.length
      ? say.waived({ labels: labelsOf(waived) })
      : dropped.length
        ? say.others
        : say.all({ count });
  return paragraph(
    dropped.length && say.dropped({ baseline, labels: dropped }),
    dropped.length && (isAccepted ? decision.gate.waived : decision.gate.wayThrough({ id: pasteable(id), label: id })),
    gate.label === undefined && overall,
    shown && say.on({ label: shown.label, finding: findingOf(shown) }),
  );
}
