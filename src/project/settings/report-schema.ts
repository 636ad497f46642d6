import { z } from "zod/v4";
import { type Capacity, PERIOD_LENGTHS } from "../../core/settings.ts";
import { capacityIn } from "../../engine/cutoffs.ts";
import { type AnyTask, roleNames, TASKS } from "../../tasks/registry.ts";
import { METRIC_FIELDS } from "../team/metric-keys.ts";
import { datasetSchema, modelSchema } from "./about-schema.ts";
import { byName, language, listOf, path, word } from "./schema-parts.ts";

const label = word
  .transform((text) => text.replace(/\s+/g, " ").trim())
  .pipe(z.string().min(1, { error: "Give some text" }));

const slicing = z.union([word, z.array(word).min(1)], { error: "Give a column's name, or a list of names" });

const NO_CUTOFF = { error: "Give a whole number such as 10, or a share such as 10%" };
const share = z
  .string()
  .refine((text) => typeof capacityIn(text) === "string", NO_CUTOFF)
  .transform((text) => capacityIn(text) as Capacity);
const cutoff = z.union([z.int(NO_CUTOFF).positive(NO_CUTOFF), share], NO_CUTOFF);

/** The keys that bear on the numbers in every task, but for `columns`. */
const SHARED_KEYS = {
  slices: listOf(slicing).describe(
    "Columns to break the metrics down by. A list among them crosses its columns, and `auto` searches for weak spots.",
  ),
  fairness: listOf(slicing).describe("Columns whose groups should be treated alike, such as `sex`."),
  show: listOf(word).describe("Columns that may be published with each example of a mistake. Any `show` adds the id."),
  gates: listOf(z.string()).describe(
    "What the candidate must meet, such as `f1 >= 0.8` or `roc_auc not worse by 0.01`.",
  ),
  where: word.describe('Keeps the rows that meet a condition, such as `split == "test" and age >= 18`.'),
  metrics: byName(z.strictObject(METRIC_FIELDS)).describe(
    "Metrics of your own for this report, such as `{lost: {formula: sum(amount * fn), better: lower}}`.",
  ),
  period: z
    .enum(PERIOD_LENGTHS)
    .describe("The length of the periods that `columns: {time}` is divided into. The default suits the data."),
  reference: word.describe("The period that drift is measured from, such as 2026-01. The default is the first."),
  dates: z.enum(["day-first", "month-first"]).describe("How to read a date such as 01/02/2024."),
  primary: word.describe("The metric that decides. The default is the task's own."),
  baseline: word.describe(
    "The run to compare with: the name of a run or a history entry, `previous`, or `recorded` for the latest entry. The default is the first run.",
  ),
  candidate: word.describe(
    "The run that the page and the gates are about: its name, or `best`. The default is the last.",
  ),
  unpaired: z
    .boolean()
    .describe(
      "True if the runs' test sets are separate random samples of one population. They are then compared unpaired.",
    ),
  classes: z
    .union([path, z.array(word).min(1)])
    .describe("Names for class numbers: a list, or a file with one name a line."),
  ignore: z
    .union([z.int(), z.string().min(1)])
    .describe(
      "The truth of rows or pixels to leave out, such as -100, or `none`. For masks the default is 255. In a benchmark, the score that marks an attempt as not scored.",
    ),
  categoryOffset: z.int().describe("Added to a run's category ids, or to the class numbers in its masks."),
  missing: z
    .enum(["skip", "error", "zero"])
    .describe(
      "`skip` leaves out rows that have a truth and no prediction, and compares runs on the rows that they share. In a benchmark, `zero` counts an attempt without a score as 0.",
    ),
  k: listOf(cutoff).describe(
    "With two classes, the top rows by score, as in [10%, 500]. With more, the k of top-k accuracy. Ranking cut-offs, by default [5, 10, 100]. For a benchmark, the k of pass@k, by default [1, 5, 10, 100].",
  ),
};

const ABOUT_KEYS = {
  title: word.describe("The report's heading."),
  description: word.describe("A sentence or two under the heading."),
  lang: language.describe(
    "The language of the report, its card and its summaries. The default is the site's first, or `en`.",
  ),
  owner: label.describe("Who answers for the report: a team or a person."),
  tags: listOf(label).describe("Words to find the report by, such as `[fraud, production]`."),
  date: z.iso
    .date({ error: "Give a day such as 2026-03-31" })
    .describe("The day of the evaluation. The default is that of the latest entry of the history."),
};

const FILE_KEYS = {
  suite: z
    .array(path)
    .min(1)
    .describe(
      "In place of `runs`: the folders of other reports, each of which is one data set. Their runs are matched by name.",
    ),
  truth: path.describe("The file or folder with the truth, when it is not in the run files."),
  training: path.describe("Forecast: a table with the past values of each series, for MASE and RMSSE."),
  attributes: path.describe("A table with more columns to slice by, joined on the id, the query or the image's name."),
  images: path.describe("A folder of pictures. Small copies of those of the examples are published."),
  model: modelSchema,
  dataset: datasetSchema,
  datasets: byName(datasetSchema).describe(
    "For a suite from a long table or from logs: the keys of `dataset`, by each data set's label.",
  ),
  encoding: z.string().describe("The encoding of text files. The default is utf-8."),
  decimal: z.enum(["point", "comma"]).describe("The decimal mark, for a table in which 1,234 could be read both ways."),
};

const known = new WeakMap<readonly AnyTask[], ReturnType<typeof schemasFor>>();

/** Those for the tasks in use, which bring their own ids, roles and keys. */
export function schemas(): ReturnType<typeof schemasFor> {
  const own = known.get(TASKS) ?? schemasFor(TASKS);
  known.set(TASKS, own);
  return own;
}

function schemasFor(tasks: readonly AnyTask[]) {
  const columns = z
    .strictObject(
      Object.fromEntries(roleNames(tasks).map((role) => [role, z.union([word, z.array(word).min(1)]).optional()])),
    )
    .describe("Columns by role, for those that are not recognised. Use `none` to turn off detection of that column.");
  const run = z.preprocess(
    (value) => (typeof value === "object" ? value : { file: value }),
    z.strictObject({
      file: path,
      columns: columns.optional(),
      model: word
        .optional()
        .describe("The name of its file in models/. The default is the run's own, if there is such a file."),
      threshold: z.union([z.number(), z.string()]).optional(),
    }),
  );
  const ofTasks = tasks.flatMap(({ settings = {} }) => Object.entries(settings));
  /** The keys that bear on the numbers, whether the data comes from files or from the library's caller. */
  const settingKeys = {
    columns,
    ...SHARED_KEYS,
    ...Object.fromEntries(ofTasks.map(([key, schema]) => [key, schema({ z, word, listOf, byName })])),
  };
  const task = z.enum(tasks.map(({ id }) => id)).describe("Needed only where the files do not show it.");
  const optional = { ...ABOUT_KEYS, task, ...FILE_KEYS, ...settingKeys };
  const runs = byName(run).describe("Each run's name, and its file, folder or glob. The first is the baseline.");
  const report = z.strictObject({ ...optional, runs }).partial();
  return { report, run, settingKeys, ofKey: new Map<string, z.ZodType>(Object.entries(optional)) };
}

export function describeKey(key: string): string | undefined {
  return schemas().ofKey.get(key)?.description;
}

/** Whether it takes a number, or true and false. Under any other key, 1.10 and 007 stay as typed. A name or a label may be a boolean too, which tells it from a number. */
export function isTypedKey(key: string): boolean {
  const schema = schemas().ofKey.get(key);
  if (schema instanceof z.ZodBoolean || key === "metrics") return true;
  const types = schema ? JSON.stringify(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" })) : "";
  return /"(number|integer)"/.test(types) && !types.includes('"boolean"');
}
