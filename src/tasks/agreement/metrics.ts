import { oncePer } from "../../core/lazy.ts";
import { FRACTION } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { sum, weightedSum, weightedTotal } from "../../stats/sums.ts";
import { type MetricFamily, unitInfluence, type Weighed } from "../kit.ts";
import { asCategories, onScale, overRatings } from "./disagreement.ts";
import type { Units } from "./ratings.ts";

type Words = Locale["agreement"];
type Family = MetricFamily<Units>;
type Metric = NonNullable<Family["metrics"]>[string];

const BEYOND_CHANCE = {
  better: "higher",
  range: [-1, 1],
  format: "decimal",
  limitedBy: "telling_items",
} satisfies Partial<Metric>;

function ratingsOf({ starts }: Units, item: number): number {
  return starts[item + 1] - starts[item];
}

export function alpha({ terms, metrics, allAlike }: Words): Family {
  const step = { better: "neither", range: [0, null], page: "krippendorff_alpha" } satisfies Partial<Metric>;
  return {
    terms: {
      ratings: {
        symbol: "N",
        meaning: terms.ratings,
        format: "count",
        value: (summary) => onScale(summary).ratings,
        influence: ({ units }) => unitInfluence((item) => ratingsOf(units, item)),
      },
      // Where one category is rare, few items can show that raters agree on it, and even a perfect score is uncertain.
      telling_items: {
        symbol: "n_e",
        meaning: terms.tellingItems,
        format: "count",
        value(summary) {
          const { overall, ratings } = asCategories(summary);
          return (2 * summary.totals.total * overall) / ratings ** 2;
        },
      },
      within_items: {
        symbol: "\\sum_{c,k} o_{ck}\\,\\delta^2_{ck}",
        meaning: terms.withinItems,
        value: (summary) => onScale(summary).withinItems,
        influence: (summary) => onScale(summary).influenceWithinItems(),
      },
      all_pairs: {
        symbol: "\\sum_{c,k} N_c N_k\\,\\delta^2_{ck}",
        meaning: terms.allPairs,
        value: (summary) => onScale(summary).overall,
        influence: (summary) => onScale(summary).influenceOverall(),
      },
    },
    metrics: {
      observed_disagreement: { ...step, ...metrics.observed, symbol: "D_o", formula: "within_items / ratings" },
      expected_disagreement: {
        ...step,
        ...metrics.expected,
        symbol: "D_e",
        formula: "all_pairs / (ratings * (ratings - 1))",
      },
      krippendorff_alpha: {
        ...BEYOND_CHANCE,
        ...metrics.alpha,
        symbol: "\\alpha",
        formula: "1 - observed_disagreement / expected_disagreement",
        undefinedWhen: allAlike,
      },
    },
  };
}

export function percentAgreement({ terms, metrics }: Words): Family {
  const sharesIn = (summary: Weighed<Units>): ((item: number) => number) => {
    const { ofItems } = asCategories(summary);
    return (item) => 1 - ofItems[item] / ratingsOf(summary.units, item);
  };
  return {
    terms: {
      agreeing: {
        symbol: "\\sum_i P_i",
        meaning: terms.agreeing,
        format: "count",
        value: (summary) => weightedSum(summary.size, summary.weights, sharesIn(summary)),
        influence: (summary) => unitInfluence(sharesIn(summary)),
      },
    },
    metrics: {
      percent_agreement: { ...FRACTION, ...metrics.percent, symbol: "P_o", formula: "agreeing / n", estimate: "mean" },
    },
  };
}

export function isEvenlyRated({ units, weights }: Pick<Weighed<Units>, "units" | "weights">): boolean {
  const counts = new Set<number>();
  for (let item = 0; item < units.size; item++) if (!weights || weights[item]) counts.add(ratingsOf(units, item));
  return counts.size === 1 && !units.hadLoneItems;
}

export function fleissKappa({ terms, metrics, allAlike, uneven }: Words): Family {
  return {
    terms: {
      pooled_chance: {
        symbol: "\\sum_c p_c^2",
        meaning: terms.pooledChance,
        format: "decimal",
        value(summary) {
          const { overall, ratings } = asCategories(summary);
          return isEvenlyRated(summary) ? 1 - overall / ratings ** 2 : { reason: uneven };
        },
        influence(summary) {
          const { totals, ratings, overall } = asCategories(summary);
          const chance = 1 - overall / ratings ** 2;
          return overRatings(
            summary.units,
            totals.map((total) => (2 * (total / ratings - chance)) / ratings),
          );
        },
      },
    },
    metrics: {
      fleiss_kappa: {
        ...BEYOND_CHANCE,
        ...metrics.fleiss,
        symbol: "\\kappa_F",
        formula: "(percent_agreement - pooled_chance) / (1 - pooled_chance)",
        undefinedWhen: allAlike,
      },
    },
  };
}

/** Each of two raters' shares of the categories, and the chance that they agree if each guesses by its own. */
const habitsOf = oncePer(({ units, weights }: Weighed<Units>) => {
  const { size, raterOf, categoryOf, categories } = units;
  const totals = [0, 1].map(() => new Float64Array(categories.length));
  for (let at = 0; at < 2 * size; at++) totals[raterOf[at]][categoryOf[at]] += weights ? weights[at >> 1] : 1;
  const items = sum(totals[0]);
  const shares = totals.map((own) => own.map((total) => total / items));
  return { items, shares, chance: weightedTotal(shares[0], shares[1]) };
});

/** For two raters, who then both rated every item. */
export function cohenKappa({ terms, metrics, allAlike }: Words): Family {
  return {
    terms: {
      own_chance: {
        symbol: "\\sum_c p_c\\,q_c",
        meaning: terms.ownChance,
        format: "decimal",
        value: (summary) => habitsOf(summary).chance,
        influence(summary) {
          const { items, shares, chance } = habitsOf(summary);
          const { raterOf, categoryOf } = summary.units;
          const pullOf = (at: number): number => shares[1 - raterOf[at]][categoryOf[at]] - chance;
          return unitInfluence((item) => (pullOf(2 * item) + pullOf(2 * item + 1)) / items);
        },
      },
    },
    metrics: {
      cohen_kappa: {
        ...BEYOND_CHANCE,
        ...metrics.cohen,
        symbol: "\\kappa",
        formula: "(percent_agreement - own_chance) / (1 - own_chance)",
        undefinedWhen: allAlike,
      },
    },
  };
}
