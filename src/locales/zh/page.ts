// A report's page. A parameter such as `link` may stand for a piece of markup.
import { messages } from "./grammar.ts";

export const page = messages({
  /** The title of a report on several results files that have no report.yaml. */
  ofFiles: { two: "{candidate} against {baseline}", more: "{count} runs" },
  onThisPage: "On this page",
  notValid: "This result is not valid",
  otherRun: "Formulas for {run:quote}",
  otherRuns: "Formulas for the other runs",
  parts: {
    failures: "Where it fails",
    metrics: "Metrics",
    details: "More metrics",
    method: "Data and method",
  },
  sections: {
    summary: "Summary",
    author: "From the author",
    classes: "Metrics by class",
    summaryFormulas: "Other formulas behind the summary",
    allMetrics: "All metrics",
    readings: "How the files were read",
  },
  summary: {
    selectNumber: "Select a number to see its formula.",
    ranges: "Ranges are {link}.",
    rangesLink: "95% intervals",
    comparedWith: "Each run is compared with {baseline}.",
    dummy: "{name} is a dummy baseline: {description}.",
    allRuns: "See all {count} runs.",
    findings: "Findings",
    findingsFor: "Findings for {run}",
    nextStep: "Next step",
  },
  warnings: { title: "{count?Warning|Warnings}", ofOtherRuns: "{count} about other runs" },
  runSwitch: { label: "Runs", text: "Details for" },
  scores: {
    table: "Metrics by run",
    change: "Change",
    primary: "primary metric",
    json: "The same numbers at full precision: {link}",
  },
  classes: {
    table: "Metrics by class",
    moreTable: "Metrics of more classes",
    class: "Class",
    support: "Support",
    weakest: "The {shown} weakest of {total:class|classes}, by {metric}.",
    showMore: "Show {count:more class|more classes}",
    json: "metrics.json has all {total:class|classes}.",
    supportMeaning: "Support is how often the class occurs in the ground truth.",
  },
  slices: {
    title: "All headline metrics by slice",
    titleForRun: "All headline metrics by slice, for {run}",
    table: "Metrics of {run} by slice",
    worse: "worse",
    json: "metrics.json has them all.",
    fairnessGuide: "How to choose between the gaps",
  },
  readings: { input: "Input", source: "Read as", why: "Why" },
  /** For those who cannot see them. */
  pictures: {
    thumbnail: "Picture of {name}",
    panel: "{title} of {name}: {caption}",
    drawing: "Drawing of {name}: {caption}",
  },
  live: {
    /** `outside` is such as "uses the threshold 0.5". */
    scope: "Only this frame changes. The rest of the page {outside}.",
    fault: "The script for these controls did not load, so they are turned off. Reload the page to try again.",
    reset: "Reset",
    more: "All the other formulas",
  },
  boxes: {
    truth: "Truth A",
    prediction: "Prediction B",
    label: "{name}. Arrow keys move it, and with Shift resize it.",
    pixels: "Each square is a pixel.",
    outcomes: "Those in both boxes are {tp}, those in the truth alone {fn}, and those in the prediction alone {fp}.",
    hint: "Drag a box, or its corner. Arrow keys move it too, and with Shift resize it.",
  },
  shownRun: "Formulas, charts and examples are those of the run {run:quote}, unless they name another.",
  compressed: "The rest of this report is compressed, and needs JavaScript to open.",
});
