// Long tables as a suite: `columns: {dataset: …}`.
import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote, quoteList } from "../core/wording.ts";
import { chosenFor } from "../engine/kept-columns.ts";
import { suiteStudy } from "../engine/suite-study.ts";
import type { Study } from "../engine/task.ts";
import type { Locale } from "../locales/locale.ts";
import { phrases } from "../locales/phrases.ts";
import { DATASET } from "../results/suite.ts";
import { sum } from "../stats/sums.ts";
import { isRunName } from "../table/roles/names.ts";
import { Roles, type RunTables } from "../table/roles/roles.ts";
import { splitByDataset } from "../table/rows/datasets.ts";
import { splitByRun, withDistinctIds } from "../table/rows/split-runs.ts";
import type { Table } from "../table/table.ts";

type Datasets = NonNullable<Study["datasets"]>;
type Read<Own> = (tables: RunTables[], settings: Own) => Study;

export function datasetColumnOf(settings: Pick<Settings, "columns">): string | undefined {
  const [column, other] = chosenFor(DATASET, settings);
  if (other === undefined) return column;
  throw new InputError("`columns.dataset` names several columns.", "Name the one that tells the data sets apart.", {
    setting: "columns",
  });
}

/** Has `read` make a study of each data set's rows. */
export function readDatasets<Own extends Settings>(
  tables: RunTables[],
  settings: Own,
  read: Read<Own>,
  locale: Locale,
): Study {
  const column = datasetColumnOf(settings) as string;
  const { file } = tables[0].table;
  let datasets = studiesOf(tables, column, settings, read);
  // Where a data set has one model's rows alone, nothing there shows that the column of models names runs.
  const ids = datasets.flatMap(({ study }) => study.samples.map(({ id }) => tables.some((own) => own.id === id)));
  if (new Set(ids).size > 1) datasets = studiesOf(byModel(tables), column, settings, read);
  if (datasets.some(({ study }) => study.independent))
    throw new InputError("an experiment cannot be a data set of a suite.", "Give each a report of its own.", { file });
  const members = datasets.map(({ study: { task, samples } }) => ({
    unit: task.unit,
    hubTask: task.hubTask,
    runs: samples.map(({ id, size, counts }) => ({ id, count: counts ? sum(counts) : size })),
  }));
  const source = phrases.suite.readings.column({ column, file });
  return { ...suiteStudy(members, { subject: DATASET, source, why: phrases.tables.why.chosen }, locale), datasets };
}

function studiesOf<Own extends Settings>(tables: RunTables[], column: string, given: Own, read: Read<Own>): Datasets {
  // A gate `in every dataset` is the suite's.
  const keep = given.keep?.filter(({ name, setting }) => name !== DATASET || setting !== "gates");
  const settings = { ...withoutDatasets(given), keep };
  const isKept = Boolean(
    keep?.some(({ name }) => name === column) || given.formulas?.some(({ names }) => names.includes(column)),
  );
  // A truth or a training table without the column serves every data set.
  const [truths, trainings] = [tables[0].truth, tables[0].training].map((table) =>
    table && new Roles(table, {}).named(column) ? splitByDataset(table, column, isKept) : undefined,
  );
  const rowsOf = (label: string, whole?: Table, split?: Map<string, Table>): Table | undefined =>
    whole && split ? (split.get(label) ?? refuseLacking(label, whole)) : whole;
  const parts = tables.map(({ table }) => splitByDataset(table, column, isKept));
  const labels = [...new Set(parts.flatMap((own) => [...own.keys()]))];
  const unanswered = [...(truths?.keys() ?? [])].filter((label) => !labels.includes(label));
  if (unanswered.length && settings.missing !== "skip") {
    const problem = `no run has a result on ${quoteList(unanswered)}, which the truth has.`;
    const remedy = "Add those results, or leave such data sets out with `missing: skip` in report.yaml.";
    throw new InputError(problem, remedy, { file: tables[0].truth?.file });
  }
  return labels.map((label) => {
    const shared = {
      truth: rowsOf(label, tables[0].truth, truths),
      training: rowsOf(label, tables[0].training, trainings),
    };
    const runs = tables.flatMap((run, index) => {
      const table = parts[index].get(label);
      return table ? { ...withoutDatasets(run), ...shared, table } : [];
    });
    return { label, study: read(runs, settings) };
  });
}

function byModel(tables: RunTables[]): RunTables[] {
  const parts = tables.map((own): [string, RunTables[]] => {
    const column = own.columns?.run === undefined && own.table.columns.find(({ name }) => isRunName(name));
    const runs = column ? splitByRun(own.table, column.name, phrases.tables.why.usualName) : [];
    return [own.id, runs.length > 1 ? runs.map((run) => ({ ...own, ...run })) : [own]];
  });
  return withDistinctIds(parts);
}

function withoutDatasets<Holder extends Pick<Settings, "columns">>(holder: Holder): Holder {
  const { [DATASET]: _, ...columns } = holder.columns ?? {};
  return { ...holder, columns };
}

function refuseLacking(label: string, { file }: Table): never {
  const problem = `it has no rows of the data set ${quote(label)}.`;
  throw new InputError(problem, "Add them, or remove that data set's results.", { file });
}
