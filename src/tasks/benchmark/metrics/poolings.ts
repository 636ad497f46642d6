// The ways to get a score that is not a plain mean. Each is a formula over totals of what the questions tally.
import { oncePer } from "../../../core/lazy.ts";
import type { TermDeclaration } from "../../../engine/families.ts";
import { type Weighed, weighed } from "../../../engine/totals.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Locale } from "../../../locales/locale.ts";
import { sum } from "../../../stats/sums.ts";
import { BLEU, BLEU_TERMS, CHRF, CHRF_TERMS } from "../../shared/overlap/metrics.ts";
import { formulaOr, scopeOver, type Terms, totalOf } from "../../shared/pooled-terms.ts";
import type { Tallies } from "../../shared/tallies.ts";
import type { Outcome, Pooling } from "../units.ts";

type Words = Locale["benchmark"];

interface Pooled {
  terms: Partial<Terms<keyof Words["pooled"]["terms"] | keyof Locale["overlap"]["terms"]>>;
  metric: Pick<Metric, "formula" | "range" | "format" | "page">;
  /** What a single question has in the metric's place, where the metric is no mean. Both are better the same way. */
  ownValue?: { name: keyof Words["ownValue"]; kind: Outcome["kind"]; better: "higher" | "lower" };
}

const LIKELIHOOD = { nll: { value: "sum(nll)", symbol: "L" }, length: totalOf("length", "N") };
const ERRORS = { tp: totalOf("tp", "TP"), fp: totalOf("fp", "FP"), fn: totalOf("fn", "FN") };
const MATRIX = { ...ERRORS, tn: totalOf("tn", "TN") };

interface ClassCounts {
  actual: number;
  answered: number;
  right: number;
}

/** The tallies `truth` and `answer` hold a number for each class, and 0 where a question has none. */
const classesIn = oncePer(({ units: { values = {} }, weights }: Weighed): ClassCounts[] => {
  const classes = new Map<number, ClassCounts>();
  const countsOf = (label: number): ClassCounts =>
    (classes.get(label) ?? classes.set(label, { actual: 0, answered: 0, right: 0 }).get(label)) as ClassCounts;
  values.truth.forEach((truth, question) => {
    const weight = weights?.[question] ?? 1;
    if (!truth || !weight) return;
    countsOf(truth).actual += weight;
    countsOf(values.answer[question]).answered += weight;
    if (truth === values.answer[question]) countsOf(truth).right += weight;
  });
  return [...classes.values()];
});

function overClasses(symbol: string, each: (counts: ClassCounts) => number): TermDeclaration {
  return { symbol, value: (summary) => sum(classesIn(summary).map(each)) };
}

const f1Of = ({ actual, answered, right }: ClassCounts): number => (2 * right) / (actual + answered);
const COUNTS = { questions: overClasses("n", ({ actual }) => actual), right: overClasses("r", ({ right }) => right) };
const SQUARES = {
  questions: COUNTS.questions,
  actual_squares: overClasses("\\sum_c a_c^2", ({ actual }) => actual ** 2),
  answered_squares: overClasses("\\sum_c p_c^2", ({ answered }) => answered ** 2),
};

/** The harness uses scikit-learn, which gives 0 where the formula is 0 / 0. */
function denominator(symbol: string, terms: Terms, formula: string): TermDeclaration {
  return { symbol, ...formulaOr(1, terms, formula) };
}

/** From each question's label and the model's answer. */
function labelScore(terms: Pooled["terms"], formula: string, lowest = 0): Pooled {
  return {
    terms,
    metric: { formula, range: [lowest, 1], format: "decimal", page: "pooled_labels" },
    ownValue: { name: "label", kind: "pass-or-fail", better: "higher" },
  };
}

function overlap(terms: Pooled["terms"], { formula, range, format }: typeof BLEU): Pooled {
  return {
    terms,
    metric: { formula, range, format, page: "pooled_overlap" },
    ownValue: { name: "chrf", kind: "fraction", better: "higher" },
  };
}

export const POOLINGS: Record<Pooling, Pooled> = {
  weighted: {
    terms: {
      earned: { value: "sum(earned)", symbol: "\\sum_q w_q s_q" },
      weight: { value: "sum(weight)", symbol: "\\sum_q w_q" },
    },
    metric: { formula: "earned / weight", range: [0, 1], format: "percent", page: "weighted_score" },
  },
  perplexity: {
    terms: LIKELIHOOD,
    metric: { formula: "exp(nll / length)", range: [1, null], format: "quantity", page: "perplexity" },
    ownValue: { name: "perplexity", kind: "rating", better: "lower" },
  },
  bits: {
    terms: LIKELIHOOD,
    metric: { formula: "nll / (length * ln(2))", range: [0, null], format: "quantity", page: "perplexity" },
    ownValue: { name: "bits", kind: "rating", better: "lower" },
  },
  f1: labelScore(
    { ...ERRORS, f1_denominator: denominator("2TP + FP + FN", ERRORS, "2 * tp + fp + fn") },
    "2 * tp / f1_denominator",
  ),
  f1_macro: labelScore(
    { sum_f1: overClasses("\\sum_c F_c", f1Of), classes: overClasses("K", () => 1) },
    "sum_f1 / classes",
  ),
  f1_weighted: labelScore(
    { weighted_f1: overClasses("\\sum_c a_c F_c", (own) => own.actual * f1Of(own)), questions: COUNTS.questions },
    "weighted_f1 / questions",
  ),
  f1_micro: labelScore(COUNTS, "right / questions"),
  mcc: labelScore(
    {
      ...MATRIX,
      mcc_denominator: denominator(
        "\\sqrt{(TP + FP)(TP + FN)(TN + FP)(TN + FN)}",
        MATRIX,
        "sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))",
      ),
    },
    "(tp * tn - fp * fn) / mcc_denominator",
    -1,
  ),
  mcc_classes: labelScore(
    {
      ...COUNTS,
      cross_totals: overClasses("\\sum_c p_c a_c", (own) => own.actual * own.answered),
      mcc_denominator: denominator(
        "\\sqrt{(n^2 - \\sum_c p_c^2)(n^2 - \\sum_c a_c^2)}",
        SQUARES,
        "sqrt(abs((questions^2 - answered_squares) * (questions^2 - actual_squares)))",
      ),
    },
    "(right * questions - cross_totals) / mcc_denominator",
    -1,
  ),
  bleu: overlap(BLEU_TERMS, BLEU),
  chrf: overlap(CHRF_TERMS, CHRF),
};

export function pooledValue(pooling: Pooling, values: Tallies<string>, size: number): number {
  const { terms, metric } = POOLINGS[pooling];
  return scopeOver(terms, weighed({ size, values }, undefined)).measure(metric).value ?? Number.NaN;
}

export function evenlyWeighted(values: Float64Array): Tallies<string> {
  return { earned: values.map((value) => value || 0), weight: values.map((value) => Number(!Number.isNaN(value))) };
}
