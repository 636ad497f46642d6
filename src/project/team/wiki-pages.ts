import { join } from "node:path";
import { glob } from "tinyglobby";
import { z } from "zod/v4";
import { InputError, type SourceLocation } from "../../core/errors.ts";
import { readText } from "../../io/disk-file.ts";
import { displayPath } from "../../io/display-path.ts";
import { pageKinds } from "../../tasks/registry.ts";
import { listOf, word } from "../settings/schema-parts.ts";
import { type Fields, parseFields } from "../settings/yaml-fields.ts";
import type { PageSource } from "../site.ts";
import { TEMPLATES } from "../templates.ts";
import { METRIC_FIELDS } from "./metric-keys.ts";

/** With its opening line, which is YAML too, so that line numbers hold. */
const FRONT_MATTER = /^(---[ \t]*\r?\n.*?)^---\s*$/ms;

const frontMatterSchema = z.object({
  ...METRIC_FIELDS,
  formula: word.optional().describe(METRIC_FIELDS.formula.description ?? ""),
  // Other tools have these keys too, and a page with values of theirs must still open. It gets a warning.
  status: z
    .preprocess((own) => String(own).toLowerCase(), METRIC_FIELDS.status)
    .catch(undefined)
    .optional(),
  tags: METRIC_FIELDS.tags.catch(undefined).optional(),
  aliases: listOf(word).optional().describe("List other names, as in [hit rate, sensitivity]."),
  order: z.number().optional().describe("Give the page's place in its group, as a number."),
  report: word.optional().describe("Give the path of a report's folder, from reports/."),
  replace: z.boolean().optional().describe("Use true to replace the built-in page of this name."),
  translates: word.optional().describe("Give the checksum of the original, as it was when it was translated."),
});

export const FRONT_MATTER_KEYS: string[] = Object.keys(frontMatterSchema.shape);
/** Numbers and verdicts depend on these, so a misspelling of one is an error rather than a warning. */
export const METRIC_KEYS = ["formula", "better", "format", "range", "headline"];
export const NOT_PAGES = ["**/_*", "**/_*/**", "**/README.md"];

export function frontMatterOf(text: string): string {
  return (text.startsWith("---") && FRONT_MATTER.exec(text)?.[1]) || "";
}

/** An MDX file under content/, before it is known to be a page, a note or a metric. */
export interface ContentFile {
  /** Its path under content/ without the ending. */
  slug: string;
  /** The last part of the slug. */
  name: string;
  /** For a file under metrics/<task>/. */
  task?: string;
  source: PageSource;
  text: string;
  frontMatter: z.output<typeof frontMatterSchema>;
  locationOf(key: string): SourceLocation;
}

export function slugOfFile(path: string): string {
  return path.replace(/(\/index)?\.mdx$/, "");
}

export function fieldsOfPage({ name, text }: { name: string; text: string }): Fields<ContentFile["frontMatter"]> {
  return parseFields(frontMatterOf(text), frontMatterSchema, { file: name, strictKeys: METRIC_KEYS });
}

/**
 * The MDX files in a content folder, but for reports' templates and the folders of the `translated` languages. Names that
 * start with an underscore are drafts, or parts of other pages.
 */
export async function readContent(folder: string, isBuiltIn: boolean, translated: string[]): Promise<ContentFile[]> {
  const templates = (isBuiltIn ? ["*"] : pageKinds()).map((task) => `${TEMPLATES}/${task}.mdx`);
  const ignore = [...NOT_PAGES, ...templates, ...translated.map((lang) => `${lang}/**`)];
  const files = (await glob(["**/*.mdx", "{metrics,guides}/**/*.md"], { cwd: folder, ignore })).sort();
  const content: ContentFile[] = [];
  for (const file of files) {
    const path = join(folder, file);
    const name = displayPath(path);
    if (file.endsWith(".md"))
      throw new InputError("a page must be MDX.", "Change the file's ending to .mdx.", { file: name });
    const text = await readText({ path, name });
    const slug = slugOfFile(file);
    const { values, locationOf } = fieldsOfPage({ name, text });
    content.push({
      slug,
      name: slug.replace(/.*\//, ""),
      task: pageKinds().find((id) => slug.startsWith(`metrics/${id}/`)),
      source: { path, name, isBuiltIn, report: values.report },
      text,
      frontMatter: values,
      locationOf,
    });
  }
  return content;
}
