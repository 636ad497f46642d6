import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import type { UnitExpression } from "../formula/expression.ts";
import { REDUCERS } from "../formula/expression.ts";
import type { Metric, TermDefinition } from "../formula/metric.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import { texText } from "../formula/tex-text.ts";
import type { Locale } from "../locales/locale.ts";
import { type Influence, scaled } from "../stats/influence.ts";
import type { Measures, Term } from "./measures.ts";
import {
  isReduction,
  type PerUnit,
  presenceOf,
  type Reduction,
  summandOf,
  type Totals,
  type Weighed,
} from "./totals.ts";

/** Hall and Sheather's bandwidth for a median's 95% interval is this over the cube root of the number of units. */
const BANDWIDTH = 0.9716;

/** Why a formula or a term has no value, where it does not say. */
type Reasons = Pick<Locale["engine"], "noValue" | "notFinite">;

/** Metrics that belong together, and what they are written in. A family may use the names of those before it. */
export interface MetricFamily<Units = never, Summary = Weighed<Units>> {
  perUnit?: PerUnit<Units>;
  terms?: Record<string, string | TermDeclaration<Summary>>;
  metrics?: Record<string, MetricDeclaration>;
}

export interface TermDeclaration<Summary = Weighed> extends Partial<Omit<Term<Summary>, "value">> {
  /** One reduction over the units, such as `sum(error ^ 2)`, or code. A value that is not finite is undefined. */
  value: string | Term<Summary>["value"];
  undefinedWhen?: string | ((summary: Summary) => string);
}

export type MetricDeclaration = Pick<Metric, "formula" | "better"> & Partial<Omit<Metric, "id">>;

/** A metric that is the mean of one number for each unit. `total` is the term for their sum, and its `value` is that number. */
export function unitMean<Units>(
  id: string,
  metric: Omit<MetricDeclaration, "formula">,
  { value, ...total }: Partial<TermDefinition> & { value: PerUnit<Units>[string]; undefinedWhen?: string },
  names: { total?: string; count?: string } = {},
): MetricFamily<Units, unknown> {
  const { total: sum = `sum_${id}`, count = "n" } = names;
  return {
    perUnit: { [`each_${sum}`]: value },
    terms: { [sum]: { format: "count", ...total, value: `sum(each_${sum})` } },
    metrics: { [id]: { estimate: "mean", ...metric, formula: `${sum} / ${count}` } },
  };
}

/** Declared metrics as the engine measures them. False stands for a family that the run has no input for. */
export function measuresOf<Summary>(
  words: Reasons,
  ...families: (MetricFamily<never, Summary> | false)[]
): Measures<Summary> {
  const present = families.filter((family) => family !== false);
  const terms = Object.entries<string | TermDeclaration<Summary>>(
    Object.assign({}, ...present.map((family) => family.terms)),
  ).map(([id, own]) => [id, typeof own === "string" ? { value: own } : own] as const);
  const reductions = terms.flatMap(([, { value }]) => (typeof value === "string" ? reductionIn(value) : []));
  const summands = reductions.map((own) => summandOf(own) ?? presenceOf(own.operands[0]));
  const perUnit = perUnitOf(present);
  const known = new WeakMap<Totals, Totals>();
  // All the sums take one pass together.
  const totalsOf = (summary: Summary): Totals => {
    const { totals } = summary as Weighed;
    if (!known.has(totals)) {
      const named = totals.with(perUnit);
      named.sums(summands);
      known.set(totals, named);
    }
    return known.get(totals) as Totals;
  };
  return {
    noValue: words.noValue,
    terms: Object.fromEntries(terms.map(([id, own]) => [id, termOf(id, own, totalsOf, words)])),
    metrics: present.flatMap(({ metrics = {} }) => Object.entries(metrics).map(([id, own]) => metricOf(id, own))),
  };
}

export function perUnitOf(families: (Pick<MetricFamily, "perUnit"> | false)[]): PerUnit {
  return Object.assign({}, ...families.filter((family) => family !== false).map(({ perUnit }) => perUnit));
}

function metricOf(id: string, declared: MetricDeclaration): Metric {
  const { name = id, symbol = texText(name) } = declared;
  return { id, name, symbol, meaning: "", range: [null, null], format: "quantity", page: id, ...declared };
}

function reductionIn(formula: string): Reduction {
  const expression = parseUnitFormula(formula);
  if (isReduction(expression)) return expression;
  throw new InputError(
    `the term ${quote(formula)} is not one reduction over the units.`,
    `Write it as one of ${Object.keys(REDUCERS).join(", ")}, as in sum(error ^ 2), and put the rest into a metric's formula.`,
  );
}

function termOf<Summary>(
  id: string,
  declared: TermDeclaration<Summary>,
  totalsOf: (summary: Summary) => Totals,
  words: Reasons,
): Term<Summary> {
  const { value, undefinedWhen = words.notFinite, influence, ofClass, begin } = declared;
  const { symbol = texText(id), meaning = typeof value === "string" ? value : id, format = "quantity" } = declared;
  const reduction = typeof value === "string" ? reductionIn(value) : undefined;
  const compute =
    typeof value === "string" ? (summary: Summary) => totalsOf(summary).reduce(reduction as Reduction) : value;
  return {
    symbol,
    meaning,
    format,
    value(summary) {
      const result = compute(summary);
      if (typeof result !== "number" || Number.isFinite(result)) return result;
      return { reason: typeof undefinedWhen === "string" ? undefinedWhen : undefinedWhen(summary) };
    },
    influence: influence ?? ((summary) => reduction && influenceOf(reduction, totalsOf(summary))),
    ofClass,
    begin,
  };
}

/** Nothing leaves the metric to the bootstrap. */
function influenceOf(reduction: Reduction, totals: Totals): Influence | undefined {
  const [operand] = reduction.operands;
  if (reduction.operands.some((own) => totals.holdsReduction(own))) return undefined;
  // Deviations add up to 0, so in a comoment the means' own movement adds nothing.
  const summand = summandOf(reduction);
  if (summand) return totals.influence(summand);
  if (reduction.name === "median") return medianInfluence(operand, totals);
  if (reduction.name !== "mean") return undefined;
  return scaled(totals.with({ own: operand }).influence("own - mean(own)"), 1 / totals.total);
}

/**
 * A median moves in jumps, so its own derivative is 0. This is its influence once the values near it are spread evenly:
 * weight on one side pulls it that way, and further where the values lie thinly.
 */
function medianInfluence(operand: UnitExpression, totals: Totals): Influence {
  const { total } = totals;
  const reach = Math.min(0.5, BANDWIDTH / Math.cbrt(total));
  const [low, middle, high] = totals.quantiles(operand, [0.5 - reach, 0.5, 0.5 + reach]);
  const sides = totals.with({ own: operand, middle });
  const [above, below] = sides.sums(["own > middle", "own < middle"]);
  // Units that tie with the median join the lighter side.
  const [isAbove, weight] = above < below ? ["own >= middle", total - below] : ["own > middle", above];
  const influence = sides.with({ share: weight / total }).influence(`(${isAbove}) - share`);
  return scaled(influence, (high - low) / (2 * reach) / total);
}
