import type { Format } from "../../core/format.ts";
import type { Settings } from "../../core/settings.ts";
import type { RunContext } from "../../engine/declaration.ts";
import type { Weighed } from "../../engine/totals.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Phrase } from "../../locales/phrases.ts";
import { gather } from "../../stats/groups.ts";
import type { Tallies } from "../shared/tallies.ts";
import { mapTallies, selectTallies } from "../shared/tallies.ts";

export interface BenchmarkSettings extends Settings {
  attempts?: "first" | "last" | "all";
  higherIsBetter?: string[];
  lowerIsBetter?: string[];
}

/** What an attempt uses up, as against what it scores. */
export const USAGE_KINDS = ["tokens", "cost", "latency"] as const;
export type UsageKind = (typeof USAGE_KINDS)[number];

/** How a score that is not a plain mean comes from totals over the questions. */
export type Pooling = "weighted" | "perplexity" | "bits" | LabelPooling | "bleu" | "chrf";
export type LabelPooling = "f1" | "f1_macro" | "f1_weighted" | "f1_micro" | "mcc" | "mcc_classes";

/** A number that each attempt has: a score, or what it used. It is declared once for all the runs of a report. */
export interface Outcome {
  /** The id of its metric. */
  id: string;
  /** That of its column or scorer. */
  name: string;
  /** Its name, such as `correct`, would not read as a metric's, so sentences and charts call it the pass rate. */
  isPassRate: boolean;
  pooling?: Pooling;
  /** How its logs make one value of a question's attempts, where that is not the mean. */
  reduction?: string;
  /** Of each question's own value. A `fraction` is from 0 to 1, and a `rating` on any other scale. */
  kind: "pass-or-fail" | "fraction" | "rating" | UsageKind;
  /** `neither` where nothing says which. */
  better: "higher" | "lower" | "neither";
  /** What gave `better`. */
  directionFrom?: "setting" | "source" | "name";
  /** The best value that it can have, or for a rating the best that any attempt got. */
  ideal: number;
  /** Some question has several attempts. */
  isRepeated: boolean;
  /** Some question has no value for it. */
  isPartial: boolean;
  /** So few have one that an interval would be too narrow. */
  isSparse?: boolean;
  /** It is a judge's, and people's scores correct it. */
  isCorrected?: boolean;
}

/** An outcome in one run. */
export interface Scored {
  outcome: Outcome;
  /** For each question, the mean over its attempts. NaN where it has none. */
  means: Float64Array;
  /** What a pooled outcome adds up. They are 0 where a question has no value. */
  tallies?: Tallies<string>;
}

/** What pass@k needs of the first pass-or-fail outcome. */
export interface Passes {
  outcome: Outcome;
  /** For each question. One that this outcome does not apply to has no attempts. */
  attempts: Uint32Array;
  passed: Uint32Array;
  /** Those that every question has attempts for, ascending. */
  ks: number[];
}

/** What is the same in all runs of people's scores. */
export interface HumanOutcome extends Pick<Outcome, "name" | "kind" | "better"> {
  /** The score that they correct. */
  judge: Outcome;
  /** Both give the same few scores, so an answer can get the very same from each. */
  hasSameSteps: boolean;
  /** Their scores and the judge's can be subtracted. */
  hasSameScale: boolean;
}

/** People's scores in one run. Each is a question's mean over the attempts that they scored, or NaN. */
export interface Human {
  outcome: HumanOutcome;
  means: Float64Array;
  /** The judge's scores of those same attempts, and the share of them that equal people's. */
  ofJudge: Float64Array;
  agreed: Float64Array;
}

/** One run's questions. */
export interface Units {
  size: number;
  /** The one that examples and charts are about comes first. */
  scores: Scored[];
  usage: Scored[];
  passes?: Passes;
  human?: Human;
  /** Where a reader finds the question. */
  placeOf(question: number): Phrase;
}

export type Summary = Weighed<Units>;
export type Context = RunContext<Summary, Units>;

export function selectQuestions({ scores, usage, passes, human, placeOf }: Units, questions: Uint32Array): Units {
  const select = ({ outcome, means, tallies }: Scored): Scored => ({
    outcome,
    means: gather(means, questions),
    tallies: tallies && selectTallies(tallies, questions),
  });
  return {
    size: questions.length,
    scores: scores.map(select),
    usage: usage.map(select),
    passes: passes && {
      ...passes,
      attempts: gather(passes.attempts, questions),
      passed: gather(passes.passed, questions),
    },
    human: human && {
      outcome: human.outcome,
      means: gather(human.means, questions),
      ofJudge: gather(human.ofJudge, questions),
      agreed: gather(human.agreed, questions),
    },
    placeOf: (question) => placeOf(questions[question]),
  };
}

/** Two paired runs, each with only the values that the other has too. Nothing, if they lack the same. */
export function onSharedScores(baseline: Units, run: Units, partners: Uint32Array): [Units, Units] | undefined {
  const inRun = new Uint32Array(baseline.size);
  for (const [question, partner] of partners.entries()) inRun[partner] = question;
  const shared: [Units, Units] = [withoutUnshared(baseline, run, inRun), withoutUnshared(run, baseline, partners)];
  return shared[0] === baseline && shared[1] === run ? undefined : shared;
}

function withoutUnshared(units: Units, other: Units, partners: Uint32Array): Units {
  let { passes } = units;
  const scores = units.scores.map((score): Scored => {
    const { outcome, means, tallies } = score;
    const theirs = outcome.isPartial && other.scores.find((own) => own.outcome === outcome)?.means;
    if (!theirs) return score;
    const isUnshared = (question: number): boolean => Number.isNaN(theirs[partners[question]]);
    if (!means.some((mean, question) => !Number.isNaN(mean) && isUnshared(question))) return score;
    const blanked = <Values extends Float64Array | Uint32Array>(values: Values, blank = 0): Values =>
      values.map((value, question) => (isUnshared(question) ? blank : value)) as Values;
    if (passes?.outcome === outcome)
      passes = { ...passes, attempts: blanked(passes.attempts), passed: blanked(passes.passed) };
    return { outcome, means: blanked(means, Number.NaN), tallies: tallies && mapTallies(tallies, blanked) };
  });
  return scores.some((score, index) => score !== units.scores[index]) ? { ...units, scores, passes } : units;
}

/** Whether the metric is a mean of the questions' own values, and so on their scale. */
export function isMean({ pooling }: Pick<Outcome, "pooling">): boolean {
  return pooling === undefined || pooling === "weighted";
}

/** How far each question's score is from the ideal. */
export function shortfalls({ outcome, means }: Scored): Float64Array {
  return means.map((mean) => Math.abs(outcome.ideal - mean));
}

export function titleOf({ name, isPassRate, isCorrected }: Outcome, say: Locale["benchmark"]): string {
  if (isCorrected) return say.uncorrected({ name });
  return isPassRate ? say.passRate : name;
}

export function formatOf({ kind }: Pick<Outcome, "kind">): Format {
  return kind === "pass-or-fail" ? "percent" : kind === "fraction" ? "decimal" : "quantity";
}

export function isFraction({ kind }: Pick<Outcome, "kind">): boolean {
  return kind === "pass-or-fail" || kind === "fraction";
}

/** The k that the headline and the formulas use: the smallest above 1, where there is one. */
export function mainK({ ks }: Passes): number {
  return ks.find((k) => k > 1) ?? 1;
}

/** The k that the slider starts at and that one question is worked through with, which is above 1 even where `k` lists no such one. */
export function leadingK(passes: Passes): number {
  return mainK(passes) > 1 ? mainK(passes) : fewestAttempts(passes.attempts);
}

/** The fewest attempts that any question has, which is the largest k with an estimate. */
export function fewestAttempts(attempts: Uint32Array): number {
  let fewest = Number.POSITIVE_INFINITY;
  for (let question = 0; question < attempts.length; question++)
    if (attempts[question] && attempts[question] < fewest) fewest = attempts[question];
  return fewest;
}

/** Nothing, unless every question that has attempts has several. */
export function repeatedPasses({ passes }: Units): Passes | undefined {
  return passes && fewestAttempts(passes.attempts) >= 2 ? passes : undefined;
}
