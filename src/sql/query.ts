import { InputError } from "../core/errors.ts";
import { quote, quoteList } from "../core/wording.ts";
import { chosenFor } from "../engine/kept-columns.ts";
import { type AllSettings, roleNames } from "../tasks/registry.ts";
import { classificationQuery } from "./classification-query.ts";
import { dialectNamed, tableName } from "./dialects.ts";
import { experimentQuery } from "./experiment-query.ts";
import { namesIn, type Reduction } from "./select.ts";
import type { TableColumns } from "./table-columns.ts";

export interface QueryOptions {
  table: string;
  dialect: string;
  precision: number;
}

export interface Query {
  sql: string;
  /** What was decided, and what to know before running it. */
  notes: string[];
}

/** The query that reduces a table to counted rows. */
export function queryFor(columns: TableColumns, settings: AllSettings, options: QueryOptions): Query {
  const { threshold } = settings;
  if (threshold !== undefined && typeof threshold !== "number") {
    const problem = "the query rounds the scores, and can keep only one fixed threshold exact.";
    throw new InputError(problem, "Set `threshold` to one number, or remove it while you print the query.", {
      setting: "threshold",
    });
  }
  const [unreducible] = ["repeat", "value"].filter((role) => chosenFor(role, settings).length);
  if (unreducible) {
    const problem = `a table with a ${unreducible} column does not reduce to counts.`;
    throw new InputError(problem, "Evaluate a random sample of the table instead.", { setting: "columns" });
  }
  const dialect = dialectNamed(options.dialect);
  const { runs, slices, task } = columns;
  const reduction: Reduction = {
    dialect,
    runs,
    slices,
    threshold,
    table: tableName(options.table, dialect),
    digits: options.precision,
  };
  for (const role of ["count", "unit"] as const) {
    const names = namesIn(reduction, role);
    if (names.length > 1)
      throw new InputError(`${role} takes one column here, not ${quoteList(names)}.`, "Name only one.", {
        setting: "columns",
      });
  }
  const roles = roleNames().flatMap((role) => {
    const names = namesIn(reduction, role);
    return names.length ? `${role} ${quoteList(names)}` : [];
  });
  const isExperiment = task === "experiment";
  return {
    sql: (isExperiment ? experimentQuery : classificationQuery)(reduction),
    notes: [
      `A query for ${options.dialect} that reduces the ${task}, with ${roles.join(", ")}.`,
      ...(isExperiment ? experimentNotes : classificationNotes)(reduction),
    ],
  };
}

function classificationNotes(reduction: Reduction): string[] {
  const scores = namesIn(reduction, "score", "confidence");
  const notes = namesIn(reduction, "weight").map(
    (name) =>
      `Each value of the weight ${quote(name)} keeps rows of its own. If it has very many, round it in a view first.`,
  );
  if (scores.length) notes.unshift(`Scores keep ${reduction.digits} significant digits, and no prediction changes.`);
  if (scores.length > 2)
    notes.push(
      `Few rows have the same value in all ${scores.length} scores, so the result may be large. Lower --precision, or keep the prediction alone with \`score: none\`.`,
    );
  return notes;
}

function experimentNotes(reduction: Reduction): string[] {
  return namesIn(reduction, "unit").length
    ? ["Users are added up and their ids dropped, so the report cannot warn of users who are in several arms."]
    : [
        "There is no user column, so rows are taken to be independent. If one person has several, name the `unit` column.",
      ];
}
