import type { Live } from "../../../results/live.ts";
import { passCurve, passCurveFigure } from "../report/pass-curve.ts";
import { type Context, leadingK, type Outcome, repeatedPasses } from "../units.ts";

export interface AttemptsLive extends Live {
  outcome: Outcome;
  /** For each k, the terms of pass@k and pass^k. */
  stops: [k: number, terms: Record<string, number>][];
  start: number;
}

export function attemptsData(context: Context): AttemptsLive[] {
  const passes = repeatedPasses(context.summary.units);
  if (!passes) return [];
  const curve = passCurve(context, passes);
  const stops = curve.map(({ k, scope }): AttemptsLive["stops"][number] => [
    k,
    scope.scorecard().terms as Record<string, number>,
  ]);
  const start = leadingK(passes);
  const figures = [passCurveFigure(curve, context.locale.benchmark)];
  return [{ id: "attempts", section: "attempts", outcome: passes.outcome, stops, start, figures }];
}
