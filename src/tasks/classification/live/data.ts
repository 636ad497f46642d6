import { classification as words } from "../../../locales/en/classification.ts";
import type { Live } from "../../../results/live.ts";
import type { Report, Run } from "../../../results/report.ts";
import { averagePrecisionAt, classRatioFigure } from "../report/figures/class-ratio.ts";
import { precisionRecallFigure, rocFigure } from "../report/figures/curves.ts";
import { fBetaFigure, mistakesFigure } from "../report/figures/decisions.ts";
import { focusClass } from "../report/focus-class.ts";
import { type ClassSummary, hasScores, type Summary } from "../summary.ts";
import { isBinary } from "../units.ts";
import { thresholdPanels } from "./threshold-data.ts";
import type { BetaLive, PositiveLive, RatioLive, Sides } from "./types.ts";

/** More would not fit a phone. */
const MOST_CHOICES = 6;
const FACTORS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((exponent) =>
  [1, 1.5, 2, 3, 5, 7].map((multiple) => Number(`${multiple}e${exponent}`)),
);
const [RAREST, COMMONEST] = [0.005, 0.9];

export function livePanels(summary: Summary, run: Run, report: Report): Live[] {
  const { units, total } = summary;
  const own = focusClass(summary, run);
  const hasCurve = hasScores(own) && own.curve().positives > 0 && own.curve().negatives > 0;
  const { positives, negatives } = hasCurve ? own.curve() : { positives: own.support, negatives: total - own.support };
  const negative = isBinary(units) ? units.labels[1 - own.index] : words.positivePanel.allOthers;
  const sides = { positive: own.label, negative, positives, negatives };
  return [
    ...(units.hasPredictions ? positivePanel(own, run) : []),
    ...(units.hasPredictions && own.support + own.fp > 0 ? [betaPanel(own, sides)] : []),
    ...(hasCurve ? [...thresholdPanels(own, sides, run, report), ratioPanel(own, sides)] : []),
  ];
}

function positivePanel(own: ClassSummary, run: Run): PositiveLive[] {
  const { units, classes } = own.whole;
  const start = classes.indexOf(own);
  if (isBinary(units) || start < 0 || classes.length > MOST_CHOICES) return [];
  const matrix = mistakesFigure(own.whole, run);
  if (matrix.kind !== "matrix") return [];
  const { labels, cells } = matrix;
  return [{ id: "positive", section: "precision-recall", figures: [], labels, cells, start }];
}

function betaPanel(own: ClassSummary, sides: Sides): BetaLive {
  return { ...sides, id: "beta", section: "f-scores", tp: own.tp, fp: own.fp, figures: [fBetaFigure(own)] };
}

function ratioPanel(own: ClassSummary, sides: Sides): RatioLive {
  const { positives, negatives, pairsInOrder, pairsTied, precisionSum } = own.curve();
  const shareAt = (factor: number): number => positives / (positives + factor * negatives);
  const [rarest, commonest] = [Math.min(RAREST, shareAt(10)), Math.max(COMMONEST, shareAt(1))];
  const factors = FACTORS.filter((factor) => shareAt(factor) >= rarest && shareAt(factor) <= commonest);
  const precisions = averagePrecisionAt(own, factors.map(shareAt));
  return {
    ...sides,
    id: "ratio",
    section: "scores",
    pairsInOrder,
    pairsTied,
    predicted: own.whole.units.hasPredictions ? { tp: own.tp, fp: own.fp } : undefined,
    stops: factors.map((factor, index) => [factor, factor === 1 ? precisionSum : precisions[index] * positives]),
    figures: [
      { ...rocFigure([own]), description: words.ratioPanel.rocCaption },
      {
        ...precisionRecallFigure([own]),
        description: words.ratioPanel.prCaption,
      },
      classRatioFigure(own),
    ],
  };
}
