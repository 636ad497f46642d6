import { startingView } from "../../engine/panel.ts";
import type { Locale } from "../../locales/locale.ts";
import { type ChartFigure, isChart } from "../../results/figure.ts";
import type { Live } from "../../results/live.ts";
import type { Report, Section } from "../../results/report.ts";
import { panelOf } from "../../tasks/registry.ts";

/** A section with its panels. What they show is not shown again outside them, and one that takes the only chart takes its place. */
export function layOut(
  section: Section,
  task: string,
  locale: Locale,
  all: Live[] = [],
): { section: Section; beside?: Live; below: Live[] } {
  const own = all.filter((live) => live.section === section.id);
  const panels = own.map((live) => panelOf(task, live, locale));
  const figures = section.figures.filter(({ id }) => !panels.some(({ charts }) => charts.includes(id)));
  if (figures.length === section.figures.length) return { section, below: own };
  const { metrics } = startingView(panels[0]);
  const taken = panels[0].metrics.map((name) => metrics[name].id);
  const rest = section.formulas.filter(({ metric }) => !taken.includes(metric));
  if (rest.length) return { section: { ...section, figures }, beside: own[0], below: own.slice(1) };
  return { section: { ...section, figures, formulas: [] }, below: own };
}

/** The charts that a report's pages show, if those have all its sections. */
export function shownCharts({ sections, runs, task }: Report, locale: Locale): ChartFigure[] {
  const ofRuns = runs.flatMap(({ sections: own, live = [] }) => [
    ...own.flatMap((section) => layOut(section, task, locale, live).section.figures),
    ...live.flatMap((panel) => {
      const { charts } = panelOf(task, panel, locale);
      return panel.figures.filter(({ id }) => charts.includes(id));
    }),
  ]);
  return [...sections.flatMap(({ figures }) => figures), ...ofRuns].filter(isChart);
}
