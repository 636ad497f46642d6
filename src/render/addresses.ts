import { checksumOf } from "../core/checksum.ts";
import type { Metric } from "../formula/metric.ts";
import type { Report, Run } from "../results/report.ts";
import { leadingRun } from "../results/report.ts";
import { isOfRows, SUITE } from "../results/suite.ts";

const SAFE_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,59}(?<!\.)$/u;

/** An id as a folder name. One that could not be that gets a checksum, so that two such ids stay apart. */
export function slugOf(id: string): string {
  if (SAFE_NAME.test(id) && id === id.normalize()) return id;
  const words = [
    ...id
      .normalize()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim(),
  ]
    .slice(0, 40)
    .join("")
    .split(" ");
  return [...words.filter(Boolean), checksumOf(id)].join("-");
}

/** A report's id may be a path. */
export function reportSlug({ id }: Pick<Report, "id">): string {
  return id.split("/").map(slugOf).join("/");
}

/** What a report's folder on the site may hold, so that no other report can have these names there. */
export const OWN_TO_A_REPORT = ["card", "runs", "datasets", "index.html", "metrics.json", "charts.js", "examples.js"];

/** Addresses start at the site's root. One that ends in a slash is a page. */
export function reportAddress(report: Pick<Report, "id">): string {
  return `/reports/${reportSlug(report)}/`;
}

/** The candidate is worked out on the report's own page. */
export function runAddress(report: Report, run: Run): string {
  return run === leadingRun(report) ? reportAddress(report) : `${reportAddress(report)}runs/${runSlug(report, run)}/`;
}

/** Those with a page of their own. A stored run has nothing to show on one. */
export function runsWithPages(report: Report): Run[] {
  return report.runs.filter((run) => run !== leadingRun(report) && run.sections.length);
}

/** macOS and Windows take A and a for one folder, so the later of two such runs gets a checksum. */
export function runSlug({ runs }: Report, run: Run): string {
  const slug = slugOf(run.id);
  const first = runs.find(({ id }) => slugOf(id).toLowerCase() === slug.toLowerCase());
  return first?.id === run.id ? slug : `${slug}-${checksumOf(run.id)}`;
}

export function metricAddress(report: Report, metric: Metric): string {
  return `/metrics/${isOfRows(report, metric.id) ? report.task : SUITE}/${metric.page}/`;
}

export function cardAddress(report: Report): string {
  return `${reportAddress(report)}card/`;
}

export function modelAddress(id: string): string {
  return `/models/${reportSlug({ id })}/`;
}

/** `Site.datasets` has the address in use, which differs where two keys differ only in case. */
export function datasetAddress(key: string): string {
  return `/datasets/${reportSlug({ id: key })}/`;
}

/** Where evalbook's pages are in a host site, and how that site's links to pages end. */
export interface Mount {
  root: string;
  pageEnding: "/" | "";
}

export function mountedLink({ root, pageEnding }: Mount, address: string): string {
  const { path, suffix, isFile } = partsOf(address);
  return root + path + (isFile ? "" : pageEnding) + suffix;
}

/** A link that works under any path, and from a folder on disk, where nothing serves index.html unasked. */
export function relativeLink(fromPage: string, address: string): string {
  const { path, suffix, isFile } = partsOf(address);
  const depth = fromPage.split("/").filter(Boolean).length;
  return "../".repeat(depth) + (isFile ? path : `${path}/index.html`).slice(1) + suffix;
}

function partsOf(address: string): { path: string; suffix: string; isFile: boolean } {
  const [, path, suffix] = /^([^?#]*)(.*)$/s.exec(address) as RegExpExecArray;
  return { path: path.replace(/\/$/, ""), suffix, isFile: /\.\w+$/.test(path) };
}
