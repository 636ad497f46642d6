import { paragraph } from "../../../core/messages.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { Axis, PlotFigure } from "../../../results/figure.ts";
import type { ClassResult, Report, Run } from "../../../results/report.ts";
import { bestThreshold } from "../best-threshold.ts";
import type { Ranking } from "../ranking.ts";
import { DEFAULT_THRESHOLD } from "../read/decide.ts";
import { precisionRecallFigure, rocFigure, share, thresholdFigure } from "../report/figures/curves.ts";
import { scoreAxis } from "../report/figures/score-axis.ts";
import { scoreDistributionFigure } from "../report/figures/scores.ts";
import type { ClassSummary } from "../summary.ts";
import { isBinary } from "../units.ts";
import { measureMatrix } from "./from-counts.ts";
import { Ladder } from "./stops.ts";
import { teamOf } from "./team.ts";
import type { CostsLive, Sides, Stop, ThresholdLive } from "./types.ts";

/** A threshold is on the scale of the file's own score column, as `--threshold` is. */
export function thresholdPanels(own: ClassSummary, sides: Sides, run: Run, report: Report): [ThresholdLive, CostsLive] {
  const { units, allClasses } = own.whole;
  const { reversed: isReversed, areProbabilities } = (units.rankings[own.index] as Ranking).scores;
  const scored = isReversed ? allClasses[1 - own.index] : own;
  const ladder = new Ladder(scored);
  const { positives, negatives } = ladder.totals();
  const stopsAt = (thresholds: number[]): Stop[] =>
    ladder
      .stopsAt(thresholds)
      .map(([threshold, tp, fp]) => (isReversed ? [threshold, negatives - fp, positives - tp] : [threshold, tp, fp]));
  const best = bestThreshold(own);

  const inUse = units.threshold;
  const start = inUse ?? (areProbabilities ? DEFAULT_THRESHOLD : best);
  const round = [...ladder.roundThresholds(), start];
  const corners = ladder.corners();
  const costStops = stopsAt([...round, ...corners.thresholds]);
  const positiveIndex = isBinary(units) ? own.index : undefined;
  const blank = measureMatrix(
    [0, 1].map(() => [0, 0]),
    0,
    units.beta,
  );
  const team = isBinary(units)
    ? teamOf(report, run, blank.whole.measures)
    : teamOf(report, run.classes.find(({ label }) => label === own.label) ?? run, blank.own.measures);
  const totals = isReversed ? { positives: negatives, negatives: positives } : { positives, negatives };
  const shared = { ...sides, ...totals, section: "threshold", isReversed, inUse };
  return [
    {
      ...shared,
      id: "threshold",
      stops: stopsAt([...round, best]),
      best,
      start,
      designEffect: designEffectOf(own, run),
      positiveIndex,
      beta: units.beta,
      team,
      figures: thresholdFigures(own, isReversed),
    },
    {
      ...shared,
      id: "costs",
      stops: costStops,
      isComplete: corners.isComplete,
      figures: [costsFigure(costsAxis(own, costStops), inUse)],
    },
  ];
}

/** From precision and recall at the threshold in use. Without them, each cluster is taken to be as one row. */
function designEffectOf({ label, tp, fp, fn }: ClassSummary, { classes, sampling, count }: Run): number | undefined {
  const { metrics } = classes.find((own) => own.label === label) as ClassResult;
  if (!Object.values(metrics).some(({ interval }) => interval)) return undefined;
  const effects = Object.entries({ precision: tp + fp, recall: tp + fn }).flatMap(([id, trials]) => {
    const { value, standardError } = metrics[id] ?? {};
    return value && value < 1 && standardError ? (standardError ** 2 * trials) / (value * (1 - value)) : [];
  });
  const effect = effects.length ? Math.max(...effects) : count / (sampling?.clusters?.count ?? count);
  return Number(Math.max(1, effect).toPrecision(4));
}

function thresholdFigures(own: ClassSummary, isReversed: boolean): ThresholdLive["figures"] {
  const curves = [
    {
      ...rocFigure([own]),
      description: isReversed ? words.thresholdPanel.reversedRocCaption : words.thresholdPanel.rocCaption,
    },
    { ...precisionRecallFigure([own]), description: words.thresholdPanel.prCaption },
  ];
  // These two have the positive class's score on their axis.
  if (isReversed) return curves;
  const alongScores = [thresholdFigure(own), scoreDistributionFigure(own)].map((figure) => ({
    ...figure,
    description: paragraph(figure.description, words.thresholdPanel.chosenLine),
  }));
  return [...curves, ...alongScores];
}

function costsAxis(own: ClassSummary, stops: Stop[]): Axis {
  const { reversed, areProbabilities } = (own.whole.units.rankings[own.index] as Ranking).scores;
  if (areProbabilities && !reversed) return scoreAxis(own, words.costsChart.x);
  return {
    title: words.costsChart.x,
    format: "quantity",
    domain: areProbabilities ? [0, 1] : [stops[0][0], stops[stops.length - 1][0]],
  };
}

function costsFigure(x: Axis, inUse?: number): PlotFigure {
  return {
    kind: "plot",
    id: "costs",
    title: words.costsChart.title,
    description: paragraph(
      words.costsChart.description,
      inUse !== undefined && words.thresholdChart.inUse,
      x.scale && words.thresholdChart.logScale,
    ),
    x,
    y: share(words.costsChart.y),
    series: [],
    guide:
      inUse === undefined
        ? undefined
        : [
            [inUse, 0],
            [inUse, 1],
          ],
  };
}
