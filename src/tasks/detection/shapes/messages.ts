import { messages } from "../../../locales/en/grammar.ts";

export const shapeWords = messages({
  emptyMasks:
    "{count:mask covers|masks cover} no pixel, first at {first}. An empty mask matches nothing, so it counts as missed or false.",
  boxesAsMasks:
    "{count:detection has|detections have} a box and no mask, first at {first}. As in pycocotools, the filled box is scored as the mask.",
  zeroArea:
    "{count:object has|objects have} keypoints and an area of 0, first at {first}. OKS divides each distance by the area, so only exact keypoints can match. Give each object its area in pixels, or that of its box.",
  missObjects:
    "Almost no detection of the run lies on an object of any class. Check that x comes before y, and that positions are on the original images, not on the model’s resized input.",
  scored: { box: "the IoU of boxes", mask: "the IoU of masks", keypoints: "object keypoint similarity (OKS)" },
  why: {
    stated: "you set `overlap`",
    box: "the run has boxes",
    mask: "the run has masks and no boxes",
    keypoints: "the run has keypoints and no boxes",
    alsoOffered: "the run has boxes; set `overlap: {other}` for all the metrics of its {shapes}",
  },
  beside: {
    mask: "The run has masks as well as boxes. Mask mAP scores its masks, and every other metric its boxes.",
    keypoints:
      "The run has keypoints as well as boxes. Keypoint mAP scores its keypoints, and every other metric its boxes.",
  },
  read: {
    mask: "{file}, as masks",
    outlines: "{file}, as outlines in fractions of the image",
    keypoints: "{file}, as keypoints in pixels",
    isCoco: "it is COCO JSON",
    isYolo: "the lines are YOLO outlines",
    onGrid: "the lines are YOLO outlines; an image of unknown size is taken as {side} × {side} pixels",
  },
  masks: {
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
  keypoints: {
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
  unused: {
    sigmas: "keypoints are not scored",
    boxes: "boxes are not scored",
    iou: "VOC’s metrics are not defined for keypoints",
  },
});
