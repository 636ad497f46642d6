import { oncePer } from "../../core/lazy.ts";
import { gather } from "../../stats/groups.ts";
import type { Grouping } from "../../stats/influence.ts";
import { inGroups } from "../kit.ts";

/** Votes that are alike: the two models in their order, and what the first scored. A win is 1 and a tie is ½. */
export interface Cells {
  first: Uint32Array;
  second: Uint32Array;
  score: Float64Array;
}

/** All the votes, which every model's run shares. */
export interface Votes {
  models: string[];
  cells: Cells;
  cellOf: Uint32Array;
  byCell: Grouping;
}

/** The votes, seen from one model. */
export interface Units {
  size: number;
  votes: Votes;
  model: number;
}

export function votesOf(models: string[], cells: Cells, cellOf: Uint32Array): Votes {
  return { models, cells, cellOf, byCell: inGroups(cellOf, cells.score.length) };
}

/** Every model's run is asked for the same votes, and they then share one fit. */
const selections = oncePer(({ models, cells, cellOf }: Votes) =>
  oncePer((chosen: Uint32Array) => votesOf(models, cells, gather(cellOf, chosen))),
);

export function selectVotes({ votes, model }: Units, chosen: Uint32Array): Units {
  return { size: chosen.length, votes: selections(votes)(chosen), model };
}
