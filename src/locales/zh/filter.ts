// What the front page's filter found. The browser loads this file too.
import { messages } from "./grammar.ts";

export const filter = messages({
  found: "{found:count} of {count:report|reports}.",
  nothing: "No report fits.",
  foundMetrics: "{found:count} of {count:metric|metrics}.",
  showAll: "Show all {count:count}",
});
