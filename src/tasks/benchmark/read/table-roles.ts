import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, pasteable, quote } from "../../../core/wording.ts";
import { extent } from "../../../stats/sums.ts";
import { plainName } from "../../../table/roles/names.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import type { Column, TextColumn } from "../../../table/table.ts";
import { asText, cellText } from "../../../table/table.ts";
import { isMissingMark, parseNumber } from "../../../table/values/numbers.ts";
import { GRADES, scoreOf, scoresOfWords } from "./attempts.ts";
import { firstDisagreement, groupRows } from "./group-rows.ts";
import { judgeScores } from "./judge-scores.ts";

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

export function claimOutcomes(roles: Roles): Column[] {
  roles.claimChosen("outcome");
  if (!roles.isSettled("outcome")) {
    const sure = [...new Set([...usualOutcomes(roles), ...judgeScores(roles)])];
    const named = sure.length ? sure : usualColumns(roles, "outcome");
    roles.claim("outcome", named.length ? named : usualColumns(roles, "rating"), "a usual name for it");
  }
  return roles.all("outcome").length ? roles.all("outcome") : roles.failMissing("outcome", "score of each question");
}

/** Finds the columns that say which rows are attempts at the same question. */
export function claimQuestionId(roles: Roles): Column[] {
  roles.claimChosen("id");
  if (roles.isSettled("id")) return roles.all("id");
  const others = usualColumns(roles, "otherId");
  const [sure] = usualColumns(roles, "questionId");
  // Beside a row's own id, task_id may name the question or only its kind.
  const areAlike = new Set(others.map((column) => groupRows([column]).count)).size === 1;
  roles.claimOnly("id", sure ? [sure] : areAlike ? others.slice(0, 1) : others, "a usual name for it");
  if (!roles.isSettled("id")) {
    const all = usualColumns(roles, "text");
    // One prompt on every row is the run's own, unless the rows are numbered attempts at it.
    const isOfRun = (column: Column): boolean =>
      plainName(column.name) === "prompt" &&
      !isVaried(column) &&
      (all.length > 1 || !usualColumns(roles, "attempt").length);
    const texts = all.filter((column) => !isOfRun(column)).slice(0, 1);
    const isRepeated =
      texts.length && (usualColumns(roles, "attempt").length || 2 * groupRows(texts).count <= roles.table.rowCount);
    if (isRepeated) roles.claim("id", texts, "there is no id, and the same questions come several times");
  }
  refuseSharedIds(roles);
  return roles.all("id");
}

/** Ids that start again in each subject would make different questions look like attempts at one. */
function refuseSharedIds(roles: Roles): void {
  const [id] = roles.all("id");
  if (!id) return;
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
