import { paragraph } from "../../../../core/messages.ts";
import { ranking as words } from "../../../../locales/en/ranking.ts";
import { type Axis, type PlotFigure, plotPoint, type Series } from "../../../../results/figure.ts";
import { indexOfLargest, weightedSum } from "../../../../stats/sums.ts";
import { discount, exponentialGain, linearGain } from "../../metrics/ndcg.ts";
import { firstHitRank } from "../../metrics/reciprocal-rank.ts";
import { mainCutoff, relevantCount, type Summary, shareOrZero } from "../../units.ts";

const USUAL_DEPTH = 100;
const GREATEST_DEPTH = 1000;

/** Each metric's mean at k = 1, 2, 3 and so on. */
export type Curves = Record<
  "precision" | "recall" | "f1" | "ndcg" | "ndcg_exp" | "map" | "map_capped" | "mrr",
  Float64Array
>;

/** One pass down each list gives every k. It stops where the longest list does. */
export function curvesOf({ units, size, weights }: Summary): Curves {
  const { graded, lowestRelevant, cutoffs, longestList } = units;
  const { hits, ideal } = graded;
  const wanted = Math.min(Math.max(USUAL_DEPTH, ...cutoffs), Math.max(2, longestList, mainCutoff(cutoffs)));
  const depth = Math.min(wanted, GREATEST_DEPTH);
  const [precision, recall, f1, ndcg, ndcg_exp, map, map_capped, mrr] = Array.from(
    { length: 8 },
    () => new Float64Array(depth),
  );
  const total = weightedSum(size, weights, () => 1);
  for (let query = 0; query < size; query++) {
    if (hits.starts[query] === hits.starts[query + 1]) continue;
    const share = (weights ? weights[query] : 1) / total;
    const relevant = relevantCount(units, query);
    const best = ideal.grades[ideal.starts[query]];
    const firstHit = firstHitRank(units, query);
    let [passed, found, precisions, gained, gainedExp, possible, possibleExp] = [0, 0, 0, 0, 0, 0, 0];
    for (let k = 1; k <= depth; k++) {
      const hit = hits.starts[query] + passed;
      if (hit < hits.starts[query + 1] && hits.ranks[hit] === k) {
        passed++;
        if (hits.grades[hit] >= lowestRelevant) precisions += ++found / k;
        gained += linearGain(hits.grades[hit], best) / discount(k);
        gainedExp += exponentialGain(hits.grades[hit], best) / discount(k);
      }
      if (k <= relevantCount(graded, query)) {
        const grade = ideal.grades[ideal.starts[query] + k - 1];
        possible += linearGain(grade, best) / discount(k);
        possibleExp += exponentialGain(grade, best) / discount(k);
      }
      precision[k - 1] += (share * found) / k;
      recall[k - 1] += shareOrZero(share * found, relevant);
      f1[k - 1] += (share * 2 * found) / (k + relevant);
      ndcg[k - 1] += (share * gained) / possible;
      map[k - 1] += shareOrZero(share * precisions, relevant);
      map_capped[k - 1] += shareOrZero(share * precisions, Math.min(k, relevant));
      if (firstHit <= k) mrr[k - 1] += share / firstHit;
      if (gainedExp) ndcg_exp[k - 1] += (share * gainedExp) / possibleExp;
    }
  }
  return { precision, recall, f1, ndcg, ndcg_exp, map, map_capped, mrr };
}

export function againstKFigure({ precision, recall, f1, ndcg }: Curves): PlotFigure {
  const peak = indexOfLargest(f1);
  const finding = f1[peak] && words.againstKChart.bestF1({ peak: peak + 1, f1: f1[peak] });
  return {
    kind: "plot",
    id: "against-k",
    title: words.againstKChart.title,
    description: paragraph(words.againstKChart.description, finding),
    x: cutoffAxis(f1),
    y: { title: words.againstKChart.y, format: "percent", domain: [0, 1] },
    series: [
      lineOf(words.againstKChart.precision, precision),
      lineOf(words.againstKChart.recall, recall),
      lineOf("F1", f1),
      lineOf("NDCG", ndcg),
    ],
  };
}

export function gainsFigure({ ndcg, ndcg_exp }: Curves, isGraded: boolean): PlotFigure {
  return {
    kind: "plot",
    id: "ndcg",
    title: words.ndcgChart.title,
    description: isGraded ? words.ndcgChart.graded : words.ndcgChart.ungraded,
    x: cutoffAxis(ndcg),
    y: { title: "NDCG@k", format: "decimal", domain: [0, 1] },
    series: [
      lineOf(words.ndcgChart.linearGain, ndcg),
      ...(isGraded ? [lineOf(words.ndcgChart.exponentialGain, ndcg_exp)] : []),
    ],
    overlay: words.ndcgChart.overlay,
  };
}

export function mapAgainstKFigure({ map, map_capped, mrr }: Curves): PlotFigure {
  const { title, description, capped, y } = words.mapAtKChart;
  return {
    kind: "plot",
    id: "map-against-k",
    title,
    description,
    x: cutoffAxis(map),
    y: { title: y, format: "decimal", domain: [0, 1] },
    series: [lineOf("MAP@k", map), lineOf(capped, map_capped), lineOf("MRR@k", mrr)],
  };
}

function cutoffAxis({ length }: Float64Array): Axis {
  return { title: words.cutoffAxis.title, format: "count", domain: [1, length] };
}

function lineOf(name: string, values: Float64Array): Series {
  return { name, style: "line", points: Array.from(values, (value, index) => plotPoint(index + 1, value)) };
}
