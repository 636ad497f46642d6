import type { Locale } from "../locales/locale.ts";
import type { PlotFigure } from "../results/figure.ts";
import { baselineRun, leadingRun, type Report, type Run, type Section } from "../results/report.ts";

/** More curves than this cannot be told apart. */
const MOST_RUNS = 8;

/** The curves that several runs have, each kind in one chart. */
export function overlaySections(report: Report, locale: Locale): Section[] {
  const all = report.runs.filter(({ sections }) => sections.length);
  const runs = overlaidRuns(report, all);
  const plots = runs.flatMap((run) =>
    run.sections
      .flatMap((section) => section.figures)
      .flatMap((figure) => (figure.kind === "plot" && figure.overlay ? [{ run, figure }] : [])),
  );
  const figures = [...new Set(plots.map(({ figure }) => figure.id))].flatMap((id): PlotFigure[] => {
    const alike = plots.filter(({ figure }) => figure.id === id);
    if (alike.length < 2) return [];
    const { title, x, y, guide, overlay = "" } = alike[0].figure;
    const series = alike.map(({ run, figure }) => ({ ...figure.series[0], name: run.id, filled: false }));
    return [{ kind: "plot", id: `${id}-by-run`, title, description: overlay, x, y, guide, series }];
  });
  const { title, selection } = locale.report.curvesByRunSection;
  const text = runs.length < all.length ? [selection({ shown: runs.length, count: all.length })] : [];
  return figures.length ? [{ id: "curves-by-run", title, place: "details", text, formulas: [], figures }] : [];
}

function overlaidRuns(report: Report, all: Run[]): Run[] {
  const ranked = (report.leaderboard ?? []).map(({ run }) => run);
  const wanted = new Set([baselineRun(report).id, leadingRun(report).id, ...ranked, ...all.map(({ id }) => id)]);
  const ids = [...wanted].filter((id) => all.some((run) => run.id === id)).slice(0, MOST_RUNS);
  return all.filter(({ id }) => ids.includes(id));
}
