import { shownLabel } from "../../../table/values/labels.ts";
import { averagePrecision } from "../scores.ts";
import { type Example, foundWithin, type Lists } from "../units.ts";
import type { Entries } from "./entries.ts";
import { compareResults, ItemIndex } from "./item-ids.ts";
import type { Judgements } from "./judgements.ts";
import type { Match } from "./match.ts";

/** The example shows this many results from the top, and then up to this many more relevant ones. */
export const TOP_SHOWN = 10;
const LATER_SHOWN = 6;
/** A longer sum is written with dots. */
const SHORT_SUM = 4;

/** A query whose sums are short enough to follow and long enough to teach. Among those, the one with the median AP. */
export function exampleOf(run: Entries, judgements: Judgements, match: Match): Example {
  const { entries: truth, ideal } = judgements;
  const lists: Lists = { ideal, hits: match.hits };
  const early = (query: number): number => foundWithin(lists, query, TOP_SHOWN);
  // In order of importance. A wish that no query meets is passed over.
  const wishes = [
    (query: number) => match.resultsOf(query).length > 0,
    (query: number) => foundWithin(lists, query) > 0,
    (query: number) => early(query) > 0,
    (query: number) => early(query) > 1,
    (query: number) => foundWithin(lists, query) - early(query) <= LATER_SHOWN,
    (query: number) => foundWithin(lists, query, early(query)) < early(query),
    (query: number) => foundWithin(lists, query) <= SHORT_SUM,
    (query: number) => ideal.grades[ideal.starts[query]] > ideal.grades[ideal.starts[query + 1] - 1],
  ];
  let candidates = [...truth.queries.keys()];
  for (const wish of wishes) {
    const left = candidates.filter(wish);
    if (left.length) candidates = left;
  }
  const scores = Float64Array.from(candidates, (query) => averagePrecision(lists, query));
  const query = candidates[scores.indexOf(scores.toSorted()[scores.length >> 1])];

  const judged = judgements.entriesOf(query);
  const index = new ItemIndex(truth);
  index.reset(judged.length);
  for (const entry of judged) index.add(entry);
  const ordered = match.resultsOf(query).toSorted((first, second) => compareResults(run, first, second));
  const firstLater = match.hits.starts[query] + early(query);
  const ranks = [
    ...Array.from(ordered.subarray(0, TOP_SHOWN), (_, index) => index + 1),
    ...match.hits.ranks.slice(firstLater, Math.min(firstLater + LATER_SHOWN, match.hits.starts[query + 1])),
  ];
  const results = ranks.map((rank) => {
    const judgement = index.find(run, ordered[rank - 1]);
    return {
      rank,
      item: shownLabel(run.item(ordered[rank - 1])),
      grade: judgement < 0 ? undefined : truth.values[judgement],
    };
  });
  return { query, id: truth.queries[query], results };
}
