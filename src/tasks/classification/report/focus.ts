// Which classes a page's formulas and charts are about.
import { oncePer } from "../../../core/lazy.ts";
import { weakestClasses } from "../../shared/class-figures.ts";
import { type ClassSummary, type Context, hasScores, positiveOf } from "../summary.ts";

const MOST_CURVES = 6;

/** The class that charts of one class are about: the positive one, else the weakest. */
export const focusOf = oncePer(({ summary, run }: Context): ClassSummary => {
  if (summary.units.positive !== undefined) return positiveOf(summary);
  const inTruth = run.classes.filter((own) => own.support > 0);
  const [weakest] = weakestClasses(inTruth, summary.units.hasPredictions ? "f1" : "roc_auc", 1);
  return summary.classes[Math.max(0, run.classes.indexOf(weakest))];
});

export function hasCurve(own: ClassSummary): boolean {
  return hasScores(own) && own.pairs().positives > 0 && own.pairs().negatives > 0;
}

/** The classes whose curves are drawn. `isCut` says that more have one. */
export const curvesOf = oncePer((context: Context): { drawn: ClassSummary[]; isCut: boolean } => {
  const { summary, run } = context;
  if (run.positive !== undefined) return { drawn: [focusOf(context)].filter(hasCurve), isCut: false };
  const candidates = run.classes.filter((_, index) => hasCurve(summary.classes[index]));
  const labels = new Set(
    weakestClasses(candidates, summary.units.hasPredictions ? "f1" : "roc_auc", MOST_CURVES).map((own) => own.label),
  );
  return { drawn: summary.classes.filter((own) => labels.has(own.label)), isCut: labels.size < candidates.length };
});
