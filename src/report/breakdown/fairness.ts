import { formatInterval, formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { inSentence } from "../../core/wording.ts";
import { COMPARED, extremeRates, GAPS, GROUP_RATES, namedGroups, unnamedCount } from "../../evaluate/fairness.ts";
import type { Metric } from "../../formula/metric.ts";
import { breakdown as words } from "../../locales/en/breakdown.ts";
import type { Figure } from "../../results/figure.ts";
import type { Disparity, Fairness, FairnessGroup, Finding, Run, Section, Working } from "../../results/report.ts";
import { sliceName, worstFirst } from "../../results/slices.ts";
import { extent } from "../../stats/sums.ts";
import { severityOf } from "./shortfall.ts";

const MOST_GROUPS = 8;

interface Extremes {
  lowest: number;
  highest: number;
  lowGroup: string;
  highGroup: string;
}

function rateOf(id: string): Metric {
  return GROUP_RATES.find((rate) => rate.id === id) as Metric;
}

/** Those that have the rate, the lowest first. */
function ranked(groups: FairnessGroup[], id: string): FairnessGroup[] {
  return worstFirst(groups, rateOf(id)).filter(({ metrics }) => metrics[id].value !== null);
}

function extremesOf(groups: FairnessGroup[], id: string): Extremes | undefined {
  const [low, ...others] = ranked(groups, id);
  const high = others.at(-1);
  return high && between(low, high, id);
}

function between(low: FairnessGroup, high: FairnessGroup, id: string): Extremes {
  const rateIn = ({ metrics }: FairnessGroup): number => metrics[id].value as number;
  return { lowest: rateIn(low), highest: rateIn(high), lowGroup: sliceName(low), highGroup: sliceName(high) };
}

function sectionId(index: number): string {
  return index ? `fairness-${index + 1}` : "fairness";
}

export function fairnessSections({ fairness = [] }: Run): Section[] {
  return fairness.map((own, index) => ({
    id: sectionId(index),
    title: words.fairness.title({ column: own.column }),
    place: "failures",
    text: fairnessText(own),
    formulas: [],
    workings: GAPS.map((gap) => gapWorking(own, gap)),
    figures: figuresOf(own),
  }));
}

function fairnessText({ column, groups: all, metrics, significant }: Fairness): string[] {
  const [groups, unnamed] = [namedGroups(all), unnamedCount(all)];
  const ranges = COMPARED.flatMap((id) => {
    const extremes = extremesOf(groups, id);
    return extremes ? words.fairness.gap({ rate: words.fairness.rateNames[id], ...extremes }) : [];
  });
  const gaps = GAPS.filter(({ id }) => significant.includes(id)).map(({ name }, index) =>
    index ? inSentence(name) : name,
  );
  const some = gaps.length
    ? words.fairness.someSignificant({ gaps, count: gaps.length })
    : words.fairness.noneSignificant;
  const verdict = gaps.length === GAPS.length ? words.fairness.allSignificant : some;
  const isTested = Object.values(metrics).some(({ interval }) => interval);
  const baseRates = extremesOf(groups, "base_rate");
  const paragraphs = [
    ranges,
    [
      ...(isTested ? [verdict] : []),
      ...(baseRates && baseRates.lowest < baseRates.highest ? [words.fairness.baseRates(baseRates)] : []),
    ],
    [...(unnamed ? [words.fairness.unnamed({ count: unnamed, column })] : []), ...leftOutNotes(groups)],
  ];
  return paragraphs.map((sentences) => sentences.join(" ")).filter(Boolean);
}

function leftOutNotes(groups: FairnessGroup[]): string[] {
  const rates = ["recall", "fpr"] as const;
  const asFairlearn = rates.map((id) => extent(groups.map(({ metrics }) => metrics[id].value ?? 0)));
  const other = Math.max(...asFairlearn.map(([lowest, highest]) => highest - lowest));
  return rates.flatMap((id) => {
    const lacking = groups.filter(({ metrics }) => metrics[id].value === null).map(sliceName);
    return lacking.length
      ? words.fairness.leftOut({ groups: lacking, count: lacking.length, missing: words.fairness.missing[id], other })
      : [];
  });
}

function gapWorking({ groups, metrics, significant }: Fairness, gap: (typeof GAPS)[number]): Working {
  const { id, name, symbol, formula, format, meaning } = gap;
  const values = extremeRates(groups);
  const terms = gap.rates.flatMap((own) =>
    (["max", "min"] as const).map((end): [string, Working["terms"][string]] => [
      `${end}_${own}`,
      {
        symbol: `${rateOf(own).symbol}_\\text{${end}}`,
        meaning: (end === "max" ? words.fairness.highest : words.fairness.lowest)({
          rate: inSentence(rateOf(own).name),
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
    meaning: interval ? judged({ meaning, interval: formatInterval(interval, format) }) : meaning,
  };
}

function figuresOf({ column, groups: all }: Fairness): Figure[] {
  const groups = namedGroups(all);
  if (!groups.length) return [];
  const extremes = COMPARED.map((id) => ranked(groups, id)).flatMap((own) => [...own.slice(0, 1), ...own.slice(-1)]);
  const kept = [...new Set([...extremes, ...groups.toSorted((first, second) => second.count - first.count)])].slice(
    0,
    MOST_GROUPS,
  );
  const shown = groups.filter((group) => kept.includes(group));
  const cut =
    shown.length < groups.length
      ? ` ${words.fairness.extremesOnly({ shown: shown.length, total: groups.length })}`
      : "";
  const names = shown.map((group) => `${sliceName(group)} (${formatNumber(group.count, "count")})`);
  const headings = [rateOf("base_rate").name, rateOf("selection_rate").name, "TPR", "FPR"];
  return [
    {
      kind: "bars",
      id: `fairness-${column}`,
      title: words.fairness.chartTitle({ column }),
      description: words.fairness.chart + cut,
      axis: { title: words.fairness.axis, format: "percent", domain: [0, 1] },
      categories: names,
      series: COMPARED.map((id) => ({
        name: rateOf(id).name,
        bars: shown.map(({ metrics }) => ({ value: metrics[id].value, interval: metrics[id].interval })),
      })),
    },
    {
      kind: "table",
      id: `groups-${column}`,
      title: words.fairness.tableTitle({ column }),
      description: words.fairness.table + cut,
      columns: [{ title: words.fairness.group }, ...headings.map((title) => ({ title, format: "percent" as const }))],
      rows: shown.map(({ metrics }, index) => [names[index], ...GROUP_RATES.map(({ id }) => metrics[id].value)]),
    },
  ];
}

/** For each column, the gap with the most evidence. Unequal errors are worse than unequal selection, so they are always told. */
export function fairnessFindings({ fairness = [] }: Run): Finding[] {
  return fairness.flatMap(({ column, groups, disparities }, index) => {
    const [clearest] = disparities;
    if (!clearest) return [];
    const valuesOf = ({ rate, low, high }: Disparity): Extremes & { rate: string } => {
      const [first, second] = [low, high].map(
        (wanted) => groups.find(({ label }) => label === wanted) as FairnessGroup,
      );
      return { rate: words.fairness.rateNames[rate], ...between(first, second, rate) };
    };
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
