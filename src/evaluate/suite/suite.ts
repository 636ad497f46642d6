// Several data sets as one result: each run's average and win rate, and the tests of their differences.

import { InputError } from "../../core/errors.ts";
import { quoteList } from "../../core/wording.ts";
import { type Measures, type Undefined as NoValue, Scope } from "../../engine/measures.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Comparison, DatasetResult, Measurement, Run, SuiteDataset, Withheld } from "../../results/report.ts";
import { AVERAGE, resultOn, WIN_RATE } from "../../results/suite.ts";
import { signTestP } from "../../stats/distributions.ts";
import { holm } from "../../stats/holm.ts";
import { SIGNIFICANCE, Z_95 } from "../../stats/levels.ts";
import type { Spread } from "../../stats/spread.ts";
import { meanOf, sum } from "../../stats/sums.ts";
import type { Primary } from "../choices.ts";
import { changeBetween } from "../comparable.ts";
import { type Contrast, directionOf } from "../compare.ts";
import { type Estimate, intervalOf } from "../estimate.ts";
import type { Measured } from "../measure-run.ts";
import { isSameValue, storedTest } from "../stored-test.ts";
import { comparedMeasurement } from "../true-classes.ts";
import {
  type DatasetReport,
  describe,
  gainIn,
  gapIn,
  isApart,
  isShare,
  primaryOf,
  resultOf,
  testBetween,
} from "./datasets.ts";
import { spreadOfAverage, testOfMean } from "./mean-change.ts";

/** One run on all the data sets. */
interface Tally {
  scores: number[] | NoValue;
  record: { wins: number; ties: number; contests: number } | NoValue;
}

export class Suite {
  readonly measures: Measures<Tally>;
  /** The id of the metric that orders the runs, unless the settings choose the other. */
  readonly primary: string;
  /** Those that have a usable value on every data set. */
  private readonly complete: string[];

  constructor(
    readonly datasets: DatasetReport[],
    ids: string[],
    private readonly locale: Locale,
    /** The setting `unpaired`. */
    private readonly isSampled = false,
  ) {
    this.complete = ids.filter((id) => !this.gapsOf(id).length);
    this.primary = datasets.map(primaryOf).every(isShare) ? AVERAGE : WIN_RATE;
    this.measures = measuresOf(datasets, locale);
  }

  /** Any other metric that `primary` names is that of each data set. */
  choosePrimary(stated?: string): Primary {
    const named = this.measures.metrics.find(({ id }) => id === stated);
    if (named?.id === AVERAGE && this.primary !== AVERAGE) {
      const offScale = labelsOf(this.datasets.filter((dataset) => !isShare(primaryOf(dataset))));
      const problem = `this suite has no average, because ${quoteList(offScale)} is not scored from 0 to 1.`;
      throw new InputError(problem, "Remove `primary`, or give that data set such a metric.", { setting: "primary" });
    }
    const metric = named ?? (this.measures.metrics.find(({ id }) => id === this.primary) as Metric);
    return { metric, chosenBy: named ? "setting" : "suite" };
  }

  isPrimaryOfAll(id: string): boolean {
    return this.datasets.every(({ report }) => report.primary === id);
  }

  gapsOf(id: string): { label: string; gap: NonNullable<ReturnType<typeof gapIn>> }[] {
    return this.datasets.flatMap((dataset) => {
      const gap = gapIn(dataset, id);
      return gap ? { label: dataset.label, gap } : [];
    });
  }

  /** Puts the suite's metrics before those that the run has on all its units together. */
  addTo(run: Measured, withIntervals: boolean): void {
    const { id } = run.sample;
    const found = this.datasets.flatMap((dataset) =>
      dataset.report.runs.filter((own) => own.id === id).map((own) => [dataset, own] as const),
    );
    run.datasets = found.map(([dataset, own]) => resultOf(dataset, own));
    const scope = new Scope(this.measures, { scores: this.scoresOf(run), record: this.recordOf(id) });
    const { metrics, terms } = scope.scorecard();
    const [pooled, ...ofClasses] = run.measures;
    const others = pooled.metrics
      .filter((metric) => !(metric.id in metrics))
      .map((metric) => ({ ...metric, name: this.locale.suite.pooled({ name: metric.name }) }));
    run.metrics = { ...metrics, ...run.metrics, ...metrics };
    run.terms = { ...run.terms, ...terms };
    run.measures = [
      { terms: { ...pooled.terms, ...this.measures.terms }, metrics: [...this.measures.metrics, ...others] },
      ...ofClasses,
    ] as Measured["measures"];
    for (const own of Object.keys(metrics)) run.estimates.delete(own);
    const { value } = metrics[AVERAGE];
    if (value === null || !withIntervals) return;
    const parts = run.datasets.map((result, index) => spreadOf(result, degreesOf(found[index][1])));
    const lacking = run.datasets.filter((_, index) => Number.isNaN(parts[index].standardError));
    const estimate: Estimate = {
      ...spreadOfAverage(parts),
      metric: scope.metric(AVERAGE),
      scope: scope as Scope,
      value,
      method: "t",
      noInterval: lacking.length ? this.locale.suite.noInterval({ labels: labelsOf(lacking) }) : undefined,
    };
    const { standardError } = estimate;
    Object.assign(metrics[AVERAGE], intervalOf(estimate, 1), standardError >= 0 && { standardError });
    run.estimates.set(AVERAGE, estimate);
  }

  /** The same contrast, with the suite's own tests. `pooled` may hold the runs on fewer units. */
  contrast(pooled: Contrast, baseline: Measured, run: Measured): Contrast {
    const withOwn = (part: Measured, whole: Measured): Measured => {
      const own = this.measures.metrics.flatMap(({ id }) => (id in whole.metrics ? [[id, whole.metrics[id]]] : []));
      return { ...part, datasets: whole.datasets, metrics: { ...part.metrics, ...Object.fromEntries(own) } };
    };
    const sides = { baseline: withOwn(pooled.baseline, baseline), run: withOwn(pooled.run, run) };
    if (baseline.stored || run.stored) return { ...pooled, ...sides };
    const tests = this.datasets.map((dataset) => testBetween(dataset, baseline.sample.id, run.sample.id));
    const names = { baseline: baseline.sample.id, run: run.sample.id };
    const change = (id: string): number | undefined => {
      const [before, after] = [baseline, run].map(({ metrics }) => metrics[id].value);
      return before === null || after === null ? undefined : after - before;
    };
    return {
      ...pooled,
      ...sides,
      withheld: pooled.withheld ?? tests.map((test) => test?.withheld).find(isApart),
      ownTests: {
        [AVERAGE]: () => (change(AVERAGE) === undefined ? undefined : this.averageTest(names, tests, baseline, run)),
        [WIN_RATE]: () => this.signTest(names, tests, change(WIN_RATE)),
      },
    };
  }

  /** The data sets, each with the run's change from the baseline. Holm's correction is over them all. */
  described(baseline: Measured, run?: Measured): SuiteDataset[] {
    const changes = this.datasets.map((dataset) => run && this.testOn(dataset, baseline, run, primaryOf(dataset)));
    const tested = changes.filter((change) => change?.pValue != null) as Comparison[];
    const adjusted = holm(tested.map(({ pValue }) => pValue as number));
    return this.datasets.map((dataset, index) => {
      const change = changes[index];
      if (!change) return describe(dataset);
      const pAdjusted = adjusted[tested.indexOf(change)] ?? null;
      const isSignificant = pAdjusted !== null && pAdjusted < SIGNIFICANCE && !change.withheld;
      const verdict = isSignificant ? directionOf(change.difference.value as number, primaryOf(dataset)) : "unclear";
      return { ...describe(dataset), change: { ...change, pAdjusted, verdict } };
    });
  }

  /** Two runs on one data set. Its verdict is not yet corrected for any number of tests. */
  testOn(dataset: DatasetReport, baseline: Measured, run: Measured, metric: Metric): Comparison | undefined {
    if (!baseline.stored && !run.stored) {
      const test = testBetween(dataset, baseline.sample.id, run.sample.id, metric.id);
      return test && { ...test, secondary: undefined };
    }
    const [before, after] = [baseline, run].map((own) => resultOn(own, dataset.label));
    if (!before || !after) return undefined;
    const [first, second] = [before, after].map((own, side) => ({
      id: [baseline, run][side].sample.id,
      count: own.count,
      metrics: metricsIn(own),
      terms: {},
      classes: [],
      origin: { testSet: own.testSet, settings: own.settings, inputs: [baseline, run][side].origin?.().inputs },
    }));
    const test = storedTest(first, second, metric);
    return test && { ...test, withheld: changeBetween(first, second, this.isSampled) ?? undecided(dataset) };
  }

  private scoresOf({ sample, datasets = [] }: Measured): Tally["scores"] {
    const offScale = this.datasets.filter((dataset) => !isShare(primaryOf(dataset)));
    if (offScale.length) return { reason: this.locale.suite.noCommonScale({ labels: labelsOf(offScale) }) };
    return this.whyIncomplete(sample.id) ?? datasets.map(({ value }) => value as number);
  }

  private whyIncomplete(id: string): NoValue | undefined {
    const gaps = this.gapsOf(id);
    return gaps.length ? { reason: this.locale.suite.incomplete({ labels: labelsOf(gaps) }) } : undefined;
  }

  private recordOf(id: string): Tally["record"] {
    const { suite: say } = this.locale;
    const incomplete = this.whyIncomplete(id);
    if (incomplete) return incomplete;
    const rivals = this.complete.filter((other) => other !== id);
    if (!rivals.length) return { reason: say.noRival };
    const unordered = this.datasets.filter(
      (dataset) =>
        primaryOf(dataset).better === "neither" ||
        rivals.some((rival) => isApart(testBetween(dataset, rival, id)?.withheld)),
    );
    if (unordered.length) return { reason: say.noOrder({ labels: labelsOf(unordered) }) };
    const record = { wins: 0, ties: 0, contests: rivals.length * this.datasets.length };
    for (const dataset of this.datasets) {
      const metric = primaryOf(dataset);
      const valueIn = (run: string): number =>
        comparedMeasurement(dataset.report.runs.find((own) => own.id === run) as Run, metric)?.value as number;
      const own = valueIn(id);
      for (const theirs of rivals.map(valueIn)) {
        if (isSameValue(own, theirs)) record.ties++;
        else if (own > theirs === (metric.better === "higher")) record.wins++;
      }
    }
    return record;
  }

  /** The data sets are independent, so the variances of their differences add up. */
  private averageTest(names: Names, tests: (Comparison | undefined)[], baseline: Measured, run: Measured): Comparison {
    const [before, after] = [baseline, run].map(({ datasets = [] }) => datasets.map(({ value }) => value as number));
    const changes = tests.map((test, index) => test?.difference.value ?? after[index] - before[index]);
    const value = meanOf(changes);
    const { interval, ...test } = testOfMean(value, tests);
    const sidesOf = (key: "shared" | "overTrueClasses"): { baseline: number; run: number } | undefined => {
      if (!tests.some((own) => own?.[key])) return undefined;
      const compared = tests.map((own, index) => (own?.shared ?? own?.overTrueClasses)?.baseline ?? before[index]);
      return { baseline: meanOf(compared), run: meanOf(compared) + value };
    };
    const shared = sidesOf("shared");
    const counts = tests.map((own, index) => own?.shared?.count ?? (run.datasets as DatasetResult[])[index].count);
    return {
      ...untested(names, AVERAGE),
      test: "by-dataset",
      paired: tests.every((own) => own?.paired),
      shared: shared && { ...shared, count: sum(counts) },
      overTrueClasses: sidesOf("overTrueClasses"),
      difference: { value, interval: interval?.map((end) => Math.max(-1, Math.min(1, end))) as typeof interval },
      ...test,
      withheld: this.datasets.map(undecided).find(Boolean),
    };
  }

  /** Between equal runs, each data set is a toss of a coin (Demšar 2006). A lead that is all against other rivals is not tested. */
  private signTest(names: Names, tests: (Comparison | undefined)[], value?: number): Comparison | undefined {
    if (value === undefined) return undefined;
    const gains = tests.map((test, index) => (test ? gainIn(test, primaryOf(this.datasets[index])) : 0));
    const [improved, worsened] = [1, -1].map((sign) => gains.filter((gain) => sign * gain > 0).length);
    return {
      ...untested(names, WIN_RATE),
      test: "sign",
      paired: true,
      difference: { value },
      pValue: (improved - worsened) * value > 0 ? signTestP(improved, worsened) : 1,
      improved,
      worsened,
      withheld: this.datasets.map(undecided).find(Boolean),
    };
  }
}

type Names = Pick<Comparison, "baseline" | "run">;

function untested(names: Names, metric: string): Omit<Comparison, "test" | "paired" | "difference"> {
  return { ...names, metric, standardError: null, pValue: null, pAdjusted: null, verdict: "unclear" };
}

/** Why the data set's primary metric decides nothing between any two runs. */
function undecided({ report }: DatasetReport): Withheld | undefined {
  const withheld = report.decision?.withheld;
  return isApart(withheld) ? undefined : withheld;
}

/** An entry of the history keeps only the primary one, and those with a gate. */
export function metricsIn(result: DatasetResult): Record<string, Measurement> {
  const { value, interval, reason, overTrueClasses } = result;
  return { [result.metric]: { value, interval, reason, overTrueClasses }, ...result.metrics };
}

function labelsOf(all: { label: string }[]): string[] {
  return all.map(({ label }) => label);
}

function degreesOf({ count, sampling }: Run): number {
  return Math.max(1, (sampling?.clusters?.count ?? count) - 1);
}

/** A perfect score shows no spread. It is as uncertain as its interval says. */
function spreadOf({ value, interval, standardError }: Measurement, degrees: number): Spread {
  if (!interval) return { standardError: Number.NaN, degrees };
  return { standardError: standardError || reachOf(value as number, interval) / Z_95, degrees };
}

function reachOf(value: number, [low, high]: [number, number]): number {
  return Math.max(value - low, high - value);
}

function measuresOf(datasets: DatasetReport[], { suite: { terms, metrics } }: Locale): Measures<Tally> {
  const formats = new Set(datasets.map((dataset) => primaryOf(dataset).format));
  const format = formats.has("percent") ? "percent" : "decimal";
  const ofRecord = (key: "wins" | "ties" | "contests", symbol: string): Measures<Tally>["terms"][string] => ({
    symbol,
    meaning: terms[key],
    format: "count",
    value: ({ record }) => ("contests" in record ? record[key] : record),
  });
  const share = { better: "higher", range: [0, 1] } satisfies Partial<Metric>;
  return {
    terms: {
      dataset_score: { symbol: "m_d", meaning: terms.score, format: "decimal", value: ({ scores }) => scores },
      dataset_count: { symbol: "K", meaning: terms.datasets, format: "count", value: () => datasets.length },
      contests_won: ofRecord("wins", "W"),
      contests_tied: ofRecord("ties", "T"),
      contests: ofRecord("contests", "C"),
    },
    metrics: [
      {
        ...share,
        ...metrics.average,
        id: AVERAGE,
        symbol: "\\bar m",
        formula: "sum(dataset_score) / dataset_count",
        format,
        page: AVERAGE,
        estimate: "mean",
      },
      {
        ...share,
        ...metrics.winRate,
        id: WIN_RATE,
        symbol: "w",
        formula: "(contests_won + contests_tied / 2) / contests",
        format: "percent",
        page: WIN_RATE,
      },
    ],
  };
}
