import type { Measures, Term } from "../../../engine/measures.ts";
import { formulaTerm } from "../../../engine/terms.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { listedInfluence, scaled } from "../../../stats/influence.ts";
import { sum } from "../../../stats/sums.ts";
import type { Counts } from "./counts.ts";
import { CHRF_ORDERS } from "./counts.ts";

/** The mean share of one side's character n-grams that match, over the lengths that both sides have. */
function meanShare(side: "charOutput" | "charReference", symbol: string, meaning: string): Term<Counts> {
  const ordersOf = ({ total }: Counts): (typeof CHRF_ORDERS)[number][] =>
    CHRF_ORDERS.filter((n) => total(`charOutput${n}`) && total(`charReference${n}`));
  return {
    symbol,
    meaning,
    format: "decimal",
    value(counts) {
      const shares = ordersOf(counts).map((n) => counts.total(`charMatched${n}`) / counts.total(`${side}${n}`));
      return sum(shares) / (shares.length || 1);
    },
    influence: (counts) =>
      ordersOf(counts).flatMap((n, _, { length }) => {
        const [matched, all] = [counts.total(`charMatched${n}`), counts.total(`${side}${n}`)];
        return [
          ...scaled(listedInfluence(counts.tallies[`charMatched${n}`]), 1 / all / length),
          ...scaled(listedInfluence(counts.tallies[`${side}${n}`]), -matched / all ** 2 / length),
        ];
      }),
  };
}

const SHARES: Measures<Counts> = {
  terms: {
    char_precision: meanShare("charOutput", "P", "the share of the outputs’ character n-grams that match"),
    char_recall: meanShare("charReference", "R", "the share of the references’ character n-grams that match"),
  },
  metrics: [],
};

const denominator = formulaTerm(
  { symbol: "4P + R", meaning: "the weighted sum that favours recall", format: "decimal" },
  SHARES,
  "4 * char_precision + char_recall",
);

export const chrf: Measures<Counts> = {
  terms: {
    ...SHARES.terms,
    // With no match at all chrF is 0, as in sacreBLEU, rather than 0 / 0.
    chrf_denominator: { ...denominator, value: (counts) => denominator.value(counts) || 1 },
  },
  metrics: [
    {
      ...FRACTION,
      id: "chrf",
      name: "chrF",
      symbol: "\\text{chrF}",
      formula: "5 * char_precision * char_recall / chrf_denominator",
      otherForms: ["5 * char_precision * char_recall / (4 * char_precision + char_recall)"],
      meaning: "How many runs of one to six characters the outputs and the references share.",
      page: "chrf",
    },
  ],
};
