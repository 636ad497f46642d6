// Translates c5df9e6e
import { messages } from "./grammar.ts";

export const report = messages({
  curvesByRunSection: {
    title: "各次运行对比",
    selection: "共{count}次运行，图中显示其中{shown}次：基线、候选，以及其余运行中表现最好的。",
  },
});
