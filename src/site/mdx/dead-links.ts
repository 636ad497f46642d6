import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { closest } from "fastest-levenshtein";
import { Parser } from "htmlparser2";
import { didYouMean, quote } from "../../core/wording.ts";
import { namesMetric } from "../../formula/metric.ts";
import { readText } from "../../io/disk-file.ts";
import { languagesOn, type PageSource, type PageWarning, SETTINGS_FILE, type Site } from "../../project/site.ts";
import { cardAddress, modelAddress, reportAddress, runAddress, runsWithPages } from "../../render/addresses.ts";
import { hasCard } from "../../render/card/outline.ts";
import { readAssets } from "../assets.ts";
import { ROUTES } from "../route-table.ts";
import { linksIn } from "./page-links.ts";

export interface LinkOptions {
  /** The site is part of a host's, whose own pages a tag may link to. */
  isMounted?: boolean;
  /** The built site. Anchors are checked only with it, since they come from rendering. */
  builtFolder?: string;
}

/** Each page and file of a site, without a slash at the end. Copied images are left out. */
export function addressesOf(site: Site): string[] {
  const ofReports = site.reports.flatMap(({ report }) => [
    ...["", "metrics.json", "charts.js", "examples.js"].map((name) => reportAddress(report) + name),
    ...(hasCard(report) ? [cardAddress(report)] : []),
    ...runsWithPages(report).flatMap((run) =>
      ["", "charts.js", "examples.js"].map((name) => runAddress(report, run) + name),
    ),
  ]);
  return [
    ...Object.keys(ROUTES).filter((pattern) => !pattern.includes("[")),
    ...[...Object.keys(readAssets(languagesOn(site))), "report.schema.json"].map((name) => `/assets/${name}`),
    ...site.pages.map(({ slug }) => `/${slug}`),
    ...site.models.map(({ id }) => modelAddress(id)),
    ...site.datasets.map(({ address }) => address),
    ...ofReports,
  ].map(withoutEnding);
}

/** A warning for each link of the team's that leads nowhere in the site. Links that leave the site are not followed. */
export async function deadLinks(site: Site, { isMounted, builtFolder }: LinkOptions = {}): Promise<PageWarning[]> {
  let addresses: string[] | undefined;
  const idsByPage = new Map<string, string[]>();
  const problemOf = (url: string, from: string): string | undefined => {
    const target = targetOf(url, from);
    if (!target) return undefined;
    const { address, anchor } = target;
    addresses ??= addressesOf(site);
    if (!addresses.includes(address))
      return `the link ${quote(url)} leads to ${quote(address || "/")}, which is not in the site. ${suggestionFor(address, addresses)}`;
    if (
      !anchor ||
      anchor === "top" ||
      !builtFolder ||
      /^\/assets\/|\/(metrics\.json|(charts|examples)\.js)$/.test(address)
    )
      return undefined;
    const ids = idsByPage.get(address) ?? idsIn(join(builtFolder, address, "index.html"));
    idsByPage.set(address, ids);
    if (ids.includes(anchor)) return undefined;
    return `the link ${quote(url)} names an anchor that ${quote(`${address}/`)} does not have. ${didYouMean(anchor, ids)}`;
  };

  const warnings: PageWarning[] = [];
  for (const [source, pages] of pagesShowing(site)) {
    for (const { url, line, isRaw } of linksIn(await readText(source), source)) {
      if (isRaw && isMounted && url.startsWith("/")) continue;
      const message = pages.map((page) => problemOf(url, page)).find(Boolean);
      if (message) warnings.push({ location: { file: source.name, line }, message });
    }
  }
  for (const url of Object.values(site.links ?? {})) {
    const message = problemOf(url, "/");
    if (message) warnings.push({ location: { file: isMounted ? undefined : SETTINGS_FILE }, message });
  }
  return warnings;
}

/** Each of the team's MDX files, with the pages that show it. */
function pagesShowing({ welcome, pages, notes, templates, reports, models }: Site): [PageSource, string[]][] {
  const indices: [PageSource | undefined, string[]][] = [[welcome, ["/"]]];
  for (const { source, slug } of pages) indices.push([source, [`/${slug}/`]]);
  for (const { source, id } of models) indices.push([source, [modelAddress(id)]]);
  for (const { prose, report } of reports) indices.push([prose, [reportAddress(report)]]);
  for (const source of Object.values(templates))
    indices.push([
      source,
      reports.filter(({ page }) => page === source.path).map(({ report }) => reportAddress(report)),
    ]);
  for (const { source, page, task, subject } of notes) {
    const showing = reports.filter(
      ({ report }) => report.task === task && report.definitions.some((metric) => namesMetric(subject, metric)),
    );
    indices.push([source, [`/${page}/`, ...showing.map(({ report }) => reportAddress(report))]]);
  }
  return indices.filter((location): location is [PageSource, string[]] => location[0]?.isBuiltIn === false);
}

/** Nothing for a link that leaves the site. */
function targetOf(url: string, from: string): { address: string; anchor: string } | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(url)) return undefined;
  const path = percentDecoded(url.replace(/[?#].*/s, ""));
  const inside = posix.join(".", path.startsWith("/") ? "" : from, path);
  if (inside.startsWith("..")) return undefined;
  return { address: withoutEnding(posix.join("/", inside)), anchor: percentDecoded(/#(.*)/s.exec(url)?.[1] ?? "") };
}

function withoutEnding(address: string): string {
  return address.replace(/\/(index\.html)?$/, "");
}

/** The last part of an address says most about what was meant. */
function suggestionFor(address: string, addresses: string[]): string {
  const wanted = address.replace(/\.mdx?$/, "");
  const name = posix.basename(wanted);
  const namesakes = addresses.filter((other) => posix.basename(other) === name);
  const similar = addresses.filter((other) => didYouMean(name, [posix.basename(other)]));
  const candidates = namesakes.length ? namesakes : similar;
  if (!candidates.length) return "";
  const nearest = closest(wanted, candidates);
  return `Did you mean ${quote(posix.extname(nearest) ? nearest : `${nearest}/`)}?`;
}

function idsIn(file: string): string[] {
  const ids: string[] = [];
  const onopentag = (tag: string, { id, name }: Record<string, string>): void => {
    if (id) ids.push(id);
    if (name && tag === "a") ids.push(name);
  };
  new Parser({ onopentag }).end(readFileSync(file, "utf8"));
  return ids;
}
