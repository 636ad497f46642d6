import type { View } from "../../engine/panel.ts";
import type { Locale } from "../../locales/locale.ts";
import { curled } from "../../render/curled.ts";
import { escapeHtml } from "../../render/escape-html.ts";
import { formulaHtml } from "../../render/formula-html.ts";
import { matrixHtml } from "../../render/matrix-html.ts";
import { OUTCOMES } from "../../render/outcomes.ts";

/** Which of its formulas a panel shows, and how. */
export interface Shown {
  metrics: string[];
  allForms?: boolean;
  /** Leaves out what the formulas and their terms mean. */
  brief?: boolean;
  /** The link to a metric's wiki page, with a * for the page's name. A report in one file has none. */
  wiki?: string;
}

type PartWords = Pick<Locale, "formulas" | "grammar" | "matrix">;

/** The HTML of each part of a panel that follows its controls, by the part's `data-follows`. */
export const PARTS = {
  finding: (view: View): string => escapeHtml(curled(view.finding)),
  matrix: (view: View, _shown: Shown, locale: PartWords): string =>
    view.matrix ? matrixHtml(view.matrix, locale) : "",
  formulas: (view: View, shown: Shown, locale: PartWords): string => formulasHtml(view, shown, shown.metrics, locale),
  more(view: View, shown: Shown, locale: PartWords): string {
    const plain: string[] = [...shown.metrics, ...OUTCOMES];
    const others = Object.keys(view.metrics).filter((name) => !plain.includes(name));
    return formulasHtml(view, { ...shown, allForms: false, brief: true }, others, locale);
  },
};

function formulasHtml(
  { glossary, scorecard, metrics }: View,
  shown: Shown,
  names: string[],
  locale: PartWords,
): string {
  const { allForms, brief: isRepeat, wiki } = shown;
  const written = names.map((name) => {
    const worked = metrics[name];
    const href = wiki ? ` href="${escapeHtml(wiki.replace(/\*(?!.*\*)/, encodeURIComponent(worked.page)))}"` : "";
    const link = `<a class="metric-link"${href}>${escapeHtml(worked.name)}</a>`;
    return formulaHtml({ glossary, worked, scorecard, allForms, isRepeat }, link, locale);
  });
  return written.join("");
}
