import { InputError } from "../../../core/errors.ts";
import type { DateOrder } from "../../../core/settings.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { extent } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { isHubverse } from "../../../table/roles/hubverse.ts";
import { plainName } from "../../../table/roles/names.ts";
import { Roles } from "../../../table/roles/roles.ts";
import type { Column, Table } from "../../../table/table.ts";
import { asText, cellText } from "../../../table/table.ts";
import { checkedNumbers } from "../../../table/values/numbers.ts";
import { readTimes, timeText } from "../../../table/values/times.ts";
import { claimTimeBeside } from "./key-roles.ts";
import { joined } from "./keys.ts";
import type { Stride } from "./steps.ts";
import { stepCalled, stepFor, stepsLater } from "./steps.ts";
import { targetColumns } from "./targets.ts";

const say = phrases.forecast;

const UNIT_WORDS = {
  weeks: /(?<![a-z])(wk|week|weekly)(?![a-z])/i,
  days: /(?<![a-z])(day|daily)(?![a-z])/i,
  months: /(?<![a-z])(month|monthly)(?![a-z])/i,
};
const FARTHEST_HORIZON = 100_000;

/**
 * Gives a time to forecasts that state only their origin: that plus the horizon, as the hubverse defines it. Without a
 * horizon a hub's target is for no time, as a season's peak is. Its origin then stands in, and the answer is true.
 */
export function claimTimeFromOrigin(roles: Roles, truth: Table | undefined, dates?: DateOrder): boolean {
  const [time, cutoff, horizon] = ["time", "cutoff", "horizon"].map((role) => roles.all(role)[0]);
  if (truth && horizon && !cutoff && plainName(time?.name ?? "") === "forecastdate" && !roles.hasChosen("time"))
    throw whichDate(time);
  if (roles.isSettled("time") || !cutoff) return false;
  const observed = horizon && truth && timesIn(truth, roles, dates);
  const [origins] = readTimes([asText(cutoff)], dates);
  const stride = origins.isDated ? (strideNamed(roles) ?? (observed && strideOf(observed))) : undefined;
  if (!horizon || (origins.isDated && !stride)) {
    if (!isHubverse(roles.table) || (horizon && truth)) return false;
    roles.recast("cutoff", "time", say.read.noOtherTime);
    return !horizon;
  }
  const steps = checkedNumbers(horizon, "a number of steps", (own) => Math.abs(own) <= FARTHEST_HORIZON);
  const times = origins.values.map((origin, row) =>
    stride ? stepsLater(origin, steps[row], stride) : origin + steps[row],
  );
  const texts = new Map(Array.from(new Set(times), (own) => [own, timeText(own, origins.isDated)]));
  if (observed) refuseOffGrid([...texts.keys()], observed, cutoff, origins.isDated);
  const cells = Array.from(times, (own) => texts.get(own) as string);
  const column = columnOf(`${cutoff.name} + ${horizon.name}`, cells, cutoff.locationOf);
  roles.table = { ...roles.table, columns: [...roles.table.columns, column] };
  const [unit, count] = [say.steps[stride?.step.name ?? "steps"], stride?.count ?? 1];
  roles.claim(
    "time",
    [column],
    count > 1 ? say.read.horizonCountsSeveral({ count, unit }) : say.read.horizonCounts({ unit }),
  );
  return false;
}

function strideNamed({ table }: Roles): Stride | undefined {
  const target = targetColumns(table)
    .map((column) => cellText(column, 0))
    .join(" ");
  const names = (Object.keys(UNIT_WORDS) as (keyof typeof UNIT_WORDS)[]).filter((name) =>
    UNIT_WORDS[name].test(target),
  );
  return names.length === 1 ? { step: stepCalled(names[0]), count: 1 } : undefined;
}

/** The truth's different times, rising. */
function timesIn(truth: Table, run: Roles, dates?: DateOrder): Float64Array {
  const roles = new Roles(truth);
  claimTimeBeside(roles, run, true);
  const [{ values }] = readTimes([joined(roles.all("time"), truth.rowCount, " ")], dates);
  return Float64Array.from(new Set(values)).sort();
}

function strideOf(times: Float64Array): Stride | undefined {
  const gaps = times.subarray(1).map((time, index) => time - times[index]);
  const step = stepFor(gaps, true);
  return gaps.length ? { step, count: Math.round(extent(gaps)[0] / step.length) } : undefined;
}

/** Hubs whose rounds are on Mondays and whose weeks end on Saturdays each have their own rule for which week is the first. */
function refuseOffGrid(times: number[], observed: Float64Array, cutoff: Column, isDated: boolean): void {
  const within = times.filter((time) => time >= observed[0] && time <= observed[observed.length - 1]);
  if (!within.length || within.some((time) => observed.includes(time))) return;
  throw new InputError(
    `${quote(cutoff.name)} plus the horizon gives times such as ${timeText(within[0], isDated)}, which fall between those of the truth.`,
    "Add a column target_end_date, with the time that each forecast is for.",
    cutoff.locationOf(0),
  );
}

function whichDate({ name, locationOf }: Column): InputError {
  return new InputError(
    `beside a horizon, ${quote(name)} could be the day on which each forecast was made, or the day that it is for.`,
    `Set ${columnOrFlag("cutoff", name)} for the first, or ${columnOrFlag("time", name)} for the second.`,
    { file: locationOf(0).file },
  );
}
