// The terms that a team's formulas add to a task's own.
import { oncePer } from "../../core/lazy.ts";
import { paragraph } from "../../core/messages.ts";
import type { MetricFamily } from "../../engine/families.ts";
import { type Measures, Scope, type Term, valueOrReason } from "../../engine/measures.ts";
import type { ClassPart, Task } from "../../engine/task.ts";
import type { Weighed } from "../../engine/totals.ts";
import { OUTCOMES } from "../../engine/unit-columns.ts";
import { columnsIn, isCondition, termsIn, type UnitExpression } from "../../formula/expression.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import { INDICATOR, unitSumTex } from "../../render/unit-tex.ts";

/** What each unit adds: as it was written, and over the numbers of one run. */
export interface UnitSum {
  body: UnitExpression;
  bound: UnitExpression;
}

/** Whether it adds up the table's own numbers, rather than counting units. */
export function addsAmounts({ body }: UnitSum): boolean {
  return !isCondition(body) && columnsIn(body).some((name) => !OUTCOMES.includes(name));
}

/** Each sum as a term of a family. Its `perUnit` holds the bound formulas. */
export function sumFamily(sums: [id: string, sum: UnitSum][], { unit, locale }: Task): MetricFamily<never, Weighed> {
  const words = locale.team.terms;
  const terms = sums.map(([id, { body }], index) => {
    const isCount = body.kind === "number" && body.value === 1;
    const values = { units: unit.many };
    const symbol = isCount ? "n" : unitSumTex(body, locale);
    const meaning = paragraph(
      (isCondition(body) ? words.count : words.sum)(values),
      !isCondition(body) && symbol.includes(INDICATOR) && words.indicator,
      ...Object.entries(words.outcomes).map(([name, text]) => termsIn(body).includes(name) && text),
    );
    const term = {
      value: `sum(each_${index})`,
      symbol,
      meaning: isCount ? locale.engine.allUnits(values) : meaning,
      format: isCount || isCondition(body) ? "count" : "quantity",
    };
    return [id, term];
  });
  return {
    perUnit: Object.fromEntries(sums.map(([, { bound }], index) => [`each_${index}`, bound])),
    terms: Object.fromEntries(terms),
  };
}

/** The number of items in a list. */
export function countTerm(measures: Measures<unknown>, list: string, locale: Locale): Term<unknown> {
  return {
    symbol: "K",
    meaning: locale.team.terms.items({ list }),
    format: "count",
    value(summary) {
      const items = measures.terms[list].value(summary);
      return Array.isArray(items) ? items.length : items;
    },
    influence: () => [],
  };
}

/** A metric or a term of one class, as in `recall[fraud]`. */
export function classTerm(task: Task, { label, measures }: ClassPart, id: string): Term<unknown> {
  const metric = measures.metrics.find((own) => own.id === id);
  const { symbol, format } = metric ?? measures.terms[id];
  const words = task.locale.team.terms;
  const scopeOf = oncePer((summary: object) => {
    const part = task.classes?.(summary).find((own) => own.label === label);
    return part && new Scope(part.measures, part.summary, task.locale.engine.noValue);
  });
  return {
    symbol: `{${symbol}}_{${texText(label)}}`,
    meaning: words.ofClass({ name: metric?.name ?? id, label }),
    format,
    value: (summary) => {
      const scope = scopeOf(summary as object);
      return scope ? valueOrReason(scope.measure({ formula: id })) : { reason: words.noClass({ label }) };
    },
    influence: (summary) => scopeOf(summary as object)?.influence(id),
  };
}
