import type { Settings } from "../../core/settings.ts";
import type { Study } from "../../engine/task.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { Report } from "../../results/report.ts";
import { leaderboardVerdict } from "./leaderboard.ts";
import { verdictsOf } from "./verdicts.ts";

/** For runs that are rated together. Of three or more, the leaderboard is the answer, unless the settings ask about some run. */
export function jointVerdicts(
  report: Report,
  { reporter, locale }: Study,
  results: Results,
  { baseline, candidate = "best" }: Pick<Settings, "baseline" | "candidate">,
): string[] {
  const isAsked = baseline !== undefined || candidate !== "best";
  const usual =
    report.leaderboard && !isAsked
      ? leaderboardVerdict(report, results.primary.metric, locale)
      : verdictsOf(report, results, [], locale);
  return [...(reporter.verdicts?.(report) ?? []), ...usual];
}
