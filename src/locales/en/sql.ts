// What a report says of the result of `evalbook sql`.
import { messages } from "./grammar.ts";

export const sql = messages({
  source: {
    name: "Read from",
    value:
      "A query’s sums. The median error, and any metric built from it, is approximate. What needs single rows is left out: rank correlations, examples, most charts, and the checks for weak spots, outliers and drift of the predictions.",
  },
  approximate: "{name} (approximate)",
  needsRows: "it takes the rows, and the query gives only their sums",
  noInterval: "the query gives too little of the rows to tell how it would vary",
  whyRegression: "the file holds the sums of a query for a regression",
  keptByQuery: "applied by the query",
  extremes:
    "Half of the predictions are within about {median:quantity} of the truth. That is read off the quantiles that the query gives for each group of rows. The largest error is {largest:quantity}.",
});
