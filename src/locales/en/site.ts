// What surrounds the pages, and the pages that belong to no report.
import { messages } from "./grammar.ts";

export const site = messages({
  skip: "Skip to the content",
  menu: "Site",
  reports: "Reports",
  footer: "Made with evalbook. Every number is computed from the result files when the site is built.",
  licences: "Licences",
  contents: "Contents",
  linkToSection: "Link to this section",
  table: "Table",
  front: {
    title: "Evaluation reports",
    lead: "Reports on how well models perform, computed from their result files. Each gives the answer first, and shows every formula filled in with the report’s own numbers.",
    iris: "Start with the iris example",
    irisSummary: "Precision, recall and the rest, worked out by hand on 150 flowers.",
    choosing: "Choosing a metric",
    choosingSummary: "Which number to decide by, and when it misleads.",
    metrics: "What the metrics mean",
    notValid: "Not valid",
    runs: "{count:run|runs}",
    arms: "{count:arm|arms}",
  },
  wiki: {
    name: "Wiki",
    title: "Metrics wiki",
    lead: "What each metric measures, worked out on real numbers, and when it misleads.",
    guides: "Guides",
    neighbours: "Neighbouring pages",
    previous: "Previous",
    next: "Next",
  },
  reference: {
    title: "Reference",
    table: "The metrics on this page",
    id: "Id",
    range: "Range",
    direction: "Direction",
    owner: "Owner",
    aliases: "Also called",
    reports: "Used in",
    moreReports: "and {count} more",
  },
  glossary: {
    title: "Glossary",
    summary: "Every metric with its formula, range and direction.",
    lead: "Every metric on one page: what it measures, its formula, its range and which way is better.",
    formula: "Formula",
    range: "Range and direction",
    /** Other names that search finds it by, with | between them. */
    aliases: "formulas|cheat sheet|术语表",
  },
  search: {
    title: "Search",
    label: "Search metrics and reports",
    placeholder: "Search",
    noScript: "Searching needs JavaScript. Without it, find a name in the index below.",
    index: "Index of names",
    /** What kind of page a result is. */
    guide: "Guide",
    report: "Report · {task}",
  },
});
