// A query that was written without rows uses only the columns that the settings name. Its result lists all those of the table,
// and is refused if a report of the rows could have given one of the others a role. Only their names are known, so it asks.
import { InputError } from "../core/errors.ts";
import type { Role, Settings } from "../core/settings.ts";
import { columnOrFlag, quote, quoteList } from "../core/wording.ts";
import { chosenFor } from "../engine/kept-columns.ts";
import { inEnglish } from "../locales/phrases.ts";
import { addedColumn, addedIds, addedName, namesListedIn } from "../table/reduced/columns.ts";
import { designRoleOf, meansPerson } from "../table/roles/design-names.ts";
import { isRunName } from "../table/roles/names.ts";
import { namesOf, Roles } from "../table/roles/roles.ts";
import { classScoreColumns } from "../table/roles/score-columns.ts";
import { possibleSplits } from "../table/rows/training-rows.ts";
import type { Column, Table } from "../table/table.ts";
import { Vocabulary } from "../table/values/vocabulary.ts";

type WithClasses = Settings & { classes?: string[] };

interface Question {
  role: Role;
  /** Other roles that answer it, by being named or set to `none`. */
  settledBy?: Role[];
  /** What the column may do. */
  may: string;
  /** `header` has the table's columns, without cells. */
  candidates(header: Roles, result: Roles, settings: WithClasses): Column[];
  /** Whether the column gets its role from the counts too, if they were grouped by it, as by a slice. */
  isFoundInResult?: boolean;
  /** What to do if it has the role, where naming it is no help. */
  ifSo?: string;
}

function usual(role: Role, may: string): Question {
  return { role, may, candidates: (header) => header.usual(role) };
}

function called(isNamedSo: (name: string) => boolean): (header: Roles) => Column[] {
  return (header) => header.free().filter(({ name }) => isNamedSo(name));
}

function designed(role: Role, may: string): Question {
  return { role, may, candidates: called((name) => designRoleOf(name) === role) };
}

const SPLIT: Question = { role: "split", may: "mark training rows", candidates: possibleSplits, isFoundInResult: true };
const COUNT = usual("count", "say how many rows each row stands for");
const WEIGHT = usual("weight", "hold weights");

const OF_MODELS: Question[] = [
  SPLIT,
  COUNT,
  WEIGHT,
  { ...designed("cluster", "group rows that are not independent"), settledBy: ["unit"], isFoundInResult: true },
  { ...usual("id", "recur, so that its rows are not independent"), role: "cluster", settledBy: ["unit", "id"] },
  {
    role: "id",
    may: "recur in several folds",
    candidates: (header, _, settings) => (chosenFor("fold", settings).length ? header.usual("id") : []),
  },
  designed("fold", "hold the folds of a cross-validation"),
  {
    ...designed("repeat", "tell apart repeats on the same cases"),
    ifSo: "evaluate a random sample of the table, or keep one repeat in a view",
  },
  { role: "run", may: "tell several models apart", candidates: called(isRunName) },
];

const QUESTIONS: Record<string, Question[]> = {
  regression: OF_MODELS,
  classification: [
    ...OF_MODELS,
    {
      role: "prediction",
      may: "hold the predicted class",
      candidates: (header) => [...header.usual("prediction"), ...header.byWord("prediction")],
      isFoundInResult: true,
    },
    { role: "score", settledBy: ["confidence"], may: "hold scores", candidates: possibleScores, isFoundInResult: true },
  ],
  experiment: [
    SPLIT,
    COUNT,
    { ...WEIGHT, ifSo: "name it as the count if it is one, since an experiment takes no weights" },
    {
      role: "unit",
      settledBy: ["cluster"],
      may: "identify users, whose rows are not independent",
      candidates: (header) => [...header.usual("unit"), ...called(meansPerson)(header)],
      isFoundInResult: true,
    },
    ...[
      usual("group", "hold the arms"),
      usual("impressions", "hold the impressions"),
      usual("clicks", "hold the clicks"),
    ].map((question) => ({ ...question, isFoundInResult: true })),
  ],
};

/** A score may be named after a class, or after the truth, as p_churn is. */
function possibleScores(header: Roles, result: Roles, settings: WithClasses): Column[] {
  const vocabulary = new Vocabulary(settings.classes);
  const truths = chosenFor("truth", settings).flatMap((name) => result.named(name) ?? []);
  const keys = new Set(truths.flatMap((truth) => [truth.name, ...vocabulary.keysIn(truth)]));
  return [...header.usual("score"), ...classScoreColumns(header, keys, vocabulary).map(({ column }) => column)];
}

/** Asks all its questions at once, since running the query again may be costly. */
export function refuseUnnamedColumns(table: Table, settings: WithClasses): void {
  const [task] = addedIds(table, "columns").filter((id) => Object.hasOwn(QUESTIONS, id));
  if (!task) return;
  const { columns = {} } = settings;
  const result = new Roles(table);
  const header = headerOf(table, addedColumn(table, addedName("columns", task)) as Column, settings);
  const errors = QUESTIONS[task].flatMap(({ role, settledBy = [], may, candidates, isFoundInResult, ifSo }) => {
    if ([role, ...settledBy].some((own) => columns[own] !== undefined)) return [];
    const names = [...new Set(namesOf(candidates(header, result, settings)))].filter(
      (name) => !(isFoundInResult && result.named(name)),
    );
    if (!names.length) return [];
    const naming = `set ${columnOrFlag(role, names[0])}, print the query again, and run it`;
    return new InputError(
      `${quoteList(names)} in the query's table may ${may}, and the query did not allow for that.`,
      `If so, ${ifSo ?? naming}. If not, set ${columnOrFlag(role, "none")}, and keep this result.`,
      { file: table.file },
    );
  });
  if (errors.length) throw new AggregateError(errors);
}

/** The listed columns that have no role yet. The column of runs has been split by, and only a reading still tells of it. */
function headerOf(result: Table, list: Column, settings: Settings): Roles {
  const { locationOf } = list;
  const all = namesListedIn(list).map(
    (name): Column => ({ kind: "numbers", name, numbers: new Float64Array(), locationOf }),
  );
  const whole = new Roles({ ...result, rowCount: 0, columns: all });
  const chosen = Object.keys(settings.columns ?? {}).flatMap((role) => chosenFor(role, settings));
  const taken = chosen.map((name) => whole.named(name));
  const namesRuns = ({ name }: Column): boolean =>
    Boolean(
      result.readings?.some(({ subject, source }) => subject === "run" && inEnglish(source).includes(quote(name))),
    );
  return new Roles({ ...whole.table, columns: all.filter((column) => !taken.includes(column) && !namesRuns(column)) });
}
