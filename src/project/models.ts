// The files in models/, and which runs belong to each.
import { join } from "node:path";
import { glob } from "tinyglobby";
import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { isSameValue } from "../evaluate/stored-test.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { claimsOn, datasetKey, type Evaluation, isSameEvaluation, withAllParts } from "../results/models.ts";
import { leadingRun, type Report, type Run } from "../results/report.ts";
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
    const { values } = parseFields(frontMatterOf(text), modelSchema, { file: source.name });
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
      if (!ids.includes(model.normalize()))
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
  }
  const all = reports.map(({ report }) => report);
  for (const { runs } of withAllParts(all))
    for (const run of runs) run.model = ids.find((id) => id === (run.model ?? run.id).normalize());
  const byId = new Map(withAllParts(all).map((report) => [report.id, report]));
  for (const suite of withAllParts(all).filter(isSuite))
    for (const run of suite.runs) run.model = modelIn(suite, run, byId);
  for (const report of all) report.modelFile = models.find(({ id }) => id === leadingRun(report).model)?.about;
  for (const model of models) refuseRivalClaims(model, claimsOn(model.id, all));
}

/** A suite's run is the model that it is on all the data sets. An average over different models is none of them. */
function modelIn({ datasets = [] }: Report, run: Run, reports: Map<string, Report>): string | undefined {
  const members = run.stored ? [] : datasets.flatMap(({ report }) => reports.get(report) ?? []);
  const models = new Set(
    members.flatMap((member) =>
      member.runs.filter(({ id }) => id === run.id).map((own) => modelIn(member, own, reports)),
    ),
  );
  if (!models.size) return run.model;
  return models.size === 1 ? [...models][0] : undefined;
}

/** One file may be a run of several reports. Two different results cannot both be the model's. */
function refuseRivalClaims({ id, source }: ModelFile, all: Evaluation[]): void {
  // What the history recorded under this name is the past, and no setting could give it to another model.
  const claims = all.filter(({ run }) => !run.stored?.file.startsWith("history/"));
  for (const [index, claim] of claims.entries()) {
    const rival = claims.slice(0, index).find((other) => isSameEvaluation(other, claim) && differ(other, claim));
    if (!rival) continue;
    const [first, second] = [rival, claim].map(({ report, run }) => `${quote(run.id)} in ${quote(report.id)}`);
    throw new InputError(
      `two runs are the model ${quote(id)} on the data set ${quote(datasetKey(claim.report))}: ${first} and ${second}.`,
      "Give one of them another `model` or name. If the data differ, give the reports different `dataset` ids or splits.",
      { file: source.name },
    );
  }
}

function differ(first: Evaluation, second: Evaluation): boolean {
  if (first.report === second.report) return true;
  // A win rate changes with the rivals. The suites' data sets are checked one by one.
  if (isSuite(first.report)) return false;
  const areSame = (ids: string[]): boolean[] =>
    ids.flatMap((id) => {
      const [own, theirs] = [first, second].map(({ run }) => run.metrics[id]?.value);
      return own == null || theirs == null ? [] : isSameValue(own, theirs);
    });
  const primaries = areSame([first.report.primary, second.report.primary]);
  return (primaries.length ? primaries : areSame(first.report.headline)).includes(false);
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
