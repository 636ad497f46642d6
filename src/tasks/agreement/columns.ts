import { InputError } from "../../core/errors.ts";
import type { Role } from "../../core/settings.ts";
import { quoteList } from "../../core/wording.ts";
import { DESIGN_ROLES } from "../../engine/kept-columns.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import { plainName, wordsIn } from "../../table/roles/names.ts";
import { resolveRoles } from "../../table/roles/resolve.ts";
import { MissingColumnError, namesOf, Roles, type RunTables } from "../../table/roles/roles.ts";
import { haveRepeats } from "../../table/rows/partitions.ts";
import type { Column } from "../../table/table.ts";
import { byName } from "../kit.ts";
import { refuseDoubtfulRaters, refuseDoubtfulRating } from "./doubtful-columns.ts";

export const RATER_ROLES: Role[] = ["raters", "rater", "rating"];

const PEOPLE = ["rater", "annotator", "coder", "labeler", "labeller", "grader", "reviewer", "worker", "judge"];
const RATER = PEOPLE.flatMap((word) => [word, `${word}_id`, `${word}_name`]);
const RATING = [
  ["rating", "annotation"],
  ["label", "grade", "score", "code", "category", "answer", "value"],
];
const ITEM = [
  ["item", "item_id", "task", "task_id", "example_id", "sample_id", "question_id", "doc_id", "text_id", "unit_id"],
  ["id"],
];
/** As in rater1, annotator_b and coder 12. */
const NUMBERED = new RegExp(`^(${PEOPLE.join("|")})(\\d+|[a-h])$`);
/** As in rater_ann. The other words for people also name things such as judge_score and worker_time. */
const NAMED = /^(rater|annotator|coder)$/;
const ABOUT_A_RATER = /^(id|ids|name|count|type|group|age|gender|country|time|notes?|comments?|confidence|agreement)$/;
/** As in rater_majority, which is worked out from the ratings and would agree with them. */
const OF_ALL_RATERS =
  /^(majority|maj|plurality|votes?|consensus|final|gold|truth|adjudicated|resolved|agreed?|combined|merged|aggregated?|agg|overall|all|mean|avg|average|median|mode|sum|total|n|num|sd|std|stdev|stddev|var|variance|range|spread|diff|disagreement|minimum|maximum)$/;
/** Either alone may be a person. */
const EXTREMES = ["min", "max"];
/** These say how rows were sampled, in any task. */
const OF_ANY_TASK = ["id", "count", "weight", "split", "run", "time", ...DESIGN_ROLES];

function raterColumns(roles: Roles): Column[] {
  const numbered = roles.free().filter(({ name }) => NUMBERED.test(plainName(name)));
  if (numbered.length) return numbered;
  const named = roles.free().filter(({ name }) => {
    const words = wordsIn(name);
    return words.length === 2 && NAMED.test(words[0]) && !ABOUT_A_RATER.test(words[1]) && !OF_ALL_RATERS.test(words[1]);
  });
  const extremes = named.filter(({ name }) => EXTREMES.includes(wordsIn(name)[1]));
  return extremes.length > 1 ? named.filter((column) => !extremes.includes(column)) : named;
}

/** A table that also has a prediction, or a truth beside its raters, is about a model. */
export function whyRatings([{ table, truth, columns = {} }]: RunTables[]): Phrase | undefined {
  const { why } = phrases.agreement;
  if (RATER_ROLES.some((role) => columns[role] !== undefined)) return why.named;
  const roles = new Roles(table, columns);
  const has = (role: Role): boolean => roles.usual(role).length + roles.byWord(role).length > 0;
  const isOthers = Object.keys(columns).some((role) => !OF_ANY_TASK.includes(role));
  if (truth || isOthers || has("prediction") || roles.usual("run", ["model", "system"]).length) return undefined;
  if (raterColumns(roles).length > 1) return has("truth") || has("score") ? undefined : why.wide;
  const [rater] = roles.usual("rater", RATER);
  const ids = [...[columns.id ?? []].flat(), ...ITEM.flat()].flatMap((name) => roles.named(name) ?? []);
  const ratings = roles.usual("rating", RATING.flat());
  if (!rater || !ids.length || !ratings.length || (has("truth") && has("score"))) return undefined;
  // A benchmark's rows may say who graded each, once.
  return /^(rater|annotator|coder)/.test(plainName(rater.name)) || haveRepeats([ids[0]]) ? why.long : undefined;
}

/** A column for each rater, or else a row for each rating. */
export function ratingRoles({ table, columns = {} }: RunTables): Roles {
  const roles = new Roles(table, columns);
  const isLong = columns.rater !== undefined || columns.rating !== undefined;
  if (isLong && columns.raters !== undefined)
    throw new InputError(
      "`raters` is for a table with a column for each rater, and `rater` and `rating` for one with a row for each rating.",
      "Keep one of the two.",
      { setting: "columns" },
    );
  const wide = { ...byName(), columns: isLong ? () => [] : raterColumns };
  resolveRoles({ raters: { clues: [wide], takesSeveral: true, isOptional: true } }, roles);
  const id = { clues: ITEM.map((names) => byName(names)) };
  if (roles.all("raters").length) {
    if (columns.raters === undefined) refuseDoubtfulRaters(roles, RATING.flat());
    resolveRoles({ id: { ...id, takesSeveral: true, isOptional: true } }, roles);
    return roles;
  }
  if (!isLong && !roles.usual("rater", RATER).length)
    throw new MissingColumnError(
      `no columns are recognised as raters. The columns are ${quoteList(namesOf(table.columns), 20)}.`,
      "List them, as in `columns: {raters: [ann, bo]}`. For a table with a row for each rating, name its `id`, `rater` and `rating`.",
      { file: table.file },
    );
  resolveRoles(
    { rater: { clues: [byName(RATER)] }, rating: { clues: RATING.map((names) => byName(names)) }, id },
    roles,
  );
  if (columns.rating === undefined) refuseDoubtfulRating(roles);
  return roles;
}
