import { messages } from "../../core/messages.ts";

export const words = messages({
  parts: {
    failures: "Where it fails",
    metrics: "Metrics",
    details: "More metrics",
    method: "Data and method",
  },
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
