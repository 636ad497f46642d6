import { InputError } from "../../core/errors.ts";
import type { ColumnChoices, Role, Settings } from "../../core/settings.ts";
import { columnOrFlag, didYouMean, quote, quoteList } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Reading } from "../../results/report.ts";
import { isNumberCell } from "../build/header.ts";
import { type Column, selectRows, type Table } from "../table.ts";
import { isBooleanWord, isZeroOrOne } from "../values/labels.ts";
import {
  ASIDE_WORDS,
  isIndexName,
  isLesserName,
  isRoleName,
  plainName,
  ROLE_NAMES,
  SCORE_WORDS,
  UNMISTAKABLE_WORDS,
  wordsIn,
} from "./names.ts";

/** A role that is needed has no column. */
export class MissingColumnError extends InputError {}

/** A table, and the roles given to its columns so far, each with its reason. */
export class Roles {
  private readonly claims: { role: Role; indices: number[]; why: Phrase }[] = [];

  constructor(
    public table: Table,
    private readonly choices: ColumnChoices = {},
    private readonly whyChosen: Phrase = phrases.tables.why.chosen,
  ) {}

  /** The columns that hold a role. */
  all(role: Role): Column[] {
    return this.claims
      .filter((claim) => claim.role === role)
      .flatMap((claim) => claim.indices.map((index) => this.table.columns[index]));
  }

  one(role: Role): Column | undefined {
    const columns = this.all(role);
    if (columns.length <= 1) return columns[0];
    throw new InputError(`${role} takes one column here, not ${quoteList(namesOf(columns))}.`, "Name only one.", {
      setting: "columns",
    });
  }

  /** Whether the role has its columns, or the user declined it. */
  isSettled(role: Role): boolean {
    return this.choices[role] === "none" || this.all(role).length > 0;
  }

  /** Whether the user named a column of this table for the role. */
  hasChosen(role: Role): boolean {
    return [this.choices[role] ?? []].flat().some((name) => this.named(name));
  }

  /** The columns with no role, apart from an index and those that the user named for a role. */
  free(): Column[] {
    const claimed = new Set(this.claims.flatMap((claim) => claim.indices));
    const chosen = new Set(Object.values(this.choices).flat());
    return this.table.columns.filter(
      (column, index) => !claimed.has(index) && !chosen.has(column.name) && column !== this.index(),
    );
  }

  /** The row numbers that pandas and R write first. */
  index(): Column | undefined {
    const [first] = this.table.columns;
    return this.table.columns.length > 1 && isIndexName(first.name) ? first : undefined;
  }

  claim(role: Role, columns: Column[], why: Phrase): void {
    for (const { doubt } of columns) if (doubt && role !== "id") throw doubt;
    if (columns.length)
      this.claims.push({ role, why, indices: columns.map((column) => this.table.columns.indexOf(column)) });
  }

  /** Moves columns to another role, once their values have shown what they are. */
  recast(from: Role, role: Role, why: Phrase): void {
    for (const claim of this.claims) if (claim.role === from) Object.assign(claim, { role, why });
  }

  /** Gives the role to the column that the user named, else to the one with a usual name. */
  find(role: Role): Column | undefined {
    this.claimChosen(role);
    this.claimUsual(role);
    return this.one(role);
  }

  claimChosen(role: Role): void {
    const choice = this.choices[role];
    if (choice === undefined || this.isSettled(role)) return;
    const columns = [choice].flat().map((name) => this.named(name) ?? this.failNoSuchColumn(name));
    this.claim(role, columns, role === "prediction" || role === "score" ? this.whyChosen : phrases.tables.why.chosen);
  }

  claimUsual(role: Role): void {
    this.claimOnly(role, this.usual(role), phrases.tables.why.usualName);
  }

  claimByWord(role: Role): void {
    this.claimOnly(role, this.byWord(role), phrases.tables.why.nameSaysSo);
  }

  /** The free columns with an unmistakable word for the role in their name. */
  byWord(role: Role): Column[] {
    const words = UNMISTAKABLE_WORDS[role] ?? [];
    const holds = (column: Column, wanted: string[]): boolean =>
      wordsIn(column.name).some((word) => wanted.includes(word));
    return this.free().filter((column) => holds(column, words) && !holds(column, [...SCORE_WORDS, ...ASIDE_WORDS]));
  }

  /** Gives an unsettled role to the candidate, and stops to ask if there are several. */
  claimOnly(role: Role, candidates: Column[], why: Phrase): void {
    if (this.isSettled(role)) return;
    if (candidates.length > 1) {
      // Naming a column cannot help where two share the name, which `named` refuses.
      if (candidates[0].name === candidates[1].name) this.named(candidates[0].name);
      // Tools write the truth after the features.
      const likeliest = candidates[role === "truth" ? candidates.length - 1 : 0];
      const asLabels =
        role === "truth" && candidates.every(isZeroOrOne)
          ? " If each is one of several labels, list them all and their predictions in the same order: `columns: {truth: [a, b], prediction: [pred_a, pred_b]}`."
          : "";
      throw new InputError(
        `the ${role} could be any of the columns ${quoteList(namesOf(candidates))}.`,
        `Say which, for instance ${columnOrFlag(role, likeliest.name)}.${asLabels}`,
        { file: this.table.file },
      );
    }
    this.claim(role, candidates, why);
  }

  /** The free columns that have a usual name for the role. A task gives the names for a role of its own. */
  usual(role: Role, usualNames = ROLE_NAMES[role] ?? []): Column[] {
    const names = usualNames.map(plainName);
    const found = this.free().filter((column) => names.includes(plainName(column.name)));
    const surer = found.filter(({ name }) => !isLesserName(name, role));
    return surer.length ? surer : found;
  }

  /** The column of that name, spelt exactly or else loosely. */
  named(name: string): Column | undefined {
    const exact = this.table.columns.filter((column) => column.name === name);
    const found = exact.length
      ? exact
      : this.table.columns.filter((column) => plainName(column.name) === plainName(name));
    if (found.length <= 1) return found[0];
    throw new InputError(`${found.length} columns are called ${quote(name)}.`, "Rename or remove all but one.", {
      file: this.table.file,
    });
  }

  /** Gives a column other cells. It keeps its role. */
  replace(column: Column, replacement: Column): void {
    this.table = { ...this.table, columns: this.table.columns.map((own) => (own === column ? replacement : own)) };
  }

  keepRows(rows: Uint32Array): void {
    this.table = selectRows(this.table, rows);
  }

  /** A copy with the same roles, cut down to these rows. */
  withRows(rows: Uint32Array): Roles {
    const copy = new Roles(selectRows(this.table, rows), this.choices, this.whyChosen);
    copy.claims.push(...this.claims);
    return copy;
  }

  readings(): Reading<Phrase>[] {
    const claimed = this.claims.map(({ role, indices, why }) => {
      const names = indices.map((index) => this.table.columns[index].name);
      return {
        subject: role,
        source: columnsOfFile(names, this.table.file),
        why,
      };
    });
    return [...(this.table.readings ?? []), ...claimed];
  }

  failMissing(role: Role, what: string = role): never {
    const near = this.free().find((column) =>
      wordsIn(column.name).some((word) => word.length > 1 && ROLE_NAMES[role]?.includes(word)),
    );
    const words = this.table.columns.flatMap(({ name }) => name.split(/\s+/));
    const hint =
      words.some((word) => isNumberCell(word) || isBooleanWord(word)) && !words.some(isRoleName)
        ? "If the file has no header, add a first line that names its columns. "
        : "";
    throw new MissingColumnError(
      `no column is recognised as the ${what}. The columns are ${quoteList(namesOf(this.table.columns), 20)}.`,
      `${hint}Name it with ${columnOrFlag(role, near?.name ?? "NAME")}, or call it ${ROLE_NAMES[role]?.[0] ?? role}.`,
      { file: this.table.file },
    );
  }

  failNoSuchColumn(name: string, setting = "columns"): never {
    const names = namesOf(this.table.columns);
    const asTime =
      setting === "gates" && name === "period" ? `Name its dates with ${columnOrFlag("time", "NAME")}. ` : "";
    throw new InputError(
      `${this.table.file} has no column ${quote(name)}.`,
      `${asTime || didYouMean(name, names)}Its columns are ${quoteList(names, 20)}.`,
      { setting },
    );
  }
}

/** The source of a reading. */
export function columnsOfFile(names: string[], file: string): Phrase {
  return phrases.tables.columnsOfFile({ names, count: names.length, file });
}

export function namesOf(columns: Column[]): string[] {
  return columns.map((column) => column.name);
}

/** One run's table, the truth's if that is apart, and the columns that the user named for them. */
export interface RunTables {
  id: string;
  table: Table;
  truth?: Table;
  /** The past of each series, for a forecast. */
  training?: Table;
  columns?: ColumnChoices;
  /** Why the prediction and the score are in `columns`, if the user did not name them. */
  whyChosen?: Phrase;
  /** A truth that marks rows to leave out, such as -100. */
  ignore?: Settings["ignore"];
  /** How the file was read, where `table` is not laid out as the file was. */
  readings?: Reading<Phrase>[];
}

/** The truth and the run. With the truth in the run's file, they are one object. */
export interface Predictions {
  id: string;
  truth: Roles;
  run: Roles;
  /** The roles that every row needs on each side, where those are not the truth, and the prediction and its scores. */
  roles?: { ofTruth: Role[]; ofRun: Role[] };
  readings?: Reading<Phrase>[];
}
