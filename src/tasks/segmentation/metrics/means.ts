import type { ClassItem, Measures, Term } from "../../../engine/measures.ts";
import { classListTerm, fixedTerm, formulaTerm, totalTerm } from "../../../engine/terms.ts";
import { FRACTION, type TermDefinition } from "../../../formula/metric.ts";
import { type ClassSummary, type Summary, supportOf } from "../summary.ts";
import { overlap } from "./overlap.ts";

const POOLED = { ...FRACTION, undefinedWhen: "every pixel of the truth is void" };

function eachClass(formula: string, definition: TermDefinition): Term<Summary> {
  return classListTerm(definition, { measures: overlap, formula, classes: ({ classes }: Summary) => classes, itemOf });
}

function itemOf(own: ClassSummary, measure: (other: ClassSummary) => number): ClassItem {
  const { appearances } = own;
  return {
    counted: "outcomes",
    size: appearances.images.filter((_, index) => appearances.tp[index] + appearances.fn[index] > 0).length,
    visit(add) {
      for (const outcome of ["tp", "fp", "fn"] as const)
        for (const [index, image] of appearances.images.entries()) add(image, outcome, appearances[outcome][index]);
    },
    valueAt: (counts) => measure({ ...own, ...counts }),
  };
}

function pixelsOfAllClasses(formula: string, symbol: string, meaning: string): Term<Summary> {
  const definition: TermDefinition = { symbol, meaning, format: "count" };
  return formulaTerm(definition, { terms: { own: eachClass(formula, definition) }, metrics: [] }, "sum(own)");
}

export const means: Measures<Summary> = {
  terms: {
    n: totalTerm({ symbol: "n", meaning: "images", format: "count" }, () => () => 1),
    classes: fixedTerm(
      { symbol: "K", meaning: "classes in the truth or the prediction", format: "count" },
      ({ classes }) => classes.length,
    ),
    true_classes: fixedTerm(
      { symbol: "K_{\\text{true}}", meaning: "classes in the truth", format: "count" },
      ({ classes }) => classes.filter(supportOf).length,
    ),
    pixels: pixelsOfAllClasses("actual", "\\text{pixels}", "all pixels whose truth is not void"),
    correct: pixelsOfAllClasses("tp", "\\text{correct}", "pixels given the right class"),
    iou_c: eachClass("iou", { symbol: "\\mathrm{IoU}_c", meaning: "IoU of class c", format: "decimal" }),
    dice_c: eachClass("dice", { symbol: "\\text{Dice}_c", meaning: "Dice of class c", format: "decimal" }),
    actual_c: eachClass("actual", { symbol: "|A_c|", meaning: "pixels of class c in the truth", format: "count" }),
    image_miou_total: totalTerm(
      { symbol: "\\sum \\mathrm{mIoU}_i", meaning: "each image's own mIoU, added up", format: "quantity" },
      ({ units }) =>
        (image) =>
          units.imageScores[image] || 0,
    ),
    scored_images: totalTerm(
      { symbol: "n'", meaning: "images that are not all void", format: "count" },
      ({ units }) =>
        (image) =>
          Number.isNaN(units.imageScores[image]) ? 0 : 1,
    ),
  },
  metrics: [
    {
      ...POOLED,
      id: "miou",
      name: "mIoU",
      symbol: "\\mathrm{mIoU}",
      formula: "sum(iou_c) / classes",
      isClassMean: true,
      rival: {
        formula: "image_miou_total / scored_images",
        description: "Some tools score each image alone and take the mean of those scores instead",
      },
      meaning: "How well the predicted regions overlap the true ones, averaged equally over the classes.",
      page: "miou",
    },
    {
      ...POOLED,
      id: "pixel_accuracy",
      name: "Pixel accuracy",
      symbol: "\\text{Pixel accuracy}",
      formula: "correct / pixels",
      meaning: "The share of pixels given the right class.",
      page: "pixel_accuracy",
    },
    {
      ...POOLED,
      id: "mean_dice",
      name: "Mean Dice",
      symbol: "\\text{mDice}",
      formula: "sum(dice_c) / classes",
      isClassMean: true,
      meaning: "The mean Dice coefficient of the classes. It is never below mIoU.",
      page: "dice",
    },
    {
      ...POOLED,
      id: "fw_iou",
      name: "Frequency-weighted IoU",
      symbol: "\\text{FWIoU}",
      formula: "sum(actual_c * iou_c) / pixels",
      meaning: "The mean IoU of the classes, weighted by their true areas.",
      page: "miou",
    },
  ],
};
