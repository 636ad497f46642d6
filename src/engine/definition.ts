import type { z } from "zod/v4";
import type { ColumnChoices, Role, Settings } from "../core/settings.ts";
import type { Source } from "../io/input-file.ts";
import type { Locale } from "../locales/locale.ts";
import type { Phrase } from "../locales/phrases.ts";
import type { Roles, RunTables } from "../table/roles/roles.ts";
import type { Table } from "../table/table.ts";
import type { Panels } from "./panel.ts";
import type { ReadRuns, Study } from "./task.ts";

/** A report's files, found but not yet read. */
export interface Inputs<Own extends Settings = Settings> {
  truth?: Source;
  training?: Source;
  /** For `where`. */
  attributes?: Table;
  /** `columns` already holds the report's choices under the run's own. */
  runs: { id: string; source: Source; columns: ColumnChoices }[];
  settings: Own;
}

/** Handed to a task, so that a command without a report.yaml never loads zod. */
export interface SchemaKit {
  z: typeof z;
  /** A name or a label, which YAML may have read as a number. */
  word: z.ZodType<string>;
  listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]>;
  byName<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>>;
}

/** Columns by name, or one object for each row. The names are those that a file's header would have. */
export type TableData = Record<string, ArrayLike<unknown>> | readonly object[];

/** All that the rest of evalbook knows of a task, which compile.ts makes from its declaration. `Truth` and `Run` are what the library takes for it. */
export interface TaskDefinition<
  Id extends string = string,
  Own extends Settings = Settings,
  Truth = TableData,
  Run = TableData,
> {
  id: Id;
  title: string;
  /** Its name on the Hugging Face Hub, where one name fits all its models. */
  hubTask?: string;
  /** Those that `columns` may name for it. */
  roles: Role[];
  /** Which of the shared settings it reads, beyond columns, slices and gates. */
  uses: (keyof Settings | "training")[];
  /** It takes `missing: zero`. */
  hasZeroForMissing?: boolean;
  /** Its own keys of report.yaml. */
  settings?: Record<string, (kit: SchemaKit) => z.ZodType>;
  /** Why these files are this task's, as in "the files are PNG masks". It is asked before any file is read as a table. */
  recogniseFiles?(inputs: Inputs<Own>): Promise<Phrase | undefined>;
  /** The same for tables, once no task has claimed the files. */
  recogniseTables?(tables: RunTables[], settings: Own): Phrase | undefined;
  /** It is asked after the others, since any truth and prediction could be its. */
  isFallback?: boolean;
  /** What a table's columns could be for this task, going by their values. It is advice, for when no task knows their names. */
  likelyColumns?(roles: Roles): Record<Role, string> | undefined;
  /** For formats of its own. Without it, or where it gives nothing, the files are read as tables. */
  readFiles?(inputs: Inputs<Own>): Promise<Study | undefined>;
  readTables?(tables: RunTables[], settings: Own): Study;
  /** For the library, where the data is not a table. */
  readArrays?(truth: Truth, runs: [id: string, data: Run][], settings: Own): Study;
  /** What a reader gave, ready to be evaluated. */
  studyOf(read: ReadRuns, settings: Own): Study;
  /** The same task in another language. */
  in(locale: Locale): TaskDefinition<Id, Own, Truth, Run>;
  /** The live panels. The browser gets them from the task's live/panels.ts. */
  panels?: Panels;
}
