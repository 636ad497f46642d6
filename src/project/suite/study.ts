// What a suite of other reports has in place of files.
import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { suiteStudy } from "../../engine/suite-study.ts";
import type { Study } from "../../engine/task.ts";
import type { DatasetReport } from "../../evaluate/suite/datasets.ts";
import type { Locale } from "../../locales/locale.ts";
import { phrases } from "../../locales/phrases.ts";
import type { Provenance } from "../../results/about.ts";
import { DATASET } from "../../results/suite.ts";
import type { ReportPlan } from "../report-plan.ts";

export function studyOfReports(datasets: DatasetReport[], locale: Locale): Study {
  const { reports, listed } = phrases.suite.readings;
  const reading = { subject: DATASET, source: reports({ count: datasets.length }), why: listed };
  return suiteStudy(
    datasets.map(({ report }) => report),
    reading,
    locale,
  );
}

/** The run that all the reports are about, where it had rivals. */
export function sharedCandidate(datasets: DatasetReport[]): string | undefined {
  const [{ report }] = datasets;
  const isShared = datasets.every((own) => own.report.candidate === report.candidate);
  return isShared && report.runs.length > 1 ? report.candidate : undefined;
}

/** A change to any of the reports' files or settings makes other results of the suite. */
export function addInputsOf(datasets: DatasetReport[], provenance: Provenance, { suite }: ReportPlan): void {
  for (const { label, report } of datasets)
    provenance.inputs.push(
      ...(report.provenance?.inputs ?? []).map((own) => ({ ...own, name: `${label}/${own.name}` })),
    );
  provenance.settings.suite = suite;
}

export function checkDatasetLabels({ datasets = {} }: ReportPlan, study: Study): void {
  const labels = study.datasets?.map(({ label }) => label) ?? [];
  const unknown = Object.keys(datasets).find((label) => !labels.includes(label));
  if (unknown === undefined) return;
  const remedy = labels.length
    ? `${didYouMean(unknown, labels)}Choose from ${quoteList(labels, 40)}.`
    : "The report is not a suite from a long table or from logs. Describe its data under `dataset`.";
  throw new InputError(`there is no data set ${quote(unknown)}.`, remedy, { setting: "datasets" });
}
