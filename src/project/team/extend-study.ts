import { InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { inAll, unmatchedWarning } from "../../engine/bind-columns.ts";
import type { Reporter, Study } from "../../engine/task.ts";
import { SUITE } from "../../results/suite.ts";
import { reportMetrics, type TeamDefinitions, type TeamMetric } from "./definitions.ts";
import { ExtendedTask } from "./extend-task.ts";
import { teamSection } from "./section.ts";

/** The study with a team's metrics, and the report's own, among its task's. They are then measured, compared and shown alike. */
export function withTeamMetrics(study: Study, wiki: TeamDefinitions | undefined, settings: Settings): Study {
  const { task, locale } = study;
  const datasets = study.datasets?.map((own) => ({ ...own, study: withTeamMetrics(own.study, wiki, settings) }));
  // Copies, since what is found out about a metric here must not reach other reports or data sets.
  const team = [
    ...(wiki?.metrics.filter((own) => own.task === task.id) ?? []),
    ...(task.id === SUITE ? [] : reportMetrics(settings, locale)),
  ].map((own) => ({ ...own, metric: { ...own.metric } }));
  const deprecated = wiki?.deprecated.filter((own) => own.task === task.id).map(({ subject }) => subject) ?? [];
  if (!team.length && !deprecated.length) return { ...study, datasets };
  refuseTwins(team);
  const extended = new ExtendedTask(task, team, deprecated);
  const fitted = study.samples.map((sample) => extended.fit(sample));
  extended.markTotals(study.samples);
  const hasRows = !study.samples.some(({ summand }) => summand);
  const reporter: Reporter = {
    ...study.reporter,
    sections: (summary, run) => [
      ...team.flatMap((own) =>
        teamSection(extended.asShown(own), run, hasRows ? extended.sumsOf(summary) : undefined, task),
      ),
      ...(study.reporter.sections?.(summary, run) ?? []),
    ],
  };
  return {
    ...study,
    datasets,
    task: extended.task,
    reporter,
    samples: fitted.map(({ sample }) => sample),
    warnings: [...study.warnings, ...inAll(fitted.map(({ unmatched }) => unmatched)).map(unmatchedWarning)],
  };
}

function refuseTwins(team: TeamMetric[]): void {
  for (const { metric, location } of team) {
    const first = team.find((own) => own.metric.id === metric.id) as TeamMetric;
    if (first.metric === metric) continue;
    const problem = `${quote(metric.id)} is defined in ${first.location.file} already.`;
    throw new InputError(problem, "Give this one another name, so that one name has one meaning.", location);
  }
}
