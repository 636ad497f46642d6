import type { Settings } from "../core/settings.ts";
import { ROWS } from "../core/wording.ts";
import type { Locale } from "../locales/locale.ts";
import type { Figure } from "../results/figure.ts";
import type { Mistake, Run, Section } from "../results/report.ts";
import type { RunTables } from "../table/roles/roles.ts";
import { numbersApart } from "../table/values/quantities.ts";
import { checkDeclaration } from "./check-declaration.ts";
import type {
  DeclaredTask,
  OfUnits,
  RoleDeclaration,
  RunContext,
  SectionDeclaration,
  StudyContext,
  TaskDeclaration,
  WithTotals,
} from "./declaration.ts";
import { inRun } from "./declaration.ts";
import { measuresOf } from "./declared-measures.ts";
import type { TaskDefinition } from "./definition.ts";
import { combine } from "./measures.ts";
import { likelyColumnsFor, roleNamesOf, samplesOf } from "./read-roles.ts";
import type { ReadRuns, Reporter, Study, Task } from "./task.ts";
import { selectValues, Totals, type UnitValues } from "./totals.ts";

/** Makes a declaration into a task that reads files, measures them and reports on them. It fills in all that the declaration leaves out. */
export function compileTask<Id extends string, Units, Summary, Own extends Settings, Truth, Data>(
  declare: DeclaredTask<TaskDeclaration<Id, Units, Summary, Own, Truth, Data>>,
  locale: Locale,
): TaskDefinition<Id, Own, Truth, Data> {
  // The engine only hands a task's units and summaries back to it, so it needs their types no further.
  const declared = declare(locale) as unknown as TaskDeclaration;
  checkDeclaration(declared);
  const { roles, readFiles, readArrays } = declared;
  const studyOf = (read: ReadRuns<UnitValues>, settings: Settings): Study => ({
    ...withMisreadRunsVoided(read, locale),
    task: taskOf(declared, read.samples[0].units, locale),
    reporter: reporterOf(declared, { samples: read.samples, settings, locale }),
  });
  const readTables = declared.readTables ?? (Array.isArray(roles) ? undefined : rolesReader(declared, locale));
  const definition: TaskDefinition = {
    id: declared.id,
    title: declared.title,
    hubTask: declared.hubTask,
    roles: Array.isArray(roles) ? roles : roleNamesOf(roles),
    uses: declared.uses ?? ("truth" in roles ? ["ignore", "missing"] : ["missing"]),
    hasZeroForMissing: declared.hasZeroForMissing,
    settings: declared.settings,
    recogniseFiles: declared.recogniseFiles,
    recogniseTables: declared.recogniseTables,
    isFallback: declared.isFallback,
    likelyColumns: Array.isArray(roles) ? declared.likelyColumns : (table) => likelyColumnsFor(roles, table),
    readFiles: readFiles && ((inputs) => readFiles(inputs).then((read) => read && studyOf(read, inputs.settings))),
    readTables: readTables && ((tables, settings) => studyOf(readTables(tables, settings), settings)),
    readArrays: readArrays && ((truth, runs, settings) => studyOf(readArrays(truth, runs, settings), settings)),
    studyOf,
    panels: declared.panels,
  };
  return definition as unknown as TaskDefinition<Id, Own, Truth, Data>;
}

function rolesReader({ title, roles, perUnit, facts }: TaskDeclaration, locale: Locale): TaskDeclaration["readTables"] {
  return (tables: RunTables[], settings) => {
    const samples = samplesOf(tables, roles as Exclude<typeof roles, string[]>, settings);
    const own = facts?.(samples.map(({ units }) => new Totals(units, undefined, perUnit))) ?? [];
    return { samples, facts: [{ name: locale.engine.task, value: title }, ...own], warnings: [] };
  };
}

/** Moves each run's misreadings to the study, where they leave that run without a verdict. */
function withMisreadRunsVoided(read: ReadRuns, locale: Locale): ReadRuns {
  const { samples, independent, slices, facts } = read;
  const voiding = samples.flatMap(({ id, warnings }) =>
    warnings
      .filter(({ voids }) => voids)
      .map(({ code, message }) => ({
        code,
        message: samples.length > 1 ? locale.warnings.ofRun({ run: id, message }) : message,
        voids: [id],
      })),
  );
  for (const sample of samples) sample.warnings = sample.warnings.filter(({ voids }) => !voids);
  return { samples, independent, slices, facts, warnings: [...read.warnings, ...voiding] };
}

function ofUnits<Value extends object>(value: OfUnits<Value, UnitValues>): (units: UnitValues) => Value {
  return typeof value === "function" ? (value as (units: UnitValues) => Value) : () => value;
}

function taskOf(declared: TaskDeclaration, first: UnitValues, locale: Locale): Task<UnitValues, WithTotals> {
  const { perUnit, terms, metrics, measures, primary, dummy, loss } = declared;
  const unit = ofUnits(declared.unit ?? ROWS)(first);
  const n = {
    value: "sum(1)",
    symbol: "n",
    meaning: locale.engine.allUnits({ units: unit.many }),
    format: "count",
  } as const;
  const stated = metrics && measuresOf({ terms: { n, ...terms }, metrics }, locale);
  const { answers } = dummy ?? {};
  return {
    id: declared.id,
    title: declared.title,
    hubTask: declared.hubTask,
    unit,
    summarise: declared.summarise ?? ((units, weights) => ({ totals: new Totals(units, weights, perUnit) })),
    select: declared.select ?? selectValues,
    onSharedScores: declared.onSharedScores,
    measures: stated
      ? (units) => (measures ? combine(stated, measures(units)) : stated)
      : (measures as Task["measures"]),
    classes: declared.classes,
    trueClasses: declared.trueClasses,
    headline: ofUnits(declared.headline ?? Object.keys(metrics ?? {})),
    classHeadline: declared.classHeadline,
    primary: primary && ofUnits(primary),
    hasPublicIds: declared.hasPublicIds,
    cost: declared.cost,
    dummyBaseline: typeof answers === "object" ? ({ totals }) => ({ totals: totals.with(answers) }) : answers,
    losses:
      typeof loss === "object"
        ? (units) => ({ format: "quantity", ...loss, values: new Totals(units, undefined, perUnit).values(loss.value) })
        : loss,
  };
}

function reporterOf(declared: TaskDeclaration, study: StudyContext): Reporter<WithTotals> {
  const { roles, sections, findings = [], warnings = [], overview, verdicts } = declared;
  const contextOf = (summary: WithTotals, run: Run): RunContext<WithTotals, UnitValues> => ({
    ...study,
    run,
    summary,
    totals: summary.totals,
  });
  return {
    describeDummy: declared.dummy?.describe,
    example:
      declared.example ??
      (Array.isArray(roles) ? undefined : ({ totals }, unit) => exampleOf(roles, totals.units, unit)),
    exampleSets: declared.exampleSets,
    gallery: declared.gallery,
    live: declared.live,
    findings: (summary, run) => findings.flatMap((find) => find(contextOf(summary, run))),
    warnings: (summary, run) => warnings.flatMap((find) => find(contextOf(summary, run))),
    sections: (summary, run) =>
      typeof sections === "function"
        ? sections(contextOf(summary, run))
        : sectionsOf({ ...declared, sections }, contextOf(summary, run)),
    overview: overview && ((report) => overview(report, study)),
    verdicts: verdicts && ((report, lead) => verdicts(report, study, lead)),
  };
}

function exampleOf(
  { truth, prediction }: Record<string, RoleDeclaration>,
  { values, labels = [] }: UnitValues,
  unit: number,
): Pick<Mistake, "truth" | "prediction"> {
  if (!truth || truth.kind !== prediction?.kind) return {};
  const [actual, predicted] = [values.truth[unit], values.prediction[unit]];
  return truth.kind === "numbers"
    ? numbersApart(actual, predicted)
    : { truth: labels[actual], prediction: labels[predicted] };
}

function sectionsOf(
  {
    sections,
    metrics,
    figures = {},
  }: Pick<TaskDeclaration, "metrics" | "figures"> & { sections?: Record<string, SectionDeclaration> },
  context: RunContext,
): Section[] {
  const whole = metrics && {
    overview: {
      title: context.locale.engine.metrics,
      place: "main",
      metrics: Object.keys(metrics),
      figures: Object.keys(figures),
    } as const,
  };
  return Object.entries<SectionDeclaration>(sections ?? whole ?? {}).map(([id, own]) => ({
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
