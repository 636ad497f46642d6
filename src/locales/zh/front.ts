// The front page, and what a report is filed under.
import { messages } from "./grammar.ts";

export const front = messages({
  title: "Evaluation reports",
  lead: "Reports on how well models perform, computed from their result files. Each gives the answer first, and shows every formula filled in with the report’s own numbers.",
  iris: "Start with the iris example",
  irisSummary: "Precision, recall and the rest, worked out by hand on 150 flowers.",
  choosing: "Choosing a metric",
  choosingSummary: "Which number to decide by, and when it misleads.",
  metrics: "What the metrics mean",
  wholeWiki: "The wiki has guides, worked examples and the metrics of other tasks.",
  runs: "{count:run|runs}",
  arms: "{count:arm|arms}",
  reports: "{count:report|reports}",
  /** Those in no folder, where others are. */
  otherReports: "Other reports",
  against: {
    better: "Significantly better than {baseline:quote}.",
    worse: "Significantly worse than {baseline:quote}.",
  },
  models: { title: "Models", count: "{count:model|models}" },
  datasets: { title: "Data sets", count: "{count:data set|data sets}", ofSuite: "Part of {suite}" },
  more: "{count:count} more",
  attention: {
    title: "Needs attention",
    count: "{count:count} {count?needs|need} attention",
    gates: "{count:report|reports} failed a gate.",
    void: "{count:report|reports} {count?has|have} results that are not valid.",
    fall: "{count:report|reports} got worse than an earlier release.",
    cut: "Here are {shown} of the {count:count}. The rest are marked in the list below.",
    showAll: "List all {count:count}",
    moreGates: "{count:count} more failed too.",
  },
  /** What a report can be filtered by. */
  facets: { folder: "Folder", owner: "Owner", tag: "Tag", task: "Task", status: "Status" },
  date: "Date",
  tags: "Tags",
  statuses: {
    attention: "Needs attention",
    gates: "Failed a gate",
    void: "Not valid",
    fall: "Got worse",
    passed: "Passed its gates",
  },
  filter: {
    name: "Filter the reports",
    words: "Filter",
    placeholder: "Title, model, owner or tag",
    any: "All",
    clear: "Clear",
    sort: "Order",
    orders: {
      usual: "Default",
      attention: "Problems first",
      newest: "Newest first",
      oldest: "Oldest first",
      title: "By title",
    },
  },
});
