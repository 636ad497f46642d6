import type { SourceLocation } from "../core/errors.ts";
import type { Status } from "../core/settings.ts";
import type { Metric } from "../formula/metric.ts";
import type { Model } from "../results/about.ts";
import type { Place, Report } from "../results/report.ts";

export const SETTINGS_FILE = "evalbook.yaml";

/** What a team may set in evalbook.yaml, or in the options of the Astro integration. */
export interface SiteSettings {
  title?: string;
  /** Opens the front page. */
  description?: string;
  /** For the head of every page, as label: address. */
  links?: Record<string, string>;
  /** The first is at the site's root, and each other in a folder of its name. */
  languages?: string[];
}

/** Everything that the pages of one language are made from. */
export interface Site extends SiteSettings {
  title: string;
  lang: string;
  languages: string[];
  /** The team's content/index.mdx, for the front page. */
  welcome?: PageSource;
  reports: SiteReport[];
  /** Those with pages. One report that is built alone has none, since they would pass for the whole record. */
  models: SiteModel[];
  datasets: SiteDataset[];
  /** They are evalbook's own examples. */
  isExamples?: boolean;
  /** The reports' pages and their tasks' built-in templates, by path. Several reports may share one. */
  templates: Record<string, PageSource>;
  /** The project's reports that are not being built, but that its pages take numbers from. */
  cited: Report[];
  /** The reports that the built-in wiki takes its numbers from. They have no pages of their own. */
  examples: Report[];
  pages: WikiPage[];
  notes: TeamNote[];
  /** The HTML of the MDX files that were rendered with the package, by path. */
  renderedProse?: Record<string, string>;
  /** The HTML of the glossary's formulas that were rendered with the package, by their TeX. */
  renderedMaths?: Record<string, string>;
  /** The SVG of the charts that were drawn while the reports were evaluated, by `chartKey`. */
  renderedCharts?: Record<string, string>;
}

export interface SiteReport {
  report: Report;
  /** The path of its page.mdx, or else of its task's template. */
  page: string;
  /** The path of its task's built-in template, which names the sections that the task can have. */
  builtInPage: string;
  /** Its index.mdx. */
  prose?: PageSource;
  /** Its pages are made already. */
  isRendered?: boolean;
}

export interface SiteModel {
  /** Its path under models/ without the ending. */
  id: string;
  about: Model;
  source: PageSource;
}

export interface SiteDataset {
  key: string;
  title: string;
  address: string;
  /** The slug of the team's page at that address. */
  page?: string;
}

/** An MDX file, and how to name it in a message. */
export interface PageSource {
  path: string;
  name: string;
  isBuiltIn: boolean;
  /** What it is written in, if that is known. */
  lang?: string;
  /** For a translation. */
  original?: PageSource;
  /** The report that its components use unless they name another. */
  report?: string;
  /** For a file in models/: the model whose runs they use unless they name another. */
  model?: string;
  /** Known once the file has been parsed. */
  headings?: ProseHeading[];
  /** The same, for a report's page. */
  blocks?: PageBlock[];
}

/** What stands at the top level of a report's page: a component, a part's title, or the author's words between those. */
export type PageBlock =
  | SectionsBlock
  | (Block & { kind: "Part"; id: string } & ({ title: string } | { of: TitledPlace }))
  | (Block & { kind: "Summary" | "Gates" | "TeamNotes" | "FromTheAuthor" | "Prose" });

/** A part that has a title in each language. The first part stands under the report's own. */
export type TitledPlace = Exclude<Place, "main">;

export interface SectionsBlock extends Block {
  kind: "Section" | "Slices" | "Examples" | "Rest";
  /** The sections that it shows, or that a `Rest` leaves out. */
  ids: string[];
  /** It shows only sections that the report puts in this part. */
  place?: Place;
  isClosed: boolean;
}

interface Block {
  line: number;
  /** If it holds words of the author's: their headings, and the formulas that a number of the summary could link to. */
  prose?: { headings: ProseHeading[]; formulas: { metric: string; run?: string; line: number }[] };
}

export interface ProseHeading {
  id: string;
  text: string;
  depth: number;
}

/** Who answers for a definition, and how far it can be relied on. */
export interface Governance {
  owner?: string;
  status?: Status;
  tags?: string[];
}

export interface WikiPage extends Governance {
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
  task?: string;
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
export interface TeamNote extends Governance {
  task: string;
  /** The file's name: a metric's id, a family such as ndcg, or a page. */
  subject: string;
  /** The slug of the page that shows it. */
  page: string;
  source: PageSource;
  title?: string;
}

/** A file comes after those that it depends on: for the names of sections, or for the ids that are taken. */
export function sourcesOf({ welcome, pages, notes, templates, reports, models }: Site): PageSource[] {
  const sources = [
    welcome,
    ...[...pages, ...notes, ...models].map(({ source }) => source),
    ...Object.values(templates).toSorted((first, second) => Number(second.isBuiltIn) - Number(first.isBuiltIn)),
    ...reports.map(({ prose }) => prose),
  ];
  return sources.filter((source) => source !== undefined);
}

/** What the addresses of a language's pages start with. */
export function editionPrefix({ languages }: Pick<Site, "languages">, lang: string): string {
  return lang === languages[0] ? "" : `/${lang}`;
}

/** A report may be in another language than its site. */
export function languagesOn({ lang, reports }: Site): string[] {
  return [...new Set([lang, ...reports.map(({ report }) => report.lang)])];
}

/** Without the data sets' reports that are only parts of a suite. */
export function listedReports({ reports }: Pick<Site, "reports">): Report[] {
  return reports.map(({ report }) => report).filter(({ partOf }) => !partOf);
}

/** Whether a file is known to be a report's page of blocks alone, which has no MDX left to compile. */
export function isOnlyBlocks({ blocks }: PageSource): boolean {
  return blocks?.every(({ prose }) => !prose) ?? false;
}

/** Whether a name stands for this section: its id, or `fairness` or `drift` for that of each column, such as fairness-2. */
export function namesSection(name: string, id: string): boolean {
  return name === id || name === id.replace(/(?<=^fairness|^drift)-\d+$/, "");
}
