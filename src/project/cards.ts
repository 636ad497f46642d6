// Which card a project gives for a report and a run.
import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { localeFor } from "../locales/locale-for.ts";
import type { Card } from "../render/card/card.ts";
import { hasCard } from "../render/card/outline.ts";
import { reportCard } from "../render/card/report-card.ts";
import { leadingRun, type Report, type Run } from "../results/report.ts";
import { type ProjectReport, planAt } from "./load-reports.ts";
import type { ModelFile } from "./models.ts";
import type { Project } from "./project.ts";
import { memberFilesOf } from "./report-folders.ts";

/** The card of the one report that can have one, by default of its candidate. */
export async function cardOfReport(project: Project, runId?: string): Promise<Card> {
  const { report, plan } = chooseReport(project);
  const run = runId === undefined ? leadingRun(report) : runNamed(report, runId);
  const model = project.models?.find(({ id }) => id === run.model);
  // report.yaml's `model` describes the candidate.
  const isDescribed = plan?.about.model && run === leadingRun(report);
  const members = await Promise.all((plan ? memberFilesOf(plan) : []).map((path) => planAt(path)));
  return reportCard(report, run, localeFor(report.lang), {
    facts: model && !isDescribed ? { about: { name: model.id, ...model.about }, file: fileOf(model) } : undefined,
    reports: project.reports.map((entry) => entry.report),
    members: members.map(({ about }) => about.id),
  });
}

/** From the project's root, so that a card is the same wherever the command is run. */
export function fileOf({ id }: ModelFile): string {
  return `models/${id}.mdx`;
}

function chooseReport({ reports, models = [] }: Project): ProjectReport {
  const described = reports.filter(({ report }) => hasCard(report));
  const candidates = described.length ? described : reports;
  if (candidates.length === 1) return candidates[0];
  const ids = candidates.map(({ report }) => report.id);
  const orModel = models.length ? ` For one card over all of a model's reports, add --model ${models[0].id}.` : "";
  throw new InputError(
    `a card is about one report, and the project has ${quoteList(ids)}.`,
    `Name its folder, as in \`evalbook card reports/${ids[0]}\`.${orModel}`,
  );
}

function runNamed({ runs }: Report, wanted: string): Run {
  const ids = runs.map(({ id }) => id);
  if (ids.includes(wanted)) return runs[ids.indexOf(wanted)];
  throw new InputError(`there is no run ${quote(wanted)}.`, `${didYouMean(wanted, ids)}Choose from ${quoteList(ids)}.`);
}
