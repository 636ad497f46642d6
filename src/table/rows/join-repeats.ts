import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { countOf, quote, ROWS } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { indices } from "../../stats/groups.ts";
import { membersOf } from "../../stats/partition.ts";
import { MOST_JOINED_ROWS } from "../limits.ts";
import type { Roles } from "../roles/roles.ts";
import { asText } from "../table.ts";
import type { Join } from "./join.ts";
import { joinRows } from "./join.ts";

/**
 * Joins a run that holds several repeats. Where the truth has each row once, it is copied for each repeat. Where it has the
 * repeat column too, that is part of the id.
 */
export function joinRepeats(truth: Roles, run: Roles, name: string): Join {
  const [inTruth, inRun] = [truth, run].map((roles) => roles.named(name));
  const hasIds = truth.all("id").length > 0;
  if (inTruth && inRun && hasIds && !truth.all("id").includes(inTruth)) {
    truth.claim("id", [inTruth], phrases.tables.why.tellsRepeatsApart);
    run.claim("id", [inRun], phrases.tables.why.tellsRepeatsApart);
  }
  if (inTruth || !inRun) return joinRows(truth, run);
  const { values, codes } = asText(inRun);
  const size = truth.table.rowCount;
  if (values.length * size > MOST_JOINED_ROWS) {
    const problem = `${quote(name)} has ${formatNumber(values.length, "count")} values, which is too many repeats of ${countOf(size, ROWS)}.`;
    throw new InputError(problem, "Check that it is the column that tells the repeats apart.", {
      file: run.table.file,
    });
  }
  const joins = membersOf({ partOf: codes, count: values.length }).map((rows) => ({
    rows,
    ...joinRows(truth, run.withRows(rows)),
  }));
  const runRows = new Int32Array(joins.length * size);
  for (const [repeat, join] of joins.entries())
    runRows.set(
      join.runRows.map((row) => (row < 0 ? row : join.rows[row])),
      repeat * size,
    );
  truth.keepRows(indices(runRows.length).map((row) => row % size));
  return { runRows, reading: joins[0].reading, warnings: joins.flatMap(({ warnings }) => warnings).slice(0, 1) };
}
