// The charts of the scores themselves.
import { paragraph } from "../../../core/messages.ts";
import { type HistogramFigure, type PlotFigure, plotPoint } from "../../../results/figure.ts";
import { addWeights, blankBins } from "../../../stats/bins.ts";
import { extent, inBlocks } from "../../../stats/sums.ts";
import { calibrationBins } from "../calibration.ts";
import { asScore } from "../ranking.ts";
import type { ClassSummary, Context } from "../summary.ts";
import { isBinary, type Words } from "../units.ts";
import { DIAGONAL, share } from "./curve-figures.ts";
import { scoreAxis, thresholdInUse } from "./cuts.ts";

const BINS = 20;

export function scoreDistributionFigure(words: Words, own: ClassSummary): HistogramFigure {
  const { units, weights, total } = own.whole;
  const { scores } = own.ranking;
  const ends = scores.areProbabilities ? [0, 1] : extent(scores.values).map((value) => asScore(scores, value));
  const [lowest, span] = [Math.min(...ends), Math.abs(ends[1] - ends[0]) || 1];
  const x = scoreAxis(own, words.scoresChart.x);
  const [first, last] = x.scale && x.domain ? x.domain : [0, 0];
  const along = (score: number): number =>
    x.scale ? Math.log(Math.max(score, first) / first) / Math.log(last / first) : (score - lowest) / span;
  const edgeAt = (edge: number): number =>
    x.scale ? first * (last / first) ** (edge / BINS) : lowest + (span * edge) / BINS;
  const firstBins = Uint8Array.from(units.cells, ({ actual }) => (actual.includes(own.index) ? 0 : BINS));
  const bins = new Float64Array(2 * BINS);
  inBlocks(units.size, (start, end) => {
    const binOf = blankBins(end - start);
    for (let unit = start; unit < end; unit++) {
      const bin = Math.min(BINS - 1, (along(asScore(scores, scores.values[unit])) * BINS) | 0);
      binOf[unit - start] = firstBins[units.cellOf[unit]] + bin;
    }
    addWeights(bins, binOf, weights?.subarray(start, end));
  });
  const [ofClass, ofRest] = [bins.subarray(0, BINS), bins.subarray(BINS)];
  const threshold = thresholdInUse(own);
  return {
    kind: "histogram",
    id: "scores",
    title: words.scoresChart.title,
    description: paragraph(
      words.scoresChart.description({ label: own.label }),
      threshold !== undefined && words.thresholdChart.inUse,
      x.scale && words.thresholdChart.logScale,
      x.scale && words.scoresChart.lowestBin,
    ),
    x,
    y: { title: words.scoresChart.y, format: "percent" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edgeAt(edge)),
    series: [
      {
        name: words.scoresChart.actually({ label: own.label }),
        heights: Array.from(ofClass, (weight) => weight / (own.support || 1)),
      },
      {
        name: isBinary(units)
          ? words.scoresChart.actually({ label: units.labels[1 - own.index] })
          : words.scoresChart.otherRows,
        heights: Array.from(ofRest, (weight) => weight / (total - own.support || 1)),
      },
    ],
    guide: threshold,
  };
}

export function calibrationFigure({ summary, locale }: Context): PlotFigure {
  const say = locale.classification.calibrationChart;
  const { units } = summary;
  const bins = isBinary(units) ? say.ofClass({ label: units.labels[units.positive as number] }) : say.ofTopClass;
  const { reading } = say;
  const points = calibrationBins(summary)
    .filter((bin) => bin.weight > 0)
    .map((bin) => plotPoint(bin.expected / bin.weight, bin.observed / bin.weight));
  return {
    kind: "plot",
    id: "calibration",
    title: say.title,
    description: paragraph(bins, reading),
    x: share(say.x),
    y: share(say.y),
    series: [{ name: say.series, style: "line-and-dots", points }],
    guide: DIAGONAL,
    overlay: paragraph(say.overlay, reading),
  };
}
