import GithubSlugger from "github-slugger";
import katex from "katex";
import { visit } from "unist-util-visit";
import type { PageSource, ProseHeading, Site } from "../../project/site.ts";
import { curled } from "../../render/curled.ts";
import { leadingRun } from "../../results/report.ts";
import type { Tree } from "./syntax.ts";

export type HeadingNode = Extract<Tree["children"][number], { type: "heading" }>;

/** The ids that evalbook's own components use on any page with prose, on a model's, and on a report's. */
const PAGE_IDS = [
  "content",
  "contents",
  "reference",
  "needs-attention",
  "reports",
  "all-models",
  "all-datasets",
  "what-the-metrics-mean",
];
const MODEL_IDS = [
  "at-a-glance",
  "intended-use",
  "limits",
  "results",
  "invalid-results",
  "failures",
  "history",
  "training-data",
];
const REPORT_IDS = [
  "headline",
  "gates",
  "warnings",
  "run",
  "from-the-author",
  "classes",
  "summary-formulas",
  "all-metrics",
  "readings",
  "provenance",
];

/**
 * Each heading below the title, with GitHub's slug as its id. One that is `taken` gets a number. A translation that has
 * the headings of its `original` takes their ids, so that a link to a section holds in every language.
 */
export function headingsIn(tree: Tree, taken: string[] = [], original?: Tree): Map<HeadingNode, ProseHeading> {
  const [slugger, used] = [new GithubSlugger(), new Set(taken)];
  const headings = new Map<HeadingNode, ProseHeading>();
  visit(tree, "heading", (node) => {
    if (node.depth === 1 || !node.children.length) return;
    const slug = slugger.slug(textOf(node, () => "")).replace(/-$/, "") || "section";
    let id = slug;
    for (let count = 2; used.has(id); count++) id = `${slug}-${count}`;
    used.add(id);
    headings.set(node, { id, text: plainTitle(node), depth: node.depth });
  });
  const originals = original ? [...headingsIn(original, taken).values()] : [];
  if (originals.length === headings.size)
    for (const [index, own] of [...headings.values()].entries()) own.id = originals[index].id;
  return headings;
}

export function plainTitle(heading: HeadingNode): string {
  return curled(textOf(heading, plainMaths)).replaceAll("'", "’").replace(/\s+/g, " ").trim();
}

/** The ids that are in use on the pages that show an MDX file. Files that share a page are prepared one after another. */
export function idsAround(site: Site, source: PageSource): string[] {
  if (source.model) return [...PAGE_IDS, ...MODEL_IDS];
  const note = site.notes.find((own) => own.source === source);
  const reports = site.reports.filter(
    ({ report, page, prose }) => prose === source || page === source.path || report.task === note?.task,
  );
  const sections = reports.flatMap(({ report }) => [...report.sections, ...leadingRun(report).sections]);
  const neighbours = note
    ? [
        site.pages.find(({ slug }) => slug === note.page)?.source,
        ...site.notes.filter(({ task }) => task === note.task).map((own) => own.source),
      ]
    : [
        ...site.notes.filter(({ task }) => task === reports[0]?.report.task).map((own) => own.source),
        ...reports.map(({ page }) => site.templates[page]),
      ];
  const headings = neighbours.flatMap((other) => (other !== source && other?.headings) || []);
  return [...PAGE_IDS, ...(reports.length ? REPORT_IDS : []), ...[...sections, ...headings].map(({ id }) => id)];
}

function textOf(heading: HeadingNode, writeMaths: (tex: string) => string): string {
  let text = "";
  visit(heading, (node) => {
    if (node.type === "text" || node.type === "inlineCode") text += node.value;
    if (node.type === "inlineMath") text += writeMaths(node.value);
  });
  return text;
}

/** The characters of a formula, as in β for \beta. */
function plainMaths(tex: string): string {
  return katex.renderToString(tex, { output: "html", throwOnError: false }).replace(/<[^>]+>|&\w+;|\u200b/g, "");
}
