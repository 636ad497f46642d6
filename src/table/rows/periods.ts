// Divides rows into periods by a column of times.
import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { PERIOD_LENGTHS, type PeriodLength, type TimeSettings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { gather } from "../../stats/groups.ts";
import { sum } from "../../stats/sums.ts";
import { asText, type Column } from "../table.ts";
import { CALENDARS } from "../values/calendar.ts";
import { DAY_MS } from "../values/dates.ts";
import { type Times, timesOfTexts } from "../values/times.ts";

export const MOST_PERIODS = 1000;
/** The default is the shortest length of which there are no more than this. */
const MOST_BY_DEFAULT = { day: 31, week: 14, month: 36, quarter: 32, year: Number.POSITIVE_INFINITY };
/** With fewer rows in an average period, the default is the next longer one. */
const FEWEST_ROWS = 20;
/** Unix time from 1973 to 2096, in seconds. Logs also write it in milliseconds, microseconds and nanoseconds. */
const UNIX_TIME = { first: 1e8, last: 4e9, perSecond: [1, 1e3, 1e6, 1e9] };

/** The periods that hold any row, oldest first. */
export interface Periods {
  /** Absent where the times are plain numbers, each of which is a period. */
  length?: PeriodLength;
  labels: string[];
  numbers: number[];
  /** What the numbers of neighbours differ by. Fractions have no neighbours. */
  step?: number;
  /** For each column, each row's index in `labels`. A row without a time has the index after the last. */
  groups: Uint32Array[];
}

/**
 * The columns share their periods. So do `extras`, which hold further rows of the same runs, and whose groups come last.
 * `runs` is how many runs the rows are divided among: an experiment's arms may each have some rows of one column.
 */
export function periodsOf(
  columns: Column[],
  settings: TimeSettings,
  extras: Column[] = [],
  runs = new Set(columns).size,
): Periods {
  const all = [...columns, ...extras];
  const distinct = [...new Set(all)];
  const times = timesIn(distinct, settings);
  const { isDated } = times[0];
  const other = times.findIndex((own) => own.isDated !== isDated);
  if (other > 0)
    throw new InputError(
      `column ${quote(distinct[other].name)} holds dates in one run and plain numbers in another.`,
      "Write the times alike in every file.",
      distinct[other].locationOf(0),
    );
  const places = new Map<number, number>();
  const coded = times.map(({ values }) => codeDays(values, isDated ? DAY_MS : undefined, places));
  const days = [...places.keys()];
  const known = days.filter(Number.isFinite);
  const size = sum(times.map(({ codes, values }) => (codes ?? values).length)) / runs;
  const length = isDated ? (settings.period ?? lengthNamedBy(settings) ?? usualLength(known, size)) : undefined;
  const { numberOf, labelOf } = length ? CALENDARS[length] : { numberOf: Number, labelOf: String };
  const numbers = [...new Set(known.map(numberOf))].sort((first, second) => first - second);
  refuseUnusable(columns[0], numbers, length, settings);
  const indexOf = new Map(numbers.map((number, index) => [number, index]));
  const ofDays = Uint32Array.from(days, (day) => indexOf.get(numberOf(day)) ?? numbers.length);
  const groups = coded.map((own, index) => {
    const [ofValues, { codes }] = [gather(ofDays, own, own), times[index]];
    return codes ? gather(ofValues, codes) : ofValues;
  });
  return {
    length,
    numbers,
    step: length ? 1 : stepOf(numbers),
    labels: numbers.map((number) => labelOf(number)),
    groups: all.map((column) => groups[distinct.indexOf(column)]),
  };
}

/** 10, 20, 30 go in tens, and any other whole numbers in ones. */
function stepOf(numbers: number[]): number | undefined {
  if (!numbers.every(Number.isInteger)) return undefined;
  const smallest = Math.min(...numbers.slice(1).map((number, at) => number - numbers[at]));
  return numbers.length > 2 && numbers.every((number) => number % smallest === 0) ? smallest : 1;
}

/** With `codes`, there is a time for each of the column's different texts, and else for each row. */
function timesIn(columns: Column[], { dates }: TimeSettings): (Times & { codes?: Uint32Array })[] {
  const ofNumbers = columns.map((column) => (column.kind === "numbers" ? fromUnixTime(column.numbers) : undefined));
  if (ofNumbers.every((own) => own !== undefined)) return ofNumbers;
  const texts = columns.map(asText);
  return timesOfTexts(texts, dates, true).map((own, index) => ({
    ...(own.isDated ? own : (fromUnixTime(own.values) ?? own)),
    codes: texts[index].codes,
  }));
}

function fromUnixTime(numbers: Float64Array): Times | undefined {
  const { first, last, perSecond } = UNIX_TIME;
  const scale = perSecond.find((own) => !numbers.some((number) => number < first * own || number > last * own));
  return scale === undefined ? undefined : { values: numbers.map((number) => number / (scale / 1000)), isDated: true };
}

/** Each time's place among the different days, which `places` collects. Plain numbers stand for themselves. */
function codeDays(times: Float64Array, dayLength: number | undefined, places: Map<number, number>): Uint32Array {
  const coded = new Uint32Array(times.length);
  for (let at = 0; at < times.length; at++) {
    const day = dayLength ? Math.floor(times[at] / dayLength) : times[at];
    coded[at] = places.get(day) ?? places.set(day, places.size).size - 1;
  }
  return coded;
}

function lengthNamedBy({ reference = "" }: TimeSettings): PeriodLength | undefined {
  return PERIOD_LENGTHS.find((length) => CALENDARS[length].form.test(reference));
}

function usualLength(days: number[], size: number): PeriodLength {
  const counts = PERIOD_LENGTHS.map((length) => new Set(days.map(CALENDARS[length].numberOf)).size);
  const fits = (length: PeriodLength, index: number): boolean => {
    const [count, longer] = [counts[index], counts.slice(index + 1)];
    // Dates that are all a month apart name months.
    const isNeedlesslyShort = count > 2 && longer.includes(count);
    const isSparse = size < FEWEST_ROWS * count && longer[0] > 2;
    return count <= MOST_BY_DEFAULT[length] && !isNeedlesslyShort && !isSparse;
  };
  return PERIOD_LENGTHS.find(fits) as PeriodLength;
}

function refuseUnusable(
  { name, locationOf }: Column,
  numbers: number[],
  length: PeriodLength | undefined,
  { period }: TimeSettings,
): void {
  const { file } = locationOf(0);
  const asDates = "Write dates such as 2024-01-31";
  if (!numbers.length) throw new InputError(`column ${quote(name)} holds no time.`, `${asDates}.`, { file });
  const areYears = numbers.every((number) => Number.isInteger(number) && number >= 1000 && number <= 9999);
  if (!length && period && !(period === "year" && areYears))
    throw new InputError(
      `column ${quote(name)} holds plain numbers, which cannot be divided by ${period}.`,
      `${asDates}, or remove \`period\` to make each number a period.`,
      { file },
    );
  if (numbers.length > MOST_PERIODS)
    throw new InputError(
      `column ${quote(name)} makes ${formatNumber(numbers.length, "count")} periods, and the limit is ${formatNumber(MOST_PERIODS, "count")}.`,
      length ? "Set a longer `period`, such as `month`." : `${asDates}, or number the periods.`,
      { file },
    );
}
