import { paragraph } from "../../../core/messages.ts";
import { capitalise } from "../../../core/wording.ts";
import type { Metric } from "../../../formula/metric.ts";
import { experiment as words } from "../../../locales/en/experiment.ts";
import type { BarsFigure } from "../../../results/figure.ts";
import type { Report, Run, Section } from "../../../results/report.ts";
import type { Design, Stage } from "../units.ts";

const MOST_WORKED = 4;
const MOST_DRAWN = 12;

/** For each of the task's metrics, every arm's formula beside the arms' bars. The first has the funnel too. */
export function funnelSections(report: Report, { stages }: Design): Section[] {
  const { runs } = report;
  const notes: Record<string, string> = words.metrics;
  const metrics = report.definitions.filter(({ id }) => Object.hasOwn(notes, id));
  return metrics.map((metric, index) => ({
    id: metric.id,
    title: metric.name,
    text: [notes[metric.id]],
    formulas: runs.slice(0, MOST_WORKED).map((run) => ({ metric: metric.id, run: run.id })),
    figures: [...(index || stages.length < 2 ? [] : [funnelFigure(runs, stages)]), armsFigure(runs, metric)],
  }));
}

function cutNote({ length }: Run[]): string | false {
  return length > MOST_DRAWN && words.byArm.firstArms({ shown: MOST_DRAWN, arms: length });
}

function funnelFigure(runs: Run[], stages: Stage[]): BarsFigure {
  const shown = runs.slice(0, MOST_DRAWN);
  return {
    kind: "bars",
    id: "funnel",
    title: words.byArm.funnel,
    description: paragraph(words.byArm.funnelDescription({ stages }), cutNote(runs)),
    axis: { title: words.byArm.count, format: "count" },
    categories: shown.map(({ id }) => id),
    series: stages.map((stage) => ({
      name: capitalise(stage),
      bars: shown.map(({ terms }) => ({ value: terms[stage] as number })),
    })),
  };
}

function armsFigure(runs: Run[], { id, name, format }: Metric): BarsFigure {
  const shown = runs.slice(0, MOST_DRAWN);
  const bars = shown.map(({ metrics }) => ({ value: metrics[id].value, interval: metrics[id].interval }));
  return {
    kind: "bars",
    id,
    title: words.byArm.title({ metric: name }),
    axis: { title: name, format },
    description: paragraph(
      words.byArm.description,
      bars.some(({ interval }) => interval) && words.byArm.intervals,
      cutNote(runs),
    ),
    categories: shown.map((run) => run.id),
    series: [{ name, bars }],
    guide: bars[0].value ?? undefined,
  };
}
