import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { displayPath } from "../io/display-path.ts";
import { realPath } from "../io/real-path.ts";
import { changeOf, type FileContent, folderOf, textOf, updateFiles } from "../io/update-file.ts";
import { cardOfReport } from "../project/cards.ts";
import type { Project } from "../project/project.ts";
import { reportIdsOf } from "../project/report-folders.ts";
import type { Card } from "../render/card/card.ts";
import { type EvalResult, evalResultsOf, withEvalResults } from "../render/card/eval-results.ts";
import { readmeWithCard } from "../render/card/readme.ts";
import { printable } from "../render/terminal.ts";
import type { InputOptions } from "./input-options.ts";
import { inputOf } from "./input-options.ts";
import { loadAndTell } from "./load.ts";

const HUB_FOLDER = ".eval_results";

interface CardOptions extends InputOptions {
  run?: string;
  model?: string;
  into?: string;
  replace?: string[];
  evalResults?: string;
}

export async function card(typed: string[], options: CardOptions): Promise<void> {
  const { into, replace, evalResults: folder } = options;
  if (replace !== undefined && into === undefined)
    throw new InputError("--replace changes a README, and none is named.", "Add --into README.md.");
  if (into !== undefined && /\.([ct]sv|n?d?jsonl?|parquet|xlsx|ya?ml|gz|txt)$/i.test(into))
    throw new InputError("a card is Markdown, and would spoil this file.", "Name a README, as in --into README.md.", {
      file: into,
    });
  const { card, project } = await loadCard(typed, options);
  const { root, locale } = project;
  // Made in either case, so that a fault of the report's is not blamed on the README.
  const whole = readmeWithCard("", card, { onWarning: into === undefined ? warn : undefined });
  const { results, warnings: leftOut } =
    folder === undefined ? { results: [], warnings: [] } : evalResultsOf(card.scores, locale);

  const projectReports = root === undefined ? undefined : await reportIdsOf(root);
  const modelNames = project.models?.map(({ id, about }) => about.name ?? id);
  let warnings: string[] = [];
  const onWarning = (message: string): number => warnings.push(`${into}: ${message}`);
  const folders = [...(into === undefined ? [] : [folderOf(into)]), ...(folder === undefined ? [] : [resolve(folder)])];
  const written = await updateFiles(folders, () => {
    warnings = [...leftOut];
    return [
      ...(into === undefined
        ? []
        : changeOf(into, (readme) => readmeWithCard(readme, card, { replace, projectReports, modelNames, onWarning }))),
      ...(folder === undefined ? [] : changedResults(folder, results, warnings)),
    ];
  });

  if (into === undefined) process.stdout.write(whole);
  for (const message of warnings) warn(message);
  const readme = into === undefined ? undefined : realPath(resolve(into));
  const tell = (name: string, isChanged: boolean): void =>
    console.error(`${name} ${isChanged ? "is updated" : "was already up to date"}.`);
  if (into !== undefined)
    tell(
      into,
      written.some(({ path }) => path === readme),
    );
  const ofResults = written.filter(({ path }) => path !== readme);
  for (const { path } of ofResults) tell(displayPath(path), true);
  if (folder !== undefined && !ofResults.length && results.some(({ lines }) => lines)) tell(folder, false);
}

async function loadCard(typed: string[], options: CardOptions): Promise<{ card: Card; project: Project }> {
  const input = await inputOf(typed, options);
  if (options.model !== undefined)
    return (await import("./model-card.ts")).loadModelCard(options.model, ...input, warn);
  const project = await loadAndTell(...input);
  return { card: await cardOfReport(project, options.run), project };
}

function changedResults(folder: string, results: EvalResult[], warnings: string[]): FileContent[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/i.test(name)) : [];
  const paths = names.sort().map((name) => join(folder, name));
  const updated = withEvalResults(
    (name) => join(folder, name),
    new Map(paths.map((path) => [path, textOf(path)])),
    results,
  );
  warnings.push(...updated.warnings);
  if (updated.changed.size && basename(resolve(folder)) !== HUB_FOLDER)
    warnings.push(
      `the Hub reads these files only in a folder called ${HUB_FOLDER}, at the root of the model's repository.`,
    );
  return [...updated.changed].map(([path, content]) => ({ path: resolve(path), content }));
}

function warn(message: string): void {
  console.error(printable(`warning: ${message}`));
}
