import { placed } from "../../core/errors.ts";
import { lazy, oncePer } from "../../core/lazy.ts";
import type { UnmatchedText } from "../../engine/bind-columns.ts";
import { measuresOf } from "../../engine/families.ts";
import { type Measures, Scope, type Term } from "../../engine/measures.ts";
import { type ClassPart, type Sample, type Task, weightsOf } from "../../engine/task.ts";
import { selectValues, type Totals, type UnitValues, type Weighed, weighed } from "../../engine/totals.ts";
import { termsIn } from "../../formula/expression.ts";
import { type Metric, namesMetric } from "../../formula/metric.ts";
import { parseFormula } from "../../formula/parse.ts";
import { phrases } from "../../locales/phrases.ts";
import type { Weights } from "../../stats/sums.ts";
import { asDeprecated, type TeamMetric } from "./definitions.ts";
import { Fit, namesIn } from "./fit.ts";
import { addsAmounts, sumFamily, type UnitSum } from "./terms.ts";

/** A value that changes by this factor when every unit counts twice depends on their number. */
const LEAST_GROWTH = 1.2;

/** What a team's formulas add to some units. Tasks do not know of it, so it is kept beside them. */
interface Addition extends Measures<unknown> {
  sums: Map<string, UnitSum>;
  values(): UnitValues;
}

/** The sums of one run, and what works them out. */
export interface RunSums {
  /** Those in a metric's own formula. */
  sumsIn(metric: string): UnitSum[];
  totals: Totals;
}

/** A task with a team's metrics. `fit` must be given each sample before it is measured. */
export class ExtendedTask {
  readonly task: Task;
  private readonly ofUnits = new WeakMap<object, Addition>();
  private readonly ofSummaries = new WeakMap<object, { addition: Addition; own(): Weighed }>();
  private readonly ofClasses = new WeakMap<Measures<unknown>, Measures<unknown>>();
  private readonly fitted: Metric[] = [];
  /** Fitting a sample and finding its totals share one. */
  private readonly summaryOf = oncePer((sample: Sample) => this.base.summarise(sample.units, weightsOf(sample)));

  constructor(
    private readonly base: Task,
    private readonly team: TeamMetric[],
    private readonly deprecated: string[],
  ) {
    const leading = team.filter(({ stated }) => stated.headline ?? true).map(({ metric }) => metric.id);
    const { onSharedScores } = base;
    this.task = {
      ...base,
      measures: (units) => this.joined(base.measures(units), this.ofUnits.get(units as object)),
      select: (units, chosen) =>
        this.derived(base.select(units, chosen), units, (values) => selectValues(values, chosen)),
      onSharedScores:
        onSharedScores &&
        ((baseline, run, partners) => {
          const shared = onSharedScores(baseline, run, partners);
          return shared && [this.derived(shared[0], baseline), this.derived(shared[1], run)];
        }),
      summarise: (units, weights, sampleWeights) =>
        this.withSums(base.summarise(units, weights, sampleWeights), units, weights),
      classes: (summary) => (base.classes?.(summary) ?? []).map((part) => ({ ...part, measures: this.ofClass(part) })),
      primary: (units) => base.primary?.(units) ?? base.headline(units),
      headline: (units) => [...leading, ...base.headline(units)],
      classHeadline: [...(base.classHeadline ?? []), ...leading],
    };
  }

  /** A wiki's metric that the run has no input for is left out, with a reading that says why. A report's own is refused. */
  fit(sample: Sample): { sample: Sample; unmatched: UnmatchedText[] } {
    const { base, task } = this;
    const classes = lazy(() => task.classes?.(this.summaryOf(sample)) ?? []);
    const measures = base.measures(sample.units);
    const scope = lazy(() => new Scope(measures, this.summaryOf(sample)));
    const fit = new Fit({ measures, lookup: (id) => scope().lookup(id) }, this.team, base.locale, {
      task,
      sample,
      classes,
    });
    const sums = [...fit.sums].filter(([id]) => fit.uses(id));
    const ofSums = Object.entries(measuresOf<Weighed>(base.locale.engine, sumFamily(sums, base)).terms);
    const terms = Object.fromEntries([
      ...ofSums.map(([id, term]) => [id, this.onSummary(term, addsAmounts(fit.sums.get(id) as UnitSum))]),
      ...fit.usedTerms(),
    ]);
    const values = { size: sample.size, values: fit.values() };
    this.ofUnits.set(sample.units as object, {
      terms,
      metrics: fit.metrics,
      sums: new Map(sums),
      values: () => values,
    });
    this.fitted.push(...fit.metrics);
    const { subject, source, why, whyWithNearest } = phrases.team.omission;
    const omissions = [...fit.omitted].map(([{ task: ofWiki, metric, location }, error]) => {
      const isOfClasses = (): boolean => classes().some((part) => namesIn(part.measures).includes(metric.id));
      if (ofWiki === undefined && !isOfClasses()) throw placed(error, location);
      const { lacking: name, nearest } = error;
      return {
        subject: subject({ id: metric.id }),
        source,
        why: nearest ? whyWithNearest({ name, nearest }) : why({ name }),
      };
    });
    const tuned = sample.tuned && [...sample.tuned, ...fit.tuned];
    return { sample: { ...sample, tuned, readings: [...sample.readings, ...omissions] }, unmatched: fit.unmatched() };
  }

  /** Finds the metrics that grow with the number of units. Those say nothing of a part against the whole. */
  markTotals(samples: Sample[]): void {
    const { task } = this;
    const scopesOf = oncePer((sample: Sample) => {
      const once = weightsOf(sample);
      const twice = once?.map((weight) => 2 * weight) ?? new Float64Array(sample.size).fill(2);
      return [this.withSums(this.summaryOf(sample), sample.units, once), task.summarise(sample.units, twice)].map(
        (summary) => new Scope(task.measures(sample.units), summary),
      );
    });
    const growthOf = (id: string): number | undefined => {
      for (const sample of samples) {
        const metric = this.ofUnits.get(sample.units as object)?.metrics.find((own) => own.id === id);
        const [once, twice] =
          metric && !metric.estimate ? scopesOf(sample).map((scope) => scope.measure(metric).value) : [];
        if (once && twice) return Math.abs(twice / once);
      }
      return undefined;
    };
    for (const { metric } of this.team) {
      const growth = growthOf(metric.id) ?? 1;
      if (Math.abs(Math.log(growth)) < Math.log(LEAST_GROWTH)) continue;
      const found = { dependsOnSize: true, isTotal: Math.abs(growth - 2) < 1e-6 || undefined };
      for (const own of [metric, ...this.fitted]) if (own.id === metric.id) Object.assign(own, found);
    }
  }

  /** Only fitting shows that a metric is approximate, which its name then says. */
  asShown(own: TeamMetric): TeamMetric {
    const fitted = this.fitted.find(({ id, isApproximate }) => id === own.metric.id && isApproximate);
    return fitted ? { ...own, metric: { ...own.metric, name: fitted.name } } : own;
  }

  sumsOf(summary: unknown): RunSums | undefined {
    const known = this.ofSummaries.get(summary as object);
    if (!known) return undefined;
    const { metrics, sums } = known.addition;
    return {
      totals: known.own().totals,
      sumsIn: (id) =>
        metrics
          .filter((metric) => metric.id === id)
          .flatMap(({ formula }) => termsIn(parseFormula(formula)).flatMap((term) => sums.get(term) ?? [])),
    };
  }

  private withSums(summary: unknown, units: unknown, weights: Weights): unknown {
    const addition = this.ofUnits.get(units as object);
    if (addition)
      this.ofSummaries.set(summary as object, { addition, own: lazy(() => weighed(addition.values(), weights)) });
    return summary;
  }

  private derived(units: unknown, from: unknown, change = (values: UnitValues): UnitValues => values): unknown {
    const whole = this.ofUnits.get(from as object);
    if (whole && units !== from)
      this.ofUnits.set(units as object, { ...whole, values: lazy(() => change(whole.values())) });
    return units;
  }

  /** The summary of a model that ignores its input has no columns. */
  private onSummary(term: Term<Weighed>, isPrivate: boolean): Term<unknown> {
    const ownOf = (summary: unknown): Weighed | undefined => this.ofSummaries.get(summary as object)?.own();
    return {
      ...term,
      ofClass: undefined,
      value: (summary) => {
        const own = ownOf(summary);
        const { unit, locale } = this.base;
        if (own?.size === 1 && isPrivate) return { reason: locale.team.terms.oneUnit(unit) };
        return own ? term.value(own) : { reason: locale.team.terms.noRows };
      },
      influence: (summary, item) => term.influence?.(ownOf(summary) as Weighed, item),
    };
  }

  private ofClass({ measures, summary }: ClassPart): Measures<unknown> {
    if (!this.ofClasses.has(measures)) {
      const fit = new Fit(new Scope(measures, summary), this.team, this.base.locale);
      this.fitted.push(...fit.metrics);
      this.ofClasses.set(
        measures,
        this.joined(measures, { terms: Object.fromEntries(fit.usedTerms()), metrics: fit.metrics }),
      );
    }
    return this.ofClasses.get(measures) as Measures<unknown>;
  }

  /** A slice may lack a term that the whole run has. */
  private joined(
    measures: Measures<unknown>,
    added: Measures<unknown> = { terms: {}, metrics: [] },
  ): Measures<unknown> {
    const terms = { ...measures.terms, ...added.terms };
    const metrics = measures.metrics
      .filter(({ id }) => !added.metrics.some((own) => own.id === id))
      .map((metric) =>
        this.deprecated.some((name) => namesMetric(name, metric)) ? asDeprecated(metric, this.base.locale) : metric,
      );
    const names = new Set(namesIn({ terms, metrics }));
    for (const metric of added.metrics) {
      if (!termsIn(parseFormula(metric.formula)).every((name) => names.has(name))) continue;
      names.add(metric.id);
      metrics.push(metric);
    }
    return { ...measures, terms, metrics };
  }
}
