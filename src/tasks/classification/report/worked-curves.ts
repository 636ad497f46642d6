import type { TableFigure } from "../../../results/figure.ts";
import type { Working } from "../../../results/report.ts";
import type { Cut } from "../curve.ts";
import type { ClassSummary, Context } from "../summary.ts";
import type { Words } from "../units.ts";
import { cutsOf } from "./cuts.ts";
import { curvesOf } from "./focus.ts";

/** A table of more thresholds is too long to follow by hand, and one of fewer has no curve to show. */
const [FEWEST_STEPS, MOST_STEPS] = [3, 12];
const MOST_CLASSES = 3;

interface Step extends Cut {
  positives: number;
  negatives: number;
}

/** The classes with so few distinct scores that the counts at every threshold, and both areas from those, can be shown. */
export function workedClasses(context: Context): ClassSummary[] {
  return curvesOf(context)
    .drawn.filter((own) => own.curve().steps >= FEWEST_STEPS && own.curve().steps <= MOST_STEPS)
    .slice(0, MOST_CLASSES);
}

function stepsOf(own: ClassSummary): Step[] {
  return cutsOf(own).map((cut, index, cuts) => ({
    ...cut,
    positives: cut.tp - (cuts[index - 1]?.tp ?? 0),
    negatives: cut.fp - (cuts[index - 1]?.fp ?? 0),
  }));
}

/** What a step adds to the area under the ROC curve. */
function stripOf(own: ClassSummary, { tp, positives, negatives }: Step): { width: number; height: number } {
  return { width: negatives / own.curve().negatives, height: (tp - positives / 2) / own.curve().positives };
}

export function countsTable({ countsTable: say }: Words, own: ClassSummary): TableFigure {
  const all = own.curve();
  return {
    kind: "table",
    id: `counts-${own.index + 1}`,
    title: say.title({ label: own.label }),
    description: say.description({ label: own.label, positives: all.positives, negatives: all.negatives }),
    columns: [
      { title: say.threshold, format: "quantity" },
      ...[say.tp, say.fp].map((title) => ({ title, format: "count" as const })),
      ...[say.tpr, say.fpr, say.precision].map((title) => ({ title, format: "percent" as const })),
      { title: say.strip, format: "decimal" },
    ],
    rows: stepsOf(own).map((step) => {
      const { threshold, tp, fp } = step;
      const { width, height } = stripOf(own, step);
      return [threshold, tp, fp, tp / all.positives, fp / all.negatives, tp / (tp + fp), width * height];
    }),
  };
}

export function aucWorking({ aucWorking: say }: Words, own: ClassSummary): Working {
  const strips = stepsOf(own)
    .map((step) => stripOf(own, step))
    .filter(({ width }) => width > 0);
  return {
    id: `auc-area-${own.index + 1}`,
    name: say.name({ label: own.label }),
    meaning: say.meaning,
    symbol: "\\mathrm{AUC}",
    formula: "sum(width * height)",
    format: "decimal",
    terms: {
      width: {
        symbol: "\\Delta\\mathrm{FPR}_k",
        meaning: say.width,
        format: "quantity",
        value: strips.map(({ width }) => width),
      },
      height: {
        symbol: "\\overline{\\mathrm{TPR}}_k",
        meaning: say.height,
        format: "quantity",
        value: strips.map(({ height }) => height),
      },
    },
  };
}

export function averagePrecisionWorking({ apWorking: say }: Words, own: ClassSummary): Working {
  const steps = stepsOf(own).filter(({ positives }) => positives > 0);
  return {
    id: `ap-area-${own.index + 1}`,
    name: say.name({ label: own.label }),
    meaning: say.meaning,
    symbol: "\\mathrm{AP}",
    formula: "sum(gained * precision) / positives",
    format: "decimal",
    terms: {
      gained: {
        symbol: "\\Delta\\mathrm{TP}_k",
        meaning: say.gained,
        format: "count",
        value: steps.map(({ positives }) => positives),
      },
      precision: {
        symbol: "P_k",
        meaning: say.precision,
        format: "quantity",
        value: steps.map(({ tp, fp }) => tp / (tp + fp)),
      },
      positives: { symbol: "N_+", meaning: say.positives, format: "count", value: own.curve().positives },
    },
  };
}
