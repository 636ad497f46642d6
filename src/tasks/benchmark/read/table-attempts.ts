import { InputError } from "../../../core/errors.ts";
import type { Settings } from "../../../core/settings.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { Roles } from "../../../table/roles/roles.ts";
import { possibleIds } from "../../../table/rows/row-order.ts";
import { claimWeights, readWeights, weightColumns } from "../../../table/rows/row-weights.ts";
import { splitByRun } from "../../../table/rows/split-runs.ts";
import { findKeptColumns } from "../../../table/rows/usable-rows.ts";
import type { Column } from "../../../table/table.ts";
import { cellText, selectRows } from "../../../table/table.ts";
import { checkedNumbers, isMissingMark, isNumeric } from "../../../table/values/numbers.ts";
import type { BenchmarkSettings, UsageKind } from "../units.ts";
import { USAGE_KINDS } from "../units.ts";
import type { Attempts, AttemptValues, Gap } from "./attempts.ts";
import { ignoredBy, isGrade, notAScore, scoreOf } from "./attempts.ts";
import { groupRows, lengthOf } from "./group-rows.ts";
import { claimHuman } from "./human-columns.ts";
import { identityByText } from "./question-text.ts";
import { chosenAttempts } from "./retries.ts";
import { columnsFor, refuseSharedIds, scoresIn, sentinelIn, usualColumns } from "./table-roles.ts";

const say = phrases.benchmark;

/** The runs in a table: one, or one for each model where a column names several. Pooled, they would pass for attempts. */
export function attemptsInTable(tables: RunTables, settings: BenchmarkSettings): Attempts[] {
  const [model] =
    settings.columns?.run === undefined ? usualColumns(new Roles(tables.table, tables.columns), "run") : [];
  if (!model || groupRows([model]).count === 1) return [attemptsOf(tables, settings)];
  return splitByRun(tables.table, model.name, say.why.severalModels).map((run) =>
    attemptsOf({ ...tables, ...run }, settings),
  );
}

function attemptsOf({ id, table, columns }: RunTables, settings: BenchmarkSettings): Attempts {
  const roles = new Roles(table, columns);
  const usual = usualColumns(roles, "outcome");
  const { human, warnings } = claimHuman(roles);
  const outcomes = columnsFor("outcome", roles);
  if (!outcomes.length) roles.failMissing("outcome", "score of each question");
  const ids = columnsFor("id", roles);
  refuseSharedIds(roles);
  for (const column of ids) refuseEmptyId(column);
  const usage = USAGE_KINDS.flatMap((kind) => usageIn(roles, kind));
  claimWeights([roles], settings);
  const byText = identityByText(roles);
  const all: Attempts = {
    id,
    file: table.file,
    size: table.rowCount,
    ids,
    inputHashes: byText?.inputHashes,
    possibleIds: () => [...(byText?.keys() ?? []), ...usualColumns(roles, "text"), ...possibleIds(roles)],
    scores: outcomes.map((column) => scoresOf(column, settings, usual.includes(column))),
    usage,
    human: human && humanScoresOf(human, settings),
    ...readWeights([roles]),
    columns: findKeptColumns([roles], settings),
    otherColumns: () => roles.free(),
    rows: { table: roles.table, weighting: weightColumns(roles) },
    locationOf: outcomes[0].locationOf,
    readings: [...roles.readings(), ...(byText?.readings ?? [])],
    warnings: [
      ...warnings,
      ...USAGE_KINDS.flatMap((kind) => (roles.isSettled(kind) ? [] : usualColumns(roles, kind))).flatMap(
        ({ name, doubt }) => (doubt ? { code: "scores-left-out", message: say.warnings.doubtfulUsage({ name }) } : []),
      ),
    ],
  };
  const rows = chosenAttempts(all, usualColumns(roles, "order").find(isNumeric), settings);
  if (!rows) return all;
  // With one row for each question, the id might not be found again.
  const named = { ...columns, id: ids.map(({ name }) => name) };
  const chosen = attemptsOf({ id, table: selectRows(table, rows), columns: named }, settings);
  const reading = {
    subject: "attempts",
    source: say.read.attempts[settings.attempts as "first" | "last"],
    why: say.why.settingGiven({ setting: "attempts" }),
  };
  return { ...chosen, readings: [...all.readings, reading] };
}

/** Nobody scored an attempt whose cell is empty. Any other cell must be a score, since leaving it out would not be at random. */
function humanScoresOf(column: Column, settings: Settings): AttemptValues {
  const scores = scoresOf(column, settings, true, "human");
  const faulty = scores.values.findIndex((value, row) => Number.isNaN(value) && scores.gapAt?.(row)?.why !== undefined);
  if (faulty < 0) return scores;
  throw new InputError(
    `column ${quote(column.name)} holds ${quote(cellText(column, faulty))}, which is not a score.`,
    "Write a number, true or false, or pass or fail. Leave the cell empty where nobody scored the answer.",
    column.locationOf(faulty),
  );
}

function scoresOf(column: Column, settings: Settings, isPassOrFail: boolean, role = "outcome"): AttemptValues {
  const ignored = ignoredBy(settings);
  const texts = column.kind === "text" ? column.values.map((text) => (ignored(text) ? "" : text)) : [];
  const known = scoresIn({ values: texts });
  const scoreAt = (row: number): number | undefined =>
    column.kind === "text"
      ? known[column.codes[row]]
      : ignored(column.numbers[row])
        ? Number.NaN
        : scoreOf(column.numbers[row]);
  const strays: number[] = [];
  const values = new Float64Array(lengthOf(column)).map((_, row) => {
    const score = scoreAt(row);
    if (score === undefined) strays.push(row);
    return score ?? Number.NaN;
  });
  // A few words such as "timeout" stand for missing scores. Many are another kind of column, and "4/5" is a slip.
  const faulty =
    2 * strays.length > values.length ? strays[0] : strays.find((row) => /^[-+.]?\d/.test(cellText(column, row)));
  if (faulty !== undefined) {
    throw new InputError(
      `column ${quote(column.name)} holds ${quote(cellText(column, faulty))}, which is not a score.`,
      `Write a number, true or false, or pass or fail. Or name the column of scores with ${columnOrFlag(role, "NAME")}.`,
      column.locationOf(faulty),
    );
  }
  if (settings.ignore === undefined) refuseSentinel(column, values, isPassOrFail);
  const gapAt = (row: number): Gap =>
    ignored(cellText(column, row)) ?? (scoreAt(row) === undefined ? notAScore(cellText(column, row)) : {});
  const holdsGrades = texts.length > 0 && texts.every((text) => isGrade(text) || isMissingMark(text));
  return { name: column.name, values, gapAt, better: holdsGrades ? "higher" : undefined };
}

/** A reward may well be -1, 0 or 1, so beside 0 it takes a name such as `correct` to raise the doubt. */
function refuseSentinel(column: Column, values: Float64Array, isPassOrFail: boolean): void {
  const sentinel = sentinelIn(values);
  if (sentinel === undefined || (values.includes(0) && !isPassOrFail)) return;
  throw new InputError(
    `column ${quote(column.name)} holds ${sentinel}, which may mark an attempt that was not scored.`,
    `If it does, set \`ignore: ${sentinel}\` in report.yaml (or --set ignore=${sentinel}). If it is a score, set \`ignore: none\`.`,
    column.locationOf(values.indexOf(sentinel)),
  );
}

function usageIn(roles: Roles, kind: UsageKind): AttemptValues[] {
  if (!columnsFor(kind, roles).length) return [];
  const column = roles.one(kind) as Column;
  const values = checkedNumbers(column, "a number from 0 to 1e60", (number) => !(number < 0 || number > 1e60));
  return [{ name: column.name, values, usage: kind }];
}

function refuseEmptyId(column: Column): void {
  const row =
    column.kind === "text" ? column.codes.indexOf(column.values.indexOf("")) : column.numbers.findIndex(Number.isNaN);
  if (row >= 0)
    throw new InputError(
      `the id ${quote(column.name)} is empty.`,
      "Give every row the id of its question.",
      column.locationOf(row),
    );
}
