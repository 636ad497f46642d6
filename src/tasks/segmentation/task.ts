import type { Settings } from "../../core/settings.ts";
import { defineTask } from "../../engine/declaration.ts";
import { segmentation as words } from "../../locales/en/segmentation.ts";
import { indexOfLargest } from "../../stats/sums.ts";
import { PANELS } from "./live/panels.ts";
import { means } from "./metrics/means.ts";
import { overlap } from "./metrics/overlap.ts";
import { segmentationGallery } from "./pictures/gallery.ts";
import { imageLosses, mistakesOn } from "./pictures/mistakes.ts";
import { type MaskData, maskStudy } from "./read/arrays.ts";
import { readMaskStudy } from "./read/mask-study.ts";
import { isPng } from "./read/pair-masks.ts";
import { findingsOf } from "./report/findings.ts";
import { sections } from "./report/sections.ts";
import { warningsOf } from "./report/warnings.ts";
import { type Summary, summarise, supportOf } from "./summary.ts";
import { IMAGES, type Units, unitsOf } from "./units.ts";

export const segmentation = defineTask<"segmentation", Units, Summary, Settings, MaskData[], MaskData[]>({
  id: "segmentation",
  title: "Segmentation",
  hubTask: "image-segmentation",
  roles: [],
  uses: ["classes", "ignore", "categoryOffset", "missing"],
  async recogniseFiles({ truth, runs }) {
    // A folder of boxes or tables may hold pictures too, so masks must be most of what a run has.
    const holdsMasks = runs.some(({ source: { files } }) => files.filter(isPng).length > files.length / 2);
    return holdsMasks || truth?.files.every(isPng) ? "the files are PNG masks" : undefined;
  },
  readFiles: readMaskStudy,
  readArrays: maskStudy,
  panels: PANELS,

  unit: IMAGES,
  summarise,
  select: (units, indices) =>
    unitsOf(
      units,
      Array.from(indices, (image) => units.images[image]),
    ),
  measures: () => means,
  classes: ({ classes }) =>
    classes.map((own) => ({ label: own.label, support: supportOf(own), measures: overlap, summary: own })),
  headline: ["miou", "pixel_accuracy", "mean_dice"],
  classHeadline: ["iou", "dice", "intersection", "union"],
  hasPublicIds: true,
  loss: imageLosses,
  dummy: {
    answers: commonestClass,
    describe: ({ classes }) => ({
      name: words.dummy.name,
      description: words.dummy.description({
        label: classes[indexOfLargest(classes.map(supportOf))].label,
      }),
    }),
  },
  cost: ({ appearances }) => appearances.reduce((total, { images }) => total + images.length, 1),

  warnings: [warningsOf],
  findings: [findingsOf],
  example: ({ units }, image) => mistakesOn(units, image),
  gallery: segmentationGallery,
  sections,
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
