import type { AstroGlobal } from "astro";
import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import type { Metric } from "../formula/metric.ts";
import { type PageSource, type Site, sourcesOf } from "../project/site.ts";
import { type ClassResult, definitionOf, leadingRun, type Report, type Run } from "../results/report.ts";
import { type Routed, siteOf } from "./edition.ts";
import type { ReportPage } from "./page/report-page.ts";

/** The props by which an author's component says what it is about. */
export interface Subject {
  report?: string;
  run?: string;
  class?: string;
  /** Added by prepare-mdx.ts: the line, a colon and the file's path, percent-encoded. */
  at?: string;
}

/** The prop of a component that may be about something which only some reports have. */
export interface Optional {
  /** Show nothing if the report lacks it. In a report's page, a name that its task can have implies this. */
  optional?: boolean;
}

type WithLocals = Pick<AstroGlobal, "locals">;

/** By the locals of its request, since one template serves many reports. */
const pages = new WeakMap<object, ReportPage>();

export function showPage({ locals }: WithLocals, page: ReportPage): void {
  pages.set(locals, page);
}

export function shownPage({ locals }: WithLocals): ReportPage | undefined {
  return pages.get(locals);
}

export function isPublished(site: Site, report: Report): boolean {
  return site.reports.some((published) => published.report === report);
}

/** The reports whose pages are still to be made. */
export function reportsToRender(route: Routed): Site["reports"] {
  return siteOf(route).reports.filter(({ isRendered }) => !isRendered);
}

/** Finds what a component's props name, or stops the build with the file, the line and the names to choose from. */
export class Finder {
  /** Absent in a host site's own pages. */
  private readonly source?: PageSource;
  private readonly line?: number;

  private readonly site: Site;
  private readonly subject: Subject & Optional;
  /** If the component is written in a report's page. */
  private readonly page?: ReportPage;

  constructor(astro: WithLocals & Routed & { props: Subject & Optional }) {
    this.site = siteOf(astro);
    this.subject = astro.props;
    const [line, path = ""] = this.subject.at?.split(":") ?? [];
    this.source = sourcesOf(this.site).find((source) => source.path === decodeURIComponent(path));
    this.line = line ? Number(line) : undefined;
    this.page = this.source?.blocks && shownPage(astro);
  }

  report(): Report {
    if (this.page && this.subject.report === undefined) return this.page.report;
    const { site } = this;
    const own = [...site.reports.map(({ report }) => report), ...site.cited];
    // A team's report called "iris" must not change what the built-in wiki says.
    const reports = this.source?.isBuiltIn ? [...site.examples, ...own] : [...own, ...site.examples];
    return this.among("report", this.subject.report ?? this.source?.report, reports, ({ id }) => id);
  }

  run(): Run {
    const report = this.report();
    const model = this.source?.model;
    if (this.subject.run !== undefined) return this.among("run", this.subject.run, report.runs, ({ id }) => id);
    if (model === undefined) return leadingRun(report);
    // The candidate's number would pass for the model's.
    return (
      report.runs.find((run) => run.model === model) ??
      this.fail(
        `the model ${quote(model)} has no run in the report ${quote(report.id)}.`,
        `Say which run is meant, as in run=${quote(report.candidate)}.`,
      )
    );
  }

  /** The class if one is named, else the run. */
  scorecard(): Run | ClassResult {
    const run = this.run();
    return this.subject.class === undefined
      ? run
      : this.among("class", this.subject.class, run.classes, ({ label }) => label);
  }

  /** A metric that at least one of these has. */
  metric(id: string | undefined, holders: Pick<Run, "metrics">[] = [this.scorecard()]): Metric {
    const known = [...new Set(holders.flatMap(({ metrics }) => Object.keys(metrics)))];
    const isPerClass =
      id !== undefined && !known.includes(id) && this.run().classes.some(({ metrics }) => Object.hasOwn(metrics, id));
    if (isPerClass)
      this.fail(
        `${quote(id)} has a value for each class here.`,
        `Name one, as in class=${quote(this.run().classes[0].label)}.`,
      );
    return definitionOf(this.report(), this.among("metric", id, known, String)) as Metric;
  }

  /** Whether the component is to show nothing, as none of these has the id that it wants. */
  skips(id: string | undefined, items: { id: string }[]): boolean {
    return Boolean(this.subject.optional) && !items.some((item) => item.id === id);
  }

  /** The id by which the summary's number links to this component's formula, if it does. */
  anchorOf(metric: string): string | undefined {
    return this.page?.anchorAt(this.line, this.run().id, metric);
  }

  among<Item>(kind: string, wanted: string | number | undefined, items: Item[], nameOf: (item: Item) => string): Item {
    const found = items.find((item) => nameOf(item) === String(wanted));
    if (found !== undefined && wanted !== undefined) return found;
    const names = [...new Set(items.map(nameOf))];
    const problem =
      wanted === undefined
        ? `the component does not say which ${kind} it is about.`
        : `there is no ${kind} ${quote(String(wanted))} here.`;
    return this.fail(problem, `${didYouMean(String(wanted), names)}Choose from ${quoteList(names, 40)}.`);
  }

  fail(problem: string, remedy: string): never {
    throw new InputError(problem, remedy, { file: this.source?.name, line: this.line });
  }
}
