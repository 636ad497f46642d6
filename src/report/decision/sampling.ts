import { differenceFormat, formatNumber } from "../../core/format.ts";
import type { DesignColumns } from "../../evaluate/design-columns.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import { valuesIn } from "../../evaluate/repeats.ts";
import type { Locale } from "../../locales/locale.ts";
import type { PlotFigure, Series } from "../../results/figure.ts";
import { plotPoint } from "../../results/figure.ts";
import type { Fact, Reading, Run, Section, Working } from "../../results/report.ts";
import { termWith } from "../../results/working.ts";

/** A chart of more dots than this, as with leave-one-out, would publish a value for each row. */
const MOST_DOTS = 200;

/** What the sampling unit is and how many there are, for the top of the page. */
export function samplingFacts(runs: Run[], locale: Locale): Fact[] {
  return (["clusters", "folds", "repeats"] as const).flatMap((kind) => {
    const found = runs.flatMap(({ sampling }) => sampling?.[kind] ?? []);
    const count = [...new Set(found.map((own) => formatNumber(own.count, "count")))].join(", ");
    return found.length
      ? {
          name: locale.decision.sampling[kind],
          value: locale.decision.sampling.fact({ count, column: found[0].column }),
        }
      : [];
  });
}

/** The columns that took a role unasked. */
export function designReadings(found: DesignColumns = {}, locale: Locale): Reading[] {
  return (["cluster", "fold", "repeat"] as const).flatMap((role) => {
    const names = found[role]?.map(({ name }) => name);
    return names
      ? {
          subject: role,
          source: locale.decision.found.source({ names, count: names.length }),
          why: locale.decision.found[role],
        }
      : [];
  });
}

/** The primary metric in each fold, for the candidate and the baseline. */
export function foldsSection({ baseline, candidate, primary: { metric } }: Results, locale: Locale): Section[] {
  const { decision: words, grammar } = locale;
  const { value, folds } = candidate.metrics[metric.id] ?? {};
  const ofCandidate = candidate.foldScopes && valuesIn(candidate.foldScopes(), metric);
  if (!folds || !ofCandidate || value == null) return [];
  const run = candidate.sample.id;
  const compared = candidate.contrast?.folds?.valuesOf(metric);
  const matched = compared?.length === ofCandidate.length ? compared.map(([before]) => before) : undefined;
  const seriesOf = (name: string, values: number[]): Series => ({
    name,
    style: "dots",
    points: values.slice(0, MOST_DOTS).flatMap((own, fold) => (Number.isFinite(own) ? [plotPoint(fold + 1, own)] : [])),
  });
  const last = Math.min(ofCandidate.length, MOST_DOTS);
  const figure: PlotFigure = {
    kind: "plot",
    id: "folds",
    title: words.folds.chart({ metric: metric.name }),
    description: words.folds.description({ run }),
    x: { title: words.folds.axis, format: "count", domain: [0, last + 1] },
    y: { title: metric.name, format: metric.format },
    series: [...(matched ? [seriesOf(baseline.sample.id, matched)] : []), seriesOf(run, ofCandidate)],
    guide: [plotPoint(0, folds.mean), plotPoint(last + 1, folds.mean)],
  };
  const working: Working = {
    id: "fold-mean",
    name: words.folds.name,
    symbol: "\\bar m",
    formula: "total / count",
    format: metric.format,
    meaning: words.folds.meaning,
    terms: {
      total: termWith("\\sum_j m_j", words.folds.total, folds.mean * folds.count),
      count: termWith("J", words.folds.count, folds.count, "count"),
    },
  };
  const text = words.folds.text({
    run,
    metric: grammar.inSentence(metric.name),
    folds: folds.count,
    sd: formatNumber(folds.sd, differenceFormat(metric.format)),
    mean: formatNumber(folds.mean, metric.format),
    value: formatNumber(value, metric.format),
  });
  return [
    { id: "folds", title: words.folds.title, text: [text], formulas: [], workings: [working], figures: [figure] },
  ];
}
