// F1 and the Matthews correlation, from each question's label and the model's answer.

import type { Term } from "../../../engine/measures.ts";
import { formulaTerm } from "../../../engine/terms.ts";
import { benchmark as words } from "../../../locales/en/benchmark.ts";
import { sum } from "../../../stats/sums.ts";
import { tallyTerm } from "../../shared/tallies.ts";
import type { LabelPooling } from "../units.ts";
import type { Pooled, Totals } from "./pooling.ts";

const ERRORS = {
  tp: tallyTerm("tp", "TP", "questions with the label 1 and the answer 1"),
  fp: tallyTerm("fp", "FP", "questions with the label 0 and the answer 1"),
  fn: tallyTerm("fn", "FN", "questions with the label 1 and the answer 0"),
};
const MATRIX = { ...ERRORS, tn: tallyTerm("tn", "TN", "questions with the label 0 and the answer 0") };

interface ClassCounts {
  actual: number;
  answered: number;
  right: number;
}

const known = new WeakMap<Totals, ClassCounts[]>();

/** The tallies `truth` and `answer` hold a number for each class, and 0 where a question has none. */
function classesIn(totals: Totals): ClassCounts[] {
  const counted = known.get(totals);
  if (counted) return counted;
  const { tallies, weights } = totals;
  const classes = new Map<number, ClassCounts>();
  const countsOf = (label: number): ClassCounts =>
    (classes.get(label) ?? classes.set(label, { actual: 0, answered: 0, right: 0 }).get(label)) as ClassCounts;
  tallies.truth.forEach((truth, question) => {
    const weight = weights?.[question] ?? 1;
    if (!truth || !weight) return;
    countsOf(truth).actual += weight;
    countsOf(tallies.answer[question]).answered += weight;
    if (truth === tallies.answer[question]) countsOf(truth).right += weight;
  });
  known.set(totals, [...classes.values()]);
  return [...classes.values()];
}

function overClasses(symbol: string, meaning: string, each: (counts: ClassCounts) => number): Term<Totals> {
  return { symbol, meaning, format: "quantity", value: (totals) => sum(classesIn(totals).map(each)) };
}

const f1Of = ({ actual, answered, right }: ClassCounts): number => (2 * right) / (actual + answered);
const COUNTS = {
  questions: overClasses("n", "questions", ({ actual }) => actual),
  right: overClasses("r", "right answers", ({ right }) => right),
};
const SQUARES = {
  questions: COUNTS.questions,
  actual_squares: overClasses(
    "\\sum_c a_c^2",
    "the sum of the squared counts of the labels",
    ({ actual }) => actual ** 2,
  ),
  answered_squares: overClasses(
    "\\sum_c p_c^2",
    "the sum of the squared counts of the answers",
    ({ answered }) => answered ** 2,
  ),
};

/** The harness uses scikit-learn, which gives 0 where the formula is 0 / 0. */
function denominator(symbol: string, terms: Pooled["terms"], formula: string): Term<Totals> {
  const definition = { symbol, meaning: "the denominator, or 1 where it is 0", format: "quantity" } as const;
  const term = formulaTerm(definition, { terms, metrics: [] }, formula);
  return {
    ...term,
    value: (totals) => term.value(totals) || 1,
    influence: (totals, item) => (term.value(totals) ? term.influence?.(totals, item) : []),
  };
}

function labelScore(terms: Pooled["terms"], formula: string, meaning: string, lowest = 0): Pooled {
  return {
    terms,
    metric: { formula, meaning, range: [lowest, 1], format: "decimal", page: "pooled_labels" },
    ownValue: { name: words.ownValue.label, kind: "pass-or-fail", better: "higher" },
  };
}

const CORRELATION =
  "The correlation between the answers and the labels: 1 is perfect and 0 is no better than guessing.";

export const LABEL_SCORES: Record<LabelPooling, Pooled> = {
  f1: labelScore(
    { ...ERRORS, f1_denominator: denominator("2TP + FP + FN", ERRORS, "2 * tp + fp + fn") },
    "2 * tp / f1_denominator",
    "The harmonic mean of precision and recall for the label 1, over all the questions.",
  ),
  f1_macro: labelScore(
    {
      sum_f1: overClasses("\\sum_c F_c", "each class’s F1, added up", f1Of),
      classes: overClasses("K", "classes among the labels and the answers", () => 1),
    },
    "sum_f1 / classes",
    "The plain mean of each class’s F1, over all the questions.",
  ),
  f1_weighted: labelScore(
    {
      weighted_f1: overClasses(
        "\\sum_c a_c F_c",
        "each class’s F1 times its questions, added up",
        (own) => own.actual * f1Of(own),
      ),
      questions: COUNTS.questions,
    },
    "weighted_f1 / questions",
    "The mean of each class’s F1, weighted by its number of questions.",
  ),
  f1_micro: labelScore(
    COUNTS,
    "right / questions",
    "F1 over all classes together, which is the share of right answers.",
  ),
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
    CORRELATION,
    -1,
  ),
  mcc_classes: labelScore(
    {
      ...COUNTS,
      cross_totals: overClasses(
        "\\sum_c p_c a_c",
        "each class’s answers times its labels, added up",
        (own) => own.actual * own.answered,
      ),
      mcc_denominator: denominator(
        "\\sqrt{(n^2 - \\sum_c p_c^2)(n^2 - \\sum_c a_c^2)}",
        SQUARES,
        "sqrt(abs((questions^2 - answered_squares) * (questions^2 - actual_squares)))",
      ),
    },
    "(right * questions - cross_totals) / mcc_denominator",
    CORRELATION,
    -1,
  ),
};
