import { combine } from "../../../engine/measures.ts";
import { mean } from "../summary.ts";
import { type ClassSet, classMean } from "./class-means.ts";

const COUNTED: ClassSet = {
  id: "voc_classes",
  symbol: "C_{\\text{VOC}}",
  meaning: "classes with an object that is neither difficult nor a crowd",
  whenEmpty: "the truth has no objects that VOC counts",
  of: ({ classes }) => classes.filter((own) => own.voc().objects > 0),
  objectsOf: ({ units }) => units.voc.objects,
};

export const voc = combine(
  classMean(
    {
      id: "voc_map",
      name: "VOC mAP",
      symbol: "\\mathrm{mAP}_{\\text{VOC}}",
      meaning: "The mean AP of the classes by PASCAL VOC’s rules since 2010: one IoU threshold, and the exact area.",
      page: "voc",
    },
    COUNTED,
    {
      id: "voc_ap",
      symbol: "\\mathrm{AP}_{\\text{VOC},c}",
      meaning: "the area under the envelope of class c",
      value: (own) => own.voc().precisionSum / own.voc().objects,
    },
  ),
  classMean(
    {
      id: "voc07_map",
      name: "VOC07 mAP",
      symbol: "\\mathrm{mAP}_{\\text{VOC07}}",
      meaning: "The mean AP of the classes by PASCAL VOC’s rules of 2007, which read each curve at eleven points.",
      page: "voc",
    },
    COUNTED,
    {
      id: "voc07_ap",
      symbol: "\\mathrm{AP}_{\\text{VOC07},c}",
      meaning: "the mean of the envelope of class c at the recalls 0, 0.1, …, 1",
      value: (own) => mean(own.voc().elevenPoints),
    },
  ),
);
