// The pages of a model and of a data set.
import { messages } from "./grammar.ts";

export const models = messages({
  model: "Model",
  /** In a report's head. */
  modelsOfReport: "{count?Model|Models}",
  more: "and {count:count} more",
  wholeRecord: "All results of {model}",
  fromCard: "This card covers one report. The page of {model} has all its evaluations.",
  limits: "Limits",
  noLimits: "None are stated.",
  glance: {
    title: "Results",
    ofOne: "Results: {dataset}",
    cut: "{shown:count} of {count:data set|data sets}.",
    extremes: "{shown:count} of {count:data set|data sets}: highest and lowest standing.",
    all: "See all",
    none: "No valid result yet.",
    measured: "Found in the evaluations",
    allFailures: "All {count:finding|findings}",
  },
  key: {
    value: "this model, 95% interval",
    rivals: "the other runs",
  },
  /** On how many data sets it has each standing. */
  tally: {
    best: "best on {count:count}",
    tied: "tied for best on {count:count}",
    behind: "behind on {count:count}",
    none: "no standing on {count:count}",
  },
  standing: {
    title: "Standing",
    rank: "{rank:count} of {count:count}",
    best: "best",
    tied: "tied for best",
    behind: "behind the best",
    better: "better than {rival}",
    worse: "worse than {rival}",
    unclear: "no clear difference from {rival}",
    none: "no verdict",
    alone: "not compared",
  },
  results: {
    title: "Results by data set",
    text: "Each data set is scored by its own primary metric. A standing comes from the tests in the report that it links to. “Tied” means that the data cannot tell it from the best.",
    suites: "Suites",
    suite: "Suite",
    result: "Result",
    picture: "Against the others",
    otherMetrics: "Other metrics",
    asRun: "as {run:quote}",
    warnings: "{count:warning|warnings}",
    datasets: "{count:data set|data sets}",
    invalid: "Results that are not valid",
  },
  failures: {
    title: "Where it fails",
    none: "The reports found no weak slice, significant loss or other fault in this model’s runs. They can only speak for the data that was tested.",
    partial:
      "A report looks closely only at its candidate. On {count:data set|data sets} this model is not the candidate, so less was looked for there.",
    lost: "Its {metric:inSentence} is significantly worse than that of {rivals:quote}.",
    lostToMany: "Its {metric:inSentence} is significantly worse than that of {count:other run|other runs}.",
    gate: "The gate `{gate}` failed. {finding}",
    rest: "{count:lesser finding|lesser findings}",
  },
  history: "The releases that each report has recorded. The last point is this model.",

  dataset: {
    kind: "Data set",
    leaderboard: "Leaderboard",
    oneReport:
      "Each line is a 95% interval. Standings come from the report’s own tests, which can separate runs whose intervals overlap.",
    manyReports:
      "These results come from {count:report|reports} on the same test set, and each line is a 95% interval. Models that share no report were not tested against each other, so the order alone is no verdict. Each standing holds within the report that it links to.",
    none: "No run has a valid result on this data set.",
    apart: "Measured differently",
    reasons: {
      metric: "Decided by another metric, so not ranked with those above.",
      "test set": "Measured on another test set, so not ranked with those above.",
      settings: "Measured with other settings, which change what the metric means, so not ranked with those above.",
      unknown: "No report shows that this was measured as those above were, so it is not ranked with them.",
    },
    unusable: "Without a usable result",
    undefined: "{metric} is undefined, because {reason}.",
    lacking: "It has no {metric:inSentence}.",
  },
});
