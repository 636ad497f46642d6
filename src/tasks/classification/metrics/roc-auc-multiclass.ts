import type { Measures } from "../../../engine/measures.ts";
import { classListTerm, fixedTerm } from "../../../engine/terms.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { withEqualClasses } from "../equal-classes.ts";
import { pairsOfClass } from "../influence/curves.ts";
import { classesInTruth, type Summary } from "../summary.ts";
import { rocAuc } from "./roc-auc.ts";

const MANY_CLASSES = { ...UNIT_SCORE, page: "roc_auc_multiclass" };
const CLASS_AUC = { measures: rocAuc, formula: "roc_auc", itemOf: pairsOfClass };

export const oneVersusRest: Measures<Summary> = {
  terms: {
    auc_c: classListTerm(
      { symbol: "\\mathrm{AUC}_c", meaning: "AUC of class c against all the rest", format: "decimal" },
      { ...CLASS_AUC, classes: (summary: Summary) => summary.allClasses },
      { reason: "a class is in no row of the truth, or in all of them" },
    ),
    scored_classes: fixedTerm(
      { symbol: "K", meaning: "classes with a score", format: "count" },
      ({ allClasses }) => allClasses.length,
    ),
  },
  metrics: [
    {
      ...MANY_CLASSES,
      id: "roc_auc_ovr_macro",
      name: "ROC AUC, one-vs-rest",
      symbol: "\\mathrm{AUC}_{\\text{OvR}}",
      formula: "sum(auc_c) / scored_classes",
      meaning: "How well the scores separate each class from all the others, averaged over the classes.",
    },
  ],
};

// With all classes weighted equally, a class's AUC against the rest is its mean AUC against each other class.
const balancedAucs = classListTerm(
  {
    symbol: "\\overline{\\mathrm{AUC}}_c",
    meaning: "mean AUC of class c against each other class alone",
    format: "decimal",
  },
  { ...CLASS_AUC, classes: classesInTruth },
  { reason: "the truth has one class only" },
);

export const oneVersusOne: Measures<Summary> = {
  terms: { pair_auc_c: withEqualClasses(balancedAucs) },
  metrics: [
    {
      ...MANY_CLASSES,
      id: "roc_auc_ovo_macro",
      name: "ROC AUC, one-vs-one",
      symbol: "\\mathrm{AUC}_{\\text{OvO}}",
      formula: "sum(pair_auc_c) / true_classes",
      meaning: "How well the scores tell two classes apart, averaged over all pairs of classes.",
    },
  ],
};
