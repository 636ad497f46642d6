import type { RunContext } from "../../../engine/declaration.ts";
import { segmentation as words } from "../../../locales/en/segmentation.ts";
import type { Run, Warning } from "../../../results/report.ts";
import { type ClassSummary, type Summary, supportOf, voidPixels } from "../summary.ts";

export function warningsOf({ summary, run }: RunContext<Summary>): Warning[] {
  if (!summary.classes.length) {
    const message = words.warnings.allVoid({ voidLabel: String(summary.units.voidLabel) });
    return [{ code: "all-void", message }];
  }
  return [...noBetterThanBaseline(run), ...oneSidedClasses(summary), ...voidPredictions(summary)];
}

function noBetterThanBaseline({ metrics, trivial }: Run): Warning[] {
  const [own, baseline] = [metrics.miou.value, trivial?.metrics.miou.value];
  if (own == null || baseline == null || own > baseline + 1e-12) return [];
  const message = words.warnings.noBetterThanBaseline({ own, description: trivial?.description ?? "", baseline });
  return [{ code: "no-better-than-baseline", message }];
}

function oneSidedClasses({ classes }: Summary): Warning[] {
  const about = (
    code: string,
    test: (own: ClassSummary) => boolean,
    say: typeof words.warnings.classNotInTruth,
  ): Warning[] => {
    const labels = classes.filter(test).map((own) => own.label);
    return labels.length ? [{ code, message: say({ labels, count: labels.length }) }] : [];
  };
  return [
    ...about("class-never-predicted", (own) => own.tp + own.fp === 0, words.warnings.classNeverPredicted),
    ...about("class-not-in-truth", (own) => supportOf(own) === 0, words.warnings.classNotInTruth),
  ];
}

function voidPredictions(summary: Summary): Warning[] {
  const { unanswered } = voidPixels(summary);
  const message = words.warnings.voidPredicted({ voidLabel: String(summary.units.voidLabel), unanswered });
  return unanswered ? [{ code: "void-predicted", message }] : [];
}
