// Which column of a table holds people's scores, and whether they are there to correct a judge or to test it.
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { type PeopleAndJudge, peopleAndJudge } from "../../../table/roles/judge-and-people.ts";
import { Roles, type RunTables } from "../../../table/roles/roles.ts";
import { type Column, cellText, rowsWhere } from "../../../table/table.ts";
import { missingTest } from "../../../table/values/labels.ts";
import { FEWEST_SCORED } from "../metrics/corrected.ts";
import { lengthOf } from "./group-rows.ts";
import { judgeScores } from "./judge-scores.ts";
import { usualColumns, usualOutcomes } from "./table-roles.ts";

function scoredRows(column: Column): number {
  const isMissing = missingTest(column);
  return rowsWhere(lengthOf(column), (row) => !isMissing(row)).length;
}

/** People's scores and a judge's, if the table has no other. Beside one such as `correct`, nothing says which people's are about. */
export function onlyScoresIn(roles: Roles): PeopleAndJudge | undefined {
  const pair = peopleAndJudge(roles, ["human", "outcome"]);
  if (!pair || roles.all("outcome").length) return pair;
  const scores = [...usualOutcomes(roles), ...usualColumns(roles, "rating"), ...judgeScores(roles)];
  return scores.every((own) => own === pair.judge) ? pair : undefined;
}

/** People scored every row, and the same answers in each file. Then it is the judge that is evaluated, and no model. */
export function isAboutTheJudge(tables: RunTables[]): boolean {
  const all = tables.map(({ table, columns }) => new Roles(table, columns));
  const [first, ...others] = all.map((roles) => peopleAndJudge(roles)?.people);
  if (!first || usualColumns(all[0], "run").length || scoredRows(first) < lengthOf(first)) return false;
  const cellsOf = (column: Column): string =>
    Array.from({ length: lengthOf(column) }, (_, row) => cellText(column, row))
      .sort()
      .join();
  return others.every((other) => other && cellsOf(other) === cellsOf(first));
}

/** The column that is named as `human`, or else one that is called so beside a judge's. It is found before the outcomes. */
export function claimHuman(roles: Roles): { human?: Column; warnings: Warning<Phrase>[] } {
  roles.claimChosen("human");
  roles.claimChosen("outcome");
  const { people, judge } = onlyScoresIn(roles) ?? {};
  if (!people || !judge) return { human: roles.one("human"), warnings: [] };
  roles.claimOnly("outcome", [judge], phrases.tables.why.judgeBesidePeople);
  const count = scoredRows(people);
  if (roles.isSettled("human") || count >= FEWEST_SCORED) {
    roles.claimOnly("human", [people], phrases.tables.why.peopleBesideJudge);
    return { human: roles.one("human"), warnings: [] };
  }
  const message = phrases.correction.warnings.tooFew({ name: people.name, count, fewest: FEWEST_SCORED });
  return { warnings: [{ code: "too-few-human-scores", message }] };
}
