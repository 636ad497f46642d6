import { lazy, oncePer } from "../../core/lazy.ts";
import type { Weights } from "../../stats/sums.ts";
import type { Weighed } from "../kit.ts";
import { type Fit, fitStrengths, type Unbeaten, unbeatenAmong } from "./bradley-terry.ts";
import type { Units, Votes } from "./votes.ts";

export interface Outcomes {
  wins: number;
  ties: number;
  losses: number;
}

/** What all the votes come to under one set of weights. */
export class Standings {
  /** The weight of each cell's votes. */
  readonly masses: Float64Array;
  /** Each model's, against all the others. */
  readonly records: Outcomes[];
  /** The models that have votes. */
  readonly present: number[];
  /** A row for each model, and a column for each rival. */
  private readonly wins: Float64Array;
  private readonly ties: Float64Array;

  constructor(
    readonly votes: Votes,
    readonly weights: Weights,
  ) {
    const { models, cells, byCell } = votes;
    const size = models.length;
    this.masses = byCell.weightsOf(weights) as Float64Array;
    this.wins = new Float64Array(size * size);
    this.ties = new Float64Array(size * size);
    this.records = models.map(() => ({ wins: 0, ties: 0, losses: 0 }));
    const add = (model: number, rival: number, score: number, mass: number): void => {
      this.records[model][score === 1 ? "wins" : score ? "ties" : "losses"] += mass;
      if (score) (score === 1 ? this.wins : this.ties)[model * size + rival] += mass;
    };
    this.masses.forEach((mass, cell) => {
      add(cells.first[cell], cells.second[cell], cells.score[cell], mass);
      add(cells.second[cell], cells.first[cell], 1 - cells.score[cell], mass);
    });
    this.present = [...models.keys()].filter((model) => votesIn(this.records[model]) > 0);
  }

  /** What keeps the ratings from having a value, if anything does. */
  readonly unbeaten = lazy((): Unbeaten | undefined => unbeatenAmong(this.present, this.pointsOf));

  readonly fit = lazy((): Fit | undefined =>
    this.unbeaten() ? undefined : fitStrengths(this.votes.models.length, this.present, this.pointsOf),
  );

  between(model: number, rival: number): Outcomes {
    const size = this.votes.models.length;
    const [own, mirrored] = [model * size + rival, rival * size + model];
    return { wins: this.wins[own], ties: this.ties[own], losses: this.wins[mirrored] };
  }

  readonly pointsOf = (model: number, rival: number): number => {
    const at = model * this.votes.models.length + rival;
    return this.wins[at] + this.ties[at] / 2;
  };
}

export function votesIn({ wins, ties, losses }: Outcomes): number {
  return wins + ties + losses;
}

export function winRateOf(outcomes: Outcomes): number {
  return (outcomes.wins + outcomes.ties / 2) / votesIn(outcomes);
}

const UNWEIGHTED = new Float64Array(0);
const known = oncePer((votes: Votes) =>
  oncePer((weights: Float64Array) => new Standings(votes, weights === UNWEIGHTED ? undefined : weights)),
);

/** The runs of all the models share it. */
export function standingsOf({ units, weights }: { units: Pick<Units, "votes"> } & Pick<Weighed, "weights">): Standings {
  return known(units.votes)(weights ?? UNWEIGHTED);
}
