import { messages } from "./grammar.ts";

export const breakdown = messages({
  /** What slices and weak spots are called: ranges of a number, and rows without a value. */
  values: {
    atLeast: "{low} or more",
    over: "over {low}",
    atMost: "{high} or less",
    under: "under {high}",
    between: "{low} to {high}",
    fromToUnder: "{low} to under {high}",
    withheld: "(withheld)",
    withheldRange: "(withheld range)",
    missing: "(missing)",
    notMissing: "not missing",
  },
  undefined: "undefined",
  condition: "{column} is {value:quote}",
  rangeCondition: "{column} is {value}",
  withheldCondition: "{column} has a withheld value",
  withheldRangeCondition: "{column} is in a withheld range",
  shortfall: "Where {conditions:allOf} ({size}), {metric} is {value}, against {whole} overall.",
  shortfallWithInterval:
    "Where {conditions:allOf} ({size}), {metric} is {value} (95% interval {interval}), against {whole} overall.",
  slices: {
    title: "Results by slice",
    unjudged:
      "Small slices have wide intervals, and among many slices some differ by chance. Confirm a gap on new data before you act on it.",
    allTooSmall: "Every slice is too small to judge: each has fewer than {fewest} {units}.",
    noneWorse: "No slice is significantly worse than the run as a whole.",
    someWorse:
      "{count:slice is|slices are} significantly worse than the run as a whole, on at least one headline metric.",
    corrected: "The tests are corrected for the number of slices.",
    tooSmall: "{count:slice is|slices are} too small to judge, with fewer than {fewest} {units}.",
    baseRate:
      "In {count:slice|slices}, lower {metrics:list} can be explained by a different base rate (the mix of true classes), and is not flagged.",
    moreWorse: "{count:more slice is|more slices are} significantly worse than the run as a whole.",
    noSlices: "none",
    suggestionReading:
      "{columns:quote} could be {count?a slice|slices}: add `slices: [{first}]` to report.yaml, or --slice {first}. `slices: auto` searches every column for weak spots",
  },
  chart: {
    title: "{metric} by {column}",
    intervals: "Each dot is a slice, with its size in brackets. The line through it is its 95% interval.",
    whole: "The dashed line is the whole run, and orange slices are significantly worse than it.",
    worstOnly:
      "These are {shown} of {total:count} slices: those with the worst values, then those that are significantly worse.",
    largestOnly: "These are the largest {shown} of {total:count} slices.",
    heatMap:
      "Orange is worse than the whole run’s {whole}, and blue is better. ▼ marks a slice that is significantly worse. Slices with fewer than {fewest} {units} are grey.",
    heatMapCut: "Only the rows and columns that hold the worst slices are shown.",
  },
  weakSpots: {
    title: "Weak spots",
    none: "No weak spot was found. That does not rule out a small one.",
    method:
      "The search tried groups defined by one or two of these columns: {columns:quote}. It reports a group only if held-out {units}, which the search did not see, confirm it.",
    withheld: "The values of {columns:quote} are withheld, because they may be private.",
    withheldSubject: "weak spots",
    withheldSource: "without the values of {columns:quote}",
    withheldWhy: "they may be private. To publish them, add `show: [{list}]` to report.yaml",
    chartTitle: "{metric} in the weak spots",
    chart:
      "Each dot is a weak spot, with its size in brackets, and its line is its 95% interval. The dashed line is the whole run. A group that was picked for being weak tends to do a little better on new data.",
    noLosses: "a report on {task} has no score for each {unit} to search",
    noColumns: "there are no other columns to search. Ids, free text, the truth and predictions are not searched",
  },
  fairness: {
    title: "Fairness by {column}",
    unused:
      "it needs predictions of a positive class. For classification, set `positive`, and `threshold` if there are only scores",
    gap: "{rate} ranges from {lowest:share} for {lowGroup:quote} ({lowSize:row|rows}) to {highest:share} for {highGroup:quote} ({highSize:row|rows}).",
    clearest:
      "The best supported gap is between {lowGroup:quote}, at {lowest:share}, and {highGroup:quote}, at {highest:share}.",
    finding:
      "{rate} differs by {column}: {lowest:share} for {lowGroup:quote} ({lowSize:row|rows}) against {highest:share} for {highGroup:quote} ({highSize:row|rows}). The gap is significant.",
    alsoErrors:
      "{rate} differs too: {lowest:share} for {lowGroup:quote} against {highest:share} for {highGroup:quote}.",
    unnamed: "{count:row has|rows have} no value for {column}, and {count?counts|count} in no gap.",
    rateNames: {
      selection_rate: "The selection rate",
      recall: "The true positive rate",
      fpr: "The false positive rate",
    },
    allSignificant: "All four gaps below are significant.",
    someSignificant: "{gaps:list} {count?shows a significant gap|show significant gaps}.",
    noneSignificant:
      "None of the gaps is significant. That does not show that the groups are treated alike: the intervals say how large each gap could be.",
    baseRates:
      "The base rate, the share that is truly positive, differs: {lowest:share} for {lowGroup:quote} against {highest:share} for {highGroup:quote}. Where base rates differ, a useful model cannot close every gap.",
    leftOut:
      "{groups:quote} {count?has|have} no {missing}, and {count?is|are} left out of the gap in that rate. Fairlearn counts such a rate as 0, which makes the equalized odds difference {other:points}.",
    missing: { recall: "positives", fpr: "negatives" },
    significant: "{meaning} Its 95% interval is {interval}, so the gap is significant.",
    notSignificant: "{meaning} Its 95% interval is {interval}, so the gap could be chance.",
    highest: "highest {rate}",
    lowest: "lowest {rate}",
    chartTitle: "Rates by {column}",
    chart:
      "The selection rate is the share predicted positive. The true and false positive rates are that share among the positives and among the negatives. Whiskers are 95% intervals, and group sizes are in brackets.",
    axis: "Rate",
    extremesOnly:
      "These are {shown} of {total:count} groups: those with the clearest gaps and the highest and lowest rates, then the largest.",
    tableTitle: "Base rates and rates by {column}",
    table: "TPR and FPR are the true and false positive rates.",
    tpr: "TPR",
    fpr: "FPR",
    group: "Group",
  },
});
