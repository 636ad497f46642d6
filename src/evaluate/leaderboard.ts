import type { Metric } from "../formula/metric.ts";
import type { Comparison, Standing } from "../results/report.ts";
import { sum } from "../stats/sums.ts";
import { rankedRuns } from "./choices.ts";
import type { Contrast } from "./compare.ts";
import { judge, testContrast } from "./compare.ts";
import type { Contrasts } from "./contrasts.ts";
import type { Judged } from "./results.ts";

export interface Leaderboard {
  standings: Standing[];
  /** The best run against the runner-up, corrected over all pairs. */
  lead?: Comparison;
  tests: Comparison[];
}

/**
 * Ranks the runs on one metric, by their differences as they were tested: on shared units or over folds, where the test
 * was. The best was picked by looking, so Holm's correction is over all pairs of runs, and not only those with the best.
 */
export function leaderboardOf(runs: Judged[], metric: Metric, contrasts: Contrasts, maySkip: boolean): Leaderboard {
  const byValue = rankedRuns(runs, metric).map((index) => runs[index]);
  const isAlike = ({ withheld, pairing }: Contrast): boolean => !withheld && (maySkip || !pairing?.shared);
  const field = largestField(
    byValue.filter(({ isVoid, metrics }) => !isVoid && metrics[metric.id]?.value != null),
    (first, second) => isAlike(contrasts.between(first, second)),
  );
  const test = (baseline: Judged, run: Judged): Comparison | undefined =>
    testContrast(contrasts.between(baseline, run), metric.id);
  const tests = field.flatMap((run, place) => field.slice(place + 1).flatMap((other) => test(other, run) ?? []));
  judge(tests, metric);

  const sign = metric.better === "lower" ? -1 : 1;
  const records = field.map(({ sample: { id } }) => {
    const own = tests.flatMap(({ run, baseline, difference, verdict }) => {
      const gain = sign * (difference.value as number);
      if (run === id) return { rival: baseline, gain, wins: verdict === "better" };
      return baseline === id ? { rival: run, gain: -gain, wins: verdict === "worse" } : [];
    });
    const rivals = (isCounted: (one: (typeof own)[number]) => boolean): string[] =>
      own.filter(isCounted).map(({ rival }) => rival);
    return {
      id,
      lead: sum(own.map(({ gain }) => gain)),
      equals: rivals(({ gain }) => !gain),
      beats: rivals(({ wins }) => wins),
    };
  });
  records.sort((first, second) => (first.equals.includes(second.id) ? 0 : second.lead - first.lead));

  const ranked = records.map(
    ({ id, equals, beats }): Standing => ({
      run: id,
      rank: 1 + records.findIndex((other) => other.id === id || equals.includes(other.id)),
      tiedWithBest: !records[0].beats.includes(id),
      beats: records.map((other) => other.id).filter((other) => beats.includes(other)),
    }),
  );
  const unranked = byValue
    .filter((run) => !field.includes(run))
    .map(({ sample }): Standing => ({ run: sample.id, rank: null, tiedWithBest: false, beats: [] }));
  const [best, runnerUp] = ranked.map(({ run }) => run);
  return {
    standings: [...ranked, ...unranked],
    tests,
    lead: tests.find(({ run, baseline }) => run === best && baseline === runnerUp),
  };
}

/** Each pair's test still holds where the runs have no order. */
export function withoutRanks({ standings, tests }: Leaderboard): Leaderboard {
  return { standings: standings.map((own) => ({ ...own, rank: null, tiedWithBest: false })), tests };
}

/** The most runs that were all measured alike, and of two such sets the one with more units. One run alone is no field. */
function largestField(runs: Judged[], areAlike: (first: Judged, second: Judged) => boolean): Judged[] {
  const fields: Judged[][] = [];
  for (const run of runs) {
    const field = fields.find(([first]) => areAlike(first, run));
    if (field) field.push(run);
    else fields.push([run]);
  }
  const unitsIn = ([first]: Judged[]): number => first.sampleWeights.count;
  const [largest = []] = fields.sort(
    (first, second) => second.length - first.length || unitsIn(second) - unitsIn(first),
  );
  return largest.length > 1 ? largest : [];
}
