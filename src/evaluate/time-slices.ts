// A column of dates or months as slices: in time order, and in periods where its values are many.

import type { TimeSettings } from "../core/settings.ts";
import { chosenFor, keptColumn, loggedColumn, unansweredTimes } from "../engine/kept-columns.ts";
import type { Study } from "../engine/task.ts";
import { MISSING } from "../results/slices.ts";
import { gather } from "../stats/groups.ts";
import { wordsIn } from "../table/roles/names.ts";
import { periodsOf } from "../table/rows/periods.ts";
import type { Column, TextColumn } from "../table/table.ts";
import { dateReader, monthCalled } from "../table/values/dates.ts";
import { isMissingMark } from "../table/values/numbers.ts";
import { dateTest, isPackedDate } from "../table/values/times.ts";

/** Up to this many different dates stay a slice each, as they are written. */
const MOST_AS_WRITTEN = 36;
const TIME_WORDS = /^(date|datetime|time|timestamp|ds|dt|day|week|month|quarter|year|period|日期|时间|月份)$/;
/** Of these, a number is a place in time, where a `time` or `days` may be a duration. */
const NUMBERED_BY = /^(week|month|quarter|year|period|月份)$/;

interface Grouped {
  labels: string[];
  groups: Uint32Array[];
}

function presentIn({ values }: TextColumn): string[] {
  return values.filter((text) => !isMissingMark(text));
}

function isNamed({ name }: Column, words: RegExp): boolean {
  return wordsIn(name).some((word) => words.test(word));
}

/** A version such as 3.1.12 or a code such as 201103 could be a date too, so those need a name that says so. */
function holdsDates(column: Column): boolean {
  if (column.kind !== "text") return false;
  const [isDate, isTimeName] = [dateTest(), isNamed(column, TIME_WORDS)];
  const test = (text: string): boolean =>
    isTimeName ? isPackedDate(text) || isDate(text) : /\d{4}|\//.test(text) && isDate(text);
  return column.values.every((text) => test(text) || isMissingMark(text)) && presentIn(column).length > 0;
}

function holdsMonthNames(column: Column): boolean {
  return column.kind === "text" && column.values.every((text) => monthCalled(text) >= 0 || isMissingMark(text));
}

function numbersPeriods(column: Column): boolean {
  if (column.kind !== "text" || !isNamed(column, NUMBERED_BY)) return false;
  return column.values.length <= MOST_AS_WRITTEN && presentIn(column).every((text) => /^\d+(\.0)?$/.test(text));
}

/** Whether its values are points in time, which differ between periods by their nature. */
export function holdsTimes(column: Column): boolean {
  return holdsDates(column) || holdsMonthNames(column) || numbersPeriods(column);
}

/** Nothing, for a column that holds no times. `columns` has each run's, and `byLabel` makes a slice of each value. */
export function timeSlicesOf(
  { samples, timeSettings: settings = {} }: Study,
  columns: Column[],
  byLabel: () => Grouped,
): Grouped | undefined {
  const inPeriods = (times: Column[], own: TimeSettings, extras?: Column[]): Grouped => {
    const { labels, groups } = periodsOf(times, own, extras);
    return { labels: [...labels, MISSING], groups: samples.map(({ size }, run) => groups[run].subarray(0, size)) };
  };
  const [time, ...others] = chosenFor("time", settings);
  // The time column's slices are the report's periods.
  if (time !== undefined && !others.length && keptColumn(samples[0], time) === columns[0])
    return inPeriods(
      samples.map((sample) => loggedColumn(sample, time)),
      settings,
      unansweredTimes(samples),
    );
  const areDates = columns.every(holdsDates);
  const isMany = columns.some((column) => column.kind === "text" && column.values.length > MOST_AS_WRITTEN);
  if (areDates && isMany) return inPeriods(columns, { dates: settings.dates });
  if (areDates) return inOrderOfDates(byLabel(), settings);
  if (columns.every(holdsMonthNames)) return sortedBy(byLabel(), monthCalled);
  return columns.every(numbersPeriods) ? byLabel() : undefined;
}

/** Where they can be read in two ways, the order is a guess, and the slices are left to stand worst first. */
function inOrderOfDates(grouped: Grouped, { dates }: TimeSettings): Grouped | undefined {
  const orders = (dates ? [dates] : (["day-first", "month-first"] as const))
    .map(dateReader)
    .filter((read) => grouped.labels.every((label) => label === MISSING || !Number.isNaN(read(label))))
    .map((read) => sortedBy(grouped, read));
  return orders.every(({ labels }) => labels.join() === orders[0].labels.join()) ? orders[0] : undefined;
}

function sortedBy({ labels, groups }: Grouped, timeOf: (label: string) => number): Grouped {
  const times = labels.map((label) => (label === MISSING ? Number.MAX_VALUE : timeOf(label)));
  const order = [...labels.keys()].sort((first, second) => times[first] - times[second]);
  const places = Uint32Array.from(labels.keys(), (index) => order.indexOf(index));
  return { labels: order.map((index) => labels[index]), groups: groups.map((own) => gather(places, own)) };
}
