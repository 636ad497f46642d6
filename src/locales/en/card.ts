import { messages } from "./grammar.ts";

/** `card --into` reads users' READMEs by `sections` and `facts`, so a released wording of those must stay. */
export const card = messages({
  title: "Model card",
  pageTitle: "{model}: model card",
  lead: "Each number is worked out in the report, {report}.",
  sections: {
    summary: "Summary",
    details: "Model details",
    intendedUse: "Intended use",
    trainingData: "Training data",
    data: "Evaluation data",
    results: "Results",
    datasets: "Results by data set",
    gates: "Gates",
    periods: "Results over time",
    slices: "Results by slice",
    fairness: "Fairness",
    limitations: "Limitations",
  },
  facts: {
    name: "Name",
    version: "Version",
    owner: "Owner",
    licence: "Licence",
    task: "Task",
    run: "Run",
    threshold: "Decision threshold",
    id: "Id",
    split: "Split",
  },
  markdown: { fact: "**{name}:** {value}", remark: "_{text}_" },
  noLicence: "not stated",
  /** A page sets `label` in bold. */
  missing: { label: "Missing:", text: "{label} report.yaml has no {key}.", inFile: "{label} {file} has no {key}." },
  results: {
    interval: "95% interval",
    withReason: "{value}, because {reason}",
    size: "Measured on {size}.",
    threshold: "Precision, recall and the other metrics of predicted labels use a decision threshold of {threshold}.",
    labels: "Predicted labels: {source}.",
    dummy: "“{name}” is what {description} would score.",
    lowerIsBetter: "Lower is better for: {metrics}.",
  },
  datasets: {
    size: "Measured on",
    withSplit: "{name} ({split})",
    /** Of two data sets that have one name. */
    qualified: "{name}, {qualifier}",
    invalid: "not valid",
    text: "Each data set is scored by its own primary metric.",
    thresholds: "Decision thresholds: {thresholds:list}.",
    threshold: "{threshold} on {label}",
    average: "The average over the {count:data set|data sets} of “{suite}” is {value}.",
    on: "{labels:list}: {text}",
    several: "{count:data set|data sets}: {text}",
    more: "The reports have {count:count} more.",
    findings: "The evaluations found:",
    provenance:
      "evalbook {version} computed every number. The files and settings are recorded in {count?the report|the reports} {reports:quote}.",
  },
  /** In place of a chart, or another part of a model's page that Markdown cannot hold. */
  leftOut: "(shown only on the model’s page)",
  /** Beside a value in the Hub's .eval_results. */
  inPercent: "{metric}, in percent",
  gates: {
    /** `title` is such as "Both gates passed". */
    summary: "{title}.",
    otherRun: "The gates were checked on the run “{run}”, not on this one.",
    result: "{outcome:capitalise}: {gate}. {finding}",
  },
  noWeakSpot: "An automatic search found no weak spot.",
  worseSlice: "▼ marks a slice that is significantly worse than the whole.",
  fairness:
    "The positive class is “{positive}”. Each gap is the largest between any two groups, as Fairlearn defines it. In brackets are 95% intervals. Where base rates differ, a useful model cannot close every gap.",
  warnings: "The evaluation itself gave these warnings:",
});
