export type DateOrder = "day-first" | "month-first";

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

/** Milliseconds since 1970, or NaN if the text is no date. A time without a zone is taken as UTC. */
export function parseDate(text: string, order: DateOrder): number {
  if (text.length > LONGEST_DATE) return Number.NaN;
  const whole = dayOf(text, order);
  const clock = Number.isNaN(whole) ? CLOCK.exec(text) : null;
  return clock ? dayOf(text.slice(0, clock.index), order) + timeOfDay(clock) : whole;
}

function dayOf(text: string, order: DateOrder): number {
  const parts = FORMS.find((form) => form.test(text))?.exec(text)?.groups;
  if (!parts) return Number.NaN;
  const written = Number(parts.year);
  const year = parts.year.length === 4 ? written : written + (written < 69 ? 2000 : 1900);
  if (parts.quarter) return Date.UTC(year, 3 * (Number(parts.quarter) - 1));
  if (parts.week) return mondayOf(year, Number(parts.week));
  const [day = "1", named] = !parts.first
    ? [parts.day, parts.month]
    : order === "day-first"
      ? [parts.first, parts.second]
      : [parts.second, parts.first];
  const month = /^\d/.test(named)
    ? Number(named) - 1
    : MONTHS.findIndex((name) => name.startsWith(named.toLowerCase()));
  const date = new Date(Date.UTC(year, month, Number(day)));
  // Date.UTC would turn 30 February into a day of March.
  return date.getUTCMonth() === month ? date.getTime() : Number.NaN;
}

/** ISO week 1 is the one that holds 4 January. */
function mondayOf(year: number, week: number): number {
  const sinceMonday = (new Date(Date.UTC(year, 0, 4)).getUTCDay() + 6) % 7;
  return week > 53 ? Number.NaN : Date.UTC(year, 0, 4 - sinceMonday + 7 * (week - 1));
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
