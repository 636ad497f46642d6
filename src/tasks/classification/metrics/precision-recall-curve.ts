import type { Measures } from "../../../engine/measures.ts";
import { FRACTION, UNIT_SCORE } from "../../../formula/metric.ts";
import { scaled } from "../../../stats/influence.ts";
import { bestCutInfluence, breakEvenInfluence, countInfluence, precisionSumInfluence } from "../influence/curves.ts";
import type { ClassSummary } from "../summary.ts";

const NEEDS_POSITIVES = { undefinedWhen: "the class is not in the truth" };

export const precisionRecallCurve: Measures<ClassSummary> = {
  terms: {
    precision_sum: {
      symbol: "\\sum_{i \\in +} P(s_i)",
      meaning: "the precision with the threshold at each positive’s score, added up",
      format: "count",
      value: (own) => own.curve().precisionSum,
      influence: precisionSumInfluence,
    },
    pr_trapezoids: {
      symbol: "A_{\\text{trapezoid}}",
      meaning: "the area under the precision–recall curve with its points joined by straight lines",
      format: "decimal",
      value: (own) =>
        own.support ? own.curve().trapezoidSum / own.curve().positives : { reason: NEEDS_POSITIVES.undefinedWhen },
    },
    best_tp: {
      symbol: "\\mathrm{TP}^*",
      meaning: "true positives at the best threshold",
      format: "count",
      value: (own) => (own.support ? own.curve().bestF1.tp : { reason: NEEDS_POSITIVES.undefinedWhen }),
      influence: (own) => bestCutInfluence(own, true),
    },
    best_fp: {
      symbol: "\\mathrm{FP}^*",
      meaning: "false positives at the best threshold",
      format: "count",
      value: (own) => own.curve().bestF1.fp,
      influence: (own) => bestCutInfluence(own, false),
    },
    best_fn: {
      symbol: "\\mathrm{FN}^*",
      meaning: "false negatives at the best threshold",
      format: "count",
      value: (own) => own.curve().positives - own.curve().bestF1.tp,
      influence: (own) => [...countInfluence(own, true), ...scaled(bestCutInfluence(own, true), -1)],
    },
    top_tp: {
      symbol: "\\mathrm{TP}_{\\text{top}}",
      meaning: "positives among the top N₊ scores",
      format: "count",
      value: (own) => own.curve().breakEven.tp,
      influence: breakEvenInfluence,
    },
  },
  metrics: [
    {
      ...UNIT_SCORE,
      ...NEEDS_POSITIVES,
      id: "average_precision",
      name: "Average precision",
      symbol: "\\mathrm{AP}",
      formula: "precision_sum / positives",
      limitedBy: "positives",
      rival: {
        formula: "pr_trapezoids",
        description: "Tools that join the points by straight lines report a “PR AUC”",
      },
      meaning: "The area under the precision–recall curve.",
      page: "average_precision",
    },
    {
      ...FRACTION,
      ...NEEDS_POSITIVES,
      id: "best_f1",
      name: "Best F1",
      symbol: "F_1^*",
      formula: "2 * best_tp / (2 * best_tp + best_fp + best_fn)",
      limitedBy: "positives",
      meaning: "The highest F1 that any threshold gives on this data.",
      page: "threshold",
    },
    {
      ...FRACTION,
      ...NEEDS_POSITIVES,
      id: "break_even",
      name: "Break-even point",
      symbol: "\\mathrm{BEP}",
      formula: "top_tp / positives",
      meaning: "The value of precision and recall at the threshold where they are equal.",
      page: "threshold",
    },
  ],
};
