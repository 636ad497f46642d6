import type { Capacity } from "../../../core/settings.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Live } from "../../../results/live.ts";
import type { Working } from "../../../results/report.ts";

/** One class against the rest. */
export interface Sides {
  positive: string;
  negative: string;
  positives: number;
  negatives: number;
}

export type Stop = [threshold: number, tp: number, fp: number];

interface Cuts extends Live, Sides {
  /** By rising threshold. */
  stops: Stop[];
  /** The score is the negative class's, so that a high one is called negative. */
  isReversed: boolean;
  /** The threshold that gave the run's predictions. */
  inUse?: number;
}

export interface ThresholdLive extends Cuts {
  /** The threshold with the highest F1. */
  best: number;
  start: number;
  /** How many times larger clusters or weights make a share's variance. Absent where the report has no intervals. */
  designEffect?: number;
  /** With two classes, the positive one's number. The metrics of the whole run then follow too. */
  positiveIndex?: number;
  beta?: number;
  /** A team's metrics that depend on the threshold, and the terms in them that do not. */
  team: { metrics: Metric[]; terms: Working["terms"] };
}

export interface CostsLive extends Cuts {
  /** Whether the stops hold the cheapest threshold for any costs at all. */
  isComplete: boolean;
}

export interface CapacityLive extends Live, Sides {
  stops: [k: Capacity, rows: number, tp: number][];
  start: number;
}

export interface BetaLive extends Live, Sides {
  tp: number;
  fp: number;
}

export interface RatioLive extends Live, Sides {
  /** Where the run has predictions. */
  predicted?: { tp: number; fp: number };
  pairsInOrder: number;
  pairsTied: number;
  /** With every negative counted `factor` times. */
  stops: [factor: number, precisionSum: number][];
}

export interface PositiveLive extends Live {
  labels: string[];
  /** `cells[actual][predicted]` */
  cells: number[][];
  start: number;
}
