import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure } from "../../results/figure.ts";
import type { PairResult, Run } from "../../results/report.ts";
import { type FigureDeclaration, paragraph, type RunContext, type Weighed } from "../kit.ts";
import { asCategories, byChance, onScale } from "./disagreement.ts";
import { MOST_PAIRED, oddRaterOf, ratersOf } from "./raters.ts";
import type { Units } from "./ratings.ts";

export type Context = RunContext<Weighed<Units>, Units>;

const MOST_ROWS = 15;
const MOST_CATEGORIES = 8;

/** The lowest first. A pair that shares few items can have any kappa, so where the list is cut, those that share most are kept. */
export function shownPairs({ pairs = [] }: Run): PairResult[] {
  const kappaOf = ({ metrics }: PairResult): number => metrics.cohen_kappa.value as number;
  const byKappa = (first: PairResult, second: PairResult): number => kappaOf(first) - kappaOf(second);
  return pairs
    .filter((pair) => kappaOf(pair) !== null)
    .sort((first, second) => second.count - first.count || byKappa(first, second))
    .slice(0, MOST_ROWS)
    .sort(byKappa);
}

function withCount(name: string, count: number, { agreement: say }: Locale): string {
  return say.figures.withCount({ name, count });
}

export const figures: Record<string, FigureDeclaration<Context>> = {
  disagreements({ summary, locale }) {
    const { figures, metrics, distances } = locale.agreement;
    const disagreement = onScale(summary);
    const values = [disagreement.withinItems / disagreement.ratings, byChance(disagreement)];
    return {
      kind: "bars",
      title: figures.disagreements.title,
      description: figures.disagreements.description,
      axis: { title: distances[summary.units.scale], format: "quantity" },
      categories: [metrics.observed.name, metrics.expected.name],
      series: [{ name: distances[summary.units.scale], bars: values.map((value) => ({ value })) }],
    };
  },

  categories({ summary, locale }) {
    const say = locale.agreement.figures.categories;
    const { units, weights } = summary;
    const { totals, ratings, ofRatings } = asCategories(summary);
    const matched = new Float64Array(totals.length);
    for (let item = 0; item < units.size; item++)
      for (let at = units.starts[item]; at < units.starts[item + 1]; at++)
        matched[units.categoryOf[at]] += (weights ? weights[item] : 1) * (1 - ofRatings[at]);
    const used = [...totals.keys()].filter((category) => totals[category]);
    const shown = used
      .toSorted((first, second) => totals[second] - totals[first])
      .slice(0, MOST_CATEGORIES)
      .sort((first, second) => first - second);
    return {
      kind: "bars",
      title: say.title,
      description: paragraph(
        say.description,
        shown.length < used.length && say.cut({ shown: shown.length, count: used.length }),
      ),
      axis: { title: say.axis, format: "percent", domain: [0, 1] },
      categories: shown.map((category) => units.categories[category]),
      series: [
        { name: say.actual, bars: shown.map((category) => ({ value: matched[category] / totals[category] })) },
        { name: say.byChance, bars: shown.map((category) => ({ value: totals[category] / ratings })) },
      ],
    };
  },

  pairs({ run, summary, locale }) {
    const { figures, metrics } = locale.agreement;
    const shown = shownPairs(run);
    const count = run.pairs?.length ?? 0;
    if (!shown.length) return undefined;
    return {
      kind: "intervals",
      title: figures.pairs.title,
      description: paragraph(
        figures.pairs.description,
        shown.length < count && figures.pairs.cut({ shown: shown.length, count }),
        summary.units.raters.length > MOST_PAIRED && figures.pairs.busiest({ count: MOST_PAIRED }),
      ),
      axis: { title: metrics.cohen.name, format: "decimal" },
      rows: shown.map(({ label, count, metrics: { cohen_kappa: kappa } }) => ({
        label: withCount(label, count, locale),
        value: kappa.value,
        interval: kappa.interval,
      })),
    };
  },

  raters({ run, summary, locale }) {
    const say = locale.agreement.figures.raters;
    const all = ratersOf(summary);
    const rows: IntervalsFigure["rows"] = all.slice(0, MOST_ROWS).map((rater) => ({
      label: withCount(rater.name, rater.items, locale),
      value: rater.alpha,
      tone: rater === oddRaterOf(summary) ? "worse" : "unclear",
    }));
    return {
      kind: "intervals",
      title: say.title,
      description: paragraph(
        say.description,
        rows.length < all.length && say.cut({ shown: rows.length, count: all.length }),
      ),
      axis: { title: say.axis, format: "decimal" },
      rows,
      guide: run.metrics.krippendorff_alpha.value ?? undefined,
    };
  },
};
