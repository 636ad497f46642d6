// The metrics of the highest scores: of the top rows, and of each row's top classes.
import type { Capacity } from "../../../core/settings.ts";
import { unitMean } from "../../../engine/families.ts";
import { FRACTION, UNIT_SCORE } from "../../../formula/metric.ts";
import { texText } from "../../../formula/tex-text.ts";
import { countInfluence, topInfluence } from "../influence.ts";
import type { Ranking } from "../ranking.ts";
import type { ClassSummary, MetricWords, RunFamily } from "../summary.ts";
import { topCuts, weightWithin, widestGap } from "../top-rows.ts";
import type { Units } from "../units.ts";
import type { ClassFamily } from "./of-class.ts";

const PAIR_NOISE = "(1 / positives + 1 / negatives)";
/**
 * The largest of many noisy gaps runs high. This is the expected peak of a Brownian motion along a parabola as curved as
 * that of normal scores, and at most the expected KS of scores that tell nothing.
 */
const KS_BIAS = `min(0.63 * sqrt(${PAIR_NOISE}), (${PAIR_NOISE}^2 * (1 - ks) / max(2 * ks, 1e-9))^(1 / 3))`;

/** KS and Gini, by which credit scoring judges a ranking. */
export function separation({ capacity: say, classification }: MetricWords): ClassFamily {
  const undefinedWhen = classification.undefinedWhen.noPairs;
  return {
    terms: {
      ks_tp: {
        symbol: "\\mathrm{TP}_{\\text{KS}}",
        meaning: say.terms.ksTp,
        format: "count",
        value: (own) => widestGap(own).tp,
        influence: (own) => countInfluence(own, true, widestGap(own).last),
      },
      ks_fp: {
        symbol: "\\mathrm{FP}_{\\text{KS}}",
        meaning: say.terms.ksFp,
        format: "count",
        value: (own) => widestGap(own).fp,
        influence: (own) => countInfluence(own, false, widestGap(own).last),
      },
    },
    metrics: {
      ks: {
        ...UNIT_SCORE,
        ...say.metrics.ks,
        symbol: "\\mathrm{KS}",
        formula: "ks_tp / positives - ks_fp / negatives",
        bias: KS_BIAS,
        limitedBy: "min(positives, negatives)",
        undefinedWhen,
      },
      gini: {
        ...UNIT_SCORE,
        ...say.metrics.gini,
        symbol: texText(say.metrics.gini.name),
        formula: "2 * roc_auc - 1",
        range: [-1, 1],
        estimate: "auc",
        rescales: "roc_auc",
        page: "ks",
        undefinedWhen,
      },
    },
  };
}

export function atCapacity({ capacity: say, classification }: MetricWords, k: Capacity): ClassFamily {
  const at = `@${String(k).replace("%", "\\%")}`;
  const rowsOf = (own: ClassSummary): number | undefined => weightWithin(k, own.whole);
  const tooFew = { reason: say.tooFewRows({ k }) };
  const isCount = typeof k === "number";
  const wordsFor = (id: "precision" | "recall" | "lift") => ({
    name: say.metrics[id].name({ k }),
    meaning: isCount ? say.metrics[id].ofCount({ k }) : say.metrics[id].ofShare({ k }),
    page: "lift",
    ...(isCount && { dependsOnSize: true as const }),
  });
  const share = { ...FRACTION, estimate: "proportion", hasMovingCut: true } as const;
  const { noPositives } = classification.undefinedWhen;
  return {
    terms: {
      [`rows@${k}`]: {
        symbol: `n_{${at}}`,
        meaning: isCount ? say.terms.rowsOfCount : say.terms.rowsOfShare({ k }),
        format: "count",
        value: (own) => rowsOf(own) ?? tooFew,
        // The size of the sample is taken as given.
        influence: () => [],
      },
      [`tp@${k}`]: {
        symbol: `\\mathrm{TP}_{${at}}`,
        meaning: say.terms.found,
        format: "count",
        value(own) {
          const rows = rowsOf(own);
          return rows === undefined ? tooFew : (topCuts(own, [rows])[0]?.tp ?? 0);
        },
        influence: (own) => topInfluence(own, rowsOf(own) as number),
      },
    },
    metrics: {
      [`precision@${k}`]: { ...share, ...wordsFor("precision"), symbol: `P${at}`, formula: `tp@${k} / rows@${k}` },
      [`recall@${k}`]: {
        ...share,
        ...wordsFor("recall"),
        symbol: `R${at}`,
        formula: `tp@${k} / positives`,
        undefinedWhen: noPositives,
      },
      [`lift@${k}`]: {
        ...wordsFor("lift"),
        symbol: texText(say.metrics.lift.name({ k })),
        formula: `recall@${k} * n / rows@${k}`,
        otherForms: [`precision@${k} / (positives / n)`],
        better: "higher",
        range: [0, null],
        format: "quantity",
        rescales: `recall@${k}`,
        undefinedWhen: noPositives,
      },
    },
  };
}

export function topClasses({ capacity: say }: MetricWords, k: number): RunFamily {
  const { name, meaning } = say.metrics.accuracy;
  return unitMean(
    `accuracy@${k}`,
    { ...FRACTION, name: name({ k }), meaning: meaning({ k }), page: "top_k_accuracy" },
    {
      value: (units: Units) => truthAmongTop(units, k),
      symbol: `\\text{${say.terms.hitsSymbol}}_{@${k}}`,
      meaning: say.terms.hits({ k }),
    },
    { total: `correct@${k}` },
  );
}

/** 1 where the true class is among a row's top k. Where it ties at the cut, the chance that a draw would put it there. */
function truthAmongTop({ size, cells, cellOf, rankings }: Units, k: number): Float64Array {
  const columns = (rankings as Ranking[]).map(({ scores }) => scores.values);
  const ofCells = cells.map(({ actual }) => columns[actual[0]]);
  const result = new Float64Array(size);
  for (let unit = 0; unit < size; unit++) result[unit] = ofCells[cellOf[unit]][unit];
  const [above, level] = [new Uint16Array(size), new Uint16Array(size)];
  for (const column of columns) {
    for (let unit = 0; unit < size; unit++) {
      above[unit] += +(column[unit] > result[unit]);
      level[unit] += +(column[unit] === result[unit]);
    }
  }
  for (let unit = 0; unit < size; unit++) result[unit] = Math.min(1, Math.max(0, (k - above[unit]) / level[unit]));
  return result;
}
