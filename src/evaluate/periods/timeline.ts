// Finds each run's times, and puts its rows and its units into periods.
import { describeLocation, InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { columnOrFlag, quote, quoteList } from "../../core/wording.ts";
import { chosenFor, loggedColumn, PERIOD, unansweredTimes } from "../../engine/kept-columns.ts";
import type { Sample, Study } from "../../engine/task.ts";
import type { TimeAxis } from "../../results/periods.ts";
import { weightByGroup } from "../../stats/sums.ts";
import { type Periods, periodsOf } from "../../table/rows/periods.ts";
import type { Column } from "../../table/table.ts";
import { holdsDates } from "../../table/values/times.ts";
import type { Gate } from "../gate-syntax.ts";

/** The periods of all the runs. `groups` has each run's units, followed by its rows without a truth. */
export interface Timeline extends Periods {
  axis: TimeAxis;
  /** Whether a unit whose rows fall into several periods was put into the first of them. */
  hasSpanningUnits: boolean;
  /** For each run, how many rows without a prediction each period has, and last how many have no time. */
  unanswered: Float64Array[];
}

type Asking = Pick<Settings, "columns" | "period" | "reference" | "dates" | "missing">;

export function timelineOf(study: Study, settings: Asking, gates: Gate[]): Timeline | undefined {
  const { samples, independent } = study;
  const names = chosenFor("time", settings);
  const asking = (["period", "reference"] as const).find((key) => settings[key] !== undefined);
  const isGated = names.length > 0 && gates.some(({ inEvery }) => inEvery === PERIOD);
  if (!asking && (samples[0].hasOwnTime ? !isGated : !names.length)) return undefined;
  const columns = samples.map((sample) => timeColumnOf(sample, names, asking));
  const extras = unansweredTimes(samples);
  const periods = periodsOf(columns, settings, extras, independent ? samples.length : undefined);
  const { labels } = periods;
  if (settings.reference !== undefined && !labels.includes(settings.reference))
    throw new InputError(
      `no row is in the reference period ${quote(settings.reference)}.`,
      `Set \`reference\` to one of ${quoteList(labels, 40)}.`,
      { setting: "reference" },
    );
  let hasSpanningUnits = false;
  const groups = samples.map(({ rowTimes, tables, size }, index) => {
    const unitOf = rowTimes && tables?.[0].unitOf;
    const ofRows = periods.groups[index];
    if (settings.missing !== "skip") refuseMissingTime(columns[index], ofRows, labels.length, unitOf);
    if (!unitOf) return ofRows;
    return firstPeriods(ofRows, unitOf, size, labels.length, (row, firstRow) => {
      hasSpanningUnits = true;
      // An experiment follows each user from the first visit. Elsewhere one period's result would pass for another's.
      if (!independent) throw spanningUnit(study, columns[index], [firstRow, row], (own) => labels[ofRows[own]]);
    });
  });
  const unanswered = samples.map((sample) => {
    const totals = new Float64Array(labels.length + 1);
    for (const { size, counts, time } of sample.unanswered ?? []) {
      const own = time
        ? periods.groups[columns.length + extras.indexOf(time)]
        : new Uint32Array(size).fill(labels.length);
      for (const [period, count] of weightByGroup(own, totals.length, counts).entries()) totals[period] += count;
    }
    return totals;
  });
  return {
    ...periods,
    groups,
    unanswered,
    hasSpanningUnits,
    axis: { column: columns[0].name, period: periods.length },
  };
}

function timeColumnOf(sample: Sample, names: string[], asking = "period"): Column {
  if (names.length > 1 && !sample.hasOwnTime)
    throw new InputError(`time takes one column here, not ${quoteList(names)}.`, "Name the one that holds the date.", {
      setting: "columns",
    });
  const [kept] = names.map((name) => loggedColumn(sample, name));
  const column = sample.rowTimes ?? kept;
  if (column) return column;
  const dated = [...sample.columns, ...(sample.otherColumns?.() ?? [])].find(holdsDates);
  throw new InputError(
    `\`${asking}\` needs a column of times, and none is named.`,
    `Name it with ${columnOrFlag("time", dated?.name ?? "NAME")}.`,
    { setting: asking },
  );
}

function refuseMissingTime(column: Column, groups: Uint32Array, missing: number, unitOf?: ArrayLike<number>): void {
  let row = groups.indexOf(missing);
  while (unitOf && unitOf[row] < 0) row = groups.indexOf(missing, row + 1);
  if (row < 0) return;
  throw new InputError(
    `the row's ${quote(column.name)} is missing, so it is in no period.`,
    "Fill it in, or leave such rows out of the periods with `missing: skip` in report.yaml.",
    column.locationOf(row),
  );
}

function firstPeriods(
  ofRows: Uint32Array,
  unitOf: ArrayLike<number>,
  size: number,
  missing: number,
  onSpan: (row: number, firstRow: number) => void,
): Uint32Array {
  const ofUnits = new Uint32Array(size).fill(missing);
  const firstRows = new Uint32Array(size);
  for (let row = 0; row < ofRows.length; row++) {
    const [unit, period] = [unitOf[row], ofRows[row]];
    if (unit < 0 || period === missing || period === ofUnits[unit]) continue;
    if (ofUnits[unit] === missing) firstRows[unit] = row;
    else onSpan(row, firstRows[unit]);
    ofUnits[unit] = Math.min(ofUnits[unit], period);
  }
  return ofUnits;
}

function spanningUnit({ task }: Study, column: Column, rows: number[], labelAt: (row: number) => string): InputError {
  const [first, other] = rows;
  return new InputError(
    `this row is in ${labelAt(other)}, and that at ${describeLocation(column.locationOf(first))} is in ${labelAt(first)}, for the same ${task.unit.one}.`,
    `A period holds whole ${task.unit.many}. Give each period's an id of their own, or compare the periods as runs with ${columnOrFlag("run", column.name)}.`,
    column.locationOf(other),
  );
}
