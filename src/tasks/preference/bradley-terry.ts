// The Bradley–Terry model: the odds that one model beats another are e to the difference of their strengths.
import { Cholesky } from "../../stats/cholesky.ts";
import { extent, sum } from "../../stats/sums.ts";

/** Newton's method doubles its digits at each step, so the error after a step this small is far below rounding. */
const LAST_STEP = 1e-9;
/** A longer step can overshoot, where some models are far apart. */
const LONGEST_STEP = 1;
const MOST_STEPS = 1000;

export const MEAN_RATING = 1000;
/** The lead in rating at which the odds are 10 to 1. */
export const TENFOLD = 400;

/** A model's wins against a rival, and half of their ties. */
type Points = (model: number, rival: number) => number;

export interface Fit {
  /** Their mean is 0. So is that of a model without votes. */
  strengths: Float64Array;
  /** How far each strength moves when the models gain these points, which add up to 0. */
  response(points: Float64Array): Float64Array;
}

/** Models that never dropped a point to the rest, so that no finite strength fits them. */
export interface Unbeaten {
  models: number[];
  rest: number[];
  /** They never met the rest either. */
  isApart: boolean;
}

export function chanceToWin(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/** The models that a chain of links leads to from `start`. */
export function reachedFrom(
  start: number,
  models: number[],
  isLinked: (from: number, to: number) => boolean,
): Set<number> {
  const reached = new Set([start]);
  for (const from of reached) for (const to of models) if (!reached.has(to) && isLinked(from, to)) reached.add(to);
  return reached;
}

/** The likelihood has a maximum exactly when a chain of points leads from every model to every other (Ford's condition). */
export function unbeatenAmong(models: number[], pointsOf: Points): Unbeaten | undefined {
  const split = (group: Set<number>, isApart = false): Unbeaten => ({
    models: models.filter((model) => group.has(model)),
    rest: models.filter((model) => !group.has(model)),
    isApart,
  });
  const met = reachedFrom(models[0], models, (from, to) => pointsOf(from, to) + pointsOf(to, from) > 0);
  if (met.size < models.length) return split(met, true);
  const above = (start: number): Set<number> => reachedFrom(start, models, (from, to) => pointsOf(to, from) > 0);
  const below = reachedFrom(models[0], models, (from, to) => pointsOf(from, to) > 0);
  if (below.size === models.length && above(models[0]).size === models.length) return undefined;
  // A single model is the plainest reason to give.
  const top = models.find((model) => models.every((rival) => !pointsOf(rival, model)));
  if (top !== undefined) return split(new Set([top]));
  const bottom = models.find((model) => models.every((rival) => !pointsOf(model, rival)));
  if (bottom !== undefined) return split(new Set(models.filter((model) => model !== bottom)));
  return split(above(models.find((model) => !below.has(model)) ?? models[0]));
}

/** The strengths of greatest likelihood, at which every model's expected points are its actual ones. `size` counts absent models too. */
export function fitStrengths(size: number, models: number[], pointsOf: Points): Fit {
  const strengths = new Float64Array(size);
  for (let step = 0; ; step++) {
    const { surplus, information } = slopesAt(strengths, models, pointsOf);
    const moves = information.solve(surplus);
    const longest = Math.max(...extent(moves).map(Math.abs));
    for (const model of models) strengths[model] += moves[model] * Math.min(1, LONGEST_STEP / longest);
    if (longest < LAST_STEP) return { strengths, response: (points) => information.solve(points) };
    if (step === MOST_STEPS) throw new Error("The ratings did not converge.");
  }
}

/** Each model's points beyond those expected, and how that falls as the strengths rise. */
function slopesAt(
  strengths: Float64Array,
  models: number[],
  pointsOf: Points,
): { surplus: Float64Array; information: Cholesky } {
  const size = strengths.length;
  const surplus = new Float64Array(size);
  const matrix = new Float64Array(size * size);
  for (const model of models)
    for (const rival of models) {
      const points = pointsOf(model, rival);
      const conceded = pointsOf(rival, model);
      if (!points && !conceded) continue;
      const chance = chanceToWin(strengths[model] - strengths[rival]);
      const rivalsChance = chanceToWin(strengths[rival] - strengths[model]);
      surplus[model] += points * rivalsChance - conceded * chance;
      matrix[model * size + rival] = -(points + conceded) * chance * rivalsChance;
      matrix[model * size + model] -= matrix[model * size + rival];
    }
  // Votes fix only the differences. The same amount in every cell makes the matrix invertible, and keeps the mean at 0.
  const anchor = sum(models.map((model) => matrix[model * size + model])) / models.length ** 2;
  for (const model of models) for (const rival of models) matrix[model * size + rival] += anchor;
  for (let model = 0; model < size; model++) matrix[model * size + model] ||= 1;
  return { surplus, information: new Cholesky(matrix, size) };
}
