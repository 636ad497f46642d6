import { ROWS } from "../core/wording.ts";
import type { Locale } from "../locales/locale.ts";
import type { Figure } from "../results/figure.ts";
import type { Mistake, Run, Section } from "../results/report.ts";
import { numbersApart } from "../table/values/quantities.ts";
import { checkDeclaration } from "./check-declaration.ts";
import type { DeclaredTask, OfRun, RunContext, TaskDeclaration } from "./declaration.ts";
import { measuresOf, type WithTotals } from "./declared-measures.ts";
import type { TaskDefinition } from "./definition.ts";
import { likelyColumnsFor, roleNamesOf, samplesOf } from "./read-roles.ts";
import type { Reporter, Task } from "./task.ts";
import { selectValues, Totals, type UnitValues } from "./totals.ts";

/** Makes a declaration into a task that reads tables, measures them and reports on them. */
export function compileTask<Id extends string>(declare: DeclaredTask<Id>, locale: Locale): TaskDefinition<Id> {
  const declared = declare(locale);
  checkDeclaration(declared);
  const { id, title, roles, perUnit } = declared;
  const task = taskOf(declared, locale);
  const reporter = reporterOf(declared, locale);
  return {
    id,
    title,
    roles: roleNamesOf(roles),
    uses: roles.truth ? ["ignore", "missing"] : ["missing"],
    isFallback: declared.isFallback,
    recogniseTables: declared.recognise,
    likelyColumns: (table) => likelyColumnsFor(roles, table),
    readTables(tables, settings) {
      const samples = samplesOf(tables, roles, settings);
      const facts = declared.facts?.(samples.map(({ units }) => new Totals(units, undefined, perUnit))) ?? [];
      return { task, reporter, samples, facts: [{ name: locale.engine.task, value: title }, ...facts], warnings: [] };
    },
  };
}

function taskOf(declared: TaskDeclaration, locale: Locale): Task<UnitValues, WithTotals> {
  const { id, unit = ROWS, perUnit, terms, metrics, headline = Object.keys(metrics), dummy, loss } = declared;
  const n = {
    value: "sum(1)",
    symbol: "n",
    meaning: locale.engine.allUnits({ units: unit.many }),
    format: "count",
  } as const;
  const measures = measuresOf({ terms: { n, ...terms }, metrics }, locale);
  return {
    id,
    unit,
    summarise: (units, weights) => ({ totals: new Totals(units, weights, perUnit) }),
    select: selectValues,
    measures: () => measures,
    headline: () => headline,
    dummyBaseline: dummy && (({ totals }) => ({ totals: totals.with(dummy.answers) })),
    losses:
      loss &&
      ((units) => ({ format: "quantity", ...loss, values: new Totals(units, undefined, perUnit).values(loss.value) })),
  };
}

function reporterOf(declared: TaskDeclaration, locale: Locale): Reporter<WithTotals> {
  const { dummy, findings = [], warnings = [] } = declared;
  const contextOf = ({ totals }: WithTotals, run: Run): RunContext => ({ run, totals, locale });
  return {
    describeDummy: dummy && (({ totals }) => ({ name: dummy.name, description: dummy.description(totals) })),
    example: ({ totals }, unit) => declared.example?.(totals, unit) ?? exampleOf(declared, totals.units, unit),
    findings: (summary, run) => findings.flatMap((find) => find(contextOf(summary, run))),
    warnings: (summary, run) => warnings.flatMap((find) => find(contextOf(summary, run))),
    sections: (summary, run) => sectionsOf(declared, contextOf(summary, run)),
  };
}

function exampleOf(
  { roles: { truth, prediction } }: TaskDeclaration,
  { values, labels = [] }: UnitValues,
  unit: number,
): Pick<Mistake, "truth" | "prediction"> {
  if (!truth || truth.kind !== prediction?.kind) return {};
  const [actual, predicted] = [values.truth[unit], values.prediction[unit]];
  return truth.kind === "numbers"
    ? numbersApart(actual, predicted)
    : { truth: labels[actual], prediction: labels[predicted] };
}

function sectionsOf({ sections, metrics, figures = {} }: TaskDeclaration, context: RunContext): Section[] {
  const whole = {
    title: context.locale.engine.metrics,
    place: "main",
    metrics: Object.keys(metrics),
    figures: Object.keys(figures),
  } as const;
  const declared: NonNullable<TaskDeclaration["sections"]> = sections ?? { overview: whole };
  return Object.entries(declared).map(([id, own]) => ({
    id,
    place: own.place,
    title: own.title,
    text: own.text ? [inRun(own.text, context)] : [],
    formulas: (own.metrics ?? []).map((metric) => ({ metric })),
    workings: own.workings?.(context),
    figures: (own.figures ?? []).flatMap((name) => {
      const figure = figures[name](context);
      return figure ? { ...figure, id: name } : [];
    }) as Figure[],
  }));
}

export function inRun<Value extends string | number>(value: OfRun<Value>, context: RunContext): Value {
  return typeof value === "function" ? value(context) : value;
}
