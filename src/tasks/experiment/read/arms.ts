import { InputError } from "../../../core/errors.ts";
import { publicNames } from "../../../core/run-names.ts";
import { columnOrFlag, didYouMean, pasteable, quote, quoteList } from "../../../core/wording.ts";
import type { Sample } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { Groups, gather, indices } from "../../../stats/groups.ts";
import { TOTAL } from "../../../table/build/totals-row.ts";
import { plainName, wordsIn } from "../../../table/roles/names.ts";
import { namesOf } from "../../../table/roles/roles.ts";
import { asText, type Column, selectCells } from "../../../table/table.ts";
import { compareLabels, labelKey, shownLabel } from "../../../table/values/labels.ts";
import type { ExperimentSettings, Funnel } from "../units.ts";
import type { Rows } from "./rows.ts";

const say = phrases.experiment;

const MOST_ARMS = 100;
/** Surest first. */
const CONTROL_NAMES = [
  /^control$/i,
  /^(control|ctrl)[ _-]?(group|arm)?$|^对照组?$/i,
  /^(baseline|original|old|placebo)$/i,
];
const FIRST_ARM = /^((group|arm|variant)[ _-]?)?(a|0)$|^(no|off)$/i;
const FILE_PER_ARM = "list a file for each arm under `runs` in report.yaml";
const DAY_WORDS = ["date", "day", "dt", "ds", "week", "month", "hour", "日期"];
/** Rows that carry a time to the minute are events or users, not the totals of a period. */
const TIME_OF_DAY = /\d:(?!00)\d\d/;

/** An arm, as some rows of a file. */
export interface Arm {
  name: string;
  /** As the group column has it, where it has one. */
  label?: string;
  file: Rows;
  rows: Uint32Array;
}

export type ArmUnits = Pick<Sample<Funnel>, "units" | "counts" | "ids" | "columns" | "tables" | "rowTimes">;

/** One file is divided by its group column. Of several, each is an arm. */
export function armsOf(files: Rows[], runNames: string[]): Arm[] {
  if (files.length > 1) return files.map((file, index) => wholeFile(file, runNames[index]));
  const [{ roles }] = files;
  const group = roles.one("group");
  const location = { file: roles.table.file };
  if (!group) {
    throw new InputError(
      `no column is recognised as the arm. The columns are ${quoteList(namesOf(roles.table.columns), 20)}.`,
      `Name it with ${columnOrFlag("group", "NAME")}, or ${FILE_PER_ARM}.`,
      location,
    );
  }
  const { names, armOf } = armsIn(group);
  const total = names.length > 2 ? names.findIndex((name) => TOTAL.test(name) && !/^all$/i.test(name)) : -1;
  if (total >= 0) {
    const problem = `the arm ${quote(names[total])} looks like the sum of the others.`;
    throw new InputError(
      problem,
      "Remove its rows, or rename it if it is an arm.",
      group.locationOf(armOf.indexOf(total)),
    );
  }
  if (names.length < 2 || names.length > MOST_ARMS) {
    throw new InputError(
      `column ${quote(group.name)} holds ${quoteList(names, 3)}, and an experiment has from 2 to ${MOST_ARMS} arms.`,
      `Name the right column with ${columnOrFlag("group", "NAME")}, or ${FILE_PER_ARM}.`,
      location,
    );
  }
  const labels = names.toSorted(compareLabels);
  const rowsByArm = new Groups(armOf, names.length);
  return publicNames(labels).map((name, index) => ({
    name,
    label: labels[index],
    file: files[0],
    rows: rowsByArm.of(names.indexOf(labels[index])),
  }));
}

function armsIn(group: Column): { names: string[]; armOf: Uint32Array } {
  const { values, codes } = asText(group);
  const names: string[] = [];
  const armOfKey = new Map<string, number>();
  const armOfCode = Uint32Array.from(values, (text) => {
    if (!armOfKey.has(labelKey(text))) armOfKey.set(labelKey(text), names.push(shownLabel(text)) - 1);
    return armOfKey.get(labelKey(text)) as number;
  });
  return { names, armOf: names.length === values.length ? codes : gather(armOfCode, codes) };
}

function wholeFile(file: Rows, name: string): Arm {
  const { table } = file.roles;
  const group = file.roles.one("group");
  const names = group ? armsIn(group).names : [];
  if (names.length <= 1) return { name, file, rows: indices(table.rowCount) };
  throw new InputError(
    `each of several runs is one arm, but column ${quote(group?.name ?? "")} holds ${quoteList(names, 4)}.`,
    "If the files are parts of one experiment, give them as one run, with a folder or a glob. If each is an arm, set `columns: {group: none}`.",
    { file: table.file },
  );
}

/** Arms that the user named, as runs or in `split`, are meant to be apart. */
export function refuseLookalikeArms(arms: Arm[], { split }: ExperimentSettings): void {
  if (split || !isOneTable(arms)) return;
  const looks = arms.map(({ name }) => plainName(name.normalize("NFKC")));
  const alike = arms.filter(
    (_, index) => /\p{L}/u.test(looks[index]) && looks.indexOf(looks[index]) !== looks.lastIndexOf(looks[index]),
  );
  if (!alike.length) return;
  const shares = arms.map(({ name }) => `${pasteable(name)}: 1`).join(", ");
  throw new InputError(
    `the arms ${quoteList(alike.map(({ name }) => name))} are spelt almost alike.`,
    `If they are one arm, write them the same way. If not, give each arm its share in report.yaml, as in \`split: {${shares}}\`.`,
    { file: arms[0].file.roles.table.file },
  );
}

function isOneTable(arms: Arm[]): boolean {
  return arms[0].file === arms[1].file;
}

/** Whether an arm's rows are its totals for each day or week. Those were not assigned at random; their impressions were. */
export function rowsAreDays({ file, rows }: Arm): boolean {
  const isDay = (column: Column): boolean => {
    if (!wordsIn(column.name).some((word) => DAY_WORDS.includes(word))) return false;
    const { values } = asText(selectCells(column, rows));
    return values.length === rows.length && !values.some((text) => TIME_OF_DAY.test(text));
  };
  return file.roles.table.columns.some(isDay);
}

export interface Control {
  arm: Arm;
  why: Phrase;
  warnings: Warning<Phrase>[];
}

export function chooseControl(arms: Arm[], { control: stated, gates }: ExperimentSettings): Control {
  const names = arms.map(({ name }) => name);
  if (stated !== undefined) {
    const arm = arms.find(({ name, label = name }) => [name, label].map(labelKey).includes(labelKey(stated)));
    if (arm) return { arm, why: phrases.tables.why.chosen, warnings: [] };
    throw new InputError(
      `the control ${quote(stated)} is not one of the arms, ${quoteList(names)}.`,
      `${didYouMean(stated, names)}Set \`control\` to one of them.`,
      { setting: "control" },
    );
  }
  for (const usual of CONTROL_NAMES) {
    const called = arms.filter(({ name }) => usual.test(name));
    if (called.length === 1) return { arm: called[0], why: say.read.calledControl, warnings: [] };
  }
  // Runs come in the user's own order, and A, 0 or false before the others by convention.
  const isOrdered = !isOneTable(arms) || FIRST_ARM.test(labelKey(names[0]));
  if (gates?.length && !isOrdered) {
    throw new InputError(
      `nothing says which of ${quoteList(names)} is the control, and the gates depend on it.`,
      `Name it in report.yaml, as in \`control: ${pasteable(names[0])}\`.`,
      { setting: "gates" },
    );
  }
  const message = say.warnings.controlGuessed({ name: names[0], setting: pasteable(names[0]) });
  return { arm: arms[0], why: say.read.comesFirst, warnings: [{ code: "control-guessed", message }] };
}
