import type { Measures, Term, Undefined } from "../../../engine/measures.ts";
import { FRACTION, type Metric } from "../../../formula/metric.ts";
import { sum } from "../../../stats/sums.ts";
import { ANY_SIZE, AT_50, AT_75, IOU_THRESHOLDS } from "../conventions.ts";
import { averagePrecision, type ClassSummary, type CocoScores } from "../summary.ts";

const NO_OBJECTS = "the truth has no object of this class";
const OF_CLASS = { ...FRACTION, undefinedWhen: NO_OBJECTS };
const FOR_VOC = { ...FRACTION, page: "voc", undefinedWhen: "the truth has no object of this class that VOC counts" };

function fromCoco(read: (scores: CocoScores) => number | number[]): Term<ClassSummary>["value"] {
  return (own): number | number[] | Undefined => (own.support ? read(own.coco[ANY_SIZE]()) : { reason: NO_OBJECTS });
}

function precisionSum(step: number): Term<ClassSummary> {
  return {
    symbol: `\\sum_r \\hat P_{${IOU_THRESHOLDS[step] * 100}}(r)`,
    meaning: `the envelope at IoU ${IOU_THRESHOLDS[step]}, read at the recalls 0, 0.01, …, 1 and added up`,
    format: "quantity",
    value: fromCoco(({ precisionSums }) => precisionSums[step]),
  };
}

function apAt(percent: number): Metric {
  return {
    ...OF_CLASS,
    id: `ap_${percent}`,
    name: `AP at IoU ${percent / 100}`,
    symbol: `\\mathrm{AP}_{${percent}}`,
    formula: `envelope_${percent} / 101`,
    meaning: `The area under one class’s precision–recall curve, at an IoU threshold of ${percent / 100}.`,
    page: "ap",
  };
}

export const classScores: Measures<ClassSummary> = {
  terms: {
    objects: {
      symbol: "G",
      meaning: "objects of the class in the truth",
      format: "count",
      value: (own) => own.support,
    },
    ap_t: {
      symbol: "\\mathrm{AP}_t",
      meaning: "the class’s AP at IoU threshold t, for t = 0.5, 0.55, …, 0.95",
      format: "decimal",
      value: fromCoco((scores) => IOU_THRESHOLDS.map((_, step) => averagePrecision(scores, step))),
    },
    envelope_50: precisionSum(AT_50),
    envelope_75: precisionSum(AT_75),
    found_t: {
      symbol: "\\mathrm{TP}_t",
      meaning: "objects found at IoU threshold t, for t = 0.5, 0.55, …, 0.95",
      format: "count",
      value: fromCoco(({ found }) => found),
    },
    voc_objects: {
      symbol: "G_{\\text{VOC}}",
      meaning: "objects of the class that are neither difficult nor crowds",
      format: "count",
      value: (own) => own.voc().objects,
    },
    voc_envelope: {
      symbol: "\\sum_{\\text{hits}} \\hat P",
      meaning: "the envelope at each object found under VOC’s rules, added up",
      format: "quantity",
      value: (own) => own.voc().precisionSum,
    },
    voc07_envelope: {
      symbol: "\\sum_r \\hat P_{\\text{VOC}}(r)",
      meaning: "the envelope under VOC’s rules, read at the recalls 0, 0.1, …, 1 and added up",
      format: "quantity",
      value: (own) => (own.voc().objects ? sum(own.voc().elevenPoints) : { reason: FOR_VOC.undefinedWhen }),
    },
  },
  metrics: [
    {
      ...OF_CLASS,
      id: "ap",
      name: "AP",
      symbol: "\\mathrm{AP}",
      formula: "sum(ap_t) / 10",
      meaning: "The area under one class’s precision–recall curve, averaged over ten IoU thresholds.",
      page: "ap",
    },
    apAt(50),
    apAt(75),
    {
      ...OF_CLASS,
      id: "ar_100",
      name: "Average recall",
      symbol: "\\mathrm{AR}_{100}",
      formula: "sum(found_t) / (10 * objects)",
      meaning: "The share of one class’s objects that are found, averaged over the ten IoU thresholds.",
      page: "average_recall",
    },
    {
      ...FOR_VOC,
      id: "voc_ap",
      name: "VOC AP",
      symbol: "\\mathrm{AP}_{\\text{VOC}}",
      formula: "voc_envelope / voc_objects",
      meaning: "The exact area under one class’s interpolated precision–recall curve, with PASCAL VOC’s matching.",
    },
    {
      ...FOR_VOC,
      id: "voc07_ap",
      name: "VOC07 AP",
      symbol: "\\mathrm{AP}_{\\text{VOC07}}",
      formula: "voc07_envelope / 11",
      meaning: "One class’s interpolated precision averaged at eleven recalls, with PASCAL VOC’s matching.",
    },
  ],
};
