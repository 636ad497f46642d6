import { InputError } from "../../../core/errors.ts";
import type { Role } from "../../../core/settings.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { meansPerson } from "../../../table/roles/design-names.ts";
import { holdsFewLabels, isQuantity, unnamedColumns } from "../../../table/roles/likely-columns.ts";
import { REDUCED_IMPRESSIONS, SCORE_WORDS, UNMISTAKABLE_WORDS, wordsIn } from "../../../table/roles/names.ts";
import { byName, type Clue, type RoleSearch, resolveRoles } from "../../../table/roles/resolve.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { Roles } from "../../../table/roles/roles.ts";
import { haveRepeats } from "../../../table/rows/partitions.ts";
import { claimWeights } from "../../../table/rows/row-weights.ts";
import type { Column } from "../../../table/table.ts";
import { asText } from "../../../table/table.ts";
import { isZeroOrOne } from "../../../table/values/labels.ts";
import { type ExperimentSettings, STAGES } from "../units.ts";

const say = phrases.experiment;

const MOST_LIKELY_ARMS = 6;
const OWN_ROLES = ["group", "unit", ...STAGES, "value"] as const;
const MODEL_ROLES = ["truth", "prediction", "score"] as const;

const USUAL: RoleSearch = { clues: [byName()], isOptional: true };
const ROLES: Record<Role, RoleSearch> = Object.fromEntries([...OWN_ROLES, "id"].map((role) => [role, USUAL]));
const NAMES_PEOPLE: Clue = {
  columns: (roles) => roles.free().filter((column) => meansPerson(column.name) && haveRepeats([column])),
  why: say.read.namesPeople,
};

/** Why a run's table is an experiment's. Clicks beside a prediction are a model's truth or feature. */
export function whyExperiment(
  { table, columns = {} }: RunTables,
  runCount: number,
  { control, split }: ExperimentSettings,
): Phrase | undefined {
  if (control !== undefined || split) return say.why.namedControl;
  const roles = new Roles(table, columns);
  const isNamed = (role: Role): boolean => (columns[role] ?? "none") !== "none";
  const has = (role: Role): boolean => isNamed(role) || (!roles.isSettled(role) && roles.usual(role).length > 0);
  if (MODEL_ROLES.some(isNamed)) return undefined;
  if ([...STAGES, "value"].some(isNamed)) return say.why.namedColumns;
  const stage = (["clicks", "conversions"] as const).find(has);
  const words = table.columns.flatMap(({ name }) => wordsIn(name));
  const holdsModel = MODEL_ROLES.some(has) || UNMISTAKABLE_WORDS.prediction?.some((word) => words.includes(word));
  if (holdsModel && !isNamed("group")) return undefined;
  if (!stage) return isNamed("group") ? say.why.namedArms : undefined;
  const outcome = say.stages[stage];
  if (has("group")) return say.why.withGroup({ outcome });
  if (runCount > 1) return say.why.fileForEachArm({ outcome });
  if (has("impressions")) return say.why.withImpressions({ outcome });
  // No other task could use the table, so it is for this one to ask for the arms.
  const tellsOfModel = [...SCORE_WORDS, ...(UNMISTAKABLE_WORDS.truth ?? []), "p"].some((word) => words.includes(word));
  return tellsOfModel ? undefined : say.why.outcome({ outcome });
}

/** A column of arms, and what came of each row. */
export function likelyExperiment(roles: Roles): Record<Role, string> | undefined {
  const columns = unnamedColumns(roles);
  const hasControl = (column: Column): boolean => asText(column).values.some((arm) => /control|^a$/i.test(arm));
  const isNamedSo = ({ name }: Column): boolean => /group|variant|arm|version|treat|test|segment/i.test(name);
  const group = columns.find(
    (column) => holdsFewLabels(column, MOST_LIKELY_ARMS) && (hasControl(column) || isNamedSo(column)),
  );
  const others = columns.filter((column) => column !== group);
  const [flag, amount] = [others.findLast(isZeroOrOne), others.findLast(isQuantity)];
  if (group && flag) return { group: group.name, conversions: flag.name };
  return group && amount && { group: group.name, value: amount.name };
}

/** Gives the columns of an experiment's table their roles. */
export function experimentRoles({ table, columns }: RunTables, settings: ExperimentSettings): Roles {
  const roles = new Roles(table, { unit: columns?.cluster, ...columns });
  const reduced = table.columns.filter(({ name }) => name === REDUCED_IMPRESSIONS);
  roles.claim("impressions", reduced, phrases.tables.why.writtenBySql);
  resolveRoles(ROLES, roles);
  // Only now, since a usual name for another role comes first.
  resolveRoles({ unit: { clues: [NAMES_PEOPLE], isOptional: true } }, roles);
  if (!["clicks", "conversions", "value"].some((role) => roles.one(role)))
    roles.failMissing("clicks", "clicks or the conversions");
  const claimed = OWN_ROLES.flatMap((role) => roles.one(role) ?? []);
  const twice = claimed.find((column, index) => claimed.indexOf(column) < index);
  if (twice) {
    throw new InputError(`column ${quote(twice.name)} is named for two roles.`, "Give each role a column of its own.", {
      setting: "columns",
    });
  }
  claimWeights([roles], settings);
  const weight = roles.one("weight");
  if (weight) {
    throw new InputError(
      `column ${quote(weight.name)} holds weights, and an experiment's impressions all count alike.`,
      `Leave it out with ${columnOrFlag("weight", "none")}. If it says how many rows each line stands for, name it as the count too.`,
      { file: table.file },
    );
  }
  return roles;
}
