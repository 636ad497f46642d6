import type { Noun } from "../../core/wording.ts";
import type { Weighted } from "../../engine/terms.ts";

export const IMPRESSIONS: Noun = { one: "impression", many: "impressions" };
export const USERS: Noun = { one: "user", many: "users" };

export const STAGES = ["impressions", "clicks", "conversions"] as const;
export type Stage = (typeof STAGES)[number];

/** How many of each stage every row or unit has. A stage that the files lack is absent. */
export interface Funnel {
  impressions: Float64Array;
  clicks?: Float64Array;
  conversions?: Float64Array;
  /** An amount, such as spend. */
  value?: Float64Array;
}

/** What all the arms of an experiment share. */
export interface Design {
  /** What is taken to vary independently: impressions, users or rows. */
  unit: Noun;
  stages: Stage[];
  /** Some unit has more conversions than clicks or impressions, so those rates are ratios and not shares. */
  conversionsExceed: Stage[];
  /** The column of amounts, and whether any is under 0. */
  amount?: { column: string; hasNegatives: boolean };
}

/** The arms' sizes against the sizes that were intended. */
export interface Split {
  arms: string[];
  counted: Noun;
  observed: number[];
  expected: number[];
  isStated: boolean;
  pValue: number;
}

/** One arm, with what all the arms share. */
export interface Units extends Funnel {
  design: Design;
  split: Split;
}

export interface Summary extends Weighted {
  funnel: Funnel;
}

export function mapFunnel(funnel: Funnel, change: (amounts: Float64Array) => Float64Array): Funnel {
  const { impressions, clicks, conversions, value } = funnel;
  return {
    impressions: change(impressions),
    clicks: clicks && change(clicks),
    conversions: conversions && change(conversions),
    value: value && change(value),
  };
}
