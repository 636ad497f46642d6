import { differenceFormat, formatNumber, formatSigned, pInWords } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { pasteable } from "../../core/wording.ts";
import type { Contrast } from "../../evaluate/compare.ts";
import { isNegligible } from "../../evaluate/estimate.ts";
import type { BoundGate } from "../../evaluate/gate-syntax.ts";
import type { GateOutcome, Obstacle } from "../../evaluate/gates.ts";
import { DEFAULT_MARGIN, largestLoss } from "../../evaluate/gates.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { isLostToCorrection } from "../../results/method-names.ts";
import type { GateResult, Measurement, Report } from "../../results/report.ts";
import { voidingWarning } from "../../results/report.ts";
import { storedTestNote } from "../history/stored-runs.ts";
import { periodsFinding } from "../periods/words.ts";
import { datasetGateFinding } from "../suite/verdicts.ts";
import { growableSize, unitsToDetect } from "./power.ts";

const VOID_REASONS: Record<string, "incomplete" | "mismatch"> = {
  "incomplete-run": "incomplete",
  "sample-ratio-mismatch": "mismatch",
};

export function gateResult(
  outcome: GateOutcome,
  report: Report,
  contrast: Contrast | undefined,
  locale: Locale,
): GateResult {
  const { gate, metric, passed, isWaived, datasets } = outcome;
  const inWords = (own: GateOutcome): string =>
    paragraph(
      ...(own.obstacle
        ? uncheckedFinding(own.obstacle, own, report, locale)
        : [
            ...slicesFinding(own, locale),
            ...periodsFinding(own.periods, findingOf(own, report, datasets ? undefined : contrast, locale), locale),
            ...(own.comparison ? storedTestNote(report, own.comparison, "gate", locale) : []),
          ]),
    );
  const finding = datasets ? datasetGateFinding(outcome, report, inWords, locale) : inWords(outcome);
  return { gate: gate.text, metric: metric.id, run: report.candidate, passed, waived: isWaived || undefined, finding };
}

/** Why a gate could not be checked, and the way through if there is one. */
function uncheckedFinding(
  obstacle: Obstacle,
  { metric, isWaivable, isWaived }: GateOutcome,
  report: Report,
  locale: Locale,
): string[] {
  const { decision: words, grammar } = locale;
  const voiding = voidingWarning(report, report.candidate);
  if (voiding) return [words.gate[VOID_REASONS[voiding.code] ?? "void"]];
  const { baseline, unit } = report;
  const cause = words.unchecked[obstacle]({ baseline, metric: grammar.inSentence(metric.name), units: unit.many });
  if (isWaived) return [cause, words.gate.waived];
  // The library's reports have no provenance, and no command line.
  return !isWaivable || !report.provenance
    ? [cause]
    : [cause, words.gate.wayThrough({ id: pasteable(report.id), label: report.id })];
}

function slicesFinding({ slices }: GateOutcome, locale: Locale): string[] {
  return slices
    ? [locale.decision.gate[slices.failed ? "failedSlices" : "allSlices"]({ ...slices, slice: slices.worst })]
    : [];
}

function findingOf(
  { gate, metric, measurement, comparison, passed, margin }: GateOutcome,
  report: Report,
  contrast: Contrast | undefined,
  locale: Locale,
): string[] {
  const words = locale.decision;
  const { name, format } = metric;
  if (measurement.value === null) return [words.gate.undefined({ metric: name, reason: measurement.reason ?? "" })];
  if (gate.kind === "bound") {
    const { value } = measurement.overTrueClasses ?? {};
    const withoutStrays =
      value === undefined ? [] : [words.gate.overTrueClasses({ value: formatNumber(value, format) })];
    return [boundFinding(gate, metric, measurement, locale), ...withoutStrays];
  }
  const { baseline } = report;
  if (!comparison) return [words.gate.notCompared({ metric: name, baseline })];
  const { pAdjusted, verdict, difference } = comparison;
  const inUnits = (size: number): string => formatNumber(size, differenceFormat(format));
  const values = { metric: name, baseline, change: formatSigned(difference.value as number, differenceFormat(format)) };
  const loss = largestLoss(comparison, metric);
  if (pAdjusted === null || loss === undefined) return [words.gate.untested(values)];
  if (gate.margin === undefined) {
    const tested = words.gate[isLostToCorrection(comparison) ? "unclearAmongRuns" : verdict]({
      ...values,
      p: pInWords(pAdjusted),
    });
    if (gate.kind === "better" || verdict !== "unclear" || loss <= 0) return [tested];
    if (margin === undefined) return [tested, words.gate.possibleLoss({ loss: inUnits(loss) })];
    const limits = { loss: inUnits(loss), margin: inUnits(margin), share: `${100 * DEFAULT_MARGIN}%` };
    return [tested, words.gate[passed ? "withinShare" : "pastShare"](limits)];
  }
  if (loss <= 0) return [words.gate.changed(values), words.gate.noLoss];
  const room = gate.margin + (metric.better === "lower" ? -1 : 1) * (difference.value as number);
  const needed =
    !passed &&
    room > 0 &&
    contrast &&
    unitsToDetect(comparison, room, growableSize(report, comparison, contrast, locale), locale);
  return [
    words.gate.changed(values),
    words.gate[passed ? "withinMargin" : "pastMargin"]({ loss: inUnits(loss), margin: inUnits(gate.margin) }),
    ...(needed ? [words.gate.marginNeeds({ needed })] : []),
  ];
}

function boundFinding(
  { bound, withConfidence }: BoundGate,
  { name, format }: Metric,
  { value, interval, noInterval }: Measurement,
  locale: Locale,
): string {
  const { decision: words, grammar } = locale;
  // 0.79999 must not fail a gate of 0.8 as "80.00%".
  const write = (own: number): string => {
    const shown = formatNumber(own, format);
    return shown === formatNumber(bound, format) && !isNegligible(Math.abs(own - bound), bound) ? String(own) : shown;
  };
  const values = { metric: name, value: write(value as number) };
  if (!withConfidence) return words.gate.value(values);
  return interval
    ? words.gate.valueWithInterval({ ...values, interval: grammar.interval(interval, format, write) })
    : noInterval
      ? words.gate.noIntervalBecause({ ...values, reason: noInterval })
      : words.gate.noInterval(values);
}
