// What stands under a formula. The browser loads this file too.
import { messages } from "./grammar.ts";

export const formulas = messages({
  undefined: "Undefined, because {reason}.",
  /** `description` tells of another definition of the metric, as a sentence without its full stop. */
  rival: "{description}, which here is {value}.",
});
