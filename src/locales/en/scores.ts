// Values and their tables, as pages, cards, Markdown and the terminal all show them.
import { messages } from "./grammar.ts";

export const scores = messages({
  metric: "Metric",
  value: "Value",
  undefined: "undefined",
  noInterval: "no interval",
  inBrackets: "In brackets are 95% intervals.",
  lowerIsBetter: "{metric}, lower is better",
  metricOfRun: "{metric} of {run}",
  range: {
    any: "any number",
    atMost: "at most {highest}",
    atLeast: "{lowest} or more",
    between: "{lowest} to {highest}",
  },
  direction: {
    higher: "higher is better",
    lower: "lower is better",
    neither: "neither is better",
    unknown: "the better direction is not known",
  },
  /** What became of a gate. */
  outcomes: { passed: "passed", failed: "failed", waived: "waived" },
  leaderboard: { rank: "Rank", run: "Run", standing: "Against the best" },
  slices: {
    slice: "Slice",
    worst: "These are the worst {shown} of {total} slices.",
    weakSpot: "Weak spot",
    inGroup: "In the group",
    overall: "Overall",
  },
  fairness: {
    largest: "{column} (the largest {shown} of {total})",
    gap: "Gap by {column}",
    isSignificant: "More than chance",
    yes: "yes",
    no: "no",
  },
  provenance: {
    title: "Provenance",
    text: "evalbook {version} computed every number from these files and settings.",
    ofFile: "{bytes:byte|bytes}",
    ofFolder: "{bytes:byte|bytes} in {files:file|files}",
    file: "File",
    size: "Size",
  },
});
