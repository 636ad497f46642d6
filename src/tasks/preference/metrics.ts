import { FRACTION } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Influence } from "../../stats/influence.ts";
import { sum } from "../../stats/sums.ts";
import { groupInfluence, type MetricFamily, type Weighed } from "../kit.ts";
import { chanceToWin, type Fit, MEAN_RATING, TENFOLD } from "./bradley-terry.ts";
import { type Outcomes, type Standings, standingsOf, votesIn } from "./standings.ts";
import type { Units } from "./votes.ts";

type Words = Locale["preference"];
type Terms = NonNullable<MetricFamily<Units>["terms"]>;

export function termsIn(say: Words): Terms {
  const outcome = (name: keyof Outcomes, symbol: string, points: number): Terms[string] => ({
    symbol,
    meaning: say.terms[name],
    format: "count",
    value: (summary) => standingsOf(summary).records[summary.units.model][name],
    influence({ units: { votes, model } }) {
      const { first, second, score } = votes.cells;
      return groupInfluence(votes.byCell, (cell) =>
        Number(first[cell] === model ? score[cell] === points : second[cell] === model && score[cell] === 1 - points),
      );
    },
  });
  return {
    n: {
      symbol: "n",
      meaning: say.terms.n,
      format: "count",
      value: (summary) => sum(standingsOf(summary).masses),
      influence: ({ units }) => groupInfluence(units.votes.byCell, () => 1),
    },
    wins: outcome("wins", "W", 1),
    ties: outcome("ties", "T", 0.5),
    losses: outcome("losses", "L", 0),
    strength: {
      symbol: "\\beta",
      meaning: say.terms.strength,
      value(summary) {
        const standings = standingsOf(summary);
        const { model } = summary.units;
        if (!votesIn(standings.records[model])) return { reason: say.noRating.noVotes };
        return standings.fit()?.strengths[model] ?? { reason: whyNoRatings(standings, say) };
      },
      influence: influenceOnStrength,
    },
  };
}

/** Between two models, the rating and the win rate say the same thing. */
export function metricsOf({ votes }: Units, say: Words): MetricFamily<Units>["metrics"] {
  const isPair = votes.models.length === 2;
  return {
    rating: {
      ...say.metrics.rating,
      formula: `${MEAN_RATING} + ${TENFOLD} * strength / ln(10)`,
      symbol: "R",
      sameAs: isPair ? "win_rate" : undefined,
      better: "higher",
    },
    win_rate: {
      ...FRACTION,
      ...say.metrics.winRate,
      formula: "(wins + ties / 2) / (wins + ties + losses)",
      undefinedWhen: say.noRating.noVotes,
      sameAs: isPair ? "rating" : undefined,
    },
  };
}

/** For a team's metrics. A vote moves the strengths by the points that it gives beyond those expected. */
function influenceOnStrength(summary: Weighed<Units>): Influence {
  const { votes, model } = summary.units;
  const { first, second, score } = votes.cells;
  const { strengths, response } = standingsOf(summary).fit() as Fit;
  const pulls = response(strengths.map((_, other) => Number(other === model)));
  return groupInfluence(votes.byCell, (cell) => {
    const surplus = score[cell] - chanceToWin(strengths[first[cell]] - strengths[second[cell]]);
    return surplus * (pulls[first[cell]] - pulls[second[cell]]);
  });
}

export function whyNoRatings(standings: Standings, { noRating: say }: Words): string | undefined {
  const unbeaten = standings.unbeaten();
  if (!unbeaten) return undefined;
  const [models, rest] = [unbeaten.models, unbeaten.rest].map((own) => own.map((at) => standings.votes.models[at]));
  if (unbeaten.isApart) return say.apart({ models, rest });
  if (models.length === 1) return say.neverLost({ model: models[0] });
  return rest.length === 1 ? say.neverWon({ model: rest[0] }) : say.neverLostTo({ models, rest });
}
