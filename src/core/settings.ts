/** What a column is for, such as truth, score or query. Each task's definition lists those that it reads. */
export type Role = string;

/** The columns that the user named. `none` declines a role. */
export type ColumnChoices = Partial<Record<Role, string | string[]>>;

/** A column to divide the units by, or several that are crossed. */
export type Slicing = string | string[];

/** A number of rows, or a share of them. */
export type Capacity = number | `${number}%`;

/** A column that readers keep for each unit, because a setting names it. */
export interface KeptColumn {
  name: string;
  /** The key of report.yaml that a message about it points to. */
  setting: string;
}

export type Status = "draft" | "approved" | "deprecated";

/** A metric of a team's own, as the front matter of its page or `metrics` in report.yaml gives it. */
export interface OwnMetric {
  formula: string;
  title?: string;
  summary?: string;
  better?: "higher" | "lower" | "neither";
  format?: "percent" | "decimal" | "count" | "quantity";
  range?: [number | null, number | null];
  headline?: boolean;
  owner?: string;
  status?: Status;
  tags?: string[];
}

export const PERIOD_LENGTHS = ["day", "week", "month", "quarter", "year"] as const;
export type PeriodLength = (typeof PERIOD_LENGTHS)[number];
export type DateOrder = "day-first" | "month-first";

/** How times are read and divided. */
export interface TimeSettings {
  period?: PeriodLength;
  /** The label of the period that drift is measured from. */
  reference?: string;
  dates?: DateOrder;
}

/** The keys of report.yaml that several tasks read. Each task extends them with its own. */
export interface Settings extends TimeSettings {
  task?: string;
  columns?: ColumnChoices;
  /** A list among them crosses its columns, and `auto` searches the other columns for weak spots. */
  slices?: Slicing[];
  fairness?: Slicing[];
  gates?: string[];
  /** The columns that may be published with an example. */
  show?: string[];
  /** A condition on each row. Those that fail it are left out. */
  where?: string;
  /** By id: the metrics that only this report has. */
  metrics?: Record<string, OwnMetric>;
  primary?: string;
  baseline?: string;
  candidate?: string;
  /** Runs on different test sets are random samples of one population, and so can be compared. */
  unpaired?: boolean;
  classes?: string[];
  /** A label, or `none`. */
  ignore?: number | string;
  categoryOffset?: number;
  missing?: "skip" | "error" | "zero";
  k?: Capacity[];
  /** Not a key of report.yaml: the names in each of a team's formulas. A report's own metric has no `task`. */
  formulas?: { task?: string; names: string[] }[];
  /** Not a key of report.yaml: tasks/kept-columns.ts lists these from the others. */
  keep?: KeptColumn[];
}

/** A task measures the cut-offs that these name, and gives no role to a column that they add up. */
export function namesInFormulas({ formulas = [] }: Settings, task: string): string[] {
  return formulas.flatMap((own) => ((own.task ?? task) === task ? own.names : []));
}
