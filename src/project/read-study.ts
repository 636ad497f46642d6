import { InputError } from "../core/errors.ts";
import type { ColumnChoices } from "../core/settings.ts";
import type { Inputs } from "../engine/definition.ts";
import { AUTO, DESIGN_ROLES, keptColumns } from "../engine/kept-columns.ts";
import type { Study } from "../engine/task.ts";
import { unusedSetting } from "../engine/task.ts";
import { columnCalled } from "../engine/unit-columns.ts";
import { addAttributes, addLoggedAttributes } from "../evaluate/attributes.ts";
import { columnsIn } from "../formula/expression.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import type { Sources } from "../io/source.ts";
import type { Locale } from "../locales/locale.ts";
import { type Phrase, phrases } from "../locales/phrases.ts";
import type { Warning } from "../results/report.ts";
import { SUITE } from "../results/suite.ts";
import { readInputs } from "../tasks/read-inputs.ts";
import type { ReportPlan } from "./report-plan.ts";
import { classNames } from "./settings/class-list.ts";
import { formulasOf, type TeamDefinitions } from "./team/definitions.ts";

export async function readStudy(
  plan: ReportPlan,
  sources: Sources,
  locale: Locale,
  team?: TeamDefinitions,
): Promise<Study> {
  const formulas = formulasOf(team, plan.settings, locale);
  const inputs: Inputs = {
    truth: plan.truth === undefined ? undefined : await sources.open(plan.truth, "truth"),
    training: plan.training === undefined ? undefined : await sources.open(plan.training, "training"),
    runs: [],
    settings: { ...plan.settings, classes: await classNames(plan, sources), formulas },
  };
  for (const { id, file, columns } of plan.runs) {
    inputs.runs.push({
      id,
      source: await sources.open(file, "runs"),
      columns: { ...plan.settings.columns, ...columns },
    });
  }
  const attributes =
    plan.attributes === undefined ? undefined : await (await sources.open(plan.attributes, "attributes")).table();
  inputs.attributes = attributes;
  inputs.settings.columns = withDesignOfRuns(inputs);
  const keep = keptColumns(inputs.settings);
  const fromAttributes = keep
    .map(({ name }) => name)
    .filter((name) => attributes?.columns.some((column) => column.name === name));
  inputs.settings.keep = keep.filter(({ name }) => !fromAttributes.includes(name));
  const study = await readInputs(inputs, locale);
  const isSearched = Boolean(plan.settings.slices?.includes(AUTO));
  const studies = [...(study.task.id === SUITE ? [] : [study]), ...(study.datasets ?? []).map((own) => own.study)];
  if (attributes)
    for (const { samples, joint } of studies)
      for (const [index, sample] of samples.entries()) {
        if (!joint || !index) addAttributes(sample, attributes, fromAttributes, isSearched);
        else Object.assign(sample, { columns: samples[0].columns, tables: samples[0].tables });
        addLoggedAttributes(sample, attributes, inputs.settings);
      }

  const named = [
    ...(formulas ?? []).flatMap(({ names }) => names),
    ...columnsIn(parseUnitFormula(plan.settings.where ?? "1")),
  ];
  const usesAttributes =
    fromAttributes.length > 0 || named.some((name) => attributes && columnCalled(attributes, name));
  study.warnings.push(...unusedFileSettings(plan, sources, usesAttributes));
  return study;
}

/** The report's columns, with any cluster, fold, repeat or time that is named under the runs. All runs share one sampling design. */
function withDesignOfRuns({ runs, settings }: Inputs): ColumnChoices | undefined {
  const named = [...DESIGN_ROLES, "time"].flatMap((role) => {
    if (new Set(runs.map(({ columns }) => JSON.stringify(columns[role]))).size === 1)
      return runs[0].columns[role] === undefined ? [] : [[role, runs[0].columns[role]]];
    // The arms of an experiment may each call their users something else, and so may forecasts their times.
    if (role === "unit" || role === "time") return [];
    const remedy = `Give the column one name in every file, and set \`columns: {${role}: NAME}\` once, outside \`runs\`.`;
    throw new InputError(`the runs do not all have the same ${role} column.`, remedy, { setting: "runs" });
  });
  return named.length ? { ...settings.columns, ...Object.fromEntries(named) } : settings.columns;
}

function unusedFileSettings(
  { attributes, settings }: ReportPlan,
  sources: Sources,
  usesAttributes: boolean,
): Warning<Phrase>[] {
  const hasOnly = (endings: RegExp): boolean => sources.files().every((file) => endings.test(file.extension));
  return [
    attributes !== undefined &&
      !usesAttributes &&
      !settings.slices?.includes(AUTO) &&
      unusedSetting("attributes", phrases.unused.attributes),
    settings.encoding !== undefined &&
      hasOnly(/^(parquet|xlsx|png)$/) &&
      unusedSetting("encoding", phrases.unused.encoding),
    settings.decimal !== undefined &&
      hasOnly(/^(parquet|png|xml|n?d?jsonl?)$/) &&
      unusedSetting("decimal", phrases.unused.decimal),
  ].filter((warning) => warning !== false);
}
