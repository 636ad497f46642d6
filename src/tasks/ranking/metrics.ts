// Every metric is the mean of one score for each query, which is a formula of a few counts, or else code.

import { type MetricDeclaration, type MetricFamily, unitMean } from "../../engine/families.ts";
import { eachUnit, type PerUnit } from "../../engine/totals.ts";
import { FRACTION, UNIT_SCORE } from "../../formula/metric.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import {
  averagePrecision,
  exponentialGain,
  firstHitRank,
  linearGain,
  ndcgScore,
  precisionSum,
  rPrecision,
} from "./scores.ts";
import { foundWithin, relevantCount, type Units } from "./units.ts";

type Words = Locale["ranking"];
type Family = MetricFamily<Units, unknown>;

/** `score` is a query's, `scoreSymbol` is how it is written, and `each` says what it is. */
interface QueryMean extends Omit<MetricDeclaration, "formula"> {
  score: PerUnit<Units>[string];
  scoreSymbol: string;
  each: string;
}

function queryMeans(say: Words, metrics: Record<string, QueryMean>): Family[] {
  return Object.entries(metrics).map(([id, { score, scoreSymbol, each, ...metric }]) =>
    unitMean(id, metric, { value: score, symbol: `\\sum_q ${scoreSymbol}`, meaning: say.overQueries({ each }) }),
  );
}

export function queryCounts(say: Words): Family {
  return {
    perUnit: { relevant: eachUnit(relevantCount), first_rank: eachUnit(firstHitRank) },
    terms: { n: { value: "sum(1)", symbol: "n", meaning: say.judgedQueries, format: "count" } },
  };
}

export function ofWholeLists(words: Words): Family[] {
  const say = words.metrics;
  const [map, ...others] = queryMeans(words, {
    map: {
      ...UNIT_SCORE,
      ...say.map,
      symbol: "\\text{MAP}",
      score: eachUnit(averagePrecision),
      scoreSymbol: "\\text{AP}_q",
      rival: { formula: "sum_ap_of_found / n", description: words.rivals.map },
    },
    mrr: { ...UNIT_SCORE, ...say.mrr, symbol: "\\text{MRR}", score: "1 / first_rank", scoreSymbol: "1/r_q" },
    r_precision: {
      ...FRACTION,
      ...say.rPrecision,
      symbol: texText(words.symbols.rPrecision),
      score: eachUnit(rPrecision),
      scoreSymbol: "h_q(R_q)/R_q",
    },
    ndcg: {
      ...UNIT_SCORE,
      ...say.ndcg,
      symbol: "\\text{NDCG}",
      score: eachUnit(ndcgScore(linearGain)),
      scoreSymbol: "\\text{DCG}_q/\\text{IDCG}_q",
    },
  });
  const ofFound: Family = {
    perUnit: { found: eachUnit(foundWithin), precisions: eachUnit(precisionSum) },
    terms: {
      sum_ap_of_found: {
        value: "sum(if(found, precisions / found, 0))",
        symbol: `\\sum_q \\text{AP}^{${texText(words.symbols.found)}}_q`,
        meaning: words.overQueries({ each: words.rivals.precisionOfFound }),
        format: "count",
      },
    },
  };
  return [map, ofFound, ...others];
}

/** Each metric at all of these cut-offs, and then the next. */
export function atCutoffs(words: Words, cutoffs: number[]): Family[] {
  const counts = cutoffs.map(
    (k): Family => ({
      perUnit: {
        [`found@${k}`]: eachUnit((units, query) => foundWithin(units, query, k)),
        [`precisions@${k}`]: eachUnit((units, query) => precisionSum(units, query, 0, k)),
      },
    }),
  );
  const byCutoff = cutoffs.map((k) => queryMeans(words, metricsAt(k, words)));
  return [...counts, ...byCutoff[0].flatMap((_, metric) => byCutoff.map((own) => own[metric]))];
}

function metricsAt(k: number, { metricsAtK, rivals, symbols }: Words): Record<string, QueryMean> {
  const say = (id: keyof Words["metricsAtK"]): Pick<QueryMean, "name" | "meaning" | "each"> => {
    const [name, meaning, each] = (["name", "meaning", "each"] as const).map((part) => {
      const message = metricsAtK[id][part];
      return typeof message === "string" ? message : message({ k });
    });
    return { name, meaning, each };
  };
  return {
    [`ndcg@${k}`]: {
      ...UNIT_SCORE,
      ...say("ndcg"),
      symbol: `\\text{NDCG}@${k}`,
      page: "ndcg",
      score: eachUnit(ndcgScore(linearGain, k)),
      scoreSymbol: `\\text{NDCG}_q@${k}`,
    },
    [`ndcg_exp@${k}`]: {
      ...UNIT_SCORE,
      ...say("exponentialNdcg"),
      symbol: `\\text{NDCG}^{\\text{exp}}@${k}`,
      page: "ndcg",
      score: eachUnit(ndcgScore(exponentialGain, k)),
      scoreSymbol: `\\text{NDCG}^{\\text{exp}}_q@${k}`,
    },
    [`precision@${k}`]: {
      ...FRACTION,
      ...say("precision"),
      symbol: `P@${k}`,
      page: "precision_recall_at_k",
      score: `found@${k} / ${k}`,
      scoreSymbol: `h_q(${k})/${k}`,
    },
    [`recall@${k}`]: {
      ...FRACTION,
      ...say("recall"),
      symbol: `R@${k}`,
      page: "precision_recall_at_k",
      score: `if(relevant, found@${k} / relevant, 0)`,
      scoreSymbol: `h_q(${k})/R_q`,
    },
    [`f1@${k}`]: {
      ...FRACTION,
      ...say("f1"),
      symbol: `F_1@${k}`,
      page: "precision_recall_at_k",
      score: `2 * found@${k} / (${k} + relevant)`,
      scoreSymbol: `2h_q(${k})/(${k} + R_q)`,
      rival: { formula: `2 * precision@${k} * recall@${k} / (precision@${k} + recall@${k})`, description: rivals.f1 },
    },
    [`success@${k}`]: {
      ...FRACTION,
      ...say("success"),
      symbol: `${texText(symbols.success)}@${k}`,
      page: "mrr",
      score: `first_rank <= ${k}`,
      scoreSymbol: `[r_q \\le ${k}]`,
    },
    [`map@${k}`]: {
      ...UNIT_SCORE,
      ...say("map"),
      symbol: `\\text{MAP}@${k}`,
      page: "map_at_k",
      score: `if(relevant, precisions@${k} / relevant, 0)`,
      scoreSymbol: `S_q(${k})/R_q`,
    },
    [`map_capped@${k}`]: {
      ...UNIT_SCORE,
      ...say("cappedMap"),
      symbol: `\\text{MAP}^{${texText(symbols.cap)}}@${k}`,
      page: "map_at_k",
      score: `if(relevant, precisions@${k} / min(relevant, ${k}), 0)`,
      scoreSymbol: `S_q(${k})/\\min(R_q, ${k})`,
    },
    [`mrr@${k}`]: {
      ...UNIT_SCORE,
      ...say("mrr"),
      symbol: `\\text{MRR}@${k}`,
      page: "map_at_k",
      score: `(first_rank <= ${k}) / first_rank`,
      scoreSymbol: `[r_q \\le ${k}]/r_q`,
    },
  };
}
