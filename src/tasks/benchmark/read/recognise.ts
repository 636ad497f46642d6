import { inputErrorsIn } from "../../../core/errors.ts";
import type { ColumnChoices, Role, Settings } from "../../../core/settings.ts";
import { chosenFor } from "../../../engine/kept-columns.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { holdsFewLabels, unnamedColumns } from "../../../table/roles/likely-columns.ts";
import { plainName } from "../../../table/roles/names.ts";
import { predictionsIn } from "../../../table/roles/predictions.ts";
import type { Predictions, RunTables } from "../../../table/roles/roles.ts";
import { Roles } from "../../../table/roles/roles.ts";
import { hasScoreColumns } from "../../../table/roles/score-columns.ts";
import { isMatrixGrid } from "../../../table/roles/target-kind.ts";
import type { Column } from "../../../table/table.ts";
import { asText } from "../../../table/table.ts";
import { hasTextLabels, isZeroOrOne, labelKey, labelKeysIn } from "../../../table/values/labels.ts";
import { isNumeric } from "../../../table/values/numbers.ts";
import { holdsProbabilities } from "../../../table/values/probabilities.ts";
import { unlessRefused } from "../../shared/sequence-tables.ts";
import { directionOfName } from "./direction.ts";
import { isAboutTheJudge, onlyScoresIn } from "./human-columns.ts";
import { judgeScores } from "./judge-scores.ts";
import { scoresIn, spoiledOutcome, usualColumns, usualOutcomes } from "./table-roles.ts";

const say = phrases.benchmark;

/** Naming any of these says that the file holds predictions, whatever else it looks like. */
const MODEL_ROLES = ["truth", "prediction", "score", "confidence"];

export function isNamed(columns: ColumnChoices | undefined, role: Role): boolean {
  return chosenFor(role, { columns }).length > 0;
}

export function namesPredictions(columns: ColumnChoices | undefined): boolean {
  return MODEL_ROLES.some((role) => isNamed(columns, role));
}

/** A table is a benchmark's if it says which questions passed, and that is more than its truths and predictions would say. */
export function whyBenchmarkTable(
  tables: RunTables[],
  { matrix, classes }: Settings & { matrix?: string },
): Phrase | undefined {
  const [{ table, truth, columns }] = tables;
  if (truth || matrix || classes || namesPredictions(columns)) return undefined;
  if (isNamed(columns, "human")) return say.why.humanNamed;
  const roles = new Roles(table, columns);
  const pair = onlyScoresIn(roles);
  if (pair && !roles.usual("truth").length && !roles.usual("prediction").length)
    return isAboutTheJudge(tables) ? undefined : say.why.holdsJudgeScores({ name: pair.judge.name });
  const [judged] = judgeScores(roles);
  if (judged) return say.why.holdsJudgeScores({ name: judged.name });
  const outcome = usualOutcomes(roles)[0] ?? spoiledOutcome(roles);
  if (!outcome) return undefined;
  if (gradesLeniently(outcome, tables)) return say.why.gradesLeniently({ name: outcome.name });
  if (holdsPredictions(tables, roles)) return undefined;
  const hasColumn = (name: RegExp): boolean => table.columns.some((column) => name.test(column.name));
  if (hasColumn(/^references?$/i) && hasColumn(/^hypothesis$/i)) return undefined;
  // Successes by arm are an experiment's, unless there are questions too.
  if (roles.usual("group").length && !tellsOfQuestions(roles) && /success/i.test(outcome.name)) return undefined;
  return say.why.holdsPasses({ name: outcome.name });
}

/** As when "(D)" is right for "D". Scoring the labels would call such answers wrong. */
function gradesLeniently(outcome: Column, tables: RunTables[]): boolean {
  if (!/^(is)?correct$|正确/.test(plainName(outcome.name))) return false;
  // One run's grades may all be exact matches.
  return (unlessRefused(() => predictionsIn(tables)) ?? []).some(({ truth, run }) => {
    const [[actual], [prediction], grade] = [truth.all("truth"), run.all("prediction"), run.named(outcome.name)];
    if (!prediction || !grade || grade === actual) return false;
    const [truths, answers] = [actual, prediction].map(asText);
    const [truthKeys, answerKeys] = [truths, answers].map(({ values }) => values.map(labelKey));
    const grades = asText(grade);
    const passes = scoresIn(grades).map((score) => score === 1);
    let [exact, lenient] = [0, 0];
    for (let row = 0; row < grades.codes.length; row++) {
      const isExact = truthKeys[truths.codes[row]] === answerKeys[answers.codes[row]];
      if (isExact && !passes[grades.codes[row]]) return false;
      if (isExact) exact++;
      else if (passes[grades.codes[row]]) lenient++;
    }
    // A number that is nearly always only close to the truth is a probability or a quantity.
    return lenient > 0 && (hasTextLabels(prediction) || exact >= lenient);
  });
}

/** Whether classification or regression can read it. */
function holdsPredictions(tables: RunTables[], roles: Roles): boolean {
  const has = (role: Role): boolean => roles.usual(role).length + roles.byWord(role).length > 0;
  if (isMatrixGrid(roles.table)) return true;
  try {
    return predictionsIn(tables).some((found) => isComparable(found) || hasScoreColumns(found));
  } catch (error) {
    if (!inputErrorsIn(error).length) throw error;
    // Then it is for classification to ask which column is which.
    return has("truth") && (has("prediction") || has("score"));
  }
}

/** Answers in free text that never equal a truth are no classes. */
function isComparable({ truth, run }: Predictions): boolean {
  const [[actual], [prediction]] = [truth.all("truth"), run.all("prediction")];
  if (!prediction || !hasTextLabels(prediction)) return prediction !== undefined;
  const isSentence = (text: string): boolean => /^[^[({].*\s/.test(text);
  const labels = labelKeysIn(actual);
  return (
    ![...labelKeysIn(prediction)].some(isSentence) || [...labelKeysIn(prediction)].some((label) => labels.has(label))
  );
}

function tellsOfQuestions(roles: Roles): boolean {
  const isTelling = ({ name }: Column): boolean =>
    /^(task_?id|doc_id|completion|response|model_(answer|output|response))$/i.test(name);
  return (
    usualColumns(roles, "questionId").length + usualColumns(roles, "text").length > 0 ||
    roles.table.columns.some(isTelling)
  );
}

/** Beside a question or an answer, a column of passes or ratings. */
export function likelyOutcome(roles: Roles): { outcome: string } | undefined {
  const isRating = (column: Column): boolean =>
    isNumeric(column) && (holdsFewLabels(column, 11) || holdsProbabilities(column));
  const scores = unnamedColumns(roles).filter((column) => isZeroOrOne(column) || isRating(column));
  const outcome = scores.find(({ name }) => directionOfName(name) === "higher") ?? scores.at(-1);
  const isAboutAnswers = tellsOfQuestions(roles) || roles.table.columns.some(({ name }) => /answer|output/i.test(name));
  return outcome && (isAboutAnswers || directionOfName(outcome.name)) ? { outcome: outcome.name } : undefined;
}
