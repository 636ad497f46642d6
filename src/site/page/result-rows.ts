// The rows of results on the pages of models and of data sets.

import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { modelTitle } from "../../project/catalogue.ts";
import type { Site } from "../../project/site.ts";
import { modelAddress, reportAddress, runAddress } from "../../render/addresses.ts";
import { axisAround, axisOf, stripHtml } from "../../render/strip.ts";
import type { Board } from "../../report/models/leaderboards.ts";
import { depthOf, peersOf, type RunStanding, standingOf } from "../../report/models/standing.ts";
import { datasetKey, type Evaluation } from "../../results/models.ts";
import { allWarnings, type Measurement, type Report, type Run } from "../../results/report.ts";

export interface Link {
  text: string;
  address?: string;
}

export interface ResultRow {
  name: Link;
  /** They stand under the name. */
  notes: Link[];
  metric: Metric;
  measurement: Measurement;
  /** Where the number is worked out. */
  address: string;
  strip: string;
  hasPeers?: boolean;
  /** What stands in place of the strip. */
  details?: string[];
  /** One for each report that has this result, the lowest first. */
  standings: (RunStanding & { report: Report })[];
}

/** Nothing, unless the run's model has a page. */
export function modelLink(site: Site, { model }: Run): Required<Link> | undefined {
  const own = site.models.find(({ id }) => id === model);
  return own && { text: modelTitle(own), address: modelAddress(own.id) };
}

export function datasetLink(site: Site, report: Report): Required<Link> | undefined {
  const own = site.datasets.find(({ key }) => key === datasetKey(report));
  return own && { text: own.title, address: own.address };
}

/** The run's own page if it has one, and else its report's. */
export function addressOf({ report, run }: Evaluation): string {
  return run.sections.length ? runAddress(report, run) : reportAddress(report);
}

export function metricNote({ name, better }: Metric, locale: Locale): Link[] {
  return [name, ...(better === "lower" ? [locale.scores.direction.lower] : [])].map((text) => ({ text }));
}

/** A number must not travel without what its report warns of. Weak slices are told as findings. */
export function warningsNote({ report, run }: Evaluation, locale: Locale): Link[] {
  const { length: count } = allWarnings({ ...report, runs: [run] }).filter(({ code }) => code !== "weak-slice");
  return count ? [{ text: locale.models.results.warnings({ count }), address: addressOf({ report, run }) }] : [];
}

export function standingsIn(evaluations: Evaluation[], locale: Locale): ResultRow["standings"] {
  return evaluations
    .map((own) => ({ ...standingOf(own, locale), report: own.report }))
    .sort((first, second) => (depthOf(second) ?? -1) - (depthOf(first) ?? -1));
}

/** One metric of a run, among the values of the runs that its report measured on the same units. */
export function resultAmongPeers(own: Evaluation, metric: Metric): Omit<ResultRow, "name" | "notes" | "standings"> {
  const measurement = own.run.metrics[metric.id] ?? { value: null };
  const others = peersOf(own).flatMap(({ metrics }) => metrics[metric.id]?.value ?? []);
  const axis = axisOf(metric, [measurement, ...others.map((value) => ({ value }))]);
  const strip = stripHtml(measurement, metric, axis, others);
  return { metric, measurement, address: addressOf(own), strip, hasPeers: others.length > 0 };
}

export function boardRows(site: Site, { metric, entries }: Board, locale: Locale): ResultRow[] {
  const axis = (entries.length > 1 ? axisAround : axisOf)(
    metric,
    entries.map(({ measurement }) => measurement),
  );
  return entries.map(({ measurement, evaluations }) => {
    const own = evaluations.find(({ report, run }) => run.id === report.candidate) ?? evaluations[0];
    return {
      name: modelLink(site, own.run) ?? { text: own.run.id },
      notes: warningsNote(own, locale),
      metric,
      measurement,
      address: addressOf(own),
      strip: stripHtml(measurement, metric, axis, []),
      standings: standingsIn(evaluations, locale),
    };
  });
}
