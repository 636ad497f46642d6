import { messages } from "./grammar.ts";

export const mistakes = messages({
  section: {
    title: "Examples of mistakes",
    none: "The run makes no mistakes on this data.",
    published: "The examples on this page publish {count?the column|the columns} {columns:list}.",
    onlyPlaces: "Examples are given by their place in the file, because an id or a text may be private.",
    howToShow: "To publish more about each {unit} among the examples, list columns under `show` in report.yaml.",
  },
  worst: {
    confidentTitle: "The most confident mistakes",
    confident: "The wrongly predicted {units} in which the model gave its prediction the highest score.",
    firstTitle: "The first mistakes",
    first: "The run has no scores to rank its mistakes by, so these are the first in the file.",
    largestTitle: "The worst {units}",
    byLoss: "Ranked by {measure}, largest first. A very large error is often a fault in the data.",
    byScore: "Ranked by {measure}, lowest first.",
  },
  column: {
    truth: "Actual",
    prediction: "Predicted",
    probability: "Probability",
    count: "Count",
    before: "Before",
    after: "After",
    measureBefore: "{measure:capitalise} before",
    measureAfter: "{measure:capitalise} after",
    change: "Change",
    ofRun: "{column} ({run})",
  },
  place: "{unit} {number}",
  changes: {
    title: "What changed between the runs",
    counts:
      "From {baseline:quote} to {run:quote}, {measure} improved on {improved}, got worse on {worsened:count} and stayed the same on {unchanged:count}.",
    fixed:
      "{run:quote} fixes {improved} that {baseline:quote} got wrong, and breaks {worsened:count} that it got right.",
    worsenedTitle: "The {units} that got worse",
    improvedTitle: "The {units} that improved",
    largest: "The largest changes in {measure} come first. “Before” is {baseline:quote} and “After” is {run:quote}.",
    predictions: "“Before” is the prediction of {baseline:quote}, and “After” is that of {run:quote}.",
    marked: "The words in which the two runs differ are marked.",
    chart: {
      title: "{units:capitalise} by their change in {measure}",
      description: "From {baseline:quote} to {run:quote}. A small change counts as much as a large one.",
      worsened: "Worse",
      unchanged: "The same",
      improved: "Better",
    },
    finding:
      "{measure} got worse on {worsened:count} of {total} and better on {improved:count}, compared with {baseline:quote}.",
    lossesOutweigh: "The losses are fewer, but they are larger or have more weight.",
    gainsOutweigh: "The gains are fewer, but they are larger or have more weight.",
  },
  showUnused: "a report on {task} has no examples",
});
