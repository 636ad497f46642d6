// Which metrics a run and its classes have.
import { oncePer } from "../../../core/lazy.ts";
import { memoize } from "../../../core/memoize.ts";
import { measuresOf } from "../../../engine/families.ts";
import type { Measures, Term } from "../../../engine/measures.ts";
import { type ClassSummary, type MetricWords, positiveOf, type RunFamily, type Summary } from "../summary.ts";
import { isBinary, type Units, type Words } from "../units.ts";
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

export function runFamilies(words: MetricWords, units: Units): (RunFamily | false)[] {
  const say = words.classification;
  const { hasPredictions, isMultiLabel, positive, probabilities, rankings, beta, top } = units;
  const scoresManyClasses = !isBinary(units) && !rankings.includes(undefined);
  const ofClass = positive === undefined ? [] : classFamilies(say, hasPredictions, Boolean(rankings[positive]), beta);
  const isRanked = positive !== undefined && rankings[positive];
  const ofTopRows = isRanked ? [separation(words), ...(top?.rows ?? []).map((k) => atCapacity(words, k))] : [];
  return [
    sizes(words),
    hasPredictions && accuracy(say, units),
    hasPredictions && (isMultiLabel ? hammingLoss(say) : beyondChance(words, units)),
    ...[...ofClass, ...ofTopRows].map(ofPositiveClass),
    ...(scoresManyClasses ? (top?.classes ?? []) : []).map((k) => topClasses(words, k)),
    hasPredictions && averages(words),
    scoresManyClasses && oneVersusRest(words),
    scoresManyClasses && !isMultiLabel && oneVersusOne(words),
    ...(probabilities ? ofProbabilities(say, units) : []),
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
