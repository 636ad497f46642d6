import type { Settings, TimeSettings } from "../core/settings.ts";
import type { Origin } from "../results/about.ts";
import type { Measurement, PairResult, Sampling } from "../results/report.ts";
import type { HistoryEntry, PlacedRun } from "../results/stored.ts";
import type { Column } from "../table/table.ts";
import type { Breakdown } from "./breakdowns.ts";
import type { Contrast } from "./compare.ts";
import type { DesignColumns } from "./design-columns.ts";
import type { Measured } from "./measure-run.ts";
import type { RunPeriods } from "./periods/periods.ts";
import type { DatasetReport } from "./suite/datasets.ts";

/** Results from earlier, whose rows are gone. */
export interface Past {
  runs: PlacedRun[];
  /** Oldest first. */
  history: HistoryEntry[];
  /** Where the first of `runs` is the latest entry: the entry before, which takes its place if the candidate is that very release. */
  beforeFirst?: PlacedRun;
  /** That of a run with rows. */
  originOf(id: string): Origin;
}

export interface EvaluateOptions
  extends Pick<
      Settings,
      | "gates"
      | "missing"
      | "slices"
      | "show"
      | "fairness"
      | "columns"
      | "primary"
      | "baseline"
      | "candidate"
      | "unpaired"
    >,
    TimeSettings {
  /** False leaves out intervals, and the tests and gates that rest on them. */
  intervals?: boolean;
  /** The ids of the only metrics that get intervals and tests. A simulation reads no others. */
  intervalsOf?: string[];
  past?: Past;
  /** For a suite: its data sets' reports. */
  datasets?: DatasetReport[];
  /** The stored baseline lacks this report, so a gate that needs a baseline fails where it would be refused. */
  isNew?: boolean;
  /** Waives the comparison gates that cannot be checked because the report, its test set or its settings are new. */
  acceptNew?: boolean;
}

export interface RunResults extends Judged, Breakdown {
  sampling?: Sampling;
  pairs?: PairResult[];
  /** Those whose cells tell its folds apart. */
  foldColumns?: Column[];
  /** The columns that took a role in the design unasked. */
  foundDesign?: DesignColumns;
  /** With a time axis. */
  byPeriod?: RunPeriods;
  /** What a model that ignores its input would score. */
  dummy?: Record<string, Measurement>;
  /** It and the baseline, on the units that are compared. */
  contrast?: Contrast;
}

export interface Judged extends Measured {
  /** No verdict may rest on it: it is incomplete, say, or its experiment is broken. */
  isVoid: boolean;
}
