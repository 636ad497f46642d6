// A report as plain text, and as Markdown for a pull request.
import { messages } from "./grammar.ts";

export const terminal = messages({
  noResult: "NO RESULT: {warning}",
  noGates: "no gates",
  failed: "FAILED",
  finding: "Finding {number}: {text}",
  findingFor: "Finding {number}, for {run:quote}: {text}",
  nextStep: "Next step: {text}",
  undefined: "{metric} of {run} is undefined: {reason}.",
  someRuns: "These tables show {shown} of the {total} runs. --json has them all.",
  worseSlice: "▼ significantly worse than the whole run",
  moreClasses: "and {count:more class|more classes}, which --json lists",
  headings: {
    metric: "metric",
    otherMetrics: "other metrics",
    against: "against {baseline}",
    difference: "difference",
    p: "p (Holm)",
    class: "class",
    support: "support",
  },
  advice: "Note: {text}",
  warning: "warning: {text}",
  published: "published with the examples: {columns} (you set `show`)",
});

export const markdown = messages({
  against: "{run} against {baseline}",
  gates: { result: "Result", gate: "Gate", found: "Found" },
  sizes: "On {sizes}.",
  leaderboard: "Leaderboard",
  someRuns: "{shown} of {total} runs",
  findings: "Findings",
  findingsFor: "Findings for {run}",
  nextStep: "**Next step:** {text}",
  moreWarnings: "And {count} more, which the report lists.",
  cut: "Some results are left out to fit a comment. `evalbook check` prints them all.",
  cutWithReports:
    "Some results are left out to fit a comment, with {count} whole {count?report|reports}. `evalbook check` prints them all.",
});
