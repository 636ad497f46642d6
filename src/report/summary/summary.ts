import { supportedDigits } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { outcomeOf } from "../../results/method-names.ts";
import type { Comparison, Finding, GateResult, Report, Run, Warning } from "../../results/report.ts";
import {
  allWarnings,
  baselineRun,
  bestRun,
  definitionOf,
  headlineMetrics,
  isVoid,
  leadingRun,
} from "../../results/report.ts";
import { nextStep } from "./next-step.ts";

const MOST_FINDINGS = 3;

/** What a report comes to. The page, the terminal, the Markdown and the model card all lead with it, in this order. */
export interface Summary {
  /** Why nothing can be concluded. They stand above the verdict. */
  voiding: string[];
  verdict: string;
  /** The other verdicts, which qualify it. */
  details: string[];
  gates?: { title: string; passed: boolean; results: GateResult[] };
  /** The other warnings, less those that a finding repeats. Those that bear on the verdict come first. */
  warnings: string[];
  /** How many of them bear on the verdict. The rest are about other runs. */
  pressingWarnings: number;
  /** The headline metrics, the primary one first. */
  metrics: Metric[];
  /** For under a table of their changes, where a change seems to disagree with its two values or with its verdict. */
  changeNotes: string[];
  findings: Finding[];
  /** The run that they are about, where the verdict is about another. */
  findingsAbout?: string;
  next: string;
}

export function summaryOf(report: Report, locale: Locale): Summary {
  const candidate = leadingRun(report);
  const [verdict = describeResult(report, candidate, locale), ...details] = report.verdicts;
  const isVoiding = ({ voids }: Warning): boolean => isVoid(report) && Boolean(voids?.includes(candidate.id));
  const isAbout = (runs: string[], ...ids: string[]): boolean => !runs.length || runs.some((id) => ids.includes(id));
  const isFinding = ({ code, runs }: Warning & { runs: string[] }): boolean =>
    isAbout(runs, candidate.id) && report.findings.some((finding) => finding.code === code);
  const all = allWarnings(report);
  const voiding = all.filter(isVoiding).map((warning) => warningText(warning, locale));
  const others = all.filter((warning) => !isVoiding(warning) && !isFinding(warning));
  const best = bestRun(report) ?? candidate.id;
  const pressing = others.filter(({ runs }) => isAbout(runs, candidate.id, baselineRun(report).id, best));
  const warnings = [...new Set([...pressing, ...others])].map((warning) => warningText(warning, locale));
  const ids = new Set([report.primary, ...report.headline]);
  return {
    changeNotes: changeNotesOf(
      report.comparisons.filter(({ run, metric }) => run === candidate.id && ids.has(metric)),
      locale,
    ),
    voiding,
    verdict,
    details: [...details, ...withoutIntervals(report, candidate, locale)],
    gates: report.gates.length ? gatesSummary(report.gates, locale) : undefined,
    warnings,
    pressingWarnings: pressing.length,
    metrics: [...ids].flatMap((id) => definitionOf(report, id) ?? []),
    findings: report.findings.slice(0, MOST_FINDINGS),
    findingsAbout: report.lead && candidate.id,
    next: voiding.length ? locale.summary.next.voided : nextStep(report, pressing.length, locale),
  };
}

function changeNotesOf(comparisons: Comparison[], locale: Locale): string[] {
  const { onFolds, onShared, overTrueClasses, corrected } = locale.summary.changeNotes;
  const isCorrectedAway = ({ verdict, secondary }: Comparison): boolean =>
    verdict !== "unclear" && secondary?.verdict === "unclear";
  return [
    comparisons.some(({ test }) => test === "corrected-t") && onFolds,
    comparisons.some(({ shared }) => shared) && onShared,
    comparisons.some((comparison) => comparison.overTrueClasses) && overTrueClasses,
    comparisons.some(isCorrectedAway) && corrected,
  ].filter((note) => note !== false);
}

/** A sentence for each reason why headline metrics have no interval. */
function withoutIntervals(report: Report, run: Run, locale: Locale): string[] {
  const reasonOf = ({ id }: Metric): string | undefined => run.metrics[id]?.noInterval;
  const metrics = headlineMetrics(report);
  return [...new Set(metrics.flatMap((metric) => reasonOf(metric) ?? []))].map((reason) =>
    locale.summary.result.noInterval({
      reason,
      metrics: metrics
        .filter((metric) => reasonOf(metric) === reason)
        .map(({ name }) => locale.grammar.inSentence(name)),
    }),
  );
}

/** A warning, after the names of its runs if only some have it. */
export function warningText({ runs, message }: Warning & { runs: string[] }, locale: Locale): string {
  return runs.length ? locale.warnings.ofRun({ run: locale.grammar.series(runs), message }) : message;
}

/** One run's primary metric with its interval, against the dummy baseline. */
export function describeResult(report: Report, run: Run, locale: Locale): string {
  const { summary: words, grammar } = locale;
  const definition = [definitionOf(report, report.primary), ...headlineMetrics(report)].find(
    (own) => own && run.metrics[own.id],
  );
  if (!definition) return "";
  const { id, name: metric, format } = definition;
  const { value, interval, reason = "" } = run.metrics[id];
  const size = grammar.count(run.count, report.unit);
  if (value === null) return words.result.undefined({ metric, size, reason });
  const dummy = run.trivial?.metrics[id]?.value;
  const { plain } = supportedDigits(interval, [value, dummy ?? value]);
  const shown = { metric, size, value: plain(value, format) };
  const result = interval
    ? words.result.withInterval({ ...shown, interval: grammar.interval(interval, format, plain) })
    : words.result.alone(shown);
  return dummy == null ? result : paragraph(result, words.result.dummy({ value: plain(dummy, format) }));
}

function gatesSummary(gates: GateResult[], locale: Locale): Summary["gates"] {
  const results = (["failed", "waived", "passed"] as const).flatMap((outcome) =>
    gates.filter((gate) => outcomeOf(gate) === outcome),
  );
  return { title: gatesTitle(gates, locale), passed: gates.every(({ passed }) => passed), results };
}

export function gatesTitle(results: GateResult[], locale: Locale): string {
  const { gates } = locale.summary;
  const total = results.length;
  const [failed, waived] = [results.filter(({ passed }) => !passed).length, results.filter((own) => own.waived).length];
  if (failed === total) return [gates.oneFailed, gates.bothFailed][total - 1] ?? gates.allFailed({ total });
  if (failed) return gates.someFailed({ failed, total });
  if (waived) return waived < total ? gates.someWaived({ passed: total - waived, waived }) : gates.allWaived({ total });
  return [gates.onePassed, gates.bothPassed][total - 1] ?? gates.allPassed({ total });
}
