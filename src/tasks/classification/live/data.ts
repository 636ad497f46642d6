import type { Live } from "../../../results/live.ts";
import type { Report } from "../../../results/report.ts";
import { capacityStops, gainsFigure, liftFigure, soughtPositive } from "../report/capacity.ts";
import { averagePrecisionAt, classRatioFigure, precisionRecallFigure, rocFigure } from "../report/curve-figures.ts";
import { focusOf, hasCurve } from "../report/focus.ts";
import { fBetaFigure, mistakesFigure } from "../report/prediction-figures.ts";
import type { ClassSummary, Context } from "../summary.ts";
import { isBinary, type Words } from "../units.ts";
import { thresholdPanels } from "./threshold-data.ts";
import type { BetaLive, CapacityLive, PositiveLive, RatioLive, Sides } from "./types.ts";

/** More would not fit a phone. */
const MOST_CHOICES = 6;
const FACTORS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((exponent) =>
  [1, 1.5, 2, 3, 5, 7].map((multiple) => Number(`${multiple}e${exponent}`)),
);
const [RAREST, COMMONEST] = [0.005, 0.9];

export function livePanels(context: Context, report: Report): Live[] {
  const words = context.locale.classification;
  const { units, total } = context.summary;
  const own = focusOf(context);
  const { positives, negatives } = hasCurve(own)
    ? own.curve()
    : { positives: own.support, negatives: total - own.support };
  const negative = isBinary(units) ? units.labels[1 - own.index] : words.positivePanel.allOthers;
  const sides = { positive: own.label, negative, positives, negatives };
  return [
    ...(units.hasPredictions ? positivePanel(context, own) : []),
    ...(units.hasPredictions && own.support + own.fp > 0 ? [betaPanel(words, own, sides)] : []),
    ...(hasCurve(own) ? [...thresholdPanels(context, own, sides, report), ratioPanel(words, own, sides)] : []),
    ...(soughtPositive(context) ? [capacityPanel(context, own, sides)] : []),
  ];
}

function positivePanel(context: Context, own: ClassSummary): PositiveLive[] {
  const { units, classes } = own.whole;
  const start = classes.indexOf(own);
  if (isBinary(units) || start < 0 || classes.length > MOST_CHOICES) return [];
  const matrix = mistakesFigure(context);
  if (matrix.kind !== "matrix") return [];
  const { labels, cells } = matrix;
  return [{ id: "positive", section: "precision-recall", figures: [], labels, cells, start }];
}

function capacityPanel(context: Context, own: ClassSummary, sides: Sides): CapacityLive {
  const stops = capacityStops(own);
  const first = own.whole.units.top?.rows.find((stated) => stops.some(({ k }) => k === stated)) ?? "10%";
  return {
    ...sides,
    id: "capacity",
    section: "capacity",
    stops: stops.map(({ k, rows, tp }) => [k, rows, tp]),
    start: stops.findIndex(({ k }) => k === first),
    figures: [gainsFigure(context), liftFigure(context)],
  };
}

function betaPanel(words: Words, own: ClassSummary, sides: Sides): BetaLive {
  return { ...sides, id: "beta", section: "f-scores", tp: own.tp, fp: own.fp, figures: [fBetaFigure(words, own)] };
}

function ratioPanel(words: Words, own: ClassSummary, sides: Sides): RatioLive {
  const { positives, negatives, precisionSum } = own.curve();
  const shareAt = (factor: number): number => positives / (positives + factor * negatives);
  const [rarest, commonest] = [Math.min(RAREST, shareAt(10)), Math.max(COMMONEST, shareAt(1))];
  const factors = FACTORS.filter((factor) => shareAt(factor) >= rarest && shareAt(factor) <= commonest);
  const precisions = averagePrecisionAt(own, factors.map(shareAt));
  return {
    ...sides,
    id: "ratio",
    section: "scores",
    pairsInOrder: own.pairs().inOrder,
    pairsTied: own.pairs().tied,
    predicted: own.whole.units.hasPredictions ? { tp: own.tp, fp: own.fp } : undefined,
    stops: factors.map((factor, index) => [factor, factor === 1 ? precisionSum : precisions[index] * positives]),
    figures: [
      { ...rocFigure(words, [own]), description: words.ratioPanel.rocCaption },
      {
        ...precisionRecallFigure(words, [own]),
        description: words.ratioPanel.prCaption,
      },
      classRatioFigure(words, own),
    ],
  };
}
