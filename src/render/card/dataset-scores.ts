// A run's result on each data set, whether that is a report, one of a suite's, or only stored.
import type { Metric } from "../../formula/metric.ts";
import { DEFAULT_LOCALE } from "../../locales/languages.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Dataset } from "../../results/about.ts";
import { claimsOn, datasetKey, type Evaluation, evaluationsOf, withAllParts } from "../../results/models.ts";
import { type DatasetResult, definitionOf, type Report, type Run, voidingWarning } from "../../results/report.ts";
import { AVERAGE, resultOn, WIN_RATE } from "../../results/suite.ts";
import { taskCalled } from "../../tasks/registry.ts";
import { metricsOf } from "../score-tables.ts";
import { oneLine } from "./yaml-text.ts";

export interface DatasetScore extends Pick<Report, "task" | "hubTask" | "unit"> {
  name: string;
  /** The Hub's metadata makes ids of these, so they are the same in every language. */
  untranslated: Names;
  /** The id of the report that has it. */
  origin: string;
  /** Its name with the split. No other data set of the card has it. */
  label: string;
  dataset: Dataset;
  /** The primary metric, and then the headline's others. */
  metrics: Metric[];
  /** Absent where the run lacks the data set. */
  result?: Pick<DatasetResult, "count" | "invalid"> & { metrics: Run["metrics"] };
  /** Absent where the data set's report is not at hand. */
  evaluation?: Evaluation;
}

type Names = Pick<DatasetScore, "name" | "label">;
type Found = Omit<DatasetScore, "label" | "untranslated">;

export function hasDatasets({ datasets, storedDatasets }: Report): boolean {
  return Boolean(datasets ?? storedDatasets);
}

/** `reports` are the project's, among which a suite's data sets may be. */
export function scoresOfRun(evaluation: Evaluation, reports: Report[], locale: Locale): DatasetScore[] {
  return labelled(scoresIn(evaluation, withAllParts([...reports, evaluation.report]), locale), locale);
}

/** A data set on which it has only a result that is not valid is among them, so that the card can say so. */
export function scoresOfModel(model: string, reports: Report[], locale: Locale): DatasetScore[] {
  const { datasets, suites } = evaluationsOf(model, reports);
  const all = withAllParts(reports);
  const valid = new Set(datasets.map(({ report }) => datasetKey(report)));
  const voided = claimsOn(model, reports).filter(
    ({ report }) => !hasDatasets(report) && !valid.has(datasetKey(report)),
  );
  const own = [...datasets, ...new Map(voided.map((one) => [datasetKey(one.report), one])).values()];
  const found = own.flatMap((evaluation) => scoresIn(evaluation, all, locale));
  // A suite may be the only report that says which model a run is, and a stored run is in none of its data sets' reports.
  const keyOf = ({ origin, name, dataset, evaluation }: Found): string =>
    evaluation ? datasetKey(evaluation.report) : JSON.stringify([dataset.id ?? origin, name]);
  const known = new Set(found.map(keyOf));
  for (const score of suites.flatMap((evaluation) => scoresIn(evaluation, all, locale))) {
    const { model: other = model } = score.evaluation?.run ?? {};
    if (!score.result || other !== model || known.has(keyOf(score))) continue;
    known.add(keyOf(score));
    found.push(score);
  }
  return labelled(found, locale);
}

/** The value of its primary metric, unless there is none to publish. */
export function primaryValue({ result, metrics: [primary] }: DatasetScore): number | undefined {
  return (result && !result.invalid ? result.metrics[primary.id]?.value : undefined) ?? undefined;
}

function scoresIn(evaluation: Evaluation, reports: Report[], locale: Locale, label?: string): Found[] {
  const { report, run } = evaluation;
  const members = report.datasets ?? report.storedDatasets;
  if (!members) return [scoreOf(evaluation, label ?? labelInSuite(report, reports))];
  return members.flatMap(({ label, task, metric, unit, about: dataset = {}, report: id }): Found[] => {
    const member = report.datasets && reports.find((own) => own.id === id);
    const there = member?.runs.find((own) => own.id === run.id);
    if (member && there) return scoresIn({ report: member, run: there }, reports, locale, label);
    const stored = resultOn(run, label);
    // A suite within a suite is no data set.
    if (stored && [AVERAGE, WIN_RATE].includes(stored.metric)) return [];
    const result = stored && { ...stored, metrics: { ...stored.metrics, [stored.metric]: stored } };
    const { hubTask } = taskCalled(task)?.in(locale) ?? {};
    const name = dataset.name || dataset.id || label;
    return [{ name, dataset, task, hubTask, unit, metrics: [metric], result, origin: report.id }];
  });
}

function labelInSuite({ id, partOf }: Report, reports: Report[]): string | undefined {
  return reports.find((own) => own.id === partOf?.id)?.datasets?.find(({ report }) => report === id)?.label;
}

function scoreOf(evaluation: Evaluation, label?: string): Found {
  const { report, run } = evaluation;
  const { id, dataset = {}, task, hubTask, unit, primary, headline, partOf } = report;
  const others = metricsOf(report, [run], headline).filter((metric) => metric.id !== primary);
  return {
    name: dataset.name || dataset.id || (label ?? id.replace(/.*\//, "")),
    dataset,
    task,
    hubTask,
    unit,
    metrics: [definitionOf(report, primary) as Metric, ...others],
    result: { count: run.count, metrics: run.metrics, invalid: voidingWarning(report, run.id) && true },
    evaluation,
    origin: partOf?.id ?? id,
  };
}

function labelled(found: Found[], locale: Locale): DatasetScore[] {
  const originals = found.map((own) => ({ ...own, name: own.dataset.originalName ?? own.name }));
  const [names, untranslated] = [namesOf(found, locale), namesOf(originals, DEFAULT_LOCALE)];
  return found.map((own, index) => ({ ...own, ...names[index], untranslated: untranslated[index] }));
}

/** Namesakes are told apart by their task on the Hub, else by their report, else by their place. */
function namesOf(found: Found[], { card: { datasets: words } }: Locale): Names[] {
  const labelOf = ({ name, dataset: { split } }: Found): string =>
    oneLine(split ? words.withSplit({ name, split }) : name);
  const qualifiers = [
    (own: Found) => own.dataset.taskId,
    (own: Found) => own.origin,
    (_: Found, index: number) => String(index + 1),
  ];
  let scores = found;
  for (const qualifierOf of qualifiers) {
    const labels = scores.map(labelOf);
    scores = scores.map((own, index) => {
      const isShared = labels.indexOf(labels[index]) !== labels.lastIndexOf(labels[index]);
      const qualifier = isShared && qualifierOf(own, index);
      return qualifier ? { ...own, name: words.qualified({ name: own.name, qualifier }) } : own;
    });
  }
  return scores.map((own) => ({ name: own.name, label: labelOf(own) }));
}
