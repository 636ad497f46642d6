import { lazy } from "../core/lazy.ts";
import { type Measures, Scope } from "../engine/measures.ts";
import type { Sample, Task } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import { allSaid, said } from "../locales/phrases.ts";
import type { Origin } from "../results/about.ts";
import type { ClassResult, DatasetResult, Scorecard } from "../results/report.ts";
import type { PlacedRun } from "../results/stored.ts";
import { Z_95 } from "../stats/levels.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { meanOf } from "../stats/sums.ts";
import { bootstrap, type Resampling } from "./bootstrap.ts";
import {
  bootstrapEstimate,
  directEstimate,
  type Estimate,
  fittedEstimate,
  intervalOf,
  rescaledEstimate,
  showsNoSpread,
} from "./estimate.ts";
import { overRepeats, type PartScopes, scopesOfParts, valuesIn } from "./repeats.ts";
import { estimatesOverTrueClasses } from "./true-classes.ts";

/** A sample, or a slice of it, with every metric measured. */
export interface Measured extends Scorecard {
  sample: Sample;
  sampleWeights: SampleWeights;
  summary: unknown;
  classes: ClassResult[];
  /** All that was measured, of the run and of its classes. */
  measures: Measures<unknown>[];
  /** Of the run's own metrics. Empty without intervals. */
  estimates: Map<string, Estimate>;
  /** For a run whose rows are gone. `redefined` are its metrics that were left out, since their formulas have changed. */
  stored?: PlacedRun & { redefined: Metric[] };
  origin?(): Origin;
  /** In a suite. */
  datasets?: DatasetResult[];
  /** The folds of a cross-validation, each measured alone. */
  foldScopes?(): PartScopes[];
  /** What stands in for some of `estimates` when runs are compared. */
  overTrueClasses?(): Map<string, Estimate>;
}

interface Holder extends Scorecard {
  scope: Scope;
  label?: string;
  support: number;
  byRepeat?(metric: Metric): number[];
}

/** Without `resampling` there are no intervals. */
export function measure(
  task: Task,
  sample: Sample,
  sampleWeights: SampleWeights,
  options: { withClasses: boolean; resampling?: Resampling },
): Measured {
  const summary = task.summarise(sample.units, sampleWeights.weights, sampleWeights);
  const parts = task.classes?.(summary) ?? [];
  const { folds, repeats } = sampleWeights.design;
  const ofRepeats = repeats && scopesOfParts(task, sample, sampleWeights, repeats, options.withClasses);
  const holderOf = (scope: Scope, support: number, label?: string): Holder =>
    averageRepeats({
      scope,
      label,
      ...scope.scorecard(),
      // A class can hold more pixels or objects than there are images.
      support: Math.max(1, Math.min(support, sampleWeights.independentCount)),
      byRepeat: ofRepeats && ((metric) => valuesIn(ofRepeats, metric, label)),
    });
  const smallest = parts.reduce(
    (least, { support }) => (support > 0 ? Math.min(least, support) : least),
    Number.POSITIVE_INFINITY,
  );
  const { noValue } = task.locale.engine;
  const run = holderOf(new Scope(task.measures(sample.units), summary, noValue), smallest);
  const classes = options.withClasses
    ? parts.map((part) => holderOf(new Scope(part.measures, part.summary, noValue), part.support, part.label))
    : [];
  const estimates = options.resampling
    ? addIntervals([run, ...classes], task, sample, sampleWeights, options.resampling)
    : [];
  const overTrueClasses = lazy(() => estimatesOverTrueClasses(run.scope, sampleWeights, ofRepeats));
  for (const [id, estimate] of options.withClasses ? overTrueClasses() : []) {
    const interval = options.resampling && intervalOf(estimate, run.support).interval;
    run.metrics[id].overTrueClasses = { value: estimate.value, interval };
  }
  return {
    sample,
    sampleWeights,
    summary,
    metrics: run.metrics,
    terms: run.terms,
    classes: classes.map(({ metrics, terms }, index) => ({
      label: parts[index].label,
      support: parts[index].support,
      metrics,
      terms,
    })),
    measures: [run, ...classes].map(({ scope }) => scope.measures),
    foldScopes: folds && lazy(() => scopesOfParts(task, sample, sampleWeights, folds)),
    overTrueClasses,
    estimates: new Map(estimates.map((estimate) => [estimate.metric.id, estimate])),
  };
}

/** With repeats a value is the mean over them. What its formula gives on all their rows together is kept as `pooled`. */
function averageRepeats(holder: Holder): Holder {
  for (const metric of holder.byRepeat ? holder.scope.measures.metrics : []) {
    const measurement = holder.metrics[metric.id];
    const defined = holder.byRepeat?.(metric).filter(Number.isFinite) ?? [];
    if (measurement.value !== null && defined.length > 1)
      Object.assign(measurement, { value: meanOf(defined), pooled: measurement.value });
  }
  return holder;
}

/** These units of a run alone. They come in rising order. */
export function measurePart(
  task: Task,
  whole: Measured,
  units: Uint32Array,
  resampling?: Resampling,
  withClasses = false,
): Measured {
  const sample = { ...whole.sample, units: task.select(whole.sample.units, units) };
  return measure(task, sample, whole.sampleWeights.select(units), { withClasses, resampling });
}

/** A metric that rescales another takes its interval from that one. */
function withRescaled(ids: string[], metrics: Metric[]): string[] {
  return [...ids, ...metrics.flatMap(({ id, rescales }) => (rescales && ids.includes(id) ? rescales : []))];
}

/** Gives the estimates of the first holder, which is the run. */
function addIntervals(
  holders: Holder[],
  task: Task,
  sample: Sample,
  sampleWeights: SampleWeights,
  resampling: Resampling,
): Estimate[] {
  const estimates: Estimate[] = [];
  const record = (holder: Holder, ofRows: Estimate): void => {
    const estimate = holder.byRepeat && !ofRows.byRepeat ? overRepeats(ofRows, holder.byRepeat(ofRows.metric)) : ofRows;
    const found = intervalOf(estimate, holder.support);
    const { interval } = found;
    const standIn = showsNoSpread(estimate) ? interval : undefined;
    const hiddenError = standIn
      ? Math.max(...standIn.map((end) => Math.abs(end - estimate.value))) / Z_95
      : (estimate.unseenError ?? 0);
    if (holder === holders[0]) estimates.push({ ...estimate, interval, hiddenError, noInterval: found.noInterval });
    const { metric, standardError } = estimate;
    Object.assign(
      holder.metrics[metric.id],
      allSaid(found, task.locale),
      interval && !standIn && standardError >= 0 && { standardError },
    );
  };
  /** Nothing leaves the metric to the bootstrap. */
  const estimateOf = (holder: Holder, metric: Metric, value: number): Estimate | undefined => {
    const { scope, label } = holder;
    const known = (id?: string): Estimate | undefined => estimates.find((own) => own.metric.id === id);
    if (holder !== holders[0]) {
      // The run's metrics of the positive class are that class's own.
      const ofRun = label === sample.positive && known(metric.id);
      return ofRun ? { ...ofRun, scope } : directEstimate(metric, value, scope, sampleWeights);
    }
    const source = known(metric.rescales);
    if (source) {
      const rescaled = rescaledEstimate(metric, holder.metrics[metric.id].value as number, source);
      return { ...rescaled, byRepeat: holder.byRepeat?.(metric) };
    }
    const fitted = task.spread?.(scope.summary, metric.id);
    return fitted ? fittedEstimate(metric, value, scope, fitted) : directEstimate(metric, value, scope, sampleWeights);
  };
  const wanted: { holder: Holder; label?: string; metric: Metric; value: number }[] = [];
  for (const holder of holders) {
    const chosen = resampling.metrics && withRescaled(resampling.metrics, holder.scope.measures.metrics);
    for (const metric of holder.scope.measures.metrics) {
      const value = holder.metrics[metric.id].pooled ?? holder.metrics[metric.id].value;
      if (value === null || metric.estimate === "extreme" || chosen?.includes(metric.id) === false) continue;
      const estimate = estimateOf(holder, metric, value);
      if (estimate) record(holder, estimate);
      else if (sample.noBootstrap) holder.metrics[metric.id].noInterval = said(sample.noBootstrap, task.locale);
      else wanted.push({ holder, label: holder.label, metric, value });
    }
  }
  bootstrap(task, sample, sampleWeights, wanted, resampling).forEach((replicates, index) => {
    const { holder, metric, value } = wanted[index];
    record(holder, bootstrapEstimate(metric, value, holder.scope, sampleWeights, replicates));
  });
  return estimates;
}
