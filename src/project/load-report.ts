import { resolve } from "node:path";
import { InputError, inputErrorsIn } from "../core/errors.ts";
import { studyWithoutRows } from "../evaluate/stored-runs.ts";
import type { DatasetReport } from "../evaluate/suite/datasets.ts";
import { displayPath } from "../io/display-path.ts";
import { withLabel } from "../io/progress.ts";
import type { Sources } from "../io/source.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import type { Locale } from "../locales/locale.ts";
import { buildReport } from "../report/build-report.ts";
import type { TableListener } from "../report/mistakes/examples.ts";
import { withAllParts } from "../results/models.ts";
import type { Report } from "../results/report.ts";
import { addStoredAbout } from "../results/stored.ts";
import { taskCalled } from "../tasks/registry.ts";
import type { Cache } from "./cache.ts";
import { cachedReport } from "./cached-report.ts";
import type { ShownUnits } from "./pictures/add-pictures.ts";
import { addPictures } from "./pictures/add-pictures.ts";
import { blamingPlugins } from "./plugins.ts";
import { RecordedSources } from "./provenance.ts";
import { readStudy } from "./read-study.ts";
import { pathsIn, type ReportPlan, withPublicRuns } from "./report-plan.ts";
import { pastOf } from "./stored/past.ts";
import { splitStored } from "./stored/read-stored.ts";
import { addInputsOf, checkDatasetLabels, sharedCandidate, studyOfReports } from "./suite/study.ts";
import type { TeamDefinitions } from "./team/definitions.ts";
import { withTeamMetrics } from "./team/extend-study.ts";
import { teamWarnings } from "./team/warnings.ts";

/** The metrics of a smaller file are there before a label could be read. */
const LARGE_BYTES = 10e6;

export interface LoadOptions {
  /** False leaves out intervals, tests and gates. */
  intervals?: boolean;
  /** Adds what a site's controls need. */
  live?: boolean;
  /** The results are for `record`, which needs no baseline. */
  isRecording?: boolean;
  team?: TeamDefinitions;
  /** The default is English. */
  locale?: Locale;
  cache?: Cache;
  /** For a plan with `suite`: the reports that it lists. */
  datasets?: DatasetReport[];
  /** Is told each path that a report names, also one that is missing. */
  onRead?(path: string): void;
  /** Is told each report that did not come from the cache. */
  onComputed?(report: Report): void;
}

export function loadReport(
  plan: ReportPlan,
  { onRead, onComputed, cache, ...options }: LoadOptions = {},
): Promise<Report> {
  for (const written of pathsIn(plan)) onRead?.(resolve(plan.folder, written));
  if (plan.images !== undefined) onRead?.(resolve(plan.folder, plan.images));
  if (plan.history) onRead?.(plan.history);
  const compute = async (): Promise<Report> => {
    const report = await computeReport(withPublicRuns(plan), options);
    onComputed?.(report);
    return report;
  };
  // Combining reports takes no longer than finding the result in the cache would.
  return cache && !plan.suite
    ? cachedReport(
        cache,
        plan,
        { ...options, locale: [options.locale?.grammar.lang, ...(options.locale?.authored ?? [])] },
        compute,
      )
    : compute();
}

async function computeReport(
  plan: ReportPlan,
  { intervals, live, isRecording, team, locale = DEFAULT_LOCALE, datasets }: LoadOptions,
): Promise<Report> {
  const sources = new RecordedSources(plan.folder, plan.settings.encoding, plan.settings.decimal);
  try {
    const { stored, withRows } = await splitStored(plan, sources);
    const { run, report: around } = stored.at(-1) ?? {};
    const study = datasets
      ? studyOfReports(datasets, locale)
      : run && !withRows.runs.length
        ? studyWithoutRows(run, locale, taskCalled(run.task)?.in(locale), around)
        : withTeamMetrics(await readStudy(withRows, sources, locale, team), team, plan.settings);
    checkDatasetLabels(plan, study);
    const provenance = await sources.provenance(plan);
    if (datasets) addInputsOf(datasets, provenance, plan);
    const shown: ShownUnits[] = [];
    const onTable: TableListener = (table, sample, units) => shown.push({ table, sample, units });
    const { warnings, ...withPast } = await pastOf(plan, study, stored, provenance, isRecording);
    study.warnings.push(...warnings);
    const work = (): Report => {
      const report = buildReport(
        study,
        { ...plan.about, provenance },
        {
          candidate: datasets && sharedCandidate(datasets),
          ...plan.settings,
          ...withPast,
          intervals,
          live,
          onTable,
          datasets,
          aboutDatasets: plan.datasets,
        },
      );
      addStoredAbout(report, stored.find((own) => own.plan.id === report.candidate)?.report);
      for (const { runs } of withAllParts([report]))
        for (const own of runs) own.model = plan.runs.find(({ id }) => id === own.id)?.model;
      provenance.testSet = withPast.past.originOf(report.candidate).testSet;
      report.warnings.push(...teamWarnings(report, team, plan.settings, locale));
      return report;
    };
    const isLong = provenance.inputs.some(({ bytes }) => bytes > LARGE_BYTES);
    const report = isLong ? await withLabel("Computing the metrics", work) : work();
    // Without a site, pictures are still read for their warnings.
    if (live || plan.images !== undefined) await addPictures(report, study, shown, plan);
    return report;
  } catch (error) {
    sources.stop();
    const faults = inputErrorsIn(blamingPlugins(error));
    throw faults.length ? new AggregateError(faults.map((fault) => locate(fault, plan, sources))) : error;
  }
}

/** Turns the names that a report uses into places that the user can open. */
function locate({ problem, remedy, place }: InputError, plan: ReportPlan, sources: Sources): InputError {
  const path = place.file === undefined ? undefined : sources.pathOf(place.file);
  if (path) return new InputError(problem, remedy, { ...place, file: displayPath(path) });
  return new InputError(problem, remedy, place.file ? place : plan.locationOfSetting(place.setting ?? ""));
}
