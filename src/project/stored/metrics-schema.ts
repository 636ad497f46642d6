import { z } from "zod/v4";
import { FORMAT_VERSION } from "../../results/report.ts";

// Every object is open, since a format version may gain fields. What the first release did not write is optional.
const object = z.looseObject;
const text = z.string();
const number = z.number();
const names = z.array(text);
const verdict = z.enum(["better", "worse", "unclear"]);
const format = z.enum(["percent", "points", "decimal", "count", "quantity"]);

export const measurement = object({
  value: number.nullable().describe("Null where the metric is undefined on the data."),
  reason: text.optional().describe("Why the value is null."),
  interval: z.tuple([number, number]).optional().describe("At 95%."),
  noInterval: text.optional().describe("Why a value has no interval."),
  method: text.optional(),
  standardError: number.nullish(),
  folds: object({ count: number, mean: number, sd: number }).optional(),
  pooled: number.optional(),
  overTrueClasses: object({ value: number, interval: z.tuple([number, number]).optional() })
    .optional()
    .describe("The mean without the classes that are only predicted, if there are any."),
}).meta({ id: "measurement" });
const metrics = z.record(text, measurement).meta({ id: "metrics", description: "By the metric's id." });
export const terms = z
  .record(text, z.union([number, z.array(number.nullable()), z.null()]))
  .meta({ id: "terms", description: "The numbers that fill in the formulas." });
const warning = object({
  code: text,
  message: text,
  voids: names.optional().describe("The runs that get no verdict."),
}).meta({ id: "warning" });
const section = object({
  id: text,
  title: text,
  text: names,
  formulas: z.array(object({ metric: text, run: text.optional(), class: text.optional() })),
  figures: z.array(object({ kind: text, id: text, title: text, description: text })),
}).meta({ id: "section", description: "A part of the page. Its wording and order may change." });

export const datasetResults = z
  .array(
    measurement.extend({
      label: text,
      metric: text.describe("The id of the data set's primary metric, whose value this is."),
      count: number.nonnegative(),
      standing: z.enum(["best", "tied"]).optional().describe("`tied`: the data cannot tell it from the best."),
      metrics: metrics.optional(),
      invalid: z.boolean().optional().describe("A warning of the data set's report voids it."),
      subjects: z.array(measurement.extend({ label: text, count: number })).optional(),
      testSet: text.optional(),
      settings: z.record(text, z.unknown()).optional(),
    }),
  )
  .describe("In a suite: the run on each data set.");

const storedRun = object({
  id: text,
  count: number.nonnegative().describe("How many units it was measured on."),
  positive: text.optional(),
  threshold: number.optional(),
  metrics,
  terms: terms.optional(),
  datasets: datasetResults.optional(),
  classes: z.array(object({ label: text, support: number, metrics, terms: terms.optional() })).optional(),
  stored: object({ file: text, testSet: text.optional(), inputs: text.optional() })
    .optional()
    .describe("Present for a run that was read from stored results, without its rows."),
});

const authorsWords = z.record(text, text).optional();

/** What evalbook reads of a report when its candidate is a run of another. */
export const storedReport = object({
  id: text,
  task: text,
  unit: object({ one: text, many: text }),
  model: authorsWords.describe("As report.yaml gives it."),
  modelFile: authorsWords.describe("The front matter of the candidate's file in models/."),
  dataset: authorsWords.describe("As report.yaml gives it."),
  headline: names.describe("The ids of the metrics to lead with."),
  primary: text.optional().describe("The id of the metric that decides."),
  candidate: text.optional().describe("The run that the report is about. Without it, the last."),
  partOf: object({ id: text, title: text })
    .optional()
    .describe("The suite, for a data set's report that is only a part of one."),
  runs: z.array(storedRun).min(1),
  warnings: z.array(warning).optional(),
  definitions: z
    .array(
      object({
        id: text,
        name: text,
        symbol: text,
        formula: text,
        meaning: text,
        format,
        page: text,
        better: z.enum(["higher", "lower", "neither"]),
        range: z.tuple([number.nullable(), number.nullable()]).describe("Null is unbounded."),
      }),
    )
    .optional(),
  terms: z
    .record(text, object({ symbol: text, meaning: text, format }))
    .optional()
    .describe("What the formulas' names stand for."),
  provenance: object({
    version: text,
    inputs: z.array(object({ name: text, bytes: number, sha256: text })),
    settings: object({ runs: z.array(object({ id: text, file: text.optional() })).optional() }),
    testSet: text.optional().describe("A fingerprint of the candidate's truths and ids."),
  }).optional(),
});

const mistakes = z
  .array(object({ id: text.optional(), truth: text.optional(), prediction: text.optional() }))
  .optional();

const run = storedRun.extend({
  model: text.optional().describe("The id of its file in models/."),
  slices: z.array(object({ column: text, label: text, count: number, metrics, worse: names, mistakes })),
  sliceChanges: z
    .array(
      object({
        column: text,
        label: text,
        count: number,
        metric: text,
        before: number,
        after: number,
        difference: measurement,
        pAdjusted: number.nullable(),
        verdict,
      }),
    )
    .optional()
    .describe("Each slice against the baseline, corrected for the number of slices."),
  weakSpots: z.array(object({ where: z.record(text, text), count: number, metrics, mistakes })).optional(),
  periods: z
    .array(
      object({
        label: text,
        count: number.describe("With the rows that have no truth."),
        labelled: number.optional().describe("How many have a truth, where some do not."),
        unpredicted: number.optional().describe("How many more rows have no prediction."),
        metrics,
        worse: names,
        columns: z
          .array(measurement.extend({ column: text }))
          .optional()
          .describe("The PSI of each column in `slices`."),
      }),
    )
    .optional()
    .describe("Oldest first."),
  fairness: z.array(object({ column: text, metrics })).optional(),
  mistakes,
  trivial: object({ name: text, description: text, metrics }).optional().describe("The dummy baseline."),
  warnings: z.array(warning),
  readings: z.array(object({ subject: text, source: text, why: text })).describe("How the files were read."),
  sections: z.array(section),
});

const withheld = text
  .optional()
  .describe("Why there is no verdict: invalid run, test set, settings, direction, chosen threshold, folds or rivals.");
const pair = { baseline: text, run: text, metric: text, verdict, withheld };
const report = storedReport.extend({
  title: text,
  description: text.optional(),
  owner: text.optional(),
  tags: names.optional(),
  date: text.optional().describe("That of report.yaml, or else of the latest entry of the history."),
  facts: z.array(object({ name: text, value: text })),
  runs: z.array(run).min(1),
  baseline: text.optional().describe("The run that the others are compared with. Without it, the first."),
  decision: object(pair).optional().describe("The candidate against the baseline on the primary metric."),
  comparisons: z.array(
    object({
      ...pair,
      test: text,
      paired: z.boolean(),
      difference: measurement,
      standardError: number.nullable(),
      detectable: number.optional(),
      lift: measurement.optional(),
      degrees: number.optional().describe("The degrees of freedom of a t test."),
      overTrueClasses: object({ baseline: number, run: number })
        .optional()
        .describe("The means over the truth's classes, which are compared where a run predicts other classes too."),
      pValue: number.nullable(),
      pAdjusted: number.nullable(),
    }),
  ),
  datasets: z
    .array(
      object({
        label: text,
        task: text,
        metric: object({ id: text, name: text }),
        report: text.describe("The id of its own report."),
        change: object({ ...pair, difference: measurement, pAdjusted: number.nullable() })
          .optional()
          .describe("The candidate against the baseline, corrected for the number of data sets."),
      }),
    )
    .optional()
    .describe("For a suite."),
  leaderboard: z
    .array(object({ run: text, rank: z.int().nullable(), tiedWithBest: z.boolean(), beats: names }))
    .optional()
    .describe("Best first."),
  history: z
    .array(object({ label: text, date: text, commit: text.optional(), changed: text.optional(), metrics }))
    .optional()
    .describe("Oldest first."),
  timeAxis: object({ column: text, period: text.optional() }).optional(),
  verdicts: names,
  findings: z.array(object({ code: text, text, severity: number })).optional(),
  gates: z.array(
    object({ gate: text, metric: text, run: text, passed: z.boolean(), waived: z.boolean().optional(), finding: text }),
  ),
  sections: z.array(section),
});

export const metricsSchema = object({ formatVersion: z.literal(FORMAT_VERSION), reports: z.array(report) });

/** metrics.schema.json holds a copy, which a test keeps equal to it. */
export function metricsJsonSchema(): object {
  const override = ({ jsonSchema }: { jsonSchema: { id?: string } }): void => {
    // Validators take `id` for a keyword of an older draft.
    delete jsonSchema.id;
  };
  return { title: "The results of evalbook", ...z.toJSONSchema(metricsSchema, { target: "draft-7", override }) };
}
