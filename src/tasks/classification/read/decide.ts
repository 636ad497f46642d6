import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, quoteList, settingOrFlag } from "../../../core/wording.ts";
import { weightsOf } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { type Ranking, rankingsOf, type Scores } from "../ranking.ts";
import { thresholdByRule } from "../threshold-rule.ts";
import { type ClassSets, highestScoring, type Problem, type Threshold } from "../units.ts";
import type { RunColumns } from "./run-values.ts";

const say = phrases.classification;

export const DEFAULT_THRESHOLD = 0.5;

export const NEEDS_THRESHOLD: Warning<Phrase> = {
  code: "scores-need-threshold",
  message: say.warnings.scoresNeedThreshold,
};

export const NO_SCORES_TO_CUT: Warning<Phrase> = {
  code: "threshold-not-used",
  message: say.warnings.thresholdNotUsed,
};

/** The class of rows that fall under the threshold when no other class has a score. */
export function restOf(label: string): string {
  return `not ${label}`;
}

interface Evidence {
  truth: ClassSets;
  scores: (Scores | undefined)[];
  /** The file's own prediction. */
  predicted?: Uint32Array;
  /** The user's threshold, and the default for these scores. */
  stated?: Threshold;
  usual?: number;
}

interface Decision {
  classes: Uint32Array;
  threshold?: number;
}

/** Each row's predicted class: by the user's threshold, else the file's prediction, else by the scores alone. */
export function decide(run: RunColumns, problem: Problem, evidence: Evidence): Decision | undefined {
  const { scores, predicted, stated, usual } = evidence;
  const { readings, warnings } = run.rows;
  const unscored = problem.labels.filter((_, index) => !scores[index]);
  if (unscored.length && !predicted) {
    throw new InputError(
      `there is no prediction column, and no score for ${quoteList(unscored)}.`,
      `Add a score column for each class, or name the prediction with ${columnOrFlag("prediction", "NAME")}.`,
      { file: run.file },
    );
  }
  const isOneColumn = scores.some((own) => own?.reversed);
  const cutClass = isOneColumn ? scores.findIndex((own) => !own?.reversed) : problem.positive;
  const wanted = stated ?? (scores.length === 2 && !predicted ? usual : undefined);
  if (wanted !== undefined && cutClass !== undefined && scores[cutClass]) {
    const threshold =
      typeof wanted === "number" ? wanted : chooseThreshold(wanted, run, problem.positive ?? cutClass, evidence);
    const ownThreshold = predicted
      ? say.why.ownThresholdInstead({ column: run.names.prediction ?? "" })
      : say.why.ownThreshold;
    readings.push({
      subject: "prediction",
      source: say.read.classFromThreshold({ label: problem.labels[cutClass], threshold }),
      why: stated === undefined ? say.why.defaultThreshold : ownThreshold,
    });
    const { values } = scores[cutClass];
    const classes = otherwise(problem, cutClass, evidence, values.length);
    for (let row = 0; row < values.length; row++)
      classes[row] += +(values[row] >= threshold) * (cutClass - classes[row]);
    return { threshold, classes };
  }
  if (stated !== undefined && !scores.some(Boolean)) warnings.push(NO_SCORES_TO_CUT);
  else if (stated !== undefined) {
    const scored = problem.labels[scores.findIndex(Boolean)];
    throw new InputError(
      `with ${scores.length} classes, \`threshold\` needs \`positive\` to name a class that has a score.`,
      `Name it, as in ${settingOrFlag("positive", scored)}, or remove \`threshold\`.`,
      { setting: "threshold" },
    );
  }
  if (predicted) return { classes: predicted };
  if (isOneColumn) {
    warnings.push(NEEDS_THRESHOLD);
    return undefined;
  }
  readings.push({
    subject: "prediction",
    source: say.read.highestClass,
    why: say.why.noPrediction,
  });
  return { classes: highestScoring(scores as Scores[]) };
}

function chooseThreshold(
  rule: string,
  { rows, file }: RunColumns,
  positive: number,
  { scores, truth }: Evidence,
): number {
  const ofPositive = scores.map((own, index) => (index === positive ? own : undefined));
  const { threshold, caution } = thresholdByRule(
    rule,
    rankingsOf(ofPositive, truth.sets, truth.setOf)[positive] as Ranking,
    weightsOf(rows),
    file,
  );
  rows.warnings.push({ code: "threshold-chosen-on-test-data", message: caution });
  return threshold;
}

/** Each row's class if its score for `cutClass` is under the threshold. */
function otherwise({ labels }: Problem, cutClass: number, { scores, predicted }: Evidence, size: number): Uint32Array {
  if (labels.length === 2) return new Uint32Array(size).fill(1 - cutClass);
  const others = [...scores.keys()].filter((index) => index !== cutClass && scores[index]);
  const runnersUp = others.length
    ? highestScoring(others.map((index) => scores[index] as Scores)).map((best) => others[best])
    : new Uint32Array(size).fill(labels.indexOf(restOf(labels[cutClass])));
  return predicted ? predicted.map((own, row) => (own === cutClass ? runnersUp[row] : own)) : runnersUp;
}
