// A team's own metrics and notes.
import { messages } from "./grammar.ts";

export const team = messages({
  meaning: "A metric of the team's own.",
  text: "This is the team's own metric.",
  textWithOwner: "This is the team's own metric. Its owner: {owner}.",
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
