// What the votes say of all the models together.
import { pInWords } from "../../core/format.ts";
import type { StudyContext } from "../../engine/declaration.ts";
import type { Locale } from "../../locales/locale.ts";
import type { HeatMapFigure, TableFigure } from "../../results/figure.ts";
import { leadingRun, primaryMetric, type Report, type Section } from "../../results/report.ts";
import { sliceName } from "../../results/slices.ts";
import { termWith } from "../../results/working.ts";
import { tCritical95 } from "../../stats/distributions.ts";
import { symmetric } from "../../stats/intervals.ts";
import { SIGNIFICANCE } from "../../stats/levels.ts";
import { extent } from "../../stats/sums.ts";
import { type Finding, paragraph, type RunContext, type Warning, type Weighed, type Working } from "../kit.ts";
import { whyNoRatings } from "./metrics.ts";
import { largestSlices } from "./model-page.ts";
import { positionOf } from "./position.ts";
import { standingsOf, votesIn, winRateOf } from "./standings.ts";
import type { Units } from "./votes.ts";

type Summary = Weighed<Units>;

/** More cells than these are too small to read. */
const MOST_IN_MATRIX = 6;
const MOST_IN_TABLE = 20;
const MOST_SLICED = { models: 20, slices: 8 };
/** A position that is worth this much of a vote can turn a close ranking. */
const LARGE_BIAS = 0.05;

/** The summaries come best first. */
export function overview(
  report: Report,
  { summaries, locale }: StudyContext<Units> & { summaries: Summary[] },
): Section[] {
  const candidate = summaries.find(({ units }) => units.votes.models[units.model] === report.candidate) ?? summaries[0];
  return [
    ...matrixSection(summaries, candidate, locale),
    ...slicesSection(report, locale),
    positionSection(candidate, locale),
  ];
}

function matrixSection(summaries: Summary[], candidate: Summary, { preference: { matrix: say } }: Locale): Section[] {
  if (summaries.length < 3) return [];
  const standings = standingsOf(candidate);
  const leading = (most: number): number[] => {
    const wanted = [...new Set([candidate, ...summaries])].slice(0, most);
    return summaries.filter((own) => wanted.includes(own)).map(({ units }) => units.model);
  };
  const cut = ({ length }: number[]): string | false =>
    length < summaries.length && say.cut({ shown: length, count: summaries.length });
  const rateOf = (model: number, rival: number): number | null => {
    const outcomes = standings.between(model, rival);
    return votesIn(outcomes) ? winRateOf(outcomes) : null;
  };
  const [shown, listed] = [MOST_IN_MATRIX, MOST_IN_TABLE].map(leading);
  const labels = shown.map((model) => standings.votes.models[model]);
  const figure: HeatMapFigure = {
    kind: "heat-map",
    id: "win-rates",
    title: say.chart,
    description: paragraph(say.description, cut(shown)),
    axis: { title: say.axis, format: "percent" },
    rows: { title: say.model, labels },
    columns: { title: say.rival, labels },
    cells: shown.map((model) =>
      shown.map((rival) => {
        const [value, count] = [rateOf(model, rival), votesIn(standings.between(model, rival))];
        return { value, count, shade: value === null ? 0 : 2 * value - 1, isWorse: false };
      }),
    ),
  };
  const section: Section = {
    id: "win-rates",
    title: say.title,
    place: "main",
    text: [say.text],
    formulas: [],
    figures: [figure],
  };
  if (listed.length === shown.length) return [section];
  const table: TableFigure = {
    kind: "table",
    id: "more-win-rates",
    title: say.chart,
    description: paragraph(say.tableDescription, cut(listed)),
    columns: [
      { title: say.model },
      ...listed.map((_, place) => ({ title: String(place + 1), format: "percent" as const })),
    ],
    rows: listed.map((model, place) => [
      `${place + 1}. ${standings.votes.models[model]}`,
      ...listed.map((rival) => rateOf(model, rival)),
    ]),
  };
  return [section, { id: table.id, title: say.more, place: "details", text: [], formulas: [], figures: [table] }];
}

function slicesSection(report: Report, { preference: { bySlice: say } }: Locale): Section[] {
  const runs = report.runs.filter(({ stored }) => !stored);
  const { slices } = runs[0];
  const { id, name, format } = primaryMetric(report);
  const figures = largestSlices(runs[0], MOST_SLICED.slices).map(({ column, shown, count }): TableFigure => {
    return {
      kind: "table",
      id: `by-${column}`,
      title: say.table({ metric: name, column }),
      description: paragraph(
        say.description,
        runs.length > MOST_SLICED.models && say.bestOnly({ shown: MOST_SLICED.models, count: runs.length }),
        shown.length < count && say.largestOnly({ shown: shown.length, count }),
      ),
      columns: [{ title: say.model }, ...[say.all, ...shown.map(sliceName)].map((title) => ({ title, format }))],
      rows: runs
        .slice(0, MOST_SLICED.models)
        .map((run) => [
          run.id,
          run.metrics[id].value,
          ...shown.map((slice) => run.slices[slices.indexOf(slice)].metrics[id].value),
        ]),
    };
  });
  const section = {
    id: "by-slice",
    title: say.title,
    place: "failures" as const,
    text: [say.text],
    formulas: [],
    figures,
  };
  return figures.length ? [section] : [];
}

function positionSection(summary: Summary, { preference: { position: say } }: Locale): Section {
  const section = { id: "position", title: say.title, formulas: [] };
  const position = positionOf(summary);
  if (!position) return { ...section, place: "details", text: [say.oneOrder], figures: [] };
  const { share, standardError, degrees, pValue, votes } = position;
  const isBiased = pValue < SIGNIFICANCE;
  const hasSpread = standardError > 0;
  const statistic: Working = {
    id: "position",
    name: say.statistic,
    meaning: say.statisticMeaning({ p: pInWords(pValue) }),
    symbol: "t",
    formula: "(share - 0.5) / error",
    format: "quantity",
    terms: {
      share: termWith("\\hat p", say.share, share, "decimal"),
      error: termWith("\\mathrm{SE}", say.error, standardError),
    },
  };
  const interval = hasSpread ? symmetric(share, tCritical95(Math.max(1, degrees)) * standardError, [0, 1]) : undefined;
  return {
    ...section,
    place: isBiased ? "failures" : "details",
    text: [paragraph(say.text({ share, votes }), isBiased ? say.biased : say.fair)],
    workings: hasSpread ? [statistic] : [],
    figures: [
      {
        kind: "intervals",
        id: "position",
        title: say.chart,
        description: say.description,
        axis: { title: say.axis, format: "percent", domain: extent([0.4, 0.6, ...(interval ?? [share])]) },
        rows: [{ label: say.first, value: share, interval, tone: isBiased ? "worse" : "unclear" }],
        guide: 0.5,
      },
    ],
  };
}

export function positionBias({ summary, locale }: RunContext<Summary, Units>): Finding[] {
  const { share = 0.5, pValue = 1 } = positionOf(summary) ?? {};
  if (pValue >= SIGNIFICANCE) return [];
  const say = locale.preference.position;
  const text = (share > 0.5 ? say.firstWins : say.secondWins)({
    share: Math.max(share, 1 - share),
    p: pInWords(pValue),
  });
  const severity = Math.abs(share - 0.5) >= LARGE_BIAS ? 0.65 : 0.4;
  return [{ code: "position-bias", text, severity, section: "position" }];
}

export function noRatings({ summary, locale: { preference: say } }: RunContext<Summary, Units>): Warning[] {
  const standings = standingsOf(summary);
  const [reason, unbeaten] = [whyNoRatings(standings, say), standings.unbeaten()];
  if (!reason || !unbeaten) return [];
  const [fewer, more] = [unbeaten.rest, unbeaten.models].sort((first, second) => first.length - second.length);
  const models = fewer.map((model) => standings.votes.models[model]);
  const remedy = more.length > 1 && say.warnings.toGetRatings({ models });
  return [{ code: "no-ratings", message: paragraph(say.warnings.noRatings({ reason }), remedy) }];
}

/** Two models are judged by their wins, ties and losses, which say more than a rating does. */
export function headToHead(report: Report, { samples, locale }: StudyContext<Units>): string[] {
  const { id: model, terms, metrics, stored, count } = leadingRun(report);
  if (samples.length > 2 || stored) return [];
  const say = locale.preference.headToHead;
  const rival = samples.find(({ id }) => id !== model)?.id as string;
  const { wins, ties, losses } = terms as Record<string, number>;
  const { value, interval } = metrics.win_rate;
  const { baseline, verdict, withheld } = report.decision ?? {};
  const isTested = report.comparisons.length > 0 && baseline === rival && !withheld;
  return [
    paragraph(
      say.record({ model, rival, wins, ties, losses, count }),
      interval && say.winRate({ rate: value as number, interval: locale.grammar.interval(interval, "percent") }),
      isTested && verdict && say[verdict]({ model, rival }),
    ),
  ];
}
