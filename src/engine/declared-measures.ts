import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import type { UnitExpression } from "../formula/expression.ts";
import { REDUCERS } from "../formula/expression.ts";
import type { Metric } from "../formula/metric.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import { texText } from "../formula/tex-text.ts";
import type { Locale } from "../locales/locale.ts";
import { type Influence, scaled } from "../stats/influence.ts";
import type { TaskDeclaration, TermDeclaration, WithTotals } from "./declaration.ts";
import type { Measures, Term } from "./measures.ts";
import { isReduction, type Reduction, summandOf, type Totals } from "./totals.ts";

/** Hall and Sheather's bandwidth for a median's 95% interval is this over the cube root of the number of units. */
const BANDWIDTH = 0.9716;

/** Declared terms and metrics as the engine measures them. */
export function measuresOf(
  { terms = {}, metrics = {} }: Pick<TaskDeclaration, "terms" | "metrics">,
  locale: Locale,
): Measures<WithTotals> {
  const declared = Object.entries(terms).map(
    ([id, own]) => [id, typeof own === "string" ? { value: own } : own] as const,
  );
  const summands = declared.flatMap(
    ([, { value }]) => (typeof value === "string" && summandOf(reductionIn(value))) || [],
  );
  return {
    terms: Object.fromEntries(declared.map(([id, own]) => [id, termOf(id, own, summands, locale)])),
    metrics: Object.entries(metrics).map(
      ([id, own]): Metric => ({
        id,
        name: id,
        symbol: texText(own.name ?? id),
        meaning: "",
        range: [null, null],
        format: "quantity",
        page: id,
        ...own,
      }),
    ),
  };
}

function reductionIn(formula: string): Reduction {
  const expression = parseUnitFormula(formula);
  if (isReduction(expression)) return expression;
  throw new InputError(
    `the term ${quote(formula)} is not one reduction over the units.`,
    `Write it as one of ${Object.keys(REDUCERS).join(", ")}, as in sum(error ^ 2), and put the rest into a metric's formula.`,
  );
}

/** `summands` are those of all the terms, which are added up in one pass. */
function termOf(id: string, declared: TermDeclaration, summands: UnitExpression[], locale: Locale): Term<WithTotals> {
  const { value, undefinedWhen = locale.engine.notFinite } = declared;
  const { symbol = texText(id), meaning = typeof value === "string" ? value : id, format = "quantity" } = declared;
  const reduction = typeof value === "string" ? reductionIn(value) : undefined;
  const compute = (totals: Totals): number => {
    if (!reduction) return (value as (totals: Totals) => number)(totals);
    totals.sums(summands);
    return totals.reduce(reduction);
  };
  return {
    symbol,
    meaning,
    format,
    value({ totals }) {
      const result = compute(totals);
      if (Number.isFinite(result)) return result;
      return { reason: typeof undefinedWhen === "string" ? undefinedWhen : undefinedWhen(totals) };
    },
    influence: ({ totals }) => reduction && influenceOf(reduction, totals),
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
