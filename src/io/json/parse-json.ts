import { DEEPEST_NESTING } from "../../table/limits.ts";

/** A whole number from here on has 16 digits. */
const SMALLEST_LONG_ID = 1e15;

/**
 * What `JSON.parse` makes of a text, which is much the quickest way to read one. Nothing where that will not do: for a
 * fault, for Python's NaN, for a number that may be an id of more digits than a double holds, or past the limit on nesting.
 */
export function parsePlainJson(text: string, depth = 1): unknown {
  try {
    const value = JSON.parse(text);
    return isWithinLimits(value, depth, SMALLEST_LONG_ID) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isTooDeep(value: unknown): boolean {
  return !isWithinLimits(value, 1, Number.NaN);
}

function isWithinLimits(value: unknown, depth: number, tooLarge: number): boolean {
  if (typeof value === "number") return !(Math.abs(value) >= tooLarge);
  if (typeof value !== "object" || value === null) return true;
  if (depth > DEEPEST_NESTING) return false;
  if (Array.isArray(value)) return value.every((item) => isWithinLimits(item, depth + 1, tooLarge));
  for (const key in value) if (!isWithinLimits(value[key as keyof object], depth + 1, tooLarge)) return false;
  return true;
}
