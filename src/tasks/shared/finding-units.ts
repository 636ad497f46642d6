// The units behind a finding.
import type { TaskFinding } from "../../engine/task.ts";
import type { Totals } from "../../engine/totals.ts";

export function unitsWhere(totals: Totals, condition: string, title: string): TaskFinding["units"] {
  const holds = totals.values(condition);
  return { title, has: (unit) => holds[unit] > 0 };
}

export function unitsAmong(units: Iterable<number>, title: string): TaskFinding["units"] {
  const all = new Set(units);
  return { title, has: (unit) => all.has(unit) };
}
