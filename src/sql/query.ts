import { InputError, placingErrors } from "../core/errors.ts";
import { quote, quoteList } from "../core/wording.ts";
import { chosenFor, fairnessSlicingsOf, slicingsOf } from "../engine/kept-columns.ts";
import { columnsIn, type UnitExpression, withoutBackticks } from "../formula/expression.ts";
import type { TeamMetric } from "../project/team/definitions.ts";
import { isByMonth } from "../table/reduced/columns.ts";
import { type AllSettings, roleNames } from "../tasks/registry.ts";
import { partsOfWhere } from "../tasks/where.ts";
import { classificationQuery } from "./classification-query.ts";
import { blindNotes, withColumnsListed } from "./column-list.ts";
import { dialectNamed, tableName } from "./dialects.ts";
import { withWordsLookedUp } from "./empty-cells.ts";
import { experimentQuery } from "./experiment-query.ts";
import { FormulaWriter } from "./formula.ts";
import { withLabelsLookedUp } from "./labels.ts";
import { regressionQuery } from "./regression-query.ts";
import { columnsNamed, refuseWeights, summedFormulas, withChosenRows } from "./row-formulas.ts";
import { asNumber, namesIn, type Reduction } from "./select.ts";
import { withIdsLookedUp } from "./shared-ids.ts";
import type { TableColumns } from "./table-columns.ts";

export interface QueryOptions {
  table: string;
  dialect: string;
  precision: number;
  /** The metrics of the project's wiki. */
  wiki?: TeamMetric[];
}

export interface Query {
  sql: string;
  /** What was decided, and what to know before running it. */
  notes: string[];
}

/** The query that reduces a table to counted rows, or a regression to sums. */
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
  const columnOf = (written: string): string => columns.find(written) ?? withoutBackticks(written);
  const { bodies, leftOut } = summedFormulas(columns, settings, options.wiki ?? []);
  const parts = partsOfWhere(settings);
  // What a classification predicts is only known once its counts are read.
  const later = parts.filter(
    (part) => task === "classification" && columnsNamed(part, columns).length < columnsIn(part).length,
  );
  const counted = task === "regression" ? [] : [...bodies, ...later];
  const ofFormulas = [...new Set(counted.flatMap((formula) => columnsNamed(formula, columns).map(columnOf)))];
  if (task === "classification" && counted.flatMap(columnsIn).includes("score"))
    ofFormulas.push(...namesIn({ runs }, "score", "confidence"));
  const [time] = chosenFor("time", settings).map(columnOf);
  const whole: Reduction = {
    dialect,
    runs,
    slices: [...new Set([...slices, ...ofFormulas])],
    time:
      slices.includes(time) && !ofFormulas.includes(time)
        ? { column: time, isByMonth: isByMonth(settings) }
        : undefined,
    threshold,
    table: tableName(options.table, dialect),
    digits: options.precision,
  };
  refuseWeights(
    whole,
    bodies.flatMap((body) => columnsNamed(body, columns).map(columnOf)),
  );
  const applied = parts.filter((part) => !later.includes(part));
  const withWords = (own: Reduction, formulas: UnitExpression[]): Reduction => {
    const names = formulas.flatMap((formula) => columnsNamed(formula, columns));
    return withWordsLookedUp(own, formulas, (written) => (names.includes(written) ? columnOf(written) : undefined));
  };
  const reduction = placingErrors({ setting: "where" }, () => {
    const all = withWords(whole, applied);
    const writer = new FormulaWriter(all, columnOf, task === "regression" ? rolesInWhere(all, applied) : {});
    return withChosenRows(all, applied, writer);
  });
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
  const slicings = [...slicingsOf(settings), ...fairnessSlicingsOf(settings), ...chosenFor("time", settings)]
    .map((slicing) => [slicing].flat().map(columnOf))
    .filter((names) => names.every((name) => slices.includes(name)));
  const hasClusters = ["cluster", "unit"].some((role) => chosenFor(role, settings).length);
  const ofTask = {
    classification: () => [classificationQuery(reduction, ofFormulas), ...classificationNotes(reduction)],
    experiment: () => [experimentQuery(reduction, columns.splits), ...experimentNotes(reduction)],
    regression: () => [
      placingErrors({ setting: "metrics" }, () =>
        regressionQuery({ ...withWords(reduction, bodies), settings, bodies, columnOf, slicings, hasClusters }),
      ),
      "The median error will be approximate, and rank correlations absent.",
    ],
  };
  const [sql, ...notes] = ofTask[task]();
  const hasTimes = reduction.time !== undefined || sql.includes(` AS ${dialect.time})`);
  const labelled = withLabelsLookedUp(sql, task === "regression" ? [...applied, ...bodies] : applied, whole, columnOf);
  const checked = withIdsLookedUp(labelled, reduction, columns);
  return {
    sql: columns.isBlind ? withColumnsListed(checked, whole, columns) : checked,
    notes: [
      `A query for ${options.dialect} that reduces the ${task}, with ${roles.join(", ")}.`,
      ...notes,
      ofFormulas.length > 0 &&
        `Formulas read ${quoteList(ofFormulas)}, so each value there keeps rows of its own. If there are very many, round them in a view first.`,
      leftOut.length > 0 &&
        `It leaves out the wiki's ${quoteList(leftOut)}, whose columns the table is not known to have. If it has them, give a file with a few of its rows.`,
      columns.ids.length > 0 &&
        `It checks that no rows share their ${quoteList(columns.ids.flat())}. To save that work where you know it, set \`id: none\`.`,
      hasTimes && "Run it with the session's time zone set to UTC, in which evalbook reads times.",
      ...(columns.isBlind ? blindNotes(whole, columns) : []),
    ].filter((note) => note !== false),
  };
}

function rolesInWhere(reduction: Reduction, parts: UnitExpression[]): Record<string, string> {
  const used = ["truth", "prediction"].filter((role) => parts.flatMap(columnsIn).includes(role));
  return Object.fromEntries(
    used.map((role) => {
      const [name, other] = namesIn(reduction, role);
      if (other === undefined) return [role, asNumber(reduction, name)];
      throw new InputError(
        "`where` keeps other rows for each model of this table.",
        "Use a condition that is the same for all, such as one on `truth`.",
      );
    }),
  );
}

function classificationNotes(reduction: Reduction): string[] {
  const scores = namesIn(reduction, "score", "confidence").filter((name) => !reduction.slices.includes(name));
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
