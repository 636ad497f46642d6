import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { type Estimate, showsNoSpread } from "../../evaluate/estimate.ts";
import type { Measured } from "../../evaluate/measure-run.ts";
import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure } from "../../results/figure.ts";
import type { IntervalMethod, Report, Run, Section } from "../../results/report.ts";
import { headlineMetrics } from "../../results/report.ts";
import type { Interval } from "../../stats/intervals.ts";
import { intervalWorkings } from "./interval-workings.ts";

/** The run's headline numbers with their intervals, and the primary metric's interval worked out. */
export function certaintySection(
  report: Report,
  run: Run,
  { estimates, sampleWeights }: Measured,
  locale: Locale,
): Section[] {
  const { grammar } = locale;
  const metrics = headlineMetrics(report).filter(({ id }) => run.metrics[id]?.interval);
  if (!metrics.length) return [];
  const own = locale.decision.certainty;
  const lead = metrics.find(({ id }) => id === report.primary) ?? metrics[0];
  const { value, interval } = run.metrics[lead.id];
  const methods = [...new Set(metrics.map(({ id }) => run.metrics[id].method as IntervalMethod))].map((used) =>
    own.method({
      method: locale.statistics.methods[used],
      metrics: metrics.filter(({ id }) => run.metrics[id].method === used).map(({ name }) => grammar.inSentence(name)),
    }),
  );
  const alike = metrics.filter(
    (metric) => metric === lead || (lead.range[1] === 1 && metric.range.join() === lead.range.join()),
  );
  const units = report.unit.many;
  const figure: IntervalsFigure = {
    kind: "intervals",
    id: "intervals",
    title: own.chart,
    description: own.description({ units }),
    axis: { title: own.axis, format: lead.format },
    rows: alike.map(({ id, name, format }) => ({
      label: name,
      value: run.metrics[id].value,
      interval: run.metrics[id].interval,
      format,
    })),
  };
  const { clusters, repeats } = run.sampling ?? {};
  const assumptions = [
    clusters && own.clustered({ ...clusters, count: formatNumber(clusters.count, "count") }),
    repeats && own.repeated(repeats),
    !clusters && !repeats && own[sampleWeights.design.dependence ? "dependent" : "independent"]({ units }),
    own.methods({ methods: methods.join(own.betweenMethods) }),
  ];
  const finding = own.value({
    run: run.id,
    metric: grammar.inSentence(lead.name),
    size: grammar.count(run.count, report.unit),
    value: formatNumber(value as number, lead.format),
    interval: grammar.interval(interval as Interval, lead.format),
  });
  const estimate = estimates.get(lead.id) as Estimate;
  return [
    {
      id: "certainty",
      title: own.title,
      place: "method",
      formulas: [],
      figures: [figure],
      text: [paragraph(report.primaryReason, finding), paragraph(...assumptions)],
      workings: showsNoSpread(estimate) ? [] : intervalWorkings(estimate, locale),
    },
  ];
}
