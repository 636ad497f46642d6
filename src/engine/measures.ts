import { compute, type Expression, type TermValue, termsIn } from "../formula/expression.ts";
import { gradient } from "../formula/gradient.ts";
import type { Metric, TermDefinition } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Measurement, Scorecard } from "../results/report.ts";
import { type Grouping, type Influence, scaled } from "../stats/influence.ts";

export interface Undefined {
  /** Without one, the scope says only that the formula has no value. */
  reason?: string;
}

export interface Term<Summary> extends TermDefinition {
  value(summary: Summary): number | number[] | Undefined;
  /** Starts what the value will need on another thread. It is called before any term of a scorecard is worked out. */
  begin?(summary: Summary): void;
  /** The influence of the value, or of one item of a list. A metric with a term that has none is bootstrapped. */
  influence?(summary: Summary, item: number): Influence | undefined;
  /** For a list with a value for each class: how an item follows from the units, so that each can be left out in turn. */
  ofClass?(summary: Summary, item: number): ClassItem;
}

export type Counts = Record<"tp" | "fp" | "fn", number>;

export interface ClassItem {
  /** What its counts are of. Lists that count the same things move together. */
  counted: "outcomes" | "pairs" | "objects";
  /** About how many units the class has. */
  size: number;
  grouping?: Grouping;
  /** Tells what each unit of weight 1 adds to the counts. With a grouping, `at` is a group of such units, and comes once. */
  visit(add: (at: number, outcome: keyof Counts, amount: number) => void): void;
  valueAt(counts: Counts): number;
}

/** Metrics, and the terms that their formulas are written in. */
export interface Measures<Summary> {
  terms: Record<string, Term<Summary>>;
  metrics: Metric[];
  /** The reason for a formula without a value, where neither it nor a term gives one. */
  noValue?: string;
}

/** Measures applied to one summary. Each term is computed once, when first asked for. */
export class Scope<Summary = unknown> {
  private readonly known = new Map<string, number | number[] | Undefined>();

  constructor(
    readonly measures: Measures<Summary>,
    readonly summary: Summary,
    private readonly noValue = measures.noValue,
  ) {}

  /** A name in a formula is a term if there is one, and else another metric. */
  readonly lookup = (id: string): TermValue => {
    const value = this.resolve(id);
    return isUndefined(value) ? null : value;
  };

  term(id: string): Term<Summary> | undefined {
    return Object.hasOwn(this.measures.terms, id) ? this.measures.terms[id] : undefined;
  }

  metric(id: string): Metric {
    const metric = this.measures.metrics.find((candidate) => candidate.id === id);
    if (!metric) throw new Error(`A formula uses "${id}", which is neither a term nor a metric.`);
    return metric;
  }

  measure(metric: Pick<Metric, "formula" | "undefinedWhen">): Measurement {
    const expression = parseFormula(metric.formula);
    const value = compute(expression, this.lookup);
    if (!Number.isNaN(value)) return { value };
    const cause = termsIn(expression)
      .map((id) => this.resolve(id))
      .find(isUndefined);
    return { value: null, reason: (cause ? cause.reason : metric.undefinedWhen) ?? this.noValue };
  }

  /** The influence of a formula that has a value, by the chain rule from those of its terms. */
  influence(formula: string | Expression): Influence | undefined {
    const parts: Influence = [];
    for (const [id, rates] of gradient(typeof formula === "string" ? parseFormula(formula) : formula, this.lookup)) {
      const term = this.term(id);
      for (let item = 0; item < rates.length; item++) {
        const own = term ? term.influence?.(this.summary, item) : this.influence(this.metric(id).formula);
        if (!own) return undefined;
        for (const part of scaled(own, rates[item])) parts.push(part);
      }
    }
    return parts;
  }

  measureAll(): Record<string, Measurement> {
    return Object.fromEntries(this.measures.metrics.map((metric) => [metric.id, this.measure(metric)]));
  }

  scorecard(): Scorecard {
    for (const term of Object.values(this.measures.terms)) term.begin?.(this.summary);
    const terms = Object.keys(this.measures.terms).map((id) => [id, this.lookup(id)]);
    return { metrics: this.measureAll(), terms: Object.fromEntries(terms) };
  }

  private resolve(id: string): number | number[] | Undefined {
    let value = this.known.get(id);
    if (value === undefined) {
      value = this.term(id)?.value(this.summary) ?? valueOrReason(this.measure(this.metric(id)));
      this.known.set(id, value);
    }
    return value;
  }
}

export function valueOrReason({ value, reason }: Measurement): number | Undefined {
  return value ?? { reason };
}

function isUndefined(value: number | number[] | Undefined): value is Undefined {
  return typeof value === "object" && !Array.isArray(value);
}
