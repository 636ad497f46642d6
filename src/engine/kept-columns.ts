import { InputError } from "../core/errors.ts";
import type { KeptColumn, Role, Settings, Slicing } from "../core/settings.ts";
import type { Noun } from "../core/wording.ts";
import { quote } from "../core/wording.ts";
import { plainName } from "../table/roles/names.ts";
import type { Column } from "../table/table.ts";
import type { Sample } from "./task.ts";

/** The roles that say how units were sampled, in every task. `unit` is another name for `cluster`. */
export const DESIGN_ROLES = ["cluster", "unit", "fold", "repeat"];

const IN_EVERY = /\sin\s+every\s+(\S.*?)(?:\s+with\s+confidence)?\s*$/u;

const FAIRNESS_GATE =
  /^\s*(?:demographic_parity_(?:difference|ratio)|equal_opportunity_difference|equalized_odds_difference)\[(.+)\]/u;
/** Among `slices`, it asks for a search for weak spots. */
export const AUTO = "auto";
/** Stands between the names of crossed columns, and between their labels. */
export const CROSS = " × ";

/** What a gate says in place of a column's name, to hold in each period of the time axis. */
export const PERIOD = "period";

type Dividing = Pick<Settings, "slices" | "fairness" | "gates" | "columns" | "period">;

/** Without one, `in every period` is about a column of that name. */
export function namesTimeAxis(settings: Pick<Settings, "columns" | "period">): boolean {
  return settings.period !== undefined || chosenFor("time", settings).length > 0;
}

/** What `slices` names, and the columns of gates such as `recall >= 0.7 in every region`. */
export function slicingsOf({ slices = [], gates = [], ...others }: Dividing): Slicing[] {
  const ofGates = gates.flatMap((gate) => IN_EVERY.exec(gate)?.slice(1) ?? []);
  return [
    ...slices.filter((slicing) => slicing !== AUTO),
    ...ofGates.filter((name) => name !== PERIOD || !namesTimeAxis(others)),
  ];
}

/** What `fairness` names, and the columns of gates such as `equalized_odds_difference[sex] <= 0.1`. */
export function fairnessSlicingsOf({ fairness = [], gates = [] }: Dividing): Slicing[] {
  return [
    ...fairness,
    ...gates.flatMap((gate) => FAIRNESS_GATE.exec(gate)?.slice(1) ?? []).map((name) => name.split(CROSS)),
  ];
}

/** Every column by which the units are divided into groups. */
export function slicedColumns({ slices, fairness, gates, columns, period }: Dividing): KeptColumn[] {
  const named = (setting: string, slicings: Slicing[]): KeptColumn[] =>
    slicings.flat().map((name) => ({ name, setting }));
  return distinct([
    ...named("slices", slicingsOf({ slices })),
    ...named("fairness", fairness ?? []),
    ...named("gates", [...slicingsOf({ gates, columns, period }), ...fairnessSlicingsOf({ gates })]),
  ]);
}

/** Every column that the settings need for each unit. Readers put these, in this order, into `Sample.columns`. */
export function keptColumns(settings: Settings): KeptColumn[] {
  const ofDesign = [...DESIGN_ROLES, "time"].flatMap((role) => chosenFor(role, settings));
  const shown = (settings.show ?? []).map((name) => ({ name, setting: "show" }));
  return distinct([...slicedColumns(settings), ...shown, ...ofDesign.map((name) => ({ name, setting: "columns" }))]);
}

export function chosenFor(role: Role, { columns }: Pick<Settings, "columns">): string[] {
  return [columns?.[role] ?? []].flat().filter((name) => name !== "none");
}

/** A kept column, by the name that a setting gave it. */
export function keptColumn({ columns }: Pick<Sample, "columns">, name: string): Column {
  const exact = columns.find((column) => column.name === name);
  return exact ?? (columns.find((column) => plainName(column.name) === plainName(name)) as Column);
}

/** A kept column, with the rows that have no truth as far as it knows them. */
export function loggedColumn(sample: Sample, name: string): Column {
  return (sample.logged && keptColumn(sample.logged, name)) ?? keptColumn(sample, name);
}

/** The times of the rows that have no prediction, as far as they are known. */
export function unansweredTimes(samples: Sample[]): Column[] {
  return samples.flatMap(({ unanswered = [] }) => unanswered.flatMap(({ time }) => time ?? []));
}

/** The time among kept columns that still have a cell for each row. It is not there if `attributes` has it. */
export function rowTimesIn(columns: Column[], settings: Pick<Settings, "columns">): Sample["rowTimes"] {
  return chosenFor("time", settings).map((name) => keptColumn({ columns }, name))[0];
}

/** For formats such as masks and boxes, which have no columns of their own. */
export function refuseKeptColumns({ keep = [] }: Settings, files: string, unit: Noun): void {
  if (!keep.length) return;
  throw new InputError(
    `${files} have no column ${quote(keep[0].name)}.`,
    `Put it in a table with one row for each ${unit.one}, and name that table under \`attributes\`.`,
    { setting: keep[0].setting },
  );
}

function distinct(columns: KeptColumn[]): KeptColumn[] {
  return columns.filter(({ name }, index) => columns.findIndex((other) => other.name === name) === index);
}
