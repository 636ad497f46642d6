// Corpus BLEU and chrF, from the totals of what counts.ts finds in each segment.
import type { MetricDeclaration, MetricFamily, TermDeclaration } from "../../../engine/families.ts";
import type { Totals, Weighed } from "../../../engine/totals.ts";
import { FRACTION } from "../../../formula/metric.ts";
import type { Locale } from "../../../locales/locale.ts";
import { scaled } from "../../../stats/influence.ts";
import { sum } from "../../../stats/sums.ts";
import { described, formulaOr, totalOf } from "../pooled-terms.ts";
import { BLEU_ORDERS, CHRF_ORDERS, share } from "./counts.ts";

type Words = Locale["overlap"];
type Family = MetricFamily<unknown, Weighed>;

const LENGTHS = { output_tokens: totalOf("ngrams1", "c"), reference_tokens: totalOf("referenceTokens", "r") };
const PENALTY = "min(1, exp(1 - reference_tokens / output_tokens))";

/** As in sacreBLEU, the first length of n-gram without a match counts half of one, and the next a quarter. */
function smoothedMatches(totals: Totals, n: number): number {
  if (totals.sum(`matched${n}`) || !totals.sum("matched1")) return totals.sum(`matched${n}`);
  return 0.5 ** BLEU_ORDERS.filter((order) => order <= n && !totals.sum(`matched${order}`)).length;
}

function precision(totals: Totals, n: number): number {
  return share(smoothedMatches(totals, n), totals.sum(`ngrams${n}`));
}

function precisionTerm(n: number): TermDeclaration {
  return {
    symbol: `p_${n}`,
    format: "decimal",
    value: ({ totals }) => precision(totals, n),
    influence({ totals }) {
      // BLEU is then 0 under any small change of weights.
      if (BLEU_ORDERS.some((order) => !precision(totals, order))) return [];
      const excess = totals.with({ precision: precision(totals, n) }).influence(`matched${n} - precision * ngrams${n}`);
      return scaled(excess, 1 / totals.sum(`ngrams${n}`));
    },
  };
}

export const BLEU_TERMS = {
  ...LENGTHS,
  brevity_penalty: { ...formulaOr(0, LENGTHS, PENALTY), symbol: "\\text{BP}", format: "decimal" },
  p1: precisionTerm(1),
  p2: precisionTerm(2),
  p3: precisionTerm(3),
  p4: precisionTerm(4),
} as const;

export const BLEU = {
  ...FRACTION,
  formula: "brevity_penalty * (p1 * p2 * p3 * p4) ^ 0.25",
} satisfies MetricDeclaration;

export function bleu(say: Words): Family {
  return { terms: described(BLEU_TERMS, say.terms), metrics: { bleu: { ...BLEU, name: "BLEU", meaning: say.bleu } } };
}

/** For the page. It is no metric of a run, since a longer output is not a better one. */
export function brevityPenalty(say: Words): Family {
  return {
    terms: described(LENGTHS, say.terms),
    metrics: { bp: { formula: PENALTY, better: "neither", symbol: "\\text{BP}", format: "decimal" } },
  };
}

/** The mean share of one side's character n-grams that match, over the lengths that both sides have. */
function meanShare(side: "charOutput" | "charReference", symbol: string): TermDeclaration {
  const ordersOf = (totals: Totals): number[] =>
    CHRF_ORDERS.filter((n) => totals.sum(`charOutput${n}`) && totals.sum(`charReference${n}`));
  return {
    symbol,
    format: "decimal",
    value({ totals }) {
      const shares = ordersOf(totals).map((n) => totals.sum(`charMatched${n}`) / totals.sum(`${side}${n}`));
      return share(sum(shares), shares.length);
    },
    influence: ({ totals }) =>
      ordersOf(totals).flatMap((n, _, { length }) => {
        const [matched, all] = totals.sums([`charMatched${n}`, `${side}${n}`]);
        const excess = totals.with({ share: matched / all }).influence(`charMatched${n} - share * ${side}${n}`);
        return scaled(excess, 1 / all / length);
      }),
  };
}

const SHARES = { char_precision: meanShare("charOutput", "P"), char_recall: meanShare("charReference", "R") };

export const CHRF_TERMS = {
  ...SHARES,
  // With no match at all chrF is 0, as in sacreBLEU, rather than 0 / 0.
  chrf_denominator: {
    ...formulaOr(1, SHARES, "4 * char_precision + char_recall"),
    symbol: "4P + R",
    format: "decimal",
  },
} as const;

export const CHRF = {
  ...FRACTION,
  formula: "5 * char_precision * char_recall / chrf_denominator",
} satisfies MetricDeclaration;

export function chrf(say: Words): Family {
  const otherForms = ["5 * char_precision * char_recall / (4 * char_precision + char_recall)"];
  return {
    terms: described(CHRF_TERMS, say.terms),
    metrics: { chrf: { ...CHRF, name: "chrF", meaning: say.chrf, otherForms } },
  };
}
