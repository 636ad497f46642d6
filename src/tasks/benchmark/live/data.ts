import { combine, Scope } from "../../../engine/measures.ts";
import type { Live } from "../../../results/live.ts";
import { passesAt } from "../metrics/pass-at-k.ts";
import { questionCount } from "../metrics/question-mean.ts";
import { passCurveFigure } from "../report/figures.ts";
import type { Outcome, Passes, Summary } from "../units.ts";
import { fewestAttempts, mainK } from "../units.ts";

const USUAL_KS = [
  ...Array.from({ length: 20 }, (_, index) => index + 1),
  25,
  30,
  40,
  50,
  64,
  75,
  100,
  128,
  150,
  200,
  256,
  500,
  1000,
];

export interface AttemptsLive extends Live {
  outcome: Outcome;
  /** For each k, the terms of pass@k and pass^k. */
  stops: [k: number, terms: Record<string, number>][];
  start: number;
}

/** pass@k and pass^k at each k that the slider and the chart have. */
export function passCurve(summary: Summary, passes: Passes): { k: number; scope: Scope<Summary> }[] {
  const most = fewestAttempts(passes.attempts);
  return [...new Set([...USUAL_KS, ...passes.ks, most])]
    .filter((k) => k <= most)
    .sort((first, second) => first - second)
    .map((k) => ({ k, scope: new Scope(combine(questionCount, passesAt(k, passes.outcome)), summary) }));
}

export function attemptsData(summary: Summary): AttemptsLive[] {
  const { passes } = summary.units;
  if (!passes || fewestAttempts(passes.attempts) < 2) return [];
  const curve = passCurve(summary, passes);
  const stops = curve.map(({ k, scope }): AttemptsLive["stops"][number] => [
    k,
    scope.scorecard().terms as Record<string, number>,
  ]);
  const start = mainK(passes) > 1 ? mainK(passes) : fewestAttempts(passes.attempts);
  return [
    { id: "attempts", section: "attempts", outcome: passes.outcome, stops, start, figures: [passCurveFigure(curve)] },
  ];
}
