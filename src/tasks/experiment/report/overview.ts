import { pInWords } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { StudyContext } from "../../../engine/declaration.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { BarsFigure, TableFigure } from "../../../results/figure.ts";
import type { Report, Run, Section, Working } from "../../../results/report.ts";
import { termWith } from "../../../results/working.ts";
import { isMismatch, MISMATCH_LEVEL } from "../split.ts";
import type { Design, Split, Stage, Units } from "../units.ts";
import { liftSections } from "./lift.ts";
import { sensitivitySections } from "./sensitivity.ts";

const MOST_WORKED = 4;
const MOST_DRAWN = 12;

/** An arm means little alone, so the whole page is the overview. */
export function overview(report: Report, { samples, locale }: StudyContext<Units>): Section[] {
  const { design, split } = samples[0].units;
  return [
    splitSection(split, locale),
    ...liftSections(report, design, locale),
    ...funnelSections(report, design, locale),
    ...sensitivitySections(report, locale),
  ];
}

function splitSection(split: Split, { experiment: say }: Locale): Section {
  const { arms, counted, observed, expected, isStated, pValue } = split;
  const own = say.split;
  const units = say.units[counted].many;
  const text = paragraph(
    own[isStated ? "stated" : "equal"]({ units, p: pInWords(pValue) }),
    own[isMismatch(split) ? "mismatch" : "sound"]({ level: MISMATCH_LEVEL, units }),
  );
  const working: Working = {
    id: "split",
    name: own.name,
    symbol: "\\chi^2",
    formula: "sum((observed - expected)^2 / expected)",
    format: "quantity",
    meaning: own.meaning({ degrees: arms.length - 1 }),
    terms: {
      observed: termWith("O", own.observed({ units }), observed, "count"),
      expected: termWith("E", own.expected, expected, "count"),
    },
  };
  const table: TableFigure = {
    kind: "table",
    id: "split",
    title: own.table({ units }),
    description: own.description,
    columns: [
      { title: say.changes.arm },
      { title: own.found, format: "count" },
      { title: own.intended, format: "count" },
    ],
    rows: arms.map((arm, index) => [arm, observed[index], expected[index]]),
  };
  const place = isMismatch(split) ? "main" : "method";
  return { id: "split", title: own.title, place, text: [text], formulas: [], workings: [working], figures: [table] };
}

/** For each of the task's metrics, every arm's formula beside the arms' bars. The first has the funnel too. */
function funnelSections(report: Report, { stages }: Design, locale: Locale): Section[] {
  const { runs } = report;
  const notes: Record<string, string> = locale.experiment.metricNotes;
  const metrics = report.definitions.filter(({ id }) => Object.hasOwn(notes, id));
  return metrics.map((metric, index) => ({
    id: metric.id,
    title: metric.name,
    text: [notes[metric.id]],
    formulas: runs.slice(0, MOST_WORKED).map((run) => ({ metric: metric.id, run: run.id })),
    figures: [
      ...(index || stages.length < 2 ? [] : [funnelFigure(runs, stages, locale)]),
      armsFigure(runs, metric, locale),
    ],
  }));
}

function cutNote({ length }: Run[], say: Locale["experiment"]): string | false {
  return length > MOST_DRAWN && say.byArm.firstArms({ shown: MOST_DRAWN, arms: length });
}

function funnelFigure(runs: Run[], stages: Stage[], { experiment: say, grammar }: Locale): BarsFigure {
  const shown = runs.slice(0, MOST_DRAWN);
  return {
    kind: "bars",
    id: "funnel",
    title: say.byArm.funnel,
    description: paragraph(
      say.byArm.funnelDescription({ stages: stages.map((stage) => say.stages[stage]) }),
      cutNote(runs, say),
    ),
    axis: { title: say.byArm.count, format: "count" },
    categories: shown.map(({ id }) => id),
    series: stages.map((stage) => ({
      name: grammar.capitalise(say.stages[stage]),
      bars: shown.map(({ terms }) => ({ value: terms[stage] as number })),
    })),
  };
}

function armsFigure(runs: Run[], { id, name, format }: Metric, { experiment: say }: Locale): BarsFigure {
  const shown = runs.slice(0, MOST_DRAWN);
  const bars = shown.map(({ metrics }) => ({ value: metrics[id].value, interval: metrics[id].interval }));
  return {
    kind: "bars",
    id,
    title: say.byArm.title({ metric: name }),
    axis: { title: name, format },
    description: paragraph(
      say.byArm.description,
      bars.some(({ interval }) => interval) && say.byArm.intervals,
      cutNote(runs, say),
    ),
    categories: shown.map((run) => run.id),
    series: [{ name, bars }],
    guide: bars[0].value ?? undefined,
  };
}
