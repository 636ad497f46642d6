import { messages } from "./grammar.ts";

export const history = messages({
  history: {
    title: "History",
    text: "The history has {count:entry|entries}, from {first} to {last}. Each band is the 95% interval.",
    oneEntry: "The history has one entry, from {first}. Each band is the 95% interval.",
    current: "The last point, “now”, is {run:quote}, which is not recorded yet.",
    now: "now",
    testSetChanged:
      "The test set changed at {labels:quote}, so the line breaks there. Values on the two sides of a break are not comparable.",
    settingsChanged: "The settings that define the metrics changed at {labels:quote}, so the line breaks there.",
    formulaChanged:
      "The formula of {metric} changed at {label:quote}, from {before} to {after}, so its line breaks there.",
    partChanged:
      "The definition of a name in the formula of {metric} changed at {label:quote}, so its line breaks there.",
    chart: "{metric} over time",
    latest: "The latest value is {value}.",
    latestIsBest: "The latest value, {value}, is the best so far.",
    best: "The best was {best}, at {label:quote}.",
    bestSinceBreak: "The best since the last break was {best}, at {label:quote}.",
    bound: "The orange dashed {count?line is the bound of a gate|lines are the bounds of gates}.",
    sparkline: "{metric} over the last {count} releases",
    entries: "History entries",
    table: "The latest entries",
    tableDescription: "Newest first. Each is a file in the report’s history folder.",
    label: "Label",
    date: "Date",
    commit: "Commit",
    changed: "Changed",
    changes: { "test set": "test set", settings: "settings" },
  },
  findings: {
    worse:
      "{run:quote} is significantly worse than {previous:quote}, the release before it: {metric} went from {before} to {after}.",
  },
  stored: {
    subject: "stored run",
    source: "the run {run:quote} of {file}, without its rows",
    why: "the file holds stored results",
    fromHistory: "`baseline` chooses this entry of the history",
    renamed: "its report {id:quote} has the same test set, so this is that report under a new name",
    method:
      "{run:quote} is stored without its rows, so the tests are unpaired: each interval is built from the two runs’ own intervals (MOVER). That is wider than a paired interval.",
    sameInputs: "Both runs come from the same files and settings, so they differ by exactly 0.",
    gate: "{run:quote} is stored without its rows, so the interval is wider than a paired one.",
  },
  warnings: {
    testSet:
      "{run:quote} and {baseline:quote} were measured on different test sets ({size} and {before}). A difference may come from the data, so there is no verdict. Evaluate both on one test set. If they are separate random samples of one population, set `unpaired: true`.",
    settings:
      "{run:quote} and {baseline:quote} were measured with different {keys:list}, so their metrics do not mean the same, and there is no verdict.",
    redefined:
      "The definition of {metrics:list} has changed since {run:quote} was stored, so its stored {count?value is|values are} left out.",
    voided: "When {run:quote} was stored, its results were not valid: {message}",
    noHistory: "history/ has no entry to compare with yet. Record one with `evalbook record --as LABEL`",
    noRows: "all the runs are stored results, which have no rows",
    foreignHistory: "{file} was not written by `evalbook record`, so the report has no history.",
    newReport:
      "The stored baseline has no report {id:quote}, and none on its test set, so this report is not compared with it.",
    unchanged:
      "{run:quote} has not changed since the stored baseline, so it is compared with the report’s own baseline.",
    joint: "Runs that are rated against each other are not compared with the stored baseline.",
    experiment: "An experiment compares its own arms, so it is not compared with the stored baseline.",
  },
});
