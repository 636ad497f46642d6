import type { SourceLocation } from "../core/errors.ts";
import type { Metric } from "../formula/metric.ts";
import type { Report } from "../results/report.ts";
import type { TaskId } from "../tasks/registry.ts";

export const SETTINGS_FILE = "evalbook.yaml";

/** What a team may set in evalbook.yaml, or in the options of the Astro integration. */
export interface SiteSettings {
  title?: string;
  /** Opens the front page. */
  description?: string;
  /** For the head of every page, as label: address. */
  links?: Record<string, string>;
}

/** Everything that the pages are made from. */
export interface Site extends SiteSettings {
  title: string;
  /** The team's content/index.mdx, for the front page. */
  welcome?: PageSource;
  /** `prose` is the report's index.mdx. `isRendered` says that its pages are made already. */
  reports: { report: Report; prose?: PageSource; isRendered?: boolean }[];
  /** The project's reports that are not being built, but that its pages take numbers from. */
  cited: Report[];
  /** The reports that the built-in wiki takes its numbers from. They have no pages of their own. */
  examples: Report[];
  pages: WikiPage[];
  notes: TeamNote[];
  /** The HTML of the MDX files that were rendered with the package, by path. */
  renderedProse?: Record<string, string>;
}

/** An MDX file, and how to name it in a message. */
export interface PageSource {
  path: string;
  name: string;
  isBuiltIn: boolean;
  /** The report that its components use unless they name another. */
  report?: string;
  /** Known once the file has been parsed. */
  headings?: ProseHeading[];
}

export interface ProseHeading {
  id: string;
  text: string;
  depth: number;
}

export interface WikiPage {
  /** Its path under content/ without the ending, which is also its address. */
  slug: string;
  source: PageSource;
  title: string;
  /** One plain sentence, which opens the page. */
  summary?: string;
  /** Other names for its subject. */
  aliases: string[];
  order?: number;
  /** For a page under metrics/<task>/. */
  task?: TaskId;
  owner?: string;
  /** The team's own metric that the page defines. */
  metric?: Metric;
  /** It takes the place of a built-in page. */
  isReplacement?: boolean;
}

/** Something in a team's files that does not stop a build, but is probably a mistake. */
export interface PageWarning {
  location: SourceLocation;
  message: string;
}

/** What a team has to say about a built-in metric. */
export interface TeamNote {
  task: TaskId;
  /** The file's name: a metric's id, a family such as ndcg, or a page. */
  subject: string;
  /** The slug of the page that shows it. */
  page: string;
  source: PageSource;
  title?: string;
  owner?: string;
}

export function sourcesOf({ welcome, pages, notes, reports }: Site): PageSource[] {
  const sources = [welcome, ...[...pages, ...notes].map(({ source }) => source), ...reports.map(({ prose }) => prose)];
  return sources.filter((source) => source !== undefined);
}

/** Whether a name stands for this metric: its id, or its id without the cut-off. */
export function namesMetric(name: string, { id }: Metric): boolean {
  return name === id || name === id.replace(/@.*/, "");
}
