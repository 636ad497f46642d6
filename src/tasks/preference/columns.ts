import type { Role } from "../../core/settings.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import { plainName } from "../../table/roles/names.ts";
import { resolveRoles } from "../../table/roles/resolve.ts";
import { Roles, type RunTables } from "../../table/roles/roles.ts";
import type { Column } from "../../table/table.ts";
import { hasTextLabels } from "../../table/values/labels.ts";
import { byName } from "../kit.ts";

export const VOTE_ROLES: Role[] = ["first", "second", "winner"];

/** The surest first. A table may have several, such as the models' names and their numbers. */
const SIDES = [
  ...["model", "system", "generator"].flatMap((word) => [
    [`${word}_a`, `${word}_b`],
    [`${word}_1`, `${word}_2`],
    [`${word}_left`, `${word}_right`],
    [`left_${word}`, `right_${word}`],
  ]),
  ["left", "right"],
  ["first", "second"],
  ["model_x", "model_y"],
  ["a", "b"],
];
const WINNERS = [["winner"], ["preferred", "preference", "vote", "verdict", "choice"], ["outcome", "result"]];
/** The outcome as a flag in each of three columns. */
export const FLAGS = ["winner_model_a", "winner_model_b", "winner_tie"];
const SHARED_BY_VOTES = /^((prompt|question|instruction|query|task|voter|judge|worker|annotator|rater)(id|name)?)$/;

function sidesIn(roles: Roles): string[] | undefined {
  return SIDES.find((names) => names.every((name) => roles.usual("first", [name]).some(hasTextLabels)));
}

function flagsIn(roles: Roles): Column[] {
  const flags = FLAGS.flatMap((name) => roles.usual("winner", [name]));
  return flags.length === FLAGS.length ? flags : [];
}

/** Beside a prediction, a winner is the truth of a match that a model tried to foresee. */
export function whyVotes([{ table, truth, columns = {} }]: RunTables[]): Phrase | undefined {
  if (VOTE_ROLES.some((role) => columns[role] !== undefined)) return phrases.preference.why.named;
  const roles = new Roles(table, columns);
  const isPredicted = ["prediction", "score"].some(
    (role) => columns[role] !== undefined || roles.usual(role).length || roles.byWord(role).length,
  );
  if (truth || isPredicted || columns.truth !== undefined || !sidesIn(roles)) return undefined;
  const hasWinner = roles.usual("winner", WINNERS.flat()).length || flagsIn(roles).length;
  return hasWinner ? phrases.preference.why.columns : undefined;
}

export function voteRoles({ table, columns }: RunTables): Roles {
  const roles = new Roles(table, columns);
  const sides = sidesIn(roles);
  const side = (at: number) => ({ clues: (sides ? [sides] : SIDES).map((names) => byName([names[at]])) });
  const asFlags = { ...byName(), columns: flagsIn };
  resolveRoles({ first: side(0), second: side(1) }, roles);
  resolveRoles({ winner: { clues: [asFlags], takesSeveral: true, isOptional: true } }, roles);
  resolveRoles({ winner: { clues: WINNERS.map((names) => byName(names)) } }, roles);
  roles.find("id");
  return roles;
}

/** Votes on one prompt, or by one voter, tend to agree. */
export function promptsAndVoters(roles: Roles): Column[] {
  return roles.free().filter(({ name }) => SHARED_BY_VOTES.test(plainName(name)));
}
