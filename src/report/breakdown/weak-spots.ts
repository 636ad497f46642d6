import { formatNumber } from "../../core/format.ts";
import { pasteable } from "../../core/wording.ts";
import { CROSS } from "../../engine/kept-columns.ts";
import type { WeakSpotResults } from "../../evaluate/weak-spots/weak-spots.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure } from "../../results/figure.ts";
import type { Finding, Reading, Report, Run, Section, WeakSpot } from "../../results/report.ts";
import { definitionOf } from "../../results/report.ts";
import { relativeGap } from "../../results/slices.ts";
import { conditionText, severityOf, shortfallText } from "./shortfall.ts";

const MOST_FINDINGS = 2;

export function spotConditions(spot: WeakSpot, locale: Locale): string[] {
  const words = locale.breakdown;
  return Object.entries(spot.where).map(([column, value]) =>
    spot.withheld?.includes(column)
      ? (value === words.values.withheldRange ? words.withheldRangeCondition : words.withheldCondition)({ column })
      : conditionText(column, value, locale),
  );
}

function spotText(report: Report, run: Run, spot: WeakSpot, locale: Locale): string {
  return shortfallText(report, run, spotConditions(spot, locale), spot, spot.metric, locale);
}

function withheldColumns(spots: WeakSpot[]): string[] {
  return [...new Set(spots.flatMap(({ withheld = [] }) => withheld))];
}

/** Tells the author how to see what the weak spots hold back. */
export function withheldReadings({ weakSpots = [] }: Run, locale: Locale): Reading[] {
  const columns = withheldColumns(weakSpots);
  if (!columns.length) return [];
  const source = locale.breakdown.weakSpots.withheldSource({ columns });
  const why = locale.breakdown.weakSpots.withheldWhy({ list: columns.map(pasteable).join(", ") });
  return [{ subject: locale.breakdown.weakSpots.withheldSubject, source, why }];
}

export function weakSpotSection(
  report: Report,
  run: Run,
  { spots, searched }: WeakSpotResults,
  locale: Locale,
): Section {
  const words = locale.breakdown;
  const metrics = [...new Set(spots.map(({ metric }) => metric))].map((id) => definitionOf(report, id) as Metric);
  const withheld = withheldColumns(spots);
  return {
    id: "weak-spots",
    title: words.weakSpots.title,
    place: "failures",
    text: [
      ...(spots.length ? spots.map((spot) => spotText(report, run, spot, locale)) : [words.weakSpots.none]),
      ...(withheld.length ? [words.weakSpots.withheld({ columns: withheld })] : []),
      words.weakSpots.method({ columns: searched, units: report.unit.many }),
    ],
    formulas: [],
    figures: metrics.map((metric, index) =>
      spotFigure(run, spots, metric, index ? `weak-spots-${metric.id}` : "weak-spots", locale),
    ),
  };
}

function spotFigure(
  run: Run,
  spots: WeakSpot[],
  { id: metric, name, format, range }: Metric,
  id: string,
  locale: Locale,
): IntervalsFigure {
  return {
    kind: "intervals",
    id,
    title: locale.breakdown.weakSpots.chartTitle({ metric: name }),
    description: locale.breakdown.weakSpots.chart,
    axis: { title: name, format, domain: range.join() === "0,1" ? [0, 1] : undefined },
    rows: spots
      .filter((spot) => spot.metric === metric)
      .map(({ where, withheld, count, metrics }) => ({
        label: locale.grammar.aside(
          Object.entries(where)
            .map(([column, value]) => (withheld?.includes(column) ? column : value))
            .join(CROSS),
          formatNumber(count, "count"),
        ),
        value: metrics[metric].value,
        interval: metrics[metric].interval,
        tone: "worse",
      })),
    guide: run.metrics[metric].value ?? undefined,
  };
}

export function weakSpotFindings(report: Report, run: Run, locale: Locale): Finding[] {
  return (run.weakSpots ?? []).slice(0, MOST_FINDINGS).map((spot) => ({
    code: "weak-spot",
    text: spotText(report, run, spot, locale),
    severity: severityOf(relativeGap(run, spot, definitionOf(report, spot.metric) as Metric)),
    section: "weak-spots",
    metric: spot.metric,
  }));
}
