import { InputError } from "../../core/errors.ts";
import { paragraph } from "../../core/messages.ts";
import type { Settings } from "../../core/settings.ts";
import { termsIn } from "../../formula/expression.ts";
import { isOutsideRange } from "../../formula/metric.ts";
import { parseFormula } from "../../formula/parse.ts";
import type { Locale } from "../../locales/locale.ts";
import { inEnglish, phrases, said } from "../../locales/phrases.ts";
import type { Report, Warning } from "../../results/report.ts";
import { definitionOf } from "../../results/report.ts";
import { classReference, reportMetrics, type TeamDefinitions, type TeamMetric } from "./definitions.ts";

/** What a finished report should say of the team's metrics and its own. */
export function teamWarnings(
  report: Report,
  wiki: TeamDefinitions | undefined,
  settings: Settings,
  locale: Locale,
): Warning[] {
  const team = [...(wiki?.metrics ?? []), ...reportMetrics(settings, locale)];
  return [...rangeWarnings(report, team, locale), ...deprecationWarnings(report, locale)];
}

/**
 * For each run and team metric, the first value outside the metric's `range`: of the run, a class or a slice.
 * The formula or the range is then wrong, so no verdict or gate may rest on that metric.
 */
function rangeWarnings({ task, runs, primary, gates }: Report, team: TeamMetric[], locale: Locale): Warning[] {
  return team
    .filter((own) => (own.task ?? task) === task)
    .flatMap(({ metric, task: ofWiki }) =>
      runs.flatMap((run) => {
        const parts = [
          { kind: "run" as const, part: run.id, metrics: run.metrics },
          ...run.classes.map(({ label, metrics }) => ({ kind: "class" as const, part: label, metrics })),
          ...run.slices.map(({ column, label, metrics }) => ({
            kind: "slice" as const,
            part: `${column}: ${label}`,
            metrics,
          })),
        ];
        const found = parts
          .map(({ kind, part, metrics }) => ({ kind, part, value: metrics[metric.id]?.value }))
          .find(({ value }) => value != null && isOutsideRange(value, metric));
        if (!found) return [];
        const problem = phrases.team.outsideRange[found.kind]({
          metric: metric.name,
          value: Number(found.value?.toPrecision(12)),
          part: found.part,
          run: run.id,
          lowest: metric.range[0] ?? "−∞",
          highest: metric.range[1] ?? "∞",
        });
        const remedy = phrases.team.outsideRange.remedy({
          file: ofWiki ? `content/metrics/${task}/${metric.id}.mdx` : "report.yaml",
        });
        if (primary === metric.id || gates.some((gate) => gate.metric === metric.id))
          throw new InputError(inEnglish(problem), inEnglish(remedy), {
            setting: primary === metric.id ? "primary" : "gates",
          });
        return [{ code: "outside-range", message: paragraph(said(problem, locale), said(remedy, locale)) }];
      }),
    );
}

function deprecationWarnings({ definitions, primary, gates }: Report, locale: Locale): Warning[] {
  const deciding = new Set([primary, ...gates.map(({ metric }) => metric)]);
  // A set's loop reaches what is added during it.
  for (const id of deciding)
    for (const name of termsIn(parseFormula(definitionOf({ definitions }, id)?.formula ?? "0")))
      deciding.add(classReference(name).id);
  return definitions
    .filter(({ id, isDeprecated }) => isDeprecated && deciding.has(id))
    .map(({ id }) => ({ code: "deprecated-metric", message: locale.team.deprecated.decides({ id }) }));
}
