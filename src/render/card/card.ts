import type { Metric } from "../../formula/metric.ts";
import type { ModelFacts } from "./author-blocks.ts";
import type { DatasetScore } from "./dataset-scores.ts";
import type { HubResult } from "./model-index.ts";

/** What evalbook puts into a README, of a report or of a model. */
export interface Card {
  /** That of its markers. */
  id: string;
  /** The model's. */
  name: string;
  facts: ModelFacts;
  scores: DatasetScore[];
  results: HubResult[];
  /** The reports whose cards it replaces, by the id of their markers, with the run that it covers in each. */
  covers: Map<string, string>;
  /** The id of the model's card, which would cover this one. */
  coveredBy?: string;
  /** The metrics that a card of version 0.1.0 would have had. */
  definitions: Metric[];
  /** Its Markdown. What the README gives elsewhere is not called missing. */
  markdown(surroundings: Surroundings): string;
}

/** What the README has outside the card. */
export interface Surroundings {
  headings: string[];
  hasLicence: boolean;
}
