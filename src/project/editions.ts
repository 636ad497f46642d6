// Which languages a project is wanted in. It is evaluated once, in all of them together, and each edition is read off that.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_LANGUAGE } from "../locales/languages.ts";
import { loadLocale } from "../locales/load-locale.ts";
import type { Locale } from "../locales/locale.ts";
import { parallelLocale, parallelText, versionOf } from "../locales/parallel.ts";
import type { Report } from "../results/report.ts";
import type { ReportPlan } from "./report-plan.ts";
import type { ContentFile } from "./team/wiki-pages.ts";
import type { Translations } from "./translations.ts";

export interface LanguageChoice {
  /** From --lang. */
  flag?: string;
  /** The site's `languages`. The first is the one that the team writes in. */
  listed?: string[];
  /** Each report's `lang`. */
  ofReports?: (string | undefined)[];
  /** Whether every listed language is wanted, as for a site. */
  isEach?: boolean;
}

export class Editions {
  /** The first is at the site's root. */
  readonly languages: string[];
  /** The folders of content/ that hold translations, and no pages of their own. */
  readonly translated: string[];
  /** That of the team's own files, where the settings say it. */
  readonly original?: string;
  /** One edition has each report in that report's own language. */
  private readonly isMixed: boolean;
  /** All that some report is wanted in. */
  private readonly spoken: string[];
  private readonly translations = new Map<string, Translations>();

  constructor({ flag, listed = [], ofReports = [], isEach }: LanguageChoice) {
    const first = listed[0] ?? DEFAULT_LANGUAGE;
    const own = [...new Set(ofReports.map((lang) => lang ?? first))];
    const isSeveral = Boolean(isEach) && listed.length > 1;
    this.languages = flag ? [flag] : isSeveral ? listed : own.length === 1 ? own : [first];
    this.isMixed = !flag && !isSeveral;
    this.spoken = [...new Set([...this.languages, ...(this.isMixed ? own : [])])];
    this.original = listed[0];
    this.translated = [...new Set([...listed, ...this.spoken])].filter((lang) => lang !== first);
  }

  async readTranslations(root: string | undefined): Promise<this> {
    for (const lang of root === undefined ? [] : this.spoken.filter((own) => this.translated.includes(own))) {
      const content = join(root as string, "content");
      if (!existsSync(join(content, lang))) continue;
      this.translations.set(lang, await (await import("./translations.ts")).Translations.read(content, lang));
    }
    return this;
  }

  translationsIn(lang: string): Translations | undefined {
    return this.translations.get(lang);
  }

  /** What to evaluate in. It knows the translated names of the metrics that these pages and plans define. */
  async locale(pages: ContentFile[] = [], plans: ReportPlan[] = []): Promise<Locale> {
    const locale = parallelLocale(await Promise.all(this.spoken.map(loadLocale)));
    if (!this.translations.size) return locale;
    const authored: [string, string][] = [];
    const add = (stated: MetricWords, wordsIn: (own: Translations) => MetricWords | undefined): void => {
      for (const key of ["title", "summary"] as const) {
        const text = stated[key];
        const versionIn = (own?: Translations): string => (own && wordsIn(own)?.[key]) ?? text ?? "";
        if (text) authored.push([text, parallelText(this.spoken.map((lang) => versionIn(this.translationsIn(lang))))]);
      }
    };
    for (const page of pages.filter(({ frontMatter }) => frontMatter.formula !== undefined))
      add(page.frontMatter, (own) => own.page(page).frontMatter);
    for (const { about, settings } of plans)
      for (const [id, stated] of Object.entries(settings.metrics ?? {}))
        add(stated, (own) => own.reportWords(about.id).metrics?.[id]);
    return { ...locale, authored: new Map(authored) };
  }

  /** Anything that was made with `locale`, in one of the languages. */
  in<Value>(lang: string, value: Value): Value {
    return this.spoken.length > 1 ? versionOf(value, this.spoken.indexOf(lang)) : value;
  }

  /** A report as the edition in `lang` shows it. */
  report(lang: string, report: Report, plan?: ReportPlan): Report {
    const shown = (this.isMixed && plan?.lang) || lang;
    const own = this.in(shown, report);
    return this.translationsIn(shown)?.report(own, plan) ?? own;
  }
}

interface MetricWords {
  title?: string;
  summary?: string;
}
