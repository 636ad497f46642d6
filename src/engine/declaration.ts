// What a task declares. docs/plugins.md shows how, and compile.ts makes a working task of it.
import type { Format } from "../core/format.ts";
import type { Noun } from "../core/wording.ts";
import type { Metric, TermDefinition } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { Figure } from "../results/figure.ts";
import type { Fact, Finding, Mistake, Run, Section, Warning, Working } from "../results/report.ts";
import type { RunTables } from "../table/roles/predictions.ts";
import type { Losses } from "./task.ts";
import type { Totals } from "./totals.ts";

export interface RoleDeclaration {
  kind: "numbers" | "labels";
  /** Names by which its column is found, beside the role's own. */
  names?: string[];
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

export interface TermDeclaration extends Partial<TermDefinition> {
  /** One reduction over the units, such as `sum(error ^ 2)`, or code. Code that gives no finite number is undefined. */
  value: string | ((totals: Totals) => number);
  undefinedWhen?: string | ((totals: Totals) => string);
}

export type MetricDeclaration = Pick<Metric, "formula" | "better"> & Partial<Omit<Metric, "id">>;

/** A run whose metrics are known, and its units for whatever else must be worked out. */
export interface RunContext {
  run: Run;
  totals: Totals;
  locale: Locale;
}

/** Something that may depend on the run. */
export type OfRun<Value> = Value | ((context: RunContext) => Value);

type Unnamed<Own> = Own extends unknown ? Omit<Own, "id"> : never;

/** Nothing, where the run has no such figure. */
export type FigureDeclaration = (context: RunContext) => Unnamed<Figure> | undefined;
export type FindingDeclaration = (context: RunContext) => Finding[];
export type WarningDeclaration = (context: RunContext) => Warning[];

export interface SectionDeclaration extends Pick<Section, "title" | "place"> {
  text?: OfRun<string>;
  /** Ids, in the order of the page. */
  metrics?: string[];
  figures?: string[];
  workings?(context: RunContext): Working[];
}

export interface TaskDeclaration<Id extends string = string> {
  id: Id;
  title: string;
  /** What one row is. The default is a row. */
  unit?: Noun;
  /** The columns that it reads. In formulas, a role's name is the unit's value. */
  roles: Record<string, RoleDeclaration>;
  /** Why these tables are this task's. Without it, a report must name the task. */
  recognise?(tables: RunTables[]): string | undefined;
  /** It is asked after the others, since any truth and prediction could be its. */
  isFallback?: boolean;
  /** Names for formulas over one unit's values. */
  perUnit?: Record<string, string>;
  /** What the metrics' formulas are written in. `n`, the number of units, is always there. */
  terms: Record<string, string | TermDeclaration>;
  metrics: Record<string, MetricDeclaration>;
  /** The metrics to lead with, of which the first decides. The default is all. */
  headline?: string[];
  /** A model that ignores its input, as other formulas for some roles. */
  dummy?: { answers: Record<string, string>; name: string; description(totals: Totals): string };
  /** 0 where a unit is right, and larger where it is worse. Examples and weak spots come from it. */
  loss?: { value: string; name: string; format?: Format } & Pick<Losses, "metrics" | "isRightOrWrong">;
  /** Labels and numbers only, since it is published. The default is the unit's truth and prediction. */
  example?(totals: Totals, unit: number): Pick<Mistake, "truth" | "prediction">;
  /** For the top of the page, from the units of every run. */
  facts?(runs: Totals[]): Fact[];
  figures?: Record<string, FigureDeclaration>;
  /** The default is one section with every metric beside every figure. */
  sections?: Record<string, SectionDeclaration>;
  findings?: FindingDeclaration[];
  warnings?: WarningDeclaration[];
}

/** A declaration in any language. */
export type DeclaredTask<Id extends string = string> = (locale: Locale) => TaskDeclaration<Id>;

/** Declares a task. A function is given the report's language, for a task that speaks several. */
export function defineTask<const Id extends string>(
  declaration: TaskDeclaration<Id> | DeclaredTask<Id>,
): DeclaredTask<Id> {
  return typeof declaration === "function" ? declaration : () => declaration;
}
