import type { Settings } from "../../core/settings.ts";
import type { Noun } from "../../core/wording.ts";
import type { RunContext } from "../../engine/declaration.ts";
import type { Weighed } from "../../engine/totals.ts";
import { indices } from "../../stats/groups.ts";

/** For error messages. */
export const QUERIES: Noun = { one: "query", many: "queries" };

export interface RankingSettings extends Settings {
  relevant?: number;
}

/** The best possible lists: query q's relevant items have the grades from `starts[q]` to `starts[q + 1]`, highest first. */
export interface Ideal {
  starts: Uint32Array;
  grades: Float64Array;
  /** Whether some relevant items are more relevant than others. */
  isGraded: boolean;
}

/** The relevant items that a run returned, query by query and from the top. No metric needs the other results. */
export interface Hits {
  starts: Uint32Array;
  /** From 1. */
  ranks: number[];
  grades: number[];
}

export interface Lists {
  ideal: Ideal;
  hits: Hits;
}

/** The one query that the page works through. A result with no grade was not judged. */
export interface Example {
  query: number;
  id: string;
  results: { rank: number; item: string; grade?: number }[];
}

export interface Units extends Lists {
  size: number;
  /** Every item with a grade above 0, which NDCG gains from. `relevant` may leave fewer in `ideal` and `hits`. */
  graded: Lists;
  /** The lowest grade that counts as relevant. */
  lowestRelevant: number;
  /** Ascending. */
  cutoffs: number[];
  /** The one that the headline and the formulas use. */
  mainCutoff: number;
  longestList: number;
  example: Example;
}

export type Summary = Weighed<Units>;
export type Context = RunContext<Summary, Units>;

export function relevantCount({ ideal }: Lists, query: number): number {
  return ideal.starts[query + 1] - ideal.starts[query];
}

/** How many relevant items are among the first k results. */
export function foundWithin({ hits }: Lists, query: number, k = Number.POSITIVE_INFINITY): number {
  let hit = hits.starts[query];
  while (hit < hits.starts[query + 1] && hits.ranks[hit] <= k) hit++;
  return hit - hits.starts[query];
}

/** The worked example stays that of the whole run, since only a whole run is explained. */
export function selectQueries(units: Units, queries: Uint32Array): Units {
  const graded = selectLists(units.graded, queries);
  return { ...units, size: queries.length, graded, ...relevantOf(graded, units.lowestRelevant) };
}

/** The lists without the items that are graded under `lowest`. */
export function relevantOf(graded: Lists, lowest: number): Lists {
  const isAll = graded.ideal.grades.every((grade) => grade >= lowest);
  return isAll ? graded : selectLists(graded, indices(graded.ideal.starts.length - 1), lowest);
}

function selectLists({ ideal, hits }: Lists, queries: Uint32Array, lowest = 0): Lists {
  const select = ({ starts, grades }: Ideal | Hits): { starts: Uint32Array; kept: number[] } => {
    const own = { starts: new Uint32Array(queries.length + 1), kept: [] as number[] };
    queries.forEach((query, index) => {
      for (let at = starts[query]; at < starts[query + 1]; at++) if (grades[at] >= lowest) own.kept.push(at);
      own.starts[index + 1] = own.kept.length;
    });
    return own;
  };
  const [best, found] = [select(ideal), select(hits)];
  return {
    ideal: { ...ideal, starts: best.starts, grades: Float64Array.from(best.kept, (at) => ideal.grades[at]) },
    hits: {
      starts: found.starts,
      ranks: found.kept.map((at) => hits.ranks[at]),
      grades: found.kept.map((at) => hits.grades[at]),
    },
  };
}
