import { differenceFormat, formatChosen, pInWords, supportedDigits } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { pasteable } from "../../core/wording.ts";
import type { Contrast } from "../../evaluate/compare.ts";
import { isNegligible } from "../../evaluate/estimate.ts";
import type { BoundGate } from "../../evaluate/gate-syntax.ts";
import type { GateOutcome, Obstacle } from "../../evaluate/gates.ts";
import { DEFAULT_MARGIN, largestLoss } from "../../evaluate/gates.ts";
import { FEWEST_TO_JUDGE } from "../../evaluate/slice-judge.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { isLostToCorrection } from "../../results/method-names.ts";
import type { GateResult, Measurement, Report } from "../../results/report.ts";
import { bestRun, voidingWarning } from "../../results/report.ts";
import { storedTestNote } from "../history/stored-runs.ts";
import { periodsFinding } from "../periods/words.ts";
import { datasetGateFinding } from "../suite/verdicts.ts";
import { digitsOfChange } from "./changes.ts";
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
            ...slicesFinding(own, report, locale),
            ...periodsFinding(
              own.periods,
              findingOf(own, report, datasets || (own.slices && !own.periods) ? undefined : contrast, locale),
              locale,
            ),
            ...(own.comparison ? storedTestNote(report, own.comparison, "gate", locale) : []),
          ]),
    );
  const mayBeMistaken = report.runs.length > 2 && bestRun(report) !== report.candidate;
  const finding = paragraph(
    mayBeMistaken && locale.decision.gate.ofRun({ run: report.candidate }),
    datasets ? datasetGateFinding(outcome, report, inWords, locale) : inWords(outcome),
  );
  const waived = isWaived || undefined;
  return { gate: gate.text, metric: metric.id, run: report.candidate, passed, waived, ...limitOf(outcome), finding };
}

function limitOf({ gate, metric, margin, obstacle, datasets }: GateOutcome): Pick<GateResult, "bound" | "margin"> {
  if (obstacle || datasets || gate.label !== undefined || gate.inEvery !== undefined) return {};
  if (gate.kind !== "bound") return { margin };
  return metric.better === (gate.isFloor ? "higher" : "lower") ? { bound: gate.bound } : {};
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

function slicesFinding({ slices }: GateOutcome, { unit }: Report, locale: Locale): string[] {
  if (!slices) return [];
  const { failed, lacks, worst: slice } = slices;
  return [
    locale.decision.gate[failed ? "failedSlices" : "allSlices"]({ ...slices, slice }),
    ...(lacks ? [locale.sliceChanges.gate[lacks]({ fewest: FEWEST_TO_JUDGE, units: unit.many })] : []),
  ];
}

function findingOf(
  { gate, metric, measurement, comparison, passed, margin, slices }: GateOutcome,
  report: Report,
  contrast: Contrast | undefined,
  locale: Locale,
): string[] {
  const words = locale.decision;
  const { name, format } = metric;
  if (slices?.lacks) return [];
  if (measurement.value === null) return [words.gate.undefined({ metric: name, reason: measurement.reason ?? "" })];
  if (gate.kind === "bound") {
    const { value, interval } = measurement.overTrueClasses ?? {};
    const withoutStrays =
      value === undefined
        ? []
        : [words.gate.overTrueClasses({ value: supportedDigits(interval, [value, gate.bound]).plain(value, format) })];
    return [boundFinding(gate, metric, measurement, locale), ...withoutStrays];
  }
  const { baseline } = report;
  if (!comparison) return [words.gate.notCompared({ metric: name, baseline })];
  const { pAdjusted, verdict, difference } = comparison;
  const ofChange = differenceFormat(format);
  const values = {
    metric: name,
    baseline,
    change: digitsOfChange(comparison).signed(difference.value as number, ofChange),
  };
  const loss = largestLoss(comparison, metric);
  const { plain } = digitsOfChange(comparison, [loss ?? 0, margin ?? loss ?? 0]);
  const inUnits = (size: number): string => plain(size, ofChange);
  if (pAdjusted === null || loss === undefined) return [words.gate.untested(values)];
  if (gate.margin === undefined) {
    const tested = words.gate[
      isLostToCorrection(comparison) ? (slices ? "unclearAmongSlices" : "unclearAmongRuns") : verdict
    ]({
      ...values,
      p: pInWords(pAdjusted),
    });
    if (gate.kind === "better" || verdict !== "unclear" || loss <= 0) return [tested];
    if (margin === undefined) return [tested, words.gate.possibleLoss({ loss: inUnits(loss) })];
    const limits = { loss: inUnits(loss), margin: inUnits(margin), share: `${100 * DEFAULT_MARGIN}%` };
    return [tested, words.gate[passed ? "withinShare" : "pastShare"](limits)];
  }
  if (contrast?.isSameRun?.() && loss <= 0) return [words.gate.changed(values), words.gate.sameRun];
  if (loss <= 0) return [words.gate.changed(values), words.gate.noLoss];
  const room = gate.margin + (metric.better === "lower" ? -1 : 1) * (difference.value as number);
  const needed =
    !passed &&
    room > 0 &&
    contrast &&
    unitsToDetect(comparison, room, growableSize(report, comparison, contrast, locale), locale);
  return [
    words.gate.changed(values),
    words.gate[passed ? "withinMargin" : "pastMargin"]({
      loss: inUnits(loss),
      margin: formatChosen(gate.margin, ofChange),
    }),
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
  // 0.79999 must not fail a gate of 0.8 as "80%".
  const write = (own: number): string => {
    if (isNegligible(Math.abs(own - bound), bound)) return formatChosen(bound, format);
    const { plain } = supportedDigits(interval, [own, bound]);
    return plain(own, format) === plain(bound, format) ? String(own) : plain(own, format);
  };
  const values = { metric: name, value: write(value as number) };
  if (!withConfidence) return words.gate.value(values);
  return interval
    ? words.gate.valueWithInterval({ ...values, interval: grammar.interval(interval, format, write) })
    : noInterval
      ? words.gate.noIntervalBecause({ ...values, reason: noInterval })
      : words.gate.noInterval(values);
}
