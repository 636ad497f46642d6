import type { PeriodLength } from "../core/settings.ts";

/** The id of the population stability index, which only periods have. */
export const PSI = "psi";

/** How a report's rows were divided by time. */
export interface TimeAxis {
  column: string;
  /** Absent where the times are plain numbers, each of which is a period. */
  period?: PeriodLength;
}

/** How far a distribution has moved since the reference period. */
export interface Stability {
  value: number | null;
  reason?: string;
  /** What noise alone gives on average, and what it stays under 19 times in 20. The reference period has neither. */
  noise?: number;
  noiseLimit?: number;
  /** It is 0.1 or more, and significant over all the periods and columns. */
  drifted?: true;
}

/** `Metrics` are a run's, which this file cannot name without a circular import. */
export interface PeriodOf<Metrics> {
  label: string;
  /** With the rows that have no truth. */
  count: number;
  /** How many have a truth, where some do not. */
  labelled?: number;
  /** How many more rows have no prediction, where some do not. */
  unpredicted?: number;
  /** The rows that have a truth differ significantly from the others in their scores or predictions. */
  selective?: true;
  /** Drift is measured from it. */
  reference?: true;
  /** The metrics on which it is in a stretch that is significantly worse than the other periods. */
  worse: string[];
  metrics: Metrics & { psi?: Stability };
  /** The PSI of each column in `slices`. */
  columns?: (Stability & { column: string })[];
}

export function hasRows({ count, unpredicted }: PeriodOf<unknown>): boolean {
  return count > 0 || unpredicted !== undefined;
}

/** Why a gate passes a period over: its truth is yet to come, is blank or is selective, or only other runs have rows in it. */
export const SKIP_REASONS = ["late", "blank", "selective", "empty"] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** How a gate fared in the periods, by their labels. */
export interface PeriodsOutcome {
  checked: number;
  failed: string[];
  worst?: string;
  skipped: { label: string; reason: SkipReason }[];
  /** Earlier ones whose truth is missing or selective. Nothing shows that the gate holds there, so it fails. */
  unproven: string[];
  /** Those in which no row has a prediction, and those in which only some have. */
  unanswered: string[];
  partlyAnswered: string[];
  /** How many rows are in no period. */
  undated: number;
  /** For PSI: what noise alone stays under in the worst period. */
  noiseLimit?: number;
  basis?: DriftBasis;
}

/** Where drift is measured otherwise than a reader would assume. */
export interface DriftBasis {
  /** The first periods were too small to be the reference. */
  passedOver?: { periods: string[]; reference: string };
  /** Sample weights are not used, since so many rows without a truth have none. */
  unweighted?: number;
}
