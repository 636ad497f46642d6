import { messages } from "../../../locales/en/grammar.ts";

export const pictureWords = messages({
  loss: "1 − F1",
  score: "F1",
  objects: "{count:object|objects}, {missed:count} missed",
  detections: "{found:count} correct, {wrong:count} false",
  outcome: "{found:count} found, {missed:count} missed, {wrong:count} false",
  cut: "{outcome}. {drawn:count} of {all:count} shapes are drawn.",
  title: "Pictures of the worst images",
  description:
    "Ranked by each image’s F1, and then by its number of errors. Detections count from a score of {threshold:quantity}, where the run’s overall F1 is highest, and match at {measure} 0.5.",
  noDetections: "The run has no detections, so these are the images with the most objects.",
  legend: {
    true: "True object, found",
    found: "Correct detection",
    missed: "Missed object",
    false: "False detection",
    ignored: "Ignored object",
  },
  object: "{kind}: {label}",
  detection: "{verdict}: {label}, score {score:quantity}",
  scored: "{label} {score}",
});
