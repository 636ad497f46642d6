import type { Measures, Term } from "../../../engine/measures.ts";
import { FRACTION, type Metric } from "../../../formula/metric.ts";
import type { ClassSummary } from "../summary.ts";
import type { Outcome } from "../units.ts";

/** The sum of some of a class's outcomes. Its influence is each image's part of that sum. */
function pixelTerm(symbol: string, meaning: string, outcomes: Outcome[]): Term<ClassSummary> {
  return {
    symbol,
    meaning,
    format: "count",
    value: (own) => outcomes.reduce((total, outcome) => total + own[outcome], 0),
    influence: ({ appearances }) =>
      outcomes.map((outcome) => ({
        addTo(influences, scale) {
          appearances.images.forEach((image, index) => {
            influences[image] += scale * appearances[outcome][index];
          });
        },
      })),
  };
}

const terms = {
  tp: pixelTerm("\\mathrm{TP}", "pixels of the class that were found", ["tp"]),
  fp: pixelTerm("\\mathrm{FP}", "other pixels given the class", ["fp"]),
  fn: pixelTerm("\\mathrm{FN}", "pixels of the class that were missed", ["fn"]),
  actual: pixelTerm("|A|", "pixels of the class in the truth", ["tp", "fn"]),
  predicted: pixelTerm("|B|", "pixels of the class in the prediction", ["tp", "fp"]),
  intersection: pixelTerm("|A \\cap B|", "pixels of the class in both the truth A and the prediction B", ["tp"]),
  union: pixelTerm("|A \\cup B|", "pixels of the class in either", ["tp", "fp", "fn"]),
};

function area(id: "intersection" | "union", name: string, meaning: string): Metric {
  const { symbol } = terms[id];
  return { id, name, symbol, meaning, formula: id, better: "neither", range: [0, null], format: "count", page: "iou" };
}

export const overlap: Measures<ClassSummary> = {
  terms,
  metrics: [
    area("intersection", "Intersection", "The pixels that both the truth and the prediction give to the class."),
    area("union", "Union", "The pixels that the truth or the prediction gives to the class."),
    {
      ...FRACTION,
      id: "iou",
      name: "IoU",
      symbol: "\\mathrm{IoU}",
      formula: "intersection / union",
      otherForms: ["intersection / (actual + predicted - intersection)", "tp / (tp + fp + fn)"],
      meaning: "The area that the truth and the prediction share, divided by the area that either covers.",
      page: "iou",
    },
    {
      ...FRACTION,
      id: "dice",
      name: "Dice",
      symbol: "\\text{Dice}",
      formula: "2 * intersection / (actual + predicted)",
      otherForms: ["2 * tp / (2 * tp + fp + fn)", "2 * iou / (1 + iou)"],
      meaning: "The shared area divided by the mean of the true and predicted areas. It equals F1 on pixels.",
      page: "dice",
    },
  ],
};
