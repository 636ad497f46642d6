import { messages } from "./grammar.ts";

export const segmentation = messages({
  /** The words inside formulas. */
  symbols: { true: "true", pixels: "pixels", correct: "correct" },
  title: "Segmentation",
  images: { one: "image", many: "images" },
  pixels: { one: "pixel", many: "pixels" },
  // In place of a class, for a pixel with the void label.
  void: "(void)",
  loss: "1 − mIoU",

  classTerms: {
    tp: "pixels of the class that were found",
    fp: "other pixels given the class",
    fn: "pixels of the class that were missed",
    actual: "pixels of the class in the truth",
    predicted: "pixels of the class in the prediction",
    intersection: "pixels of the class in both the truth A and the prediction B",
    union: "pixels of the class in either",
  },
  classMetrics: {
    intersection: {
      name: "Intersection",
      meaning: "The pixels that both the truth and the prediction give to the class.",
    },
    union: { name: "Union", meaning: "The pixels that the truth or the prediction gives to the class." },
    iou: {
      name: "IoU",
      meaning: "The area that the truth and the prediction share, divided by the area that either covers.",
    },
    dice: {
      name: "Dice",
      meaning: "The shared area divided by the mean of the true and predicted areas. It equals F1 on pixels.",
    },
  },
  terms: {
    classes: "classes in the truth or the prediction",
    trueClasses: "classes in the truth",
    pixels: "all pixels whose truth is not void",
    correct: "pixels given the right class",
    iouOfClass: "IoU of class c",
    diceOfClass: "Dice of class c",
    pixelsOfClass: "pixels of class c in the truth",
    imageScores: "each image's own mIoU, added up",
    scoredImages: "images that are not all void",
  },
  metrics: {
    miou: {
      name: "mIoU",
      meaning: "How well the predicted regions overlap the true ones, averaged equally over the classes.",
    },
    pixelAccuracy: { name: "Pixel accuracy", meaning: "The share of pixels given the right class." },
    meanDice: { name: "Mean Dice", meaning: "The mean Dice coefficient of the classes. It is never below mIoU." },
    weightedIou: {
      name: "Frequency-weighted IoU",
      meaning: "The mean IoU of the classes, weighted by their true areas.",
    },
  },
  rivalOfMiou: "Some tools score each image alone and take the mean of those scores instead",
  // Why a metric has no value.
  allVoid: "every pixel of the truth is void",

  // How the files were read, and why.
  read: {
    subjects: { masks: "masks", voidLabel: "void label" },
    arePng: "the files are PNG masks",
    masks: "{run:quote} against {truth:quote}",
    byName: "paired by file name",
    oneFileEach: "one file each",
    noVoidLabel: "none",
    byDefault: "that is the default",
    blackAndWhite: "0 as {black:quote} and 255 as {white:quote}",
    noOtherValue: "the masks hold no other value, and no void label is named",
  },
  facts: {
    task: "Semantic segmentation",
    classes: "Classes",
    noClasses: "none",
    leftOut: "Left out",
    unpredicted: "{count:count} of {all:count} truth masks, which have no prediction",
    unpredictedRange: "{fewest:count} to {most:count} of {all:count} truth masks, which have no prediction",
  },

  dummy: { name: "Majority class", description: "giving every pixel the class {label:quote}" },
  findings: {
    weakestClass: "The weakest class is {label:quote}, with an IoU of {value:share}.",
    predictedAs: "{share:share} of its pixels are predicted as {other:quote}.",
    wronglyIncludes: "{share:share} of the pixels predicted as {label:quote} are really {other:quote}.",
    smallClassesWorse:
      "Pixel accuracy, {accuracy:share}, hides errors in the small classes: mIoU, which counts all classes equally, is {miou:share}.",
  },

  overlapSection: {
    title: "Intersection over union (IoU)",
    text: "A class’s IoU is the area that the truth (A) and the prediction (B) share, divided by the area that either covers. The pixels of all images are pooled. mIoU is the mean over the {classes:class|classes} in the truth or the prediction, as in mmsegmentation.",
    range: "IoU ranges from {lowest:percent} for {worst:quote} to {highest:percent} for {best:quote}.",
    weakestWorked: "The formulas show the weakest {worked}.",
  },
  iouChart: { title: "IoU by class", description: "The dashed line is the mIoU, {mean:percent}.", axis: "IoU" },
  boxesPanel: {
    title: "Move the boxes",
    outside: "does not change",
    finding: "A covers {actual:pixel|pixels} and B covers {predicted}. They share {shared}.",
  },

  pixelAccuracySection: {
    title: "Confusion matrix and pixel accuracy",
    text: "The model gave the right class to {correct:count} of {pixels:pixel|pixels}.",
    voidLeftOut:
      "That leaves out {dropped:pixel|pixels} ({share:percent} of all) whose truth is the void label, {voidLabel}.",
  },

  imagesSection: {
    title: "Scores by image",
    text: "Here each image is scored alone, over the classes in its own truth or prediction. A few stray pixels of an absent class can lower that score a lot, so also check the share of wrong pixels.",
  },
  worstImagesTable: {
    title: "Worst images",
    description: "Sorted by each image’s own mIoU. The main mistake reads actual class → predicted class.",
    image: "Image",
    wrongPixels: "Wrong pixels",
    mainMistake: "Main mistake",
    noMistake: "none",
  },
  pictures: {
    title: "Pictures of the worst images",
    description:
      "Ranked by each image’s own mIoU, lowest first. Void pixels are left clear. The table below gives the actual and predicted class of each image’s main mistake.",
    caption: "mIoU {miou:percent}, with {wrong:percent} of the pixels wrong",
    truth: "Truth",
    prediction: "Prediction",
    difference: "Difference",
    wrong: "Wrong pixel",
    others: "Other classes",
  },
  imagesChart: {
    title: "mIoU by image",
    description:
      "The mIoU of each of the {images:image|images}. The dashed line is the overall mIoU, with all pixels pooled.",
    x: "mIoU of the image",
    images: "Images",
  },

  frequenciesSection: {
    title: "Class imbalance",
    text: "The largest classes dominate pixel accuracy and frequency-weighted IoU. Simply {description} has a pixel accuracy of {pixelAccuracy}, but an mIoU of {miou}. If frequency-weighted IoU is above mIoU, small classes do worse than large ones.",
  },
  frequenciesChart: {
    title: "Class frequencies",
    description:
      "Each class’s share of the pixels. Where the prediction’s bar is longer, the model over-predicts that class.",
    largestOnly: "The chart shows the largest {shown} of {classes:class|classes}.",
    axis: "Share of pixels",
    truth: "Truth",
    prediction: "Prediction",
  },

  diceSection: {
    title: "Dice coefficient",
    text: "Dice, common in medical imaging, measures the same overlap as IoU but counts the shared area twice. The formula shows the class with the lowest IoU, {label:quote}.",
  },
  diceChart: {
    title: "IoU and Dice by class",
    description: "Dice is never below IoU, and both rank the classes in the same order.",
    axis: "Overlap",
  },

  warnings: {
    truthWithoutPrediction:
      "{count:truth mask has|truth masks have} no prediction ({files}) and {count?is|are} left out.",
    predictionWithoutTruth:
      "{count:predicted mask has|predicted masks have} no truth ({files}) and {count?is|are} left out.",
    allVoid:
      "Every pixel of the truth has the void label, {voidLabel}, so nothing is scored. If it is a class, write `ignore: none`.",
    noBetterThanBaseline:
      "mIoU, {own:percent}, is no better than the majority-class baseline: {description} scores {baseline:percent}. Check that the truth and the prediction use the same class numbers.",
    classNeverPredicted:
      "{count?Class|Classes} {labels:quote} {count?is|are} never predicted, so {count?its|their} IoU is 0, and counts in mIoU.",
    classNotInTruth:
      "{count?Class|Classes} {labels:quote} {count?is|are} predicted but in no truth mask, so {count?its|their} IoU is 0, and counts in mIoU. Resizing masks by any method but nearest neighbour can create such stray values.",
    voidPredicted:
      "The predictions hold the void label, {voidLabel}, on {unanswered:pixel|pixels} where the truth has a class. Each counts as a miss of that class. If it is a class itself, write `ignore: none`.",
  },
});
