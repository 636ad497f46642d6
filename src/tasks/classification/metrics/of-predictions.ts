// The metrics of a whole run that follow from its confusion matrix.
import { type MetricDeclaration, measuresOf } from "../../../engine/families.ts";
import type { Measures, Term } from "../../../engine/measures.ts";
import { formulaTerm } from "../../../engine/terms.ts";
import { compute, type Lookup } from "../../../formula/expression.ts";
import { gradient } from "../../../formula/gradient.ts";
import { FRACTION, type TermDefinition, UNIT_SCORE } from "../../../formula/metric.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { texText } from "../../../formula/tex-text.ts";
import { type Influence, scaled } from "../../../stats/influence.ts";
import { cellInfluence, cellsOfClass, outcomeInfluence } from "../influence.ts";
import {
  type ClassSummary,
  classesInTruth,
  isCorrect,
  type MetricWords,
  type Outcome,
  type RunFamily,
  type Summary,
} from "../summary.ts";
import type { ProblemKind, Words } from "../units.ts";
import { F1, PRECISION, RECALL } from "./of-class.ts";

export function sizes({ classification: say, engine, nouns }: MetricWords): RunFamily {
  return {
    terms: {
      n: {
        symbol: "n",
        meaning: engine.allUnits({ units: nouns.rows.many }),
        format: "count",
        value: ({ total }) => total,
        influence: ({ units }) => cellInfluence(units, () => true),
      },
      true_classes: classCount(say.terms.trueClasses, ({ inTruth }) => inTruth),
    },
  };
}

/** A small change of weights leaves it alone. */
export function classCount(meaning: string, classes: (summary: Summary) => ClassSummary[]): Term<Summary> {
  return { symbol: "K", meaning, format: "count", value: (summary) => classes(summary).length, influence: () => [] };
}

export function accuracy({ terms, metrics }: Words, { isBinary, isMultiLabel }: ProblemKind): RunFamily {
  return {
    terms: {
      correct: {
        symbol: texText(terms.correctSymbol),
        meaning: isMultiLabel ? terms.allLabelsCorrect : terms.correct,
        format: "count",
        value: ({ correct }) => correct,
        influence: ({ units }) => cellInfluence(units, isCorrect),
      },
    },
    metrics: {
      accuracy: {
        ...FRACTION,
        ...(isMultiLabel ? metrics.exactMatch : metrics.accuracy),
        symbol: texText(metrics.accuracy.name),
        formula: isBinary ? "(tp + tn) / (tp + fp + fn + tn)" : "correct / n",
        estimate: "proportion",
      },
    },
  };
}

export function hammingLoss({ metrics: say }: Words): RunFamily {
  const formula = "(all_fp + all_fn) / (n * classes)";
  return {
    metrics: { hamming_loss: { ...FRACTION, ...say.hammingLoss, symbol: "\\text{Hamming}", formula, better: "lower" } },
  };
}

/** The metrics that a common class does not flatter. */
export function beyondChance(words: MetricWords, { isBinary }: ProblemKind): RunFamily {
  const { terms: meaning, metrics: say, undefinedWhen } = words.classification;
  const counts = measuresOf(words.engine, sizes(words), classLists(words.classification));
  const totals = {
    cross_totals: classTotal(counts, "predicted_c * actual_c", "p_c a_c", meaning.crossTotals),
    predicted_squares: classTotal(counts, "predicted_c^2", "p_c^2", meaning.predictedSquares),
    actual_squares: classTotal(counts, "actual_c^2", "a_c^2", meaning.actualSquares),
  };
  return {
    terms: {
      true_recall_c: eachClass(
        RECALL,
        { symbol: "R_c", meaning: meaning.classRecall, format: "decimal" },
        classesInTruth,
      ),
      ...(isBinary ? {} : totals),
      chance_accuracy: formulaTerm(
        { symbol: "p_e", meaning: meaning.chanceAccuracy, format: "decimal" },
        counts,
        "sum(predicted_c * actual_c) / n^2",
      ),
    },
    metrics: {
      balanced_accuracy: {
        ...FRACTION,
        ...say.balancedAccuracy,
        symbol: "\\mathrm{BA}",
        formula: "sum(true_recall_c) / true_classes",
      },
      mcc: {
        ...UNIT_SCORE,
        ...say.mcc,
        symbol: "\\mathrm{MCC}",
        formula: isBinary
          ? "(tp * tn - fp * fn) / sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))"
          : "(correct * n - cross_totals) / sqrt((n^2 - predicted_squares) * (n^2 - actual_squares))",
        range: [-1, 1],
        undefinedWhen: undefinedWhen.oneClassOnASide,
      },
      cohen_kappa: {
        ...UNIT_SCORE,
        ...say.kappa,
        symbol: "\\kappa",
        formula: "(accuracy - chance_accuracy) / (1 - chance_accuracy)",
        range: [-1, 1],
        undefinedWhen: undefinedWhen.oneClassOnBothSides,
      },
    },
  };
}

export function averages({ classification: words, engine }: MetricWords): RunFamily {
  const { terms: meaning, metrics: say } = words;
  const lists = classLists(words);
  const counts = measuresOf(engine, lists);
  const average = { ...FRACTION, page: "averages", undefinedWhen: words.undefinedWhen.noLabels };
  const macro = (id: string, letter: string): MetricDeclaration => ({
    ...average,
    symbol: `${letter}_{${texText(words.symbols.macro)}}`,
    formula: `sum(${id}_c) / classes`,
    isClassMean: true,
  });
  return {
    terms: {
      ...lists.terms,
      all_tp: classTotal(counts, "tp_c", "\\mathrm{TP}_c", meaning.allTp),
      all_fp: classTotal(counts, "fp_c", "\\mathrm{FP}_c", meaning.allFp),
      all_fn: classTotal(counts, "fn_c", "\\mathrm{FN}_c", meaning.allFn),
      precision_c: eachClass(PRECISION, { symbol: "P_c", meaning: meaning.classPrecision, format: "decimal" }),
      recall_c: eachClass(RECALL, { symbol: "R_c", meaning: meaning.classRecall, format: "decimal" }),
      f1_c: eachClass(F1, { symbol: "F_{1,c}", meaning: meaning.classF1, format: "decimal" }),
    },
    metrics: {
      precision_macro: { ...macro("precision", "P"), ...say.macroPrecision },
      recall_macro: { ...macro("recall", "R"), ...say.macroRecall },
      f1_macro: {
        ...macro("f1", "F"),
        ...say.macroF1,
        rival: {
          formula: "2 * precision_macro * recall_macro / (precision_macro + recall_macro)",
          description: words.rivals.macroF1,
        },
      },
      f1_micro: {
        ...average,
        ...say.microF1,
        symbol: `F_{${texText(words.symbols.micro)}}`,
        formula: "2 * all_tp / (2 * all_tp + all_fp + all_fn)",
      },
      f1_weighted: {
        ...average,
        ...say.weightedF1,
        symbol: `F_{${texText(words.symbols.weighted)}}`,
        formula: "sum(actual_c * f1_c) / sum(actual_c)",
      },
    },
  };
}

function classLists({ terms: meaning }: Words): RunFamily {
  return {
    terms: {
      classes: classCount(meaning.classes, ({ classes }) => classes),
      tp_c: eachClass("tp", { symbol: "\\mathrm{TP}_c", meaning: meaning.classTp, format: "count" }),
      fp_c: eachClass("fp", { symbol: "\\mathrm{FP}_c", meaning: meaning.classFp, format: "count" }),
      fn_c: eachClass("fn", { symbol: "\\mathrm{FN}_c", meaning: meaning.classFn, format: "count" }),
      actual_c: eachClass("tp + fn", { symbol: "a_c", meaning: meaning.classActual, format: "count" }),
      predicted_c: eachClass("tp + fp", { symbol: "p_c", meaning: meaning.classPredicted, format: "count" }),
    },
  };
}

/** A sum over the classes as one term, since spelt out it would not fit beside a chart. */
function classTotal(lists: Measures<Summary>, formula: string, symbol: string, meaning: string): Term<Summary> {
  return formulaTerm({ symbol: `\\sum ${symbol}`, meaning, format: "count" }, lists, `sum(${formula})`);
}

function countsOf(own: Partial<Record<Outcome, number>>): Lookup {
  return (id) => own[id as Outcome] ?? null;
}

/**
 * A formula over a class's counts, as a list over classes. An undefined value counts as 0, as in
 * scikit-learn. It makes no `Scope` for a class, since every slice runs it on thousands of them.
 */
function eachClass(
  formula: string,
  definition: TermDefinition,
  classes: (summary: Summary) => ClassSummary[] = (summary) => summary.classes,
): Term<Summary> {
  const expression = parseFormula(formula);
  return {
    ...definition,
    value: (summary) => classes(summary).map((own) => compute(expression, countsOf(own)) || 0),
    influence(summary, item) {
      const own = classes(summary)[item];
      const parts: Influence = [];
      if (Number.isNaN(compute(expression, countsOf(own)))) return parts;
      for (const [id, [rate]] of gradient(expression, countsOf(own)))
        parts.push(...scaled(outcomeInfluence(own, id as Outcome), rate));
      return parts;
    },
    ofClass: (summary, item) =>
      cellsOfClass(classes(summary)[item], (counts) => compute(expression, countsOf(counts)) || 0),
  };
}
