import { formatExactly, formatInterval } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { combine, Scope } from "../../../engine/measures.ts";
import { givenTerms, measured, type Panel } from "../../../engine/panel.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import { engine } from "../../../locales/en/engine.ts";
import type { ChartFigure } from "../../../results/figure.ts";
import type { Matrix, Moving } from "../../../results/live.ts";
import { wilson } from "../../../stats/intervals.ts";
import { matrixAt, measureMatrix } from "./from-counts.ts";
import type { CostsLive, ThresholdLive } from "./types.ts";

export const ALARMS = { one: "false alarm", many: "false alarms" };
export const MISSES = { one: "miss", many: "misses" };

export function thresholdPanel(live: ThresholdLive): Panel {
  const { stops, positiveIndex, team } = live;
  const indexOf = (wanted: number): number => stops.findIndex(([threshold]) => threshold === wanted);
  const values = stops.map(([threshold]) => formatExactly(threshold));
  const [start, best] = [live.start, live.best].map(indexOf);
  return {
    title: words.thresholdPanel.title,
    outside: unmoved(live),
    controls: [
      {
        kind: "slider",
        label: words.thresholdPanel.label,
        values,
        start,
        tick: { index: best, name: words.thresholdPanel.tick },
      },
    ],
    metrics: [
      ...team.metrics.map(({ id }) => id),
      ...(positiveIndex === undefined ? [] : ["accuracy"]),
      "precision",
      "recall",
      "f1",
    ],
    charts: ["roc", "pr"],
    hasMore: true,
    view([index]) {
      const [threshold, tp, fp] = stops[index];
      const matrix = matrixAt(live, tp, fp);
      const scope = scopeOf(live, matrix);
      const isBest = tp === stops[best][1] && fp === stops[best][2];
      return {
        ...measured(scope),
        matrix,
        finding: paragraph(
          ruleAt(live, threshold),
          words.thresholdPanel.outcome({ tp, positives: live.positives, fp }),
          intervalsAt(live, tp, fp),
          isBest && words.thresholdPanel.isBest,
        ),
        draw: (figure) => drawnOn(figure, threshold, scope),
      };
    },
  };
}

function intervalsAt({ positives, designEffect }: ThresholdLive, tp: number, fp: number): string | false {
  if (!designEffect || !positives) return false;
  const outOf = (trials: number): string => formatInterval(wilson(tp / trials, trials / designEffect), "percent");
  const recall = outOf(positives);
  return tp + fp
    ? words.thresholdPanel.intervals({ recall, precision: outOf(tp + fp) })
    : words.thresholdPanel.recallInterval({ recall });
}

export function ruleAt({ positive, isReversed, negative }: ThresholdLive | CostsLive, threshold: number): string {
  return isReversed
    ? words.thresholdPanel.reversedRule({ negative, threshold: formatExactly(threshold), positive })
    : words.thresholdPanel.rule({ threshold: formatExactly(threshold), positive });
}

export function unmoved({ inUse }: ThresholdLive | CostsLive): string {
  return inUse === undefined
    ? words.thresholdPanel.outsideWithoutThreshold
    : words.thresholdPanel.outside({ inUse: formatExactly(inUse) });
}

function scopeOf({ positiveIndex, beta, team }: ThresholdLive, { cells }: Matrix): Scope {
  // Sums over the classes are then spelt out in the order that the report has them in.
  const ordered = positiveIndex ? cells.map((row) => row.toReversed()).reverse() : cells;
  const { whole, own } = measureMatrix(ordered, positiveIndex ?? 0, beta);
  const { measures, summary } = positiveIndex === undefined ? own : whole;
  return new Scope(
    combine(measures, { terms: givenTerms(team.terms, engine), metrics: team.metrics }),
    summary,
    engine.noValue,
  );
}

function drawnOn({ id }: ChartFigure, threshold: number, { lookup }: Scope): Moving {
  const [precision, recall, f1, fpr] = ["precision", "recall", "f1", "fpr"].map((name) => Number(lookup(name) ?? NaN));
  if (id === "roc") return { dots: [{ at: [fpr, recall] }] };
  if (id === "pr") return { dots: [{ at: [recall, precision] }] };
  const heights = id === "threshold" ? [precision, recall, f1] : [];
  return { rule: threshold, dots: heights.map((height, series) => ({ at: [threshold, height], series })) };
}
