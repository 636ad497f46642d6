import { formatNumber } from "../../../core/format.ts";
import { measuresOf } from "../../../engine/families.ts";
import { measured, type Panel, type Panels, scopeWith } from "../../../engine/panel.ts";
import type { Point } from "../../../results/figure.ts";
import { fBeta, outcomes, precisionRecallCurve, rates, rocAuc } from "../metrics/of-class.ts";
import type { MetricWords } from "../summary.ts";
import { capacityPanel } from "./capacity-panel.ts";
import { matrixAt, measureMatrix } from "./from-counts.ts";
import { costsPanel, thresholdPanel } from "./threshold-panels.ts";
import type { BetaLive, PositiveLive, RatioLive } from "./types.ts";

export const PANELS: Panels = {
  threshold: thresholdPanel,
  costs: costsPanel,
  capacity: capacityPanel,
  beta: betaPanel,
  ratio: ratioPanel,
  positive: positivePanel,
};

const BETAS = [
  0.125, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5, 6, 7,
  8,
];

function betaPanel(live: BetaLive, words: MetricWords): Panel {
  const say = words.classification.betaPanel;
  return {
    title: say.title,
    outside: say.outside,
    controls: [{ kind: "slider", label: "β =", values: BETAS.map(String), start: BETAS.indexOf(3) }],
    metrics: ["f_beta"],
    charts: ["f-beta"],
    view([index]) {
      const beta = BETAS[index];
      const { own } = measureMatrix(words, matrixAt(live, live.tp, live.fp).cells, 0, beta);
      const metric = fBeta(words.classification, beta);
      const times = Number(Math.max(beta ** 2, beta ** -2).toPrecision(3));
      const unequal = beta > 1 ? say.favoursRecall : say.favoursPrecision;
      return {
        ...measured(own),
        metrics: { f_beta: metric },
        finding: beta === 1 ? say.equal : unequal({ times }),
        draw: () => ({ dots: [{ at: [beta, own.measure(metric).value ?? Number.NaN] }] }),
      };
    },
  };
}

function positivePanel({ labels, cells, start }: PositiveLive, words: MetricWords): Panel {
  const say = words.classification.positivePanel;
  return {
    title: say.title,
    outside: say.outside,
    controls: [{ kind: "choice", label: say.label, values: labels, start }],
    metrics: ["precision", "recall", "specificity", "f1"],
    charts: [],
    view([positive]) {
      const { own } = measureMatrix(words, cells, positive);
      const [fp, fn] = ["fp", "fn"].map(own.lookup) as number[];
      return {
        ...measured(own),
        matrix: { labels, cells, positive },
        finding: say.finding({ label: labels[positive], fp, fn }),
      };
    },
  };
}

const OF_SCORES = ["roc_auc", "average_precision"];

function ratioPanel(live: RatioLive, words: MetricWords): Panel {
  const say = words.classification.ratioPanel;
  const { stops, positives, predicted } = live;
  const start = stops.findIndex(([factor]) => factor === 1);
  const offered = [...OF_SCORES, ...(predicted ? ["precision", "recall", "fpr"] : [])];
  const families = [outcomes, rates, rocAuc, precisionRecallCurve].map((family) => family(words.classification));
  const measures = measuresOf(words.engine, ...families);
  // Other forms and rivals need terms that are not worked out for each mix.
  const metrics = measures.metrics
    .filter(({ id }) => offered.includes(id))
    .map(({ otherForms, rival, ...metric }) => metric);
  const values = stops.map(([factor]) => `× ${formatNumber(factor, "quantity")}`);
  return {
    title: say.title,
    outside: say.outside,
    controls: [
      {
        kind: "slider",
        label: say.label,
        values,
        start,
        tick: { index: start, name: say.tick },
      },
    ],
    metrics: offered.slice(0, 3),
    charts: ["roc", "pr"],
    view([index]) {
      const [factor, precision_sum] = stops[index];
      // Rounding takes off what binary fractions add to a product such as 0.1 × 30.
      const scaled = (count: number): number => (factor === 1 ? count : Number((count * factor).toPrecision(15)));
      const negatives = scaled(live.negatives);
      const matrix = predicted && matrixAt({ ...live, negatives }, predicted.tp, scaled(predicted.fp));
      const [[tp, fn], [fp, tn]] = matrix?.cells ?? [[], []];
      const scope = scopeWith(
        { ...measures, metrics },
        {
          positives,
          negatives,
          precision_sum,
          ...(matrix && { tp, fp, fn, tn }),
          pairs_in_order: scaled(live.pairsInOrder),
          pairs_tied: scaled(live.pairsTied),
        },
      );
      const share = positives / (positives + negatives);
      const measure = (id: string): number => (offered.includes(id) ? Number(scope.lookup(id) ?? NaN) : NaN);
      const mixed = ([recall, precision]: Point): Point => [recall, precision / (precision + factor * (1 - precision))];
      return {
        ...measured(scope),
        matrix,
        finding: (factor === 1 ? say.actualShare : say.chosenShare)({
          positive: live.positive,
          share,
        }),
        draw(figure) {
          if (figure.id === "roc") return { dots: [{ at: [measure("fpr"), measure("recall")] }] };
          if (figure.id !== "pr" || figure.kind !== "plot")
            return { rule: share, dots: OF_SCORES.map((id, series) => ({ at: [share, measure(id)], series })) };
          const [{ style, points }] = figure.series;
          return {
            line: factor === 1 ? undefined : { name: say.series, style, points: points.map(mixed) },
            dots: [{ at: [measure("recall"), measure("precision")] }],
          };
        },
      };
    },
  };
}
