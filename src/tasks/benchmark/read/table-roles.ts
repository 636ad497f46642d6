import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, pasteable, quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { extent } from "../../../stats/sums.ts";
import { plainName } from "../../../table/roles/names.ts";
import { type Clue, type RoleSearch, resolveRoles } from "../../../table/roles/resolve.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import type { Column, TextColumn } from "../../../table/table.ts";
import { asText, cellText } from "../../../table/table.ts";
import { isMissingMark, isNumeric, numbersOf, parseNumber } from "../../../table/values/numbers.ts";
import type { UsageKind } from "../units.ts";
import { GRADES, scoreOf, scoresOfWords } from "./attempts.ts";
import { firstDisagreement, groupRows } from "./group-rows.ts";
import { judgeScores } from "./judge-scores.ts";

const say = phrases.benchmark;

const USUAL_NAMES = {
  outcome: [
    ...[
      "correct",
      "is_correct",
      "passed",
      "pass",
      "is_pass",
      "is_passed",
      "success",
      "is_success",
      "resolved",
      "solved",
    ],
    "是否正确",
    "正确",
    "是否通过",
    "通过",
  ],
  /** Other tasks have columns like these, so they count only once the task is known. */
  rating: ["score", "rating", "grade", "reward", "judge_score", "exact_match", "acc", "accuracy", "得分", "评分"],
  questionId: ["question_id", "qid", "problem_id", "instance_id", "题号"],
  otherId: ["id", "task_id", "doc_id", "sample_id", "item_id", "test_id", "case_id", "example_id", "prompt_id"],
  text: ["question", "problem", "prompt", "input", "user_input", "问题", "题目"],
  /** Of those, the ones that hold only the question, and the ones that may hold a template around it. */
  question: ["question", "problem", "user_input", "query", "问题", "题目"],
  prompt: ["input", "prompt"],
  reference: ["reference", "ground_truth", "target", "gold", "expected", "expected_output", "reference_answer"],
  attempt: ["attempt", "epoch", "trial", "sample", "repeat", "seed", "completion_id"],
  order: ["attempt", "attempt_number", "try", "retry", "epoch", "trial", "round"],
  subject: ["subject", "task", "subtask", "benchmark", "dataset", "category", "suite", "domain"],
  run: ["model", "model_name", "model_id", "provider", "system", "agent", "模型"],
  tokens: [
    "total_tokens",
    "tokens",
    "usage.total_tokens",
    "n_tokens",
    "num_tokens",
    "output_tokens",
    "completion_tokens",
  ],
  cost: ["cost", "cost_usd", "total_cost"],
  latency: [
    "latency",
    "latency_ms",
    "latency_s",
    "latency_seconds",
    "seconds",
    "duration",
    "duration_ms",
    "duration_s",
    "total_time",
  ],
};

/** The free columns with one of these usual names, the likeliest first. */
export function usualColumns(roles: Roles, kind: keyof typeof USUAL_NAMES): Column[] {
  return USUAL_NAMES[kind].flatMap((name) =>
    roles.free().filter((column) => plainName(column.name) === plainName(name)),
  );
}

export function isVaried(column: Column): boolean {
  return asText(column).values.length > 1;
}

/** Each different cell of a column as a score, or undefined where it is none. */
export function scoresIn({ values }: Pick<TextColumn, "values">): (number | undefined)[] {
  // Among other letters, C would be the third answer to a multiple-choice question.
  const areGrades = values.every((text) => GRADES.has(text) || isMissingMark(text));
  if (areGrades) return values.map((text) => GRADES.get(text) ?? Number.NaN);
  const texts = values.filter((text) => parseNumber(text) === undefined);
  const ofWords = scoresOfWords(
    texts,
    values.flatMap((text) => parseNumber(text) ?? []),
  );
  const known = new Map(texts.map((text, index) => [text, ofWords[index]]));
  return values.map((text) => (known.has(text) ? known.get(text) : scoreOf(text)));
}

/** The free columns that have a name such as `correct` and hold passes and failures, or scores from 0 to 1. */
export function usualOutcomes(roles: Roles): Column[] {
  const isScore = (score: number | undefined): boolean => score !== undefined && !(score < 0 || score > 1);
  const found = usualColumns(roles, "outcome").filter((column) =>
    column.kind === "numbers" ? column.numbers.every(isScore) : scoresIn(column).every(isScore),
  );
  return roles.table.columns.filter((column) => found.includes(column));
}

/** Such a column with a few cells that are no score. Reading it tells the user where those are. */
export function spoiledOutcome(roles: Roles): Column | undefined {
  return usualColumns(roles, "outcome").find((column) => {
    const scores = column.kind === "text" ? scoresIn(column) : [];
    const numbers = column.kind === "text" ? Float64Array.from(scores, (score) => score ?? Number.NaN) : column.numbers;
    if (sentinelIn(numbers) !== undefined && extent(numbers)[1] === 1) return true;
    if (column.kind !== "text") return false;
    const isScore = scores.map((score) => score !== undefined && score >= 0 && score <= 1);
    return scores.includes(undefined) && column.codes.filter((code) => isScore[code]).length > column.codes.length / 2;
  });
}

/** A number such as -1 among passes and failures or among ratings from 1, where it may mark an attempt that was not scored. */
export function sentinelIn(scores: Float64Array): number | undefined {
  const [lowest] = extent(scores);
  if (![-1, -9, -99, -100, -999].includes(lowest)) return undefined;
  const others = new Set(scores.filter((score) => score > lowest));
  const isRating = others.size > 1 && [...others].every((score) => score >= 1);
  return isRating || (others.size === 2 && others.has(0) && others.has(1)) ? lowest : undefined;
}

function byUsualName(columns: (roles: Roles) => Column[]): Clue {
  return { columns, why: phrases.tables.why.usualName };
}

function usageRole(kind: UsageKind): RoleSearch {
  const isUsable = (column: Column): boolean =>
    !column.doubt && isNumeric(column) && !numbersOf(column).some((number) => number < 0);
  return { clues: [byUsualName((roles) => usualColumns(roles, kind).filter(isUsable).slice(0, 1))] };
}

export const ROLES = {
  outcome: {
    clues: [
      byUsualName((roles) => [...new Set([...usualOutcomes(roles), ...judgeScores(roles)])]),
      byUsualName((roles) => usualColumns(roles, "outcome")),
      byUsualName((roles) => usualColumns(roles, "rating")),
    ],
    takesSeveral: true,
  },
  /** It says which rows are attempts at the same question. */
  id: {
    clues: [
      byUsualName((roles) => usualColumns(roles, "questionId").slice(0, 1)),
      byUsualName(otherIds),
      { columns: repeatedQuestion, why: say.why.repeatedQuestions },
    ],
  },
  tokens: usageRole("tokens"),
  cost: usageRole("cost"),
  latency: usageRole("latency"),
} satisfies Record<string, RoleSearch>;

/** Finds a role's columns, if it has any. One role is checked before the next is looked for. */
export function columnsFor(role: keyof typeof ROLES, roles: Roles): Column[] {
  resolveRoles({ [role]: { ...ROLES[role], isOptional: true } }, roles);
  return roles.all(role);
}

/** Beside a row's own id, task_id may name the question or only its kind. */
function otherIds(roles: Roles): Column[] {
  const others = usualColumns(roles, "otherId");
  const areAlike = new Set(others.map((column) => groupRows([column]).count)).size === 1;
  return areAlike ? others.slice(0, 1) : others;
}

function repeatedQuestion(roles: Roles): Column[] {
  const all = usualColumns(roles, "text");
  const isNumbered = usualColumns(roles, "attempt").length > 0;
  // One prompt on every row is the run's own, unless the rows are numbered attempts at it.
  const isOfRun = (column: Column): boolean =>
    plainName(column.name) === "prompt" && !isVaried(column) && (all.length > 1 || !isNumbered);
  const texts = all.filter((column) => !isOfRun(column)).slice(0, 1);
  return texts.length && (isNumbered || 2 * groupRows(texts).count <= roles.table.rowCount) ? texts : [];
}

/** Ids that start again in each subject would make different questions look like attempts at one. */
export function refuseSharedIds(roles: Roles): void {
  const [id] = roles.all("id");
  if (!id || roles.hasChosen("id")) return;
  const grouping = groupRows([id]);
  if (grouping.count === roles.table.rowCount) return;
  for (const column of [...usualColumns(roles, "subject"), ...usualColumns(roles, "text").slice(0, 1)]) {
    const row = firstDisagreement(column, grouping);
    if (row < 0) continue;
    const [own, other] = [id, column].map(({ name }) => pasteable(name));
    throw new InputError(
      `the id ${quote(cellText(id, row))} is on rows that differ in ${quote(column.name)}, so they may be different questions.`,
      `If they are, set \`columns: {id: [${other}, ${own}]}\` in report.yaml. If they are attempts at one question, set ${columnOrFlag("id", id.name)}.`,
      column.locationOf(row),
    );
  }
}
