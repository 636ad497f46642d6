/** What a report says of itself, as against what it measures. */
export interface About {
  id: string;
  title: string;
  description?: string;
  owner?: string;
  tags?: string[];
  /** As 2026-03-31: the author's, or else that of the latest entry of the history. Never the day of the build. */
  date?: string;
  model?: Model;
  dataset?: Dataset;
  /** Absent for a report made from arrays. */
  provenance?: Provenance;
}

/** The author's words for a model card. */
export interface Model {
  name?: string;
  description?: string;
  version?: string;
  owner?: string;
  license?: string;
  /** The Hugging Face task, such as text-classification. */
  task?: string;
  intendedUse?: string;
  trainingData?: string;
  limitations?: string;
}

export interface Dataset {
  name?: string;
  /** Where `name` is a translation: the name that identifies the data set in every language. */
  originalName?: string;
  /** Its id on the Hugging Face Hub, as in owner/name. */
  id?: string;
  /** Which of its leaderboards on the Hub, as its eval.yaml names them. */
  taskId?: string;
  split?: string;
  description?: string;
}

/** What it takes to make the same report again. */
export interface Provenance {
  /** Of evalbook. */
  version: string;
  inputs: InputDigest[];
  /** Those that bear on the numbers, as report.yaml would have them. */
  settings: Record<string, unknown>;
  /** The candidate's, as `Origin` describes it. */
  testSet?: string;
}

/** What a run was computed from. It tells how far two runs can be compared once their rows are gone. */
export interface Origin {
  /** A fingerprint of the truths, after a dash of the ids, and after a plus of the weights. */
  testSet?: string;
  /** The same for two runs only if their files and settings are. */
  inputs?: string;
  /** Those that change what a metric means, such as `iou`, and the hash of the `training` file. */
  settings?: Record<string, unknown>;
}

export interface InputDigest {
  name: string;
  bytes: number;
  /** For a folder or a glob, that of the list that `sha256sum` prints for its files. */
  sha256: string;
  /** How many files a folder or a glob stands for. */
  files?: number;
}
