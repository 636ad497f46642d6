import type { Locale } from "../../../locales/locale.ts";
import { extent } from "../../../stats/sums.ts";
import { DAY_MS, startOfDay } from "../../../table/values/dates.ts";

/** A unit of time, and its usual length in the times' own numbers. */
export interface Step {
  name: keyof Locale["forecast"]["steps"];
  length: number;
}

const YEAR_MS = 365.2425 * DAY_MS;
const STEPS: Step[] = [
  { name: "years", length: YEAR_MS },
  { name: "quarters", length: YEAR_MS / 4 },
  { name: "months", length: YEAR_MS / 12 },
  { name: "weeks", length: 7 * DAY_MS },
  { name: "days", length: DAY_MS },
  { name: "hours", length: DAY_MS / 24 },
  { name: "minutes", length: 60_000 },
  { name: "seconds", length: 1000 },
];
/** February is 8% short of the usual month, and a day on which the clocks change 4% short of a day. */
const SLACK = 0.09;

/** The longest unit in which all these spans of time are whole numbers. */
export function stepFor(spans: Iterable<number>, isDated: boolean): Step {
  if (!isDated) return { name: "steps", length: 1 };
  const distinct = [...new Set(spans)];
  const fits = ({ length }: Step): boolean =>
    distinct.every((span) => {
      const count = Math.round(span / length);
      return (count !== 0 || span === 0) && Math.abs(span / length - count) <= SLACK;
    });
  return STEPS.find(fits) ?? STEPS[STEPS.length - 1];
}

export function stepCalled(name: Step["name"]): Step {
  return STEPS.find((step) => step.name === name) as Step;
}

/** What a horizon of 1 stands for. */
export interface Stride {
  step: Step;
  count: number;
}

/** Months go by the calendar, and the end of one leads to the end of another. */
export function stepsLater(time: number, steps: number, { step, count }: Stride): number {
  const months = Math.round((12 * step.length) / YEAR_MS) * count * steps;
  if (!months) return time + steps * count * step.length;
  const from = new Date(time);
  const dayIn = (later: number, day: number): number =>
    startOfDay(from.getUTCFullYear(), from.getUTCMonth() + later, day);
  const last = dayIn(months + 1, 0);
  return time === dayIn(1, 0) ? last : Math.min(last, dayIn(months, from.getUTCDate()));
}

/** The distance between rising times, if it is the same all along. */
export function spacingOf(times: Float64Array, isDated: boolean): number | undefined {
  const gaps = times.subarray(1).map((time, index) => time - times[index]);
  const [shortest, longest] = extent(gaps);
  if (!gaps.length || longest > 1.25 * shortest) return undefined;
  const { length } = stepFor(gaps, isDated);
  return isDated ? length * Math.round(shortest / length) : shortest;
}
