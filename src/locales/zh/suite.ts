// A report on several data sets.
import { messages } from "./grammar.ts";

export const suite = messages({
  title: "Suites",
  task: "Suite",
  datasets: "Data sets",
  examples: { one: "example", many: "examples" },
  pooled: "{name}, pooled",
  pooledNote:
    "{ids:list} {count?is|are} pooled over all the {units} that have {count?it|them}, so a large data set counts for more.",
  metrics: {
    average: { name: "Average", meaning: "The mean of the data sets’ primary metrics. Each data set counts the same." },
    winRate: {
      name: "Win rate",
      meaning: "How often the run beats another run on a data set. A tie counts half.",
    },
  },
  terms: {
    score: "the primary metric of data set d",
    datasets: "data sets",
    wins: "contests won",
    ties: "contests tied",
    contests: "contests: one for each data set and each other run",
    error: "the standard error on data set d",
  },

  // Why a run has no average or no win rate.
  noCommonScale: "the primary metric of {labels:quote} is not a score from 0 to 1 on which higher is better",
  incomplete: "the run has no usable result on {labels:quote}",
  noRival: "no other run has a result on every data set",
  noOrder: "the runs cannot be ordered on {labels:quote}",
  noInterval: "the result on {labels:quote} has none",

  primary: {
    average: "The average over the data sets decides, so that the largest one does not.",
    win_rate: "The win rate decides, because the data sets’ metrics are not on one scale.",
  },
  gaps: {
    absent: "{run:quote} has no result on {labels:quote}.",
    invalid: "The result of {run:quote} on {labels:quote} is not valid. That data set’s report says why.",
    undefined: "The primary metric of {run:quote} is undefined on {labels:quote}.",
    apart: "{run:quote} was not measured as the other runs were on {labels:quote}.",
    consequence: "So it has no average, no win rate and no rank.",
  },
  warnings: {
    inDatasets: "{count?The report|The reports} on {labels:quote} {count?has|have} warnings, such as this: {example}",
  },
  readings: {
    column: "column {column:quote} of {file}",
    reports: "{count:report|reports}",
    listed: "you listed them. Their runs are matched by name",
    tasks: "{count:task|tasks} in the logs",
    ownScores: "each has its own questions and scores",
  },

  verdicts: {
    worse: "On single data sets, {run:quote} is significantly worse than {baseline:quote} on {worse:list}.",
    better: "On single data sets, {run:quote} is significantly better than {baseline:quote} on {better:list}.",
    mixed:
      "On single data sets, {run:quote} is significantly worse than {baseline:quote} on {worse:list}, and better on {better:list}.",
    none: "On no single data set is the difference significant.",
    many: "{count:data set|data sets}",
    byWins:
      "{run:quote} does better than {baseline:quote} on {won:count} of {count:data set|data sets}, and worse on {lost:count}.",
    fewDatasets: "That is too few to name a winner overall.",
    signBetter: "That is more wins than chance would give.",
    signWorse: "That is more losses than chance would give.",
  },
  findings: {
    worse: "On {label}, {metric:inSentence} is worse than that of {baseline:quote}: {after} against {before}.",
    ofDataset: "On {label}: {text}",
  },
  next: {
    chooseWithLoss:
      "{run:quote} is better overall, and worse on {labels:list}. Choose it only if that loss is acceptable.",
    byDataset: "No run wins overall. Choose by the data sets that matter most to you.",
  },
  gates: {
    all: "It holds on all {count:data set|data sets}.",
    failed: "It fails on {failed:count} of {count:data set|data sets}: {labels:list}.",
    waived: "It was waived on {labels:list}, and holds on any others.",
    notMeasured: "the run as a whole has no such value there",
    others: "It holds on the others.",
    on: "On {label}: {finding}",
    dropped: "{baseline:quote} also had {labels:list}, which this suite lacks.",
  },

  table: {
    section: "Results by data set",
    title: "Each run on each data set",
    description: "Each data set is scored by its own primary metric, with its 95% interval.",
    marks: "Bold is the best run. Underlined runs cannot be told from it on this data.",
    dataset: "Data set",
    metric: "Metric",
    subjects: "{count:subject|subjects}",
    best: "best",
    tied: "tied with the best",
    absent: "no result",
    cut: "The first {shown:count} of {count:data set|data sets}. Significant losses come first.",
    candidate: "candidate",
    baseline: "baseline",
  },
  overall: {
    average: "The average",
    win_rate: "The win rate",
    averageText:
      "Each data set counts the same, however many {units} it has. The interval is for other samples of these same data sets, and says nothing of other tasks.",
    winRateText:
      "The data sets’ metrics are not on one scale, so they cannot be averaged. The win rate only counts who is ahead, and changes when a run is added or removed.",
    error: "Standard error of the average",
    errorMeaning: "The data sets are independent, so their variances add up.",
  },
  changes: {
    title: "Change on each data set: {run} against {baseline}",
    description:
      "Each dot is the change in that data set’s primary metric, and each line its 95% interval. Coloured changes are significant after Holm’s correction for {count:data set|data sets}.",
    axis: "Change",
    pointsAxis: "Change, in percentage points",
    relativeAxis: "Gain, as a share of the baseline’s value",
    column: "{run} against {baseline}",
  },
  scores: {
    title: "{run} on each data set",
    description:
      "Each dot is that data set’s primary metric, and each line its 95% interval. The dashed line is the average.",
    axis: "Primary metric",
  },
  partOf: "One data set of",
});
