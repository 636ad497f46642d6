import { paragraph } from "../../core/messages.ts";
import type { Measures } from "../../engine/measures.ts";
import type { Reporter, Study, Task } from "../../engine/task.ts";
import type { Locale } from "../../locales/locale.ts";
import type { BarsFigure } from "../../results/figure.ts";
import type { Reading, Run, Section } from "../../results/report.ts";
import { classBars } from "../../tasks/shared/class-figures.ts";
import { REPLACEABLE, refuseClash, refuseMisusedLists } from "./check-names.ts";
import type { TeamMetric } from "./definitions.ts";

/** The study with a team's metrics among its task's own, so that they are measured, compared and shown alike. */
export function withTeamMetrics(whole: Study, all: TeamMetric[]): Study {
  const study = {
    ...whole,
    datasets: whole.datasets?.map((own) => ({ ...own, study: withTeamMetrics(own.study, all) })),
  };
  const { task, locale } = study;
  const team = all.filter((own) => own.task === task.id);
  if (!team.length) return study;
  const leading = team.filter(({ isHeadline }) => isHeadline).map(({ metric }) => metric.id);
  const extended: Task = {
    ...task,
    measures: (units) => extend(task.measures(units), team),
    classes: (summary) =>
      (task.classes?.(summary) ?? []).map((part) => ({ ...part, measures: extend(part.measures, team) })),
    primary: (units) => task.primary?.(units) ?? task.headline(units),
    headline: (units) => [...leading, ...task.headline(units)],
    classHeadline: [...(task.classHeadline ?? []), ...leading],
  };
  const reporter: Reporter = {
    ...study.reporter,
    sections: (summary, run) => [
      ...team.flatMap((own) => sectionOf(own, run, locale)),
      ...(study.reporter.sections?.(summary, run) ?? []),
    ],
  };
  const samples = study.samples.map((sample) => {
    const names = namesIn(extended.measures(sample.units));
    const omissions = team
      .filter(({ metric }) => !names.includes(metric.id))
      .map((own) => omission(own, names, locale));
    return { ...sample, readings: [...sample.readings, ...omissions] };
  });
  return { ...study, task: extended, reporter, samples };
}

function namesIn({ terms, metrics }: Measures<unknown>): string[] {
  return [...Object.keys(terms), ...metrics.map(({ id }) => id)];
}

function extend(measures: Measures<unknown>, team: TeamMetric[]): Measures<unknown> {
  const isReplaced = (id: string): boolean => REPLACEABLE.includes(id) && team.some(({ metric }) => metric.id === id);
  const metrics = measures.metrics.filter(({ id }) => !isReplaced(id));
  const names = namesIn({ ...measures, metrics });
  for (const own of team) {
    refuseClash(own, names);
    if (!own.needs.every((name) => names.includes(name))) continue;
    names.push(own.metric.id);
    metrics.push(own.metric);
  }
  return { ...measures, metrics };
}

function omission({ metric, needs }: TeamMetric, names: string[], locale: Locale): Reading {
  const { subject, source, why } = locale.team.omission;
  const missing = needs.filter((name) => !names.includes(name));
  return { subject: subject({ id: metric.id }), source, why: why({ names: missing }) };
}

function sectionOf(own: TeamMetric, run: Run, locale: Locale): Section[] {
  const { id, name } = own.metric;
  // A formula in tp and fp has a value for each class even where the run, with no positive class, has none.
  const holder = [run, ...run.classes].find(({ metrics }) => Object.hasOwn(metrics, id));
  if (!holder) return [];
  refuseMisusedLists(own, (term) => (Object.hasOwn(holder.terms, term) ? holder.terms[term] : 0));
  const label = "label" in holder ? holder.label : undefined;
  return [
    {
      id: `team-${id}`,
      title: name,
      text: [own.owner ? locale.team.textWithOwner({ owner: own.owner }) : locale.team.text],
      formulas: [{ metric: id, class: label }],
      figures: [label === undefined ? runBars(own, run, locale) : byClass(own, run, locale)],
    },
  ];
}

function runBars({ metric }: TeamMetric, run: Run, { team: words }: Locale): BarsFigure {
  const bars = [{ name: run.id, metrics: run.metrics }, ...(run.trivial ? [run.trivial] : [])];
  return {
    kind: "bars",
    id: `team-${metric.id}`,
    title: run.trivial ? words.runChart.againstBar({ metric: metric.name }) : metric.name,
    description: paragraph(
      run.trivial ? words.runChart.runBeside({ description: run.trivial.description }) : words.runChart.runValue,
      metric.better !== "neither" && words.runChart[metric.better],
    ),
    axis: { title: metric.name, format: metric.format },
    categories: bars.map(({ name }) => name),
    series: [
      {
        name: metric.name,
        bars: bars.map(({ metrics }) => ({
          value: metrics[metric.id]?.value ?? null,
          interval: metrics[metric.id]?.interval,
        })),
      },
    ],
  };
}

function byClass({ metric }: TeamMetric, run: Run, locale: Locale): BarsFigure {
  const words = locale.team;
  const most = 12;
  const cut = run.classes.length > most && words.byClass.largestClasses({ most });
  const largest = run.classes.toSorted((first, second) => second.support - first.support).slice(0, most);
  return classBars(locale, { ...run, classes: largest }, [metric], {
    id: `team-${metric.id}`,
    title: words.byClass.title({ metric: metric.name }),
    description: paragraph(words.byClass.description, cut),
    axis: { title: metric.name, format: metric.format },
    most,
  });
}
