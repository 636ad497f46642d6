// People's scores of some of the questions, and the checks that a judge can be corrected by them.
import { InputError, type SourceLocation } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { pasteable, quote } from "../../../core/wording.ts";
import { chosenFor } from "../../../engine/kept-columns.ts";
import { type Sample, weightsOf } from "../../../engine/task.ts";
import { weighSample } from "../../../evaluate/design.ts";
import { designColumnsOf } from "../../../evaluate/design-columns.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { twoSidedP } from "../../../stats/distributions.ts";
import { RARELY } from "../../../stats/levels.ts";
import { weightedSum } from "../../../stats/sums.ts";
import { FEWEST_SCORED, JUDGE_METRICS, totalsOfScores } from "../metrics/corrected.ts";
import type { BenchmarkSettings, Human, HumanOutcome, Outcome, Units } from "../units.ts";
import { type Attempts, type AttemptValues, chosenScores, metricId } from "./attempts.ts";
import { extentOf, humanIds, kindOf } from "./outcomes.ts";
import { type Questions, totalsOf } from "./questions.ts";

/** A scale from 0 to 10 in halves. */
const MOST_STEPS = 21;
/** Of two scales that end this many times as far from 0, such as 5 and 10, a difference means nothing. */
const OTHER_SCALE = 1.9;
const STANDARD_ERRORS = 3;

const say = phrases.correction;

/** In a log, `human` names one of the scores. */
export function withHumanApart(run: Attempts, settings: BenchmarkSettings): Attempts {
  const names = chosenFor("human", settings);
  if (run.human || !names.length || !run.scores.some(({ places }) => places)) return run;
  const [human] = chosenScores(run.scores, names, run.file);
  const scores = run.scores.filter((score) => score !== human);
  if (!scores.length) {
    const remedy = "Name the score that people gave as `human`, and the judge's as `outcome`.";
    throw new InputError(`there is no score besides ${quote(human.name)} to correct.`, remedy, { file: run.file });
  }
  const reading = { subject: "human", source: phrases.benchmark.read.score(human), why: phrases.tables.why.chosen };
  return { ...run, scores, human, readings: [...run.readings, reading] };
}

/** Gives each sample its people's scores. The warnings are for the runs in which those were not drawn at random. */
export function addHumanScores(
  runs: Questions[],
  samples: Sample<Units>[],
  outcomes: Map<string, Outcome>,
  settings: BenchmarkSettings,
): Warning<Phrase>[] {
  const columns = runs.flatMap(({ attempts }) => attempts.human ?? []);
  if (!columns.length) return [];
  const judge = outcomes.get(runs[0].attempts.scores[0].name) as Outcome;
  for (const run of runs) refuseUncorrectable(run, judge, outcomes);
  judge.isCorrected = true;
  const ofJudge = runs.map((run) => run.columns.find(({ name }) => name === judge.name) as AttemptValues);
  const [[lowest, highest], [least, most]] = [columns, ofJudge].map(extentOf);
  const reach = [Math.max(-lowest, highest, 1), Math.max(-least, most, 1)];
  const hasSameScale = Math.max(...reach) < OTHER_SCALE * Math.min(...reach);
  const steps = [columns, ofJudge].map(stepsOf);
  const stated = statedDirection(humanIds(runs), settings);
  const outcome: HumanOutcome = {
    name: columns[0].name,
    // People may have given only the lowest ratings.
    kind: hasSameScale && judge.kind === "rating" ? "rating" : kindOf(columns),
    better: stated ?? columns[0].better ?? judge.better,
    judge,
    hasSameScale,
    hasSameSteps: hasSameScale && steps[0] !== undefined && steps[0] === steps[1],
  };
  const designs = designColumnsOf(samples, settings, () => 0);
  return samples.flatMap((sample, index) => {
    const { attempts } = runs[index];
    sample.units.human = humanOf(runs[index], ofJudge[index], outcome);
    refuseTooFew(sample, attempts);
    if (!stated && !columns[0].better) refuseOpposite(sample, attempts.file);
    return unrepresentative(sample, designs[index].design);
  });
}

function statedDirection(ids: string[], settings: BenchmarkSettings): Outcome["better"] | undefined {
  return (["higher", "lower"] as const).find((direction) =>
    settings[`${direction}IsBetter`]?.some((name) => ids.includes(metricId(name))),
  );
}

/** Whether the scores are a few whole numbers, or a few halves. Nothing, for any others. */
function stepsOf(columns: AttemptValues[]): "whole" | "halves" | undefined {
  const [lowest, highest] = extentOf(columns);
  const areMultiples = (step: number): boolean =>
    highest - lowest < MOST_STEPS * step && columns.every(({ values }) => values.every((value) => !(value % step)));
  return areMultiples(1) ? "whole" : areMultiples(0.5) ? "halves" : undefined;
}

function humanOf({ attempts, questionOf, size }: Questions, judge: AttemptValues, outcome: HumanOutcome): Human {
  const { name, values } = attempts.human as AttemptValues;
  const meansOf = (valueAt: (human: number, ofJudge: number) => number): Float64Array => {
    const own = values.map((human, row) =>
      Number.isNaN(human + judge.values[row]) ? Number.NaN : valueAt(human, judge.values[row]),
    );
    const { sums, counts } = totalsOf({ name, values: own }, questionOf, size);
    return sums.map((total, question) => total / counts[question]);
  };
  return {
    outcome,
    means: meansOf((human) => human),
    ofJudge: meansOf((_, ofJudge) => ofJudge),
    agreed: meansOf((human, ofJudge) => Number(human === ofJudge)),
  };
}

function refuseUncorrectable({ attempts, columns }: Questions, judge: Outcome, outcomes: Map<string, Outcome>): void {
  const { id, file, human } = attempts;
  const refuse = (problem: string, remedy: string): never => {
    throw new InputError(problem, remedy, { file });
  };
  if (!human)
    refuse(
      `the run ${quote(id)} has too few people's scores or none, and another run has enough.`,
      `A judge errs differently on each model, so have people score ${FEWEST_SCORED} or more of this one's answers too. To go by the judge alone, set \`columns: {human: none}\`.`,
    );
  if (!columns.some(({ name }) => name === judge.name))
    refuse(`the run ${quote(id)} lacks the judge's score ${quote(judge.name)}.`, "Give it the same name in every run.");
  if (judge.pooling || judge.reduction || human?.name === judge.name)
    refuse(
      `people's scores cannot correct ${quote(judge.name)}, which is not a judge's score of each answer.`,
      "Name the judge's score first under `columns: {outcome}`.",
    );
  const twin = [...outcomes.values()].find((own) => JUDGE_METRICS.includes(own.id));
  if (twin) refuse(`the score ${quote(twin.name)} has the name of a metric that \`human\` adds.`, "Rename it.");
}

function refuseTooFew(sample: Sample<Units>, { human, locationOf, file }: Attempts): void {
  const { means, outcome } = sample.units.human as Human;
  const weights = weightsOf(sample);
  const isScored = (question: number): number => Number(!Number.isNaN(means[question]) && weights?.[question] !== 0);
  const count = weightedSum(sample.size, sample.counts, isScored);
  if (count >= FEWEST_SCORED) return;
  const first = human?.values.findIndex((value) => !Number.isNaN(value)) ?? -1;
  const place: SourceLocation = first < 0 ? { file } : locationOf(first);
  const all = formatNumber(
    weightedSum(sample.size, sample.counts, () => 1),
    "count",
  );
  throw new InputError(
    `${quote(outcome.name)} has people's scores for ${count} of the ${all} questions of ${quote(sample.id)}, which is too few to correct the judge.`,
    `It takes ${FEWEST_SCORED} or more, drawn at random. To go by the judge alone, set \`columns: {human: none}\`.`,
    place,
  );
}

/** People's scores take their direction from the judge's, which would turn every verdict around. */
function refuseOpposite(sample: Sample<Units>, file: string): void {
  const { name, judge } = (sample.units.human as Human).outcome;
  const totals = totalsOfScores(sample.units, weightsOf(sample));
  const [scored, joint, ofHuman, ofJudge] = totals.sums([
    "scored",
    "human_off * judge_off",
    "human_off ^ 2",
    "judge_off ^ 2",
  ]);
  if (judge.better === "neither" || !(joint * Math.sqrt(scored / ofHuman / ofJudge) < -STANDARD_ERRORS)) return;
  throw new InputError(
    `people's scores in ${quote(name)} fall as the judge's in ${quote(judge.name)} rise, so it is not clear which way is better.`,
    `Set \`higherIsBetter: [${pasteable(name)}]\` or \`lowerIsBetter: [${pasteable(name)}]\`.`,
    { file },
  );
}

/** In a random draw, the judge scores the questions that people saw as it does the others. */
function unrepresentative(sample: Sample<Units>, design: Parameters<typeof weighSample>[1]): Warning<Phrase>[] {
  const { sampleWeights } = weighSample(sample, design);
  const totals = totalsOfScores(sample.units, sampleWeights.weights);
  const [scored, rest] = ["scored", "unscored"].map((part) => totals.sum(`${part} * judge`) / totals.sum(part));
  // Under the hypothesis, both parts vary as all the questions do.
  const spreadIn = (part: string): number => totals.mean("judge_off_all ^ 2") / totals.sum(part);
  const ofGap = "judge_off_all * (scored / sum(scored) - unscored / sum(unscored))";
  if (!(Math.abs(scored - rest) > 0)) return [];
  const { standardError, degrees } = sampleWeights.spread(totals.influence(ofGap));
  const error = Math.max(standardError, Math.sqrt(spreadIn("scored") + spreadIn("unscored")));
  if (!(twoSidedP((scored - rest) / error, degrees) < RARELY)) return [];
  const message = say.warnings.notRandom({ run: sample.id, scored, rest });
  return [{ code: "human-not-random", message, voids: [sample.id] }];
}
