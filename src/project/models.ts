// The files in models/, and which runs belong to each.
import { join } from "node:path";
import { glob } from "tinyglobby";
import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { isSameValue } from "../evaluate/stored-test.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { claimsOn, datasetKey, type Evaluation, withAllParts } from "../results/models.ts";
import type { Report } from "../results/report.ts";
import { isSuite } from "../results/suite.ts";
import type { ReportPlan } from "./report-plan.ts";
import { modelSchema } from "./settings/about-schema.ts";
import { parseFields } from "./settings/yaml-fields.ts";
import type { SiteModel } from "./site.ts";
import { frontMatterOf, NOT_PAGES } from "./team/wiki-pages.ts";

export const MODELS_FOLDER = "models";

export interface ModelFile extends SiteModel {
  /** With its front matter. */
  text: string;
}

export async function readModels(root: string): Promise<ModelFile[]> {
  const folder = join(root, MODELS_FOLDER);
  const models: ModelFile[] = [];
  for (const file of (await glob("**/*.mdx", { cwd: folder, ignore: NOT_PAGES })).sort()) {
    const source = { path: join(folder, file), name: displayPath(join(folder, file)), isBuiltIn: false };
    const text = await readText(source);
    const strictKeys = Object.keys(modelSchema.shape);
    const { values } = parseFields(frontMatterOf(text), modelSchema, { file: source.name, strictKeys });
    models.push({ id: file.replace(/\.mdx$/, "").normalize(), about: values, source, text });
  }
  return models;
}

/** Gives each run the model that report.yaml names for it, or else the one of its own name. */
export function assignModels(reports: { report: Report; plan?: ReportPlan }[], models: ModelFile[]): void {
  const ids = models.map(({ id }) => id);
  for (const { report, plan } of reports) {
    const named = new Map(plan?.runs.flatMap(({ id, model }) => (model === undefined ? [] : [[id, model]])));
    for (const [run, model] of named) {
      const refuse = (problem: string, remedy: string): never => {
        throw new InputError(problem, remedy, plan?.locationOfSetting("runs"));
      };
      if (!ids.includes(model))
        refuse(
          `there is no ${MODELS_FOLDER}/${model}.mdx.`,
          `${didYouMean(model, ids)}Add that file, or remove \`model\` from the run ${quote(run)}.`,
        );
      if (!report.runs.some(({ id }) => id === run))
        refuse(
          `the file of ${quote(run)} holds several runs, which cannot all be ${quote(model)}.`,
          "Name each model's file after its run instead.",
        );
    }
    for (const { runs } of withAllParts([report]))
      for (const run of runs) run.model = named.get(run.id) ?? ids.find((id) => id === run.id.normalize());
  }
  const all = reports.map(({ report }) => report);
  for (const suite of all.filter(isSuite)) takeFromDatasets(suite, withAllParts(all));
  for (const model of models) refuseRivalClaims(model, claimsOn(model.id, all));
}

/** A suite's run is the model that it is in all the reports that the suite lists. */
function takeFromDatasets({ runs, datasets = [] }: Report, reports: Report[]): void {
  const members = reports.filter(({ id }) => datasets.some(({ report }) => report === id));
  for (const run of runs) {
    const [model, ...others] = new Set(
      members.flatMap((own) => own.runs.filter(({ id }) => id === run.id).map(({ model }) => model)),
    );
    if (!others.length) run.model ??= model;
  }
}

/** One file may be a run of several reports. Two different results cannot both be the model's. */
function refuseRivalClaims({ id, source }: ModelFile, claims: Evaluation[]): void {
  const differ = ({ report, run }: Evaluation, other: Evaluation): boolean => {
    const [own, theirs] = [run, other.run].map(({ metrics }) => metrics[report.primary]?.value);
    return report === other.report || (own != null && theirs != null && !isSameValue(own, theirs));
  };
  for (const [index, claim] of claims.entries()) {
    const rival = claims
      .slice(0, index)
      .find((other) => datasetKey(other.report) === datasetKey(claim.report) && differ(other, claim));
    if (!rival) continue;
    const [first, second] = [rival, claim].map(({ report, run }) => `${quote(run.id)} in ${quote(report.id)}`);
    throw new InputError(
      `two runs are the model ${quote(id)} on the data set ${quote(datasetKey(claim.report))}: ${first} and ${second}.`,
      "Give one of them another `model` or name. If the data differ, give the reports different `dataset` ids or splits.",
      { file: source.name },
    );
  }
}

/** Only a whole project can tell. */
export function refuseUnusedModels(models: ModelFile[], reports: Report[]): void {
  const unused = models.find(({ id }) => !claimsOn(id, reports).length);
  if (!unused) return;
  const free = [...new Set(reports.flatMap(({ runs }) => runs.filter(({ model }) => !model).map(({ id }) => id)))];
  throw new InputError(
    `no run belongs to the model ${quote(unused.id)}.`,
    `${didYouMean(unused.id, free)}Name the file after a run (${quoteList(free)}), or give a run \`model: ${unused.id}\` in its report.yaml. Until it has results, start the file's name with an underscore.`,
    { file: unused.source.name },
  );
}
