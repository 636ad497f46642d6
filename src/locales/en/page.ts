import { messages } from "./grammar.ts";

export const page = messages({
  onThisPage: "On this page",
  notValid: "This result is not valid",
  selectNumber: "Select a number to see its formula.",
  otherRun: "Formulas for {run:quote}",
  otherRuns: "Formulas for the other runs",
  sections: {
    summary: "Summary",
    author: "From the author",
    classes: "Metrics by class",
    summaryFormulas: "Other formulas behind the summary",
    allMetrics: "All metrics",
    readings: "How the files were read",
    provenance: "Provenance",
  },
});
