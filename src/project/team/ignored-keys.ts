import { didYouMean, quote } from "../../core/wording.ts";
import { readText } from "../../io/disk-file.ts";
import { keysIn } from "../settings/yaml-fields.ts";
import type { PageSource, PageWarning, Site } from "../site.ts";
import { METRIC_FIELDS } from "./metric-keys.ts";
import { type ContentFile, FRONT_MATTER_KEYS, frontMatterOf, METRIC_KEYS } from "./wiki-pages.ts";

const PAGE_KEYS = FRONT_MATTER_KEYS.filter((key) => !METRIC_KEYS.includes(key));
const NOTE_KEYS = ["title", "owner", "status", "tags", "report", "replace"];
/** What other tools call the same things. */
const SYNONYMS = new Map([
  ["description", "summary"],
  ["name", "title"],
  ["author", "owner"],
  ["direction", "better"],
]);

/** The keys of the team's front matter that have no effect. */
export async function ignoredKeys(content: ContentFile[], site: Site): Promise<PageWarning[]> {
  const warnings = content.flatMap(({ source, text, frontMatter }) => {
    // A translation's keys are checked when it is read.
    if (source.original) return [];
    if (source.path === site.welcome?.path)
      return check(source, text, ["report"], "on the front page, whose title and description come from evalbook.yaml");
    if (site.notes.some((note) => note.source.path === source.path)) return check(source, text, NOTE_KEYS, "in a note");
    const used = frontMatter.formula === undefined ? PAGE_KEYS : FRONT_MATTER_KEYS;
    return check(source, text, used, "without a `formula`");
  });
  warnings.push(...content.flatMap(unreadValues));
  for (const source of [...Object.values(site.templates), ...site.reports.map(({ prose }) => prose)]) {
    if (source?.isBuiltIn !== false || source.original) continue;
    warnings.push(...check(source, await readText(source), [], "here. A report's settings go in report.yaml"));
  }
  return warnings;
}

function unreadValues({ text, frontMatter, locationOf }: ContentFile): PageWarning[] {
  const written = keysIn(frontMatterOf(text)).map(({ key }) => key);
  return (["status", "tags"] as const)
    .filter((key) => written.includes(key) && frontMatter[key] === undefined)
    .map((key) => ({
      location: locationOf(key),
      message: `this ${quote(key)} has no effect. ${METRIC_FIELDS[key].description}`,
    }));
}

/** `where` completes "has no effect". */
function check({ name: file }: PageSource, text: string, used: string[], where: string): PageWarning[] {
  return keysIn(frontMatterOf(text))
    .filter(({ key }) => !used.includes(key) && !text.includes(`frontmatter.${key}`))
    .map(({ key, line }) => {
      const suggestion = didYouMean(SYNONYMS.get(key) ?? key.replace(/.*(?=better$)/i, ""), used);
      const message =
        FRONT_MATTER_KEYS.includes(key) || !used.length
          ? `${quote(key)} has no effect ${where}.`
          : `${quote(key)} is not a key that evalbook knows. ${suggestion}The keys here are ${used.join(", ")}.`;
      return { location: { file, line }, message };
    });
}
