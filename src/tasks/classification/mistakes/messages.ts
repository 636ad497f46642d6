import { messages } from "../../../locales/en/grammar.ts";

export const words = messages({
  loss: { wrong: "Error", wrongLabels: "Wrong labels", misordered: "Pairs out of order" },
  noLabels: "(none)",
  score: "score {score:quantity}",
  cells: {
    title: "Examples from each cell of the confusion matrix",
    description: "Choosing a cell of the confusion matrix shows these too.",
    right: "{actual:quote}, predicted correctly: {shown} of {total:row|rows}",
    wrong: "{actual:quote} predicted as {predicted:quote}: {shown} of {total:row|rows}",
  },
  labelsToCheck: {
    title: "Labels to check",
    text: "Labels to check: on {count:row|rows}, the model is at least 95% sure of another class than the recorded one. When it is this sure, it agrees with the label {agreement:percent} of the time, so some of these labels may be wrong.",
    description: "The rows that the model contradicts most strongly. A person should decide which of the two is right.",
  },
});
