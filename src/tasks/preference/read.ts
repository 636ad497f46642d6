import { InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { quote, quoteList } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { gather } from "../../stats/groups.ts";
import { partitionBy } from "../../stats/partition.ts";
import type { Roles, RunTables } from "../../table/roles/roles.ts";
import { claimWeights, readWeights } from "../../table/rows/row-weights.ts";
import { findKeptColumns } from "../../table/rows/usable-rows.ts";
import { asText, type Column, rowsWhere } from "../../table/table.ts";
import { shownLabel } from "../../table/values/labels.ts";
import type { ReadRuns } from "../kit.ts";
import { promptsAndVoters, voteRoles } from "./columns.ts";
import { type Standings, standingsOf, winRateOf } from "./standings.ts";
import { type Units, type Votes, votesOf } from "./votes.ts";
import { NO_WINNER, outcomesOf, outcomesOfFlags, type Sides } from "./winners.ts";

/** Every pair of them is tested, and each has a page. */
const MOST_MODELS = 500;

const say = phrases.preference;

export function readVotes(tables: RunTables[], settings: Settings): ReadRuns<Units> {
  refuseOtherFiles(tables);
  const roles = voteRoles(tables[0]);
  claimWeights([roles], settings);
  const { votes, skipped } = votesAmong(roles, settings);
  const size = votes.cellOf.length;
  const { counts, importance } = readWeights([roles]);
  const standings = standingsOf({ units: { votes }, weights: counts });
  refuseLeagues(standings, roles.table.file);
  const shared = {
    size,
    counts,
    importance,
    ids: roles.all("id"),
    truths: ["first", "second", "winner"].flatMap((role) => roles.all(role)),
    columns: findKeptColumns([roles], settings),
    otherColumns: () => roles.free(),
    tables: [{ table: roles.table, weighting: roles.all("count") }],
    possibleClusters: promptsAndVoters(roles),
    readings: roles.readings(),
  };
  return {
    samples: bestFirst(standings).map((model) => ({
      ...shared,
      id: votes.models[model],
      units: { size, votes, model },
      warnings: [],
    })),
    joint: true,
    facts: [{ name: phrases.engine.task, value: say.title }],
    warnings: skipped ? [{ code: "votes-without-winner", message: say.warnings.skipped({ count: skipped }) }] : [],
  };
}

function refuseOtherFiles(tables: RunTables[]): void {
  if (tables[0].truth)
    throw new InputError("votes have no separate truth.", "Remove `truth`, and list the votes under `runs`.", {
      setting: "truth",
    });
  if (tables.length > 1)
    throw new InputError(
      `each model in the votes is a run, so ${quoteList(tables.map(({ id }) => id))} cannot be runs too.`,
      "To pool several files, name them with one quoted pattern, such as 'votes-*.csv'. To set parts of the votes side by side, list a column under `slices`.",
      { setting: "runs" },
    );
}

/** It leaves the table with the rows that have a winner. */
function votesAmong(roles: Roles, { missing }: Settings): { votes: Votes; skipped: number } {
  const sides = sidesOf(["first", "second"].map((role) => roles.one(role) as Column));
  const winners = roles.all("winner");
  const outcomes = winners.length > 1 ? outcomesOfFlags(winners) : outcomesOf(winners[0], sides);
  const blank = outcomes.indexOf(NO_WINNER);
  if (blank >= 0 && missing !== "skip")
    throw new InputError(
      "the vote has no winner.",
      "Add the winner or write tie, or leave such votes out with `missing: skip` in report.yaml.",
      winners[0].locationOf(blank),
    );
  const rows = blank < 0 ? undefined : rowsWhere(outcomes.length, (row) => outcomes[row] !== NO_WINNER);
  if (rows && !rows.length)
    throw new InputError("no vote has a winner.", "Check the columns named under `columns`.", {
      file: roles.table.file,
    });
  if (rows) roles.keepRows(rows);

  const { models, first, second } = sides;
  const size = models.length;
  const all = new Uint32Array(outcomes.length);
  for (let row = 0; row < all.length; row++) all[row] = 3 * (first[row] * size + second[row]) + outcomes[row];
  const keys = rows ? gather(all, rows) : all;
  const { partOf, count } = partitionBy(keys, 3 * size * size);
  const ofCells = new Uint32Array(count);
  for (let vote = 0; vote < keys.length; vote++) ofCells[partOf[vote]] = keys[vote];
  const cells = {
    first: ofCells.map((key) => key / 3 / size),
    second: ofCells.map((key) => Math.floor(key / 3) % size),
    score: Float64Array.from(ofCells, (key) => (key % 3) / 2),
  };
  return { votes: votesOf(models, cells, partOf), skipped: all.length - keys.length };
}

function sidesOf(columns: Column[]): Sides {
  const texts = columns.map(asText);
  for (const { name, values, codes, locationOf } of texts)
    if (values.includes(""))
      throw new InputError(
        `the vote has no model under ${quote(name)}.`,
        "Name both models of every vote.",
        locationOf(codes.findIndex((code) => !values[code])),
      );
  const names = texts.map(({ values }) => values.map(shownLabel));
  const models = [...new Set(names.flat())].sort();
  if (models.length > MOST_MODELS)
    throw new InputError(
      `${quoteList(texts.map(({ name }) => name))} name ${models.length} models, and the limit is ${MOST_MODELS}.`,
      "Check that the columns hold the models' names and not their answers. Set them with `columns: {first: NAME, second: NAME}`.",
      { file: texts[0].locationOf(0).file },
    );
  const placeOf = new Map(models.map((name, model) => [name, model]));
  const [first, second] = texts.map(({ codes }, side) =>
    gather(
      Uint32Array.from(names[side], (name) => placeOf.get(name) as number),
      codes,
    ),
  );
  for (let row = 0; row < first.length; row++)
    if (first[row] === second[row])
      throw new InputError(
        `the vote sets ${quote(models[first[row]])} against itself.`,
        "Remove such votes. If these are two versions of the model, give each a name of its own.",
        texts[0].locationOf(row),
      );
  return { models, first, second, headings: texts.map(({ name }) => name) };
}

function refuseLeagues(standings: Standings, file: string): void {
  const unbeaten = standings.unbeaten();
  if (!unbeaten?.isApart) return;
  const [some, rest] = [unbeaten.models, unbeaten.rest].map((own) => own.map((at) => standings.votes.models[at]));
  throw new InputError(
    `no chain of votes connects ${quoteList(some)} with ${quoteList(rest)}, so they cannot be rated on one scale.`,
    "Add votes between the two groups, or give each group a report of its own.",
    { file },
  );
}

function bestFirst(standings: Standings): number[] {
  const { present, records } = standings;
  const standingOf = (model: number): number => standings.fit()?.strengths[model] ?? winRateOf(records[model]);
  return present.toSorted((first, second) => standingOf(second) - standingOf(first));
}
