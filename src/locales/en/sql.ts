// What a report says of the result of `evalbook sql`.
import { messages } from "./grammar.ts";

export const sql = messages({
  facts: {
    source: { name: "Read from", value: "a query’s sums" },
    approximate: {
      name: "Approximate",
      value: "the median error, any metric built from it, and the last digits of intervals",
    },
    leftOut: {
      name: "Left out, since they need the rows",
      value:
        "rank correlations, examples, most charts, drift of the predictions, and the search for weak spots and patterns in the errors",
    },
  },
  approximate: "{name} (approximate)",
  needsRows: "it takes the rows, and the query gives only their sums",
  noInterval: "the query gives too little of the rows to tell how it would vary",
  whyRegression: "the file holds the sums of a query for a regression",
  keptByQuery: "applied by the query",
  extremes:
    "Half of the predictions are within about {median:quantity} of the truth. That is read off the quantiles that the query gives for each group of rows. The largest error is {largest:quantity}.",
});
