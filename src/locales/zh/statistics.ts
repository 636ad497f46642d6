import { messages } from "./grammar.ts";

export const statistics = messages({
  /** Of intervals, as they stand inside a sentence. */
  methods: {
    wilson: "Wilson’s score interval",
    t: "Student’s t",
    delong: "DeLong’s method",
    influence: "the influence function (delta method)",
    bootstrap: "a seeded bootstrap",
  },
  /** Each stands alone in a table, and in "the … test". */
  tests: {
    mcnemar: "exact McNemar",
    delong: "DeLong",
    "paired-t": "paired t",
    "paired-influence": "paired delta method",
    "paired-bootstrap": "paired bootstrap",
    "two-proportion-z": "two-proportion z",
    "exact-binomial": "exact binomial",
    stored: "MOVER",
    "by-dataset": "combined over data sets",
    sign: "sign test over data sets",
    "head-to-head": "head-to-head sign",
    welch: "Welch’s t",
    "corrected-t": "corrected resampled t",
    "diebold-mariano": "Diebold–Mariano",
  },
  verdicts: {
    better: "better",
    worse: "worse",
    unclear: "not significant",
    lostToCorrection: "not significant after correction",
    untested: "no test",
    withheld: "no verdict",
  },
  /** Why a value has no interval. These reasons, and those below, follow "because". */
  noInterval: {
    outsideRange: "the value is outside the metric’s range",
    oneUnit: "a single case or cluster says nothing of how the next would differ",
    noSpread: "the data shows no variation to measure its uncertainty by",
    rareClasses:
      "{rare:count} of the {classes:count} classes have fewer than {fewest} independent cases in the truth, and an average over such rare classes is biased by an unknown amount",
    shortSeries:
      "one series with {times:time point|time points} cannot show how long its errors persist, which takes {fewest}",
    fewTimes:
      "forecasts for {times:time point|time points} cannot show whether the series err together, which takes {fewest}. If they are independent, name the series’ column in `columns: { cluster: … }`",
  },
  noValue: { classAbsent: "the class does not occur", zeroBaseline: "the baseline's value is 0" },
  /** Why two runs cannot be paired. */
  unpaired: {
    counted: "counted rows do not say which rows are the same",
    incomplete: "one of them is incomplete",
    sizes: "they differ in size",
    ids: "their ids differ, or repeat",
    leftOut: "different rows were left out of them",
    repeatedIds: "their ids repeat",
    weights: "their weights differ",
    inputsById: "the same id has different inputs in them",
    inputsByPosition: "they have no ids, and their inputs differ",
    truthsById: "the same id has different truths in them",
    truthsByPosition: "they have no ids, and their truths are not in the same order",
    repeats: "they have different numbers of repeats",
  },
});
