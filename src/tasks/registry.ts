import { InputError } from "../core/errors.ts";
import type { Role, Settings } from "../core/settings.ts";
import { compileTask } from "../engine/compile.ts";
import type { TaskDefinition } from "../engine/definition.ts";
import { DESIGN_ROLES } from "../engine/kept-columns.ts";
import type { Panel, Panels } from "../engine/panel.ts";
import { en } from "../locales/en/index.ts";
import type { Live } from "../results/live.ts";
import { benchmark } from "./benchmark/definition.ts";
import { classification } from "./classification/definition.ts";
import { detection } from "./detection/definition.ts";
import { entities } from "./entities/definition.ts";
import { experiment } from "./experiment/definition.ts";
import { forecast } from "./forecast/definition.ts";
import { ranking } from "./ranking/definition.ts";
import { regression } from "./regression.ts";
import { segmentation } from "./segmentation/definition.ts";
import { text } from "./text/definition.ts";

/** Every task, in the order in which the site lists them and files are offered to them. */
const REGISTRY = [
  classification,
  compileTask(regression, en),
  segmentation,
  detection,
  ranking,
  experiment,
  forecast,
  benchmark,
  text,
  entities,
] as const;

export type RegisteredTask = (typeof REGISTRY)[number];
export type TaskId = RegisteredTask["id"];

type TakesSettings<Task> = Task extends TaskDefinition<string, infer Own, never, never> ? (own: Own) => void : never;
/** The shared settings, and those of every task. */
export type AllSettings = TakesSettings<RegisteredTask> extends (own: infer All extends Settings) => void ? All : never;

export const TASKS: readonly TaskDefinition<TaskId, Settings, unknown, unknown>[] = REGISTRY;
export const TASK_IDS: TaskId[] = TASKS.map(({ id }) => id);
export const ROLES: Role[] = [...new Set([...TASKS.flatMap(({ roles }) => roles), ...DESIGN_ROLES, "run", "split"])];

/** Only a score can be 0. A prediction that is missing has no such stand-in. */
export function refuseZeroForMissing(task: string, { missing }: Settings): void {
  if (missing !== "zero" || taskCalled(task).hasZeroForMissing) return;
  throw new InputError(
    `\`missing: zero\` is for a benchmark's scores, and this report's task is ${task}.`,
    "Remove it, or set `missing: skip` to leave out what has no prediction.",
    { setting: "missing" },
  );
}

export function taskCalled(id: string): (typeof TASKS)[number] {
  return TASKS.find((task) => task.id === id) as (typeof TASKS)[number];
}

export function panelOf(task: string, live: Live): Panel {
  return (taskCalled(task).panels as Panels)[live.id](live as never);
}
