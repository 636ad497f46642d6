import { messages } from "./grammar.ts";

export const summary = messages({
  result: {
    noInterval: "There is no interval for {metrics:list}, because {reason}.",
    alone: "{metric} is {value} on {size}.",
    withInterval: "{metric} is {value} (95% interval {interval}) on {size}.",
    undefined: "{metric} is undefined on these {size}, because {reason}.",
    dummy: "The dummy baseline scores {value}.",
  },
  changeNotes: {
    onFolds: "Each value is over all folds together, while each change is the mean of the changes in the folds.",
    onShared: "Each value is over all of its run's data, while each change is over the part that the runs share.",
    overTrueClasses:
      "An average over classes includes those that are predicted and never occur in the truth, while its change leaves them out.",
    corrected:
      "Secondary metrics are corrected for their number, so an interval that excludes 0 does not always make a change significant.",
  },
  gates: {
    onePassed: "The gate passed",
    oneFailed: "The gate failed",
    bothPassed: "Both gates passed",
    bothFailed: "Both gates failed",
    allPassed: "All {total} gates passed",
    allFailed: "All {total} gates failed",
    someWaived: "{passed:gate|gates} passed, and {waived} {waived?was|were} waived",
    allWaived: "The {total?gate was|gates were} waived",
    someFailed: "{failed} of {total} gates failed",
  },
  next: {
    voided: "Do not decide from these numbers. Fix the problem in the warning, then evaluate again.",
    warnings: "Read the {count?warning|warnings} first.",
    periodsFailed: "Find out what changed in the periods that fail a gate, before you go on relying on {run:quote}.",
    gatesFailed: "Do not use {run:quote} until the failed {count?gate passes|gates pass}.",
    notComparable: "Do not choose between {run:quote} and {baseline:quote} on these numbers.",
    noDirection: "Say which way is better: list {metric} under `higherIsBetter` or `lowerIsBetter`.",
    dummyNotBeaten: "Do not rely on {run:quote} yet: on {metric} it does not clearly beat the dummy baseline.",
    choose: "Choose {run:quote}.",
    chooseWithLoss: "Choose {run:quote} only if you can accept that it is significantly worse on {metrics:list}.",
    unchecked:
      "The gates were checked on {candidate:quote}, and not on {runs:quote}. Before you choose {count?that run|one of those}, set `candidate` to it and check again.",
    keep: "Keep {run:quote}.",
    tied: "Choose among {runs:quote} on other grounds, such as cost, or collect more {units} to separate them.",
    beatBaseline:
      "Replace {baseline:quote}. {run:quote} is ahead so far; more {units} could change the order at the top.",
    unclear: "Collect more {units} to tell the runs apart, or choose on other grounds, such as cost.",
    untested: "The change could not be tested, so do not choose between the runs on it alone.",
    unclearArms: "Keep {baseline:quote} for now. A smaller effect would take more {units} to detect.",
    unclearButPassed: "{run:quote} passed its gates. To tell which run is better, collect more {units}.",
    passed: "{run:quote} passed its gates.",
    seriousFinding: "Look into the first finding before you act on this result.",
  },
  advice: {
    title: "Notes for the author",
    primary: "To decide on another metric than {metric}, set `primary`.",
    candidate:
      "The findings and details are about {run:quote}, the last run. Set `candidate` to another run, or to `best`.",
    addRun: "Add another run to compare with, or a gate on {metric} to check each new version.",
  },
  /** The answer, drawn. */
  picture: {
    change: "Change in {metric}",
    changeAgainst: "Change in {metric}, against {baseline:quote}",
    lift: "Lift in {metric}",
    fromBest: "{metric}, against {run:quote}",
    worse: "worse",
    better: "better",
    margin: "margin {value}",
    bound: "gate {value}",
    dummy: "dummy {value}",
    ofRun: "{run}: {value}",
    described: "{value} (95% interval {interval})",
    key: "Each line is a 95% interval.",
    corrected: "Grey is not significant after correcting for the number of tests.",
    someRuns: "These are the first {shown} of {total}.",
  },
});
