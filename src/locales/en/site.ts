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
    part: "Part of a suite · {task}",
    /** The title of such a part. */
    inSuite: "{suite}: {name}",
  },
});
