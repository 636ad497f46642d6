import { extraDigits, formatNumber, isShownExactly } from "../core/format.ts";
import { compute, type Lookup, termsIn } from "../formula/expression.ts";
import type { Metric, TermDefinition } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Locale } from "../locales/locale.ts";
import { definitionOf, type Glossary, type Scorecard, type Working } from "../results/report.ts";
import { calculatorDigits } from "./calculator-digits.ts";
import { type Notation, texNumber, texOf } from "./tex.ts";

/** One way of working a metric out, in TeX. */
export interface Equation {
  symbolic: string;
  /** With a run's numbers. Absent where that would only repeat the result. */
  filled?: string;
  /** Such as `\approx 90.74\%`. Absent where this form has no value. */
  result?: string;
}

export type Worked = Pick<Metric, "id" | "name" | "symbol" | "formula" | "otherForms" | "rival" | "meaning" | "format">;

/** A working as the glossary and scorecard of its own formula. */
export function unpackWorking({ terms }: Working): { glossary: Glossary; scorecard: Scorecard } {
  const values = Object.fromEntries(Object.entries(terms).map(([id, { value }]) => [id, value]));
  return { glossary: { terms, definitions: [] }, scorecard: { terms: values, metrics: {} } };
}

export function equationOf(glossary: Glossary, metric: Worked, formula: string, scorecard?: Scorecard): Equation {
  const expression = parseFormula(formula);
  const notation: Notation = {
    symbolOf: (id) => termOf(glossary, id).symbol,
    formatOf: (id) => termOf(glossary, id).format,
  };
  const isOwnTerm = expression.kind === "term" && notation.symbolOf(expression.id) === metric.symbol;
  const symbolic = isOwnTerm ? texOf(expression, notation) : `${metric.symbol} = ${texOf(expression, notation)}`;
  if (!scorecard) return { symbolic };
  const lookup = lookupIn(scorecard);
  // Each form is computed by itself, so that two forms shown to agree really do.
  const value = compute(expression, lookup);
  const canFill = expression.kind !== "term" && termsIn(expression).every((id) => lookup(id) !== null);
  // At least as many digits as tables give it, so that the reader finds the number that led here.
  const least = extraDigits(scorecard.metrics[metric.id]?.interval ?? [], metric.format);
  const { ofTerms, ofResult } = canFill
    ? calculatorDigits(expression, lookup, notation.formatOf, metric.format, least)
    : { ofTerms: 0, ofResult: least };
  return {
    symbolic,
    filled: canFill ? texOf(expression, { ...notation, lookup, extraDigits: ofTerms }) : undefined,
    result: Number.isNaN(value)
      ? undefined
      : `${isShownExactly(value, metric.format, ofResult) ? "=" : "\\approx"} ${texNumber(value, metric.format, ofResult)}`,
  };
}

/** What the metric's rival definition gives on this run, as a sentence. */
export function rivalOf(
  { rival, format }: Worked,
  scorecard: Scorecard,
  { formulas }: Pick<Locale, "formulas">,
): string | undefined {
  if (!rival) return undefined;
  const value = compute(parseFormula(rival.formula), lookupIn(scorecard));
  return Number.isNaN(value)
    ? undefined
    : formulas.rival({ description: rival.description, value: formatNumber(value, format) });
}

export function lookupIn({ terms, metrics }: Scorecard): Lookup {
  return (id) => (Object.hasOwn(terms, id) ? terms[id] : (metrics[id]?.pooled ?? metrics[id]?.value ?? null));
}

/** A name in a formula is a term if there is one, and else another metric. */
export function termOf(glossary: Glossary, id: string): TermDefinition {
  return Object.hasOwn(glossary.terms, id) ? glossary.terms[id] : (definitionOf(glossary, id) as Metric);
}

/** The terms of these formulas that a reader needs explained: those that are not metrics themselves. */
export function legendOf(glossary: Glossary, formulas: string[]): TermDefinition[] {
  const ids = new Set(formulas.flatMap((formula) => termsIn(parseFormula(formula))));
  return [...ids].filter((id) => !definitionOf(glossary, id)).map((id) => glossary.terms[id]);
}
