// The rows of a table of examples as HTML: the first few for the page, and the rest for the script that opens them.

import { lazy } from "../core/lazy.ts";
import type { ExampleLayout, TableFigure } from "../results/figure.ts";
import { align, type Step } from "../tasks/shared/overlap/alignment.ts";
import { numbered } from "../tasks/shared/overlap/tokenizers.ts";
import { escapeHtml } from "./escape-html.ts";
import { cellTexts } from "./table-cells.ts";

/** It finds words in scripts without spaces too. */
const segmenter = lazy(() => new Intl.Segmenter("und", { granularity: "word" }));

/** `startOf` gives the markup that stands before a row's name, such as its picture. */
export function exampleRows(
  figure: TableFigure,
  rows: TableFigure["rows"],
  startOf: (row: number, name: string) => string = () => "",
): string[] {
  const { columns } = figure;
  const { shown, compared = [] } = figure.examples as ExampleLayout;
  return cellTexts(figure, rows).map((texts, row) => {
    const contents = texts.map(escapeHtml);
    for (const first of compared) contents.splice(first, 2, ...withDifferences(texts[first], texts[first + 1]));
    const cells = columns.map(({ title, format }, index) => {
      const attributes =
        index >= columns.length - shown
          ? ` class="shown" data-name="${escapeHtml(title)}" dir="auto"`
          : format
            ? ' class="number"'
            : "";
      return `<td${attributes}>${index ? "" : startOf(row, texts[0])}${contents[index]}</td>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  });
}

/** Both texts, with the words marked that the fewest edits from one to the other would touch. */
export function withDifferences(before: string, after: string): string[] {
  const [earlier, later] = [before, after].map((text) =>
    [...segmenter().segment(text)].filter(({ segment }) => segment.trim()),
  );
  const [ofLater, [ofEarlier]] = numbered(
    later.map(({ segment }) => segment),
    [earlier.map(({ segment }) => segment)],
  );
  const steps: Step[] = [];
  align(ofEarlier, ofLater, steps);
  return [
    marked(
      before,
      earlier,
      steps.filter((step) => step !== "insertion"),
    ),
    marked(
      after,
      later,
      steps.filter((step) => step !== "deletion"),
    ),
  ];
}

function marked(text: string, words: Intl.SegmentData[], steps: Step[]): string {
  const differs = (word: number): boolean => (steps[word] ?? "match") !== "match";
  let html = "";
  let end = 0;
  for (const [word, { index, segment }] of words.entries()) {
    const opens = differs(word) && !differs(word - 1);
    const closes = differs(word) && !differs(word + 1);
    html += `${text.slice(end, index)}${opens ? "<mark>" : ""}${escapeHtml(segment)}${closes ? "</mark>" : ""}`;
    end = index + segment.length;
  }
  return html;
}
