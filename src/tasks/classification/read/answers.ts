import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { gather } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import { addUpToOne, areProbabilities } from "../../../table/values/probabilities.ts";
import type { Vocabulary } from "../../../table/values/vocabulary.ts";
import type { Scores } from "../ranking.ts";
import { type Answers, type ClassificationSettings, type Problem, singleClasses, type Threshold } from "../units.ts";
import { DEFAULT_THRESHOLD, decide } from "./decide.ts";
import { ownerOfLoneScore } from "./positive.ts";
import type { KeyedLabels, RunColumns } from "./run-values.ts";
import { checkMixedModels } from "./score-checks.ts";

const say = phrases.classification;

/** Numbers a run's classes, and settles whose the scores are and what was predicted. Adds what it decides to the run's readings. */
export function answersOf(
  run: RunColumns,
  problem: Problem,
  vocabulary: Vocabulary,
  settings: ClassificationSettings,
  stated: Threshold | undefined,
): Answers {
  const keys = vocabulary.keys();
  const numberOf = new Map(keys.map((key, index) => [key, index]));
  const numbered = ({ keys: own, codes }: KeyedLabels): Uint32Array =>
    gather(
      Uint32Array.from(own, (key) => numberOf.get(key) as number),
      codes,
    );
  const predicted = run.predicted && numbered(run.predicted);
  const byKey = scoresByKey(run, predicted, vocabulary, settings);
  const { areLogits } = run;
  const inUnitRange = !areLogits && !run.isScaleUnknown && areProbabilities([...byKey.values()]);
  const scores = keys.map((key): Scores | undefined => {
    const values = byKey.get(key) ?? (keys.length === 2 ? [...byKey.values()][0] : undefined);
    return values && { values, reversed: !byKey.has(key), areProbabilities: inUnitRange, areLogits };
  });
  const isComplete = byKey.size === keys.length;
  const isDistribution = inUnitRange && (!isComplete || addUpToOne([...byKey.values()]));
  if (inUnitRange && !isDistribution) {
    const message = say.warnings.scoresDoNotAddUp;
    run.rows.warnings.push({ code: "scores-do-not-add-up", message });
  }
  if (areLogits)
    run.rows.readings.push({
      subject: say.subjects.probabilities,
      source: byKey.size > 1 ? say.read.softmax : say.read.sigmoid,
      why: say.why.namedLogits,
    });
  const usual = areLogits ? 0 : isDistribution ? DEFAULT_THRESHOLD : undefined;
  const truth = { sets: run.truth.keys.map((key) => [numberOf.get(key) as number]), setOf: run.truth.codes };
  const decision = decide(run, problem, { truth, scores, predicted, usual, stated });
  if (predicted && decision?.classes === predicted) run.rows.warnings.push(...checkMixedModels(run, predicted, scores));
  return {
    truth,
    predicted: decision && singleClasses(decision.classes, keys.length),
    threshold: decision?.threshold,
    likeliest: predicted || decision?.threshold !== undefined ? undefined : decision?.classes,
    scores,
    isUnnormalised: inUnitRange && !isDistribution,
  };
}

function scoresByKey(
  run: RunColumns,
  predicted: Uint32Array | undefined,
  vocabulary: Vocabulary,
  settings: ClassificationSettings,
): Map<string, Float64Array> {
  const keys = vocabulary.keys();
  const { confidence, loneScore, rows } = run;
  if (confidence && predicted && keys.length === 2 && !run.classScores.size && !loneScore) {
    return new Map([[keys[1], confidence.map((value, row) => (predicted[row] === 1 ? value : 1 - value))]]);
  }
  if (confidence && !loneScore && !run.classScores.size)
    rows.readings.push({
      subject: say.subjects.scores,
      source: say.read.none,
      why: say.why.confidenceOfMany({ classes: keys.length }),
    });
  if (!loneScore) return run.classScores;
  if (predicted && keys.length === 2 && !run.areLogits && !run.isScaleUnknown)
    refuseConfidence(run.file, loneScore, predicted, 1, 2);
  const owner = ownerOfLoneScore(run, vocabulary, settings);
  if (predicted && owner !== undefined && keys.length > 2)
    refuseConfidence(run.file, loneScore, predicted, keys.indexOf(owner), keys.length);
  if (owner === undefined) {
    const message = say.warnings.scoreNotUsed({ column: loneScore.name, classes: keys.length });
    rows.warnings.push({ code: "score-not-used", message });
    return new Map();
  }
  rows.readings.push({
    subject: say.subjects.highScore,
    source: say.read.ofClass({ label: vocabulary.labelOf(owner) }),
    why: say.why.oneScoreColumn,
  });
  return new Map([[owner, loneScore.values]]);
}

/** A probability of one class falls on both sides of a cut that gives the prediction. A confidence is high for both answers. */
function refuseConfidence(
  file: string,
  score: { name: string; values: Float64Array },
  predicted: Uint32Array,
  owner: number,
  classCount: number,
): void {
  const [lowest, highest] = extent(score.values);
  if (lowest < 1 / classCount || highest > 1) return;
  const [first, second] = [true, false].map((side) =>
    extent(score.values.filter((_, row) => (predicted[row] === owner) === side)),
  );
  if (first[1] <= second[0] || second[1] <= first[0]) return;
  throw new InputError(
    `the score ${quote(score.name)} is high whichever class is predicted, so it looks like the confidence in the prediction, not the probability of one class.`,
    `If so, set ${columnOrFlag("confidence", score.name)}. If not, rename it after its class, as in p_yes.`,
    { file },
  );
}
