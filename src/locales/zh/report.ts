import { messages } from "./grammar.ts";

export const report = messages({
  curvesByRunSection: {
    title: "The runs side by side",
    selection: "These charts show {shown} of the {count} runs: the baseline, the candidate and the best of the others.",
  },
});
