import { describeLocation, InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { fileOf } from "../project/cards.ts";
import { locate } from "../project/locate.ts";
import { MODELS_FOLDER, type ModelFile, readModels } from "../project/models.ts";
import { loadProject, type Project } from "../project/project.ts";
import type { Flags } from "../project/report-plan.ts";
import type { Card } from "../render/card/card.ts";
import { modelCard } from "../render/card/model-card.ts";
import type { Model } from "../results/about.ts";
import { claimsOn, type Evaluation, withAllParts } from "../results/models.ts";
import { readmeProse } from "../site/mdx/readme-prose.ts";

/** A model's card covers its whole project, whichever of its reports the path names. */
export async function loadModelCard(
  wanted: string,
  paths: string[],
  flags: Flags,
  warn: (message: string) => void,
): Promise<{ card: Card; project: Project }> {
  const { root } = locate(paths, flags);
  if (root === undefined)
    throw new InputError(
      "--model needs a project, and this path is not in one.",
      `Give the folder that holds reports/ and ${MODELS_FOLDER}/. For one run of a report or a file, use --run.`,
      { file: paths[0] },
    );
  const models = await readModels(root);
  // Before the reports, which may take long.
  modelNamed(wanted, models);
  const project = await loadProject(root, flags, { models });
  const model = modelNamed(wanted, project.models ?? []);
  const reports = project.reports.map(({ report }) => report);
  const prose = readmeProse(model, withAllParts(reports), project.locale);
  for (const { location, message } of prose.warnings) warn(`${describeLocation(location)}: ${message}`);
  for (const message of unusedFacts(model, claimsOn(model.id, reports))) warn(message);
  const about = { id: model.id, about: model.about, file: fileOf(model), prose: prose.sections };
  return { card: modelCard(about, reports, project.locale), project };
}

function modelNamed(wanted: string, models: ModelFile[]): ModelFile {
  const ids = models.map(({ id }) => id);
  if (ids.includes(wanted.normalize())) return models[ids.indexOf(wanted.normalize())];
  const remedy = ids.length
    ? `${didYouMean(wanted, ids)}Choose from ${quoteList(ids, 40)}.`
    : `Add ${MODELS_FOLDER}/${wanted}.mdx, named after the model's runs.`;
  throw new InputError(`there is no model ${quote(wanted)}.`, remedy);
}

/** What the reports' own cards say of the model, and this card would drop. */
function unusedFacts(model: ModelFile, claims: Evaluation[]): string[] {
  return claims.flatMap(({ report, run }) => {
    const given = run.id === report.candidate ? (Object.keys(report.model ?? {}) as (keyof Model)[]) : [];
    const keys = given.filter((key) => key !== "task" && !model.about[key]);
    if (!keys.length) return [];
    return `the report ${quote(report.id)} gives the model's ${quoteList(keys)}, which ${fileOf(model)} lacks. The card has only what that file says.`;
  });
}
