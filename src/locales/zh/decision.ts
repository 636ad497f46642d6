import { messages } from "./grammar.ts";

export const decision = messages({
  primary: {
    setting: "The primary metric is {metric}, as `primary` says.",
    task: "The primary metric is {metric}, the default for this task.",
  },
  verdict: {
    higher: "{run:quote} has a higher {metric} than {baseline:quote}: {value} against {before}, {change}.",
    lower: "{run:quote} has a lower {metric} than {baseline:quote}: {value} against {before}, {change}.",
    same: "{run:quote} and {baseline:quote} have the same {metric}: {value}, {change}.",
    withInterval: "{change} (95% interval {interval})",
    better: "That is significantly better.",
    worse: "That is significantly worse.",
    unclear: "That is not significant.",
    unclearAmongRuns: "That is not significant after correcting for {runs:comparison|comparisons}.",
    untested: "The data allows no test of that.",
    onShared: "These values are on the {size} that the runs share.",
    overTrueClasses: "These values leave out the classes that are predicted and never occur in the truth.",
    onFolds: "These values are means over {folds:fold|folds}.",
    pooledOtherWay: "Over all folds together the order is the reverse: {value} against {before}.",
    foldsDisagree:
      "No winner can be named: as a mean over folds, {run:quote} has {metric} {value} against {before} for {baseline:quote}, but over all folds together it has {pooled} against {pooledBefore}. Folds of unequal size can cause that, since each counts the same in the mean.",
    foldsDisagreeInSuite:
      "No winner can be named: on a data set, the mean over folds changed one way and the value over all folds together the other.",
    incomplete: "No winner can be named: {run:quote} lacks some of the {units} that {baseline:quote} has.",
    invalid: "No winner can be named: the results of {run:quote} are not valid.",
    otherTestSet: "No winner can be named: {run:quote} and {baseline:quote} were measured on different test sets.",
    otherSettings: "No winner can be named: {run:quote} and {baseline:quote} were measured with different settings.",
    chosenThreshold:
      "No winner can be named: {metric} rests on a threshold that was chosen on the test rows, which the tests do not allow for.",
    noDirection: "No winner can be named, because nothing says whether a higher {metric} is better or worse.",
    notCompared:
      "{run:quote} and {baseline:quote} cannot be compared on {metric}, because one of them has no value for it.",
    secondaryWorse:
      "{runs:quote} {count?is|are} significantly worse on {metrics:list}, after correcting for the number of secondary metrics.",
    secondaryMixed:
      "{runs:quote} {count?is|are} significantly worse on {worse:list}, and better on {better:list}, after correcting for the number of secondary metrics.",
    secondaryBetter:
      "{runs:quote} {count?is|are} significantly better on {metrics:list}, after correcting for the number of secondary metrics.",
    moreMetrics: "{count:other metric|other metrics}",
    worseThanPrevious:
      "{run:quote} is significantly worse than {previous:quote}, which is listed before it: {metric} changed by {change}.",
  },
  power: {
    detectable: "This data would reliably detect a difference of {detectable}.",
    needed:
      "This data would reliably detect a difference of {detectable}. Detecting the observed difference would take about {needed}; this data has {size:count}.",
    cautious:
      "The test is cautious: the {count:count} {parts} tell only as much as about {effective:count} independent ones, because a few carry most of the difference or many move together.",
    byPart: "{run:quote} has the better {metric} in {wins:count} of {count:count} {parts}.",
    inEach: "{units} on each side",
    title: "Statistical power",
    text: "Power is the chance that a test finds a true difference. A result that is not significant does not show that the runs are equal: a difference smaller than the minimum detectable effect is easily missed.",
    name: "Minimum detectable effect",
    meaning: "The true difference in {metric} that this data would find four times in five.",
    critical: "the standard errors that a difference must reach to be significant",
    margin: "the extra standard errors that give 80% power",
    chart: "Minimum detectable effect by sample size",
    description:
      "Four times the data halves the effect that can be detected. The dashed line is the difference observed.",
    series: "Detectable with 80% power",
    mark: "This data",
    axis: "Difference in {metric}",
  },
  comparison: {
    title: "Comparison with the baseline",
    pairedById: "Both runs were tested on the same {units}, so the tests are paired.",
    pairedByPosition: "Both runs were tested on the same {units}, matched by their order, so the tests are paired.",
    joint: "All runs are rated together from the same {units}, and the tests allow for that.",
    unpaired:
      "The runs could not be matched {unit} by {unit}, so the tests are unpaired and find only large differences.",
    fixed: "{run:quote} fixed {fixed} that {baseline:quote} got wrong, and broke {broken} that it got right.",
    folds:
      "The runs were compared fold by fold. Folds share training rows, so the test is Nadeau and Bengio’s corrected t.",
    level:
      "A difference is significant when p is under 0.05. Secondary metrics are corrected for their number by Holm’s method.",
    levelAmongRuns:
      "A difference is significant when p is under 0.05 after Holm’s correction for {runs:comparison|comparisons}. Secondary metrics are also corrected for their number.",
  },
  workings: {
    /** Words that stand in formulas. */
    symbols: { run: "run", baseline: "baseline", fixed: "fixed", broken: "broken" },
    difference: "Difference in {metric}",
    interval: "Its 95% interval is {interval}.",
    noInterval: "It has no interval.",
    fixedShare: "Share of the changes that are fixes",
    fixedShareMeaning: "Between equally good runs this share is one half. McNemar’s test: {p}.",
    fixed: "right only in {run}",
    broken: "right only in {baseline}",
    statistic: "Test statistic",
    statisticMeaning: "The difference, in standard errors. The {test} test gives {p}.",
    change: "the difference",
    error: "the standard error of the difference",
    foldSpread: "the standard deviation of the folds’ differences",
    foldCount: "the folds compared",
    foldsPerRepeat: "the folds in one repeat",
  },
  differences: {
    title: "Difference from {baseline}",
    description:
      "Each dot is a difference, and its line is the 95% interval. Blue is significantly better, orange significantly worse, and grey neither.",
    axis: "Difference",
    axisOf: "Difference in {metric}",
    inPoints: "{title} (percentage points)",
  },
  tests: {
    title: "Significance tests",
    table: "Tests against {baseline}",
    description:
      "The adjusted p decides. It allows for the number of runs, and for a secondary metric also for the number of metrics.",
    run: "Run",
    metric: "Metric",
    difference: "Difference",
    interval: "95% interval",
    test: "Test",
    adjusted: "Adjusted p",
    verdict: "Verdict",
  },
  leaderboard: {
    title: "Leaderboard",
    clearWinner:
      "{best:quote} has the best {metric} of the {runs} runs, {value}, and is significantly better than all the others.",
    manyTied:
      "{best:quote} has the best {metric} of the {runs} runs, {value}. After correcting for all the pairs of runs, it is not significantly better than {count} of the others.",
    tiedWinner:
      "{best:quote} has the best {metric} of the {runs} runs, {value}. After correcting for all the pairs of runs, it is not significantly better than {tied:quote}.",
    unranked: "{runs:quote} cannot be compared with these, and {count?has|have} no rank.",
    noneRanked: "The runs are not ranked, because no two of them have valid results on the very same test set.",
    method:
      "Every pair of runs is tested. The best run was picked by looking at the results, so Holm’s correction covers all {pairs:pair|pairs}.",
    overTrueClasses:
      "These values leave out the classes that are predicted and never occur in the truth, so that all runs are ranked over the same classes.",
    chart: "{metric} by run, best first",
    description:
      "Each line is a 95% interval. Blue marks the best run and those that are not significantly worse. Paired tests can separate runs whose intervals overlap.",
    table: "Who beats whom",
    tableDescription: "A run beats another when it is significantly better.",
    rank: "Rank",
    standing: "Against the best",
    isBest: "best",
    isTied: "tied",
    isWorse: "worse",
    isUnranked: "no verdict",
    beats: "Beats",
    beatsRanks: "{count?rank|ranks} {ranks}",
  },
  folds: {
    title: "Cross-validation folds",
    text: "For {run:quote}, {metric} has a mean of {mean} over {folds:fold|folds}, with a standard deviation of {sd}. The value reported elsewhere on this page, {value}, pools the rows of all folds.",
    name: "Mean over folds",
    meaning: "What scikit-learn’s cross_val_score and tidymodels report.",
    total: "the folds’ values, added up",
    count: "the number of folds",
    chart: "{metric} in each fold",
    description: "Each dot is one fold. The dashed line is the mean of {run:quote}.",
    axis: "Fold",
    worst: "The worst is fold {name}, with {value}.",
    worstNamed: "The worst fold is {name:quote}, with {value}.",
    worstTied: "The worst {count:count} folds all have {value}: {names:quote}.",
    worstMark: "Worst fold",
    ofRun: "{fold}: {run}",
    cut: "These are the worst {shown} of {total:count} folds.",
    withheld:
      "The folds are given by their first row, because their names may be private. List {columns:quote} under `show` to publish them.",
  },
  sampling: {
    clusters: "Clusters",
    folds: "Folds",
    repeats: "Repeats",
    fact: "{count} ({column})",
    cluster: "cluster",
    manyClusters: "clusters",
    manySeries: "series",
  },
  found: {
    source: "{count?column|columns} {names:quote}",
    cluster:
      "its values repeat, so the intervals allow for rows that share one being alike. `cluster: none` under `columns` turns that off",
    fold: "its name and values are those of cross-validation folds. `fold: none` under `columns` turns that off",
    repeat: "the same rows recur under each of its values. `repeat: none` under `columns` turns that off",
  },
  gate: {
    ofRun: "This gate is about {run:quote}.",
    sameRun: "Both runs have the very same files and settings.",
    incomplete: "It cannot pass, because the run lacks some predictions.",
    mismatch: "It cannot pass, because the arms were not split as intended.",
    void: "It cannot pass, because a warning voids the result.",
    wayThrough:
      "If that is intended, add `--accept-new {id}`, or in the starter workflow give the pull request the label `accept-new:{label}`.",
    waived: "That was accepted with `--accept-new`.",
    undefined: "{metric} is undefined, because {reason}.",
    value: "{metric} is {value}.",
    overTrueClasses: "Without the classes that are only predicted, it is {value}.",
    valueWithInterval: "{metric} is {value}, with a 95% interval of {interval}.",
    noInterval: "{metric} is {value}, but there is too little data for an interval.",
    noIntervalBecause: "{metric} is {value}, but it has no interval, because {reason}.",
    allSlices: "It holds in all {count:slice|slices}. The worst is {slice:quote}.",
    failedSlices: "It fails in {failed} of {count:slice|slices}. The worst is {slice:quote}.",
    unclearAmongSlices:
      "{metric} changed by {change} against {baseline:quote}, which is not significant after correcting for the number of slices ({p}).",
    notCompared: "{metric} cannot be compared with that of {baseline:quote}.",
    untested: "{metric} changed by {change} against {baseline:quote}, and the data allows no test.",
    better: "{metric} changed by {change} against {baseline:quote}, which is significantly better ({p}).",
    worse: "{metric} changed by {change} against {baseline:quote}, which is significantly worse ({p}).",
    unclear: "{metric} changed by {change} against {baseline:quote}, which is not significant ({p}).",
    unclearAmongRuns:
      "{metric} changed by {change} against {baseline:quote}, which is not significant after correcting for the number of runs ({p}).",
    changed: "{metric} changed by {change} against {baseline:quote}.",
    possibleLoss: "A loss of up to {loss} cannot be ruled out.",
    noLoss: "The 95% interval rules out any loss.",
    withinMargin: "The 95% interval allows a loss of at most {loss}, which is within the margin of {margin}.",
    pastMargin: "The 95% interval allows a loss of {loss}, which is more than the margin of {margin}.",
    withinShare:
      "The 95% interval allows a loss of at most {loss}, which is within {share} of the baseline’s value ({margin}).",
    pastShare:
      "The 95% interval allows a loss of {loss}, which is more than {share} of the baseline’s value ({margin}).",
    marginNeeds: "If the change stays as it is, passing would take about {needed}.",
  },
  unchecked: {
    "new report": "It cannot be checked, because the report is new and has no baseline for {metric}.",
    "new metric": "It cannot be checked, because {baseline:quote} has no stored {metric} by today’s definition.",
    "test set": "It cannot be checked, because {baseline:quote} was measured on another test set.",
    settings: "It cannot be checked, because {baseline:quote} was measured with other settings.",
    rivals: "It cannot be checked, because the votes against {baseline:quote} contradict the difference in {metric}.",
    "chosen threshold":
      "It cannot be checked, because {metric} rests on a threshold that was chosen on the test rows. Choose it on other rows, and give `threshold` a number.",
    folds:
      "It cannot be checked, because {metric} changed one way as a mean over folds, and the other way over all folds together.",
    "invalid run": "It cannot be checked, because the results of {baseline:quote} are not valid.",
    "no rows":
      "It cannot be checked, because {baseline:quote} was stored without its {units}. List the baseline’s own file under `runs`.",
    "fewer units":
      "It cannot pass, because the run has fewer {units} than {baseline:quote}, and may lack the hard ones.",
  },
  warnings: {
    fewClusters:
      "There are only {clusters:cluster|clusters}, so the intervals are wide and the tests find only large differences. Collect more clusters: more rows in each will not help.",
    unevenClusters:
      "A few large clusters hold most of the rows: the {clusters:cluster|clusters} tell as much as {effective} of equal size. So the intervals are wide, and the tests find only large differences.",
    heavyTails:
      "A few extreme {units} dominate {metrics:list}, so the interval is wide. Check those {units} for faults in the data.",
    incompleteRun:
      "{run:quote} is incomplete: it lacks {size} that {baseline:quote} has. If those are the hard ones, it looks better than it is, so it gets no verdict and passes no gate. Add the missing predictions, or set `missing: skip` to compare the shared {units}.",
    unpaired:
      "{run:quote} and {baseline:quote} are compared unpaired, because {obstacle}. Such a test finds only large differences.",
    otherTestSet:
      "{run:quote} and {baseline:quote} cannot be matched {unit} by {unit}, because {obstacle}. A difference may come from the data, so there is no verdict. Evaluate both on one test set, with an id in each file. If they are separate random samples of one population, set `unpaired: true`.",
    sharedRows:
      "{run:quote} and {baseline:quote} are compared on the {size} that they share. Each run's own values are on all its {units}: {count:count} for {run:quote}, and {before:count} for {baseline:quote}.",
    runsDifferInCase:
      "{alike:quote} differ only in letter case, spacing or a full stop, and count as different runs. If they are one run, spell them the same way.",
    oneRun: "there is only one run",
    controlIsBaseline: "an experiment's baseline is its control, which `control` names",
  },
  certainty: {
    title: "Confidence intervals",
    value: "For {run:quote}, {metric} is {value} on {size}, with a 95% interval of {interval}.",
    independent: "The intervals assume that the {units} are independent. They cover sampling error and nothing else.",
    clustered:
      "The sampling unit is the cluster: there are {count}, by {column:quote}. The intervals are cluster-robust, so they allow for rows of one cluster being alike.",
    dependent: "The intervals allow for {units} that depend on each other. They cover sampling error and nothing else.",
    repeated:
      "Each value is the mean over {count} repeats, by {column:quote}. Its interval includes both the test set’s noise and the spread between repeats. Formulas and charts pool the repeats, so their results can differ slightly from the means.",
    methods: "The methods are {methods}.",
    betweenMethods: "; ",
    method: "{method} for {metrics:list}",
    chart: "Values with their 95% intervals",
    description: "Each dot is the value on this data. Its line is the range that is plausible for all such {units}.",
    axis: "Value",
  },
  ends: {
    /** Words that stand in formulas. */
    symbols: { low: "low", high: "high" },
    low: "{metric}, lower end",
    high: "{metric}, upper end",
    z: "the 97.5% point of the normal distribution",
    t: "the 97.5% point of Student’s t",
    successes: "successes",
    trials: "trials",
    wilsonLow: "The lowest true share that is consistent with this result.",
    wilsonHigh: "The highest true share that is consistent with this result.",
    aroundValue: "Wilson’s interval around the value, with a standard error of {error:quantity}.",
    aroundCorrected:
      "Wilson’s interval around the bias-corrected value, {centre}, with a standard error of {error:quantity}.",
    effectiveSuccesses: "n times that value",
    effectiveTrials: "the effective sample size: a share of this many trials has the same standard error",
    nearBound:
      "The mean is too near 0 or 1 for t, so this is Wilson’s interval, which holds for any scores in between.",
    independentUnits: "the number of independent cases",
    value: "the value",
    lessBias: "the value, corrected for its bias",
    withExtreme: "the value with one more case as extreme as any seen, since a sample tends to miss the most extreme",
    error: "the standard error: how much the value varies between samples",
    bias: "the bias: how much sampling noise adds to the value",
    minusMargin: "The value minus its margin of error.",
    plusMargin: "The value plus its margin of error.",
    corrected: "The lower end allows for the whole estimated bias, and the upper end for half of it.",
    rescaled: "The interval of {metric:inSentence}, on this metric’s scale.",
    rate: "how much this metric rises when {metric:inSentence} rises by 1",
    onLogScale: "The margin of error is applied on the log scale, which keeps the interval in the metric’s range.",
    onLogitScale: "The margin of error is applied on the logit scale, which keeps the interval in the metric’s range.",
  },
});
