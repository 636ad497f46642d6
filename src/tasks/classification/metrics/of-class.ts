// The metrics of one class against the rest.
import type { MetricDeclaration, MetricFamily } from "../../../engine/families.ts";
import type { Term } from "../../../engine/measures.ts";
import { FRACTION, type Metric, type TermDefinition, UNIT_SCORE } from "../../../formula/metric.ts";
import { texText } from "../../../formula/tex-text.ts";
import { scaled } from "../../../stats/influence.ts";
import {
  bestCutInfluence,
  breakEvenInfluence,
  countInfluence,
  outcomeInfluence,
  pairsInOrderInfluence,
  pairsTiedInfluence,
  precisionSumInfluence,
} from "../influence.ts";
import type { ClassSummary, Outcome } from "../summary.ts";
import type { Units, Words } from "../units.ts";

export type ClassFamily = Required<Pick<MetricFamily<Units, ClassSummary>, "metrics">> & {
  terms?: Record<string, ClassTerm>;
};

export type ClassTerm = TermDefinition & Pick<Term<ClassSummary>, "value" | "influence">;

export const PRECISION = "tp / (tp + fp)";
export const RECALL = "tp / (tp + fn)";
/** From counts, so that it is 0, not undefined, for a class that is never predicted. */
export const F1 = "2 * tp / (2 * tp + fp + fn)";

const BETTER = { tp: "higher", fp: "lower", fn: "lower", tn: "higher" } as const;

export function outcomes(say: Words): ClassFamily {
  const byOutcome = <Own>(make: (id: Outcome, symbol: string) => Own): Record<string, Own> =>
    Object.fromEntries(Object.keys(BETTER).map((id) => [id, make(id as Outcome, `\\mathrm{${id.toUpperCase()}}`)]));
  return {
    terms: byOutcome<ClassTerm>((id, symbol) => ({
      symbol,
      meaning: say.terms[id],
      format: "count",
      value: (own) => own[id],
      influence: (own) => outcomeInfluence(own, id),
    })),
    metrics: byOutcome<MetricDeclaration>((id, symbol) => ({
      ...say.metrics[id],
      symbol,
      formula: id,
      better: BETTER[id],
      range: [0, null],
      format: "count",
      estimate: "proportion",
      page: "confusion_matrix",
    })),
  };
}

export function rates({ metrics: say, undefinedWhen }: Words): ClassFamily {
  const rate = { ...FRACTION, estimate: "proportion" } as const;
  return {
    metrics: {
      precision: { ...rate, ...say.precision, formula: PRECISION, undefinedWhen: undefinedWhen.neverPredicted },
      recall: { ...rate, ...say.recall, formula: RECALL, undefinedWhen: undefinedWhen.noPositives },
      specificity: {
        ...rate,
        ...say.specificity,
        formula: "tn / (tn + fp)",
        otherForms: ["1 - fpr"],
        undefinedWhen: undefinedWhen.noNegatives,
      },
      fpr: {
        ...rate,
        ...say.fpr,
        symbol: "\\mathrm{FPR}",
        formula: "fp / (fp + tn)",
        better: "lower",
        page: "specificity",
        undefinedWhen: undefinedWhen.noNegatives,
      },
      npv: {
        ...rate,
        ...say.npv,
        symbol: "\\mathrm{NPV}",
        formula: "tn / (tn + fn)",
        page: "specificity",
        undefinedWhen: undefinedWhen.alwaysPredicted,
      },
    },
  };
}

export function fBeta({ metrics: say, undefinedWhen }: Words, beta: number): Metric {
  return {
    ...FRACTION,
    id: `f${beta}`,
    name: say.fBeta.name({ beta }),
    symbol: `F_{${beta}}`,
    formula: `(1 + ${beta}^2) * tp / ((1 + ${beta}^2) * tp + ${beta}^2 * fn + fp)`,
    otherForms: [`(1 + ${beta}^2) / (1 / precision + ${beta}^2 / recall)`],
    meaning: beta === 1 ? say.f1.meaning : beta > 1 ? say.fBeta.favoursRecall : say.fBeta.favoursPrecision,
    page: "f_beta",
    undefinedWhen: undefinedWhen.absent,
  };
}

export function fScores(say: Words, extraBeta = 1): ClassFamily {
  const betas = [0.5, 2, extraBeta].filter((beta) => beta !== 1);
  return {
    metrics: {
      f1: {
        ...FRACTION,
        ...say.metrics.f1,
        symbol: "F_1",
        formula: F1,
        otherForms: ["2 * precision * recall / (precision + recall)"],
        undefinedWhen: say.undefinedWhen.absent,
      },
      ...Object.fromEntries(betas.map((beta) => [`f${beta}`, fBeta(say, beta)])),
    },
  };
}

export function rocAuc({ terms: meaning, metrics: say, undefinedWhen }: Words): ClassFamily {
  return {
    terms: {
      positives: {
        symbol: "N_+",
        meaning: meaning.positives,
        format: "count",
        value: (own) => own.pairs().positives,
        influence: (own) => countInfluence(own, true),
      },
      negatives: {
        symbol: "N_-",
        meaning: meaning.negatives,
        format: "count",
        value: (own) => own.pairs().negatives,
        influence: (own) => countInfluence(own, false),
      },
      pairs_in_order: {
        symbol: texText(meaning.inOrderSymbol),
        meaning: meaning.pairsInOrder,
        format: "count",
        value: (own) => own.pairs().inOrder,
        influence: pairsInOrderInfluence,
      },
      pairs_tied: {
        symbol: texText(meaning.tiedSymbol),
        meaning: meaning.pairsTied,
        format: "count",
        value: (own) => own.pairs().tied,
        influence: pairsTiedInfluence,
      },
      roc_area: {
        symbol: "\\textstyle\\sum_k \\Delta\\mathrm{FPR}_k\\,\\overline{\\mathrm{TPR}}_k",
        meaning: meaning.rocArea,
        format: "decimal",
        value(own) {
          const { area, positives, negatives } = own.curve();
          return positives && negatives ? area / (positives * negatives) : { reason: undefinedWhen.oneClass };
        },
      },
    },
    metrics: {
      roc_auc: {
        ...UNIT_SCORE,
        ...say.rocAuc,
        symbol: "\\mathrm{AUC}",
        formula: "(pairs_in_order + pairs_tied / 2) / (positives * negatives)",
        otherForms: ["roc_area"],
        estimate: "auc",
        limitedBy: "min(positives, negatives)",
        undefinedWhen: undefinedWhen.noPairs,
      },
    },
  };
}

export function precisionRecallCurve({
  terms: meaning,
  metrics: say,
  rivals,
  undefinedWhen,
  symbols,
}: Words): ClassFamily {
  const reason = undefinedWhen.noPositives;
  return {
    terms: {
      precision_sum: {
        symbol: "\\sum_{i \\in +} P(s_i)",
        meaning: meaning.precisionSum,
        format: "count",
        value: (own) => own.curve().precisionSum,
        influence: precisionSumInfluence,
      },
      pr_trapezoids: {
        symbol: `A_{${texText(symbols.trapezoid)}}`,
        meaning: meaning.trapezoids,
        format: "decimal",
        value: (own) => (own.support ? own.curve().trapezoidSum / own.curve().positives : { reason }),
      },
      best_tp: {
        symbol: "\\mathrm{TP}^*",
        meaning: meaning.bestTp,
        format: "count",
        value: (own) => (own.support ? own.curve().bestF1.tp : { reason }),
        influence: (own) => bestCutInfluence(own, true),
      },
      best_fp: {
        symbol: "\\mathrm{FP}^*",
        meaning: meaning.bestFp,
        format: "count",
        value: (own) => own.curve().bestF1.fp,
        influence: (own) => bestCutInfluence(own, false),
      },
      best_fn: {
        symbol: "\\mathrm{FN}^*",
        meaning: meaning.bestFn,
        format: "count",
        value: (own) => own.curve().positives - own.curve().bestF1.tp,
        influence: (own) => [...countInfluence(own, true), ...scaled(bestCutInfluence(own, true), -1)],
      },
      top_tp: {
        symbol: `\\mathrm{TP}_{${texText(symbols.top)}}`,
        meaning: meaning.topTp,
        format: "count",
        value: (own) => own.curve().breakEven.tp,
        influence: breakEvenInfluence,
      },
    },
    metrics: {
      average_precision: {
        ...UNIT_SCORE,
        ...say.averagePrecision,
        symbol: "\\mathrm{AP}",
        formula: "precision_sum / positives",
        limitedBy: "positives",
        rival: { formula: "pr_trapezoids", description: rivals.prAuc },
        undefinedWhen: reason,
      },
      best_f1: {
        ...FRACTION,
        ...say.bestF1,
        symbol: "F_1^*",
        formula: "2 * best_tp / (2 * best_tp + best_fp + best_fn)",
        limitedBy: "positives",
        page: "threshold",
        undefinedWhen: reason,
      },
      break_even: {
        ...FRACTION,
        ...say.breakEven,
        symbol: "\\mathrm{BEP}",
        formula: "top_tp / positives",
        page: "threshold",
        undefinedWhen: reason,
      },
    },
  };
}
