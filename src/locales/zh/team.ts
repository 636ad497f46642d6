// A team's own metrics and notes.
import { messages } from "./grammar.ts";

export const team = messages({
  meaning: "A metric of the team's own.",
  text: "This is the team's own metric.",
  textOfReport: "This metric is defined for this report.",
  owner: "Its owner: {owner}.",
  draft: "Its definition is a draft.",
  total: "Its value depends on the number of {units}, so it says nothing of a smaller or larger set.",
  deprecated: {
    name: "{name} (deprecated)",
    decides: "The team has deprecated the metric {id:quote}, and this report's verdict or gates rest on it.",
  },
  terms: {
    sum: "A sum over the {units}.",
    count: "The number of {units} that meet the condition.",
    indicator: "1[…] is 1 where its condition holds, and 0 elsewhere.",
    outcomes: {
      tp: "TP is 1 for a true positive, and 0 otherwise.",
      fp: "FP is 1 for a false positive, and 0 otherwise.",
      fn: "FN is 1 for a false negative, and 0 otherwise.",
      tn: "TN is 1 for a true negative, and 0 otherwise.",
    },
    items: "the number of items in {list}",
    ofClass: "{name} of the class {label:quote}",
    noClass: "there is no class {label:quote} here",
    oneUnit: "it would publish the value of a single {one}",
    noRows: "a sum over columns is worked out only for the runs",
  },
  tex: { and: "and", or: "or", not: "not", if: "if", otherwise: "else" },
  contributions: {
    title: "What makes up the sum of {formula}",
    shortTitle: "What makes up the sum",
    axis: "Added to the sum",
    allAdd: "The sum of {formula} is {total:quantity}, over {all}. The bars split it by how much each {one} adds.",
    someAdd:
      "The sum of {formula} is {total:quantity}, and comes from {adding:count} of {all}. The bars split it by how much each {one} adds.",
    ranges: {
      any: "Any value ({count})",
      under: "Under {high} ({count})",
      between: "{low} to {high} ({count})",
      from: "{low} or more ({count})",
    },
    condition: {
      title: "The {units} that meet the condition",
      description: "{formula} holds for {met:count} of {all}.",
      met: "Met",
      notMet: "Not met",
    },
  },
  textNotFound: "A formula compares {column:quote} with {text:quote}, which no row has.",
  where: {
    name: "Only rows where",
    kept: "{kept:count} of {count:row|rows} in {file}",
    otherRows:
      "`where` keeps other rows of each run, so they cannot be compared. If they are the same rows in another order, name their id under `columns`.",
    fact: "{condition} ({kept})",
  },
  omission: {
    subject: "metric {id}",
    source: "left out",
    why: "the run as a whole has no {name:quote}",
    whyWithNearest: "the run has no column {name:quote}, but has {nearest:quote}",
  },
  runChart: {
    againstBar: "{metric}, against the bar to clear",
    runBeside: "The run beside what {description} would score.",
    runValue: "The run's value.",
    lower: "Lower is better.",
    higher: "Higher is better.",
  },
  byClass: {
    largestClasses: "These are the {most} largest classes.",
    title: "{metric} by class",
    description: "The formula worked out for each class.",
  },
  outsideRange: {
    run: "{metric} is {value} for the run {run:quote}, outside its `range` of {lowest} to {highest}.",
    class:
      "{metric} is {value} for the class {part:quote} of the run {run:quote}, outside its `range` of {lowest} to {highest}.",
    slice:
      "{metric} is {value} for the slice {part:quote} of the run {run:quote}, outside its `range` of {lowest} to {highest}.",
    remedy: "Correct `formula` or `range` in {file}.",
  },
  statuses: { draft: "Draft", approved: "Approved", deprecated: "Deprecated" },
  onOurData: "On our data",
  workedFor: "Worked out for “{report}”.",
  noReport: "Its formula is {formula}. No report here has the input for it.",
  note: "The team's note",
});
