import { InputError, inputErrorsIn } from "../core/errors.ts";
import type { ColumnChoices } from "../core/settings.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { chosenFor } from "../engine/kept-columns.ts";
import type { Source } from "../io/input-file.ts";
import { Sources } from "../io/source.ts";
import type { ReportPlan, RunPlan } from "../project/report-plan.ts";
import { classNames } from "../project/settings/class-list.ts";
import { DATASET } from "../results/suite.ts";
import { addedIds } from "../table/reduced/columns.ts";
import { runColumnOf } from "../table/rows/split-runs.ts";
import { type Query, type QueryOptions, queryFor } from "./query.ts";
import { columnsAsNamed, columnsOfSample } from "./table-columns.ts";

/** The query for the table behind a report's runs, or behind the one that `run` names. */
export async function reportQuery(plan: ReportPlan, options: QueryOptions & { run?: string }): Promise<Query> {
  const sources = new Sources(plan.folder, plan.settings.encoding, plan.settings.decimal);
  try {
    refuseJoins(plan);
    const queries: Query[] = [];
    for (const file of filesOf(plan, options.run)) queries.push(await fileQuery(plan, file, sources, options));
    const [first] = queries;
    if (queries.length === 1) return first;
    if (queries.every(({ sql }) => sql === first.sql))
      return { ...first, notes: [...first.notes, "The runs are in different files: run it on each one's table."] };
    const ids = plan.runs.map(({ id }) => id);
    throw new InputError("the runs need different queries.", `Choose one of ${quoteList(ids)} with --run.`, {
      setting: "runs",
    });
  } catch (error) {
    if (!(error instanceof InputError) || !error.place.setting) throw error;
    throw new InputError(error.problem, error.remedy, plan.locationOfSetting(error.place.setting));
  }
}

function refuseJoins(plan: ReportPlan): void {
  const setting = (["truth", "attributes"] as const).find((key) => plan[key] !== undefined);
  if (!setting) return;
  throw new InputError(
    `\`${setting}\` is a file to join on, and counts have no ids to join by.`,
    "Join the two tables in a view, give the view as --table, and remove this setting.",
    { setting },
  );
}

function filesOf({ runs }: ReportPlan, wanted: string | undefined): Set<string> {
  const chosen = runs.filter(({ id }) => wanted === undefined || id === wanted);
  if (chosen.length) return new Set(chosen.map(({ file }) => file));
  const ids = runs.map(({ id }) => id);
  throw new InputError(
    `there is no run ${quote(wanted ?? "")}.`,
    `${didYouMean(wanted ?? "", ids)}The runs are ${quoteList(ids)}.`,
  );
}

async function fileQuery(plan: ReportPlan, file: string, sources: Sources, options: QueryOptions): Promise<Query> {
  const runs = plan.runs.filter((run) => run.file === file);
  // The columns that name a long table's runs, data sets and split are kept and grouped by, as a slice's is.
  const runColumns = runs.flatMap((run) => runColumnOf({ ...plan.settings.columns, ...run.columns }) ?? []);
  const stated = { ...plan.settings, classes: await classNames(plan, sources) };
  const columnsOf = (own: RunPlan): ColumnChoices => {
    const { run, ...columns }: ColumnChoices = { ...stated.columns, ...own.columns };
    return columns;
  };
  const splits = runs.flatMap((run) => chosenFor("split", { columns: columnsOf(run) }));
  const dividers = [...new Set([...runColumns, ...chosenFor(DATASET, stated)])];
  const settings = { ...stated, slices: [...new Set([...(stated.slices ?? []), ...dividers, ...splits])] };
  const table = await (await openIfThere(file, sources))?.table();
  // The result of a query that was written without rows shows no more of the table than the settings do.
  if (table && !addedIds(table, "columns").length) {
    const sample = runs.map((run) => ({ id: run.id, table, columns: columnsOf(run) }));
    return queryFor(columnsOfSample(sample, settings, plan.runs.length, dividers), stated, options);
  }
  const named = columnsAsNamed(runs.map(columnsOf), settings, plan.runs.length, dividers);
  const { sql, notes } = queryFor(named, stated, options);
  const hints = named.task === "classification" && !stated.task ? ["For a regression, set `task: regression`."] : [];
  return { sql, notes: [...notes, ...hints] };
}

/** A run's file may be the result of the query that is still to be written. */
async function openIfThere(file: string, sources: Sources): Promise<Source | undefined> {
  try {
    return file ? await sources.open(file, "runs") : undefined;
  } catch (error) {
    if (inputErrorsIn(error).some(({ place }) => place.setting === "runs")) return undefined;
    throw error;
  }
}
