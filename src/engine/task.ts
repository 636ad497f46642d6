import type { Format } from "../core/format.ts";
import type { Settings, TimeSettings } from "../core/settings.ts";
import type { Noun } from "../core/wording.ts";
import type { UnitExpression } from "../formula/expression.ts";
import type { Locale } from "../locales/locale.ts";
import { allSaid, type Phrase, phrases } from "../locales/phrases.ts";
import type { Live } from "../results/live.ts";
import type { Gallery, Photo, Size } from "../results/picture.ts";
import type {
  Comparison,
  Fact,
  Finding,
  FormulaReference,
  Mistake,
  Reading,
  Report,
  Run,
  Section,
  Warning,
} from "../results/report.ts";
import type { Dependence } from "../stats/dependence.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import type { Spread } from "../stats/spread.ts";
import type { Weights } from "../stats/sums.ts";
import { extent } from "../stats/sums.ts";
import type { LoggedRows, UnansweredRows } from "../table/rows/logged-rows.ts";
import type { UnitRows } from "../table/rows/unit-rows.ts";
import type { Column, TextColumn } from "../table/table.ts";
import type { Measures } from "./measures.ts";

/**
 * What evaluate/ needs to know of a task. `Units` is a run after all the work that does not depend on weights, such as
 * sorting and matching. `Summary` is those units under one set of weights, and is all that metrics read.
 */
export interface Task<Units = unknown, Summary = unknown> {
  id: string;
  title: string;
  hubTask?: string;
  unit: Noun;
  /** The language of its words, and of the reasons that measuring it gives. */
  locale: Locale;
  /** A unit of weight 3 must count as three copies of it, and one of weight 0 as none. A bootstrap gives no `sampleWeights`. */
  summarise(units: Units, weights: Weights, sampleWeights?: SampleWeights): Summary;
  /** These units alone, which come in rising order. They measure as all do when the rest weigh 0, at a cost that is only theirs. */
  select(units: Units, indices: Uint32Array): Units;
  /**
   * Where a unit may lack a score: two paired runs, each with only the scores that the other has too. `partners` holds the
   * baseline's index of each unit of the run. Nothing, if they lack the same.
   */
  onSharedScores?(baseline: Units, run: Units, partners: Uint32Array): [baseline: Units, run: Units] | undefined;
  /** The metrics that this run has the input for. */
  measures(units: Units): Measures<Summary>;
  classes?(summary: Summary): ClassPart[];
  /** Pairs within a run, such as its raters, each measured as a run is. `members` are the run's units that a pair's stand for. */
  pairs?(units: Units): { label: string; members: Uint32Array; units: Units }[];
  /** For a metric whose standard error comes from a fit. It takes the place of the influence function's. */
  spread?(summary: Summary, metric: string): FittedSpread | undefined;
  /** Likewise for the difference between two runs of a joint study. */
  contest?(baseline: Summary, run: Summary, metric: string): Contest | undefined;
  /** In a joint study: a key for the rivals that a value is relative to. Periods are tested against each other only where it is the same. */
  rivals?(summary: Summary, metric: string): string;
  /** In a joint study: false where the order of the runs' values is no ranking of the runs. */
  isOrderSupported?(summary: Summary, metric: string): boolean;
  /** Where people scored a random draw of the units: 1 or 0 for each, by whether it was drawn and whether it could have been. */
  drawn?(units: Units): Record<"drawn" | "eligible", Float64Array> | undefined;
  /** The ids of the few metrics that a reader with two minutes should see. Those that no run has are passed over. */
  headline(units: Units): string[];
  /** The metric that decides unless the settings choose one: the first of these that the run has. The default is the headline. */
  primary?(units: Units): string[];
  /**
   * One loss for each unit: 0 where it is right, and larger where it is worse. Mistakes, the changes between two runs and
   * weak spots all come from it. It may be NaN for a unit that has no score, which is then passed over.
   */
  losses?(units: Units): Losses | undefined;
  /** What a name such as `score` stands for in a team's formulas and in `where`. By default a role's name is its values. */
  unitValue?(units: Units, name: string): Pick<TextColumn, "values" | "codes"> | Float64Array | undefined;
  /** Its ids are the names of things such as queries and images, which examples publish without `show`. */
  hasPublicIds?: boolean;
  /** Where each unit has one true class. A part of the data is not called weak for its mix of classes alone. */
  trueClasses?(units: Units): TrueClasses | undefined;
  /** Likewise for a table of classes. */
  classHeadline?: string[];
  /** The same truth, answered without looking at the input. */
  dummyBaseline?(summary: Summary): Summary | undefined;
  /** About how many steps `summarise` and its terms take, which sets how often a bootstrap can afford them. The default is the number of units. */
  cost?(units: Units): number;
}

export interface FittedSpread extends Spread {
  /** For a share: the independent units behind it. It then gets Wilson's interval. */
  trials?: number;
}

/** The spread of the difference between two runs. */
export interface Contest extends Spread {
  /** The independent units that favour the run, and those that favour the baseline. The sign test then gives the p-value. */
  signs?: [run: number, baseline: number];
}

export interface TrueClasses {
  classOf: Uint32Array;
  count: number;
}

export interface Losses {
  values: Float64Array;
  /** What it is, as a table's heading: "Absolute error", "1 − NDCG@10". */
  name: string;
  format: Format;
  /** Where the loss is 1 less a score, the name of that score. Tables show it in place of the loss. */
  score?: string;
  /** The ids of the metrics that rise and fall with the mean loss. The default is the primary metric. */
  metrics?: string[];
  /** Each loss is 0 or 1, and an example's truth and prediction show which. */
  isRightOrWrong?: boolean;
  /** The heading over an example's `prediction`, where that is not what the model predicted. */
  predictionTitle?: string;
  /** In place of the words for mistakes, where a large loss is no mistake. */
  captions?: { section: string; none: string; title: string; description: string };
  /** How sure the model was. Of two equal losses, the surer is the worse mistake. */
  confidence?(unit: number): number;
}

/** Some units that a task offers as examples, in a table that starts closed. */
export interface ExampleSet {
  id: string;
  title: string;
  description: string;
  /** A paragraph for the section, which says why the table is there. */
  text?: string;
  /** With `cell`, a group is shown when that cell of the confusion matrix is chosen. */
  groups: { title?: string; cell?: string; units: number[] }[];
  /** For one long list: how many there are in all. The page holds its first, and a reader opens the rest. */
  total?: number;
}

/** A finding with its evidence. */
export interface TaskFinding extends Finding {
  /** Those that it is about. The worst of them are listed under the title. */
  units?: { title: string; has(unit: number): boolean };
  formula?: FormulaReference;
}

/** What report/ needs of a task, once all the numbers are known. */
export interface Reporter<Summary = unknown> {
  describeDummy?(summary: Summary): { name: string; description: string };
  warnings?(summary: Summary, run: Run): Warning[];
  /** What a reader should look at in this run. The summary shows the most serious few. */
  findings?(summary: Summary, run: Run): TaskFinding[];
  /** One unit as an example of a mistake. It gives labels and numbers, and never text that needs `show`. */
  example?(summary: Summary, unit: number): Pick<Mistake, "name" | "truth" | "prediction" | "probability">;
  /** The truth and the prediction written out, where `show` allows that and no column holds them in a form to read. */
  shownAnswer?(summary: Summary, unit: number): { truth: string; prediction: string } | undefined;
  /** Draws the worst images, which come worst first. */
  gallery?(units: never, worst: number[], canvas: Canvas): Promise<Gallery>;
  /** More examples than the worst ones. */
  exampleSets?(summary: Summary, losses: Losses): ExampleSet[];
  /** The run's page: its formulas beside its figures. */
  sections?(summary: Summary, run: Run): Section[];
  /** What the controls on the run's page need. */
  live?(summary: Summary, run: Run, report: Report): Live[];
  /** Sections about all the runs together. */
  overview?(report: Report, summaries: Summary[]): Section[];
  /** What an independent or a joint study comes to, for the top of the page. `lead` is the best of three or more runs against the runner-up. */
  verdicts?(report: Report, lead?: Comparison): string[];
}

/** What a task needs to draw, and cannot do without Node. Pictures are data URIs. */
export interface Canvas {
  /** A small copy of an image's photograph, if `images` has it. `size` is the image's, where the task knows that. */
  photo(file: string, size?: Size): Promise<Photo | undefined>;
  /** `pixels` holds red, green, blue and opacity, row by row. */
  encode(pixels: Uint8Array, size: Size): Promise<string>;
}

/** One class of a run, with metrics of its own. */
export interface ClassPart<ClassSummary = unknown> {
  label: string;
  support: number;
  measures: Measures<ClassSummary>;
  summary: ClassSummary;
}

/** One run, as units that can be weighed. */
export interface Sample<Units = unknown> {
  id: string;
  units: Units;
  size: number;
  /** How many units each one stands for. */
  counts?: Float64Array;
  /** How much each unit matters. Only the ratios count. */
  importance?: Float64Array;
  /** The columns that identify a unit across runs. Without any, its position does. */
  ids: Column[];
  /** The columns that `attributes` is joined on, where those are not the ids: a forecast's series. */
  attributeIds?(): Column[];
  /** Where there are no ids, columns that may pair two runs if both have them. */
  possibleIds?(): Column[];
  /** Where a reader finds the unit, such as "line 12". It never holds an id. */
  placeOf?(unit: number): Phrase;
  /** Each unit's truth and its row in the truth's file, where a table gave them. Runs that differ in these are not paired. */
  truths?: Column[];
  positions?: Uint32Array;
  /** A hash of each unit's input, where its file gives one. Runs that both have them, and differ in them, are on different test sets. */
  inputHashes?: Column;
  /** The clusters that its file states. `columns: {cluster}` takes their place. */
  clusters?: Column;
  /** Columns that may be clusters in this task, beside those with a usual name for one. */
  possibleClusters?: Column[];
  /** Those of `settings.keep`, with one cell per unit. `keptColumn` finds one by name. */
  columns: Column[];
  /** The table's columns that have no role, with one cell per unit. They are searched, and never published. */
  otherColumns?(): Column[];
  /** The tables that its units were read from. A team's formulas and `where` may use any of their columns. */
  tables?: UnitRows[];
  /** With `columns: {time}`: its rows with and without a truth, where each unit is a row. */
  logged?: LoggedRows;
  /** For a time axis: the rows that were left out for want of a prediction. */
  unanswered?: UnansweredRows[];
  /** Where a kept column cannot give them: each unit's time, or each row's if its first table has several rows for a unit. */
  rowTimes?: Column;
  /** Its task has a time of its own, so it takes more than `columns: {time}` to ask for periods. */
  hasOwnTime?: boolean;
  /** What drift is measured on, where it has no `logged` rows. */
  output?: { kind: "scores" | "predictions"; values: Float64Array };
  /** Set by a reader that knows its units to be dependent. `columns: {cluster}` takes its place. */
  dependence?: Dependence;
  /** Each unit already holds all its repeats, as a question holds its attempts, so `columns: {repeat}` adds nothing. */
  holdsRepeats?: boolean;
  /** Where its units stand in for a query's sums: what each adds to a team's sum. */
  summand?(formula: UnitExpression): Float64Array;
  /** Where its units stand in for a query's sums: what tells its test set from another, since they cannot. */
  fingerprint?: string;
  /** Why its units cannot be drawn again. A metric without an influence then has no interval. */
  noBootstrap?: Phrase;
  positive?: string;
  threshold?: number;
  /** The terms and metrics that rest on a threshold that was chosen on these very units. */
  tuned?: string[];
  readings: Reading<Phrase>[];
  warnings: Warning<Phrase>[];
}

/** Everything that one report evaluates. */
export interface Study<Units = unknown> extends Omit<ReadRuns<Units>, "datasets"> {
  /** For a suite. The study's own samples pool them, unless its task is `suite`. */
  datasets?: { label: string; study: Study; subjects?: string }[];
  /** For slices by a column of dates. */
  timeSettings?: TimeSettings & Pick<Settings, "columns">;
  task: Task<Units>;
  reporter: Reporter;
  locale: Locale;
}

/** What a task's reader gives. */
export interface ReadRuns<Units = unknown> {
  /** The first is the baseline. */
  samples: Sample<Units>[];
  /** The runs are on separate units by design, as an experiment's arms are. */
  independent?: boolean;
  /**
   * The runs are rated together from the same units, as models are from votes. The samples differ only in `id` and `units`, and
   * come best first. None is the candidate until the settings say so.
   */
  joint?: boolean;
  /** Columns of every sample that the report is sliced by without being asked, such as a benchmark's subtasks. */
  slices?: string[];
  /** Where the files hold several data sets: each alone. `subjects` is the one of its `slices` that it opens into. */
  datasets?: { label: string; read: ReadRuns<Units>; subjects?: string }[];
  facts: Fact<Phrase>[];
  warnings: Warning<Phrase>[];
}

/** A run's warning that its numbers measure a fault in its files, which no setting mends. The run gets no verdict. */
export function misreading(code: string, message: Phrase): Warning<Phrase> {
  return { code, message, voids: [] };
}

export function unusedSetting(name: string, why: Phrase): Warning<Phrase> {
  return { code: "setting-not-used", message: phrases.warnings.settingNotUsed({ name, why }) };
}

/** The same, once the language is known. */
export function unusedSettingIn(locale: Locale, name: string, why: string): Warning {
  return allSaid(unusedSetting(name, why), locale);
}

/** Counts times importance, with importance scaled so that the weights add up to the number of units. */
export function weightsOf({ counts, importance }: Pick<Sample, "counts" | "importance">): Weights {
  if (!importance) return counts;
  let units = 0;
  let total = 0;
  // Relative to the largest, so that their sum cannot overflow.
  const [, largest] = extent(importance);
  const weights = importance.map((weight, unit) => (weight / largest) * (counts?.[unit] ?? 1));
  weights.forEach((weight, unit) => {
    units += weight ? (counts?.[unit] ?? 1) : 0;
    total += weight;
  });
  return weights.map((weight) => (weight * units) / total);
}
