// The overlap of one class, and the means over classes.

import type { MetricDeclaration, MetricFamily, TermDeclaration } from "../../engine/families.ts";
import type { ClassItem, Measures } from "../../engine/measures.ts";
import { classListTerm } from "../../engine/terms.ts";
import { eachUnit, type PerUnit } from "../../engine/totals.ts";
import { FRACTION, type TermDefinition } from "../../formula/metric.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import { type ClassSummary, type Summary, supportOf } from "./summary.ts";
import { type Outcome, type Units, VOID } from "./units.ts";

type Words = Locale["segmentation"];

export function classOverlap({ classTerms, classMetrics: say }: Words): MetricFamily<never, ClassSummary> {
  const terms = {
    tp: pixelTerm("\\mathrm{TP}", classTerms.tp, ["tp"]),
    fp: pixelTerm("\\mathrm{FP}", classTerms.fp, ["fp"]),
    fn: pixelTerm("\\mathrm{FN}", classTerms.fn, ["fn"]),
    actual: pixelTerm("|A|", classTerms.actual, ["tp", "fn"]),
    predicted: pixelTerm("|B|", classTerms.predicted, ["tp", "fp"]),
    intersection: pixelTerm("|A \\cap B|", classTerms.intersection, ["tp"]),
    union: pixelTerm("|A \\cup B|", classTerms.union, ["tp", "fp", "fn"]),
  };
  const area = (id: "intersection" | "union"): MetricDeclaration => ({
    ...say[id],
    symbol: terms[id].symbol,
    formula: id,
    better: "neither",
    range: [0, null],
    format: "count",
    page: "iou",
  });
  return {
    terms,
    metrics: {
      intersection: area("intersection"),
      union: area("union"),
      iou: {
        ...FRACTION,
        ...say.iou,
        symbol: "\\mathrm{IoU}",
        formula: "intersection / union",
        otherForms: ["intersection / (actual + predicted - intersection)", "tp / (tp + fp + fn)"],
      },
      dice: {
        ...FRACTION,
        ...say.dice,
        formula: "2 * intersection / (actual + predicted)",
        otherForms: ["2 * tp / (2 * tp + fp + fn)", "2 * iou / (1 + iou)"],
      },
    },
  };
}

/** The sum of some of a class's outcomes. Its influence is each image's part of that sum. */
function pixelTerm(symbol: string, meaning: string, outcomes: Outcome[]): TermDeclaration<ClassSummary> {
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

/** `ofClass` measures one class. */
export function means(words: Words, ofClass: Measures<ClassSummary>): MetricFamily<Units, Summary> {
  const { terms: say, metrics } = words;
  const pooled = { ...FRACTION, undefinedWhen: words.allVoid };
  const eachClass = (formula: string, definition: TermDefinition): TermDeclaration<Summary> =>
    classListTerm(definition, { measures: ofClass, formula, classes: ({ classes }: Summary) => classes, itemOf });
  return {
    perUnit: {
      labelled: pixelsWhere(() => true),
      right: pixelsWhere((actual, predicted) => actual === predicted),
      own_miou: ({ imageScores }) => imageScores,
    },
    terms: {
      n: { value: "sum(1)", symbol: "n", meaning: words.images.many, format: "count" },
      classes: classCount("K", say.classes, () => true),
      true_classes: classCount(`K_{${texText(words.symbols.true)}}`, say.trueClasses, (own) => supportOf(own) > 0),
      pixels: { value: "sum(labelled)", symbol: texText(words.symbols.pixels), meaning: say.pixels, format: "count" },
      correct: { value: "sum(right)", symbol: texText(words.symbols.correct), meaning: say.correct, format: "count" },
      iou_c: eachClass("iou", { symbol: "\\mathrm{IoU}_c", meaning: say.iouOfClass, format: "decimal" }),
      dice_c: eachClass("dice", { symbol: "\\text{Dice}_c", meaning: say.diceOfClass, format: "decimal" }),
      actual_c: eachClass("actual", { symbol: "|A_c|", meaning: say.pixelsOfClass, format: "count" }),
      image_miou_total: {
        value: "sum(if(labelled, own_miou, 0))",
        symbol: "\\sum \\mathrm{mIoU}_i",
        meaning: say.imageScores,
      },
      scored_images: { value: "sum(labelled > 0)", symbol: "n'", meaning: say.scoredImages, format: "count" },
    },
    metrics: {
      miou: {
        ...pooled,
        ...metrics.miou,
        symbol: "\\mathrm{mIoU}",
        formula: "sum(iou_c) / classes",
        isClassMean: true,
        rival: { formula: "image_miou_total / scored_images", description: words.rivalOfMiou },
      },
      pixel_accuracy: { ...pooled, ...metrics.pixelAccuracy, formula: "correct / pixels" },
      mean_dice: {
        ...pooled,
        ...metrics.meanDice,
        symbol: "\\text{mDice}",
        formula: "sum(dice_c) / classes",
        isClassMean: true,
        page: "dice",
      },
      fw_iou: {
        ...pooled,
        ...metrics.weightedIou,
        symbol: "\\text{FWIoU}",
        formula: "sum(actual_c * iou_c) / pixels",
        page: "miou",
      },
    },
  };
}

/** How many of each image's pixels pass the test. Those whose truth is void never count. */
function pixelsWhere(test: (actual: number, predicted: number) => boolean): PerUnit<Units>[string] {
  return eachUnit<Units>(({ images }, image) => {
    const { actual, predicted, pixels } = images[image];
    let total = 0;
    for (let cell = 0; cell < pixels.length; cell++)
      if (actual[cell] !== VOID && test(actual[cell], predicted[cell])) total += pixels[cell];
    return total;
  });
}

/** A small change of weights leaves it alone. */
function classCount(symbol: string, meaning: string, counts: (own: ClassSummary) => boolean): TermDeclaration<Summary> {
  return {
    symbol,
    meaning,
    format: "count",
    value: ({ classes }) => classes.filter(counts).length,
    influence: () => [],
  };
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
