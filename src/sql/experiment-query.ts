import { addedName } from "../table/reduced/columns.ts";
import { REDUCED_IMPRESSIONS } from "../table/roles/names.ts";
import { ANY_USER, SEVERAL } from "../tasks/experiment/read/users.ts";
import { STAGES } from "../tasks/experiment/units.ts";
import {
  asLabel,
  asNumber,
  asText,
  columnIn,
  copied,
  countedRows,
  countOutput,
  inSteps,
  namesIn,
  type Output,
  type Outputs,
  type Reduction,
  select,
} from "./select.ts";

/** Counts identical rows, or where there is a user column, users with identical totals. Nothing is rounded. */
export function experimentQuery(reduction: Reduction, splits: string[]): string {
  if (namesIn(reduction, "unit").length) return userQuery(reduction, splits);
  const names = [...namesIn(reduction, "group", ...STAGES), ...reduction.slices];
  return countedRows(reduction, new Map(copied(reduction, names)), `${reduction.table} AS t`);
}

function userQuery(reduction: Reduction, splits: string[]): string {
  const column = (name: string): string => columnIn(reduction, name);
  const [unit] = namesIn(reduction, "unit");
  const groups = namesIn(reduction, "group");
  const stages = namesIn(reduction, ...STAGES);
  const amounts = namesIn(reduction, "impressions").length ? stages : [REDUCED_IMPRESSIONS, ...stages];
  const slices = reduction.slices.filter((name) => ![unit, ...groups, ...stages].includes(name));
  const oneSlice = (name: string): string =>
    `CASE WHEN MIN(${column(name)}) = MAX(${column(name)}) THEN MIN(${column(name)}) ELSE '${SEVERAL}' END`;

  const userKeys: Outputs = new Map([
    ...copied(reduction, [...groups, unit]),
    ["evalbook_fault", faultOf(reduction, [unit, ...amounts])],
  ]);
  const userTotals: Outputs = new Map([
    ...amounts.map((name): Output => [name, `SUM(${column(name)})`]),
    ...slices.map((name): Output => [name, oneSlice(name)]),
  ]);
  const keys: Outputs = new Map([
    ...namesIn(reduction, "id").map((name): Output => [name, `NULLIF(${column(unit)}, ${column(unit)})`]),
    ...copied(reduction, [...groups, ...amounts, ...slices]),
    [unit, `CASE WHEN ${column(unit)} IS NOT NULL THEN '${ANY_USER}' END`],
    // The name of a split in which these users' rows differ.
    ...splits.map(
      (name, at): Output => [
        addedName("mixed", at),
        `CASE WHEN ${asText(reduction, name)} = '${SEVERAL}' THEN ${reduction.dialect.literal(name)} END`,
      ],
    ),
  ]);
  const steps: Outputs = new Map([
    ["evalbook_rows", typedRows(reduction, amounts, slices)],
    ["evalbook_users", select(reduction, userKeys, "evalbook_rows AS t", userTotals)],
  ]);
  return inSteps(steps, select(reduction, keys, "evalbook_users AS t", countOutput(reduction, "COUNT(*)")));
}

/** The rows with numbers that can be added up and text that can be compared, whatever types the table has. */
function typedRows(reduction: Reduction, amounts: string[], slices: string[]): string {
  const [count] = namesIn(reduction, "count").map((name) => columnIn(reduction, name));
  const amountOf = (name: string): string => (name === REDUCED_IMPRESSIONS ? "1" : asNumber(reduction, name));
  const outputs: Outputs = new Map([
    ...copied(reduction, namesIn(reduction, "group")),
    ...namesIn(reduction, "unit").map((name): Output => [name, `NULLIF(${asLabel(reduction, name)}, '')`]),
    ...amounts.map((name): Output => [name, count ? `${amountOf(name)} * ${count}` : amountOf(name)]),
    ...slices.map((name): Output => [name, `COALESCE(${asLabel(reduction, name)}, '')`]),
  ]);
  return select(reduction, outputs, `${reduction.table} AS t${count ? `\nWHERE COALESCE(${count}, 1) <> 0` : ""}`);
}

/** Numbers what is wrong with a row. Added to a user's sound rows a fault would vanish; kept apart, evalbook finds it. */
function faultOf(reduction: Reduction, [unit, ...amounts]: string[]): string {
  const column = (name: string): string => columnIn(reduction, name);
  const [impressions = REDUCED_IMPRESSIONS] = namesIn(reduction, "impressions");
  const faults = [
    ...[unit, ...amounts].map((name) => `${column(name)} IS NULL`),
    ...amounts.map((name) => `${column(name)} < 0`),
    ...namesIn(reduction, "clicks").map((name) => `${column(name)} > ${column(impressions)}`),
  ];
  return `CASE${faults.map((fault, index) => `\n    WHEN ${fault} THEN ${index + 1}`).join("")} END`;
}
