// Holds the samples against what the harness's results file states.
import { formatNumber } from "../../../../core/format.ts";
import { type Phrase, phrases } from "../../../../locales/phrases.ts";
import { sum } from "../../../../stats/sums.ts";
import type { SubtaskGroup } from "../attempts.ts";
import type { Results } from "./lm-eval-files.ts";
import type { Json } from "./log-format.ts";
import type { RunLog } from "./run-log.ts";
import type { QuestionRows } from "./score-sheet.ts";
import { agrees } from "./score-sheet.ts";

const say = phrases.benchmark;

/** A task as it was read. */
export interface TaskRows {
  rows: number[];
  /** Each score's name, by the key that the results file has for it, such as "acc,none". */
  names: Map<string, string>;
}

function questionsOf({ rows }: TaskRows): QuestionRows {
  return rows.map((row) => [row]);
}

function statedValues({ results }: Json, name: string): [key: string, value: number][] {
  return Object.entries<number>(results[name] ?? {}).filter(
    ([key, value]) => key.includes(",") && !key.includes("_stderr,") && Number.isFinite(value),
  );
}

export function checkTask(run: RunLog, subtask: string, task: TaskRows, { file, stated }: Results): void {
  const [count, planned] = [task.rows.length, stated["n-samples"]?.[subtask]?.effective];
  if (count < planned) {
    run.warnIncomplete("log-status", say.warnings.fewerSamples({ file: subtask, count, planned }));
    return;
  }
  const questions = questionsOf(task);
  const others: Phrase[] = [];
  for (const [key, own] of statedValues(stated, subtask)) {
    const name = task.names.get(key);
    const value = name === undefined ? Number.NaN : run.scores.valueOver(name, questions);
    const written = formatNumber(own, "quantity");
    if (name === undefined || Number.isNaN(value)) others.push(say.statedValue({ name: name ?? key, value: own }));
    else if (!agrees(own, value) && !run.scores.isAltered(name)) {
      const message = say.warnings.otherValue({ file: file.name, name, stated: written, value });
      run.disputes.set(name, { message, isMetricsName: true });
    }
  }
  if (others.length)
    run.warn("scores-left-out", say.warnings.ownMetrics({ file: `${file.name} (${subtask})`, values: others }));
}

/** The tasks below a name, or the name itself if it is no group. */
function tasksUnder(name: string, stated: Json, seen = new Set<string>()): string[] {
  if (seen.has(name)) return [];
  seen.add(name);
  const children: string[] = [stated.group_subtasks?.[name] ?? []].flat();
  return children.length ? children.flatMap((child) => tasksUnder(child, stated, seen)) : [name];
}

/** The tasks that the results file has values for, and that are not among those present. */
export function absentTasks({ stated }: Results, present: string[]): string[] {
  const tasks = Object.keys(stated.configs ?? stated.results).filter((name) => !stated.group_subtasks?.[name]?.length);
  return tasks.filter((name) => !present.includes(name) && statedValues(stated, name).length);
}

/** Notes each group that the file states a value for, and weights its questions so that they give that value. */
export function addGroups(run: RunLog, tasks: Map<string, TaskRows>, results: Results): void {
  const { stated } = results;
  const groups = Object.keys(stated.group_subtasks ?? {})
    .map((name): SubtaskGroup => ({ name, subtasks: tasksUnder(name, stated), averages: new Map() }))
    .filter(
      ({ name, subtasks }) =>
        !tasks.has(name) && statedValues(stated, name).length && subtasks.every((own) => tasks.has(own)),
    )
    .sort((first, second) => second.subtasks.length - first.subtasks.length);
  const weighed = new Set<string>();
  for (const group of groups) {
    const isOutermost = !group.subtasks.some((subtask) => weighed.has(subtask));
    for (const [key, value] of statedValues(stated, group.name))
      averageAsStated(run, group, key, value, { tasks, results, isOutermost });
    for (const subtask of group.subtasks) weighed.add(subtask);
  }
  run.groups.push(...groups);
}

/** The results file does not say whether a group is weighted by size, so its value has to. */
function averageAsStated(
  run: RunLog,
  group: SubtaskGroup,
  key: string,
  stated: number,
  { tasks, results, isOutermost }: { tasks: Map<string, TaskRows>; results: Results; isOutermost: boolean },
): void {
  const members = group.subtasks.filter((subtask) => tasks.get(subtask)?.names.has(key));
  const name = tasks.get(members[0])?.names.get(key);
  if (name === undefined || run.scores.unreadable.has(name) || run.disputes.has(name)) return;
  const parts = members.map((subtask) => questionsOf(tasks.get(subtask) as TaskRows));
  // The file's own values decide, since they hold also where samples are lacking.
  const values = members.map(
    (subtask, index) => results.stated.results[subtask]?.[key] ?? run.scores.valueOver(name, parts[index]),
  );
  const sizes = members.map(
    (subtask, index) => results.stated["n-samples"]?.[subtask]?.effective ?? parts[index].length,
  );
  const size = sum(sizes);
  const weights = { questions: sizes, subtasks: sizes.map(() => size / sizes.length) };
  const distance = (own: number[]): number =>
    Math.abs(sum(own.map((weight, index) => weight * values[index])) / size - stated);
  const average = distance(weights.subtasks) < distance(weights.questions) - 1e-12 ? "subtasks" : "questions";
  const isExplained = agrees(stated, stated + distance(weights[average]));
  if (isExplained) group.averages.set(name, average);
  if (!isOutermost) return;
  if (isExplained && !run.scores.isPooled(name)) {
    for (const [index, part] of parts.entries()) run.scores.weigh(name, part, weights[average][index]);
    if (average === "subtasks")
      run.facts.push({ name: say.facts.weights, value: say.facts.bySubtask({ group: group.name }) });
    return;
  }
  const value = run.scores.valueOver(name, parts.flat());
  const message = say.warnings.otherGroupValue({ file: results.file.name, group: group.name, name, stated, value });
  if (!agrees(stated, value)) run.disputes.set(name, { message });
}
