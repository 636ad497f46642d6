// Days, weeks, months, quarters and years, each numbered so that the next is one more. All are in UTC.
import { formatDate } from "../../core/format.ts";
import type { PeriodLength } from "../../core/settings.ts";
import { DAY_MS, startOfDay } from "./dates.ts";

interface Calendar {
  /** `day` counts from 1970. */
  numberOf(day: number): number;
  labelOf(number: number): string;
  /** What its labels look like. */
  form: RegExp;
}

function monthOf(day: number): number {
  const date = new Date(day * DAY_MS);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

function fourDigits(year: number): string {
  return String(year).padStart(4, "0");
}

export const CALENDARS: Record<PeriodLength, Calendar> = {
  day: { numberOf: (day) => day, labelOf: (day) => formatDate(day * DAY_MS), form: /^\d{4}-\d\d-\d\d$/ },
  week: {
    // 1970 began on a Thursday, and an ISO week belongs to the year of its Thursday.
    numberOf: (day) => Math.floor((day + 3) / 7),
    labelOf(week) {
      const year = new Date(7 * week * DAY_MS).getUTCFullYear();
      return `${fourDigits(year)}-W${twoDigits(1 + Math.floor(week - startOfDay(year, 0) / DAY_MS / 7))}`;
    },
    form: /^\d{4}-W\d\d$/,
  },
  month: {
    numberOf: monthOf,
    labelOf: (month) => `${fourDigits(Math.floor(month / 12))}-${twoDigits(1 + (month % 12))}`,
    form: /^\d{4}-\d\d$/,
  },
  quarter: {
    numberOf: (day) => Math.floor(monthOf(day) / 3),
    labelOf: (quarter) => `${fourDigits(Math.floor(quarter / 4))}-Q${1 + (quarter % 4)}`,
    form: /^\d{4}-Q\d$/,
  },
  year: { numberOf: (day) => Math.floor(monthOf(day) / 12), labelOf: fourDigits, form: /^\d{4}$/ },
};
