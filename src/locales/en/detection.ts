import type { Messages } from "../../core/messages.ts";
import { messages } from "./grammar.ts";

const TEXTS = {
  findings: {
    weakestClass:
      "The weakest class is {label:quote}, with an AP of {value:percent} on {objects:object|objects}. The mean over classes is {average:percent}.",
    costliestError:
      "The costliest error type is “{name}”. Fixing it alone would raise mAP at IoU 0.5 from {actual:percent} to {fixed:percent}.",
    smallObjects:
      "Small objects are detected worse: their mAP is {small:percent}, against {large:percent} for large objects.",
  },

  mapSection: {
    title: "Mean average precision (mAP)",
    text: "A detection is correct if it has the right class and overlaps its object enough. Average precision (AP) is high when most objects of a class are found and false detections get low scores. mAP is the mean over the {classes:class|classes} in the truth.",
    mask: "This is mask AP: overlap is measured on the masks, pixel by pixel.",
    keypoints: "This is keypoint AP: overlap is measured by object keypoint similarity (OKS).",
    range: "AP ranges from {lowest:percent} for {worst:quote} to {highest:percent} for {best:quote}.",
  },
  classesChart: { title: "AP by class", description: "The dashed line is the mAP, {map}." },

  errorsSection: {
    title: "Error types",
    text: "Every false detection and missed object is one of six error types (TIDE, Bolya et al., 2020).",
    noCost: "Fixing any single type would not raise mAP at IoU 0.5.",
    caution:
      "Errors with low scores cost little, so the most common type may not be the costliest. The costs do not add up, because fixing one type changes the cost of the others.",
  },
  errorTypes: {
    wrongClass: "Wrong class",
    wrongClassMeaning: "The detection fits an object of another class",
    poorBox: "Poor box",
    poorBoxMeaning: "The class is right, but the IoU is between 0.1 and 0.5",
    bothWrong: "Both wrong",
    bothWrongMeaning: "A poor box on an object of another class",
    duplicate: "Duplicate",
    duplicateMeaning: "A detection with a higher score already matched the object",
    background: "Background",
    backgroundMeaning: "Its IoU with every object is at most 0.1",
    missed: "Missed",
    missedMeaning: "An object with no detection, not even a poor or misclassified one",
  },
  errorCostWorking: {
    name: "Cost of “{name}”",
    nameWithoutCost: "Cost of an error type",
    meaning: "The gain in mAP at IoU 0.5 from fixing this error type alone.",
    mended: "mAP at IoU 0.5 without these errors",
    actual: "mAP at IoU 0.5 as measured",
  },
  errorsChart: {
    title: "mAP lost to each error type",
    description: "Each bar is the gain in mAP at IoU 0.5 from fixing that type alone.",
    axis: "mAP lost (percentage points)",
    series: "mAP lost",
  },
  errorCountsTable: {
    title: "Error counts",
    description: "All detections are counted, however low their score.",
    type: "Type",
    meaning: "Meaning",
    count: "Count",
  },

  sizesSection: {
    title: "Object size",
    text: "Small objects have an area up to 32 × 32 pixels, and large ones from 96 × 96. The truth has {small} small, {medium} medium and {large} large objects. Each size has its own mix of classes, so the three values do not average to the overall mAP.",
    keypoints:
      "Medium objects have an area from 32 × 32 to 96 × 96 pixels, and large ones more. The truth has {medium} medium and {large} large objects. COCO has no keypoint AP for small objects.",
  },
  sizesChart: {
    title: "mAP and average recall by size",
    description: "Sizes with few objects have less reliable values.",
    axis: "Value",
    averageRecall: "Average recall",
  },

  fitSection: {
    title: "IoU thresholds",
    text: "Intersection over union (IoU) is the area that a detection shares with its object, divided by the area they cover together. mAP is {map50} at an IoU threshold of 0.5, and {map75} at 0.75. A gap between the two means that objects are found but located imprecisely.",
    keypoints:
      "mAP is {map50} at an OKS threshold of 0.5, and {map75} at 0.75. A gap between the two means that objects are found but their keypoints are placed imprecisely.",
  },
  iouThresholdsChart: {
    title: "mAP by IoU threshold",
    description:
      "A higher threshold requires a closer fit. The dashed line is the mean of the ten points: the mAP, {map}.",
    x: "IoU threshold",
  },

  recallSection: {
    title: "Average recall",
    text: "Average recall is the share of objects found, ignoring false detections. It is roughly the highest mAP that better confidence scores alone could give. Here it is {mar100}, averaged over the classes and the ten IoU thresholds.",
  },
  recallChart: {
    title: "Average recall by detection limit",
    description:
      "The limit applies to each class on each image. With a limit of 1, only one object of a class can be found per image.",
    axis: "Average recall",
    category: "Top {cap}",
    averageRecall: "Average recall",
    byThreshold: "Recall by IoU threshold",
    byThresholdDescription: "Average recall is the mean over all ten thresholds from 0.5 to 0.95.",
    allThresholds: "All ten",
    threshold: "IoU {threshold}",
  },

  conventionsSection: {
    title: "COCO, VOC and VOC07 compared",
    text: "The same detections score {map} by COCO’s rules, {vocMap} by PASCAL VOC’s and {voc07Map} by VOC 2007’s. All three are called mAP, so compare only numbers that follow the same rules. The table shows the effect of each rule.",
    allDifficult: "VOC’s rules give no score here, because every object is marked difficult.",
  },
  conventionsTable: {
    title: "From COCO to VOC07, one rule at a time",
    description: "Each row changes one rule of the row above. The changes are in percentage points (pp).",
    rule: "Rule",
    change: "Change",
    coco: "COCO: ten IoU thresholds, 101 recalls",
    iouHalf: "IoU 0.5 alone",
    exactArea: "The exact area, not 101 recalls",
    voc: "VOC: its own matching",
    vocAtIou: "VOC: its own matching, at IoU {vocIou}",
    voc07: "VOC07: 11 recalls, not the area",
  },
  vocMatching: {
    differs:
      "VOC’s matching judges {differing:count} of the {detections:detection|detections} differently from COCO’s at IoU 0.5.",
    agrees: "Here VOC’s matching agrees with COCO’s at IoU 0.5 on every detection, although its rules differ.",
    otherIou: "It requires an IoU of {vocIou}, as set for this report.",
    difficult: "It leaves out the {difficult:object|objects} marked difficult, which COCO counts.",
    crowds: "It ignores a detection on a crowd only if it fits the whole crowd. COCO ignores any detection inside one.",
    noCap: "It counts the {capped:detection|detections} beyond COCO’s cap of {mostDetections}.",
    pixelEdges: "It counts both edges of a box as pixels, so boxes are one pixel wider and taller.",
    nearestOnly: "It tries only the object with the highest IoU. If that one is already matched, COCO tries the next.",
  },

  classCurvesSection: {
    title: "Precision–recall curves",
    text: "Each class is drawn at IoU 0.5. A curve that drops to 0 before the right edge means that some objects are never found. A curve that sags early means that false detections have high scores.",
    selection:
      "Of {classes:class|classes}, the {commonest} most common are shown first, then the weakest that have a correct detection.",
  },
  prChart: {
    title: "Precision–recall curve, mean over classes",
    description:
      "The mean of the classes’ interpolated precision at each recall. The area under each curve is the mAP at its IoU threshold.",
    overlay: "One curve for each run: interpolated precision at IoU 0.5, averaged over classes. Higher is better.",
    series: "IoU {iouThreshold}",
    recall: "Recall",
    precision: "Precision",
    envelope: "Envelope",
    measured: "As measured",
  },
  classCurveChart: { description: "{found:count} of {support:object|objects} found. AP at IoU 0.5 is {ap}." },

  workedMatchesSection: {
    title: "Worked example: matching detections",
    wholeClass:
      "The class {label:quote} is small enough to follow by hand: it has {objects:object|objects} and {detections:detection|detections}.",
    partOfClass:
      "This example uses part of the class {label:quote}: its {objects:object|objects} on {images:image|images}, and its top {detections:detection|detections} there. The AP is for this part only.",
    text: "Take the detections in order of score. A detection is a hit if its IoU with an unmatched object of its class is at least 0.5. After each row, precision is the hits divided by the detections so far, and recall is the hits divided by the {objects:object|objects}.",
  },
  workedMatchesTable: {
    title: "Detections of {label:quote}, highest score first",
    titleOfPart: "Detections of {label:quote} on {images:image|images}, highest score first",
    description:
      "IoU is with the object that decided the verdict. For a wrong class, that object belongs to another class.",
    score: "Score",
    iou: "IoU",
    verdict: "Verdict",
    hitsSoFar: "Hits so far",
    precision: "Precision",
    recall: "Recall",
    image: "Image",
    hit: "Hit",
    inCrowd: "In a crowd: not counted",
    insideOut: "Negative size: not counted",
    tally: "{hits} of {seen}",
  },
  workedAreaSection: {
    title: "Worked example: from matches to AP",
    text: "The envelope, or interpolated precision, is the best precision at a given recall or beyond. Recall reaches {recall:percent}, and beyond that precision counts as 0. AP is the envelope’s mean height, which can be measured in three ways. All three use COCO’s matching here.",
  },
  workedCurveChart: {
    title: "Precision–recall curve for {label:quote}",
    description:
      "Each dot is one counted row of the table. A hit moves the curve right, and an error moves it down. The envelope fills in the dips, and the area under it is the AP.",
  },
  envelopeSteps: {
    hits: "hits on step s of the envelope",
    recalls: "sampled recalls on step s of the envelope",
    height: "the height of that step",
  },
  workedAreaWorking: {
    name: "The exact area, as in VOC",
    meaning: "Each hit adds one object to the recall.",
    objects: "objects in the truth",
  },
  sampledAreaWorking: {
    name: "At {recalls} recalls, as in {rules}",
    meaning: "The envelope is sampled at the recalls {listed}.",
  },

  warnings: {
    imagesWithoutTruth:
      "There is no truth file for {count:image|images} of the run ({images}). Such an image counts as background, so all its detections are false.",
    boxesFitAnotherForm:
      "The run’s boxes are read as {form}, but they fit the objects far better as {better} ({formName}).",
    boxesMissObjects:
      "Almost no box of the run overlaps an object of any class. Check that the boxes are {formName}, and are scaled to the original images, not to the model’s resized input.",
    unlistedObjects:
      "Left out {count:annotation|annotations} whose image or category the truth does not list, as pycocotools does. The first is at {first}.",
    insideOut:
      "{count:box has|boxes have} a negative width or height, first at {first}. As in pycocotools, such a box matches nothing, and is ignored if its area is negative.",
    zeroArea:
      "{count:object has|objects have} a box and an area of 0, first at {first}. As in pycocotools, {count?it counts|they count} as small. Give each object its area in pixels.",
    repeatedObjectsDropped:
      "The truth lists {repeats:box|boxes} twice, first at {location}. Each is counted once, as in Ultralytics.",
    repeatedObjectsKept:
      "The truth lists {repeats:box|boxes} twice, first at {location}. Each counts twice, as in pycocotools, so one copy is usually missed.",
    classesDisagree:
      "Boxes that overlap an object almost never have its class. Check that the run and the truth use the same class numbers.",
    detectionsCapped:
      "COCO’s metrics count only the {mostDetections} highest-scoring detections of each class on an image, which leaves out {cut:detection|detections} on {images:image|images}. An object found only by those counts as missed. VOC’s metrics have no such cap.",
    posesCapped:
      "Keypoint AP counts only the {mostDetections} highest-scoring detections of each class on an image, which leaves out {cut:detection|detections} on {images:image|images}.",
    noDetections: "The run has no detections, so every object counts as missed.",
    imagesWithoutDetections:
      "The run has no detection on {count:image|images} with objects ({images}), and those objects count as missed. If the model was run on only some images, remove the others from the truth.",
    classNeverPredicted: "The run never detects {labels}, for an AP of 0.",
    classNotInTruth:
      "The truth has no object of {labels}. Such a class has no AP, so its false detections do not lower mAP.",
  },
} as const;

/** The messages are written for boxes. Masks and keypoints differ from them in some terms alone. */
export const detection = {
  box: messages(TEXTS),
  mask: wordsWith([
    ["Poor box", "Poor mask"],
    ["poor box", "poor mask"],
  ]),
  keypoints: wordsWith([
    ["Poor box", "Poor pose"],
    ["poor box", "poor pose"],
    ["IoU", "OKS"],
    ["In a crowd", "On an ignored object"],
  ]),
};

function wordsWith(terms: [string, string][]): Messages<typeof TEXTS> {
  const texts = terms.reduce((text, [from, to]) => text.replaceAll(from, to), JSON.stringify(TEXTS));
  return messages(JSON.parse(texts) as typeof TEXTS);
}
