import { messages } from "./grammar.ts";

// Detections are matched by their boxes, masks or keypoints. A message that differs between these has a key for each.
export const detection = messages({
  /** The words inside formulas. */
  symbols: {
    small: "small",
    medium: "medium",
    large: "large",
    mask: "mask",
    keypoints: "keypoints",
    hits: "hits",
    fixed: "fixed",
  },
  title: "Object detection",
  images: { one: "image", many: "images" },
  // These are every `{measure}`.
  measures: { box: "IoU", mask: "IoU", keypoints: "OKS" },
  // These are every `{size}` and `{extent}`.
  sizes: {
    small: { size: "small", extent: "up to 32 × 32 pixels" },
    medium: { size: "medium", extent: "from 32 × 32 to 96 × 96 pixels" },
    large: { size: "large", extent: "from 96 × 96 pixels up" },
  },
  // For masks and keypoints, the name of each of COCO's metrics goes through one of these.
  nameFor: { box: "{name}", mask: "Mask {name:inSentence}", keypoints: "Keypoint {name:inSentence}" },

  // Means over the classes. `each` says what one class's value is.
  metrics: {
    map: {
      name: "mAP",
      meaning:
        "COCO’s main metric: average precision, averaged over all classes and ten {measure} thresholds from 0.5 to 0.95.",
      each: "AP of class c, averaged over the ten {measure} thresholds",
      atEachThreshold: "the mean AP of the classes at {measure} threshold t, for t = 0.5, 0.55, …, 0.95",
    },
    mapAt: {
      name: "mAP at {measure} {threshold}",
      loose: "The mean AP of the classes when a detection need only be roughly in place.",
      strict: "The mean AP of the classes when a detection must fit closely.",
      each: "AP of class c at {measure} {threshold}",
    },
    mapOfSize: {
      name: "mAP, {size} objects",
      meaning: "mAP on the objects with an area {extent}.",
      each: "AP of class c on its {size} objects",
    },
    // For a run that has these beside its boxes.
    mapOfShapes: {
      mask: {
        name: "Mask mAP",
        meaning: "mAP with detections and objects matched by the IoU of their masks.",
        each: "AP of class c by its masks, averaged over the ten thresholds",
      },
      keypoints: {
        name: "Keypoint mAP",
        meaning: "mAP with detections and objects matched by the similarity of their keypoints.",
        each: "AP of class c by its keypoints, averaged over the ten thresholds",
      },
    },
    recallOfBest: {
      name: "Average recall at 1",
      meaning: "The share of objects found by the best detection of each class on each image.",
      each: "recall of class c with the best detection on each image, averaged over the ten {measure} thresholds",
    },
    recallWithin: {
      name: "Average recall at {most}",
      meaning: "The share of objects found by the best {most} detections of each class on each image.",
      each: "recall of class c with the best {most} detections on each image, averaged over the ten {measure} thresholds",
    },
    poseRecallAt: {
      name: "Average recall at OKS {threshold}",
      meaning: "The share of objects found with an OKS of at least {threshold}, averaged over the classes.",
      each: "recall of class c at OKS {threshold}",
    },
    recallOfSize: {
      name: "Average recall, {size} objects",
      meaning: "Average recall on the objects with an area {extent}.",
      each: "average recall of class c on its {size} objects",
    },
    voc: {
      name: "VOC mAP",
      meaning: "The mean AP of the classes by PASCAL VOC’s rules since 2010: one IoU threshold, and the exact area.",
      each: "the area under the envelope of class c",
    },
    voc07: {
      name: "VOC07 mAP",
      meaning: "The mean AP of the classes by PASCAL VOC’s rules of 2007, which read each curve at eleven points.",
      each: "the mean of the envelope of class c at the recalls 0, 0.1, …, 1",
    },
  },
  // The classes that a mean runs over, and why it has no value without any.
  classSets: {
    all: { meaning: "classes with an object in the truth", whenEmpty: "the truth has no objects" },
    ofSize: {
      meaning: "classes with a {size} object in the truth",
      whenEmpty: "the truth has no {size} objects ({extent})",
    },
    mask: {
      meaning: "classes with masks in the truth",
      whenFaulty: "the masks cannot be scored, and `overlap: mask` shows why",
    },
    keypoints: {
      meaning: "classes with keypoints in the truth",
      whenFaulty: "the keypoints cannot be scored, and `overlap: keypoints` shows why",
    },
    voc: {
      meaning: "classes with an object that is neither difficult nor a crowd",
      whenEmpty: "the truth has no objects that VOC counts",
    },
  },
  classTerms: {
    objects: "objects of the class in the truth",
    apAtEachThreshold: "the class’s AP at {measure} threshold t, for t = 0.5, 0.55, …, 0.95",
    envelope: "the envelope at {measure} {threshold}, read at the recalls 0, 0.01, …, 1 and added up",
    found: "objects found at {measure} threshold t, for t = 0.5, 0.55, …, 0.95",
    vocObjects: "objects of the class that are neither difficult nor crowds",
    vocEnvelope: "the envelope at each object found under VOC’s rules, added up",
    voc07Envelope: "the envelope under VOC’s rules, read at the recalls 0, 0.1, …, 1 and added up",
  },
  classMetrics: {
    ap: {
      name: "AP",
      meaning: "The area under one class’s precision–recall curve, averaged over ten {measure} thresholds.",
    },
    apAt: {
      name: "AP at {measure} {threshold}",
      meaning: "The area under one class’s precision–recall curve, at an {measure} threshold of {threshold}.",
    },
    recall: {
      name: "Average recall",
      meaning: "The share of one class’s objects that are found, averaged over the ten {measure} thresholds.",
    },
    voc: {
      name: "VOC AP",
      meaning: "The exact area under one class’s interpolated precision–recall curve, with PASCAL VOC’s matching.",
    },
    voc07: {
      name: "VOC07 AP",
      meaning: "One class’s interpolated precision averaged at eleven recalls, with PASCAL VOC’s matching.",
    },
    noObjects: "the truth has no object of this class",
    noVocObjects: "the truth has no object of this class that VOC counts",
  },

  // Why the files are taken for detections.
  why: {
    records: "each record holds an image's boxes and scores",
    voc: "the files are VOC XML",
    coco: "the files are COCO JSON",
    outlines: "the folder holds text files of outlines",
    boxes: "the folder holds text files of boxes",
  },
  // How the files were read, and why.
  read: {
    subjects: { objects: "objects", detections: "detections", images: "images" },
    forms: {
      xywh: "left, top, width, height",
      xyxy: "left, top, right, bottom",
      yxyx: "top, left, bottom, right",
      cxcywh: "centre x, centre y, width, height",
    },
    scales: { pixels: "pixels", fractions: "fractions of the image" },
    boxes: "{file}, as {form} in {scale}",
    scoreFirst: "{file}, as {form} in {scale}, with the score first",
    scoreLast: "{file}, as {form} in {scale}, with the score last",
    mask: "{file}, as masks",
    outlines: "{file}, as outlines in fractions of the image",
    keypoints: "{file}, as keypoints in pixels",
    whyForm: {
      stated: "you set `boxes`",
      coco: "it is COCO JSON",
      voc: "it is VOC’s format",
      torchvision: "as torchvision writes them",
      noBoxes: "there are no boxes",
      fractions: "the numbers are fractions, as in YOLO text",
      notCorners: "read as corners, some boxes would have a negative size",
      outlines: "the lines are YOLO outlines",
    },
    onGrid: "the lines are YOLO outlines; an image of unknown size is taken as {side} × {side} pixels",
    overlap: { box: "the IoU of boxes", mask: "the IoU of masks", keypoints: "object keypoint similarity (OKS)" },
    whyOverlap: {
      stated: "you set `overlap`",
      mask: "the run has masks and no boxes",
      keypoints: "the run has keypoints and no boxes",
      boxesAnd: {
        mask: "the run has boxes; set `overlap: mask` for all the metrics of its masks",
        keypoints: "the run has boxes; set `overlap: keypoints` for all the metrics of its keypoints",
      },
    },
    paired: "paired with the truth’s",
    imagesPaired: { oneFile: "each is one image’s file", byName: "by file name", byId: "by id" },
    classesPaired: {
      byName: "by name",
      byOwnNames: "by the names in the run’s own files",
      byId: "by the truth’s category ids",
      byNumber: "by number",
      byList: "by the list of class names",
      afterOffset: "{how}, after adding {offset}",
    },
  },
  // Where a warning finds a box, in a format without lines.
  facts: {
    objects: "Objects",
    classes: "Classes",
    crowds: "Crowds",
    difficult: "Marked difficult",
    unlabelled: "Without labelled keypoints",
  },
  // Why a setting has no effect.
  unused: {
    sigmas: "keypoints are not scored",
    boxes: "boxes are not scored",
    iou: "VOC’s metrics are not defined for keypoints",
    fixedForm: "these formats fix how a box is written, and the boxes fit that",
  },

  findings: {
    weakestClass:
      "The weakest class is {label:quote}, with an AP of {value:share} on {objects:object|objects}. The mean over classes is {average:share}.",
    costliestError:
      "The costliest error type is “{name:inSentence}”. Fixing it alone would raise mAP at {measure} 0.5 from {actual:share} to {fixed:share}.",
    smallObjects:
      "Small objects are detected worse: their mAP is {small:share}, against {large:share} for large objects.",
  },

  mapSection: {
    title: "Mean average precision (mAP)",
    text: "A detection is correct if it has the right class and overlaps its object enough. Average precision (AP) is high when most objects of a class are found and false detections get low scores. mAP is the mean over the {classes:class|classes} in the truth.",
    mask: "This is mask AP: overlap is measured on the masks, pixel by pixel.",
    keypoints: "This is keypoint AP: overlap is measured by object keypoint similarity (OKS).",
    beside: {
      mask: "The run has masks as well as boxes. Mask mAP scores its masks, and every other metric its boxes.",
      keypoints:
        "The run has keypoints as well as boxes. Keypoint mAP scores its keypoints, and every other metric its boxes.",
    },
    range: "AP ranges from {lowest:percent} for {worst:quote} to {highest:percent} for {best:quote}.",
  },
  classesChart: { title: "AP by class", description: "The dashed line is the mAP, {map}." },

  errorsSection: {
    title: "Error types",
    text: "Every false detection and missed object is one of six error types (TIDE, Bolya et al., 2020).",
    noCost: "Fixing any single type would not raise mAP at {measure} 0.5.",
    caution:
      "Errors with low scores cost little, so the most common type may not be the costliest. The costs do not add up, because fixing one type changes the cost of the others.",
  },
  errorTypes: {
    wrongClass: "Wrong class",
    wrongClassMeaning: "The detection fits an object of another class",
    poorFit: { box: "Poor box", mask: "Poor mask", keypoints: "Poor pose" },
    poorFitMeaning: "The class is right, but the {measure} is between 0.1 and 0.5",
    bothWrong: "Both wrong",
    bothWrongMeaning: {
      box: "A poor box on an object of another class",
      mask: "A poor mask on an object of another class",
      keypoints: "A poor pose on an object of another class",
    },
    duplicate: "Duplicate",
    duplicateMeaning: "A detection with a higher score already matched the object",
    background: "Background",
    backgroundMeaning: "Its {measure} with every object is at most 0.1",
    missed: "Missed",
    missedMeaning: "An object with no detection, not even a poor or misclassified one",
  },
  errorCostWorking: {
    name: "Cost of “{name:inSentence}”",
    nameWithoutCost: "Cost of an error type",
    meaning: "The gain in mAP at {measure} 0.5 from fixing this error type alone.",
    mended: "mAP at {measure} 0.5 without these errors",
    actual: "mAP at {measure} 0.5 as measured",
  },
  errorsChart: {
    title: "mAP lost to each error type",
    description: "Each bar is the gain in mAP at {measure} 0.5 from fixing that type alone.",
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
    category: "{size:capitalise}, {objects:object|objects}",
    averageRecall: "Average recall",
  },

  fitSection: {
    title: "{measure} thresholds",
    text: "Intersection over union (IoU) is the area that a detection shares with its object, divided by the area they cover together. mAP is {map50} at an IoU threshold of 0.5, and {map75} at 0.75. A gap between the two means that objects are found but located imprecisely.",
    keypoints:
      "mAP is {map50} at an OKS threshold of 0.5, and {map75} at 0.75. A gap between the two means that objects are found but their keypoints are placed imprecisely.",
  },
  iouThresholdsChart: {
    title: "mAP by {measure} threshold",
    description:
      "A higher threshold requires a closer fit. The dashed line is the mean of the ten points: the mAP, {map}.",
    x: "{measure} threshold",
  },

  maskSection: {
    title: "Mask IoU",
    text: "The IoU of two masks is the number of pixels in both, divided by the number in either. The example is the median of the {hits:match|matches} at IoU 0.5.",
    sizes: "As in pycocotools, a detection that also has a box is sorted into a size by the area of that box.",
    name: "IoU of one {label:quote} on image {image:quote}",
    meaning: "Pixels in both masks are counted once in the denominator.",
    shared: "pixels in both masks",
    predicted: "pixels in the predicted mask",
    actual: "pixels in the true mask",
    chart: "IoU of the matched masks",
    description:
      "A match counts at every threshold up to its IoU, so bars on the right add the most to mAP. The dashed line is the median.",
    count: "Matches",
  },
  keypointSection: {
    title: "Object keypoint similarity (OKS)",
    text: "Each labelled keypoint scores 1 if it is placed exactly, and less the further off it is. Larger objects, and keypoints with a larger σ, are allowed more distance. OKS is the mean score, and takes the place of IoU in matching. The example is the median of the {hits:match|matches} at OKS 0.5.",
    pointName: "Similarity of its worst keypoint, {name:quote}",
    pointMeaning: "The score falls off as a Gaussian of the distance.",
    distance: "distance from the true keypoint, in pixels",
    area: "area of the object, in pixels",
    sigma: "the constant of this keypoint",
    name: "OKS of one {label:quote} on image {image:quote}",
    meaning: "Keypoints that the truth does not label are left out.",
    similarities: "similarity of keypoint i",
    labelled: "labelled keypoints",
    chart: "Mean similarity by keypoint",
    description: "Over the matches at OKS 0.5, worst first. The dashed line is their mean OKS.",
    weakest: "These are the weakest {shown} of {all} keypoints.",
    axis: "Mean similarity",
    unnamed: "keypoint {number}",
  },

  recallSection: {
    title: "Average recall",
    text: "Average recall is the share of objects found, ignoring false detections. It is roughly the highest mAP that better confidence scores alone could give. Here it is {recall}, averaged over the classes and the ten {measure} thresholds.",
  },
  recallChart: {
    title: "Average recall by detection limit",
    description:
      "The limit applies to each class on each image. With a limit of 1, only one object of a class can be found per image.",
    axis: "Average recall",
    category: "Top {cap}",
    averageRecall: "Average recall",
    byThreshold: "Recall by OKS threshold",
    byThresholdDescription: "Average recall is the mean over all ten thresholds from 0.5 to 0.95.",
    allThresholds: "All ten",
    threshold: "OKS {threshold}",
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
    text: "Each class is drawn at {measure} 0.5. A curve that drops to 0 before the right edge means that some objects are never found. A curve that sags early means that false detections have high scores.",
    selection:
      "Of {classes:class|classes}, the {commonest} most common are shown first, then the weakest that have a correct detection.",
  },
  prChart: {
    title: "Precision–recall curve, mean over classes",
    description:
      "The mean of the classes’ interpolated precision at each recall. The area under each curve is the mAP at its {measure} threshold.",
    overlay:
      "One curve for each run: interpolated precision at {measure} 0.5, averaged over classes. Higher is better.",
    series: "{measure} {threshold}",
    recall: "Recall",
    precision: "Precision",
    envelope: "Envelope",
    measured: "As measured",
  },
  classCurveChart: { description: "{found:count} of {support:object|objects} found. AP at {measure} 0.5 is {ap}." },

  workedMatchesSection: {
    title: "Worked example: matching detections",
    wholeClass:
      "The class {label:quote} is small enough to follow by hand: it has {objects:object|objects} and {detections:detection|detections}.",
    partOfClass:
      "This example uses part of the class {label:quote}: its {objects:object|objects} on {images:image|images}, and its top {detections:detection|detections} there. The AP is for this part only.",
    text: "Take the detections in order of score. A detection is a hit if its {measure} with an unmatched object of its class is at least 0.5. After each row, precision is the hits divided by the detections so far, and recall is the hits divided by the {objects:object|objects}.",
  },
  workedMatchesTable: {
    title: "Detections of {label:quote}, highest score first",
    titleOfPart: "Detections of {label:quote} on {images:image|images}, highest score first",
    description:
      "{measure} is with the object that decided the verdict. For a wrong class, that object belongs to another class.",
    score: "Score",
    verdict: "Verdict",
    hitsSoFar: "Hits so far",
    precision: "Precision",
    recall: "Recall",
    image: "Image",
    hit: "Hit",
    inCrowd: "In a crowd: not counted",
    onIgnoredPose: "On an ignored object: not counted",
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

  pictures: {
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
    emptyMasks:
      "{count:mask covers|masks cover} no pixel, first at {first}. An empty mask matches nothing, so it counts as missed or false.",
    boxesAsMasks:
      "{count:detection has|detections have} a box and no mask, first at {first}. As in pycocotools, the filled box is scored as the mask.",
    posesOfZeroArea:
      "{count:object has|objects have} keypoints and an area of 0, first at {first}. OKS divides each distance by the area, so only exact keypoints can match. Give each object its area in pixels, or that of its box.",
    shapesMissObjects:
      "Almost no detection of the run lies on an object of any class. Check that x comes before y, and that positions are on the original images, not on the model’s resized input.",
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
    classNeverPredicted: "The run never detects {labels:quote}, for an AP of 0.",
    classNotInTruth:
      "The truth has no object of {labels:quote}. Such a class has no AP, so its false detections do not lower mAP.",
  },
});
