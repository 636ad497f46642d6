import type { RunContext } from "../../../engine/declaration.ts";
import { ranking as words } from "../../../locales/en/ranking.ts";
import type { Finding } from "../../../results/report.ts";
import { weightedSum } from "../../../stats/sums.ts";
import type { Summary } from "../units.ts";
import { foundWithin, mainCutoff } from "../units.ts";

const NOTABLE_FAILURES = 0.05;
const NOTABLE_MISSES = 0.2;

export function findingsOf({ summary }: RunContext<Summary>): Finding[] {
  return [...emptyTop(summary), ...neverRetrieved(summary)];
}

function emptyTop({ units, size, weights }: Summary): Finding[] {
  const k = mainCutoff(units.cutoffs);
  const queries = weightedSum(size, weights, () => 1);
  const failed = weightedSum(size, weights, (query) => Number(!foundWithin(units, query, k)));
  const share = failed / queries;
  if (!(share >= NOTABLE_FAILURES)) return [];
  const text = words.findings.emptyTop({ failed, queries, share, k });
  return [{ code: "nothing-relevant-in-top-k", text, severity: 0.4 + 0.4 * share, section: "first-hit" }];
}

function neverRetrieved({ units: { ideal, hits } }: Summary): Finding[] {
  const relevant = ideal.grades.length;
  const missed = relevant - hits.ranks.length;
  const share = missed / relevant;
  if (missed < 2 || share < NOTABLE_MISSES) return [];
  const text = words.findings.neverRetrieved({ missed, relevant, share });
  return [{ code: "relevant-never-retrieved", text, severity: 0.3 + 0.3 * share, section: "map" }];
}
