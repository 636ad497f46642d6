// What any task's report may say.
import { messages } from "./grammar.ts";

export const nouns = messages({
  rows: { one: "row", many: "rows" },
});

export const engine = messages({
  task: "Task",
  taskWasNamed: "you named it",
  metrics: "Metrics",
  loss: "Loss",
  dummy: { name: "Dummy", description: "answering without looking at the input" },
  allUnits: "all {units}",
  notFinite: "it is not a finite number on this data",
  noValue: "its formula has no value on this data",
  termWithoutValue: "{meaning} has no value",
  list: "{items:list}",
  series: "{items:series}",
  range: "{lowest} to {highest}",
});

export const figures = messages({
  rows: "Rows",
  dots: "Each dot is a row.",
  cells: "A stronger colour means more rows.",
  offChart: "The chart leaves out {rows:row|rows} beyond its edges.",
  shareOfRows: "Share of rows",
  median: "Median",
  thisRun: "This run",
});

export const findings = messages({
  errorsGrow:
    "Errors grow with the predicted value. MAE is {high:quantity} in the highest third of the predictions, and {low:quantity} in the lowest third.",
  errorsShrink:
    "Errors are largest for low predictions. MAE is {low:quantity} in the lowest third of the predictions, and {high:quantity} in the highest third.",
  tooLow: "The predictions are biased: {bias:quantity} too low on average, where MAE is {mae:quantity}.",
  tooHigh: "The predictions are biased: {bias:quantity} too high on average, where MAE is {mae:quantity}.",
});

/** Why a setting has no effect. */
export const unused = messages({
  attributes: "no setting, such as `slices`, names any of its columns",
  encoding: "none of the files is text",
  decimal: "none of the files is CSV or a workbook",
  forOtherTasks: "it is for {tasks:list}, and this report's task is {task}",
  noSuchRole: "a {task} report on these files reads no {role} column",
});

export const warnings = messages({
  settingNotUsed: "`{name}` has no effect, because {why}.",
  ofRun: "{run}: {message}",
  outliersDominate:
    "{share:percent} of the squared error comes from only {count:row|rows}, so MSE, RMSE and R² say little about the rest. Look at the largest errors, and at MAE.",
});
