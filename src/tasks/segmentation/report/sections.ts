import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { sectionsIf } from "../../../engine/declaration.ts";
import { indexOfLargest } from "../../../stats/sums.ts";
import { weakestClasses } from "../../shared/class-figures.ts";
import { type Context, voidPixels } from "../summary.ts";
import { scoredImages } from "./figures.ts";

/** The table of classes has the intersection and union of the rest. */
const MOST_WORKED = 2;

const percent = (value: number | null | undefined): string => formatNumber(value ?? 0, "percent");

export const SECTIONS = sectionsIf<Context>(({ run }) => run.classes.length > 0, {
  overlap({ run: { classes }, locale }) {
    const say = locale.segmentation.overlapSection;
    const [weakest] = weakestClasses(classes, "iou", 1);
    const worked = weakestClasses(classes, "iou", MOST_WORKED);
    const best = classes[indexOfLargest(classes.map(({ metrics }) => metrics.iou.value ?? 0))];
    const [lowest, highest] = [weakest, best].map(({ metrics }) => metrics.iou.value ?? 0);
    const range = lowest < highest && say.range({ lowest, worst: weakest.label, highest, best: best.label });
    const cut = worked.length < classes.length && say.weakestWorked({ worked: worked.length });
    return {
      place: "main",
      title: say.title,
      text: paragraph(say.text({ classes: classes.length }), range, cut),
      metrics: ["miou", ...worked.map(({ label }) => ({ metric: "iou", class: label }))],
      figures: ["iou"],
    };
  },
  "pixel-accuracy"({ summary, run, locale }) {
    const say = locale.segmentation.pixelAccuracySection;
    const { dropped } = voidPixels(summary);
    const [pixels, correct] = [run.terms.pixels, run.terms.correct] as number[];
    const voidLabel = String(summary.units.voidLabel);
    const leftOut = dropped && say.voidLeftOut({ dropped, voidLabel, share: dropped / (dropped + pixels) });
    return {
      place: "failures",
      title: say.title,
      text: paragraph(say.text({ pixels, correct }), leftOut),
      metrics: ["pixel_accuracy"],
      figures: ["confusion"],
    };
  },
  frequencies({ run: { trivial }, locale }) {
    const { title, text } = locale.segmentation.frequenciesSection;
    return {
      place: "details",
      title,
      text: text({
        description: trivial?.description ?? "",
        pixelAccuracy: percent(trivial?.metrics.pixel_accuracy.value),
        miou: percent(trivial?.metrics.miou.value),
      }),
      metrics: ["fw_iou"],
      figures: ["frequencies"],
    };
  },
  dice({ run, locale }) {
    const { title, text } = locale.segmentation.diceSection;
    const [{ label }] = weakestClasses(run.classes, "iou", 1);
    return {
      place: "metrics",
      title,
      text: text({ label }),
      metrics: [{ metric: "dice", class: label }, "mean_dice"],
      figures: ["dice"],
    };
  },
  images({ summary, locale }) {
    if (scoredImages(summary.units).length < 2) return undefined;
    return { place: "failures", ...locale.segmentation.imagesSection, figures: ["worst-images", "images"] };
  },
});
