import { InputError } from "../../../core/errors.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { sum, weightedSum } from "../../../stats/sums.ts";
import type { Roles, RunTables } from "../../../table/roles/roles.ts";
import { checkSplit, splitWarnings } from "../split.ts";
import {
  type Design,
  type ExperimentSettings,
  type Funnel,
  firstExcess,
  type Split,
  STAGES,
  type Units,
} from "../units.ts";
import { type Arm, armsOf, chooseControl, refuseLookalikeArms, rowsAreDays } from "./arms.ts";
import { experimentRoles } from "./columns.ts";
import { readRows } from "./rows.ts";
import { chooseVariance } from "./variance.ts";

const say = phrases.experiment;

/** Below this many users or rows an arm, their spread is itself a rough guess. */
const FEW_UNITS = 10;

export function experimentStudy(tables: RunTables[], settings: ExperimentSettings): ReadRuns<Units> {
  if (tables[0].truth)
    throw new InputError("an experiment has no separate truth.", "Remove `truth`, and list the arms under `runs`.", {
      setting: "truth",
    });
  const roles = tables.map((run) => experimentRoles(run, settings));
  refuseUnlikeFiles(roles);
  const files = roles.map((own) => readRows(own, settings));
  const found = armsOf(
    files,
    tables.map(({ id }) => id),
  );
  refuseLookalikeArms(found, settings);
  const control = chooseControl(found, settings);
  const arms = [control.arm, ...found.filter((arm) => arm !== control.arm)];
  const variance = chooseVariance(arms);
  const decisions = [
    { subject: "control", source: ({ grammar }: Locale) => grammar.quote(control.arm.name), why: control.why },
    { subject: say.read.variance, source: say.read.byUnit({ unit: say.units[variance.unit].one }), why: variance.why },
  ];
  const samples = variance.arms.map(
    (own, index): Sample<Funnel> => ({
      ...own,
      id: arms[index].name,
      size: own.units.impressions.length,
      readings: [...arms[index].file.roles.readings(), ...decisions],
      warnings: [],
    }),
  );
  if (!samples.some(impressionsIn))
    throw new InputError("no arm has any impressions.", "Check the columns.", { file: tables[0].table.file });
  const amounts = roles[0].one("value");
  const design: Design = {
    amount: amounts && {
      column: amounts.name,
      hasNegatives: samples.some(({ units }) => units.value?.some((own) => own < 0)),
    },
    unit: variance.unit,
    stages: STAGES.filter((stage) => samples[0].units[stage]),
    conversionsExceed: STAGES.filter((stage) =>
      samples.some(({ units }) => firstExcess(units.conversions, units[stage]) >= 0),
    ),
  };
  const split = splitOf(samples, arms, design, settings);
  return {
    samples: samples.map((sample) => ({
      ...sample,
      units: { size: sample.size, values: sample.units, design, split },
    })),
    independent: true,
    facts: [
      { name: phrases.engine.task, value: say.facts.task({ arms: arms.length }) },
      { name: say.facts.control, value: control.arm.name },
      ...(amounts ? [{ name: say.facts.value, value: amounts.name }] : []),
    ],
    warnings: [
      ...splitWarnings(split),
      ...control.warnings,
      ...files.flatMap((file) => file.warnings),
      ...(variance.warnings ?? []),
      ...designWarnings(design, samples),
    ],
  };
}

function refuseUnlikeFiles(files: Roles[]): void {
  for (const role of ["unit", ...STAGES, "value"]) {
    const [having, lacking] = [true, false].map((wanted) => files.find((roles) => Boolean(roles.one(role)) === wanted));
    if (!having || !lacking) continue;
    throw new InputError(
      `it has no ${role} column, and ${having.table.file} has one.`,
      `Give every arm the same columns, or leave this one out with \`columns: {${role}: none}\`.`,
      { file: lacking.table.file },
    );
  }
}

function sizeOf({ counts, size }: Sample): number {
  return counts ? sum(counts) : size;
}

function impressionsIn({ size, counts, units }: Sample<Funnel>): number {
  return weightedSum(size, counts, (unit) => units.impressions[unit]);
}

/** Counts what was assigned at random. Days were not, and the same number of rows in every arm means days or the like. */
function splitOf(samples: Sample<Funnel>[], arms: Arm[], { unit }: Design, { split }: ExperimentSettings): Split {
  const names = samples.map(({ id }) => id);
  const sizes = samples.map(sizeOf);
  return unit === "rows" && (new Set(sizes).size === 1 || arms.every(rowsAreDays))
    ? checkSplit(names, "impressions", samples.map(impressionsIn), split)
    : checkSplit(names, unit, sizes, split);
}

function designWarnings({ unit, conversionsExceed, amount }: Design, samples: Sample[]): Warning<Phrase>[] {
  const warnings: Warning<Phrase>[] = [];
  const units = say.units[unit].many;
  if (conversionsExceed.includes("clicks")) {
    const message = say.warnings.conversionsWithoutClicks({ units });
    warnings.push({ code: "conversions-without-clicks", message });
  }
  const few = unit === "impressions" ? undefined : samples.find((sample) => sizeOf(sample) < FEW_UNITS);
  if (few) {
    const size: Phrase = ({ grammar, experiment }) => grammar.count(sizeOf(few), experiment.units[unit]);
    const warning = say.warnings.fewUnits({ units, arm: few.id, size });
    const message = unit === "rows" && !amount ? say.warnings.giveTotals({ warning }) : warning;
    warnings.push({ code: "few-units", message });
  }
  return warnings;
}
