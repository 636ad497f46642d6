// Gates `in every period`, on a metric, on `psi` or on `count`.
import type { Settings } from "../../core/settings.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { keptColumn, namesTimeAxis, PERIOD } from "../../engine/kept-columns.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { type PeriodsOutcome, PSI, type SkipReason, type Stability } from "../../results/periods.ts";
import type { Measurement, Period } from "../../results/report.ts";
import { MOST_PERIODS } from "../../table/rows/periods.ts";
import { CALENDARS } from "../../table/values/calendar.ts";
import { type BoundGate, type Gate, refuseGate } from "../gate-syntax.ts";
import { checkGate, type GateEvidence, type GateOutcome, leeway, meetsBound } from "../gates.ts";
import { psiIn } from "./drift.ts";
import type { RunPeriods } from "./periods.ts";

const COUNT = "count";

interface Value {
  label: string;
  measurement: Measurement & Pick<Stability, "noiseLimit">;
}

/** Nothing, for a gate that is not about periods. */
export function checkInPeriods(gate: Gate, evidence: GateEvidence, settings: Settings): GateOutcome | undefined {
  // The rows that have a truth then stand for their period.
  const trustsBlanks = settings.missing === "skip";
  const { run, locale } = evidence;
  const isOwn = [PSI, COUNT].includes(gate.metric) && !(gate.metric in run.metrics);
  if (gate.inEvery !== PERIOD || !namesTimeAxis(settings)) {
    if (!isOwn || gate.metric !== PSI) return undefined;
    const remedy = "Name a column of dates with `columns: {time: NAME}`, and write `psi <= 0.2 in every period`.";
    return refuseGate(gate.text, "is about drift, which only periods have.", remedy);
  }
  const { byPeriod } = run;
  if (!byPeriod)
    return run.stored
      ? refuseGate(gate.text, `needs rows, and ${quote(run.sample.id)} is stored.`, "Make another run the candidate.")
      : refuseGate(gate.text, "is about periods, and a suite has only data sets.", "Put it into a data set's report.");
  const partlyLabelled =
    run.sample.summand && !isOwn && !trustsBlanks && byPeriod.periods.find(({ labelled }) => labelled);
  if (partlyLabelled)
    refuseGate(
      gate.text,
      `is about ${partlyLabelled.label} too, where some rows have no truth, and a query's sums cannot show whether the others are a fair sample.`,
      "If they are, set `missing: skip`. If not, leave that period out with `where`.",
    );
  if (gate.kind !== "bound") {
    if (isOwn) refuseGate(gate.text, `needs a test, and ${gate.metric} has none.`, "Give it a bound instead.");
    return againstBaseline(gate, byPeriod, evidence, trustsBlanks);
  }
  const metric = isOwn ? ownMetric(gate, locale) : undefined;
  // The whole run's gate checks the metric's name and the bound, and knows what keeps any gate from being checked.
  const whole = checkGate(
    { ...gate, inEvery: undefined, label: metric ? undefined : gate.label },
    metric
      ? { ...evidence, definitions: [metric], run: { ...run, metrics: { ...run.metrics, [metric.id]: { value: 0 } } } }
      : evidence,
  );
  const gaps = gapsIn(byPeriod, trustsBlanks, metric?.id);
  const unchecked = new Set([...gaps.skipped.map(({ label }) => label), ...gaps.unproven]);
  const known = (metric ? ownValues(gate, byPeriod) : metricValues(gate, byPeriod, locale)).filter(
    ({ label }) => !unchecked.has(label),
  );
  // The reference period's own PSI is 0, whatever the data.
  const isOnlyReference = metric?.id === PSI && known.length === 1;
  const values = isOnlyReference ? [] : known;
  const [worst] = values.toSorted((one, other) => leeway(gate, one.measurement) - leeway(gate, other.measurement) || 0);
  const failed = values.filter(({ measurement }) => !meetsBound(gate, measurement)).map(({ label }) => label);
  const holds = values.length > 0 && !failed.length && (metric?.id === COUNT || isProven(gaps));
  return {
    ...whole,
    gate,
    passed: Boolean(whole.isWaived) || (!whole.obstacle && holds),
    measurement: worst?.measurement ?? {
      value: null,
      reason: locale.periods.noValue[isOnlyReference ? "onlyReference" : "noPeriod"],
    },
    periods: {
      ...gaps,
      checked: values.length,
      failed,
      worst: worst?.label,
      noiseLimit: worst?.measurement.noiseLimit,
      basis: metric?.id === PSI ? byPeriod.basis : undefined,
    },
  };
}

/** The periods are the slices of the time column, in which runs are compared as in any others. */
function againstBaseline(gate: Gate, byPeriod: RunPeriods, evidence: GateEvidence, trustsBlanks: boolean): GateOutcome {
  const { column } = byPeriod.timeline.axis;
  if (!keptColumn(evidence.run.sample, column))
    refuseGate(
      gate.text,
      "compares periods, which needs their column.",
      "Name it as `time` under `columns`, and list it in `slices`.",
    );
  const compared = new Set<string>();
  const partsBy: GateEvidence["partsBy"] = (name) => {
    const parts = evidence.partsBy(name);
    for (const { slice } of parts) compared.add(slice.label);
    return parts;
  };
  const outcome = checkGate({ ...gate, inEvery: column }, { ...evidence, partsBy });
  const gaps = gapsIn(byPeriod, trustsBlanks);
  const passed = outcome.passed && (isProven(gaps) || Boolean(outcome.isWaived));
  // A period in which either run has a truth has passed or failed.
  const skipped = gaps.skipped.filter(({ label }) => !compared.has(label));
  return { ...outcome, passed, periods: { ...gaps, skipped, checked: 0, failed: [] } };
}

type Gaps = Pick<PeriodsOutcome, "skipped" | "unproven" | "unanswered" | "partlyAnswered" | "undated">;

function isProven({ unproven, unanswered }: Gaps): boolean {
  return !unproven.length && !unanswered.length;
}

/** What a gate cannot speak for. `own` is `psi` or `count`, which need no truth. */
function gapsIn({ periods, undated }: RunPeriods, trustsBlanks: boolean, own?: string): Gaps {
  const labelsWhere = (test: (period: Period) => unknown): string[] => periods.filter(test).map(({ label }) => label);
  const { skipped, unproven } = truthGapsIn(own ? [] : periods.filter(({ count }) => count > 0), trustsBlanks);
  const empty = own === COUNT ? [] : labelsWhere(({ count, unpredicted }) => !count && !unpredicted);
  return {
    skipped: [...skipped, ...empty.map((label) => ({ label, reason: "empty" as const }))],
    unproven,
    unanswered: labelsWhere(({ count, unpredicted }) => unpredicted && !count),
    partlyAnswered: labelsWhere(({ count, unpredicted }) => unpredicted && count),
    undated,
  };
}

/** Before the first truth there is nothing to hide, as if the file began later. */
function truthGapsIn(periods: Period[], trustsBlanks: boolean): Pick<Gaps, "skipped" | "unproven"> {
  const isGap = ({ labelled, selective }: Period): boolean => labelled === 0 || (!trustsBlanks && Boolean(selective));
  const first = periods.findIndex(({ labelled }) => labelled !== 0);
  const latest = periods.findLastIndex(({ labelled }) => labelled !== 0);
  const last = periods.findLastIndex((period) => !isGap(period));
  const isAmongLabelled = (at: number): boolean => !trustsBlanks && at >= first && (at < last || last < 0);
  const reasonAt = (at: number): SkipReason => (periods[at].labelled ? "selective" : at > latest ? "late" : "blank");
  const gaps = [...periods.keys()].filter((at) => isGap(periods[at]));
  return {
    skipped: gaps
      .filter((at) => !isAmongLabelled(at))
      .map((at) => ({ label: periods[at].label, reason: reasonAt(at) })),
    unproven: gaps.filter(isAmongLabelled).map((at) => periods[at].label),
  };
}

function ownMetric({ text, metric, label }: BoundGate, locale: Locale): Metric {
  const psi = psiIn(locale);
  if (metric === PSI) return label === undefined ? psi : { ...psi, name: locale.periods.psiOf({ column: label }) };
  if (label !== undefined) refuseGate(text, "counts one class, and only whole periods are counted.", "Remove it.");
  return { ...psi, id: COUNT, name: locale.periods.count, formula: COUNT, better: "neither", format: "count" };
}

function ownValues({ text, metric, label: column }: BoundGate, { timeline, periods, drifts }: RunPeriods): Value[] {
  if (metric === COUNT) return countsOf(text, timeline, periods);
  const names = drifts.map(({ subject }) => (subject.kind === "column" ? subject.column : undefined));
  const drift = drifts[names.indexOf(column)];
  const columns = names.filter((name) => name !== undefined);
  if (drift)
    return periods.flatMap(({ label, count }, at) => (count ? { label, measurement: drift.stability[at] } : []));
  const known = columns.length ? ` Drift is measured for ${quoteList(columns)}.` : "";
  return column === undefined
    ? refuseGate(
        text,
        "needs the score, predicted number or predicted class of each row, and this run has none, or only a query's sums of them.",
        `Gate a column of \`slices\`, as in \`psi[${columns[0] ?? "region"}] <= 0.2 in every period\`.`,
      )
    : refuseGate(text, "names a column without a PSI.", `${didYouMean(column, columns)}List it in \`slices\`.${known}`);
}

/** A period without any row counts 0, which is what such a gate is there to catch. */
function countsOf(gate: string, { numbers, length, step = 0 }: RunPeriods["timeline"], periods: Period[]): Value[] {
  const labelOf = length ? CALENDARS[length].labelOf : String;
  return periods.flatMap(({ label, count }, at) => {
    const missing = step && at ? (numbers[at] - numbers[at - 1]) / step - 1 : 0;
    if (!length && missing > MOST_PERIODS)
      refuseGate(
        gate,
        `counts every period, and the numbers jump from ${periods[at - 1].label} to ${label}.`,
        "Number the periods 1, 2, 3, or write dates.",
      );
    const empty = Array.from({ length: missing }, (_, index) => ({
      label: labelOf(numbers[at - 1] + step * (index + 1)),
      measurement: { value: 0 },
    }));
    return [...empty, { label, measurement: { value: count } }];
  });
}

/** A period in which the metric is undefined fails, as a slice does. */
function metricValues({ metric, label: name }: BoundGate, { periods, classes }: RunPeriods, locale: Locale): Value[] {
  return periods.flatMap((period, at) => {
    const holder = name === undefined ? period : classes[at].find(({ label }) => label === name.normalize());
    const measurement = holder?.metrics[metric] ?? { value: null, reason: locale.statistics.noValue.classAbsent };
    return period.count ? { label: period.label, measurement } : [];
  });
}
