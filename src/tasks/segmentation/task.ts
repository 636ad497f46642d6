import { lazy } from "../../core/lazy.ts";
import type { Settings } from "../../core/settings.ts";
import { defineTask } from "../../engine/declaration.ts";
import { measuresOf } from "../../engine/families.ts";
import { indexOfLargest } from "../../stats/sums.ts";
import { PANELS } from "./live/panels.ts";
import { classOverlap, means } from "./metrics.ts";
import { mistakesOn, segmentationGallery } from "./pictures.ts";
import { type MaskData, maskStudy } from "./read/arrays.ts";
import { readMaskStudy, whyMasks } from "./read/files.ts";
import { FIGURES } from "./report/figures.ts";
import {
  allVoid,
  noBetterThanBaseline,
  oneSidedClasses,
  smallClasses,
  voidPredictions,
  weakClass,
} from "./report/findings.ts";
import { SECTIONS } from "./report/sections.ts";
import { type Summary, summarise, supportOf } from "./summary.ts";
import { type Units, unitsOf } from "./units.ts";

export const segmentation = defineTask<"segmentation", Units, Summary, Settings, MaskData[], MaskData[]>((locale) => {
  const say = locale.segmentation;
  const ofClass = lazy(() => measuresOf(locale.engine, classOverlap(say)));
  return {
    id: "segmentation",
    title: say.title,
    hubTask: "image-segmentation",
    roles: [],
    uses: ["classes", "ignore", "categoryOffset", "missing"],
    recogniseFiles: whyMasks,
    readFiles: readMaskStudy,
    readArrays: maskStudy,

    unit: say.images,
    summarise,
    select: (units, indices) =>
      unitsOf(
        units,
        Array.from(indices, (image) => units.images[image]),
      ),
    families: () => [means(say, ofClass())],
    classes: ({ classes }) =>
      classes.map((own) => ({ label: own.label, support: supportOf(own), measures: ofClass(), summary: own })),
    headline: ["miou", "pixel_accuracy", "mean_dice"],
    classHeadline: ["iou", "dice", "intersection", "union"],
    hasPublicIds: true,
    loss: ({ imageScores }) => ({
      values: imageScores.map((score) => 1 - score),
      name: say.loss,
      score: say.metrics.miou.name,
      format: "percent",
    }),
    dummy: {
      answers: commonestClass,
      describe: ({ classes }) => ({
        name: say.dummy.name,
        description: say.dummy.description({ label: classes[indexOfLargest(classes.map(supportOf))].label }),
      }),
    },
    cost: ({ appearances }) => appearances.reduce((total, { images }) => total + images.length, 1),

    figures: FIGURES,
    sections: SECTIONS,
    findings: [weakClass, smallClasses],
    warnings: [allVoid, noBetterThanBaseline, oneSidedClasses, voidPredictions],
    example: ({ units }, image) => mistakesOn(units, image, say),
    gallery: (units, worst, canvas) => segmentationGallery(units, worst, canvas, say),
    panels: PANELS,
  };
});

/** The same truth, with every pixel given its commonest class. */
function commonestClass({ units, classes }: Summary): Summary | undefined {
  const inTruth = classes.filter(supportOf);
  if (!inTruth.length) return undefined;
  const pixels = Float64Array.from(inTruth, supportOf);
  const commonest = inTruth[indexOfLargest(pixels)];
  const actual = Int16Array.from(inTruth, ({ index }) => index);
  const pooled = { name: "all", actual, predicted: actual.map(() => commonest.index), pixels };
  return summarise(unitsOf(units, [pooled]), undefined);
}
