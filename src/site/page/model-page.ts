// What a model's page shows, as data.

import type { Locale } from "../../locales/locale.ts";
import type { Site, SiteReport } from "../../project/site.ts";
import { reportAddress } from "../../render/addresses.ts";
import { formatValue } from "../../render/measurement.ts";
import { type Failure, failuresOf } from "../../report/models/failures.ts";
import { depthOf, type RunStanding, TONES } from "../../report/models/standing.ts";
import type { Figure } from "../../results/figure.ts";
import { claimsOn, type Evaluation, evaluationsOf, isSameEvaluation } from "../../results/models.ts";
import { headlineMetrics, primaryMetric, type Report, voidingWarning } from "../../results/report.ts";
import { isSuite } from "../../results/suite.ts";
import { reportPage } from "./report-page.ts";
import type { Link, ResultRow } from "./result-rows.ts";
import { addressOf, datasetLink, metricNote, resultAmongPeers, standingsIn, warningsNote } from "./result-rows.ts";

/** The rows that the first screen has room for, and how many of them may go to suites. */
const MOST_AT_A_GLANCE = 6;
const MOST_SUITES_AT_A_GLANCE = 2;

/** A sentence, and where its evidence is. */
export interface Remark {
  subject: Link;
  text: string;
}

export interface ModelPage {
  glance: Glance;
  suites: ResultRow[];
  datasets: ResultRow[];
  invalid: Remark[];
  failures: Remark[];
  /** On how many data sets another run is the candidate. */
  unexamined: number;
  histories: { report: Report; figure: Figure }[];
}

export interface Glance {
  title: string;
  suites: ResultRow[];
  rows: ResultRow[];
  /** Where rows were left out: the words for that, and how the model stands on all the data sets. */
  cut?: { text: string; tally: { tone: RunStanding["tone"]; count: number }[] };
}

export function modelPage(site: Site, id: string, locale: Locale): ModelPage {
  const reports = site.reports.map(({ report }) => report);
  const claims = claimsOn(id, reports);
  const valid = claims.filter(({ report, run }) => !voidingWarning(report, run.id));
  const chosen = evaluationsOf(id, reports);
  const subjectOf = subjectNamer(site, claims);
  const rowOf = (own: Evaluation): ResultRow => {
    const { report, run } = own;
    const metric = primaryMetric(report);
    const elsewhere = valid.filter((other) => other.report !== report && isSameEvaluation(own, other));
    const link = isSuite(report) ? undefined : datasetLink(site, report);
    return {
      ...resultAmongPeers(own, metric),
      name: { text: subjectOf(report), address: link?.address ?? reportAddress(report) },
      notes: [...metricNote(metric, locale), ...warningsNote(own, locale)],
      standings: standingsIn([own, ...(isSuite(report) ? [] : elsewhere)], locale),
      details: headlineMetrics(report)
        .filter((other) => other !== metric && run.metrics[other.id])
        .map((other) => `${other.name} ${formatValue(run.metrics[other.id], other, locale)}`),
    };
  };
  const [suites, datasets] = [chosen.suites.map(rowOf), chosen.datasets.map(rowOf)];
  const glance =
    datasets.length === 1 && !suites.length
      ? glanceAtOne(chosen.datasets[0], datasets[0], locale)
      : glanceAtMany(suites, datasets, locale);
  // What the first screen has drawn already gives way to the other metrics, if there are any.
  const inFull = (rows: ResultRow[], evaluations: Evaluation[], hasDetails: boolean): ResultRow[] =>
    rows.map((row, index) => ({
      ...row,
      notes: [...row.notes, ...sizeNotes(evaluations[index], locale)],
      details: hasDetails ? row.details : undefined,
    }));
  return {
    glance,
    suites: inFull(suites, chosen.suites, false),
    datasets: inFull(datasets, chosen.datasets, !glance.cut && datasets.some(({ details }) => details?.length)),
    invalid: claims.flatMap(({ report, run }) => {
      const text = voidingWarning(report, run.id)?.message;
      return text ? { subject: { text: subjectOf(report), address: reportAddress(report) }, text } : [];
    }),
    failures: failuresOf(valid, locale).map((failure) => ({
      subject: { text: subjectOf(failure.report), address: evidenceOf(site, failure, locale) },
      text: failure.text,
    })),
    unexamined: chosen.datasets.filter(({ report, run }) => run.id !== report.candidate).length,
    histories: valid.flatMap(({ report, run }) => {
      const figures = run.id === report.candidate ? report.sections.flatMap((section) => section.figures) : [];
      return figures
        .filter((figure) => figure.id === `history-${report.primary}`)
        .map((figure) => ({ report, figure }));
    }),
  };
}

/** Two suites may each have a data set called "maths". */
function subjectNamer(site: Site, claims: Evaluation[]): (report: Report) => string {
  const titleOf = (report: Report): string => (!isSuite(report) && datasetLink(site, report)?.text) || report.title;
  const titles = claims.map(({ report }) => titleOf(report));
  return (report) => {
    const title = titleOf(report);
    return report.partOf && titles.indexOf(title) < titles.lastIndexOf(title)
      ? `${report.partOf.title} · ${title}`
      : title;
  };
}

function sizeNotes({ report, run }: Evaluation, { grammar, models: { results } }: Locale): Link[] {
  const size = isSuite(report)
    ? results.datasets({ count: report.datasets.length })
    : grammar.count(run.count, report.unit);
  return [size, ...(run.id === run.model ? [] : [results.asRun({ run: run.id })])].map((text) => ({ text }));
}

/** With one data set there is room for its other metrics. */
function glanceAtOne(own: Evaluation, primary: ResultRow, locale: Locale): Glance {
  const others = headlineMetrics(own.report).filter(({ id }) => id !== primary.metric.id && own.run.metrics[id]);
  const rows = [primary.metric, ...others].slice(0, MOST_AT_A_GLANCE).map((metric, index): ResultRow => {
    const [name, ...notes] = index ? metricNote(metric, locale) : primary.notes;
    return { ...resultAmongPeers(own, metric), name, notes, standings: index ? [] : primary.standings };
  });
  return { title: locale.models.glance.ofOne({ dataset: primary.name.text }), suites: [], rows };
}

/** Of too many it shows both ends, so that the first screen does not flatter. */
function glanceAtMany(allSuites: ResultRow[], datasets: ResultRow[], { models: { glance: say } }: Locale): Glance {
  const suites = allSuites.slice(0, MOST_SUITES_AT_A_GLANCE);
  if (datasets.length + suites.length <= MOST_AT_A_GLANCE) return { title: say.title, suites, rows: datasets };
  const shown = MOST_AT_A_GLANCE - MOST_SUITES_AT_A_GLANCE;
  const depthIn = ({ standings: [lowest] }: ResultRow): number => depthOf(lowest) ?? -1;
  const judged = datasets.filter((row) => depthIn(row) >= 0).sort((first, second) => depthIn(first) - depthIn(second));
  const hasEnds = judged.length >= shown;
  const tally = TONES.map((tone) => ({
    tone,
    count: datasets.filter(({ standings }) => standings[0].tone === tone).length,
  }));
  return {
    title: say.title,
    suites,
    rows: hasEnds ? [...judged.slice(0, shown / 2), ...judged.slice(-shown / 2)] : datasets.slice(0, shown),
    cut: {
      text: say[hasEnds ? "extremes" : "cut"]({ shown, count: datasets.length }),
      tally: judged.length ? tally.filter(({ count }) => count) : [],
    },
  };
}

/** A section that the report's template has cut has no anchor. */
function evidenceOf(site: Site, { report, run, section, code }: Failure, locale: Locale): string {
  const isOfReport = code === "lost" || !run.sections.length;
  const address = isOfReport ? reportAddress(report) : addressOf({ report, run });
  if (!section || (isOfReport && code !== "lost" && run.id !== report.candidate)) return address;
  const { page } = site.reports.find((entry) => entry.report === report) as SiteReport;
  const { hasSection } = reportPage(report, site.templates[page], locale, isOfReport ? {} : { run });
  return hasSection(section) ? `${address}#${encodeURIComponent(section)}` : address;
}
