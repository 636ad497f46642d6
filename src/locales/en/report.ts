import { messages } from "./grammar.ts";

export const report = messages({
  section: { text: ". Its owner: {owner}", teamOwn: "This is the team's own metric{note}." },
  runChart: {
    againstBar: "{metric}, against the bar to clear",
    runBeside: "The run beside what {description} would score.",
    runValue: "The run's value.",
    lower: "Lower",
    higher: "Higher",
    better: "{note} is better.",
  },
  byClass: {
    largestClasses: "These are the {most} largest classes.",
    title: "{metric} by class",
    description: "The formula worked out for each class.",
  },
  curvesByRunSection: {
    title: "The runs side by side",
    selection: "These charts show {shown} of the {count} runs: the baseline, the candidate and the best of the others.",
  },
});
