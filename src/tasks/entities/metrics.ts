import { type MetricFamily, measuresOf, type TermDeclaration } from "../../engine/families.ts";
import type { ClassItem, Counts } from "../../engine/measures.ts";
import { classListTerm } from "../../engine/terms.ts";
import { FRACTION } from "../../formula/metric.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import { sum } from "../../stats/sums.ts";
import type { Outcome } from "./match.ts";
import { type Outcomes, type Summary, trueCount, type Units } from "./units.ts";

type Words = Locale["entities"];

function outcomeTerm(outcomes: Outcome[], symbol: string, meaning: string): TermDeclaration<Outcomes> {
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

function itemOf({ count, visit }: Outcomes, measure: (other: Outcomes) => number): ClassItem {
  const kinds = Object.keys(COUNTED) as (keyof Counts)[];
  return {
    counted: "outcomes",
    size: trueCount({ count }),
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

/** Of all entities, and of each type. */
export function wholeEntities({ terms: meaning, metrics: say, symbols }: Words): MetricFamily<Units, Outcomes> {
  return {
    terms: {
      tp: outcomeTerm(COUNTED.tp, "\\mathrm{TP}", meaning.tp),
      fp: outcomeTerm(COUNTED.fp, "\\mathrm{FP}", meaning.fp),
      fn: outcomeTerm(COUNTED.fn, "\\mathrm{FN}", meaning.fn),
      missed: outcomeTerm(["missed"], texText(symbols.missed), meaning.missed),
      spurious: outcomeTerm(["spurious"], texText(symbols.spurious), meaning.spurious),
      wrong_type: outcomeTerm(["wrongType"], texText(symbols.type), meaning.wrongType),
      wrong_boundary: outcomeTerm(["wrongBoundary"], texText(symbols.boundary), meaning.wrongBoundary),
    },
    metrics: {
      precision: { ...FRACTION, ...say.precision, symbol: "P", page: "f1", formula: "tp / (tp + fp)" },
      recall: {
        ...FRACTION,
        ...say.recall,
        symbol: "R",
        page: "f1",
        formula: "tp / (tp + fn)",
        otherForms: ["tp / (tp + missed + wrong_type + wrong_boundary)"],
      },
      f1: {
        ...FRACTION,
        ...say.f1,
        symbol: "F_1",
        formula: "2 * tp / (2 * tp + fp + fn)",
        otherForms: ["2 * precision * recall / (precision + recall)"],
      },
    },
  };
}

export function overTypes({ engine, entities: say }: Locale): MetricFamily<Units, Summary> {
  const { symbols } = say;
  // A small change of weights adds no type, and takes none away.
  const fixed = { format: "count", influence: () => [] } satisfies Partial<TermDeclaration>;
  return {
    terms: {
      f1_t: classListTerm<Summary, Outcomes>(
        { symbol: "F_{1,t}", meaning: say.terms.f1OfType, format: "decimal" },
        { measures: measuresOf(engine, wholeEntities(say)), formula: "f1", classes: ({ types }) => types, itemOf },
      ),
      types: { ...fixed, symbol: "T", meaning: say.terms.types, value: ({ types }) => types.length },
      true_classes: {
        ...fixed,
        symbol: `T_{${texText(symbols.true)}}`,
        meaning: say.terms.trueTypes,
        value: ({ types }) => types.filter(trueCount).length,
      },
    },
    metrics: {
      f1_macro: {
        ...FRACTION,
        ...say.metrics.f1_macro,
        symbol: `F_{${texText(symbols.macro)}}`,
        page: "f1",
        formula: "sum(f1_t) / types",
        isClassMean: true,
      },
    },
  };
}

export function ofTags({ terms: meaning, metrics: say, symbols }: Words): MetricFamily<Units, Summary> {
  return {
    terms: {
      strict_correct: { value: "sum(strictCorrect)", symbol: "C", meaning: meaning.strictCorrect, format: "count" },
      strict_true: {
        value: "sum(strictTrue)",
        symbol: `N_{${texText(symbols.true)}}`,
        meaning: meaning.strictTrue,
        format: "count",
      },
      strict_predicted: {
        value: "sum(strictPredicted)",
        symbol: `N_{${texText(symbols.predicted)}}`,
        meaning: meaning.strictPredicted,
        format: "count",
      },
      correct_tokens: { value: "sum(correctTokens)", symbol: "c", meaning: meaning.correctTokens, format: "count" },
      tokens: { value: "sum(tokens)", symbol: "n", meaning: meaning.tokens, format: "count" },
    },
    metrics: {
      f1_strict: {
        ...FRACTION,
        ...say.f1_strict,
        symbol: `F_{${texText(symbols.strict)}}`,
        page: "tagging_schemes",
        formula: "2 * strict_correct / (strict_true + strict_predicted)",
      },
      token_accuracy: {
        ...FRACTION,
        ...say.token_accuracy,
        symbol: texText(symbols.accuracy),
        page: "tagging_schemes",
        formula: "correct_tokens / tokens",
      },
    },
  };
}
