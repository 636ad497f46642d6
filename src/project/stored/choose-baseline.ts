import { posix } from "node:path";
import { InputError } from "../../core/errors.ts";
import { didYouMean, pasteable, quote, quoteList } from "../../core/wording.ts";
import type { Study } from "../../engine/task.ts";
import { unusedSetting } from "../../engine/task.ts";
import { haveSameFingerprint } from "../../evaluate/comparable.ts";
import { parseGate } from "../../evaluate/gate-syntax.ts";
import type { EvaluateOptions, Past } from "../../evaluate/results.ts";
import type { Phrase } from "../../locales/phrases.ts";
import { readingOf } from "../../report/history/stored-runs.ts";
import type { Warning } from "../../results/report.ts";
import type { HistoryEntry, PlacedRun } from "../../results/stored.ts";
import { hasSameInputs } from "../../results/stored.ts";
import type { ReportPlan, StoredReport } from "../report-plan.ts";

/** What a report is compared with, once its stored runs and its history are known. */
export interface WithPast extends Pick<EvaluateOptions, "baseline" | "gates" | "isNew" | "acceptNew"> {
  past: Past;
  warnings: Warning<Phrase>[];
}

/** Applies --baseline, or else the report's own `baseline`. */
export function chooseBaseline(plan: ReportPlan, study: Study, past: Past, isRecording: boolean): WithPast {
  const { about, storedBaseline, settings, acceptNew } = plan;
  const words = study.locale.history;
  if (!storedBaseline) return ownBaseline(plan, study, past, isRecording ? "recording" : undefined);
  const notUsed = (message: string, own: WithPast): WithPast => ({
    ...own,
    warnings: [{ code: "baseline-not-used", message }, ...own.warnings],
  });
  const { id, unclaimed } = storedBaseline;
  const [given, ...runs] = unclaimed ? [underOldName(unclaimed, about.id, id, study, past), ...past.runs] : past.runs;
  if (!given) return notUsed(words.warnings.newReport({ id: about.id }), ownBaseline(plan, study, past, "new report"));

  const { gates, candidate } = settings;
  const without = { ...past, runs: runs as PlacedRun[] };
  if (study.independent) return notUsed(words.warnings.experiment, ownBaseline(plan, study, without));
  if (study.joint) return notUsed(words.warnings.joint, ownBaseline(plan, study, without));
  const twin = study.samples.findLast((sample) => hasSameInputs(given.origin, past.originOf(sample.id)));
  const isCandidate =
    twin && (candidate === undefined ? twin === study.samples.at(-1) : [twin.id, "best"].includes(candidate));
  // The baseline's rows are still among the runs, so the comparison can be paired.
  if (twin && !isCandidate) return { past: without, baseline: twin.id, gates, acceptNew, warnings: [] };
  // No run is better than itself, so such a gate would fail every pull request that leaves the model alone.
  if (twin && study.samples.length + runs.length > 1 && gates?.some((gate) => parseGate(gate).kind === "better"))
    return notUsed(words.warnings.unchanged({ run: twin.id }), ownBaseline(plan, study, without));
  return { past: { ...past, runs: [given, ...without.runs] }, baseline: given.id, gates, acceptNew, warnings: [] };
}

/** The one stored report that the project no longer has and that was on this test set. Of several, the one whose folder had the same name, or else the one on the same files. */
function underOldName(
  unclaimed: StoredReport[],
  reportId: string,
  id: string,
  { task, samples, locale }: Study,
  past: Past,
): PlacedRun | undefined {
  const origins = samples.map((sample) => past.originOf(sample.id));
  const onTestSet = unclaimed.filter(
    ({ run }) => run.task === task.id && origins.some((origin) => haveSameFingerprint(run.origin, origin)),
  );
  const unchanged = onTestSet.filter(({ run }) => origins.some((origin) => hasSameInputs(run.origin, origin)));
  const moved = onTestSet.filter((stored) => posix.basename(stored.id) === posix.basename(reportId));
  const [found] = [onTestSet, moved].find(({ length }) => length === 1) ?? unchanged;
  return found && { ...found.run, id, place: 0, reading: readingOf(found.run, locale.history.stored.renamed(found)) };
}

/** `baseline` may name an entry of the history. An `excuse` says why there may be no baseline for a gate on a change. */
function ownBaseline(
  { about, settings: { baseline, gates }, acceptNew }: ReportPlan,
  study: Study,
  past: Past,
  excuse?: "recording" | "new report",
): WithPast {
  const words = study.locale.history;
  const ids = [...study.samples, ...past.runs].map(({ id }) => id);
  const isFromHistory =
    baseline !== undefined &&
    !ids.includes(baseline) &&
    !study.independent &&
    (baseline !== "previous" || ids.length === 1);
  if (isFromHistory && excuse !== "recording") {
    const isLatest = baseline === "recorded" || baseline === "previous";
    const entries = isLatest ? past.history.slice(-2).reverse() : [entryCalled(baseline, past, ids)];
    const [entry, before] = entries.map((own): PlacedRun & HistoryEntry => {
      const id = ids.includes(own.id) ? `${own.id} (recorded)` : own.id;
      return { ...own, id, place: 0, reading: readingOf(own, words.stored.fromHistory) };
    });
    const isOnlyOwn = baseline === "previous" && entry && !before && hasSameInputs(entry.origin, past.originOf(ids[0]));
    if (entry && !isOnlyOwn) {
      const withEntry = { ...past, runs: [entry, ...past.runs], beforeFirst: before };
      return { past: withEntry, baseline: entry.id, gates, acceptNew, warnings: [] };
    }
  }
  const unchecked = ids.length === 1 ? (gates ?? []).filter((gate) => parseGate(gate).kind !== "bound") : [];
  if (isFromHistory && unchecked.length && !excuse && !acceptNew) {
    const problem = `the gate ${quote(unchecked[0])} needs a baseline, and history/ has no earlier entry.`;
    const remedy = `Record a release with \`evalbook record --as LABEL\`, and commit history/. Until then, add --accept-new ${pasteable(about.id)}.`;
    throw new InputError(problem, remedy, { setting: "baseline" });
  }
  return {
    past,
    warnings: isFromHistory && excuse !== "recording" ? [unusedSetting("baseline", words.warnings.noHistory)] : [],
    baseline: isFromHistory ? undefined : baseline,
    gates: excuse === "recording" ? gates?.filter((gate) => !unchecked.includes(gate)) : gates,
    isNew: excuse === "new report",
    acceptNew,
  };
}

function entryCalled(name: string, { history }: Past, ids: string[]): HistoryEntry {
  const entry = history.find(({ id }) => id === name);
  if (entry) return entry;
  const known = [...ids, ...history.map(({ id }) => id).reverse()];
  const remedy = `${didYouMean(name, [...known, "previous", "recorded"])}Set \`baseline\` to \`previous\`, to \`recorded\`, or to one of ${quoteList(known)}.`;
  throw new InputError(`there is no run ${quote(name)}.`, remedy, { setting: "baseline" });
}
