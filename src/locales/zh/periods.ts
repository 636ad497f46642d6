// Results over time, and drift.
import { messages } from "./grammar.ts";

export const periods = messages({
  psi: {
    name: "PSI",
    meaning:
      "The population stability index: how far a distribution has moved since the reference period. By custom, 0.1 is a moderate shift and 0.25 a large one.",
  },
  psiOf: "PSI of {column}",
  count: "The count",
  /** `numbered` is for times that are plain numbers. */
  lengths: { day: "day", week: "week", month: "month", quarter: "quarter", year: "year", numbered: "period" },
  counted: {
    day: "{count:day|days}, {first} to {last}",
    week: "{count:week|weeks}, {first} to {last}",
    month: "{count:month|months}, {first} to {last}",
    quarter: "{count:quarter|quarters}, {first} to {last}",
    year: "{count:year|years}, {first} to {last}",
    numbered: "{count:period|periods}, {first} to {last}",
  },
  range: "{first} to {last}",
  more: "{count:count} more",
  facts: { periods: "Periods", waiting: "No truth yet", waitingValue: "{size} in {periods:list}" },
  noValue: {
    noTruth: "no row of this period has a truth yet",
    noPrediction: "no row of this period has a prediction",
    noReference: "the reference period has no values",
    noValues: "this period has no values",
    onlyReference: "there is no period besides the reference",
    noPeriod: "no period has a truth that could be checked",
  },
  readings: {
    source: "by {length} of column {column:quote}",
    wasSet: "`period` says so",
    byReference: "that is what `reference` names",
    byDefault: "it suits the span and the number of rows. Set `period` for another",
    numbered: "the column holds plain numbers",
    spanningSubject: "{units} in several periods",
    spanningSource: "the first of their periods",
    spanningWhy: "a period follows those who entered in it",
    unusedDates: "no dates were read",
  },
  warnings: {
    selective:
      "In {periods:list}, the rows that have a truth score differently from those that lack one. The metrics describe only those rows, and may be far from the model’s true results, there and overall.",
    blank:
      "{periods:list} {count?has|have} no truth, though later periods have. The overall metrics leave {count?it|them} out.",
    unanswered: "{periods:list} {count?has|have} rows but no predictions, so nothing is measured there.",
    undated: "{count:row has|rows have} no time, and {count?is|are} in no period.",
    smallReference:
      "{periods:list} {count?is|are} too small to measure drift from, so the reference period is {reference}. Set `reference` for another.",
    unweighted:
      "PSI ignores the sample weights, since weights are lacking where there is no truth ({count:row|rows}). Give every row a weight to use them.",
  },
  time: {
    title: "Results over time",
    steady:
      "No change in {metric} or another headline metric is significant over the {count:period|periods} that could be tested. That does not rule out a small one.",
    untested: "Fewer than two periods are large enough to test for a change.",
    corrected: "The test is corrected for the number of periods and metrics.",
    leftOut: "{count:period is|periods are} left out of it: too small, without a value, or with a selective truth.",
    otherRivals:
      "{count:period is|periods are} not tested for a change, because the rivals differ between periods. A value is relative to the rivals, so it can fall while the model stays the same.",
    waiting: "{periods:list} {count?has|have} no truth yet, and {count?counts|count} only for volume and drift.",
    partly: "In {periods:list}, some rows have no truth. The metrics there are of the others.",
    arms: "Each arm is shown by itself. All arms may rise and fall together, so compare them within a period.",
    moreTitle: "Other metrics over time",
    tableTitle: "Every period",
  },
  findings: {
    inOne: "In {period}, {metric} was {value}, against {others} in the other periods.",
    inSome: "In {periods:list}, {metric} averaged {value}, against {others} in the other periods.",
    inStretch: "From {first} to {last}, {metric} averaged {value}, against {others} in the other periods.",
    since: "Since {first}, {metric} has averaged {value}, against {others} before.",
    drift: {
      scores: "The scores have drifted since {reference}: PSI reached {value:decimal} in {period}.",
      predictions: "The predictions have drifted since {reference}: PSI reached {value:decimal} in {period}.",
      classes: "The predicted classes have drifted since {reference}: PSI reached {value:decimal} in {period}.",
    },
    columnDrift: "{column:quote} has drifted since {reference}: PSI reached {value:decimal} in {period}.",
    noise: "Noise alone would give about {noise:decimal}.",
    isOver: "In the latest period, {period}, it is back under 0.1.",
    noTruthYet: "{periods:list} {count?has|have} no truth yet, so the metrics cannot show what that does.",
  },
  chart: {
    title: "{metric} by {length}",
    ofArm: "{metric} by {length}: {run}",
    band: "The band is each period’s 95% interval.",
    marked: "Orange dots are significantly worse than the other periods.",
    shaded: "Shaded periods have no truth.",
    bound: "{count?The dashed line is a gate|The dashed lines are gates}.",
    breaks: "A dotted line stands for periods without rows.",
    volume: "From {lowest:count} to {highest:count} in a period.",
    pale: "The pale part of a bar has no truth.",
    psi: "Each period against {reference}. Noise alone stays in the grey band 19 times in 20.",
    drifted: "Orange dots are shifts of 0.1 or more that are significant.",
  },
  table: {
    title: "Results by {length}",
    description: "A dash is a value that the period does not have.",
    latest: "These are the latest {shown} of {total:count} periods.",
    ofRun: "These are the results of {run:quote}.",
    labelled: "With a truth",
    worse: "▼ is significantly worse than the other periods.",
    drifted: "▲ is a significant shift from the reference period.",
  },
  drift: {
    titles: {
      scores: "Drift of the scores",
      predictions: "Drift of the predictions",
      classes: "Drift of the predicted classes",
    },
    columnTitle: "Drift of {column}",
    none: "No period has moved from {reference} by a PSI of 0.1 or more that is significant. The clearest move is {value:decimal}, in {period}.",
    periods: "The shift is significant, and 0.1 or more, in {periods:list}.",
    deciles: "The bins are the deciles of {reference}. PSI needs no truth, so every row counts.",
    ties: "A value that fills several deciles has a bin of its own, and the values beside it are divided among themselves.",
    strictlyBetween: "over {low}, under {high}",
    values: "Each value is a bin. PSI needs no truth, so every row counts.",
    ofBin: "The bin that adds most: {bin}",
    ofBinMeaning: "A bin adds to PSI whether its share rose or fell. An empty one counts half a row.",
    added: "what a bin adds",
    working: "PSI in {period}",
    share: "the bin’s share of {period}",
    noise: "PSI from noise alone",
    noiseMeaning:
      "What two samples of these sizes from one distribution give on average. 19 times in 20 they stay under {limit:decimal}.",
    /** It stands in a formula. */
    noiseSymbol: "noise",
    bins: "the bins",
    size: "the size of {period}",
    effectiveSize: "the independent rows that would tell as much as {period}",
    bars: "{period} against {reference}",
    barsDescription: "The share of each period that falls into each bin.",
    someBins: "These are the {shown} of {total:count} bins that add most to PSI.",
    axis: "Share",
    guide: "How to read PSI",
  },
  gate: {
    holds: "It holds in {count?the one period|all the periods} checked ({count:count}). The worst is {worst}.",
    fails: "It fails in {failed} of {count:period|periods}: {periods:list}. The worst is {worst}.",
    failsInOne: "It fails in {worst}, of {count:period|periods} checked.",
    skipped: {
      late: "{periods:list} {count?is|are} skipped, since {count?its|their} truth has not come in.",
      blank: "{periods:list} {count?is|are} skipped, since no row there has a truth.",
      selective:
        "{periods:list} {count?is|are} skipped, since the rows there that have a truth score differently from the others.",
      empty: "{periods:list} {count?is|are} skipped, since this run has no rows there.",
    },
    unanswered: "No row of {periods:list} has a prediction, so nothing shows how the model did there.",
    partlyAnswered: "In {periods:list}, rows without a prediction are left out.",
    unproven:
      "It cannot be checked in {periods:list}, where the truth is missing or selective. Fill that in, or accept the gaps with `missing: skip`.",
    noise: "Noise alone could give up to {limit:decimal} there.",
  },
});
