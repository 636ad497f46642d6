import { type Measures, Scope, type Term } from "../../../engine/measures.ts";
import { formulaTerm } from "../../../engine/terms.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { unitInfluence } from "../../../stats/influence.ts";
import { tallyTerm } from "../tallies.ts";
import type { Counts, OverlapTally } from "./counts.ts";
import { BLEU_ORDERS } from "./counts.ts";

type Order = (typeof BLEU_ORDERS)[number];

const LENGTHS: Measures<Counts> = {
  terms: {
    output_tokens: tallyTerm<OverlapTally>("ngrams1", "c", "tokens in the outputs"),
    reference_tokens: tallyTerm<OverlapTally>("referenceTokens", "r", "tokens in the references"),
  },
  metrics: [],
};
const PENALTY = "min(1, exp(1 - reference_tokens / output_tokens))";
const penalty = formulaTerm(
  { symbol: "\\text{BP}", meaning: "the brevity penalty", format: "decimal" },
  LENGTHS,
  PENALTY,
);

/** As in sacreBLEU, the first length of n-gram without a match counts half of one, and the next a quarter. */
function smoothedMatches({ total }: Counts, n: Order): number {
  if (total(`matched${n}`) || !total("matched1")) return total(`matched${n}`);
  return 0.5 ** BLEU_ORDERS.filter((order) => order <= n && !total(`matched${order}`)).length;
}

function precision(counts: Counts, n: Order): number {
  return counts.total(`ngrams${n}`) ? smoothedMatches(counts, n) / counts.total(`ngrams${n}`) : 0;
}

function precisionTerm(n: Order): Term<Counts> {
  return {
    symbol: `p_${n}`,
    meaning: `the share of the outputs’ ${n}-grams that match`,
    format: "decimal",
    value: (counts) => precision(counts, n),
    influence(counts) {
      // BLEU is then 0 under any small change of weights.
      if (BLEU_ORDERS.some((order) => !precision(counts, order))) return [];
      const [matched, ngrams] = [counts.tallies[`matched${n}`], counts.tallies[`ngrams${n}`]];
      const [share, total] = [precision(counts, n), counts.total(`ngrams${n}`)];
      return unitInfluence((unit) => (matched[unit] - share * ngrams[unit]) / total);
    },
  };
}

export const bleu: Measures<Counts> = {
  terms: {
    ...LENGTHS.terms,
    brevity_penalty: {
      ...penalty,
      value: (counts) => (counts.total("ngrams1") ? penalty.value(counts) : 0),
      influence: (counts, item) => (counts.total("ngrams1") ? penalty.influence?.(counts, item) : []),
    },
    ...Object.fromEntries(BLEU_ORDERS.map((n) => [`p${n}`, precisionTerm(n)])),
  },
  metrics: [
    {
      ...FRACTION,
      id: "bleu",
      name: "BLEU",
      symbol: "\\text{BLEU}",
      formula: "brevity_penalty * (p1 * p2 * p3 * p4) ^ 0.25",
      meaning:
        "How many of the outputs’ runs of one to four words are in the references, with a penalty for short outputs.",
      page: "bleu",
    },
  ],
};

/** For the page. It is no metric, since a longer output is not a better one. */
export function brevityPenalty(counts: Counts): Scope<Counts> {
  const metric = { ...bleu.metrics[0], id: "bp", symbol: "\\text{BP}", formula: PENALTY, format: "decimal" } as const;
  return new Scope({ terms: LENGTHS.terms, metrics: [metric] }, counts);
}
