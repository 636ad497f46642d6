// Finds the columns of declared roles.
import type { Role } from "../../core/settings.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Column } from "../table.ts";
import type { Roles } from "./roles.ts";

/** One way to find a role's column among those that are still free. */
export interface Clue {
  columns(table: Roles, role: Role): Column[];
  why: Phrase;
}

export interface RoleSearch {
  /** Names by which its column is found, beside the role's own. */
  names?: string[];
  /** In place of that: the first of these to find a column decides. */
  clues?: Clue[];
  /** The table may lack it. */
  isOptional?: boolean;
  /** It takes all that a clue finds. Otherwise several columns are a question for the user. */
  takesSeveral?: boolean;
}

/** A column with one of these names, or with a usual name for the role. */
export function byName(names?: string[], isFit: (column: Column) => boolean = () => true): Clue {
  return { columns: (table, role) => table.usual(role, names).filter(isFit), why: phrases.tables.why.usualName };
}

/** A column with an unmistakable word for the role in its name. */
export const BY_WORD: Clue = { columns: (table, role) => table.byWord(role), why: phrases.tables.why.nameSaysSo };

/**
 * Gives each role its columns: first all those that the user named, and then in the order of the declaration. `holderOf` is the
 * table, or says which of two holds each role.
 */
export function resolveRoles(declared: Record<Role, RoleSearch>, holder: Roles | ((role: Role) => Roles)): void {
  const holderOf = typeof holder === "function" ? holder : () => holder;
  for (const role of Object.keys(declared)) holderOf(role).claimChosen(role);
  for (const [role, search] of Object.entries(declared)) {
    const table = holderOf(role);
    const { names = [], clues = [byName([role, ...names]), byName()], isOptional, takesSeveral } = search;
    for (const { columns, why } of clues) {
      if (table.isSettled(role)) break;
      if (takesSeveral) table.claim(role, columns(table, role), why);
      else table.claimOnly(role, columns(table, role), why);
    }
    if (!isOptional && !table.all(role).length) table.failMissing(role);
  }
}
