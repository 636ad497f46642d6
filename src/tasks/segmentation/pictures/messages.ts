import { messages } from "../../../locales/en/grammar.ts";

export const pictureWords = messages({
  loss: "1 − mIoU",
  score: "mIoU",
  title: "Pictures of the worst images",
  description:
    "Ranked by each image’s own mIoU, lowest first. Void pixels are left clear. The table below gives the actual and predicted class of each image’s main mistake.",
  caption: "mIoU {miou:percent}, with {wrong:percent} of the pixels wrong",
  truth: "Truth",
  prediction: "Prediction",
  difference: "Difference",
  wrong: "Wrong pixel",
  others: "Other classes",
  void: "(void)",
});
