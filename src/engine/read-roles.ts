// Finds the columns of a task's declared roles, and reads them as values for each unit.
import type { Role, Settings } from "../core/settings.ts";
import { agreementOf, fitOf, holdsFewLabels, isQuantity, likeliestPair } from "../table/roles/likely-columns.ts";
import { PREDICTION_ROLES } from "../table/roles/names.ts";
import { predictionsIn } from "../table/roles/predictions.ts";
import { resolveRoles } from "../table/roles/resolve.ts";
import type { Predictions, RunTables } from "../table/roles/roles.ts";
import { Roles } from "../table/roles/roles.ts";
import { checkTruthByName } from "../table/roles/truth-by-values.ts";
import { claimSharedId } from "../table/rows/join.ts";
import { keepUsableRows } from "../table/rows/usable-rows.ts";
import { asText, type Column } from "../table/table.ts";
import { labelKey, withLabelMissing } from "../table/values/labels.ts";
import { quantitiesOf } from "../table/values/quantities.ts";
import type { RoleDeclaration } from "./declaration.ts";
import type { Sample } from "./task.ts";
import type { UnitValues } from "./totals.ts";

type Declared = Record<Role, RoleDeclaration>;

/** Those that `columns` may name. */
export function roleNamesOf(roles: Declared): Role[] {
  return [...new Set([...Object.keys(roles), ...(isPlainPair(roles) ? PREDICTION_ROLES : ["id", "count", "weight"])])];
}

/** A truth and a prediction by their usual names are found as every tool writes them, and may be a column for each model. */
function isPlainPair({ truth, prediction }: Declared): boolean {
  return Boolean(truth && prediction && [truth, prediction].every(({ names, clues }) => !names && !clues));
}

export function samplesOf(tables: RunTables[], roles: Declared, settings: Settings): Sample<UnitValues>[] {
  const names = Object.keys(roles);
  const ofTruth = names.filter((role) => role === "truth" || roles[role].ofTruth);
  const ofRun = names.filter((role) => !ofTruth.includes(role));
  return (isPlainPair(roles) ? predictionsIn(tables) : tables.map(withIds)).map((found) => {
    const holderOf = (role: Role): Roles => (ofTruth.includes(role) ? found.truth : found.run);
    resolveRoles(roles, holderOf);
    if (!isPlainPair(roles)) leaveOutIgnored(found.truth, settings);
    const rows = keepUsableRows({ ...found, roles: { ofTruth, ofRun } }, settings);
    if (isPlainPair(roles) && roles.truth.kind === "numbers") rows.warnings.push(...checkTruthByName(found));
    if (rows.logged) rows.logged.predictsNumbers = roles.prediction?.kind === "numbers";
    const labels = new Map<string, number>();
    const values = names.flatMap((role) => {
      const column = holderOf(role).one(role);
      if (!column) return [];
      return [[role, roles[role].kind === "numbers" ? quantitiesOf(column) : labelNumbers(column, labels)]];
    });
    const units = {
      size: rows.size,
      values: Object.fromEntries(values),
      labels: [...labels.keys()],
      labelled: names.filter((role) => roles[role].kind === "labels"),
      columnNames: Object.fromEntries(
        names.flatMap((role) =>
          holderOf(role)
            .all(role)
            .map(({ name }) => [role, name]),
        ),
      ),
    };
    return { ...rows, id: found.id, units };
  });
}

function withIds({ id, table, truth: truthTable, columns }: RunTables): Predictions {
  const run = new Roles(table, columns);
  const truth = truthTable ? new Roles(truthTable, columns) : run;
  if (truthTable) claimSharedId(truth, run);
  else run.find("id");
  return { id, truth, run };
}

function leaveOutIgnored(truth: Roles, { ignore = "none" }: Settings): void {
  if (ignore !== "none")
    for (const own of truth.all("truth")) truth.replace(own, withLabelMissing(own, String(ignore)));
}

/** `numbers` is shared by the roles, so that one label is the same number in all. */
function labelNumbers(column: Column, numbers: Map<string, number>): Float64Array {
  const { values, codes } = asText(column);
  const ofCodes = values.map(labelKey).map((key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1);
  const ofUnits = new Float64Array(codes.length);
  for (let unit = 0; unit < codes.length; unit++) ofUnits[unit] = ofCodes[codes[unit]];
  return ofUnits;
}

/** What a table's columns could be, going by their values, for a task that has just a truth and a prediction. */
export function likelyColumnsFor(roles: Declared, table: Roles): Record<Role, string> | undefined {
  if (!isPlainPair(roles) || Object.keys(roles).length > 2) return undefined;
  return roles.truth.kind === "numbers"
    ? likeliestPair(table, isQuantity, fitOf)
    : likeliestPair(table, holdsFewLabels, agreementOf);
}
