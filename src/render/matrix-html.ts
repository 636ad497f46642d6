import { formatNumber } from "../core/format.ts";
import type { Locale } from "../locales/locale.ts";
import type { Matrix } from "../results/live.ts";
import { escapeHtml } from "./escape-html.ts";
import { outcomeOf } from "./outcomes.ts";
import { shortLabels } from "./short-labels.ts";

/** A confusion matrix as a table, with each cell named for the positive class. Unlike a chart, it can be redrawn cheaply. */
export function matrixHtml({ labels, cells, positive }: Matrix, { matrix: words }: Pick<Locale, "matrix">): string {
  const short = shortLabels(labels, 20 / Math.max(3, labels.length));
  const heading = (label: string, scope: string): string =>
    `<th scope="${scope}"><span title="${escapeHtml(label)}">${escapeHtml(short[labels.indexOf(label)])}</span></th>`;
  const rows = cells.map((row, actual) => {
    const total = row.reduce((sofar, count) => sofar + count, 0) || 1;
    const written = row.map((count, predicted) => {
      const outcome = outcomeOf(actual === positive, predicted === positive);
      const text = formatNumber(count, "count");
      const style = `--share: ${(count / total).toFixed(2)}; --digits: ${text.length}`;
      return `<td data-outcome="${outcome}" style="${style}"><strong>${outcome.toUpperCase()}</strong> ${text.replaceAll(",", ",<wbr>")}</td>`;
    });
    const side = actual
      ? ""
      : `<th scope="rowgroup" rowspan="${labels.length}" class="side"><span>${escapeHtml(words.actual)}</span></th>`;
    return `<tr>${side}${heading(labels[actual], "row")}${written.join("")}</tr>`;
  });
  return `<table class="matrix" style="--classes: ${labels.length}" aria-label="${escapeHtml(words.title)}">
<colgroup><col><col></colgroup><colgroup span="${labels.length}"></colgroup>
<thead><tr><td colspan="2" rowspan="2"></td><th scope="colgroup" colspan="${labels.length}">${escapeHtml(words.predicted)}</th></tr>
<tr>${labels.map((label) => heading(label, "col")).join("")}</tr></thead>
<tbody>${rows.join("")}</tbody></table>`;
}
