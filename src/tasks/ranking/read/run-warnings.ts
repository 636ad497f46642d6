import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import type { Entries } from "./entries.ts";
import type { Judgements } from "./judgements.ts";
import type { Match } from "./match.ts";

const say = phrases.ranking;

/** Lists that differ in length by this factor were cut at different depths. */
const OTHER_DEPTH = 1.5;

/** `baselineDepth` is the length of the first run's longest list. */
export function warningsOf(
  run: Entries,
  { entries: truth, relevant }: Judgements,
  match: Match,
  baselineDepth: number,
): Warning<Phrase>[] {
  const { missing, unjudged, tied, hits, longestList } = match;
  const warn = (isDue: number | boolean, code: string, message: Phrase): Warning<Phrase>[] =>
    isDue ? [{ code, message }] : [];
  return [
    ...warn(
      missing.length,
      "queries-without-results",
      say.warnings.queriesWithoutResults({ count: missing.length, ids: missing, queries: truth.queries.length }),
    ),
    ...warn(
      unjudged.length,
      "queries-without-judgements",
      say.warnings.queriesWithoutJudgements({ count: unjudged.length, ids: unjudged, truth: truth.name }),
    ),
    ...(hits.ranks.length ? [] : [nothingFound(run, truth, relevant[0])]),
    ...warn(
      hits.ranks.length === run.size && run.size === truth.size,
      "only-relevant-items",
      say.warnings.onlyRelevantItems,
    ),
    ...warn(tied, "tied-results", say.warnings.tiedResults({ tied })),
    ...warn(
      Math.max(longestList / baselineDepth, baselineDepth / longestList) >= OTHER_DEPTH,
      "unequal-depths",
      say.warnings.unequalDepths({ longestList, baselineDepth }),
    ),
    ...warn(
      !run.warnings.some(({ code }) => code === "ranks-reversed") && run.againstRank.size,
      "ranks-against-scores",
      say.warnings.ranksAgainstScores({ againstRank: run.againstRank.size }),
    ),
  ];
}

/** A weak run may find nothing, but it still names items that are judged for some query. */
function nothingFound(run: Entries, truth: Entries, example: number): Warning<Phrase> {
  const code = "nothing-relevant-found";
  const message = say.warnings.nothingRelevantFound({ run: run.item(0), truth: truth.item(example) });
  const judged = new Set(Array.from({ length: truth.size }, (_, entry) => truth.item(entry)));
  for (let entry = 0; entry < run.size; entry++) if (judged.has(run.item(entry))) return { code, message };
  return misreading(code, message);
}
