import { lazy } from "../../core/lazy.ts";
import type { RunContext } from "../../engine/declaration.ts";
import { type Weighed, weighed } from "../../engine/totals.ts";
import type { Weights } from "../../stats/sums.ts";
import { ANY_SIZE, COCO_RECALLS, IOU_THRESHOLDS, VOC07_RECALLS } from "./conventions.ts";
import { Curve, MATCH_FIELDS, type Ranking, runningTotals, weightOf } from "./curve.ts";
import type { ClassUnits, Units } from "./units.ts";

export interface Summary extends Weighed<Units> {
  /** One per image. */
  weights: Float64Array;
  classes: ClassSummary[];
  /** One for each of `units.shapes`. */
  shapes: (Summary | undefined)[];
}

export type Context = RunContext<Summary, Units>;

export interface ClassSummary {
  units: ClassUnits;
  /** The objects that COCO counts. */
  support: number;
  /** By area range. */
  coco: (() => CocoScores)[];
  voc(): VocScores;
}

/** The lists have one item for each IoU threshold. */
export interface CocoScores {
  objects: number;
  found: number[];
  /** The envelope at COCO's 101 recalls, added up. */
  precisionSums: number[];
}

export interface VocScores {
  objects: number;
  /** The envelope at each object found, added up. */
  precisionSum: number;
  elevenPoints: number[];
}

export function summarise(units: Units, given: Weights): Summary {
  const weights = given ?? new Float64Array(units.scene.images.length).fill(1);
  const classes = units.classes.map((own) => ({
    units: own,
    support: weightOf(own.coco[ANY_SIZE].objects, weights),
    coco: own.coco.map((ranking) => lazy(() => cocoScores(ranking, weights, units))),
    voc: lazy(() => vocScores(own.voc, weights, units)),
  }));
  const shapes = units.shapes.map((own) => own.units && summarise(own.units, weights));
  return { ...weighed(units, given), weights, classes, shapes };
}

function cocoScores(ranking: Ranking, weights: Float64Array, { scratch: { running, curve } }: Units): CocoScores {
  const scores: CocoScores = { objects: weightOf(ranking.objects, weights), found: [], precisionSums: [] };
  if (!scores.objects) return scores;
  runningTotals(ranking, weights, running);
  for (const matches of ranking.matches) {
    curve.trace(matches, running, weights).toEnvelope();
    scores.found.push(curve.total);
    scores.precisionSums.push(curve.sumAt(COCO_RECALLS, wholeOf(scores.objects, curve)));
  }
  return scores;
}

function vocScores(ranking: Ranking, weights: Float64Array, { scratch: { running, curve } }: Units): VocScores {
  const objects = weightOf(ranking.objects, weights);
  curve.trace(ranking.matches[0], runningTotals(ranking, weights, running), weights).toEnvelope();
  const elevenPoints = curve.valuesAt(VOC07_RECALLS, wholeOf(objects, curve));
  return { objects, precisionSum: curve.sumOverHits(), elevenPoints };
}

/** Fractional weights added in two orders differ in their last bits, which must not keep recall short of 1. */
function wholeOf(objects: number, { total }: Curve): number {
  return Math.abs(objects - total) < objects * 1e-12 ? total : objects;
}

/** A class's curve under COCO's rules at one threshold, before it is raised to its envelope. */
export function curveOf({ units }: ClassSummary, { weights }: Summary, step: number): Curve {
  const ranking = units.coco[ANY_SIZE];
  const running = runningTotals(ranking, weights, new Float64Array(ranking.counted.length + 1));
  return new Curve(ranking.matches[step].length / MATCH_FIELDS).trace(ranking.matches[step], running, weights);
}

/** The classes that COCO's means run over: those with an object in the area range. */
export function classesIn({ classes }: Summary, range = ANY_SIZE): ClassSummary[] {
  return classes.filter((own) => own.coco[range]().objects > 0);
}

/** COCO's AP at one threshold, or the mean over all ten. */
export function averagePrecision({ precisionSums }: CocoScores, step?: number): number {
  return (step === undefined ? mean(precisionSums) : precisionSums[step]) / COCO_RECALLS.length;
}

/** The mean AP of the classes at each threshold, for a truth that has objects. */
export function mapByThreshold(summary: Summary): number[] {
  const scores = classesIn(summary).map((own) => own.coco[ANY_SIZE]());
  return IOU_THRESHOLDS.map((_, step) => mean(scores.map((own) => averagePrecision(own, step))));
}

export function mean(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}
