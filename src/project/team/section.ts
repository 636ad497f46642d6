import { paragraph } from "../../core/messages.ts";
import type { Task } from "../../engine/task.ts";
import type { Locale } from "../../locales/locale.ts";
import { contributions } from "../../report/figures/contributions.ts";
import type { BarsFigure } from "../../results/figure.ts";
import type { Run, Section } from "../../results/report.ts";
import { classBars } from "../../tasks/shared/class-figures.ts";
import type { TeamMetric } from "./definitions.ts";
import type { RunSums } from "./extend-task.ts";

const MOST_CHARTS = 2;

/** A team's metric on a run's page: its formula, beside a chart of what the units add to its sums. */
export function teamSection(own: TeamMetric, run: Run, ofRun: RunSums | undefined, task: Task): Section[] {
  const { locale } = task;
  const { id, name } = own.metric;
  const { owner, status } = own.stated;
  // A formula in tp and fp has a value for each class even where the run, with no positive class, has none.
  const holder = [run, ...run.classes].find(({ metrics }) => Object.hasOwn(metrics, id));
  if (!holder) return [];
  const label = "label" in holder ? holder.label : undefined;
  const ofSums = (ofRun?.sumsIn(id) ?? [])
    .filter(({ body }) => body.kind !== "number")
    .slice(0, MOST_CHARTS)
    .flatMap((sum, index) => {
      const figure = contributions((ofRun as RunSums).totals, sum, task);
      return figure ? { ...figure, id: index ? `team-${id}-${index + 1}` : `team-${id}` } : [];
    });
  const text = paragraph(
    own.task === undefined ? locale.team.textOfReport : locale.team.text,
    owner !== undefined && locale.team.owner({ owner }),
    status === "draft" && locale.team.draft,
    own.metric.dependsOnSize && locale.team.total({ units: task.unit.many }),
  );
  return [
    {
      id: `team-${id}`,
      title: name,
      text: [text],
      formulas: [{ metric: id, class: label }],
      figures: ofSums.length ? ofSums : [label === undefined ? runBars(own, run, locale) : byClass(own, run, locale)],
    },
  ];
}

function runBars({ metric }: TeamMetric, run: Run, { team: words }: Locale): BarsFigure {
  const dummy = run.trivial?.metrics[metric.id]?.value == null ? undefined : run.trivial;
  const bars = [{ name: run.id, metrics: run.metrics }, ...(dummy ? [dummy] : [])];
  return {
    kind: "bars",
    id: `team-${metric.id}`,
    title: dummy ? words.runChart.againstBar({ metric: metric.name }) : metric.name,
    description: paragraph(
      dummy ? words.runChart.runBeside({ description: dummy.description }) : words.runChart.runValue,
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
