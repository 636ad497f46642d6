import { didYouMean, quote, quoteList } from "../core/wording.ts";
import type { Metric } from "../formula/metric.ts";
import { isComparable } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { PeriodsOutcome } from "../results/periods.ts";
import type { Comparison, Measurement, Report, Scorecard, Withheld } from "../results/report.ts";
import { definitionOf } from "../results/report.ts";
import { missingDirection } from "./choices.ts";
import { hasSameTestSet } from "./comparable.ts";
import { directionOf, judge, testContrast, whyUndecided } from "./compare.ts";
import { gapFor } from "./fairness-gates.ts";
import type { BoundGate, ChangeGate, Gate } from "./gate-syntax.ts";
import { refuseGate } from "./gate-syntax.ts";
import type { Measured } from "./measure-run.ts";
import { comparedCount, comparedValues, type Part } from "./parts.ts";
import type { EvaluateOptions, RunResults } from "./results.ts";
import { FEWEST_TO_JUDGE } from "./slice-judge.ts";
import { asStored } from "./stored-runs.ts";

/** A value of exactly 0.8 on paper can come out a hair under it. */
const SLACK = 1e-12;
/** The margin of a plain `not worse`, as a share of the baseline's value. */
export const DEFAULT_MARGIN = 0.05;

type Lack = "units" | "weighed units" | "one run" | "folds";

export interface GateOutcome {
  gate: Gate;
  metric: Metric;
  passed: boolean;
  /** With `in every`, that of the worst slice. */
  measurement: Measurement;
  /** `lacks` is why the worst could not be compared. */
  slices?: { worst: string; failed: number; count: number; lacks?: Lack };
  periods?: PeriodsOutcome;
  /** In a suite: the gate on each data set that it is about, and those that only a stored baseline has. */
  datasets?: { outcomes: (GateOutcome & { label: string })[]; dropped: string[] };
  comparison?: Comparison;
  /** Of a `not worse`, in the metric's units. */
  margin?: number;
  /** Why it could not be checked. It then fails, unless it is waived. */
  obstacle?: Obstacle;
  isWaivable?: boolean;
  isWaived?: boolean;
}

/** `fewer units` stops even a bound, since a run may reach that by leaving out what it gets wrong. */
export type Obstacle = Exclude<Withheld, "direction"> | "new report" | "new metric" | "fewer units" | "no rows";

/** What gates are checked on. */
export interface GateEvidence extends Pick<Report, "definitions">, Pick<EvaluateOptions, "isNew" | "acceptNew"> {
  run: RunResults;
  locale: Locale;
  /** The run against the baseline. */
  comparisons: Comparison[];
  /** The parts that `in every NAME` is about. */
  partsBy(name: string): Part[];
}

/** Checks a gate on the candidate. One that makes no sense for this report is bad input, so that it can never pass unseen. */
export function checkGate(gate: Gate, evidence: GateEvidence): GateOutcome {
  const { run } = evidence;
  const gap = gapFor(gate, run, evidence.locale);
  const measurement = gap?.measurement ?? measurementFor(gate, run);
  const metric = gap?.metric ?? (definitionOf(evidence, gate.metric) as Metric);
  if (metric.isApproximate)
    refuseGate(
      gate.text,
      `needs the exact ${metric.id}, and a query's sums give it only approximately.`,
      "A share is exact. For a median error of at most 5, define `close: {formula: mean(abs(truth - prediction) <= 5), better: higher}` under `metrics`, run the query again, and gate `close >= 50%`.",
    );
  const outcome =
    gate.kind !== "bound"
      ? againstBaseline(gate, metric, evidence)
      : gate.inEvery === undefined
        ? { passed: meetsBound(checkedBound(gate, metric), measurement) }
        : inEverySlice(checkedBound(gate, metric), evidence);
  const obstacle = obstacleTo(gate, metric, evidence);
  const isWaivable = obstacle !== undefined && canBeWaived(obstacle, run);
  const isWaived = isWaivable && Boolean(evidence.acceptNew);
  const passed = isWaived || (!obstacle && outcome.passed && measurement.value !== null);
  return { gate, metric, measurement, ...outcome, obstacle, isWaivable, isWaived, passed };
}

/** What the report's own files and settings can mend is never waived. */
function canBeWaived(obstacle: Obstacle, { isVoid, contrast }: RunResults): boolean {
  if (obstacle === "invalid run") return !isVoid && Boolean(contrast?.baseline.stored);
  return !["chosen threshold", "folds", "no rows", "rivals"].includes(obstacle as string);
}

function obstacleTo(
  { kind, inEvery }: Gate,
  { id }: Metric,
  { run, comparisons, acceptNew }: GateEvidence,
): Obstacle | undefined {
  if (run.isVoid) return "invalid run";
  const { baseline, withheld } = run.contrast ?? {};
  if (kind === "bound") {
    const isOnOtherUnits = baseline && withheld && !hasSameTestSet(asStored(baseline), asStored(run));
    const hasFewer = isOnOtherUnits && run.sampleWeights.count < baseline.sampleWeights.count;
    return hasFewer && !acceptNew ? "fewer units" : undefined;
  }
  if (!baseline) return "new report";
  const why =
    withheld ?? comparisons.find(({ metric }) => metric === id)?.withheld ?? whyUndecided([baseline, run], id);
  if (why || !baseline.stored) return why as Obstacle | undefined;
  return !baseline.metrics[id] ? "new metric" : inEvery === undefined ? undefined : "no rows";
}

function measurementFor({ text, metric, label }: Gate, run: Measured): Measurement {
  const labels = run.classes.map((own) => own.label);
  const holder: Scorecard =
    label === undefined
      ? run
      : (run.classes[labels.indexOf(label.normalize())] ??
        refuseGate(
          text,
          `names a class that the run ${quote(run.sample.id)} does not have.`,
          `${didYouMean(label, labels)}Its classes are ${quoteList(labels)}.`,
        ));
  const known = Object.keys(holder.metrics);
  if (known.includes(metric)) return holder.metrics[metric];
  return refuseGate(
    text,
    `names a metric that the run ${quote(run.sample.id)} does not have.`,
    `${didYouMean(metric, known)}Its metrics are ${known.join(", ")}.`,
  );
}

export function checkedBound(gate: BoundGate, { id, range: [lowest, highest], estimate }: Metric): BoundGate {
  const { text, bound, withConfidence } = gate;
  if (bound < (lowest ?? bound) || bound > (highest ?? bound)) {
    refuseGate(
      text,
      `has a bound that ${id} can never reach.`,
      `Its range is ${lowest ?? "−∞"} to ${highest ?? "∞"}. Write a percentage with its sign, as in 80%.`,
    );
  }
  if (withConfidence && estimate === "extreme")
    refuseGate(text, `needs an interval, and ${id} has none.`, "Remove `with confidence`.");
  return gate;
}

/** How far the value, or with confidence the worse end of its interval, is on the right side. Without one, infinitely wrong. */
export function leeway({ bound, isFloor, withConfidence }: BoundGate, { value, interval }: Measurement): number {
  const held = withConfidence ? interval?.[isFloor ? 0 : 1] : value;
  return held == null ? Number.NEGATIVE_INFINITY : (isFloor ? 1 : -1) * (held - bound);
}

export function meetsBound(gate: BoundGate, measurement: Measurement): boolean {
  const slack = SLACK * Math.abs(gate.bound);
  return gate.isInclusive ? leeway(gate, measurement) >= -slack : leeway(gate, measurement) > slack;
}

/** A slice in which the metric is undefined fails, since nothing shows that it holds there. */
function inEverySlice(
  gate: BoundGate,
  { partsBy, locale }: GateEvidence,
): Pick<GateOutcome, "passed" | "measurement" | "slices"> {
  const slices = partsBy(gate.inEvery as string).flatMap(({ label, measured }) => {
    const part = measured(gate.label !== undefined);
    if (!part) return [];
    const holder = gate.label === undefined ? part : part.classes.find((own) => own.label === gate.label?.normalize());
    return {
      label,
      measurement: holder?.metrics[gate.metric] ?? { value: null, reason: locale.statistics.noValue.classAbsent },
    };
  });
  const worst = slices.reduce((least, own) =>
    leeway(gate, own.measurement) < leeway(gate, least.measurement) ? own : least,
  );
  const failed = slices.filter(({ measurement }) => !meetsBound(gate, measurement)).length;
  return {
    passed: !failed,
    measurement: worst.measurement,
    slices: { worst: worst.label, failed, count: slices.length },
  };
}

type Values = ReturnType<typeof comparedValues>;
type ChangeOutcome = Pick<GateOutcome, "passed" | "comparison" | "margin" | "slices"> & { measurement?: Measurement };

function againstBaseline(gate: ChangeGate, metric: Metric, evidence: GateEvidence): ChangeOutcome {
  const { text, label, margin, inEvery } = gate;
  const { run, comparisons, isNew, acceptNew } = evidence;
  if (label !== undefined)
    refuseGate(text, "compares one class, and only whole runs are compared.", "Give the class a bound instead.");
  if (!run.contrast && !isNew && !acceptNew)
    refuseGate(
      text,
      "needs a baseline, and there is only one run.",
      "List the run to compare with first under `runs`, set `baseline: recorded`, or give --baseline.",
    );
  if (metric.lacksDirection) throw missingDirection(metric, `the gate ${quote(text)} compares runs`, "gates");
  if (!isComparable(metric)) refuseGate(text, `needs a test, and ${metric.id} has none.`, "Give it a bound instead.");
  const [lowest, highest] = metric.range;
  if (margin !== undefined && (margin < 0 || (lowest !== null && highest !== null && margin >= highest - lowest))) {
    const problem = margin < 0 ? "has a negative margin." : `has a margin that allows any change in ${metric.id}.`;
    refuseGate(
      text,
      problem,
      "Give the largest acceptable loss in the metric's own units: 0.02 or 2% for two percentage points.",
    );
  }
  if (!run.contrast) return { passed: false };
  if (inEvery !== undefined) return changeInEvery(gate, metric, evidence.partsBy(inEvery));
  const comparison = comparisons.find((own) => own.metric === metric.id);
  if (!comparison) return { passed: false };
  return meetsChange(gate, metric, comparison, comparedValues(run.contrast, comparison));
}

/** A part that is too small to judge, or that only one run has, fails, since nothing shows that the gate holds there. */
function changeInEvery(gate: ChangeGate, metric: Metric, parts: Part[]): ChangeOutcome {
  const tested = parts.map((part) => ({ label: part.label, ...testIn(part, metric) }));
  const comparisons = tested.flatMap(({ comparison }) => comparison ?? []);
  // To pass, every part must show a gain, which needs no correction. To fail, one loss is enough, which does.
  for (const family of gate.kind === "better" ? comparisons.map((own) => [own]) : [comparisons]) judge(family, metric);
  const outcomes = tested.map(({ comparison, values, ...part }) => ({
    ...part,
    ...(comparison && values ? meetsChange(gate, metric, comparison, values) : { passed: false }),
    loss: (comparison && largestLoss(comparison, metric)) ?? 0,
  }));
  // A loss that is shown comes before one that only cannot be ruled out.
  const rankOf = ({ passed, comparison }: ChangeOutcome): number =>
    passed ? 2 : comparison?.verdict === "worse" ? 0 : 1;
  const [{ label, lacks, loss: _, ...worst }] = outcomes.toSorted(
    (first, second) => rankOf(first) - rankOf(second) || second.loss - first.loss,
  );
  const failed = outcomes.filter(({ passed }) => !passed).length;
  return { ...worst, slices: { worst: label, failed, count: outcomes.length, lacks } };
}

function testIn(
  part: Part,
  { id }: Metric,
): Pick<ChangeOutcome, "comparison" | "measurement"> & { values?: Values; lacks?: Lack } {
  const contrast = part.contrast([id]);
  if (!contrast) return { lacks: "one run" };
  if (comparedCount(contrast) < FEWEST_TO_JUDGE)
    return {
      lacks: contrast.run.sampleWeights.weighedCount < contrast.run.sampleWeights.count ? "weighed units" : "units",
    };
  const [comparison, measurement] = [testContrast(contrast, id), contrast.run.metrics[id]];
  if (comparison?.withheld === "folds") return { lacks: "folds" };
  return {
    comparison,
    values: comparison && comparedValues(contrast, comparison),
    ...(measurement && { measurement }),
  };
}

function meetsChange(
  { kind, margin }: ChangeGate,
  metric: Metric,
  comparison: Comparison,
  values: Values,
): ChangeOutcome {
  const { difference, verdict } = comparison;
  if (kind === "better") return { comparison, passed: verdict === "better" };
  const isWithin = (most: number): boolean => (largestLoss(comparison, metric) ?? Number.NaN) <= most * (1 + SLACK);
  if (margin !== undefined) return { comparison, margin, passed: isWithin(margin) };
  const before = Math.abs(values.before);
  const isLoss = (change: number): boolean =>
    directionOf(change, metric) === "worse" && Math.abs(change) > SLACK * before;
  // A gain in the mean over folds does not excuse a loss over all the rows.
  const isPooledLoss = comparison.test === "corrected-t" && isLoss(values.after - values.before);
  if (!isLoss(difference.value as number) && !isPooledLoss) return { comparison, passed: true };
  const most = DEFAULT_MARGIN * before;
  return { comparison, margin: most, passed: verdict !== "worse" && isWithin(most) };
}

/** The largest loss that the interval of the change leaves possible. It is negative where all of it is a gain. */
export function largestLoss({ difference: { interval } }: Comparison, { better }: Metric): number | undefined {
  return interval && (better === "lower" ? interval[1] : 0 - interval[0]);
}
