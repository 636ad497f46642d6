import type { DateOrder } from "../../core/settings.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const CLOCK = /(?:T|,? +)(\d{1,2})(?::(\d\d)(?::(\d\d(?:\.\d+)?))?)? ?(am|pm)? ?(?:Z|UTC|GMT|([+-])(\d\d):?(\d\d)?)?$/i;
const YEAR = "(?<year>\\d{4})";
const SHORT_YEAR = "(?<year>\\d{4}|\\d\\d)";
const MONTH = "(?<month>\\d\\d?|[a-z]{3,9})";
const NAMED_MONTH = "(?<month>[a-z]{3,9})\\.?";
const DAY = "(?<day>\\d\\d?)";
const FORMS = [
  `${YEAR}[-/. 年]${MONTH}(?:[-/. 月] ?${DAY}日?|月)?`,
  `${YEAR}(?<month>\\d\\d)(?<day>\\d\\d)?`,
  `${YEAR}[- ]?M(?<month>\\d\\d?)`,
  `${YEAR}[- ]?Q(?<quarter>[1-4])`,
  `Q(?<quarter>[1-4])[- ]${YEAR}`,
  `${YEAR}[- ]?W(?<week>\\d\\d?)`,
  `(?<first>\\d\\d?)[-/.] ?(?<second>\\d\\d?)[-/.] ?${SHORT_YEAR}`,
  `${DAY}\\.?[- /]${NAMED_MONTH}[- /]${SHORT_YEAR}`,
  `${NAMED_MONTH} ${DAY},? ${YEAR}`,
  `${MONTH}[-/ ]${YEAR}`,
].map((form) => new RegExp(`^${form}$`, "i"));
const LONGEST_DATE = 50;
export const DAY_MS = 86_400_000;

/** As logs write a time. Its parts stand at fixed places, so millions can be read without taking them apart. */
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]\d\d:\d\d)?$/;
const NUMBERS_FIRST = /^\d\d?[-/.] ?\d\d?[-/.]/;

/** Gives milliseconds since 1970, or NaN if the text is no date. A time without a zone is taken as UTC. */
export function dateReader(order: DateOrder): (text: string) => number {
  const days = new Map<string | number, number>();
  const remembered = (key: string | number, text: string): number => {
    const day = dayOf(text, order);
    if (!Number.isNaN(day)) days.set(key, day);
    return day;
  };
  return (text) => {
    if (text.length > LONGEST_DATE) return Number.NaN;
    if (ISO_TIME.test(text)) {
      const key = 1e6 * pairAt(text, 0) + 1e4 * pairAt(text, 2) + 100 * pairAt(text, 5) + pairAt(text, 8);
      return (days.get(key) ?? remembered(key, text.slice(0, 10))) + isoTimeOfDay(text);
    }
    const clock = CLOCK.exec(text);
    const written = clock ? text.slice(0, clock.index) : "";
    // What looks like an hour may end the date, as in 2024 1 15.
    const whole = clock && days.has(written) && clock[2] ? Number.NaN : dayOf(text, order);
    if (!clock || !Number.isNaN(whole)) return whole;
    return (days.get(written) ?? remembered(written, written)) + timeOfDay(clock);
  };
}

/** In UTC, with months from 0. `Date.UTC` would take the year 1 for 1901. */
export function startOfDay(year: number, month: number, day = 1): number {
  return new Date(0).setUTCFullYear(year, month, day);
}

/** Whether it matters to this text if days or months come first. */
export function dependsOnOrder(text: string): boolean {
  return NUMBERS_FIRST.test(text);
}

/** From 0, or −1 if the text is no month's name. */
export function monthCalled(text: string): number {
  return text.length < 3 ? -1 : MONTHS.findIndex((name) => name.startsWith(text.toLowerCase()));
}

function pairAt(text: string, at: number): number {
  return 10 * (text.charCodeAt(at) - 48) + text.charCodeAt(at + 1) - 48;
}

function isoTimeOfDay(text: string): number {
  const { length } = text;
  const sign = length < 25 ? 0 : Number(text[length - 6] === "+") - Number(text[length - 6] === "-");
  const offset = sign && sign * (60 * pairAt(text, length - 5) + pairAt(text, length - 2));
  let seconds = pairAt(text, 17);
  const end = length - (sign ? 6 : Number(text[length - 1] === "Z"));
  for (let at = 20, place = 0.1; at < end; at++, place /= 10) seconds += place * (text.charCodeAt(at) - 48);
  return Math.round(((60 * pairAt(text, 11) + pairAt(text, 14) - offset) * 60 + seconds) * 1000);
}

function dayOf(text: string, order: DateOrder): number {
  const parts = FORMS.find((form) => form.test(text))?.exec(text)?.groups;
  if (!parts) return Number.NaN;
  const written = Number(parts.year);
  const year = parts.year.length === 4 ? written : written + (written < 69 ? 2000 : 1900);
  if (parts.quarter) return startOfDay(year, 3 * (Number(parts.quarter) - 1));
  if (parts.week) return mondayOf(year, Number(parts.week));
  const [day = "1", named] = !parts.first
    ? [parts.day, parts.month]
    : order === "day-first"
      ? [parts.first, parts.second]
      : [parts.second, parts.first];
  const month = /^\d/.test(named) ? Number(named) - 1 : monthCalled(named);
  const date = new Date(startOfDay(year, month, Number(day)));
  // 30 February would become a day of March.
  return date.getUTCMonth() === month ? date.getTime() : Number.NaN;
}

/** ISO week 1 is the one that holds 4 January. */
function mondayOf(year: number, week: number): number {
  const sinceMonday = (new Date(startOfDay(year, 0, 4)).getUTCDay() + 6) % 7;
  return week > 53 ? Number.NaN : startOfDay(year, 0, 4 - sinceMonday + 7 * (week - 1));
}

function timeOfDay([
  ,
  hour,
  minute = "0",
  second = "0",
  half,
  sign,
  zoneHours = "0",
  zoneMinutes = "0",
]: string[]): number {
  if (Number(hour) > 24 || Number(minute) > 59) return Number.NaN;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = (sign === "-" ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  return Math.round(((hours * 60 + Number(minute) - offset) * 60 + Number(second)) * 1000);
}
