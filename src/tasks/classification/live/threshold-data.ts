import { paragraph } from "../../../core/messages.ts";
import type { Measures } from "../../../engine/measures.ts";
import { termsIn } from "../../../formula/expression.ts";
import type { Metric } from "../../../formula/metric.ts";
import { parseFormula } from "../../../formula/parse.ts";
import type { Axis, PlotFigure } from "../../../results/figure.ts";
import { definitionOf, type Report, type Scorecard } from "../../../results/report.ts";
import { DEFAULT_THRESHOLD } from "../read/decide.ts";
import { precisionRecallFigure, rocFigure, share, thresholdFigure } from "../report/curve-figures.ts";
import { scoreAxis } from "../report/cuts.ts";
import { designEffectOf } from "../report/design-effect.ts";
import { scoreDistributionFigure } from "../report/score-figures.ts";
import type { ClassSummary, Context } from "../summary.ts";
import { bestThreshold } from "../threshold-rule.ts";
import { isBinary, type Words } from "../units.ts";
import { measureMatrix } from "./from-counts.ts";
import { Ladder } from "./stops.ts";
import type { CostsLive, Sides, Stop, ThresholdLive } from "./types.ts";

/** A threshold is on the scale of the file's own score column, as `--threshold` is. */
export function thresholdPanels(
  { run, locale }: Context,
  own: ClassSummary,
  sides: Sides,
  report: Report,
): [ThresholdLive, CostsLive] {
  const words = locale.classification;
  const { units, allClasses } = own.whole;
  const { reversed: isReversed, areProbabilities } = own.ranking.scores;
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
    locale,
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
      figures: thresholdFigures(words, own, isReversed),
    },
    {
      ...shared,
      id: "costs",
      stops: costStops,
      isComplete: corners.isComplete,
      figures: [costsFigure(words, costsAxis(words, own, costStops), inUse)],
    },
  ];
}

function thresholdFigures(words: Words, own: ClassSummary, isReversed: boolean): ThresholdLive["figures"] {
  const curves = [
    {
      ...rocFigure(words, [own]),
      description: isReversed ? words.thresholdPanel.reversedRocCaption : words.thresholdPanel.rocCaption,
    },
    { ...precisionRecallFigure(words, [own]), description: words.thresholdPanel.prCaption },
  ];
  // These two have the positive class's score on their axis.
  if (isReversed) return curves;
  const alongScores = [thresholdFigure(words, own), scoreDistributionFigure(words, own)].map((figure) => ({
    ...figure,
    description: paragraph(figure.description, words.thresholdPanel.chosenLine),
  }));
  return [...curves, ...alongScores];
}

function costsAxis(words: Words, own: ClassSummary, stops: Stop[]): Axis {
  const { reversed, areProbabilities } = own.ranking.scores;
  if (areProbabilities && !reversed) return scoreAxis(own, words.costsChart.x);
  return {
    title: words.costsChart.x,
    format: "quantity",
    domain: areProbabilities ? [0, 1] : [stops[0][0], stops[stops.length - 1][0]],
  };
}

function costsFigure(words: Words, x: Axis, inUse?: number): PlotFigure {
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

/** Terms of a confusion matrix that no threshold changes. */
const STEADY = ["n", "true_classes", "actual_c", "actual_squares"];

/** The metrics of a scorecard that depend on the threshold, and that are not among the built-in ones of a matrix. */
function teamOf(report: Report, scorecard: Scorecard, builtIn: Measures<unknown>): ThresholdLive["team"] {
  const known = new Set([...Object.keys(builtIn.terms), ...builtIn.metrics.map(({ id }) => id)]);
  const namesIn = ({ formula }: Metric): string[] => termsIn(parseFormula(formula));
  const follows = (id: string): boolean => {
    if (known.has(id)) return !STEADY.includes(id);
    return !Object.hasOwn(scorecard.terms, id) && namesIn(definitionOf(report, id) as Metric).some(follows);
  };
  // A sum over rows, or a metric of a class, moves with the threshold too, and the matrix does not say how.
  const needsRows = (id: string): boolean =>
    /[([]/.test(id) ||
    (!Object.hasOwn(scorecard.terms, id) && namesIn(definitionOf(report, id) as Metric).some(needsRows));
  const metrics = report.definitions.filter(
    ({ id }) => Object.hasOwn(scorecard.metrics, id) && !known.has(id) && follows(id) && !needsRows(id),
  );
  const steady = metrics.flatMap(namesIn).filter((id) => !known.has(id) && !follows(id));
  const terms = steady.map((id) => {
    if (Object.hasOwn(scorecard.terms, id)) return [id, { ...report.terms[id], value: scorecard.terms[id] }];
    const { symbol, name, format } = definitionOf(report, id) as Metric;
    return [id, { symbol, meaning: name, format, value: scorecard.metrics[id].value }];
  });
  return { metrics, terms: Object.fromEntries(terms) };
}
