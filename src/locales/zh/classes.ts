import { messages } from "./grammar.ts";

export const classes = messages({
  findings: { gapMayBeChance: "Its gap to the other classes may be due to chance." },
  classChart: { weakestOnly: "The chart shows the weakest {shown} of {classes:count} classes." },
  confusionChart: {
    title: "Confusion matrix",
    description:
      "Rows are actual classes and columns are predicted classes, so correct predictions lie on the diagonal. A stronger colour is a larger share of the row.",
    commonestMistake: "The most common mistake is {actual:quote} predicted as {predicted:quote}: {size}.",
    noMistakes: "There are no mistakes.",
  },
  confusionBars: {
    title: "Most common confusions (actual → predicted)",
    description:
      "A confusion matrix of {classes:count} classes is too large to read, so this shows its largest errors.",
  },
});
