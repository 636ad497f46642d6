import type { UsableRows } from "../../../table/rows/usable-rows.ts";
import type { Column } from "../../../table/table.ts";

export interface KeyedLabels {
  keys: string[];
  codes: Uint32Array;
}

/** One run's values, before the report's classes are all known and numbered. */
export interface RunColumns {
  file: string;
  rows: UsableRows;
  truth: KeyedLabels;
  truthColumn: Column;
  predicted?: KeyedLabels;
  /** Scores whose class is known, by its key. */
  classScores: Map<string, Float64Array>;
  /** A score column that does not say whose it is. */
  loneScore?: { name: string; values: Float64Array };
  /** The probability of whichever class was predicted. */
  confidence?: Float64Array;
  /** The scores come from a column called logit or logits, and are log-odds. */
  areLogits: boolean;
  /** That column lies between 0 and 1, so it could hold probabilities too, and is taken as neither. */
  isScaleUnknown?: boolean;
  /** The prediction and the scores are named after different models, and the user did not name the prediction. */
  mayMixModels: boolean;
  /** The columns of the prediction and the scores, for messages. */
  names: { truth: string; prediction?: string; scores: string[] };
}
