import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../core/errors.ts";
import type { ColumnChoices } from "../core/settings.ts";
import { didYouMean } from "../core/wording.ts";
import { savedIfPipe } from "../io/pipes.ts";
import { withFoldersMatched } from "../io/source.ts";
import { LANGUAGES } from "../locales/languages.ts";
import type { Flags } from "../project/report-plan.ts";
import { thresholdFor } from "../tasks/classification/threshold-rule.ts";
import type { Threshold } from "../tasks/classification/units.ts";
import { roleNames, taskIds } from "../tasks/registry.ts";

export type InputOptions = Pick<Flags, "task" | "truth" | "positive" | "threshold" | "matrix" | "encoding"> & {
  column?: ColumnChoices;
  set?: string[];
  slice?: string[];
  gate?: string[];
  baseline?: string;
  acceptNew?: string[];
  lang?: string;
};

/** Adds the paths, and the flags that stand in for report.yaml or override it. */
export function withInput(command: Command): Command {
  const paths = "results files (- is standard input), a report folder or its report.yaml, or a project folder";
  return withSettingFlags(command.argument("[paths...]", paths, ["."]))
    .option("--baseline <path>", "stored results to compare with: a metrics.json, or a built site's folder")
    .addOption(new Option("--lang <language>", "the language of the report").choices(LANGUAGES));
}

/** For a flag that can be repeated. */
export function append(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function withSettingFlags(command: Command): Command {
  return withFileFlags(
    command
      .optionsGroup("Settings, each of which can be repeated:")
      .option("--slice <column>", "break the metrics down by a column", append)
      .option("--gate <text>", 'a condition for the candidate, such as "f1 >= 0.8"', append)
      .option("--set <key=value>", "any key of report.yaml, with its value in YAML", append)
      .option("--accept-new <id>", "waive the comparisons of a report that is new or has a new test set", append),
  );
}

/** The paths and flags to load, with a saved copy in place of standard input and each named pipe. */
export async function inputOf(typed: string[], options: InputOptions): Promise<[paths: string[], flags: Flags]> {
  const { truth, baseline } = options;
  const all = [...typed, truth, baseline];
  if (all.filter((path) => path === "-").length > 1)
    throw new InputError(
      "`-` is given twice, and standard input can be read only once.",
      "Save one of the tables to a file.",
    );
  // All at once, since one program may be writing to several pipes.
  const saved = await Promise.all(all.map((path) => path && savedIfPipe(path)));
  const [savedTruth, savedBaseline] = saved.splice(typed.length);
  return [
    await withFoldersMatched(saved as string[]),
    flagsOf({ ...options, truth: savedTruth, baseline: savedBaseline }),
  ];
}

export function withFileFlags(command: Command): Command {
  return command
    .optionsGroup("For a bare file:")
    .addOption(new Option("--task <task>", "the kind of evaluation").choices(taskIds()))
    .option("--truth <file>", "the truth, if it is not in the file")
    .option("--positive <class>", "the class that precision and recall are about")
    .option("--threshold <number>", 'a score at or above it is positive; or a rule, as in "best f1"', parseThreshold)
    .option("--column <role=name>", "a column that is not recognised; can be repeated", addColumn)
    .addOption(
      new Option("--matrix <layout>", "which way round a confusion matrix is").choices([
        "rows-actual",
        "rows-predicted",
      ]),
    )
    .option("--encoding <name>", "the encoding of the text, if it is not UTF-8")
    .optionsGroup("Options:");
}

export function flagsOf({
  task,
  truth,
  positive,
  threshold,
  matrix,
  encoding,
  column,
  set,
  slice,
  gate,
  baseline,
  acceptNew,
  lang,
}: InputOptions): Flags {
  const overrides = { set, slices: slice, gates: gate, baseline, acceptNew, lang };
  return { task, truth, positive, threshold, matrix, encoding, columns: column, overrides };
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a number up to 65535, such as 4321.");
}

export function parseDay(text: string): string {
  // A day that does not exist, such as 30 February, comes back as another.
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError("Give a day, such as 2026-03-02.");
}

export function parseLabel(text: string): string {
  if (/^\P{Cc}{1,100}$/u.test(text.trim())) return text.trim().normalize();
  throw new InvalidArgumentError("Give a name of up to 100 characters, such as v7.");
}

function parseThreshold(text: string): Threshold {
  try {
    return thresholdFor("", text) as Threshold;
  } catch (error) {
    throw new InvalidArgumentError((error as InputError).remedy);
  }
}

function addColumn(text: string, columns: ColumnChoices = {}): ColumnChoices {
  const [, typed = "", name] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
  const role = roleNames().find((known) => known === typed);
  if (!role)
    throw new InvalidArgumentError(
      `${didYouMean(typed, roleNames())}Write role=name, where the role is one of ${roleNames().join(", ")}.`,
    );
  return { ...columns, [role]: columns[role] === undefined ? name : [columns[role], name].flat() };
}
