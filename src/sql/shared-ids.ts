// Rows with one id are one case, which counts and sums cannot show. So the query looks up whether any share one.
import { addedName, BETWEEN_COLUMNS } from "../table/reduced/columns.ts";
import { labelUnlessEmpty, withWordsIn } from "./empty-cells.ts";
import { asLabel, type Output, type Outputs, type Reduction, step } from "./select.ts";
import type { TableColumns } from "./table-columns.ts";

/** The query, with each id's name and the most rows that share a value of it: in all splits together, and in the row's own. */
export function withIdsLookedUp(query: string, reduction: Reduction, { ids, dividers, splits }: TableColumns): string {
  if (!ids.length) return query;
  const { identifier, literal } = reduction.dialect;
  const bySplit = splits.map((name, at): Output => [`split_${at}`, `COALESCE(${asLabel(reduction, name)}, '')`]);
  const outputs: Output[] = [];
  const joins = ids.flatMap((names, at) => {
    const lookUp = (keys: Output[]): string => `(\n${mostRows(reduction, names, dividers, keys)}\n)`;
    outputs.push([addedName("id", at), literal(names.join(BETWEEN_COLUMNS))], [addedName("shared", at), `i${at}.most`]);
    const overall = `CROSS JOIN ${lookUp([])} AS i${at}`;
    if (!splits.length) return overall;
    outputs.push([addedName("shared", at, "split"), `s${at}.most`]);
    const isSame = bySplit.map(([name, sql]) => `s${at}.${name} = ${sql}`).join(" AND ");
    return [overall, `LEFT JOIN ${lookUp(bySplit)} AS s${at} ON ${isSame}`];
  });
  const added = outputs.map(([name, sql]) => `,\n  ${sql} AS ${identifier(name)}`);
  return `SELECT t.*${added.join("")}\nFROM (\n${query}\n) AS t\n${joins.join("\n")}`;
}

/** Within a run and a data set, for each value of the keys. As on rows, empty ids make no cluster, and nor does one id in all rows. */
function mostRows(reduction: Reduction, names: string[], dividers: string[], keys: Output[]): string {
  const rows = withWordsIn(reduction, names);
  const parts = [...keys, ...dividers.map((name, at): Output => [`part_${at}`, asLabel(rows, name)])];
  const ids = names.map((name, at): Output => [`id_${at}`, labelUnlessEmpty(rows, name)]);
  const passed = (outputs: Output[]): Outputs => new Map(outputs.map(([name]) => [name, `t.${name}`]));
  const most = (total: string): Outputs => new Map([["most", total]]);
  const hasId = ids.map(([name]) => `t.${name} IS NOT NULL`).join(" AND ");
  const byId = step(new Map([...parts, ...ids]), `${rows.table} AS t`, most("COUNT(*)"));
  const ofPart = `CASE WHEN COUNT(*) > 1 THEN MAX(CASE WHEN ${hasId} THEN t.most END) END`;
  const byPart = step(passed(parts), `(\n${byId}\n) AS t`, most(ofPart));
  return step(passed(keys), `(\n${byPart}\n) AS t`, most("COALESCE(MAX(t.most), 1)"));
}
