import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { checksumOf } from "../../core/checksum.ts";
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { displayPath } from "../../io/display-path.ts";
import type { FileContent } from "../../io/update-file.ts";
import { slugOf } from "../../render/addresses.ts";
import { compactJson } from "../../render/json.ts";
import type { Report } from "../../results/report.ts";
import { FORMAT_VERSION, leadingRun, voidingWarning } from "../../results/report.ts";
import { originOf } from "../../results/stored.ts";
import type { ReportPlan } from "../report-plan.ts";
import type { HistoryFile } from "./history-files.ts";
import { historyFilesOf } from "./history-files.ts";
import type { EntryFile } from "./parse-stored.ts";
import { entriesIn } from "./read-history.ts";

const MOST_BYTES = 50_000;

export interface RecordOptions {
  label: string;
  /** Without it, that of the entry that is replaced, or else today. */
  date?: string;
  /** Whether an entry with this label may be replaced. */
  force?: boolean;
}

/** The file that records a report's candidate in the plan's history/. Nothing is written. */
export function entryFileFor(report: Report, plan: ReportPlan, { label, date, force }: RecordOptions): FileContent {
  const folder = plan.history as string;
  const voiding = voidingWarning(report, report.candidate);
  if (voiding)
    throw new InputError("the results are not valid, so they are not recorded.", voiding.message, {
      file: displayPath(dirname(folder)),
    });
  const files = historyFilesOf(plan);
  const entries = entriesIn(files);
  if (!entries)
    throw new InputError("the folder holds JSON files that evalbook did not write.", "Move them to another folder.", {
      file: displayPath(folder),
    });
  const earlier = entries.find(({ id }) => id === label);
  if (earlier && !force) {
    const remedy = "Choose another label, or add --force to replace that entry.";
    throw new InputError(`${quote(label)} is already recorded.`, remedy, { file: earlier.file });
  }
  const path = earlier?.path ?? freePath(folder, label, files);
  const head = {
    label,
    date: date ?? earlier?.date ?? today(),
    // It orders the entries of one day, so an entry that lacks it must go on lacking it.
    recordedAt: earlier ? earlier.recordedAt : new Date().toISOString(),
    commit: commitOf(dirname(folder)),
    acceptedAsNew: plan.acceptNew || undefined,
  };
  const whole = entryText(report, head, true);
  return { path, content: Buffer.byteLength(whole) < MOST_BYTES ? whole : entryText(report, head, false) };
}

function freePath(folder: string, label: string, files: HistoryFile[]): string {
  // macOS and Windows take V1.json and v1.json for one file.
  const taken = new Set(files.map(({ path }) => path.toLowerCase()));
  for (let name = slugOf(label); ; name += `-${checksumOf(label)}`) {
    const path = join(folder, `${name}.json`);
    if (!existsSync(path) && !taken.has(path.toLowerCase())) return path;
  }
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Without `isWhole`, it has only the headline and gated metrics. */
function entryText(report: Report, head: Pick<EntryFile, "label" | "date">, isWhole: boolean): string {
  const { id, count, positive, threshold, metrics, terms, datasets, stored } = leadingRun(report);
  const { file, ...origin } = stored ?? {
    file: undefined,
    testSet: report.provenance?.testSet,
    ...originOf(
      report.provenance,
      id,
      report.runs.map((run) => run.id),
    ),
  };
  const needed = [...report.headline, ...report.gates.map(({ metric }) => metric)];
  const kept = report.definitions.filter(
    (metric) => Object.hasOwn(metrics, metric.id) && (isWhole || needed.includes(metric.id)),
  );
  const entry: EntryFile = {
    formatVersion: FORMAT_VERSION,
    ...head,
    task: report.task,
    count,
    positive,
    threshold,
    ...origin,
    metrics: Object.fromEntries(
      kept.map((metric) => [metric.id, { ...metrics[metric.id], formula: metric.formula, basis: metric.basis }]),
    ),
    datasets: datasets?.map(({ metrics: all, subjects, standing, ...result }) => {
      const gated = Object.entries(all ?? {}).filter(([metric]) => needed.includes(metric));
      return gated.some(([metric]) => metric !== result.metric)
        ? { ...result, metrics: Object.fromEntries(gated) }
        : result;
    }) as EntryFile["datasets"],
    // A list may have a number for each row.
    terms: isWhole
      ? Object.fromEntries(Object.entries(terms).filter(([, value]) => typeof value === "number"))
      : undefined,
  };
  return compactJson(entry);
}

function commitOf(folder: string): string | undefined {
  const { status, stdout } = spawnSync("git", ["rev-parse", "HEAD"], { cwd: folder, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}
