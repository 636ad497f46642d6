import type { Settings } from "../../core/settings.ts";
import type { UnitValues } from "../../engine/totals.ts";

export interface ExperimentSettings extends Settings {
  control?: string;
  split?: Record<string, number>;
}

/** What is taken to vary independently. */
export type Unit = "impressions" | "users" | "rows";

export const STAGES = ["impressions", "clicks", "conversions"] as const;
export type Stage = (typeof STAGES)[number];

/** How many of each stage every row or unit has. A stage that the files lack is absent. */
export type Funnel = {
  impressions: Float64Array;
  clicks?: Float64Array;
  conversions?: Float64Array;
  /** An amount, such as spend. */
  value?: Float64Array;
};

/** What all the arms of an experiment share. */
export interface Design {
  unit: Unit;
  stages: Stage[];
  /** Some unit has more conversions than clicks or impressions, so those rates are ratios and not shares. */
  conversionsExceed: Stage[];
  /** The column of amounts, and whether any is under 0. */
  amount?: { column: string; hasNegatives: boolean };
}

/** The arms' sizes against the sizes that were intended. */
export interface Split {
  arms: string[];
  counted: Unit;
  observed: number[];
  expected: number[];
  isStated: boolean;
  pValue: number;
}

/** One arm, with what all the arms share. */
export interface Units extends UnitValues {
  values: Funnel;
  design: Design;
  split: Split;
}

/** It has a key for only those stages that are there. */
export function mapFunnel(funnel: Funnel, change: (amounts: Float64Array) => Float64Array): Funnel {
  const changed = Object.entries(funnel).flatMap(([name, amounts]) => (amounts ? [[name, change(amounts)]] : []));
  return Object.fromEntries(changed);
}

/** The first row or unit that has more of one stage than of another, or −1. */
export function firstExcess(parts?: Float64Array, wholes?: Float64Array): number {
  if (parts && wholes) for (let at = 0; at < parts.length; at++) if (parts[at] > wholes[at]) return at;
  return -1;
}
