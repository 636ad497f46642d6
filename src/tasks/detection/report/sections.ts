import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import type { Section } from "../../../results/report.ts";
import { ANY_SIZE, AT_50 } from "../conventions.ts";
import { averagePrecision, type ClassSummary, classesIn, type Summary } from "../summary.ts";
import { wordsFor } from "../words.ts";
import { fitSection, mapSection, recallSection, sizeSection } from "./coco.ts";
import { conventionSection } from "./conventions.ts";
import { classCurveFigure, meanCurveFigure } from "./curve-figures.ts";
import { errorSection } from "./errors.ts";
import { keypointSections, maskSections } from "./shapes.ts";
import { workedClassSections } from "./worked-class.ts";

const COMMONEST_DRAWN = 6;
const WEAKEST_DRAWN = 5;

export function sections({ summary, run }: RunContext<Summary>): Section[] {
  if (!classesIn(summary).length) return [];
  const { overlap } = summary.units.scene;
  return [
    mapSection(summary, run),
    ...(overlap === "box" ? [] : overlap === "mask" ? maskSections(summary.units) : keypointSections(summary.units)),
    fitSection(summary, run),
    errorSection(summary, run),
    ...(summary.units.scene.inPixels ? [sizeSection(summary, run)] : []),
    recallSection(summary, run),
    ...(overlap === "keypoints" ? [] : [conventionSection(summary, run)]),
    ...workedClassSections(summary),
    curveSection(summary),
  ];
}

function curveSection(summary: Summary): Section {
  const words = wordsFor(summary.units.scene);
  const classes = classesIn(summary).sort((first, second) => second.support - first.support);
  const apOf = (own: ClassSummary): number => averagePrecision(own.coco[ANY_SIZE](), AT_50);
  const others = classes.slice(COMMONEST_DRAWN);
  // A class without a hit has no curve to look at.
  const weakest = others
    .filter(apOf)
    .sort((first, second) => apOf(first) - apOf(second))
    .slice(0, WEAKEST_DRAWN);
  const isCut = others.length > WEAKEST_DRAWN;
  const drawn = isCut ? [...classes.slice(0, COMMONEST_DRAWN), ...weakest] : classes;
  const selection =
    isCut && words.classCurvesSection.selection({ classes: classes.length, commonest: COMMONEST_DRAWN });
  return {
    id: "class-curves",
    place: "details",
    title: words.classCurvesSection.title,
    text: [paragraph(words.classCurvesSection.text, selection)],
    formulas: [],
    figures: [
      meanCurveFigure(summary),
      ...drawn.map((own, index) => classCurveFigure(own, summary, `pr-${index + 1}`)),
    ],
  };
}
