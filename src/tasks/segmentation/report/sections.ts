import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { segmentation as words } from "../../../locales/en/segmentation.ts";
import type { ClassResult, Run, Section } from "../../../results/report.ts";
import { indexOfLargest } from "../../../stats/sums.ts";
import { weakestClasses } from "../../shared/class-figures.ts";
import { type Summary, voidPixels } from "../summary.ts";
import {
  diceBars,
  frequencyBars,
  imageHistogram,
  imagesByScore,
  iouBars,
  pixelConfusion,
  worstImages,
} from "./figures.ts";

/** The table of classes has the intersection and union of the rest. */
const MOST_WORKED = 2;

const percent = (value: number | null | undefined): string => formatNumber(value ?? 0, "percent");

export function sections({ summary, run }: RunContext<Summary>): Section[] {
  if (!run.classes.length) return [];
  const [weakest] = weakestClasses(run.classes, "iou", 1);
  return [
    overlapSection(run, weakest),
    accuracySection(summary, run),
    frequencySection(summary, run),
    diceSection(run, weakest),
    ...imageSections(summary, run),
  ];
}

function overlapSection(run: Run, weakest: ClassResult): Section {
  const worked = weakestClasses(run.classes, "iou", MOST_WORKED);
  const best = run.classes[indexOfLargest(run.classes.map(({ metrics }) => metrics.iou.value ?? 0))];
  const [lowest, highest] = [weakest, best].map(({ metrics }) => metrics.iou.value ?? 0);
  const range =
    lowest < highest && words.overlapSection.range({ lowest, worst: weakest.label, highest, best: best.label });
  const cut = worked.length < run.classes.length && words.overlapSection.weakestWorked({ worked: worked.length });
  return {
    id: "overlap",
    place: "main",
    title: words.overlapSection.title,
    text: [paragraph(words.overlapSection.text({ classes: run.classes.length }), range, cut)],
    formulas: [{ metric: "miou" }, ...worked.map(({ label }) => ({ metric: "iou", class: label }))],
    figures: [iouBars(run)],
  };
}

function accuracySection(summary: Summary, run: Run): Section {
  const { dropped } = voidPixels(summary);
  const [pixels, correct] = [run.terms.pixels, run.terms.correct] as number[];
  const leftOut =
    dropped &&
    words.pixelAccuracySection.voidLeftOut({
      dropped,
      voidLabel: String(summary.units.voidLabel),
      share: dropped / (dropped + pixels),
    });
  return {
    id: "pixel-accuracy",
    place: "failures",
    title: words.pixelAccuracySection.title,
    text: [paragraph(words.pixelAccuracySection.text({ pixels, correct }), leftOut)],
    formulas: [{ metric: "pixel_accuracy" }],
    figures: [pixelConfusion(summary)],
  };
}

function frequencySection(summary: Summary, { trivial }: Run): Section {
  return {
    id: "frequencies",
    place: "details",
    title: words.frequenciesSection.title,
    text: [
      words.frequenciesSection.text({
        description: trivial?.description ?? "",
        pixelAccuracy: percent(trivial?.metrics.pixel_accuracy.value),
        miou: percent(trivial?.metrics.miou.value),
      }),
    ],
    formulas: [{ metric: "fw_iou" }],
    figures: [frequencyBars(summary)],
  };
}

function diceSection(run: Run, weakest: ClassResult): Section {
  return {
    id: "dice",
    place: "metrics",
    title: words.diceSection.title,
    text: [words.diceSection.text({ label: weakest.label })],
    formulas: [{ metric: "dice", class: weakest.label }, { metric: "mean_dice" }],
    figures: [diceBars(run)],
  };
}

function imageSections(summary: Summary, run: Run): Section[] {
  const ranked = imagesByScore(summary);
  if (ranked.length < 2) return [];
  return [
    {
      id: "images",
      place: "failures",
      title: words.imagesSection.title,
      text: [words.imagesSection.text],
      formulas: [],
      figures: [worstImages(summary, ranked), imageHistogram(summary, ranked, run)],
    },
  ];
}
