import type { Role } from "../../core/settings.ts";
import { phrases } from "../../locales/phrases.ts";
import type { Column } from "../table.ts";
import { labelKeysIn } from "../values/labels.ts";
import { hasFractions, isNumeric, numbersOf } from "../values/numbers.ts";
import { addUpToOne, holdsProbabilities } from "../values/probabilities.ts";
import { ASIDE_WORDS, plainName, wordsIn } from "./names.ts";
import type { Predictions, RunTables } from "./roles.ts";
import { Roles } from "./roles.ts";
import { subjectOf } from "./telling-names.ts";
import { toolOf } from "./tools.ts";

const PREDICTION = "(?:y[ ._-]?)?(?:predictions?|predicted|predict|preds?|hat|forecast)(?:[ ._-](?:label|class))?";
const SCORE = "(?:y[ ._-]?)?(?:pred(?:ict(?:ed|ion)?)?[ ._-])?(?:probabilit(?:y|ies)|probas?|probs?|scores?)";
/** A role's word in front of a model's name or behind it. Scores come first, since pred_proba is one. */
const PATTERNS = (
  [
    ["score", SCORE],
    ["prediction", PREDICTION],
  ] as const
).flatMap(([role, word]) =>
  [`^(?:${word})[ ._-]+(.+)$`, `^(.+?)[ ._-]+(?:${word})$`].map((source) => ({
    role,
    pattern: new RegExp(source, "i"),
  })),
);
const MOST_MODELS = 200;

type FindRoles = (tables: RunTables) => Predictions;

interface ModelColumn {
  model: string;
  role: "prediction" | "score";
  column: Column;
}

/** A lone table with a column for each model, such as pred_forest and pred_svr, as a run for each. Others stay as they are. */
export function splitByModel(runs: RunTables[], find: FindRoles): RunTables[] {
  const found = runs.length === 1 ? modelColumnsIn(runs[0], find) : [];
  const models = [...new Set(found.map(({ model }) => model))];
  const isOneEach = new Set(found.map(({ model, role }) => `${role} ${model}`)).size === found.length;
  if (models.length < 2 || models.length > MOST_MODELS || !isOneEach) return runs;
  const isBaseline = (model: string): number => Number(/^baseline$/i.test(model));
  return models
    .sort((first, second) => isBaseline(second) - isBaseline(first))
    .map((id) => {
      const own = found.filter(({ model }) => model === id).map(({ role, column }) => [role, column.name]);
      const columns = { ...runs[0].columns, prediction: "none", score: "none", ...Object.fromEntries(own) };
      return { ...runs[0], id, columns, whyChosen: phrases.tables.why.columnPerModel };
    });
}

function modelColumnsIn(tables: RunTables, find: FindRoles): ModelColumn[] {
  const { table, truth: truthTable = table, columns = {} } = tables;
  const roles = new Roles(table, columns);
  const isRead = (role: Role): boolean => columns[role] !== undefined || roles.usual(role).length > 0;
  if ((["prediction", "score", "confidence"] as const).some(isRead) || toolOf(table)) return [];
  if (roles.byWord("prediction").length === 1 || Array.isArray(columns.truth)) return [];
  const all = roles.free().flatMap(modelColumnOf);
  // With a target for each, they predict different things.
  const targets = new Set(truthTable.columns.map((column) => subjectOf(column, "truth") ?? plainName(column.name)));
  if (all.length < 2 || all.some(({ model }) => targets.has(plainName(model)))) return [];
  const [truth] = find({ ...tables, columns: { ...columns, prediction: all[0].column.name } }).truth.all("truth");
  // pred_size_forest answers true_size, and is no rival to pred_colour_forest.
  const otherTargets = truthTable.columns.flatMap((column) =>
    column.name === truth.name ? [] : (subjectOf(column, "truth") ?? []),
  );
  const named = all.filter(({ model }) => !wordsIn(model).some((word) => otherTargets.includes(word)));
  if (hasFractions(truth)) return named.filter(({ role }) => role === "prediction");
  const scored = named.filter(({ role, column }) => role === "score" || hasFractions(column));
  const labels = new Set([...labelKeysIn(truth)].map(plainName));
  if (named.every(({ model }) => labels.has(plainName(model)))) return [];
  if (areClassScores(scored, labels)) return named.filter((own) => !scored.includes(own));
  return named.filter(({ role }) => role === "prediction" || labels.size <= 2);
}

export function modelColumnOf(column: Column): ModelColumn[] {
  const name = column.name.replace(
    /^(pred|prob|proba|score)(?=\p{Lu})|(?<=\p{Ll})(?=(Pred|Prediction|Prob|Proba|Score)$)/u,
    "$&_",
  );
  const { role, pattern } = PATTERNS.find((own) => own.pattern.test(name)) ?? {};
  const model = pattern?.exec(name)?.[1];
  if (!role || !model || wordsIn(model).some((word) => ASIDE_WORDS.includes(word))) return [];
  // A credit_score is a feature.
  const isFeature = role === "score" && (!isNumeric(column) || (/scores?$/i.test(name) && !holdsProbabilities(column)));
  return isFeature ? [] : [{ model, role, column }];
}

/** Whether they are one model's scores for several classes: named after those, or adding up to 1. */
function areClassScores(scored: ModelColumn[], labels: Set<string>): boolean {
  const isNamed =
    scored.some(({ model }) => labels.has(plainName(model))) ||
    [...labels].every((label) => scored.some(({ model }) => wordsIn(model).includes(label)));
  const columns = scored.map(({ column }) => column);
  return isNamed || (columns.length > 1 && columns.every(holdsProbabilities) && addUpToOne(columns.map(numbersOf)));
}
