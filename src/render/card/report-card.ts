import type { Locale } from "../../locales/locale.ts";
import type { Report, Run } from "../../results/report.ts";
import { slugOf } from "../addresses.ts";
import type { ModelFacts } from "./author-blocks.ts";
import type { Card } from "./card.ts";
import { provenanceMarkdown, sectionsMarkdown } from "./card-markdown.ts";
import { hasDatasets, scoresOfRun } from "./dataset-scores.ts";
import { hubResult, hubResults, publishedMetrics } from "./model-index.ts";
import { cardNames, cardOutline } from "./outline.ts";
import { cardProvenance } from "./short-paths.ts";
import { modelCardId } from "./stored-cards.ts";

export interface ReportCardOptions {
  /** In place of report.yaml's `model`. */
  facts?: ModelFacts;
  /** The project's, among which a suite's data sets may be. */
  reports?: Report[];
  /** The ids that the reports which a suite lists have on their own. */
  members?: string[];
}

/** The card of one run of a report or of a suite. */
export function reportCard(report: Report, run: Run, locale: Locale, options: ReportCardOptions = {}): Card {
  const { facts = { about: report.model ?? {} }, reports = [], members = [] } = options;
  const scores = scoresOfRun({ report, run }, reports, locale);
  const provenance = cardProvenance(report);
  return {
    id: slugOf(report.id),
    name: cardNames(report, run, facts.about).model,
    facts,
    scores,
    results: hasDatasets(report) ? hubResults(scores, facts.about) : [hubResult(report, run, facts.about)],
    covers: new Map(members.map((id) => [slugOf(id), run.id])),
    coveredBy: run.model && modelCardId(run.model),
    definitions: publishedMetrics([{ report, run }, ...scores.flatMap(({ evaluation }) => evaluation ?? [])]),
    markdown({ headings, hasLicence }) {
      const sections = cardOutline(report, run, locale, { isLicenceElsewhere: hasLicence, facts, scores });
      const after = provenance ? provenanceMarkdown(provenance, locale) : [];
      return [...sectionsMarkdown(sections, headings, locale), ...after].join("\n\n");
    },
  };
}
