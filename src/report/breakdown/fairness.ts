import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import {
  COMPARED,
  extremeRates,
  type Gap,
  gapsIn,
  groupRatesIn,
  namedGroups,
  unnamedCount,
} from "../../evaluate/fairness.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Figure } from "../../results/figure.ts";
import type { Disparity, Fairness, FairnessGroup, Finding, Run, Section, Working } from "../../results/report.ts";
import { sliceName, worstFirst } from "../../results/slices.ts";
import { extent } from "../../stats/sums.ts";
import { severityOf } from "./shortfall.ts";

const MOST_GROUPS = 8;
/** Base rates that are closer than this keep no model from closing its gaps, however many rows tell them apart. */
const NOTABLE_RATIO = 1.05;

interface Extremes {
  lowest: number;
  highest: number;
  lowGroup: string;
  highGroup: string;
  lowSize: number;
  highSize: number;
}

function rateOf(id: string, locale: Locale): Metric {
  return groupRatesIn(locale).find((rate) => rate.id === id) as Metric;
}

/** Those that have the rate, the lowest first. */
function ranked(groups: FairnessGroup[], id: string, locale: Locale): FairnessGroup[] {
  return worstFirst(groups, rateOf(id, locale)).filter(({ metrics }) => metrics[id].value !== null);
}

function extremesOf(groups: FairnessGroup[], id: string, locale: Locale): Extremes | undefined {
  const [low, ...others] = ranked(groups, id, locale);
  const high = others.at(-1);
  return high && between(low, high, id);
}

function between(low: FairnessGroup, high: FairnessGroup, id: string): Extremes {
  const rateIn = ({ metrics }: FairnessGroup): number => metrics[id].value as number;
  return {
    lowest: rateIn(low),
    highest: rateIn(high),
    lowGroup: sliceName(low),
    highGroup: sliceName(high),
    lowSize: low.count,
    highSize: high.count,
  };
}

function groupsOf({ low, high }: Disparity, groups: FairnessGroup[]): [FairnessGroup, FairnessGroup] {
  const find = (wanted: string): FairnessGroup => groups.find(({ label }) => label === wanted) as FairnessGroup;
  return [find(low), find(high)];
}

/** The two groups whose intervals lie furthest apart, if any do. */
function unequalBaseRates(groups: FairnessGroup[]): Extremes | undefined {
  const known = groups.filter(({ metrics }) => metrics.base_rate.interval);
  if (!known.length) return undefined;
  const endOf = ({ metrics }: FairnessGroup, end: number): number => metrics.base_rate.interval?.[end] as number;
  const low = known.reduce((least, own) => (endOf(own, 1) < endOf(least, 1) ? own : least));
  const high = known.reduce((most, own) => (endOf(own, 0) > endOf(most, 0) ? own : most));
  const rates = between(low, high, "base_rate");
  const ratio = Math.max(rates.highest / rates.lowest, (1 - rates.lowest) / (1 - rates.highest));
  return endOf(low, 1) < endOf(high, 0) && ratio >= NOTABLE_RATIO ? rates : undefined;
}

function sectionId(index: number): string {
  return index ? `fairness-${index + 1}` : "fairness";
}

export function fairnessSections({ fairness = [] }: Run, locale: Locale): Section[] {
  return fairness.map((own, index) => ({
    id: sectionId(index),
    title: locale.breakdown.fairness.title({ column: own.column }),
    place: "failures",
    text: fairnessText(own, locale),
    formulas: [],
    workings: gapsIn(locale).map((gap) => gapWorking(own, gap, locale)),
    figures: figuresOf(own, locale),
  }));
}

function fairnessText({ column, groups: all, metrics, significant, disparities }: Fairness, locale: Locale): string[] {
  const { breakdown: words, grammar } = locale;
  const [groups, unnamed] = [namedGroups(all), unnamedCount(all)];
  const ranges = COMPARED.flatMap((id) => {
    const extremes = extremesOf(groups, id, locale);
    if (!extremes) return [];
    // The highest and the lowest rate are often those of the smallest groups.
    const disparity = disparities.find(({ rate }) => rate === id);
    const clearest = disparity && between(...groupsOf(disparity, groups), id);
    const isOtherPair =
      clearest && (clearest.lowGroup !== extremes.lowGroup || clearest.highGroup !== extremes.highGroup);
    return paragraph(
      words.fairness.gap({ rate: words.fairness.rateNames[id], ...extremes }),
      isOtherPair && words.fairness.clearest(clearest),
    );
  });
  const gaps = gapsIn(locale)
    .filter(({ id }) => significant.includes(id))
    .map(({ name }, index) => (index ? grammar.inSentence(name) : name));
  const some = gaps.length
    ? words.fairness.someSignificant({ gaps, count: gaps.length })
    : words.fairness.noneSignificant;
  const verdict = gaps.length === gapsIn(locale).length ? words.fairness.allSignificant : some;
  const isTested = Object.values(metrics).some(({ interval }) => interval);
  const baseRates = unequalBaseRates(groups);
  const paragraphs = [
    ranges,
    [...(isTested ? [verdict] : []), ...(baseRates ? [words.fairness.baseRates(baseRates)] : [])],
    [...(unnamed ? [words.fairness.unnamed({ count: unnamed, column })] : []), ...leftOutNotes(groups, locale)],
  ];
  return paragraphs.map((sentences) => paragraph(...sentences)).filter(Boolean);
}

function leftOutNotes(groups: FairnessGroup[], locale: Locale): string[] {
  const rates = ["recall", "fpr"] as const;
  const asFairlearn = rates.map((id) => extent(groups.map(({ metrics }) => metrics[id].value ?? 0)));
  const other = Math.max(...asFairlearn.map(([lowest, highest]) => highest - lowest));
  return rates.flatMap((id) => {
    const lacking = groups.filter(({ metrics }) => metrics[id].value === null).map(sliceName);
    return lacking.length
      ? locale.breakdown.fairness.leftOut({
          groups: lacking,
          count: lacking.length,
          missing: locale.breakdown.fairness.missing[id],
          other,
        })
      : [];
  });
}

function gapWorking({ groups, metrics, significant }: Fairness, gap: Gap, locale: Locale): Working {
  const { breakdown: words, grammar } = locale;
  const { id, name, symbol, formula, format, meaning } = gap;
  const values = extremeRates(groups);
  const terms = gap.rates.flatMap((own) =>
    (["max", "min"] as const).map((end): [string, Working["terms"][string]] => [
      `${end}_${own}`,
      {
        symbol: `${rateOf(own, locale).symbol}_\\text{${end}}`,
        meaning: (end === "max" ? words.fairness.highest : words.fairness.lowest)({
          rate: grammar.inSentence(rateOf(own, locale).name),
        }),
        format: "percent",
        value: values[`${end}_${own}`],
      },
    ]),
  );
  const { interval } = metrics[id];
  const judged = significant.includes(id) ? words.fairness.significant : words.fairness.notSignificant;
  return {
    id,
    name,
    symbol,
    formula,
    format,
    terms: Object.fromEntries(terms),
    meaning: interval ? judged({ meaning, interval: grammar.interval(interval, format) }) : meaning,
  };
}

function figuresOf({ column, groups: all, disparities }: Fairness, locale: Locale): Figure[] {
  const words = locale.breakdown;
  const groups = namedGroups(all);
  if (!groups.length) return [];
  const extremes = COMPARED.map((id) => ranked(groups, id, locale)).flatMap((own) => [
    ...own.slice(0, 1),
    ...own.slice(-1),
  ]);
  const kept = [
    ...new Set([
      ...disparities.flatMap((own) => groupsOf(own, groups)),
      ...extremes,
      ...groups.toSorted((first, second) => second.count - first.count),
    ]),
  ].slice(0, MOST_GROUPS);
  const shown = groups.filter((group) => kept.includes(group));
  const cut =
    shown.length < groups.length && words.fairness.extremesOnly({ shown: shown.length, total: groups.length });
  const names = shown.map((group) => locale.grammar.aside(sliceName(group), formatNumber(group.count, "count")));
  const headings = [
    rateOf("base_rate", locale).name,
    rateOf("selection_rate", locale).name,
    words.fairness.tpr,
    words.fairness.fpr,
  ];
  return [
    {
      kind: "bars",
      id: `fairness-${column}`,
      title: words.fairness.chartTitle({ column }),
      description: paragraph(words.fairness.chart, cut),
      axis: { title: words.fairness.axis, format: "percent", domain: [0, 1] },
      categories: names,
      series: COMPARED.map((id) => ({
        name: rateOf(id, locale).name,
        bars: shown.map(({ metrics }) => ({ value: metrics[id].value, interval: metrics[id].interval })),
      })),
    },
    {
      kind: "table",
      id: `groups-${column}`,
      title: words.fairness.tableTitle({ column }),
      description: paragraph(words.fairness.table, cut),
      columns: [{ title: words.fairness.group }, ...headings.map((title) => ({ title, format: "percent" as const }))],
      rows: shown.map(({ metrics }, index) => [
        names[index],
        ...groupRatesIn(locale).map(({ id }) => metrics[id].value),
      ]),
    },
  ];
}

/** For each column, the gap with the most evidence. Unequal errors are worse than unequal selection, so they are always told. */
export function fairnessFindings({ fairness = [] }: Run, locale: Locale): Finding[] {
  const words = locale.breakdown;
  return fairness.flatMap(({ column, groups, disparities }, index) => {
    const [clearest] = disparities;
    if (!clearest) return [];
    const valuesOf = (own: Disparity): Extremes & { rate: string } => ({
      rate: words.fairness.rateNames[own.rate],
      ...between(...groupsOf(own, groups), own.rate),
    });
    const ofErrors = disparities.find(({ rate }) => rate !== "selection_rate");
    const errors = ofErrors && valuesOf(ofErrors);
    return {
      code: "fairness-gap",
      text: paragraph(
        words.fairness.finding({ column, ...valuesOf(clearest) }),
        ofErrors !== clearest && errors && words.fairness.alsoErrors(errors),
      ),
      severity: errors ? severityOf(errors.highest - errors.lowest) : 0.4,
      section: sectionId(index),
    };
  });
}
