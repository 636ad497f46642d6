// A team's own metrics and notes.
import { messages } from "./grammar.ts";

export const team = messages({
  meaning: "A metric of the team's own.",
  text: "This is the team's own metric.",
  textOfReport: "This metric is defined for this report.",
  owner: "Its owner: {owner}.",
  draft: "Its definition is a draft.",
  total: "It is a total, so it grows with the number of {units}.",
  deprecated: {
    name: "{name} (deprecated)",
    decides: "The team has deprecated the metric {id:quote}, and this report's verdict or gates rest on it.",
  },
  terms: {
    sum: "{formula}, added up over the {units}",
    count: "the {units} for which {formula}",
    items: "the number of items in {list}",
    ofClass: "{name} of the class {label:quote}",
    noClass: "there is no class {label:quote} here",
    noRows: "it needs a model's own rows",
  },
  tex: { and: "and", or: "or", not: "not", if: "if", otherwise: "otherwise" },
  contributions: {
    title: "What makes up the sum of {formula}",
    axis: "Added to the sum",
    allAdd: "The sum is {total:quantity}, over {all}. The bars split it by how much each {one} adds.",
    someAdd:
      "The sum is {total:quantity}, and comes from {adding:count} of {all}. The bars split it by how much each {one} adds.",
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
    fact: "{condition} ({kept})",
  },
  omission: { subject: "metric {id}", source: "left out", why: "the run as a whole has no {names:quote}" },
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
  workedFor: "Worked out for “{report}”.",
  noReport: "Its formula is {formula}. No report here has the input for it.",
  note: "The team's note",
});
