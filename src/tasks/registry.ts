import { InputError } from "../core/errors.ts";
import type { Role, Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { compileTask } from "../engine/compile.ts";
import type { DeclaredTask } from "../engine/declaration.ts";
import type { TaskDefinition } from "../engine/definition.ts";
import { DESIGN_ROLES } from "../engine/kept-columns.ts";
import type { Panel, Panels } from "../engine/panel.ts";
import { asPlugin } from "../engine/plugin.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import type { Locale } from "../locales/locale.ts";
import type { Live } from "../results/live.ts";
import { DATASET, SUITE } from "../results/suite.ts";
import { agreement } from "./agreement/task.ts";
import { benchmark } from "./benchmark/task.ts";
import { classification } from "./classification/task.ts";
import { detection } from "./detection/task.ts";
import { entities } from "./entities/task.ts";
import { experiment } from "./experiment/task.ts";
import { forecast } from "./forecast/task.ts";
import { preference } from "./preference/task.ts";
import { ranking } from "./ranking/task.ts";
import { regression } from "./regression.ts";
import { segmentation } from "./segmentation/task.ts";
import { text } from "./text/task.ts";

/** The built-in tasks, in the order in which the site lists them and files are offered to them. */
const REGISTRY = [
  compileTask(classification, DEFAULT_LOCALE),
  compileTask(regression, DEFAULT_LOCALE),
  compileTask(segmentation, DEFAULT_LOCALE),
  compileTask(detection, DEFAULT_LOCALE),
  compileTask(preference, DEFAULT_LOCALE),
  compileTask(agreement, DEFAULT_LOCALE),
  compileTask(ranking, DEFAULT_LOCALE),
  compileTask(experiment, DEFAULT_LOCALE),
  compileTask(forecast, DEFAULT_LOCALE),
  compileTask(benchmark, DEFAULT_LOCALE),
  compileTask(text, DEFAULT_LOCALE),
  compileTask(entities, DEFAULT_LOCALE),
] as const;

export type RegisteredTask = (typeof REGISTRY)[number];
export type TaskId = RegisteredTask["id"];

type TakesSettings<Task> = Task extends TaskDefinition<string, infer Own, never, never> ? (own: Own) => void : never;
/** The shared settings, and those of every task. */
export type AllSettings = TakesSettings<RegisteredTask> extends (own: infer All extends Settings) => void ? All : never;

export type AnyTask = TaskDefinition<string, Settings, unknown, unknown>;

/** With the plugins that are in use, which come last. */
export let TASKS: readonly AnyTask[] = REGISTRY;

export function taskIds(): string[] {
  return TASKS.map(({ id }) => id);
}

/** What a template, or a folder of the wiki's metrics, may be named after. */
export function pageKinds(): string[] {
  return [...taskIds(), SUITE];
}

/** Those that `columns` may name. */
export function roleNames(tasks = TASKS): Role[] {
  return [...new Set([...tasks.flatMap(({ roles }) => roles), ...DESIGN_ROLES, "run", "split", DATASET])];
}

/** A user's declaration as a task. It must have a name that none of `others` and no built-in task has. */
export function pluginOf(declared: DeclaredTask, others: AnyTask[] = [], code?: string): AnyTask {
  const task = compileTask(asPlugin(declared, code), DEFAULT_LOCALE) as AnyTask;
  if (task.id !== SUITE && ![...REGISTRY, ...others].some(({ id }) => id === task.id)) return task;
  throw new InputError(`there is a task called ${quote(task.id)} already.`, "Give it another `id`.");
}

/** They take the place of those that were in use, which are given back. */
export function usePlugins(plugins: readonly AnyTask[]): readonly AnyTask[] {
  const earlier = TASKS.slice(REGISTRY.length);
  TASKS = plugins.length ? [...REGISTRY, ...plugins] : REGISTRY;
  return earlier;
}

/** Only a score can be 0. A prediction that is missing has no such stand-in. */
export function refuseZeroForMissing(task: string, { missing }: Settings): void {
  if (missing !== "zero" || taskCalled(task).hasZeroForMissing) return;
  throw new InputError(
    `\`missing: zero\` is for a benchmark's scores, and this report's task is ${task}.`,
    "Remove it, or set `missing: skip` to leave out what has no prediction.",
    { setting: "missing" },
  );
}

export function taskCalled(id: string): AnyTask {
  return TASKS.find((task) => task.id === id) as AnyTask;
}

export function panelOf(task: string, live: Live, locale: Locale): Panel {
  return (taskCalled(task).panels as Panels)[live.id](live as never, locale as never);
}
