import { z } from "zod/v4";
import { InputError } from "../../core/errors.ts";
import { withoutSecrets } from "../../core/run-names.ts";
import { quote } from "../../core/wording.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Provenance } from "../../results/about.ts";
import type { Report, Scorecard } from "../../results/report.ts";
import { FORMAT_VERSION, voidingWarning } from "../../results/report.ts";
import type { HistoryEntry, StoredAbout, StoredRun } from "../../results/stored.ts";
import { originOf } from "../../results/stored.ts";
import { datasetResults, measurement, storedReport, terms } from "./metrics-schema.ts";

const REMEDY = "Restore the file, or write it again with `evalbook metrics --json` or `evalbook record`.";

const entrySchema = z.object({
  label: z.string().min(1),
  date: z.iso.date(),
  /** Orders the entries of one day. */
  recordedAt: z.string().optional(),
  commit: z.string().optional(),
  acceptedAsNew: z.boolean().optional(),
  task: z.string(),
  count: z.number().nonnegative(),
  positive: z.string().optional(),
  threshold: z.number().optional(),
  testSet: z.string().optional(),
  inputs: z.string().optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
  metrics: z.record(
    z.string(),
    z.object({ ...measurement.shape, formula: z.string().optional(), basis: z.string().optional() }),
  ),
  terms: terms.optional(),
  datasets: datasetResults.optional(),
});

/** A file of history/. */
export type EntryFile = z.infer<typeof entrySchema> & { formatVersion: number };

/** A stored run, and the report around it where the file has one. */
export interface StoredResults {
  run: StoredRun;
  report?: Pick<Report, "unit" | "headline" | "definitions"> &
    Partial<Pick<Report, "primary" | "terms" | "partOf">> &
    StoredAbout;
}

export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`the file is not valid JSON: ${(error as Error).message}.`, REMEDY, { file });
  }
}

/** The run that a metrics.json or an entry of history/ stands for in the report `reportId`. Nothing if it has only other reports. */
export function storedResultsIn(data: unknown, file: string, reportId: string): StoredResults | undefined {
  const reports = storedReportsIn(data, file);
  return reports.length === 1 ? reports[0] : reports.find(({ id }) => id === reportId);
}

/** Each report's candidate. An entry of history/ is one, with no id. */
export function storedReportsIn(data: unknown, file: string): (StoredResults & { id: string })[] {
  if ("label" in Object(data)) return [{ id: "", run: entryIn(data, file) }];
  const { reports } = checked(z.object({ reports: z.array(z.looseObject({ id: z.string() })) }), data, file);
  const { formatVersion } = data as EntryFile;
  return reports.map((report) => ({
    id: report.id,
    ...candidateOf(checked(storedReport, { ...report, formatVersion }, file), file),
  }));
}

function candidateOf(report: z.output<typeof storedReport>, file: string): StoredResults {
  const { runs, provenance, warnings = [], task } = report;
  const run = runs.find(({ id }) => id === report.candidate) ?? runs[runs.length - 1];
  const definitions = (report.definitions ?? []) as Metric[];
  const { id, count, positive, threshold, classes = [] } = run;
  const scorecardOf = ({ metrics, terms = {} }: Pick<typeof run, "metrics" | "terms">): Scorecard =>
    ({ metrics, terms }) as Scorecard;
  const { file: _, ...inherited } = run.stored ?? {};
  const own = originOf(
    provenance as Provenance,
    id,
    runs.map((other) => other.id),
  );
  const voiding = voidingWarning({ warnings }, id)?.message;
  return {
    report: { ...report, definitions } as StoredResults["report"],
    run: {
      id: withoutSecrets(id),
      count,
      positive,
      threshold,
      ...scorecardOf(run),
      classes: classes.map((one) => ({ label: one.label, support: one.support, ...scorecardOf(one) })),
      datasets: run.datasets as StoredRun["datasets"],
      task,
      file,
      origin: run.stored ? inherited : { ...own, testSet: provenance?.testSet },
      formulas: Object.fromEntries(definitions.map((metric) => [metric.id, metric.formula])),
      bases: Object.fromEntries(definitions.map((metric) => [metric.id, metric.basis])),
      voiding: voiding && withoutSecrets(voiding),
    },
  };
}

export function entryIn(data: unknown, file: string): HistoryEntry & { recordedAt?: string } {
  const { label, testSet, inputs, settings, metrics, terms = {}, datasets, ...rest } = checked(entrySchema, data, file);
  const formulas: Record<string, string> = {};
  const bases: Record<string, string> = {};
  for (const id in metrics) {
    const { formula, basis } = metrics[id];
    if (basis) bases[id] = basis;
    if (formula) formulas[id] = formula;
    Object.assign(metrics[id], { formula: undefined, basis: undefined });
  }
  return {
    ...rest,
    id: label,
    file,
    origin: { testSet, inputs, settings },
    classes: [],
    datasets: datasets as StoredRun["datasets"],
    formulas,
    bases,
    ...({ metrics, terms } as Scorecard),
  };
}

function checked<Schema extends z.ZodType>(schema: Schema, data: unknown, file: string): z.output<Schema> {
  const { formatVersion } = Object(data);
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) {
    const problem = `the file has format version ${formatVersion}, and this evalbook reads version ${FORMAT_VERSION}.`;
    throw new InputError(problem, "A later evalbook wrote it. Update this one.", { file });
  }
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success && formatVersion === FORMAT_VERSION) return parsed.data;
  const { path, input } = parsed.error?.issues[0] ?? { path: ["formatVersion"], input: formatVersion };
  const found = input === undefined ? "is missing" : `is ${quote(JSON.stringify(input))}`;
  throw new InputError(`the stored results are damaged: \`${path.join(".") || "the file"}\` ${found}.`, REMEDY, {
    file,
  });
}
