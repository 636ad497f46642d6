import { messages } from "./grammar.ts";

export const capacity = messages({
  metrics: {
    precision: {
      name: "Precision@{k}",
      ofShare: "The share of positives among the top {k} of the rows by score.",
      ofCount: "The share of positives among the top {k:row|rows} by score.",
    },
    recall: {
      name: "Recall@{k}",
      ofShare: "The share of all positives that are in the top {k} of the rows by score.",
      ofCount: "The share of all positives that are in the top {k:row|rows} by score.",
    },
    lift: {
      name: "Lift@{k}",
      ofShare: "How many times as many positives the top {k} of the rows hold as a random pick would.",
      ofCount: "How many times as many positives are in the top {k:row|rows} as in a random pick.",
    },
    ks: {
      name: "KS statistic",
      meaning: "The largest gap, at any threshold, between the shares of positives and of negatives above it.",
    },
    gini: { name: "Gini", meaning: "ROC AUC on a scale where 0 is random and 1 is perfect." },
    accuracy: {
      name: "Top-{k} accuracy",
      meaning: "The share of rows whose true class is among the top {k} by score.",
    },
  },
  terms: {
    rowsOfShare: "{k} of the rows, rounded up",
    rowsOfCount: "the rows that are taken",
    found: "positives among the rows that are taken",
    ksTp: "positives above the threshold with the largest gap",
    ksFp: "negatives above that threshold",
    hitsSymbol: "correct",
    hits: "rows whose true class is among their top {k}",
  },
  tooFewRows: "there are fewer than {k} rows",
  // Why a number in `k` has no effect.
  unused: {
    allClasses: "there are only {classes} classes, so the true one is always among them",
    severalLabels: "a row may have several labels",
    noPositive: "with more than two classes, the top rows need `positive` to name a class",
    noScores: "there are no scores to rank by",
  },
  threshold: {
    chosen:
      "`{rule}` gives the threshold {threshold} on these rows. Metrics of the predicted classes take it as fixed, so compare runs on precision@{k} or recall@{k}, which allow for its moving.",
    tied: "`{rule}` gives the threshold {threshold}, which takes {taken:row|rows} and not {rows:count}, because rows that tie at that score come in together. For exactly that capacity, read precision@{k} and recall@{k}.",
  },

  section: {
    title: "Top rows: precision, recall and lift",
    text: "A team that can handle only so many cases takes those with the highest scores for {label:quote}. Rows that tie at the cut count in proportion.",
  },
  panel: {
    title: "Try another capacity",
    outside: "does not follow it",
    label: "Top",
    finding: "Taking the top {rows:row|rows} finds {tp:count} of the {positives:count} of class {label:quote}.",
  },
  gainsChart: {
    title: "Cumulative gains",
    description: "How much of {label:quote} is found as rows are taken from the highest score down.",
    overlay: "One curve for each run.",
    chance: "The dashed diagonal is a random order.",
    x: "Share of rows taken",
    y: "Recall",
  },
  liftChart: {
    title: "Lift",
    description:
      "The share of {label:quote} among the rows taken, as a multiple of its overall {rate:percent}. The dashed line is a random order.",
    y: "Lift",
  },

  decilesSection: {
    title: "Lift and deciles",
    text: "In a sound model, positives grow rarer all the way down the list, so lift falls steadily towards 1.",
  },
  decileTable: {
    title: "Decile table",
    description:
      "The rows in ten equal groups, from the highest score for {label:quote} down. The last three columns count all rows down to the end of the group.",
    decile: "Decile",
    lowestScore: "Lowest score",
    rows: "Rows",
    positives: "Positives",
    rate: "Positive rate",
    recall: "Recall",
    lift: "Lift",
    gap: "TPR − FPR",
  },

  ksSection: {
    title: "KS and Gini",
    text: "Credit scoring measures a ranking by these two. KS looks at the one threshold that parts the classes best, and Gini at all of them.",
  },
  ksChart: {
    title: "KS chart",
    description: "Rows are taken from the highest score for {label:quote} down. KS is the length of the dashed line.",
    y: "Share of the group taken",
    positives: "Positives (TPR)",
    negatives: "Negatives (FPR)",
  },

  topClassesSection: {
    title: "Top-k accuracy",
    text: "Where a person chooses from a short list, the true class only has to be on it.",
  },
  topClassesChart: {
    title: "Top-k accuracy",
    description: "The model compared with always listing the commonest classes.",
    axis: "Accuracy",
    category: "Top {k}",
    commonest: "Commonest classes",
  },
});
