import { formatNumber } from "../../core/format.ts";
import type { DesignColumns } from "../../evaluate/design-columns.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Fact, Reading, Run } from "../../results/report.ts";

/** What the sampling unit is and how many there are, for the top of the page. */
export function samplingFacts(runs: Run[], locale: Locale): Fact[] {
  return (["clusters", "folds", "repeats"] as const).flatMap((kind) => {
    const found = runs.flatMap(({ sampling }) => sampling?.[kind] ?? []);
    const count = locale.grammar.series([...new Set(found.map((own) => formatNumber(own.count, "count")))]);
    return found.length
      ? {
          name: locale.decision.sampling[kind],
          value: locale.decision.sampling.fact({ count, column: found[0].column }),
        }
      : [];
  });
}

/** The columns that took a role unasked. */
export function designReadings(found: DesignColumns = {}, locale: Locale): Reading[] {
  return (["cluster", "fold", "repeat"] as const).flatMap((role) => {
    const names = found[role]?.map(({ name }) => name);
    return names
      ? {
          subject: role,
          source: locale.decision.found.source({ names, count: names.length }),
          why: locale.decision.found[role],
        }
      : [];
  });
}
