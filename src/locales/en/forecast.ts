import { messages } from "./grammar.ts";

export const forecast = messages({
  title: "Forecasting",
  forecasts: { one: "forecast", many: "forecasts" },

  terms: {
    signedError: "each forecast ŷ minus its actual value y, added up",
    absoluteActual: "the actual values, added up without their signs",
    symmetricError: "each error as a share of the mean of the actual value and the forecast, added up, with 0/0 as 0",
    series: "the series that have a scale",
    scaledMae: "each series’ MAE over that of the seasonal naive forecast on its training values, added up",
    scaledRmse: "each series’ RMSE over that of the seasonal naive forecast on its training values, added up",
    pinballLoss:
      "the loss ρ of each quantile q, added up: τ times the error if q is too low, and 1 − τ times if it is too high",
    levels: "the quantile levels τ",
    dispersion: "the weighted widths of the intervals, added up",
    overprediction: "how far the intervals lie above the actual values, weighted and added up",
    underprediction: "how far the intervals lie below the actual values, weighted and added up",
    inside: "actual values inside their {percent}% prediction interval, ends included",
  },
  /** Words that stand in formulas. */
  symbols: {
    naive: "naive",
    pinball: "Pinball",
    dispersion: "width",
    overprediction: "too high",
    underprediction: "too low",
    coverage: "Coverage",
    inside: "inside",
  },
  metrics: {
    bias: {
      name: "Bias",
      meaning: "The mean of forecast minus actual. Above 0, the forecasts are too high on average.",
    },
    wape: { name: "WAPE", meaning: "The total absolute error as a share of the total actual value." },
    smape: {
      name: "sMAPE",
      meaning:
        "The mean error as a share of the mean of actual value and forecast, from 0 to 200% as in the M4 competition.",
    },
    mase: {
      name: "MASE",
      meaning: "MAE relative to the seasonal naive forecast’s on the training values, averaged over the series.",
    },
    rmsse: {
      name: "RMSSE",
      meaning: "RMSE relative to the seasonal naive forecast’s on the training values, averaged over the series.",
    },
    pinball: { name: "Pinball loss", meaning: "The mean quantile loss, over all forecasts and quantile levels." },
    wis: {
      name: "WIS",
      meaning:
        "The weighted interval score: the width of the prediction intervals, plus a penalty for actual values outside them.",
    },
    coverage: {
      name: "{percent}% coverage",
      meaning:
        "The share of actual values inside the {percent}% prediction interval. It should be close to {percent}%.",
    },
  },
  halvedSmape: "utilsforecast leaves out the factor 2",
  /** Why a metric is undefined. "It" is the dummy baseline. */
  reasons: {
    allZero: "all the actual values are 0",
    noScale: "every training series is constant, too short or missing",
    tinyScale: "a training series is too near constant to divide by",
    noQuantiles: "it has no quantiles",
  },

  /** Why the tables are taken for forecasts. */
  why: {
    hubverse: "the columns are those of a hubverse model output",
    nixtla: "the columns are those of Nixtla’s and Prophet’s tables",
    quantiles: "the rows have quantiles or bounds, and each a time of its own",
  },
  /** What a reading is about, where that is not a role or a setting. */
  subjects: { quantiles: "quantiles", pointForecast: "point forecast", intervals: "intervals" },
  /** Where something was read from, and why. */
  read: {
    holdsDates: "it holds dates",
    timesRepeat: "the times repeat without it",
    hubWrites: "the hubverse writes it there",
    noOtherTime: "the forecasts state no other time",
    horizonCounts: "no column states it, and the horizon is taken to count {unit}",
    horizonCountsSeveral: "no column states it, and the horizon is taken to count steps of {count} {unit}",
    columnForEachModel: "each model has a column",
    namesSaySo: "their names say so",
    levelWasSet: "you set it",
    median: "the median",
    hasMedian: "the run has a 0.5 quantile",
    matched: "matched on {keys:quote}",
    matchedLatest: "matched on {keys:quote}, in the latest version by as_of",
    inRowOrder: "in the order of its rows",
  },
  /** Why a setting has no effect. */
  unused: {
    season: "there is no `training`",
    level: "the files have no bounds without a level",
    dates: "the times are not dates",
    target: "no column names a target",
  },

  facts: {
    series: "Series",
    period: "Period",
    horizon: "Horizon ({unit})",
    cutoffs: "Cutoffs",
  },
  steps: {
    years: "years",
    quarters: "quarters",
    months: "months",
    weeks: "weeks",
    days: "days",
    hours: "hours",
    minutes: "minutes",
    seconds: "seconds",
    steps: "steps",
  },
  axes: { date: "Date", time: "Time", value: "Value" },
  losses: { absolute: "Absolute error", scaled: "Scaled error" },
  dummy: {
    seasonal: "Seasonal naive",
    repeatsSeason: "repeating the last {season:count} known values",
    naive: "Naive forecast",
    repeatsLast: "repeating the last known value",
  },
  intervals: {
    panel: {
      source: "each series is a cluster, and they may err together",
      why: "there are {count} series or more, or the period is short",
    },
    autocorrelated: { source: "they allow for autocorrelation", why: "there are fewer than {count} series" },
  },
  series: { title: "Forecast against actual" },
  seriesChart: {
    only: "Forecast and actual values",
    typical: {
      title: "A typical series: {name}",
      rank: "The middle one of {count:count} series. {measure}: {loss} on average.",
    },
    worst: {
      title: "The worst series: {name}",
      rank: "The worst of {count:count} series. {measure}: {loss} on average.",
    },
    forecast: "Forecast",
    quantile: "{level} quantile",
    actual: "Actual",
    plain: "The closer the two lines, the better.",
    bands: "The shaded {count?band is|bands are} the {levels:list} prediction {count?interval|intervals}.",
    separateWindows: "Only backtest windows that do not overlap are drawn.",
    shortestHorizon: "Each time is drawn at its shortest horizon.",
    latest: "These are the last {count:count} time points.",
  },
  horizon: {
    title: "Error by horizon",
    ofExample: "h = {horizon:quantity}",
    text: "{measure} averages {first:quantity} at horizon {near:quantity}, and {last:quantity} at horizon {far:quantity} (in {unit}).",
    worst: "It is worst at horizon {at:quantity}, where it averages {most:quantity}.",
  },
  horizonChart: {
    title: "Mean error at each horizon",
    description: "The horizon is how far ahead a forecast was made. Errors usually grow with it.",
    overlay: "One line for each run. Lower is better.",
  },
  wis: {
    title: "Weighted interval score (WIS)",
    text: "WIS scores the median and {count:prediction interval|prediction intervals} together, in the unit of the data. Here it is {value:quantity}. Wide intervals raise it, and so do actual values outside them.",
  },
  wisChart: {
    title: "The three parts of WIS",
    description: "The bars add up to WIS. The last two are penalties for forecasts that missed the actual value.",
    dispersion: "Interval width",
    overprediction: "Too high",
    underprediction: "Too low",
  },
  coverage: {
    title: "Coverage of the prediction intervals",
    text: "The {percent}% prediction intervals hold {value:percent} of the actual values. Less than stated means that they are too narrow or off centre, and more that they are too wide.",
  },
  coverageChart: {
    title: "Stated against observed coverage",
    bars: "The two bars of an interval should be about equally long.",
    curve: "Well-calibrated intervals lie on the dashed diagonal. Below it, they hold fewer actual values than stated.",
    axis: "Actual values inside the interval",
    interval: "{percent}% interval",
    stated: "Stated coverage",
    observed: "Observed coverage",
  },
  pinball: {
    title: "Pinball loss",
    text: "The pinball loss, or quantile loss, is {value:quantity} over {count:quantile level|quantile levels}. It charges a high quantile more for being too low, and a low quantile more for being too high.",
  },
  calibrationChart: {
    title: "Calibration of the quantiles",
    description:
      "Nine in ten actual values should be at or below the 90% quantile, and so on: that is the dashed diagonal.",
    x: "Quantile level",
    y: "Actual values at or below it",
  },
  scaled: {
    title: "MASE and RMSSE",
    seasonal:
      "MASE is {value:decimal}. At 1, the errors are as large as those of the seasonal naive forecast on the training data, which repeats the value from {season:count} steps earlier. Every series counts equally, whatever its size.",
    plain:
      "MASE is {value:decimal}. At 1, the errors are as large as those of the naive forecast on the training data, which repeats the previous value.",
    setSeason: "MASE is scaled by the naive forecast. For seasonal data, set `season`.",
    naiveHere: "On the period that is scored here, that forecast has a MASE of {value:decimal}.",
    byCutoff: "As in utilsforecast, each cutoff is scored by itself, and a series’ score is the mean over its cutoffs.",
    undefined: "MASE and RMSSE are undefined, because {reason}.",
  },
  scaledChart: {
    title: "MASE by series",
    bars: "Left of the dashed line, the errors are smaller than the naive forecast’s in training.",
    histogram: "Series left of the dashed line have smaller errors than the naive forecast had in training.",
    cutHistogram:
      "Series left of the dashed line have smaller errors than the naive forecast had in training. The last bar includes all larger values.",
    onlySeries: "The series",
  },
  point: {
    title: "MAE, RMSE and WAPE",
    text: "The point forecast is off by {mae:quantity} on average (MAE). RMSE, which gives large errors more weight, is {rmse:quantity}.",
    pooled: "These pool all forecasts, so series with large values count the most.",
    setTraining: "Set `training` to get MASE, in which all series count equally.",
  },
  overTimeChart: {
    title: "Error over time",
    description: "The MAE of the forecasts for each period. A peak is a period that was hard to forecast.",
  },
  bias: {
    title: "Bias",
    text: "The bias is {bias:+quantity}. It is forecast minus actual, so above 0 the forecasts are too high. A regression’s residual has the opposite sign.",
  },
  biasChart: {
    title: "Bias over time",
    description: "Above the dashed line the forecasts were too high, and below it too low.",
    axis: "Forecast − actual",
  },
  smape: {
    title: "sMAPE",
    text: "The symmetric mean absolute percentage error runs from 0 to 200%. Any error on an actual value of 0 counts as 200%, so prefer WAPE or MASE for intermittent demand.",
  },
  findings: {
    worseThanNaive: "The forecasts are less accurate than {description}: {metric} is {value} against {other}.",
    undercovered: "The {percent}% prediction intervals hold only {value:share} of the actual values.",
    overcovered:
      "The {percent}% prediction intervals hold {value:share} of the actual values, so they are wider than they need to be.",
    tooHigh: "The forecasts are {size:quantity} too high on average, against an MAE of {mae:quantity}.",
    tooLow: "The forecasts are {size:quantity} too low on average, against an MAE of {mae:quantity}.",
    dominantSeries:
      "One of the {count:count} series, {name:quote}, has {share:share} of the absolute error, so the pooled metrics say less about the others.",
  },
  /** One of the first three is the `series` of the others. */
  training: {
    theSeries: "the series",
    one: "series {example:quote}",
    several: "{size:count} series, such as {example:quote},",
    constant:
      "The training values of {series} are constant at a lag of {season:count}, so the naive error is 0 and cannot be divided by. MASE and RMSSE leave those forecasts out.",
    short:
      "The training values of {series} are missing or too few: a season of {season:count} needs more than {season:value|values} before the forecast. MASE and RMSSE leave those forecasts out.",
    uneven:
      "The training times of {series} are not evenly spaced. MASE and RMSSE compare each value with the one {season:row|rows} earlier, which may be in another part of the season. Add the missing times.",
    overlapping:
      "The training values of {series} reach into the forecast period. MASE and RMSSE use only those before the first forecast.",
  },
  warnings: {
    assumedLevel:
      "{columns:quote} are taken as an {percent}% interval, which is Prophet’s default. If you changed interval_width, set `level`, as in `level: 95`.",
    unknownLevel:
      "{columns:quote} are not scored, because their names do not say what level the interval has. Set `level`, as in `level: 95`.",
    otherOutputTypes:
      "Left out {count:row|rows} of {file} with the output type {others:quote}. Only the {type} forecasts are scored.",
    otherTargets:
      "Only the target {target:quote} is scored. The forecasts of {others:quote} are left out, as they are for no time or have no actual values. Set `target` to score another.",
    modelsWithoutTarget:
      "Left out {count:model|models} with no quantile, median or mean of the target {target:quote}: {models:quote}.",
    modelsWithoutActual: "Left out {count:model|models} whose forecasts have no actual value yet: {models:quote}.",
    rowsWithoutLevel: "Left out {count:row|rows} with no quantile level in column {column:quote}.",
    incomplete:
      "Left out {count:forecast|forecasts} with an actual value and a missing prediction or quantile. If those are the hard ones, the numbers flatter the model.",
    notForecast:
      "The run lacks forecasts for {count:actual value|actual values} of the truth. If those are the hard ones, the numbers flatter the model.",
    incompleteModel:
      "The model lacks forecasts for {count:actual value|actual values} of the truth, which may be the hard ones. To compare models on the forecasts that they share, set `missing: skip`.",
    noActualAt: "Left out {count:forecast|forecasts} of {file} with no actual value yet, for {from}.",
    noActualBetween:
      "Left out {count:forecast|forecasts} of {file} with no actual value yet, for times from {from} to {to}.",
    /** `leftOut` is one of the two before it. */
    seriesWithoutActual:
      "{leftOut} {count:count} series {count?has|have} no actual value at all, starting with {example:quote}.",
    crossed:
      "The quantiles are crossed in {count:forecast|forecasts}. At {where}, the {lower} quantile is {high} and the {upper} quantile is {low}. They are scored as given: sort each forecast’s quantiles to correct this.",
    levelsDiffer:
      "The runs have different quantile levels. So that they can be compared, the pinball loss and WIS use only those that all have: {levels:list}.",
    noSharedLevels:
      "The runs have no quantile level in common besides the median, so the pinball loss and WIS could not be compared and are left out.",
    noTime:
      "No time column was found, so the rows are taken to be in time order. If they are not, name the column as `time` under `columns`.",
  },
});
