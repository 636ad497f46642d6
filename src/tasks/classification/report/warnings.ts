import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { Run, Warning } from "../../../results/report.ts";
import type { ClassSummary, Summary } from "../summary.ts";
import { isBinary } from "../units.ts";

export function warningsOf({ summary, run }: RunContext<Summary>): Warning[] {
  return [
    ...noBetterThanBaseline(run),
    ...undefinedClasses(summary),
    ...worseThanChance(summary, run),
    ...hardScores(summary),
  ];
}

function noBetterThanBaseline({ metrics, trivial }: Run): Warning[] {
  const [own, baseline] = [metrics.accuracy?.value, trivial?.metrics.accuracy?.value];
  if (own == null || baseline == null || own > baseline + 1e-12) return [];
  const message = words.warnings.noBetterThanBaseline({ own, description: trivial?.description ?? "", baseline });
  return [{ code: "no-better-than-baseline", message }];
}

function undefinedClasses({ classes, units }: Summary): Warning[] {
  const about = (
    code: string,
    test: (own: ClassSummary) => boolean,
    say: typeof words.warnings.classNotInTruth,
  ): Warning[] => {
    const labels = classes.filter(test).map((own) => own.label);
    if (!labels.length || !units.hasPredictions) return [];
    return [{ code, message: say({ labels, count: labels.length }) }];
  };
  return [
    ...about("class-never-predicted", (own) => own.tp + own.fp === 0, words.warnings.classNeverPredicted),
    ...about("class-not-in-truth", (own) => own.support === 0, words.warnings.classNotInTruth),
  ];
}

function worseThanChance({ units }: Summary, run: Run): Warning[] {
  const scored = run.classes.filter((own) => !isBinary(units) || own.label === run.positive);
  const inverted = scored.filter((own) => (own.metrics.roc_auc?.value ?? 1) < 0.5 - 1e-12);
  if (!inverted.length) return [];
  const found =
    inverted.length === 1
      ? words.warnings.aucBelowChance({ label: inverted[0].label, auc: inverted[0].metrics.roc_auc.value ?? 0 })
      : words.warnings.aucsBelowChance({ labels: inverted.map((own) => own.label) });
  const message = paragraph(found, words.warnings.checkScoreDirection);
  return [{ code: "auc-below-chance", message }];
}

function hardScores({ units: { rankings } }: Summary): Warning[] {
  const scored = rankings.filter((ranking) => ranking !== undefined);
  if (!scored.length || !scored.every(({ scores }) => scores.values.every((value) => value === 0 || value === 1)))
    return [];
  const message = words.warnings.scoresAreLabels;
  return [{ code: "scores-are-labels", message }];
}
