import { checksumOf } from "../core/checksum.ts";
import type { Phrase } from "../locales/phrases.ts";
import type { Origin, Provenance } from "./about.ts";
import type { Reading, Report, Run } from "./report.ts";

/** A run's numbers without its rows: from a metrics.json, or an entry of history/. */
export interface StoredRun
  extends Pick<Run, "id" | "count" | "positive" | "threshold" | "metrics" | "terms" | "classes" | "datasets"> {
  task: string;
  /** What messages call its file. */
  file: string;
  origin: Origin;
  /** By metric, so that one whose definition has changed is not compared. */
  formulas: Record<string, string>;
  /** Likewise each `basis`, for a plugin's metrics. */
  bases?: Record<string, string | undefined>;
  /** The warning that voided it. */
  voiding?: string;
}

/** A stored run among the runs of a report. */
export interface PlacedRun extends StoredRun {
  /** How many runs with rows are listed before it. */
  place: number;
  reading: Reading<Phrase>;
}

export interface HistoryEntry extends StoredRun {
  date: string;
  commit?: string;
  /** It was recorded with `--accept-new`: its test set or its settings are meant to differ from the entry before. */
  acceptedAsNew?: boolean;
}

export type StoredAbout = Pick<Report, "model" | "modelFile" | "dataset" | "datasets" | "storedDatasets">;

/** A stored candidate brings what its own report said of the model and the data. */
export function addStoredAbout(report: Report, stored?: StoredAbout): void {
  if (!stored) return;
  report.model ??= stored.model ?? stored.modelFile;
  report.dataset ??= stored.dataset;
  if (!report.datasets) report.storedDatasets = stored.datasets ?? stored.storedDatasets;
}

/** These choose what a report shows, and change no value. The files among them count by their bytes. */
const SHOWING =
  /^(runs|suite|truth|attributes|training|images|show|metrics|gates|slices|fairness|period|reference|primary|baseline|candidate|unpaired|task|encoding|decimal|k|beta|higherIsBetter)$/;
/** These say how predictions are read. A new threshold makes a new model, which is still measured by the same rule. */
const READING = /^(columns|threshold|positive|classes|dates|missing|matrix|categoryOffset|lowerIsBetter)$/;

/** Whether a setting changes what a metric means, as `iou` does. */
export function definesMetrics(key: string): boolean {
  return key === "training" || !(SHOWING.test(key) || READING.test(key));
}

/** `ids` are all the runs of the report. One of them may be a part of a file, as a model of a long table is. */
export function originOf(provenance: Provenance | undefined, id: string, ids: string[]): Origin {
  if (!provenance) return {};
  const listed = (provenance.settings.runs ?? []) as { id: string; file?: string; columns?: object }[];
  const whole = listed.filter((run) => run.id === id);
  const own = whole.length ? whole : listed.filter((run) => !ids.includes(run.id));
  const isOthers = (name: string): boolean =>
    listed.some(({ file }) => file === name) && !own.some(({ file }) => file === name);
  const hashes = provenance.inputs.filter(({ name }) => !isOthers(name)).map(({ sha256 }) => sha256);
  const settings = Object.entries(provenance.settings)
    .filter(([key]) => !SHOWING.test(key))
    .sort(([first], [second]) => (first < second ? -1 : 1));
  const reading = checksumOf(JSON.stringify([settings, own.map(({ columns }) => columns), whole.length ? "" : id]));
  const training = provenance.inputs.find(({ name }) => name === provenance.settings.training)?.sha256;
  return {
    inputs: hashes.length ? [...hashes, reading].join(" ") : undefined,
    settings: { ...Object.fromEntries(settings.filter(([key]) => definesMetrics(key))), ...(training && { training }) },
  };
}

export function hasSameInputs(first: Origin, second: Origin): boolean {
  return first.inputs !== undefined && first.inputs === second.inputs;
}
