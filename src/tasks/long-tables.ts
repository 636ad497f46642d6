import { InputError } from "../core/errors.ts";
import type { Inputs } from "../engine/definition.ts";
import type { Source } from "../io/input-file.ts";
import { runColumnOf, splitByRun, withDistinctIds } from "../table/rows/split-runs.ts";
import type { Table } from "../table/table.ts";

type RunInput = Inputs["runs"][number];

const unread = new WeakSet<Source>();

/** Each run whose `columns` has `run` becomes a run for each value of that column. */
export async function withRunsSplit(inputs: Inputs): Promise<Inputs> {
  const parts: [string, RunInput[]][] = [];
  for (const { id, source, columns } of inputs.runs) {
    const name = runColumnOf(columns);
    const split =
      name === undefined
        ? undefined
        : splitByRun(await source.table(), name, undefined, inputs.settings.where !== undefined);
    const runs = split?.map((own) => ({ id: own.id, source: partOf(source, own.table) })) ?? [{ id, source }];
    parts.push([id, runs.map((own) => ({ ...own, columns: split ? { ...columns, run: "none" } : columns }))]);
  }
  return { ...inputs, runs: withDistinctIds(parts) };
}

function partOf(source: Source, table: Table): Source {
  const part: Source = {
    ...source,
    async table() {
      unread.delete(part);
      return table;
    },
  };
  unread.add(part);
  return part;
}

/** Call it once the task has read its inputs. A reader that went to the file itself gave each run the rows of all. */
export function refuseUnsplitRuns({ runs }: Inputs): void {
  const run = runs.find(({ source }) => unread.has(source));
  if (!run) return;
  const problem = "`columns.run` splits tables, and this file is read in a format of its own.";
  throw new InputError(problem, "Give each run a file of its own.", { file: run.source.name });
}
