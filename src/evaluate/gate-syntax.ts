import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { parseNumber } from "../table/values/numbers.ts";

/** In place of a metric's id: the report's primary metric, or in a suite each data set's own. */
export const PRIMARY = "primary";

const GATE =
  /^\s*([\p{L}\p{N}_.@%^-]+)(?:\[(.+)\])?(?:\s*(>=|<=|>|<|≥|≤)\s*(\S+)|\s+(better)|\s+not\s+worse(?:\s+by\s+(\S+))?)(.*)$/u;
const QUALIFIERS = /^(\s+with\s+confidence)?(?:\s+in\s+every\s+(\S.*?))?(\s+with\s+confidence)?\s*$/u;
const EXAMPLES =
  "Write it like `f1 >= 0.8`, `recall[spam] > 90% with confidence`, `recall >= 0.7 in every region`, `f1 not worse by 0.02` or `roc_auc better`.";

interface Subject {
  text: string;
  metric: string;
  /** What stands in square brackets, such as a class. */
  label?: string;
  /** Every slice of this column must pass. */
  inEvery?: string;
}

export interface BoundGate extends Subject {
  kind: "bound";
  bound: number;
  isFloor: boolean;
  isInclusive: boolean;
  /** The whole interval must meet the bound. */
  withConfidence: boolean;
}

export interface ChangeGate extends Subject {
  kind: "better" | "not worse";
  /** The largest loss that may be left in the interval of the change. */
  margin?: number;
  /** The margin is written with %. */
  isPercent?: boolean;
}

export type Gate = BoundGate | ChangeGate;

export function parseGate(text: string): Gate {
  const [, metric, label, operator, bound, better, margin, rest] =
    GATE.exec(text) ?? refuseGate(text, "cannot be read.", EXAMPLES);
  const [, before, inEvery, after] = QUALIFIERS.exec(rest) ?? refuseGate(text, "cannot be read.", EXAMPLES);
  const subject = { text, metric, label, inEvery };
  if (!operator && (before ?? after)) refuseGate(text, "cannot be read.", EXAMPLES);
  if (better) return { ...subject, kind: "better" };
  if (margin !== undefined)
    return { ...subject, kind: "not worse", margin: numberIn(text, margin), isPercent: margin.endsWith("%") };
  if (!operator) return { ...subject, kind: "not worse" };
  return {
    ...subject,
    kind: "bound",
    bound: numberIn(text, bound),
    withConfidence: Boolean(before ?? after),
    isFloor: /[>≥]/.test(operator),
    isInclusive: /[=≥≤]/.test(operator),
  };
}

function numberIn(gate: string, written: string): number {
  const number = parseNumber(written) ?? Number.NaN;
  if (Number.isFinite(number)) return number;
  return refuseGate(gate, `has ${quote(written)} where a number should be.`, "Write a number such as 0.8 or 80%.");
}

export function refuseGate(gate: string, problem: string, remedy: string): never {
  throw new InputError(`the gate ${quote(gate)} ${problem}`, remedy, { setting: "gates" });
}
