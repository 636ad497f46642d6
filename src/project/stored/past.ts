import { basename } from "node:path";
import { lazy } from "../../core/lazy.ts";
import type { Study } from "../../engine/task.ts";
import type { Past } from "../../evaluate/results.ts";
import { checkTask } from "../../evaluate/stored-runs.ts";
import { testSetOf } from "../../evaluate/test-set.ts";
import { placedRun } from "../../report/history/stored-runs.ts";
import type { Origin, Provenance } from "../../results/about.ts";
import type { Warning } from "../../results/report.ts";
import type { HistoryEntry } from "../../results/stored.ts";
import { originOf } from "../../results/stored.ts";
import type { ReportPlan, RunPlan } from "../report-plan.ts";
import type { WithPast } from "./choose-baseline.ts";
import { chooseBaseline } from "./choose-baseline.ts";
import { historyFilesOf } from "./history-files.ts";
import type { StoredInput } from "./read-stored.ts";

/** Gathers the stored runs and the history of a study, and resolves `baseline` among them and its own runs. */
export async function pastOf(
  plan: ReportPlan,
  study: Study,
  stored: StoredInput[],
  provenance: Provenance,
  isRecording = false,
): Promise<WithPast> {
  const { history, warnings } = await historyOf(plan, study);
  const ids = [...study.samples.map(({ id }) => id), ...stored.map((own) => own.plan.id)];
  const truthHash = provenance.inputs.find(({ name }) => name === provenance.settings.truth)?.sha256;
  const origins = new Map(
    study.samples.map((sample) => [
      sample.id,
      lazy((): Origin => ({ ...originOf(provenance, sample.id, ids), testSet: testSetOf(sample, truthHash) })),
    ]),
  );
  const past: Past = {
    history,
    runs: stored.map((own) => placedRun(own.run, own.plan.id, placeOf(own.plan, plan, stored, study))),
    originOf: (id) => origins.get(id)?.() ?? {},
  };
  const chosen = chooseBaseline(plan, study, past, isRecording);
  return { ...chosen, warnings: [...warnings, ...chosen.warnings] };
}

async function historyOf(
  plan: ReportPlan,
  { task, locale }: Study,
): Promise<{ history: HistoryEntry[]; warnings: Warning[] }> {
  const files = historyFilesOf(plan);
  const entries = files.length ? (await import("./read-history.ts")).entriesIn(files) : [];
  const nameOf = (path: string): string => `history/${basename(path)}`;
  if (!entries) {
    const message = locale.history.warnings.foreignHistory({ file: nameOf(files[0].path) });
    return { history: [], warnings: [{ code: "history-not-read", message }] };
  }
  for (const entry of entries) checkTask(entry, task.id);
  return { history: entries.map(({ path, recordedAt, ...entry }) => ({ ...entry, file: nameOf(path) })), warnings: [] };
}

/** How many runs with rows are listed before a stored one. A file may hold several, under names of their own. */
function placeOf(run: RunPlan, { runs }: ReportPlan, stored: StoredInput[], { samples }: Study): number {
  const withRows = (plans: RunPlan[]): RunPlan[] => plans.filter((own) => !stored.some(({ plan }) => plan === own));
  const [before, after] = [runs.slice(0, runs.indexOf(run)), runs.slice(runs.indexOf(run))].map(withRows);
  if (!before.length || !after.length) return before.length && samples.length;
  const next = samples.findIndex(({ id }) => id === after[0].id);
  return next < 0 ? before.length : next;
}
