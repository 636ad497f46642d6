import { InputError } from "../core/errors.ts";
import { oncePer } from "../core/lazy.ts";
import type { Settings } from "../core/settings.ts";
import { termsIn } from "../formula/expression.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Locale } from "../locales/locale.ts";
import { phrases } from "../locales/phrases.ts";
import type { Figure } from "../results/figure.ts";
import type { Mistake, Run, Section } from "../results/report.ts";
import { isSummed } from "../table/reduced/sums.ts";
import type { RunTables } from "../table/roles/roles.ts";
import { numbersApart } from "../table/values/quantities.ts";
import { checkDeclaration } from "./check-declaration.ts";
import type {
  DeclaredTask,
  OfUnits,
  RoleDeclaration,
  RunContext,
  Sections,
  StudyContext,
  TaskDeclaration,
} from "./declaration.ts";
import { inRun } from "./declaration.ts";
import type { TaskDefinition } from "./definition.ts";
import { type MetricFamily, measuresOf, perUnitOf } from "./families.ts";
import { readSums } from "./over-sums.ts";
import { likelyColumnsFor, roleNamesOf, samplesOf } from "./read-roles.ts";
import type { ReadRuns, Reporter, Study, Task } from "./task.ts";
import { type PerUnit, selectValues, Totals, type UnitValues, type Weighed, weighed } from "./totals.ts";
import { valuesOfRole } from "./unit-columns.ts";

type Context = RunContext<Weighed, UnitValues>;

/** Makes a declaration into a task that reads files, measures them and reports on them. It fills in all that the declaration leaves out. */
export function compileTask<Id extends string, Units, Summary, Own extends Settings, Truth, Data>(
  declare: DeclaredTask<TaskDeclaration<Id, Units, Summary, Own, Truth, Data>>,
  locale: Locale,
): TaskDefinition<Id, Own, Truth, Data> {
  // The engine only hands a task's units and summaries back to it, so it needs their types no further.
  const written = declare(locale) as unknown as TaskDeclaration;
  checkDeclaration(written);
  // Every section, finding and resample asks for them.
  const declared: TaskDeclaration = { ...written, families: written.families && oncePer(written.families) };
  const { roles, readFiles, readArrays } = declared;
  const studyOf = (read: ReadRuns<UnitValues>, settings: Settings, task = declared): Study => ({
    ...withMisreadRunsVoided(read),
    datasets: read.datasets?.map(({ read: own, ...dataset }) => ({ ...dataset, study: studyOf(own, settings) })),
    locale,
    timeSettings: settings,
    task: taskOf(task, read.samples[0].units, locale),
    reporter: reporterOf(task, { samples: read.samples, settings, locale }),
  });
  const ofEngine = Array.isArray(roles) || declared.readTables || readFiles ? undefined : roles;
  const readTables = ofEngine ? rolesReader(declared, ofEngine, locale) : declared.readTables;
  const definition: TaskDefinition = {
    id: declared.id,
    title: declared.title,
    hubTask: declared.hubTask,
    roles: ofEngine ? roleNamesOf(ofEngine) : Array.isArray(roles) ? roles : Object.keys(roles),
    uses: declared.uses ?? ("truth" in roles ? ["ignore", "missing"] : ["missing"]),
    hasZeroForMissing: declared.hasZeroForMissing,
    settings: declared.settings,
    recogniseFiles: declared.recogniseFiles,
    recogniseTables: declared.recogniseTables,
    isFallback: declared.isFallback,
    likelyColumns: ofEngine ? (table) => likelyColumnsFor(ofEngine, table) : declared.likelyColumns,
    readFiles: readFiles && ((inputs) => readFiles(inputs).then((read) => read && studyOf(read, inputs.settings))),
    readTables:
      readTables &&
      ((tables, settings) => {
        if (!tables.some(({ table }) => isSummed(table)))
          return studyOf(withWeightsChecked(declared, readTables(tables, settings), tables), settings);
        const [read, overSums] = readSums(declared, tables, settings, locale);
        return studyOf(read, settings, overSums);
      }),
    readArrays: readArrays && ((truth, runs, settings) => studyOf(readArrays(truth, runs, settings), settings)),
    studyOf,
    in: (other) => (other === locale ? definition : (compileTask(declare, other) as unknown as TaskDefinition)),
    panels: declared.panels,
  };
  return definition as unknown as TaskDefinition<Id, Own, Truth, Data>;
}

function rolesReader(
  { title, perUnit, facts }: TaskDeclaration,
  roles: Record<string, RoleDeclaration>,
  locale: Locale,
): TaskDeclaration["readTables"] {
  return (tables: RunTables[], settings) => {
    const samples = samplesOf(tables, roles, settings);
    const own = facts?.(samples.map(({ units }) => new Totals(units, undefined, perUnit))) ?? [];
    return { samples, facts: [{ name: locale.engine.task, value: title }, ...own], warnings: [] };
  };
}

function withWeightsChecked<Units>(
  { id, refusesWeights }: TaskDeclaration,
  read: ReadRuns<Units>,
  [{ table }]: RunTables[],
): ReadRuns<Units> {
  if (!refusesWeights || !read.samples.some(({ importance }) => importance)) return read;
  const remedy =
    "Set `columns: {weight: none}` to score all rows alike. If the column counts rows, name it as `count`.";
  throw new InputError(`the task ${id} has no use for sample weights.`, remedy, { file: table.file });
}

/** Moves each run's misreadings to the study, where they leave that run without a verdict. */
function withMisreadRunsVoided(read: ReadRuns): Omit<ReadRuns, "datasets"> {
  const { samples, independent, joint, slices, facts } = read;
  const voiding = samples.flatMap(({ id, warnings }) =>
    warnings
      .filter(({ voids }) => voids)
      .map(({ code, message }) => ({
        code,
        message: samples.length > 1 ? phrases.warnings.ofRun({ run: id, message }) : message,
        voids: [id],
      })),
  );
  for (const sample of samples) sample.warnings = sample.warnings.filter(({ voids }) => !voids);
  return { samples, independent, joint, slices, facts, warnings: [...read.warnings, ...voiding] };
}

function ofUnits<Value extends object>(value: OfUnits<Value, UnitValues>): (units: UnitValues) => Value {
  return typeof value === "function" ? (value as (units: UnitValues) => Value) : () => value;
}

/** The number of units is a term of any task that has a use for it, and does not declare it. */
function familiesOf(
  declared: TaskDeclaration,
  units: UnitValues,
  meaning: string,
): (MetricFamily<UnitValues> | false)[] {
  const families = [declared, ...(declared.families?.(units) ?? [])].filter((family) => family !== false);
  const formulas = families.flatMap(({ metrics = {} }) => Object.values(metrics).map(({ formula }) => formula));
  const isUsed =
    !families.some(({ terms }) => terms?.n) &&
    (declared.metrics !== undefined || formulas.some((formula) => termsIn(parseFormula(formula)).includes("n")));
  return [isUsed && { terms: { n: { value: "sum(1)", symbol: "n", meaning, format: "count" } } }, ...families];
}

function taskOf(declared: TaskDeclaration, first: UnitValues, locale: Locale): Task<UnitValues, Weighed> {
  const { perUnit, metrics, primary, dummy } = declared;
  const loss = typeof declared.loss === "string" ? { value: declared.loss } : declared.loss;
  const unit = ofUnits(declared.unit ?? locale.nouns.rows)(first);
  const allUnits = locale.engine.allUnits({ units: unit.many });
  const { answers } = dummy ?? {};
  const summarise: Task<UnitValues, Weighed>["summarise"] = (units, weights, sampleWeights) => {
    const summary = weighed(units, weights, perUnit);
    return { ...summary, sampleWeights, meanwhile: () => makeFiguresPasses(declared, summary.totals) };
  };
  return {
    id: declared.id,
    title: declared.title,
    hubTask: declared.hubTask,
    unit,
    locale,
    summarise: declared.summarise ?? summarise,
    select: declared.select ?? selectValues,
    onSharedScores: declared.onSharedScores,
    measures: (units) => measuresOf(locale.engine, ...familiesOf(declared, units, allUnits)),
    classes: declared.classes,
    pairs: declared.pairs,
    spread: declared.spread,
    contest: declared.contest,
    rivals: declared.rivals,
    isOrderSupported: declared.isOrderSupported,
    drawn: declared.drawn,
    trueClasses: declared.trueClasses,
    unitValue: declared.unitValue ?? valuesOfRole,
    headline: ofUnits(declared.headline ?? Object.keys(metrics ?? {})),
    classHeadline: declared.classHeadline,
    primary: primary && ofUnits(primary),
    hasPublicIds: declared.hasPublicIds,
    cost: declared.cost,
    dummyBaseline:
      typeof answers === "object" ? (summary) => ({ ...summary, totals: summary.totals.with(answers) }) : answers,
    losses:
      typeof loss === "object"
        ? (units) => ({
            format: "quantity",
            name: locale.engine.loss,
            ...loss,
            values: new Totals(units, undefined, namesIn(declared, units)).values(loss.value),
          })
        : loss,
  };
}

function makeFiguresPasses(declared: TaskDeclaration, totals: Totals): void {
  const named = totals.with(namesIn(declared, totals.units));
  try {
    for (const figure of Object.values(declared.figures ?? {})) figure.passes?.(named);
  } catch {
    // The page may not show that figure. If it does, it meets the fault again.
  }
}

function namesIn({ perUnit, families }: TaskDeclaration, units: UnitValues): PerUnit {
  return perUnitOf([{ perUnit }, ...(families?.(units) ?? [])]);
}

function reporterOf(declared: TaskDeclaration, study: StudyContext): Reporter<Weighed> {
  const { roles, findings = [], warnings = [], live, overview, verdicts } = declared;
  const contextOf = (summary: Weighed, run: Run): Context => ({
    ...study,
    run,
    summary,
    totals: summary.totals?.with(namesIn(declared, summary.totals.units)),
  });
  return {
    describeDummy: declared.dummy?.describe ?? (() => study.locale.engine.dummy),
    example:
      declared.example ??
      (Array.isArray(roles) || declared.readTables
        ? undefined
        : ({ totals }, unit) => exampleOf(roles, totals.units, unit)),
    shownAnswer: declared.shownAnswer,
    exampleSets: declared.exampleSets,
    gallery: declared.gallery,
    live: live && ((summary, run, report) => live(contextOf(summary, run), report)),
    findings: (summary, run) => findings.flatMap((find) => find(contextOf(summary, run))),
    warnings: (summary, run) => warnings.flatMap((find) => find(contextOf(summary, run))),
    sections: (summary, run) => sectionsOf(declared, contextOf(summary, run)),
    overview: overview && ((report, summaries) => overview(report, { ...study, summaries })),
    verdicts: verdicts && ((report, lead) => verdicts(report, study, lead)),
  };
}

function exampleOf(
  { truth, prediction }: Record<string, RoleDeclaration>,
  { values = {}, labels = [] }: UnitValues,
  unit: number,
): Pick<Mistake, "truth" | "prediction"> {
  if (!truth?.kind || truth.kind !== prediction?.kind) return {};
  const [actual, predicted] = [values.truth[unit], values.prediction[unit]];
  return truth.kind === "numbers"
    ? numbersApart(actual, predicted)
    : { truth: labels[actual], prediction: labels[predicted] };
}

function sectionsOf({ sections, metrics, figures = {} }: TaskDeclaration, context: Context): Section[] {
  const whole: Sections | undefined = metrics && {
    overview: {
      title: context.locale.engine.metrics,
      place: "main",
      metrics: Object.keys(metrics),
      figures: Object.keys(figures),
    },
  };
  const figuresCalled = (name: string): Figure[] => {
    const made = figures[name](context) ?? [];
    return Array.isArray(made) ? made : [{ ...made, id: name } as Figure];
  };
  return Object.entries(sections ?? whole ?? {})
    .flatMap(([id, declared]) => {
      const own = inRun(declared, context);
      return own ? { id, own } : [];
    })
    .sort((first, second) => (first.own.rank ?? 0) - (second.own.rank ?? 0))
    .map(({ id, own }) => ({
      id,
      place: own.place,
      title: own.title,
      text: [inRun(own.text ?? [], context)].flat(),
      advice: own.advice,
      formulas: (own.metrics ?? []).map((metric) => (typeof metric === "string" ? { metric } : metric)),
      workings: inRun(own.workings, context),
      figures: (own.figures ?? []).flatMap(figuresCalled),
    }));
}
