// How a run stands among the others of its report. Nothing is tested here: it is all read from the report's own tests.
import { isApart, testBetween } from "../../evaluate/suite/datasets.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Evaluation } from "../../results/models.ts";
import type { Comparison, Report, Run } from "../../results/report.ts";
import { voidingWarning } from "../../results/report.ts";

export const TONES = ["best", "tied", "behind", "none"] as const;

export interface RunStanding {
  tone: (typeof TONES)[number];
  text: string;
  /** As in "2 of 4". Two runs have only a verdict. */
  rank?: string;
  /** With a rank: from 0 for the first to 1 for the last. */
  place?: number;
}

/** For ordering standings, the highest first. What the tests found counts before the rank. Without a verdict there is none. */
export function depthOf({ tone, place = 0.5 }: RunStanding): number | undefined {
  return tone === "none" ? undefined : 2 * TONES.indexOf(tone) + place;
}

/** A run called "new" in its report needs a better name outside it. */
export function nameOf({ id, model }: Run): string {
  return model ?? id;
}

export function standingOf({ report, run }: Evaluation, { models: { standing: say } }: Locale): RunStanding {
  const rival = report.runs.find((other) => other !== run);
  if (!rival) return { tone: "none", text: say.alone };
  const undecided = { tone: "none", text: say.none } as const;
  if (report.leaderboard) {
    const ranked = report.leaderboard.filter(({ rank }) => rank !== null);
    const own = ranked.find((standing) => standing.run === run.id);
    if (!own?.rank) return undecided;
    const isShared = ranked.some((other) => other !== own && other.tiedWithBest);
    const tone = !own.tiedWithBest ? "behind" : isShared ? "tied" : "best";
    const rank = say.rank({ rank: own.rank, count: ranked.length });
    return { tone, text: say[tone], rank, place: (own.rank - 1) / (ranked.length - 1) };
  }
  const test = testOfTwo(report, run);
  if (!test) return undecided;
  const tone = ({ better: "best", unclear: "tied", worse: "behind" } as const)[test.verdict];
  return { tone, text: say[test.verdict]({ rival: nameOf(rival) }) };
}

/** The runs that are significantly better than this one on the primary metric. */
export function winnersOver({ report, run }: Evaluation): Run[] {
  const { leaderboard, runs } = report;
  if (!leaderboard) return testOfTwo(report, run)?.verdict === "worse" ? runs.filter((other) => other !== run) : [];
  return leaderboard
    .filter(({ beats }) => beats.includes(run.id))
    .flatMap((standing) => runs.filter(({ id }) => id === standing.run));
}

function testOfTwo(report: Report, run: Run): Comparison | undefined {
  const [rival, ...others] = report.runs.filter((other) => other !== run);
  const test = rival && !others.length ? testBetween({ label: report.id, report }, rival.id, run.id) : undefined;
  return test && !test.withheld && test.pValue !== null ? test : undefined;
}

/** The runs that the report holds against each other, best first if it ranks them. Their units may only overlap. */
export function fieldOf(report: Report): Run[] {
  const { leaderboard = [], comparisons, baseline, runs } = report;
  const ranked = leaderboard.filter(({ rank }) => rank !== null).map(({ run }) => run);
  const compared = comparisons.filter(({ withheld }) => !isApart(withheld)).map(({ run }) => run);
  const ids = ranked.length ? ranked : [baseline, ...new Set(compared)];
  return ids.flatMap((id) => runs.filter((run) => run.id === id && isUsable({ report, run })));
}

export function isUsable({ report, run }: Evaluation): boolean {
  return !voidingWarning(report, run.id) && run.metrics[report.primary]?.value != null;
}

/** Whether all these runs of a field were measured on the very same units. */
export function isOneTestSet({ comparisons, pairs = [] }: Report, field: Run[]): boolean {
  const ids = new Set(field.map(({ id }) => id));
  const isAlike = ({ baseline, run, paired, shared, test }: Comparison): boolean =>
    !ids.has(baseline) || !ids.has(run) || (!shared && (paired || test === "stored"));
  return field.every(({ count }) => count === field[0].count) && comparisons.every(isAlike) && pairs.every(isAlike);
}

/** The other runs whose values may be drawn beside this one's. */
export function peersOf({ report, run }: Evaluation): Run[] {
  const field = fieldOf(report);
  return field.includes(run) && isOneTestSet(report, field) ? field.filter((other) => other !== run) : [];
}
