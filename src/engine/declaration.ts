// What a task declares. docs/plugins.md shows how, and compile.ts makes a working task of it.

import type { Format } from "../core/format.ts";
import type { Role, Settings } from "../core/settings.ts";
import type { Noun } from "../core/wording.ts";
import type { Locale } from "../locales/locale.ts";
import type { Figure } from "../results/figure.ts";
import type { Live } from "../results/live.ts";
import type { Comparison, Fact, FormulaReference, Report, Run, Section, Warning, Working } from "../results/report.ts";
import type { RoleSearch } from "../table/roles/resolve.ts";
import type { RunTables } from "../table/roles/roles.ts";
import type { Inputs, TableData, TaskDefinition } from "./definition.ts";
import type { MetricFamily } from "./families.ts";
import type { Losses, ReadRuns, Reporter, Sample, Task, TaskFinding } from "./task.ts";
import type { Totals, UnitValues, Weighed } from "./totals.ts";

/** How a column is found, and what the engine reads from it. A task with a reader of its own reads it as it likes. */
export interface RoleDeclaration extends RoleSearch {
  kind?: "numbers" | "labels";
  /** It is in the truth's file, if that is apart, and two runs must agree on it. `truth` always is. */
  ofTruth?: boolean;
}

type RoleOptions = Omit<RoleDeclaration, "kind">;

export function numbers(options?: RoleOptions): RoleDeclaration {
  return { kind: "numbers", ...options };
}

/** Formulas compare labels with each other, or with text in quotation marks. */
export function labels(options?: RoleOptions): RoleDeclaration {
  return { kind: "labels", ...options };
}

/** What every part of a report may draw on. */
export interface StudyContext<Units = UnitValues, Own = Settings> {
  samples: Sample<Units>[];
  settings: Own;
  locale: Locale;
}

/** A run whose metrics are known, and its units for whatever else must be worked out. */
export interface RunContext<Summary = Weighed, Units = unknown> extends StudyContext<Units> {
  /** It knows the names under `perUnit`. */
  totals: Totals;
  run: Run;
  summary: Summary;
}

/** Something that may depend on the run. */
export type OfRun<Value, Context = RunContext> = Value | ((context: Context) => Value);
/** Something that may depend on what the files hold. */
export type OfUnits<Value, Units> = Value | ((units: Units) => Value);

type Unnamed<Own> = Own extends unknown ? Omit<Own, "id"> : never;

export interface FigureDeclaration<Context = RunContext> {
  /** Nothing, where the run has no such figure. Several have ids of their own. */
  (context: Context): Unnamed<Figure> | Figure[] | undefined;
  /** Its passes over the units. They need no metric, and `totals` remembers them, so they can be made early. */
  passes?(totals: Totals): unknown;
}
export type FindingDeclaration<Context = RunContext> = (context: Context) => TaskFinding[];
export type WarningDeclaration<Context = RunContext> = (context: Context) => Warning[];

export interface SectionDeclaration<Context = RunContext> extends Pick<Section, "title" | "place" | "advice"> {
  /** One paragraph or several. */
  text?: OfRun<string | string[], Context>;
  /** Ids, in the order of the page. */
  metrics?: (string | FormulaReference)[];
  figures?: string[];
  workings?: OfRun<Working[], Context>;
  /** Where the order depends on the run: a lower rank comes first. The default is 0. */
  rank?: number;
}

/** By id, in the order of the page. A function gives nothing where the run has no such section. */
export type Sections<Context = RunContext> = Record<string, OfRun<SectionDeclaration<Context> | undefined, Context>>;

/** Sections that a run has only if it passes a test, such as having any class to score. */
export function sectionsIf<Context>(
  test: (context: Context) => boolean,
  sections: Sections<Context>,
): Sections<Context> {
  return Object.fromEntries(
    Object.entries(sections).map(([id, own]) => [
      id,
      (context: Context) => (test(context) ? inRun(own, context) : undefined),
    ]),
  );
}

/** How a task's files become units. */
interface Reading<Units, Own extends Settings, Truth, Data>
  extends Pick<
    TaskDefinition<string, Own>,
    "settings" | "hasZeroForMissing" | "recogniseFiles" | "recogniseTables" | "isFallback" | "likelyColumns"
  > {
  /** The columns that it reads. In formulas, a role's name is the unit's value. A plain list is for roles that shared code finds. */
  roles: Record<Role, RoleDeclaration> | Role[];
  uses?: TaskDefinition["uses"];
  /** Its metrics have no meaning with sample weights, so a column of those is refused. Counts still work. */
  refusesWeights?: boolean;
  /** For formats of its own. Where it gives nothing, the files are read as tables. */
  readFiles?(inputs: Inputs<Own>): Promise<ReadRuns<Units> | undefined>;
  /** For tables whose rows are not its units. */
  readTables?(tables: RunTables[], settings: Own): ReadRuns<Units>;
  /** For the library, where the data is not a table. */
  readArrays?(truth: Truth, runs: [id: string, data: Data][], settings: Own): ReadRuns<Units>;
  /** For the top of the page, from the units of every run. */
  facts?(runs: Totals[]): Fact[];
}

/** How units become metrics. A metric that is an algorithm has a `summarise` of its own, and terms that read it. */
interface Measuring<Units, Summary>
  extends MetricFamily<Units, Summary>,
    Partial<
      Omit<
        Task<Units, Summary>,
        | "id"
        | "title"
        | "hubTask"
        | "unit"
        | "locale"
        | "measures"
        | "headline"
        | "primary"
        | "losses"
        | "dummyBaseline"
      >
    > {
  /** The default is a row. */
  unit?: OfUnits<Noun, Units>;
  /** More metrics, which may depend on what the files hold. False stands for some that they have no input for. */
  families?(units: Units): (MetricFamily<Units, Summary> | false)[];
  /** The metrics to lead with. The default is all of `metrics`. */
  headline?: OfUnits<string[], Units>;
  /** The first of these that the runs have decides. The default is the headline. */
  primary?: OfUnits<string[], Units>;
  /** A model that ignores its input: other formulas for some of the roles, or code. */
  dummy?: {
    answers: Record<Role, string> | ((summary: Summary) => Summary | undefined);
    describe?(summary: Summary): { name: string; description: string };
  };
  /** 0 where a unit is right, and larger where it is worse. Examples and weak spots come from it. */
  loss?:
    | string
    | ({ value: string; name?: string; format?: Format } & Pick<Losses, "metrics" | "isRightOrWrong">)
    | ((units: Units) => Losses | undefined);
}

/** What a report says and shows. Unless `example` says otherwise, an example is a unit's truth and prediction. */
interface Reporting<Units, Summary, Own>
  extends Pick<Reporter<Summary>, "example" | "shownAnswer" | "exampleSets" | "gallery">,
    Pick<TaskDefinition, "panels"> {
  figures?: Record<string, FigureDeclaration<RunContext<Summary, Units>>>;
  /** The default is one section with every metric beside every figure. */
  sections?: Sections<RunContext<Summary, Units>>;
  findings?: FindingDeclaration<RunContext<Summary, Units>>[];
  warnings?: WarningDeclaration<RunContext<Summary, Units>>[];
  /**
   * For the result of `evalbook sql`, in place of all that reads single rows. `dummyTerms` says which of the run's terms
   * each of the dummy's is equal to.
   */
  overSums?: Required<Pick<Reporting<Units, Summary, Own>, "figures" | "sections" | "findings" | "warnings">> & {
    headline: string[];
    dummyTerms: Record<string, string>;
  };
  /** What the controls on the run's page need. */
  live?(context: RunContext<Summary, Units>, report: Report): Live[];
  /** Sections about all the runs together. */
  overview?(report: Report, context: StudyContext<Units, Own> & { summaries: Summary[] }): Section[];
  /** What runs on separate units, or those of a joint study, come to. `lead` is the best of three or more against the runner-up. */
  verdicts?(report: Report, context: StudyContext<Units, Own>, lead?: Comparison): string[];
}

/** `Own` are its settings, and `Truth` and `Data` are what the library takes for the truth and for a run. */
export interface TaskDeclaration<
  Id extends string = string,
  Units = UnitValues,
  Summary = Weighed<Units>,
  Own extends Settings = Settings,
  Truth = TableData,
  Data = TableData,
> extends Pick<TaskDefinition<Id>, "id" | "title" | "hubTask">,
    Reading<Units, Own, Truth, Data>,
    Measuring<Units, Summary>,
    Reporting<Units, Summary, Own> {}

/** A declaration in any language. */
export type DeclaredTask<Declaration = TaskDeclaration> = (locale: Locale) => Declaration;

/** Declares a task. A function is given the report's language, for a task that speaks several. */
export function defineTask<
  const Id extends string,
  Units = UnitValues,
  Summary = Weighed<Units>,
  Own extends Settings = Settings,
  Truth = TableData,
  Data = TableData,
>(
  declaration:
    | TaskDeclaration<Id, Units, Summary, Own, Truth, Data>
    | DeclaredTask<TaskDeclaration<Id, Units, Summary, Own, Truth, Data>>,
): DeclaredTask<TaskDeclaration<Id, Units, Summary, Own, Truth, Data>> {
  return typeof declaration === "function" ? declaration : () => declaration;
}

export function inRun<Value, Context>(value: OfRun<Value, Context>, context: Context): Value {
  return typeof value === "function" ? (value as (context: Context) => Value)(context) : value;
}
