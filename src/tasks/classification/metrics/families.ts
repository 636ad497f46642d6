// Which metrics a run and its classes have.
import { oncePer } from "../../../core/lazy.ts";
import { memoize } from "../../../core/memoize.ts";
import { measuresOf } from "../../../engine/families.ts";
import type { Measures, Term } from "../../../engine/measures.ts";
import { type ClassSummary, type MetricWords, positiveOf, type RunFamily, type Summary } from "../summary.ts";
import { isBinary, type ProblemKind, type Units, type Words } from "../units.ts";
import {
  type ClassFamily,
  type ClassTerm,
  fScores,
  outcomes,
  precisionRecallCurve,
  rates,
  rocAuc,
} from "./of-class.ts";
import { accuracy, averages, beyondChance, hammingLoss, sizes } from "./of-predictions.ts";
import { ofProbabilities, oneVersusOne, oneVersusRest } from "./of-scores.ts";
import { atCapacity, separation, topClasses } from "./of-top.ts";

function classFamilies(say: Words, hasPredictions: boolean, hasScores: boolean, beta?: number): ClassFamily[] {
  return [
    ...(hasPredictions ? [outcomes(say), rates(say), fScores(say, beta)] : []),
    ...(hasScores ? [rocAuc(say), precisionRecallCurve(say)] : []),
  ];
}

/** Thousands of classes share a few sets of measures. */
const sharedMeasures = oncePer(({ classification: say, engine }: MetricWords) =>
  memoize((key): Measures<ClassSummary> => {
    const { hasPredictions, hasScores, beta } = JSON.parse(key);
    return measuresOf(engine, ...classFamilies(say, hasPredictions, hasScores, beta));
  }, 100),
);

export function classMeasures(words: MetricWords, units: Units, index: number): Measures<ClassSummary> {
  const { hasPredictions, rankings, beta } = units;
  return sharedMeasures(words)(JSON.stringify({ hasPredictions, hasScores: rankings[index] !== undefined, beta }));
}

/** All that decides which metrics a run has. */
interface RunKind extends ProblemKind, Pick<Units, "hasPredictions" | "beta" | "top"> {
  hasPositive: boolean;
  /** The positive class has scores. */
  isRanked: boolean;
  scoresManyClasses: boolean;
  hasProbabilities: boolean;
}

/** A run, its slices and their resamples share one set. */
const sharedFamilies = oncePer((words: MetricWords) => memoize((kind) => familiesOf(words, JSON.parse(kind)), 100));

export function runFamilies(words: MetricWords, units: Units): (RunFamily | false)[] {
  const { hasPredictions, isMultiLabel, positive, probabilities, rankings, beta, top } = units;
  const kind: RunKind = {
    isBinary: isBinary(units),
    isMultiLabel,
    hasPredictions,
    beta,
    top,
    hasPositive: positive !== undefined,
    isRanked: positive !== undefined && rankings[positive] !== undefined,
    scoresManyClasses: !isBinary(units) && !rankings.includes(undefined),
    hasProbabilities: probabilities !== undefined,
  };
  return sharedFamilies(words)(JSON.stringify(kind));
}

function familiesOf(words: MetricWords, kind: RunKind): (RunFamily | false)[] {
  const say = words.classification;
  const { hasPredictions, isMultiLabel, hasPositive, isRanked, scoresManyClasses, hasProbabilities, beta, top } = kind;
  const ofClass = hasPositive ? classFamilies(say, hasPredictions, isRanked, beta) : [];
  const ofTopRows = isRanked ? [separation(words), ...(top?.rows ?? []).map((k) => atCapacity(words, k))] : [];
  return [
    sizes(words),
    hasPredictions && accuracy(say, kind),
    hasPredictions && (isMultiLabel ? hammingLoss(say) : beyondChance(words, kind)),
    ...[...ofClass, ...ofTopRows].map(ofPositiveClass),
    ...(scoresManyClasses ? (top?.classes ?? []) : []).map((k) => topClasses(words, k)),
    hasPredictions && averages(words),
    scoresManyClasses && oneVersusRest(words),
    scoresManyClasses && !isMultiLabel && oneVersusOne(words),
    ...(hasProbabilities ? ofProbabilities(say, kind) : []),
  ];
}

function ofPositiveClass({ terms = {}, metrics }: ClassFamily): RunFamily {
  const ofRun = (term: ClassTerm): Term<Summary> => ({
    ...term,
    value: (summary) => term.value(positiveOf(summary)),
    influence: (summary, item) => term.influence?.(positiveOf(summary), item),
  });
  return { terms: Object.fromEntries(Object.entries(terms).map(([id, term]) => [id, ofRun(term)])), metrics };
}

/** The terms and metrics that depend on the predicted classes, and so on the threshold. */
export function namesOfPredictions(words: MetricWords, units: Units): string[] {
  const [all, ofScores] = [units, { ...units, hasPredictions: false }]
    .map((own) => measuresOf(words.engine, ...runFamilies(words, own)))
    .map(({ terms, metrics }) => [...Object.keys(terms), ...metrics.map(({ id }) => id)]);
  return all.filter((name) => !ofScores.includes(name));
}
