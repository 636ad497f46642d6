import type { Section } from "../results/report.ts";
import { documentOf, type Report } from "../results/report.ts";

/** A list of numbers, or of such lists, over several lines. No string can match, since JSON escapes its line breaks. */
const NUMBER_LIST = /\[\n[\s\d.,e+\-[\]]*\]/g;

/** The versioned document, indented, with each curve on one line. */
export function reportsJson(reports: Report[]): string {
  return compactJson(documentOf(reports.map(publishedReport)));
}

/** Without what only pages and suites use. */
export function publishedReport({ pairs, parts, ...report }: Report): Report {
  return {
    ...report,
    runs: report.runs.map(({ live, ...run }) => ({ ...run, sections: run.sections.map(withoutPictures) })),
    sections: report.sections.map(withoutPictures),
  };
}

/** Indented, with each list of numbers on one line. */
export function compactJson(data: object): string {
  return `${JSON.stringify(data, null, 2).replace(NUMBER_LIST, (list) => list.replace(/\s+/g, ""))}\n`;
}

function withoutPictures({ gallery, ...section }: Section): Section {
  const figures = section.figures.map((figure) =>
    figure.kind === "table" && figure.examples
      ? { ...figure, examples: { ...figure.examples, thumbnails: undefined, more: undefined } }
      : figure,
  );
  return { ...section, figures };
}
