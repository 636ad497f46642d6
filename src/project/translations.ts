// What authors wrote in a further language: content/<lang>/ holds a file for each page, report and model that is translated.
import { join } from "node:path";
import { glob } from "tinyglobby";
import { z } from "zod/v4";
import { InputError } from "../core/errors.ts";
import { didYouMean } from "../core/wording.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import type { Report } from "../results/report.ts";
import type { ModelFile } from "./models.ts";
import { datasetSchema, modelSchema } from "./settings/about-schema.ts";
import { byName, word } from "./settings/schema-parts.ts";
import { parseFields } from "./settings/yaml-fields.ts";
import type { PageSource } from "./site.ts";
import {
  type ContentFile,
  fieldsOfPage,
  frontMatterOf,
  METRIC_KEYS,
  NOT_PAGES,
  slugOfFile,
} from "./team/wiki-pages.ts";

/** Ids, licences and versions are facts, which a translation must not be able to change. */
const modelWords = modelSchema.pick({
  name: true,
  description: true,
  intendedUse: true,
  trainingData: true,
  limitations: true,
});
const translates = word.optional();
const modelFileSchema = modelWords.extend({ translates });
const reportFileSchema = z
  .object({
    title: word.describe("Give the report's heading."),
    description: word.describe("Give the sentence or two under the heading."),
    model: modelWords.describe("Translate only name, description, intendedUse, trainingData and limitations."),
    dataset: datasetSchema.pick({ name: true, description: true }).describe("Translate only name and description."),
    metrics: byName(z.strictObject({ title: word, summary: word }).partial()).describe(
      "Translate only the title and summary of each metric.",
    ),
    translates,
  })
  .partial();

interface TranslatedFile {
  path: string;
  name: string;
  text: string;
}

/** One language's files. Whatever has none stays as it is. */
export class Translations {
  private constructor(
    readonly lang: string,
    private readonly files: Map<string, TranslatedFile>,
  ) {}

  static async read(content: string, lang: string): Promise<Translations> {
    const folder = join(content, lang);
    const files = new Map<string, TranslatedFile>();
    for (const name of (await glob("**/*.mdx", { cwd: folder, ignore: NOT_PAGES })).sort()) {
      const file = { path: join(folder, name), name: displayPath(join(folder, name)) };
      files.set(slugOfFile(name).normalize(), { ...file, text: await readText(file) });
    }
    return new Translations(lang, files);
  }

  /** `slug` is the translation's path in the language's folder, without the ending. */
  source(slug: string, original: PageSource): PageSource {
    const file = this.files.get(slug.normalize());
    return file ? { ...original, path: file.path, name: file.name, lang: this.lang, original } : original;
  }

  page(original: ContentFile): ContentFile {
    const file = this.files.get(original.slug.normalize());
    if (!file) return original;
    const { values, locationOf } = fieldsOfPage(file);
    const stated: Record<string, unknown> = original.frontMatter;
    for (const [key, value] of Object.entries(values))
      if ([...METRIC_KEYS, "report"].includes(key) && JSON.stringify(value) !== JSON.stringify(stated[key]))
        throw new InputError(
          `\`${key}\` differs from that of ${original.source.name}.`,
          "Remove it. A translation takes all but its title, summary and aliases from the original.",
          locationOf(key),
        );
    const { title, summary, aliases = [] } = original.frontMatter;
    const ownTitle = values.title ?? title;
    const names = new Set([...(values.aliases ?? []), title ?? [], aliases].flat());
    return {
      ...original,
      source: this.source(original.slug, original.source),
      text: file.text,
      frontMatter: {
        ...original.frontMatter,
        // A title would make a note on a built-in page into its replacement.
        replace: original.frontMatter.replace ?? title !== undefined,
        title: ownTitle,
        summary: values.summary ?? summary,
        aliases: [...names].filter((name) => name !== ownTitle),
      },
    };
  }

  model(original: ModelFile): ModelFile {
    const slug = `models/${original.id}`;
    const { translates: _, ...words } = this.fields(slug, modelFileSchema);
    const text = this.files.get(slug)?.text ?? original.text;
    return { ...original, about: { ...original.about, ...words }, source: this.source(slug, original.source), text };
  }

  report(original: Report): Report {
    const {
      title = original.title,
      description = original.description,
      model,
      dataset,
    } = this.reportWords(original.id);
    const renamed = dataset?.name && original.dataset?.name;
    return {
      ...original,
      title,
      description,
      model: original.model && { ...original.model, ...model },
      dataset: original.dataset && { ...original.dataset, ...dataset, ...(renamed && { originalName: renamed }) },
      partOf: original.partOf && {
        ...original.partOf,
        title: this.reportWords(original.partOf.id).title ?? original.partOf.title,
      },
      parts: original.parts?.map((part) => this.report(part)),
    };
  }

  reportWords(id: string): z.output<typeof reportFileSchema> {
    return this.fields(`reports/${id}`, reportFileSchema);
  }

  /** The `title` and `summary` of content/<lang>/index.mdx are the site's. */
  siteWords(): { title?: string; summary?: string } {
    const file = this.files.get("index");
    return file ? fieldsOfPage(file).values : {};
  }

  /** Whether the file has text below its front matter. */
  hasBody(slug: string): boolean {
    const text = this.files.get(slug.normalize())?.text ?? "";
    return /\S/.test(text.slice(frontMatterOf(text).length).replace(/^---/, ""));
  }

  /** A misnamed file would silently show nowhere. */
  refuseOrphans(slugs: string[]): void {
    const known = slugs.map((slug) => slug.normalize());
    for (const [slug, { name }] of this.files)
      if (!known.includes(slug))
        throw new InputError(
          "the file translates nothing in the project.",
          `${didYouMean(slug, known)}Give it the path of a page under content/, or reports/ID.mdx, or models/ID.mdx.`,
          { file: name },
        );
  }

  private fields<Schema extends z.ZodObject>(slug: string, schema: Schema): Partial<z.output<Schema>> {
    const file = this.files.get(slug.normalize());
    return file ? parseFields(frontMatterOf(file.text), schema, { file: file.name }).values : {};
  }
}
