import { formatNumber } from "../../../core/format.ts";
import { combine } from "../../../engine/measures.ts";
import { measured, type Panel, scopeWith } from "../../../engine/panel.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { Point } from "../../../results/figure.ts";
import { outcomes } from "../metrics/outcomes.ts";
import { precisionRecallCurve } from "../metrics/precision-recall-curve.ts";
import { rates } from "../metrics/rates.ts";
import { rocAuc } from "../metrics/roc-auc.ts";
import { matrixAt } from "./from-counts.ts";
import type { RatioLive } from "./types.ts";

const MEASURES = combine(outcomes, rates, rocAuc, precisionRecallCurve);
const OF_SCORES = ["roc_auc", "average_precision"];

export function ratioPanel(live: RatioLive): Panel {
  const { stops, positives, predicted } = live;
  const start = stops.findIndex(([factor]) => factor === 1);
  const offered = [...OF_SCORES, ...(predicted ? ["precision", "recall", "fpr"] : [])];
  // Other forms and rivals need terms that are not worked out for each mix.
  const metrics = MEASURES.metrics
    .filter(({ id }) => offered.includes(id))
    .map(({ otherForms, rival, ...metric }) => metric);
  const values = stops.map(([factor]) => `× ${formatNumber(factor, "quantity")}`);
  return {
    title: words.ratioPanel.title,
    outside: words.ratioPanel.outside,
    controls: [
      {
        kind: "slider",
        label: words.ratioPanel.label,
        values,
        start,
        tick: { index: start, name: words.ratioPanel.tick },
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
        { ...MEASURES, metrics },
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
        finding: (factor === 1 ? words.ratioPanel.actualShare : words.ratioPanel.chosenShare)({
          positive: live.positive,
          share,
        }),
        draw(figure) {
          if (figure.id === "roc") return { dots: [{ at: [measure("fpr"), measure("recall")] }] };
          if (figure.id !== "pr" || figure.kind !== "plot")
            return { rule: share, dots: OF_SCORES.map((id, series) => ({ at: [share, measure(id)], series })) };
          const [{ style, points }] = figure.series;
          return {
            line: factor === 1 ? undefined : { name: words.ratioPanel.series, style, points: points.map(mixed) },
            dots: [{ at: [measure("recall"), measure("precision")] }],
          };
        },
      };
    },
  };
}
