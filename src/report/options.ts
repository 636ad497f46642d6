import type { EvaluateOptions } from "../evaluate/results.ts";
import type { Report } from "../results/report.ts";
import type { ExampleOptions } from "./mistakes/examples.ts";

export interface ReportOptions extends EvaluateOptions, ExampleOptions {
  /** Adds what a site's controls need. */
  live?: boolean;
  /** For a data set of a suite. */
  partOf?: Report["partOf"];
  /** What the author says of a suite's data sets, by their labels. */
  aboutDatasets?: Record<string, Report["dataset"]>;
}
