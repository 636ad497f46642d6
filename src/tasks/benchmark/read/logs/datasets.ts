// Logs of several tasks as a suite: each task is a data set, and so is each group that a log states.
import type { ReadRuns } from "../../../../engine/task.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { DATASET } from "../../../../results/suite.ts";
import { gather } from "../../../../stats/groups.ts";
import { asText, type Column, rowsWhere, selectCells } from "../../../../table/table.ts";
import { selectTallies } from "../../../shared/tallies.ts";
import { type BenchmarkSettings, isMean, type Units } from "../../units.ts";
import type { Attempts, AttemptValues } from "../attempts.ts";
import { benchmarkStudy } from "../study.ts";
import { type Layout, SUBTASK } from "./run-log.ts";

/** The pooled study, with its data sets if there are several. */
export function withDatasets(
  pooled: ReadRuns<Units>,
  runs: Attempts[],
  { datasets: labels }: Layout,
  settings: BenchmarkSettings,
): ReadRuns<Units> {
  const datasets = [...new Set(labels?.values())].flatMap((label) => {
    const subtasks = [...(labels?.keys() ?? [])].filter((subtask) => labels?.get(subtask) === label);
    const own = runs.flatMap((run) => attemptsAt(run, subtasks, !settings.columns?.outcome) ?? []);
    if (!own.length) return [];
    const subjects = subtasks.length > 1 ? SUBTASK : undefined;
    return { label, subjects, read: { ...benchmarkStudy(own, settings), slices: subjects ? [subjects] : [] } };
  });
  if (datasets.length < 2) return pooled;
  const { tasks, ownScores } = phrases.suite.readings;
  for (const sample of pooled.samples) {
    sample.readings.push({ subject: DATASET, source: tasks({ count: datasets.length }), why: ownScores });
    // No score is expected of every data set.
    sample.warnings = sample.warnings.filter(({ code }) => code !== "partial-score");
  }
  return { ...pooled, datasets };
}

/** Nothing, if the run has no score there. What is wrong with its logs is said of the suite. */
function attemptsAt(run: Attempts, subtasks: string[], mayReorder: boolean): Attempts | undefined {
  const { values, codes } = asText(run.ids.find(({ name }) => name === SUBTASK) as Column);
  const isInside = values.map((subtask) => subtasks.includes(subtask));
  const rows = rowsWhere(run.size, (row) => isInside[codes[row]]);
  const select = (column: Column): Column => selectCells(column, rows);
  const present = (all: AttemptValues[]): AttemptValues[] =>
    all.map((score) => valuesAt(score, rows)).filter((score) => score.values.some((value) => !Number.isNaN(value)));
  const scores = present(run.scores);
  if (!scores.length) return undefined;
  // The first score decides, and which that is must not depend on the other data sets.
  const rankOf = (score: AttemptValues): number[] => {
    const places = subtasks.flatMap((subtask) => score.places?.get(subtask) ?? []);
    return [-places.length, Number(!isMean(score)), Number(score.isSecondary ?? 0), places[0]];
  };
  const byRank = (first: AttemptValues, second: AttemptValues): number =>
    rankOf(first)
      .map((own, index) => own - rankOf(second)[index])
      .find(Boolean) ?? 0;
  const clusters = run.clusters && select(run.clusters);
  return {
    ...run,
    size: rows.length,
    scores: mayReorder ? scores.sort(byRank) : scores,
    usage: present(run.usage),
    ids: run.ids.map(select),
    truths: run.truths?.map(select),
    inputHashes: run.inputHashes && select(run.inputHashes),
    clusters: clusters && asText(clusters).values.length > 1 ? clusters : undefined,
    columns: run.columns.map(select),
    otherColumns: () => run.otherColumns().map(select),
    locationOf: (attempt) => run.locationOf(rows[attempt]),
    readings: [],
    warnings: [],
  };
}

function valuesAt(score: AttemptValues, rows: Uint32Array): AttemptValues {
  const tallies = score.tallies && selectTallies(score.tallies, rows);
  // Only another data set's group may have had uneven weights.
  const isPlain = score.pooling === "weighted" && new Set(tallies?.weight).size === 1;
  return {
    ...score,
    values: gather(score.values, rows),
    pooling: isPlain ? undefined : score.pooling,
    tallies: isPlain ? undefined : tallies,
    gapAt: (attempt) => score.gapAt?.(rows[attempt]),
  };
}
