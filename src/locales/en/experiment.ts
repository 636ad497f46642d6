import { messages } from "./grammar.ts";

export const experiment = messages({
  /** The words inside formulas. */
  symbols: { perImpression: "imp" },
  title: "A/B experiments",
  /** What may be taken to vary independently. */
  units: {
    impressions: { one: "impression", many: "impressions" },
    users: { one: "user", many: "users" },
    rows: { one: "row", many: "rows" },
  },
  /** The steps of the funnel, as they stand in a sentence or a formula. */
  stages: { impressions: "impressions", clicks: "clicks", conversions: "conversions" },

  terms: {
    n: "the impressions, users or rows of the arm",
    impressions: "how often the arm was shown",
    clicks: "how often it was clicked",
    conversions: "purchases, or whatever else the goal is",
    totalValue: "the amounts of the arm, added up",
  },
  metrics: {
    ctr: { name: "Click-through rate", meaning: "Of the times that it was shown, the share that drew a click." },
    cr: { name: "Conversion rate per click", meaning: "How often a click led on to a purchase." },
    cr_per_impression: {
      name: "Conversion rate per impression",
      meaning: "How often a showing ended in a purchase: the whole funnel in one number.",
    },
    mean_value: {
      name: "Mean {column}",
      meaning: "The mean amount per unit, such as revenue per user. Units with nothing count as 0.",
    },
  },
  /** Why a rate is undefined. */
  noneOf: "there are no {stage}",

  /** Why a table is taken for an experiment's. */
  why: {
    namedControl: "you named a control or a split",
    namedColumns: "you named its columns",
    namedArms: "you named its arms",
    withGroup: "there are {outcome} and a group column",
    fileForEachArm: "there are {outcome}, and a file for each arm",
    withImpressions: "there are impressions and {outcome}",
    outcome: "there are {outcome}",
  },
  /** Why a column has its role, an arm is the control, or the variance is taken by some unit. */
  read: {
    namesPeople: "it names people, and some are on several rows",
    calledControl: "it is called so",
    comesFirst: "it comes first",
    variance: "variance",
    byUnit: "by {unit}",
    hasUsers: "there is a user column",
    amountInEachRow: "each row has an amount, and there is no user column",
    severalRows: "an arm has several rows of impressions",
    oneRowOfTotals: "each arm is one row of totals",
    impressionInEachRow: "each row is one impression, with no user column",
  },
  facts: { task: "A/B experiment with {arms} arms", control: "Control", value: "Value" },

  /** `change` is a `lift` or a `difference`, which may be `withInterval`. */
  verdict: {
    mismatch:
      "Nothing can be concluded until the uneven split is explained: its cause may have made the differences too.",
    wins: "{arm:quote} wins on {metric:inSentence}: {value} against {before} for {control:quote}, {change}.",
    leads:
      "{arm:quote} has the best {metric:inSentence}, and is significantly better than {control:quote}: {value} against {before}, {change}.",
    loses:
      "{arm:quote} is significantly worse than {control:quote} on {metric:inSentence}: {value} against {before}, {change}.",
    unclear:
      "There is no significant difference in {metric:inSentence}: {value} for {arm:quote} against {before} for {control:quote}, {change}.",
    unclearAmongArms:
      "After correcting for the number of arms, there is no significant difference in {metric:inSentence}: {value} for {arm:quote} against {before} for {control:quote}, {change}.",
    untested:
      "There is too little data to test {metric:inSentence}: {value} for {arm:quote} against {before} for {control:quote}, {change}.",
    noWinner: "No arm is significantly better than the control.",
    lift: "a lift of {change}",
    difference: "a difference of {change}",
    withInterval: "{change} (95% interval {interval})",
    beatsRunnerUp: "It is also significantly better than the runner-up, {arm:quote} ({p}).",
    tiesRunnerUp: "It is not significantly better than the runner-up, {arm:quote} ({p}).",
    othersBetter: "{arms:quote} {count?is|are} significantly better than the control on {metric:inSentence}.",
    othersWorse: "{arms:quote} {count?is|are} significantly worse than the control on {metric:inSentence}.",
    soundSplit: "The split between the arms is as intended ({p}).",
  },
  lift: {
    title: "Lift",
    text: "Lift is the change as a share of the control’s value. The formulas work it out for {arm:quote}, on {metric:inSentence}.",
    chart: "Lift in {metric:inSentence}",
    description: "The lift over {control:quote}, with its 95% interval. Grey is not significant.",
    axis: "Relative lift",
    arm: "the {metric:inSentence} of {arm:quote}",
    control: "that of the control, {control:quote}",
    difference: "Difference",
    differenceMeaning: "The absolute change.",
    name: "Relative lift",
    symbol: "Lift",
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
    chart: "Difference in {metric:inSentence}",
    description:
      "Each arm’s difference from {control:quote}, with its 95% interval. Where an interval crosses the dashed line, there may be no difference at all.",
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
    p: "p",
    adjusted: "Adjusted p",
  },
  metricNotes: {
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
    meaning: "For the {metric:inSentence} of {arm:quote}.",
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
    table: "{units:capitalise} by arm",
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
    /** `warning` is the one before it. */
    giveTotals: "{warning} If impressions are independent of each other, give one row of totals for each arm.",
    usersInSeveralSlices:
      "Slices hold whole users, so those whose rows differ in {name:quote} are in the slice {several:quote}.",
    usersInSeveralArms:
      "{crossed:user|users} appeared in more than one arm, such as the one at {file}, {place}. They count once in each, but the tests assume that arms share nobody, and seeing both blurs the difference. Leave those users out, or keep each in the arm that they saw first.",
    sampleRatioMismatch:
      "{arm:quote} has {share} of the {units}, where {expected} was expected: too uneven for chance (p < {level}). A fault in assigning or logging can bias every comparison.",
    /** `warning` is the one before it. */
    giveSplit: "{warning} If the arms were meant to differ in size, give their shares with `split`.",
  },
});
