import { messages } from "../locales/en/grammar.ts";

/** How ranges of a number are named, in slices and weak spots. */
export const words = messages({
  atLeast: "{low} or more",
  over: "over {low}",
  atMost: "{high} or less",
  under: "under {high}",
  between: "{low} to {high}",
  fromToUnder: "{low} to under {high}",
  withheld: "(withheld)",
  withheldRange: "(withheld range)",
  notMissing: "not missing",
});
