import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { loadProject } from "../../src/project/project.ts";
import { madeFolders } from "./made-folders.ts";

const scratch = inject("scratch");

/** Writes a file, and the folders that lead to it. */
export function writeIn(folder, name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

/** A new folder that holds these files, given as path: content. It lasts as long as the test file. */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "case-"));
  madeFolders.push(folder);
  for (const [name, content] of Object.entries(files)) writeIn(folder, name, content);
  return folder;
}

/** The report of a folder with a report.yaml, or else of its first file. A string stands for run.csv. */
export async function reportOf(input, flags) {
  const files = typeof input === "string" ? { "run.csv": input } : input;
  const folder = folderWith(files);
  const project = await loadProject("report.yaml" in files ? folder : join(folder, Object.keys(files)[0]), flags);
  return project.reports[0].report;
}

export async function runOf(input, flags) {
  return (await reportOf(input, flags)).runs[0];
}

/** The message with which the input is refused. Fails if it is accepted, or fails in another way. */
export async function refusalOf(input, flags) {
  const error = await reportOf(input, flags).then(
    () => new Error("The input was accepted."),
    (thrown) => thrown,
  );
  const faults = inputErrorsIn(error);
  if (!faults.length) throw error;
  return faults.map(({ message }) => message).join("\n");
}

/** A run's or a class's metrics as id: value. */
export function valuesOf({ metrics }) {
  return Object.fromEntries(Object.entries(metrics).map(([id, { value }]) => [id, value]));
}

export function warningCodes({ warnings }) {
  return warnings.map(({ code }) => code);
}
