// A suite whose data sets come from its own files: a report is made of each, and then the suite of those.
import { checksumOf } from "../../core/checksum.ts";
import type { Study } from "../../engine/task.ts";
import type { DatasetReport } from "../../evaluate/suite/datasets.ts";
import { testSetOf } from "../../evaluate/test-set.ts";
import type { About, Origin } from "../../results/about.ts";
import type { Report } from "../../results/report.ts";
import { AVERAGE, SUITE, WIN_RATE } from "../../results/suite.ts";
import type { ReportOptions } from "../options.ts";

type Build = (study: Study, about: About, options: ReportOptions) => Report;
type Part = NonNullable<Study["datasets"]>[number];

export function withParts(study: Study, about: About, options: ReportOptions, build: Build): Report {
  const parts = study.datasets ?? [];
  const hasPrimary = ({ study: { task, samples } }: Part): boolean =>
    samples.some(({ units }) => task.measures(units).metrics.some(({ id }) => id === options.primary));
  const isOfDatasets = ![undefined, AVERAGE, WIN_RATE].includes(options.primary);
  const having = isOfDatasets ? parts.filter(hasPrimary) : [];
  // One that no data set has is left to be refused.
  const takesPrimary = (part: Part): boolean => isOfDatasets && (having.includes(part) || !having.length);
  const suiteFor = (candidate?: string): Report => {
    const datasets = parts.map((part): DatasetReport => {
      const own = { ...options, candidate, primary: takesPrimary(part) ? options.primary : undefined };
      return { label: part.label, subjects: part.subjects, report: partReport(part, about, own, build) };
    });
    const ofRows = study.task.id === SUITE ? { slices: undefined, fairness: undefined, show: undefined } : {};
    const report = build(study, about, { ...options, ...ofRows, datasets });
    return { ...report, parts: datasets.map((dataset) => dataset.report) };
  };
  const report = suiteFor(options.candidate);
  // The best of the suite is known only now, and its data sets' pages must be about that run.
  const isAboutOthers = report.parts?.some(
    ({ candidate, runs }) => candidate !== report.candidate && runs.some(({ id }) => id === report.candidate),
  );
  return isAboutOthers && options.candidate === "best" ? suiteFor(report.candidate) : report;
}

function partReport({ label, study }: Part, suite: About, options: ReportOptions, build: Build): Report {
  const ids = study.samples.map(({ id }) => id);
  const ifThere = (name?: string): string | undefined => (name !== undefined && ids.includes(name) ? name : undefined);
  const originOf = (id: string): Origin => ({
    ...options.past?.originOf(id),
    testSet: testSetOf(study.samples[ids.indexOf(id)]),
  });
  const about: About = {
    id: partId(suite, label),
    title: label,
    dataset: { name: label, ...options.aboutDatasets?.[label] },
    provenance: suite.provenance && { ...suite.provenance },
  };
  const isAlone = ids.length === 1;
  const report = build(study, about, {
    ...options,
    baseline: isAlone ? undefined : options.baseline === "previous" ? "previous" : ifThere(options.baseline),
    candidate: isAlone ? undefined : ifThere(options.candidate),
    gates: undefined,
    onTable: undefined,
    past: { runs: [], history: [], originOf },
    partOf: { id: suite.id, title: suite.title },
  });
  if (about.provenance) about.provenance.testSet = originOf(report.candidate).testSet;
  return report;
}

/** A report of its own, as a page under a suite. */
export function asPart(report: Report, { id, title }: About, label: string): Report {
  const runs = report.runs.map((run) =>
    run.id === report.candidate ? run : { ...run, sections: [], live: undefined },
  );
  return { ...report, id: partId({ id, title }, label), partOf: { id, title }, runs };
}

/** A slash would be one more folder, and macOS and Windows take A and a for the same one. */
function partId({ id }: About, label: string): string {
  const name = label.replaceAll("/", " ").toLowerCase();
  return `${id}/datasets/${name === label ? name : `${name}-${checksumOf(label)}`}`;
}
