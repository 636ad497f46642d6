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
import type { ReportPlan } from "./report-plan.ts";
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
const reportFileSchema = z.object({
  title: word.optional().describe("Give the report's heading."),
  description: word.optional().describe("Give the sentence or two under the heading."),
  model: modelWords.optional().describe("Translate only name, description, intendedUse, trainingData and limitations."),
  dataset: datasetSchema
    .pick({ name: true, description: true })
    .optional()
    .describe("Translate only name and description."),
  metrics: byName(z.strictObject({ title: word, summary: word }).partial())
    .optional()
    .describe("Translate only the title and summary of each metric."),
  translates,
});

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
      ...this.textOf(original.slug, original),
      frontMatter: {
        ...original.frontMatter,
        // A title would make a note on a built-in page into its replacement.
        replace: original.frontMatter.replace ?? (title === undefined ? false : undefined),
        title: ownTitle,
        summary: values.summary ?? summary,
        aliases: [...names].filter((name) => name !== ownTitle),
      },
    };
  }

  model(original: ModelFile): ModelFile {
    const slug = `models/${original.id}`;
    const { translates: _, ...words } = this.fields(slug, modelFileSchema);
    this.refuseOtherClaims(slug, words, original.about);
    return { ...original, about: { ...original.about, ...words }, ...this.textOf(slug, original) };
  }

  /** A translation of the front matter alone keeps the original's text. */
  private textOf(
    slug: string,
    { source, text }: Pick<ContentFile, "source" | "text">,
  ): Pick<ContentFile, "source" | "text"> {
    const file = this.files.get(slug.normalize());
    return file && (hasBody(file.text) || !hasBody(text))
      ? { source: this.source(slug, source), text: file.text }
      : { source, text };
  }

  /** Each language must make the same claims: none is added, and no point of a list is lost. */
  private refuseOtherClaims(slug: string, translated: object = {}, original: object = {}, place = ""): void {
    const pointsIn = (text: unknown): number => String(text).match(/^- /gm)?.length ?? 0;
    for (const [key, own] of Object.entries(translated)) {
      const stated = (original as Record<string, unknown>)[key];
      const refuse = (problem: string, remedy: string): never => {
        throw new InputError(`\`${place}${key}\` ${problem}`, remedy, { file: this.files.get(slug.normalize())?.name });
      };
      if (stated === undefined)
        refuse("is not in the original.", `${didYouMean(key, Object.keys(original))}Add it there, or remove it here.`);
      if (typeof own === "object") this.refuseOtherClaims(slug, own, stated as object, `${place}${key}.`);
      else if (pointsIn(own) !== pointsIn(stated))
        refuse(
          `lists ${pointsIn(own)}, and the original ${pointsIn(stated)}.`,
          "Translate each point of the original.",
        );
    }
  }

  report(original: Report, plan?: ReportPlan): Report {
    const {
      title = original.title,
      description = original.description,
      model,
      dataset,
      metrics,
    } = this.reportWords(original.id);
    const slug = `reports/${original.id}`;
    this.refuseOtherClaims(slug, model, original.model, "model.");
    this.refuseOtherClaims(slug, dataset, original.dataset, "dataset.");
    if (plan) this.refuseOtherClaims(slug, metrics, plan.settings.metrics, "metrics.");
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

  hasBody(slug: string): boolean {
    return hasBody(this.files.get(slug.normalize())?.text ?? "");
  }

  /** A misnamed file would silently show nowhere. */
  refuseOrphans(slugs: string[]): void {
    const known = slugs.map((slug) => slug.normalize());
    for (const [slug, { name }] of this.files)
      if (!known.includes(slug))
        throw new InputError(
          "the file translates nothing in the project.",
          `${didYouMean(slug, known)}Give it the path of a page under content/, or reports/ID.mdx, or models/ID.mdx. A report has a page.mdx after \`evalbook eject\`.`,
          { file: name },
        );
  }

  private fields<Schema extends z.ZodObject>(slug: string, schema: Schema): Partial<z.output<Schema>> {
    const file = this.files.get(slug.normalize());
    return file ? parseFields(frontMatterOf(file.text), schema, { file: file.name }).values : {};
  }
}

/** Whether a file has text below its front matter. */
function hasBody(text: string): boolean {
  return /\S/.test(text.slice(frontMatterOf(text).length).replace(/^---/, ""));
}
