// What only several runs together show.

import type { StudyContext } from "../../../engine/declaration.ts";
import { keptColumn } from "../../../engine/kept-columns.ts";
import type { Sample } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import { said } from "../../../locales/phrases.ts";
import type { BarsFigure, PlotFigure, Series, TableFigure } from "../../../results/figure.ts";
import { MOST_EXAMPLES, plotPoint } from "../../../results/figure.ts";
import { baselineRun, type Finding, leadingRun, type Report, type Section } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { descendingOrder } from "../../../stats/sorting.ts";
import { extent, weightByGroup } from "../../../stats/sums.ts";
import { idAt } from "../../../table/rows/join.ts";
import type { Column } from "../../../table/table.ts";
import { cellText, rowsWhere } from "../../../table/table.ts";
import type { Outcome, Units, UsageKind } from "../units.ts";
import { formatOf, isFraction, shortfalls, titleOf } from "../units.ts";
import { scoreAxis } from "./figures.ts";

type Words = Locale["benchmark"];

const MOST_LISTED = 8;
const LONGEST_CELL = 200;
const MANY_UNSOLVED = 0.05;

export function overview(report: Report, { samples, settings: { show = [] }, locale }: StudyContext<Units>): Section[] {
  if (samples.length < 2) return [];
  const [baseline, candidate] = [baselineRun(report), leadingRun(report)].map(({ id }) =>
    samples.find((sample) => sample.id === id),
  );
  const first = candidate ?? samples[0];
  return [
    ...(baseline && candidate && baseline !== candidate
      ? disagreementSection(baseline, candidate, locale.benchmark)
      : []),
    ...unsolvedSection([first, ...samples.filter((sample) => sample !== first)], show, locale),
    ...tradeOffSection(report, samples, locale.benchmark),
  ];
}

export function manyUnsolved({ samples, locale }: StudyContext<Units>): Finding[] {
  const shared = samples.length > 1 ? sharedQuestions(samples) : undefined;
  if (!shared || !isFraction(shared.outcome)) return [];
  const [unsolved, size] = [solvers(shared).filter((runs) => !runs).length, shared.questions.length];
  if (unsolved < MANY_UNSOLVED * size) return [];
  const text = locale.benchmark.findings.unsolved({ unsolved, size });
  return [{ code: "unsolved", text, severity: 0.3, section: "unsolved", examples: "unsolved" }];
}

/** The questions that every run has a main score for, with each run's shortfall from the ideal. */
interface SharedQuestions {
  outcome: Outcome;
  /** Their indices in the first of the samples. */
  questions: Uint32Array;
  /** For each run, in the order of `questions`. */
  shortfalls: Float64Array[];
}

/** Nothing where the runs have different main scores or one with no direction, or cannot be matched question by question. Without ids, their order matches them. */
function sharedQuestions(samples: Sample<Units>[]): SharedQuestions | undefined {
  const [first] = samples;
  const { outcome } = first.units.scores[0];
  if (
    outcome.better === "neither" ||
    samples.some(
      ({ units, counts, ids }) => units.scores[0].outcome !== outcome || counts || ids.length !== first.ids.length,
    )
  )
    return undefined;
  const hasIds = first.ids.length > 0;
  if (!hasIds && !samples.every((sample) => isInSameOrder(sample, first))) return undefined;
  const haveInputs = samples.every(({ inputHashes }) => inputHashes);
  const keyOf = ({ ids, truths = [], inputHashes }: Sample<Units>, question: number): string =>
    idAt([...ids, ...truths, ...(haveInputs && inputHashes ? [inputHashes] : [])], question);
  const all = samples.map((sample) => {
    const own = shortfalls(sample.units.scores[0]);
    if (sample === first || !hasIds) return own;
    const byKey = new Map(Array.from(own, (shortfall, question) => [keyOf(sample, question), shortfall]));
    return new Float64Array(first.size).map((_, question) => byKey.get(keyOf(first, question)) ?? Number.NaN);
  });
  const questions = rowsWhere(first.size, (question) => all.every((own) => !Number.isNaN(own[question])));
  return questions.length ? { outcome, questions, shortfalls: all.map((own) => gather(own, questions)) } : undefined;
}

/** Whether two runs without ids have as many rows, and no column that shows them to be shuffled. */
function isInSameOrder(sample: Sample<Units>, other: Sample<Units>): boolean {
  if (sample.size !== other.size || sample.positions || other.positions) return false;
  const others = other.possibleIds?.() ?? [];
  const cellsOf = (column: Column): string[] => Array.from({ length: sample.size }, (_, row) => cellText(column, row));
  const inputs = [sample, other].flatMap(({ inputHashes }) => (inputHashes ? cellsOf(inputHashes).join() : []));
  if (new Set(inputs).size > 1) return false;
  return (sample.possibleIds?.() ?? []).every((column) => {
    const twin = others.find(({ name }) => name === column.name);
    if (!twin) return true;
    const [own, theirs] = [column, twin].map(cellsOf);
    const known = new Set(theirs);
    return own.every((cell, row) => cell === theirs[row]) || !own.every((cell) => known.has(cell));
  });
}

/** How many runs got each question. A run gets a question if it scores above 0 on any attempt. */
function solvers({ shortfalls: all, questions }: SharedQuestions): Uint32Array {
  return questions.map((_, index) => all.filter((own) => own[index] < 1).length);
}

/** The questions that one run gets and the other misses. */
function disagreementSection(baseline: Sample<Units>, candidate: Sample<Units>, words: Words): Section[] {
  const shared = sharedQuestions([candidate, baseline]);
  if (!shared) return [];
  const [own, other] = shared.shortfalls;
  const count = (isCounted: (gain: number, shortfall: number) => boolean): number =>
    own.filter((shortfall, index) =>
      isCounted(Math.abs(other[index] - shortfall) < 1e-12 ? 0 : other[index] - shortfall, shortfall),
    ).length;
  const names = { candidate: candidate.id, baseline: baseline.id };
  const [won, lost, tied] = [count((gain) => gain > 0), count((gain) => gain < 0), count((gain) => !gain)];
  const perfect = count((gain, shortfall) => !gain && !shortfall);
  const isPassOrFail =
    shared.outcome.kind === "pass-or-fail" && !shared.outcome.isRepeated && shared.outcome.better === "higher";
  const say = words.disagreement;
  const bars: [string, number][] = isPassOrFail
    ? [
        [say.both, perfect],
        [say.only({ run: candidate.id }), won],
        [say.only({ run: baseline.id }), lost],
        [say.neither, tied - perfect],
      ]
    : [
        [say.better({ run: candidate.id }), won],
        [say.tied, tied],
        [say.better({ run: baseline.id }), lost],
      ];
  return [
    {
      id: "question-by-question",
      title: say.title,
      place: "failures",
      text: [say.text({ ...names, differing: won + lost, size: own.length })],
      formulas: [],
      figures: [
        questionBars("question-by-question", say.chart(names), say.description({ size: own.length }), bars, words),
      ],
    },
  ];
}

/** The questions that no run gets. `samples` starts with the candidate, whose texts are shown. */
function unsolvedSection(samples: Sample<Units>[], shown: string[], locale: Locale): Section[] {
  const shared = sharedQuestions(samples);
  if (!shared) return [];
  const { outcome, questions } = shared;
  const best = Float64Array.from(questions, (_, index) => Math.min(...shared.shortfalls.map((own) => own[index])));
  const isRated = !isFraction(outcome);
  const hardest = [...descendingOrder(best)].filter((index) => (isRated ? best[index] > 0 : best[index] === 1));
  if (!hardest.length) return [];
  const [sample] = samples;
  const columns = shown.map((name) => keptColumn(sample, name));
  const rows = hardest
    .slice(0, MOST_EXAMPLES)
    .map((index) => [
      shown.length && sample.ids.length
        ? clipped(sample.ids.map((id) => cellText(id, questions[index])).join(" "))
        : said(sample.units.placeOf(questions[index]), locale),
      ...(isRated ? [outcome.ideal + (outcome.better === "higher" ? -1 : 1) * best[index]] : []),
      ...columns.map((column) => clipped(cellText(column, questions[index]))),
    ]);
  const listed = rows.slice(0, MOST_LISTED);
  const say = locale.benchmark.unsolved;
  const table: TableFigure = {
    kind: "table",
    id: "unsolved",
    title: say.tableTitle,
    examples: {
      shown: shown.length,
      groups: [{ size: listed.length }],
      total: hardest.length,
      more: rows.slice(MOST_LISTED),
    },
    description: (shown.length ? say.withTexts : say.withoutTexts)({
      run: sample.id,
    }),
    columns: [
      { title: say.question },
      ...(isRated ? [{ title: say.bestScore, format: formatOf(outcome) }] : []),
      ...shown.map((title) => ({ title })),
    ],
    rows: listed,
  };
  const counts = weightByGroup(solvers(shared), samples.length + 1, undefined);
  const bars = Array.from(counts, (count, runs): [string, number] => [say.runs({ runs }), count]).reverse();
  return [
    {
      id: "unsolved",
      title: isRated ? say.lowestTitle : say.title,
      place: "failures",
      text: [isRated ? say.lowest : say.text({ unsolved: hardest.length, size: questions.length })],
      formulas: [],
      figures: [
        ...(isRated ? [] : [questionBars("solvers", say.chart, say.chartDescription, bars, locale.benchmark)]),
        table,
      ],
    },
  ];
}

function questionBars(
  id: string,
  title: string,
  description: string,
  bars: [label: string, count: number][],
  { questionsAxis: name }: Words,
): BarsFigure {
  const series = [{ name, bars: bars.map(([, value]) => ({ value })) }];
  return {
    kind: "bars",
    id,
    title,
    description,
    axis: { title: name, format: "count" },
    categories: bars.map(([label]) => label),
    series,
  };
}

function clipped(text: string): string {
  return text.length > LONGEST_CELL ? `${[...text.slice(0, LONGEST_CELL)].slice(0, -1).join("")}…` : text;
}

/** Each run's score against what it uses. */
function tradeOffSection({ runs }: Report, samples: Sample<Units>[], words: Words): Section[] {
  const score = samples[0].units.scores[0].outcome;
  const usages = [...new Set(samples.flatMap(({ units }) => units.usage.map(({ outcome }) => outcome)))];
  const figures = usages.flatMap((usage): PlotFigure[] => {
    const series = runs.flatMap(({ id, metrics }): Series[] => {
      const [x, y] = [usage, score].map((own) => metrics[own.id]?.value ?? null);
      if (x === null || y === null) return [];
      const [low, high] = metrics[score.id].interval ?? [y, y];
      return [{ name: id, style: "line", points: [low, y, high].map((end) => plotPoint(x, end)) }];
    });
    if (series.length < 2) return [];
    const names = { score: titleOf(score, words), usage: usage.name };
    const [, most] = extent(series.map(({ points }) => points[0][0]));
    return [
      {
        kind: "plot",
        id: `runs-by-${usage.id}`,
        title: words.tradeOff.chart(names),
        description: words.tradeOff.description,
        x: { title: words.usageChart.x(names), format: "quantity", domain: [0, 1.1 * most] },
        y: { ...scoreAxis(score, words), domain: undefined },
        series,
        marks: series.map(({ points }, index) => ({ name: words.tradeOff.mark, at: points[1], series: index })),
      },
    ];
  });
  if (!figures.length) return [];
  const kinds = [...new Set(usages.map(({ kind }) => words.usage[kind as UsageKind].kind))];
  return [{ id: "trade-off", title: words.tradeOff.title({ kinds }), text: [], formulas: [], figures }];
}
