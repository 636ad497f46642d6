// The errors of all the models' ratings and win rates at once. An influence function for each would take a pass over the votes for each pair.
import { lazy, oncePer } from "../../core/lazy.ts";
import { Groups } from "../../stats/groups.ts";
import type { Partition } from "../../stats/partition.ts";
import type { SampleWeights } from "../../stats/sample-weights.ts";
import type { Contest, FittedSpread, Weighed } from "../kit.ts";
import { chanceToWin, type Fit, TENFOLD } from "./bradley-terry.ts";
import { type Standings, standingsOf, votesIn, winRateOf } from "./standings.ts";
import type { Units } from "./votes.ts";

/** A block that holds more than this share of a model's evidence holds all of it. */
const WHOLE = 1 - 1e-9;

/** What one vote of each cell adds to the residual of its first and of its second model, and how much evidence it is. */
interface Residuals {
  ofFirst: Float64Array;
  ofSecond: Float64Array;
  evidence: Float64Array;
}

/** Of one number for each model. A block is a cluster, or else a single vote. */
interface Covariance {
  rows: Float64Array[];
  /** The effective number of each model's blocks. */
  blocks: number[];
}

/**
 * The covariance of the models' summed residuals: the sandwich's filling. A block pulls a model's value towards itself, so its
 * residual is scaled up by its share of that model's evidence. For G equal blocks that comes to the usual G / (G − 1).
 */
function fillingOf(standings: Standings, clusters: Partition | undefined, residuals: Residuals): Covariance {
  const { votes, masses, weights } = standings;
  const { models, cells, cellOf } = votes;
  const { first, second } = cells;
  const { ofFirst, ofSecond, evidence } = residuals;
  const size = models.length;
  const [totals, sums, shares, squares, fourths] = [0, 1, 2, 3, 4].map(() => new Float64Array(size));
  masses.forEach((mass, cell) => {
    totals[first[cell]] += mass * evidence[cell];
    totals[second[cell]] += mass * evidence[cell];
  });
  const products = new Float64Array(size * size);
  const inBlock = new Uint32Array(size);
  const scaled = new Float64Array(size);
  let [filled, blocks] = [0, 0];
  const addSide = (model: number, residual: number, amount: number): void => {
    if (!shares[model]) inBlock[filled++] = model;
    sums[model] += residual;
    shares[model] += amount;
  };
  const add = (cell: number, weight: number): void => {
    if (!(weight * evidence[cell])) return;
    addSide(first[cell], weight * ofFirst[cell], weight * evidence[cell]);
    addSide(second[cell], weight * ofSecond[cell], weight * evidence[cell]);
  };
  const close = (copies: number): void => {
    const count = filled;
    for (let at = 0; at < count; at++) {
      const model = inBlock[at];
      const share = shares[model] / totals[model];
      scaled[at] = share < WHOLE ? sums[model] / (1 - share) : 0;
      squares[model] += copies * share * share;
      fourths[model] += copies * share * share * share * share;
      sums[model] = 0;
      shares[model] = 0;
      const own = copies * scaled[at];
      const row = model * size;
      for (let other = 0; other <= at; other++) products[row + inBlock[other]] += own * scaled[other];
    }
    if (count) blocks += copies;
    filled = 0;
  };
  if (clusters) {
    const members = votesByCluster(clusters);
    for (let cluster = 0; cluster < clusters.count; cluster++) {
      const own = members.of(cluster);
      for (let at = 0; at < own.length; at++) add(cellOf[own[at]], weights ? weights[own[at]] : 1);
      close(1);
    }
  } else {
    masses.forEach((mass, cell) => {
      if (mass) add(cell, 1);
      close(mass);
    });
  }
  const productOf = (row: number, column: number): number =>
    products[row * size + column] + (row === column ? 0 : products[column * size + row]);
  return {
    rows: models.map((_, row) => totals.map((_, column) => (1 - 1 / blocks) * productOf(row, column))),
    blocks: models.map((_, model) => effectiveCount(squares[model], fourths[model])),
  };
}

/** From the powers of the blocks' shares: halfway between Kish's number and Carter's. Whole numbers let models share a quantile of t. */
function effectiveCount(squares: number, fourths: number): number {
  return squares > WHOLE ? 1 : Math.max(2, Math.round((1 / squares + squares ** 2 / fourths) / 2));
}

const votesByCluster = oncePer(({ partOf, count }: Partition) => new Groups(partOf, count));

function ofRatings(standings: Standings, clusters: Partition | undefined): Covariance {
  const { strengths, response } = standings.fit() as Fit;
  const { first, second, score } = standings.votes.cells;
  const chances = score.map((_, cell) => chanceToWin(strengths[first[cell]] - strengths[second[cell]]));
  const ofFirst = score.map((own, cell) => own - chances[cell]);
  const { rows, blocks } = fillingOf(standings, clusters, {
    ofFirst,
    ofSecond: ofFirst.map((own) => -own),
    evidence: chances.map((chance) => chance * (1 - chance)),
  });
  const { present } = standings;
  const inRatings = (points: Float64Array): Float64Array => {
    const mean = present.reduce((total, model) => total + points[model], 0) / present.length;
    for (const model of present) points[model] -= mean;
    return response(points).map((move) => (move * TENFOLD) / Math.LN10);
  };
  const half = rows.map(inRatings);
  return { rows: half.map((_, column) => inRatings(Float64Array.from(half, (row) => row[column]))), blocks };
}

function ofWinRates(standings: Standings, clusters: Partition | undefined): Covariance {
  const { first, second, score } = standings.votes.cells;
  const [rates, counts] = [winRateOf, votesIn].map((measure) => standings.records.map(measure));
  return fillingOf(standings, clusters, {
    ofFirst: score.map((own, cell) => (own - rates[first[cell]]) / counts[first[cell]]),
    ofSecond: score.map((own, cell) => (1 - own - rates[second[cell]]) / counts[second[cell]]),
    evidence: score.map(() => 1),
  });
}

/** For each pair of models: the clusters in which the first of them won more votes against the second than it lost. */
function clustersWon({ votes, weights }: Standings, clusters: Partition): Uint32Array {
  const { models, cells, cellOf } = votes;
  const size = models.length;
  const [won, leads] = [new Uint32Array(size * size), new Float64Array(size * size)];
  const members = votesByCluster(clusters);
  for (let cluster = 0; cluster < clusters.count; cluster++) {
    const own = members.of(cluster);
    for (let at = 0; at < own.length; at++) {
      const cell = cellOf[own[at]];
      leads[cells.first[cell] * size + cells.second[cell]] +=
        (weights ? weights[own[at]] : 1) * (cells.score[cell] - 0.5);
    }
    for (let at = 0; at < own.length; at++) {
      const cell = cellOf[own[at]];
      const pair = cells.first[cell] * size + cells.second[cell];
      const mirrored = cells.second[cell] * size + cells.first[cell];
      if (leads[pair] !== leads[mirrored]) won[leads[pair] > leads[mirrored] ? pair : mirrored]++;
      leads[pair] = 0;
      leads[mirrored] = 0;
    }
  }
  return won;
}

class Errors {
  readonly clusters?: Partition;

  constructor(
    private readonly standings: Standings,
    { design }: SampleWeights,
  ) {
    this.clusters = design.dependence?.blocks();
  }

  private readonly ratings = lazy(() => ofRatings(this.standings, this.clusters));
  private readonly winRates = lazy(() => ofWinRates(this.standings, this.clusters));
  private readonly won = lazy(() => clustersWon(this.standings, this.clusters as Partition));

  of(metric: string): Covariance | undefined {
    return metric === "rating" ? this.ratings() : metric === "win_rate" ? this.winRates() : undefined;
  }

  /** The independent blocks that a model won against a rival. */
  winsOf(model: number, rival: number): number {
    const { standings, clusters } = this;
    return clusters ? this.won()[model * standings.votes.models.length + rival] : standings.between(model, rival).wins;
  }
}

const known = oncePer((standings: Standings) => oncePer((weights: SampleWeights) => new Errors(standings, weights)));

function errorsOf(summary: Weighed<Units>): Errors {
  return known(standingsOf(summary))(summary.sampleWeights as SampleWeights);
}

export function spreadOf(summary: Weighed<Units>, metric: string): FittedSpread | undefined {
  const errors = errorsOf(summary);
  const { rows, blocks } = errors.of(metric) ?? {};
  if (!rows || !blocks) return undefined;
  const { model } = summary.units;
  const isShare = metric === "win_rate";
  return {
    standardError: Math.sqrt(Math.max(0, rows[model][model])),
    degrees: isShare && !errors.clusters ? Number.POSITIVE_INFINITY : blocks[model] - 1,
    trials: isShare ? blocks[model] : undefined,
  };
}

/** The sign test is exact for two models on independent votes. Where there are no ratings, nothing else allows for the rivals that each met. */
export function contestOf(baseline: Weighed<Units>, run: Weighed<Units>, metric: string): Contest {
  const errors = errorsOf(run);
  const { rows, blocks } = errors.of(metric) as Covariance;
  const [rival, model] = [baseline.units.model, run.units.model];
  const standings = standingsOf(run);
  const isBySigns = !standings.fit() || (standings.present.length === 2 && !errors.clusters);
  return {
    standardError: Math.sqrt(Math.max(0, rows[model][model] + rows[rival][rival] - 2 * rows[model][rival])),
    degrees: Math.min(blocks[model], blocks[rival]) - 1,
    signs: isBySigns ? [errors.winsOf(model, rival), errors.winsOf(rival, model)] : undefined,
  };
}
