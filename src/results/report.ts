import type { Noun } from "../core/wording.ts";
import type { TermValue } from "../formula/expression.ts";
import type { Metric, TermDefinition } from "../formula/metric.ts";
import type { About, Dataset, Model, Origin } from "./about.ts";
import type { Figure } from "./figure.ts";
import type { Live } from "./live.ts";
import type { PeriodOf, TimeAxis } from "./periods.ts";
import type { Gallery } from "./picture.ts";

export const FORMAT_VERSION = 1;

/** What `metrics --json` prints and the site is rendered from. */
export interface ReportDocument {
  formatVersion: typeof FORMAT_VERSION;
  reports: Report[];
}

export interface Report extends About {
  /** The language of its sentences. */
  lang: string;
  task: string;
  /** What pages call the task, and its name on the Hugging Face Hub if one fits all its models. */
  taskTitle: string;
  hubTask?: string;
  /** What a run's `count` counts. */
  unit: Noun;
  /** What was evaluated, for the top of the page. */
  facts: Fact[];
  /** The ids of the metrics to lead with. */
  headline: string[];
  /** The ids of the metrics that a table of classes shows. */
  classHeadline: string[];
  /** The id of the metric that decides. */
  primary: string;
  /** How it was chosen, as a sentence. */
  primaryReason: string;
  /** The ids of the run that the others are compared with, and of the one that the report is about. */
  baseline: string;
  candidate: string;
  runs: Run[];
  /** Its runs are rated against each other, as by votes, and are listed best first. */
  joint?: true;
  /** The candidate against the baseline on the primary metric. With two runs or more. */
  decision?: Decision;
  /** With three runs or more, best first. */
  leaderboard?: Standing[];
  /**
   * Nobody named a candidate among those, so the answer is the best run and its ties. With `best`, a gate or a named baseline
   * still asks about the last run. With `leaderboard`, nothing does.
   */
  lead?: "best" | "leaderboard";
  /** The tests behind it, of every pair of runs. A suite combines them. They are never in metrics.json. */
  pairs?: Comparison[];
  /** For a suite. */
  datasets?: SuiteDataset[];
  /** The front matter of the candidate's file in models/, so that stored results keep it. */
  modelFile?: Model;
  /** For the stored results of a suite. Their reports are not at hand. */
  storedDatasets?: SuiteDataset[];
  /** The reports of those data sets that have no report.yaml. They have pages, and are never in metrics.json. */
  parts?: Report[];
  /** For such a report: its suite. */
  partOf?: Pick<About, "id" | "title">;
  timeAxis?: TimeAxis;
  /** The entries of history/, oldest first. */
  history?: HistoryPoint[];
  /** What a reader should look at, most serious first. */
  findings: Finding[];
  /** The columns whose cells the examples hold. Only with `show`. */
  publishedColumns?: string[];
  /** Each other run against the baseline, on each metric that has a direction. */
  comparisons: Comparison[];
  /** What the comparisons come to. The first is the answer: the winner, the size of the difference and its interval. */
  verdicts: string[];
  gates: GateResult[];
  /** What the report's author could set. A page keeps it under "Data and method". */
  advice?: string[];
  warnings: Warning[];
  /** The parts of the page that show several runs together. */
  sections: Section[];
  definitions: Metric[];
  terms: Record<string, TermDefinition>;
}

/** One data set of a suite. */
export interface SuiteDataset {
  label: string;
  task: string;
  /** Its primary metric. */
  metric: Metric;
  unit: Noun;
  /** The id of its own report, and what that says of the data. */
  report: string;
  about?: Dataset;
  /** The candidate against the baseline. The verdict is corrected for the number of data sets. */
  change?: Comparison;
}

/** A run's primary metric on one data set of a suite. */
export interface DatasetResult extends Measurement, Pick<Origin, "testSet" | "settings"> {
  label: string;
  /** The metric's id. */
  metric: string;
  count: number;
  /** `tied` means that the data cannot tell it from the best. */
  standing?: "best" | "tied";
  /** A warning of the data set's report voids it. */
  invalid?: true;
  /** All its metrics there. An entry of history/ has none. */
  metrics?: Record<string, Measurement>;
  /** For a group, such as MMLU. */
  subjects?: (Measurement & { label: string; count: number })[];
}

export type Decision = Pick<Comparison, "baseline" | "run" | "metric" | "verdict" | "withheld">;

/** An entry of history/, with the headline and gated metrics. */
export interface HistoryPoint {
  label: string;
  date: string;
  commit?: string;
  count: number;
  /** What changed since the entry before, so that the two are not comparable. */
  changed?: Change;
  metrics: Record<string, Measurement>;
  /** The metrics whose definitions have changed since, as they were then. */
  redefined?: Record<string, Measurement & Pick<Metric, "formula" | "basis">>;
}

export type Change = "test set" | "settings";

/** Why two runs get no verdict: a warning voids one of them, they were not measured alike, the metric cannot decide, or its mean over folds contradicts its pooled value. */
export type Withheld = "invalid run" | Change | "direction" | "chosen threshold" | "folds" | "rivals";

export interface Standing {
  run: string;
  /** Null for a run that cannot be compared with the others. */
  rank: number | null;
  /** The data cannot tell it from the best run. */
  tiedWithBest: boolean;
  /** The runs that it is significantly better than. */
  beats: string[];
}

export interface Finding {
  code: string;
  /** One or two whole sentences, with the numbers. */
  text: string;
  /** From 0 to 1. About 0.9: it should stop a release. 0.6: part of the data is served badly. 0.3: worth knowing. */
  severity: number;
  /** The id of the section that shows it. */
  section?: string;
  /** The id of the metric that it is about, where its section has no formula. The default is the primary one. */
  metric?: string;
  /** The id of the table that lists its units. */
  examples?: string;
  /** In a suite: the label of the data set that it is about. */
  dataset?: string;
}

/** A unit that a run got wrong. */
export interface Mistake {
  /** What the unit is called without `show`: a query's or an image's name, or else its line. */
  name?: string;
  /** Only with `show`, as is `shown`. */
  id?: string;
  truth?: string;
  prediction?: string;
  /** The probability that the model gave its prediction. */
  probability?: number;
  loss: number;
  /** How many units it stands for, in a table of counts. */
  count?: number;
  shown?: Record<string, string>;
}

/** What the names in a formula stand for: a report's terms and metrics, or a working's own terms. */
export type Glossary = Pick<Report, "terms" | "definitions">;

/** Metrics, with the terms that fill in their formulas. */
export interface Scorecard {
  metrics: Record<string, Measurement>;
  terms: Record<string, TermValue>;
}

export interface Run extends Scorecard {
  id: string;
  /** The id of its file in models/. */
  model?: string;
  count: number;
  /** For a run that was read from stored results, without its rows. */
  stored?: Origin & { file: string };
  /** The columns that say how its units were sampled. */
  sampling?: Sampling;
  /** The class that the run's precision, recall and the like are about. */
  positive?: string;
  /** The decision threshold, where one turned scores into the predictions. */
  threshold?: number;
  /** In a suite: those that it has a result on. */
  datasets?: DatasetResult[];
  classes: ClassResult[];
  slices: Slice[];
  /** Of raters, each on the items that both rated. */
  pairs?: PairResult[];
  /** Each slice against the baseline, for the candidate and for the run that gains most. */
  sliceChanges?: SliceChange[];
  /** With a time axis, oldest first. */
  periods?: Period[];
  /** The worst few, worst first. */
  mistakes?: Mistake[];
  /** With `slices: auto`, worst first. */
  weakSpots?: WeakSpot[];
  fairness?: Fairness[];
  warnings: Warning[];
  /** What a model that ignores its input would score on the same data. */
  trivial?: { name: string; description: string; metrics: Record<string, Measurement> };
  readings: Reading[];
  sections: Section[];
  /** Only where a site is built, and never in its metrics.json. */
  live?: Live[];
}

export type Sampling = Partial<Record<"clusters" | "folds" | "repeats", { column: string; count: number }>>;

export interface Measurement {
  value: number | null;
  /** Why the value is null. */
  reason?: string;
  /** At 95%. */
  interval?: [number, number];
  /** Why a value has no interval. */
  noInterval?: string;
  method?: IntervalMethod;
  standardError?: number;
  /** Over the folds of a cross-validation in which it has a value. `sd` is the sample standard deviation. */
  folds?: { count: number; mean: number; sd: number };
  /** With repeats, `value` is their mean, and this is what the formula gives on all their rows together. */
  pooled?: number;
  /** For a mean over classes, where the run predicts some that the truth lacks: the mean without those. */
  overTrueClasses?: { value: number; interval?: [number, number] };
}

export type IntervalMethod = "wilson" | "t" | "delong" | "influence" | "bootstrap";

export interface ClassResult extends Scorecard {
  label: string;
  support: number;
}

export type PairResult = Scorecard & Pick<Slice, "label" | "count">;
export type Period = PeriodOf<Record<string, Measurement>>;

export interface Slice {
  column: string;
  label: string;
  /** What pages call it, where that is not its label: a range of numbers, or "(missing)" in another language. */
  name?: string;
  /** For crossed columns: its name in each, and its place among that column's slices. */
  crossed?: { column: string; name: string; index: number }[];
  /** Its column holds times, so its slices are shown in the order of the list. */
  inTimeOrder?: true;
  count: number;
  /** The count without the units of weight 0, where it has any. */
  weighedCount?: number;
  metrics: Record<string, Measurement>;
  /** The headline metrics on which it is significantly worse than the run as a whole. */
  worse: string[];
  /** Those on which it is worse only through its mix of true classes. */
  baseRateOnly?: string[];
  /** Its worst few, if it is significantly worse. */
  mistakes?: Mistake[];
}

/** One metric of a run against the baseline, on one slice. The verdict is corrected for the number of slices. */
export interface SliceChange
  extends Omit<Comparison, "shared">,
    Pick<Slice, "column" | "label" | "name" | "crossed" | "count"> {
  before: number;
  after: number;
}

/** A group that nobody named, in which a run does badly. */
export interface WeakSpot {
  /** A category or a range for each of one or two columns. */
  where: Record<string, string>;
  /** The columns of `where` whose values may be private, and are not given. */
  withheld?: string[];
  count: number;
  /** The id of the metric that shows it most clearly. */
  metric: string;
  metrics: Record<string, Measurement>;
  /** Its worst few, worst first. */
  mistakes?: Mistake[];
}

export interface FairnessGroup extends Pick<Slice, "label" | "name" | "count" | "metrics"> {
  /** Its rows have no value in the column, so it counts in no gap. */
  unnamed?: true;
}

/** Two groups that differ significantly in a rate, by their labels. */
export interface Disparity {
  rate: "selection_rate" | "recall" | "fpr";
  low: string;
  high: string;
}

/** The rates in the groups of one column, and as `metrics` the gaps between them. */
export interface Fairness {
  column: string;
  groups: FairnessGroup[];
  metrics: Record<string, Measurement>;
  /** The ids of the gaps that are larger than chance would make them. */
  significant: string[];
  /** The clearest for each rate that has one. That with the most evidence comes first. */
  disparities: Disparity[];
}

export type TestName =
  | "mcnemar"
  | "delong"
  | "paired-t"
  | "paired-influence"
  | "paired-bootstrap"
  | "two-proportion-z"
  | "exact-binomial"
  | "corrected-t"
  | "diebold-mariano"
  | "stored"
  | "by-dataset"
  | "sign"
  | "head-to-head"
  | "welch";
export type Verdict = "better" | "worse" | "unclear";

export interface Comparison {
  baseline: string;
  run: string;
  metric: string;
  test: TestName;
  /** Whether the runs were held against each other unit by unit. */
  paired: boolean;
  /** Where the runs have only some units in common: how many, and each run's value on those. */
  shared?: { count: number; baseline: number; run: number };
  /** For a mean over classes, where a run predicts a class that the truth lacks: each run's mean over the truth's classes, which is what is compared. */
  overTrueClasses?: { baseline: number; run: number };
  /** The run's value less the baseline's. With the corrected t-test, the mean of that over the folds. */
  difference: Measurement;
  /** The standard error of the difference. */
  standardError: number | null;
  /** The degrees of freedom of a t test. */
  degrees?: number;
  /** The true difference that this data would find four times in five. */
  detectable?: number;
  /** The difference as a share of the baseline's value, for runs on separate units, such as an experiment's arms. */
  lift?: Measurement;
  pValue: number | null;
  /** By Holm's method, over the runs compared on this metric. */
  pAdjusted: number | null;
  verdict: Verdict;
  /** If it is set, the verdict is `unclear` whatever the test found. */
  withheld?: Withheld;
  /** For a metric other than the primary one: corrected over all those too. Pages show this verdict. */
  secondary?: { pAdjusted: number; verdict: Verdict };
  /** With McNemar's test: the units that only the run got right, and those that only the baseline did. */
  fixed?: number;
  broken?: number;
  /** Where each unit has a score of its own: how many score better in the run than in the baseline, and how many worse. */
  improved?: number;
  worsened?: number;
}

export interface GateResult {
  /** As report.yaml has it. */
  gate: string;
  metric: string;
  run: string;
  passed: boolean;
  /** It passed unchecked, because `--accept-new` names the report. */
  waived?: true;
  /** For a gate on the whole run: the worst value, or the largest loss, that it allows. */
  bound?: number;
  margin?: number;
  /** What was found, in words. */
  finding: string;
}

export interface Warning<Words = string> {
  code: string;
  message: Words;
  /** The runs that get no verdict and pass no gate because of it. */
  voids?: string[];
}

export interface Fact<Words = string> {
  name: Words;
  value: Words;
}

/** One decision about the input: `subject` is taken from `source`, because of `why`. */
export interface Reading<Words = string> {
  /** A role or a setting is given by its key, which is the same in every language. */
  subject: Words;
  source: Words;
  why: Words;
}

export const PLACES = ["main", "failures", "metrics", "details", "method"] as const;
export type Place = (typeof PLACES)[number];

/** A few formulas, the words that go with them, and the figures that stand beside them. */
export interface Section {
  id: string;
  title: string;
  /**
   * Its part of the page. `main` is the task's main picture, straight under the summary. `failures` shows where the model
   * fails. `metrics`, the default, keeps formulas open beside their charts. `details` follows those and starts closed.
   * `method` is about the data and the statistics, and starts closed too.
   */
  place?: Place;
  /** Paragraphs of plain text. */
  text: string[];
  /** For the author, and not for a reader. It moves to the report's own `advice`. */
  advice?: string;
  formulas: FormulaReference[];
  /** Sums that are not one of a run's metrics, such as a single query's score or a test. They follow the formulas. */
  workings?: Working[];
  /** It stands above the figures. */
  gallery?: Gallery;
  figures: Figure[];
}

/** A formula with its own terms. As with a metric, its value comes from the formula. */
export interface Working
  extends Pick<Metric, "id" | "name" | "symbol" | "formula" | "otherForms" | "meaning" | "format"> {
  terms: Record<string, TermDefinition & { value: TermValue }>;
}

export interface FormulaReference {
  metric: string;
  /** Needed in a report's own sections; a run's sections are about that run. */
  run?: string;
  class?: string;
  /** A slice or a weak spot, whose own counts fill it in. */
  part?: Scorecard & { name: string };
  /** Show `otherForms` too. */
  allForms?: boolean;
}

export function documentOf(reports: Report[]): ReportDocument {
  return { formatVersion: FORMAT_VERSION, reports };
}

export function definitionOf(report: Pick<Report, "definitions">, id: string): Metric | undefined {
  return report.definitions.find((metric) => metric.id === id);
}

/** For a report that is known to define it. */
export function primaryMetric(report: Report): Metric {
  return definitionOf(report, report.primary) as Metric;
}

export function headlineMetrics(report: Report): Metric[] {
  return report.headline.flatMap((id) => definitionOf(report, id) ?? []);
}

/** The candidate: the run that a report is about. */
export function leadingRun({ runs, candidate }: Report): Run {
  return runs.find(({ id }) => id === candidate) ?? runs[runs.length - 1];
}

/** The id of the best run other than the baseline. An experiment's page leads with it. */
export function bestChallenger({ leaderboard, baseline, candidate }: Report): string {
  return leaderboard?.find(({ run }) => run !== baseline)?.run ?? candidate;
}

/** The id of the run at the top of the leaderboard, if any run has a rank. */
export function bestRun({ leaderboard }: Report): string | undefined {
  return leaderboard?.find(({ rank }) => rank === 1)?.run;
}

/** An experiment's runs are arms, of which none is a candidate for release until it wins. */
export function comparesArms({ task }: Report): boolean {
  return task === "experiment";
}

export function baselineRun({ runs, baseline }: Report): Run {
  return runs.find(({ id }) => id === baseline) ?? runs[0];
}

/** The warning, if there is one, because of which nothing can be concluded about a run. */
export function voidingWarning<Words>(
  { warnings }: { warnings: Warning<Words>[] },
  run: string,
): Warning<Words> | undefined {
  return warnings.find(({ voids }) => voids?.includes(run));
}

/** Whether a warning voids what the report was to answer. On a plain leaderboard it costs only that run its rank. */
export function isVoid(report: Report): boolean {
  return report.lead !== "leaderboard" && voidingWarning(report, report.candidate) !== undefined;
}

/** Every warning once. Those that only some of several runs have name the runs. */
export function allWarnings(report: Report): (Warning & { runs: string[] })[] {
  const byMessage = new Map<string, Warning & { runs: string[] }>();
  for (const run of report.runs) {
    for (const warning of run.warnings) {
      byMessage.set(warning.message, { ...warning, runs: [...(byMessage.get(warning.message)?.runs ?? []), run.id] });
    }
  }
  return [
    ...report.warnings.map((warning) => ({ ...warning, runs: [] })),
    ...[...byMessage.values()].map((warning) =>
      warning.runs.length === report.runs.length ? { ...warning, runs: [] } : warning,
    ),
  ];
}
