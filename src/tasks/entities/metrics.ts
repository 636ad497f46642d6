import type { ClassItem, Counts, Measures, Term } from "../../engine/measures.ts";
import { combine } from "../../engine/measures.ts";
import { classListTerm, fixedTerm } from "../../engine/terms.ts";
import { FRACTION } from "../../formula/metric.ts";
import { sum } from "../../stats/sums.ts";
import type { Tallied } from "../shared/tallies.ts";
import { tallyTerm } from "../shared/tallies.ts";
import type { Outcome } from "./match.ts";
import type { Outcomes, SentenceTally, Summary } from "./units.ts";

function outcomeTerm(outcomes: Outcome[], symbol: string, meaning: string): Term<Outcomes> {
  return {
    symbol,
    meaning,
    format: "count",
    value: ({ count }) => sum(outcomes.map(count)),
    influence: ({ visit }) =>
      outcomes.map((outcome) => ({
        addTo: (influences, scale) =>
          visit(outcome, (sentence) => {
            influences[sentence] += scale;
          }),
      })),
  };
}

const COUNTED: Record<keyof Counts, Outcome[]> = {
  tp: ["correct"],
  fp: ["spurious", "overlapping"],
  fn: ["wrongType", "wrongBoundary", "missed"],
};

/** The number of true entities. */
export function supportOf({ count }: Pick<Outcomes, "count">): number {
  return sum([...COUNTED.tp, ...COUNTED.fn].map(count));
}

function itemOf({ count, visit }: Outcomes, measure: (other: Outcomes) => number): ClassItem {
  const kinds = Object.keys(COUNTED) as (keyof Counts)[];
  return {
    counted: "outcomes",
    size: supportOf({ count }),
    visit(add) {
      for (const kind of kinds)
        for (const outcome of COUNTED[kind]) visit(outcome, (sentence) => add(sentence, kind, 1));
    },
    valueAt: (counts) =>
      measure({
        visit,
        count: (outcome) => sum(kinds.map((kind) => (COUNTED[kind][0] === outcome ? counts[kind] : 0))),
      }),
  };
}

const NO_ENTITIES = "there is no true or predicted entity";

/** Of all entities, and of each type. */
export const wholeEntities: Measures<Outcomes> = {
  terms: {
    tp: outcomeTerm(COUNTED.tp, "\\mathrm{TP}", "entities predicted with the right type and boundaries"),
    fp: outcomeTerm(COUNTED.fp, "\\mathrm{FP}", "the other predicted entities"),
    fn: outcomeTerm(COUNTED.fn, "\\mathrm{FN}", "the other true entities"),
    missed: outcomeTerm(["missed"], "\\text{missed}", "true entities that no prediction overlaps"),
    spurious: outcomeTerm(["spurious"], "\\text{spurious}", "predictions that overlap no true entity"),
    wrong_type: outcomeTerm(["wrongType"], "\\text{type}", "true entities predicted with the wrong type"),
    wrong_boundary: outcomeTerm(["wrongBoundary"], "\\text{boundary}", "true entities predicted with other boundaries"),
  },
  metrics: [
    {
      ...FRACTION,
      id: "precision",
      name: "Precision",
      symbol: "P",
      page: "f1",
      formula: "tp / (tp + fp)",
      meaning: "The share of predicted entities that are exactly right.",
      undefinedWhen: "no entity is predicted",
    },
    {
      ...FRACTION,
      id: "recall",
      name: "Recall",
      symbol: "R",
      page: "f1",
      formula: "tp / (tp + fn)",
      otherForms: ["tp / (tp + missed + wrong_type + wrong_boundary)"],
      meaning: "The share of true entities that are found exactly.",
      undefinedWhen: "there is no true entity",
    },
    {
      ...FRACTION,
      id: "f1",
      name: "F1",
      symbol: "F_1",
      page: "f1",
      formula: "2 * tp / (2 * tp + fp + fn)",
      otherForms: ["2 * precision * recall / (precision + recall)"],
      meaning: "The harmonic mean of precision and recall over whole entities.",
      undefinedWhen: NO_ENTITIES,
    },
  ],
};

const macro: Measures<Summary> = {
  terms: {
    f1_t: classListTerm<Summary, Outcomes>(
      { symbol: "F_{1,t}", meaning: "F1 of type t", format: "decimal" },
      { measures: wholeEntities, formula: "f1", classes: ({ types }) => types, itemOf },
    ),
    types: fixedTerm({ symbol: "T", meaning: "types of entity", format: "count" }, ({ types }) => types.length),
    true_classes: fixedTerm(
      { symbol: "T_{\\text{true}}", meaning: "types of entity in the truth", format: "count" },
      ({ types }) => types.filter(supportOf).length,
    ),
  },
  metrics: [
    {
      ...FRACTION,
      id: "f1_macro",
      name: "Macro F1",
      symbol: "F_{\\text{macro}}",
      page: "f1",
      formula: "sum(f1_t) / types",
      isClassMean: true,
      meaning: "The mean F1 of the types, each counting equally.",
      undefinedWhen: NO_ENTITIES,
    },
  ],
};

const tagLevel: Measures<Tallied<SentenceTally>> = {
  terms: {
    strict_correct: tallyTerm<SentenceTally>(
      "strictCorrect",
      "C",
      "correct entities that are well formed on both sides",
    ),
    strict_true: tallyTerm<SentenceTally>("strictTrue", "N_{\\text{true}}", "well-formed true entities"),
    strict_predicted: tallyTerm<SentenceTally>("strictPredicted", "N_{\\text{pred}}", "well-formed predicted entities"),
    correct_tokens: tallyTerm<SentenceTally>("correctTokens", "c", "tokens with the right tag"),
    tokens: tallyTerm<SentenceTally>("tokens", "n", "all tokens"),
  },
  metrics: [
    {
      ...FRACTION,
      id: "f1_strict",
      name: "Strict F1",
      symbol: "F_{\\text{strict}}",
      page: "tagging_schemes",
      formula: "2 * strict_correct / (strict_true + strict_predicted)",
      meaning: "F1 in which an entity must open with B and, in BIOES, close with E or be one S.",
      undefinedWhen: "no entity is well formed",
    },
    {
      ...FRACTION,
      id: "token_accuracy",
      name: "Token accuracy",
      symbol: "\\text{Accuracy}",
      page: "tagging_schemes",
      formula: "correct_tokens / tokens",
      meaning: "The share of tokens with the right tag, O included.",
      undefinedWhen: "there are no tokens",
    },
  ],
};

/** Spans with offsets have no tags to count. */
export const SPAN_MEASURES = combine<Summary>(wholeEntities, macro);
export const ENTITY_MEASURES = combine<Summary>(wholeEntities, macro, tagLevel);
