import { formatExactly, formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { givenTerms, measured, type Panel, scopeWith } from "../../../engine/panel.ts";
import { compute } from "../../../formula/expression.ts";
import type { Metric } from "../../../formula/metric.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { Point } from "../../../results/figure.ts";
import { onAxis } from "../../../results/figure.ts";
import { outcomes } from "../metrics/outcomes.ts";
import { matrixAt } from "./from-counts.ts";
import { ruleAt, unmoved } from "./threshold.ts";
import type { CostsLive, Stop } from "./types.ts";

const PRICES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000];

const COST: Metric = {
  id: "cost",
  name: words.costWorking.name,
  symbol: "\\text{Cost}",
  formula: "alarm_price * fp + miss_price * fn",
  meaning: words.costWorking.meaning,
  better: "lower",
  range: [0, null],
  format: "count",
  page: "threshold",
};

const TERMS = {
  ...outcomes.terms,
  ...givenTerms({
    alarm_price: {
      symbol: "C_{\\mathrm{FP}}",
      meaning: words.costWorking.falsePositivePrice,
      format: "count",
      value: null,
    },
    miss_price: {
      symbol: "C_{\\mathrm{FN}}",
      meaning: words.costWorking.falseNegativePrice,
      format: "count",
      value: null,
    },
  }),
};

export function costsPanel(live: CostsLive): Panel {
  const { stops, inUse, isComplete } = live;
  const values = PRICES.map((price) => formatNumber(price, "count"));
  return {
    title: words.costsPanel.title,
    outside: unmoved(live),
    controls: [
      { kind: "slider", label: words.costsPanel.falsePositiveCosts, values, start: PRICES.indexOf(1) },
      { kind: "slider", label: words.costsPanel.falseNegativeCosts, values, start: PRICES.indexOf(5) },
    ],
    metrics: ["cost"],
    charts: ["costs"],
    view([alarm, miss]) {
      const termsAt = ([, tp, fp]: Stop): Record<string, number> => {
        const [[, fn], [, tn]] = matrixAt(live, tp, fp).cells;
        return { alarm_price: PRICES[alarm], miss_price: PRICES[miss], tp, fp, fn, tn };
      };
      const costs = stops.map(termsAt).map((terms) => compute(parseFormula(COST.formula), (id) => terms[id]));
      const [lowest, highest] = [Math.min(...costs), Math.max(...costs)];
      // Of several that cost the same, the one with the fewest digits.
      const [cheapest] = stops
        .filter((_, index) => costs[index] === lowest)
        .sort(([first], [second]) => String(first).length - String(second).length);
      const [threshold, tp, fp] = cheapest;
      const present = costs[stops.findIndex(([other]) => other === inUse)];
      const against =
        inUse !== undefined &&
        (present === lowest
          ? words.costsPanel.sameCost({ inUse: formatExactly(inUse) })
          : words.costsPanel.saving({ lowest, present, inUse: formatExactly(inUse) }));
      const sayCheapest = isComplete ? words.costsPanel.cheapest : words.costsPanel.cheapestOfSome;
      const found = { stops: stops.length, threshold: formatExactly(threshold) };
      const points = stops.map(([at], index): Point => [at, costs[index] / highest]);
      return {
        ...measured(scopeWith({ terms: TERMS, metrics: [COST, ...outcomes.metrics] }, termsAt(cheapest))),
        matrix: matrixAt(live, tp, fp),
        finding: paragraph(sayCheapest(found), against, live.isReversed && ruleAt(live, threshold)),
        draw: (figure) => ({
          line: {
            name: words.costsChart.series,
            style: "line",
            points: figure.kind === "plot" ? onAxis(points, figure.x) : points,
          },
          dots: [{ at: [threshold, lowest / highest] }],
        }),
      };
    },
  };
}
