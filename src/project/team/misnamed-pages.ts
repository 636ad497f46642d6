import { closest, distance } from "fastest-levenshtein";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { pageKinds } from "../../tasks/registry.ts";
import type { PageWarning, Site } from "../site.ts";
import { TEMPLATES } from "../templates.ts";
import type { ContentFile } from "./wiki-pages.ts";

/** Any name as short as "faq" is near "f1". */
const LONGEST_AMBIGUOUS_NAME = 3;

/** The team's files that became a replacement or a new page where a note or a template was probably meant. */
export function misnamedPages(content: ContentFile[], site: Site): PageWarning[] {
  const reports = [...site.examples, ...site.cited, ...site.reports.map(({ report }) => report)];
  const known = [
    ...site.pages.filter((page) => page.source.isBuiltIn || page.isReplacement).map(({ slug }) => slug),
    ...reports.flatMap(({ task, definitions }) =>
      definitions.map(({ id }) => `metrics/${task}/${id.replace(/@.*/, "")}`),
    ),
  ];
  return content.flatMap((file) => {
    const page = site.pages.find(({ source }) => source.path === file.source.path);
    if (!page || page.metric) return [];
    if (file.slug.startsWith(`${TEMPLATES}/`)) {
      const message = `the file is a page of the wiki, and no report's template. A template is named after its task: ${quoteList(pageKinds(), pageKinds().length)}.`;
      return [{ location: { file: file.source.name }, message }];
    }
    return page.isReplacement ? checkReplacement(file) : checkNewPage(file, known);
  });
}

function checkReplacement({ slug, task, source, frontMatter, locationOf }: ContentFile): PageWarning[] {
  if (frontMatter.replace) return [];
  const [cause, remedy] = task
    ? ["`title` makes this file replace", "Remove it to add a note"]
    : ["this file replaces", "Rename it"];
  const message = `${cause} the built-in page /${slug}/. ${remedy}, or add \`replace: true\` if that is what you want.`;
  return [{ location: task ? locationOf("title") : { file: source.name }, message }];
}

function checkNewPage({ slug, name, source, frontMatter }: ContentFile, known: string[]): PageWarning[] {
  const isUnderMetrics = slug.startsWith("metrics/");
  const looksLikeNote = frontMatter.replace || (isUnderMetrics && frontMatter.title === undefined);
  // A plugin's metric has no built-in page, and this is the name for one.
  if (known.includes(slug) && !frontMatter.replace) return [];
  const folder = slug.slice(0, -name.length);
  const nameOf = (other: string): string => other.replace(/.*\//, "");
  const similar = known.filter((other) => {
    if (other === slug) return false;
    // The right name in the wrong folder, or a misspelt name in the right one.
    if (nameOf(other) === name) return isUnderMetrics || distance(slug, other) <= 2;
    const isComparable = looksLikeNote || name.length > LONGEST_AMBIGUOUS_NAME;
    return other === folder + nameOf(other) && isComparable && didYouMean(name, [nameOf(other)]);
  });
  if (!similar.length && !looksLikeNote) return [];
  const remedy = similar.length
    ? `Did you mean ${quote(`${closest(slug, similar)}.mdx`)}?`
    : "Name it after a metric's id for a note, or give it a `title` or a `formula`.";
  const message = `no built-in metric or page has this name here, so the file is a new page at /${slug}/. ${remedy}`;
  return [{ location: { file: source.name }, message }];
}
