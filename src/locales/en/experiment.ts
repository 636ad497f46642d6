import { messages } from "./grammar.ts";

export const experiment = messages({
  verdict: {
    mismatch:
      "Nothing can be concluded until the uneven split is explained: its cause may have made the differences too.",
    wins: "{arm:quote} wins on {metric}: {value} against {before} for {control:quote}, {change}.",
    leads:
      "{arm:quote} has the best {metric}, and is significantly better than {control:quote}: {value} against {before}, {change}.",
    loses: "{arm:quote} is significantly worse than {control:quote} on {metric}: {value} against {before}, {change}.",
    unclear:
      "There is no significant difference in {metric}: {value} for {arm:quote} against {before} for {control:quote}, {change}.",
    unclearAmongArms:
      "After correcting for the number of arms, there is no significant difference in {metric}: {value} for {arm:quote} against {before} for {control:quote}, {change}.",
    untested:
      "There is too little data to test {metric}: {value} for {arm:quote} against {before} for {control:quote}, {change}.",
    noWinner: "No arm is significantly better than the control.",
    lift: "a lift of {change}",
    difference: "a difference of {change}",
    withInterval: "{change} (95% interval {interval})",
    beatsRunnerUp: "It is also significantly better than the runner-up, {arm:quote} ({p}).",
    tiesRunnerUp: "It is not significantly better than the runner-up, {arm:quote} ({p}).",
    othersBetter: "{arms:quote} {count?is|are} significantly better than the control on {metric}.",
    othersWorse: "{arms:quote} {count?is|are} significantly worse than the control on {metric}.",
    soundSplit: "The split between the arms is as intended ({p}).",
  },
  lift: {
    title: "Lift",
    text: "Lift is the change as a share of the control’s value. The formulas work it out for {arm:quote}, on {metric}.",
    chart: "Lift in {metric}",
    description: "The lift over {control:quote}, with its 95% interval. Grey is not significant.",
    axis: "Relative lift",
    arm: "the {metric} of {arm:quote}",
    control: "that of the control, {control:quote}",
    difference: "Difference",
    differenceMeaning: "The absolute change.",
    name: "Relative lift",
    meaning: "The change as a share of the control’s value.",
  },
  test: {
    title: "Significance test",
    p: "The p-value is the chance of a difference at least this large if the arms were really alike. For {arm:quote}, {p}. Under 0.05 is significant.",
    adjusted: "With {arms} arms tested against the control, the verdict uses Holm’s correction, which gives {p}.",
    byImpression:
      "The test assumes that impressions are independent. If one person made many of them, it overstates the evidence: add a user column.",
    independentUnits: "Each {unit} counts once, and the test assumes that the {units} are independent.",
    byUnit: "The impressions of one {unit} tend to be alike, so the test counts {units}, not impressions.",
    chart: "Difference in {metric}",
    description:
      "Each arm less {control:quote}, with its 95% interval. An interval that crosses the dashed line includes no change.",
    points: "Percentage points",
    welch: "Welch’s t-test",
    twoProportion: "Two-proportion z-test",
    meaning: "The difference, in standard errors. Beyond about 2 either way, it is significant.",
    difference: "the difference",
    error: "its standard error, from the spread between {units}",
    pooled: "the rate of both arms together",
    controlSize: "the control’s {stage}",
    armSize: "the other arm’s {stage}",
  },
  changes: {
    title: "All comparisons",
    table: "Each arm against {control:quote}",
    description:
      "A difference in a rate is in percentage points (pp). The adjusted p allows for the number of arms, and of secondary metrics.",
    arm: "Arm",
    metric: "Metric",
    difference: "Difference",
    lift: "Lift",
    interval: "95% interval",
    adjusted: "Adjusted p",
  },
  metrics: {
    ctr: "Each arm is a funnel: some impressions get a click, and some clicks convert.",
    cr: "Users who click select themselves, so this rate does not compare like with like. An arm that draws more idle clicks lowers it without losing a sale.",
    cr_per_impression: "This rate counts everyone who saw the arm, so it is the fair test of which arm sells more.",
    mean_value:
      "Amounts such as spend are skewed, because a few users account for much of the total. They need more data than rates do.",
  },
  byArm: {
    title: "{metric} by arm",
    description: "The dashed line is the control’s value.",
    intervals: "Each solid line is a 95% interval.",
    firstArms: "These are the first {shown} of {arms} arms.",
    funnel: "Funnel by arm",
    funnelDescription: "The {stages:list} of each arm, with the control first.",
    count: "Count",
  },
  power: {
    title: "Minimum detectable lift",
    text: "A true lift of this size would be found four times in five. Where no difference was found, a smaller one may still exist. Halving this size takes four times the data.",
    description: "A shorter bar is a more sensitive test. The rarer an event, the larger a lift must be to show.",
    leastSensitive: "Each bar is for the arm with the least sensitive test.",
    meaning: "For the {metric} of {arm:quote}.",
    critical: "the standard errors that a difference must reach to be significant",
    margin: "the extra standard errors that give 80% power",
    error: "the standard error of the difference",
    control: "the control’s value",
  },
  split: {
    title: "Sample ratio check",
    equal: "The arms are expected to share the {units} equally. A chi-squared test of the split gives {p}.",
    stated: "The arms are expected to share the {units} as `split` says. A chi-squared test of the split gives {p}.",
    mismatch: "That is under {level}: look for a fault in how {units} were assigned, logged or filtered.",
    sound: "A sample ratio mismatch is reported under {level}.",
    name: "Chi-squared test of the split",
    meaning: "How far the arms are from their intended sizes. Chance alone gives about {degrees}.",
    observed: "the {units} that an arm has",
    expected: "those that it should have",
    table: "{units} by arm",
    description: "Chance moves an arm’s size by about the square root of that size.",
    found: "Observed",
    intended: "Expected",
  },
  warnings: {
    controlGuessed:
      "{name:quote} is taken as the control only because it comes first. If it is the new arm, every lift points the wrong way. Settle it with `control: {setting}` in report.yaml.",
    rowsWithoutArm: "Left out {size:row|rows} of {file} with no arm.",
    incompleteRows: "Left out {size:row|rows} of {file} with a missing cell.",
    conversionsWithoutClicks:
      "Some {units} have more conversions than clicks. All conversions are counted, so the conversion rate per click is not the share of clicks that converted. The rate per impression is the safer one.",
    fewUnits:
      "Uncertainty comes from how much {units} differ, and {arm:quote} has only {size}, so intervals and tests are rough at best.",
    giveTotals: "If impressions are independent of each other, give one row of totals for each arm.",
    usersInSeveralSlices:
      "Slices hold whole users, so those whose rows differ in {name:quote} are in the slice {several:quote}.",
    usersInSeveralArms:
      "{crossed:user|users} appeared in more than one arm, such as the one at {place}. They count once in each, but the tests assume that arms share nobody, and seeing both blurs the difference. Leave those users out, or keep each in the arm that they saw first.",
    sampleRatioMismatch:
      "{arm:quote} has {share} of the {units}, where {expected} was expected: too uneven for chance (p < {level}). A fault in assigning or logging can bias every comparison.",
    giveSplit: "If the arms were meant to differ in size, give their shares with `split`.",
  },
});
