// A run against the baseline, slice by slice.
import { messages } from "./grammar.ts";

export const sliceChanges = messages({
  title: "Change by slice",
  verdict: "{run:quote} is significantly worse than {baseline:quote} on {metric} where {conditions:allOf}.",
  verdictOfSeveral:
    "{run:quote} is significantly worse than {baseline:quote} in {count:slice|slices}, and most of all on {metric} where {conditions:allOf}.",
  loss: "Where {conditions:allOf} ({size}), {metric} went from {before} with {baseline:quote} to {after} with {run:quote} ({p}).",
  moreLosses: "{count:more slice is|more slices are} significantly worse too.",
  noLoss:
    "In no slice is {run:quote} significantly worse than {baseline:quote}. That does not rule out a loss in a small one.",
  method:
    "The tests cover {metrics:list} in {count:slice|slices} of at least {fewest} {units}, and are corrected for their number.",
  chooseWithLoss: "Choose {run:quote} only if you can accept that it is significantly worse where {conditions:allOf}.",
  chooseWithLosses: "Choose {run:quote} only if you can accept that it is significantly worse in {count:slice|slices}.",
  chart: {
    title: "Change in {metric} by {column}",
    axis: "Change from {baseline:quote} to {run:quote}",
    description:
      "Each dot is a slice, with its size in brackets, and its line is the 95% interval of that slice alone. After the correction, orange slices are significantly worse and blue ones better.",
    cut: "These are the {shown} of {total:count} slices that fared worst.",
  },
  working: {
    name: "Change in {metric} where {conditions:allOf}",
    meaning: "Both values are measured on this slice alone.",
    value: "{metric} of {run:quote}",
  },
  gate: {
    units: "It has fewer than {fewest} {units}, too few to judge.",
    "weighed units": "It has fewer than {fewest} {units} with a weight above 0, too few to judge.",
    folds: "There the mean over folds changed one way, and the value over all {units} together the other.",
    "one run": "Only one of the two runs has scored {units} in it.",
  },
});
