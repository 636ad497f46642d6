// A model's numbers depend on its rivals. These say when they can be set side by side all the same.
import type { Weighed } from "../kit.ts";
import { reachedFrom } from "./bradley-terry.ts";
import { standingsOf, votesIn, winRateOf } from "./standings.ts";
import type { Units } from "./votes.ts";

/** A rating is relative to the models that have votes. Any other metric also depends on how often the model met each. */
export function rivalsOf(summary: Weighed<Units>, metric: string): string {
  const standings = standingsOf(summary);
  const { present, records } = standings;
  if (metric === "rating") return present.join();
  const { model } = summary.units;
  const shareOf = (rival: number): number => votesIn(standings.between(model, rival)) / votesIn(records[model]);
  return present.map((rival) => `${rival}:${shareOf(rival)}`).join();
}

/**
 * Easy rivals raise a win rate. So without ratings its order stands only if no model trails a lower one head to head, and a chain
 * of match-ups that were won or level leads from each model to every lower one.
 */
export function isOrderSupported(summary: Weighed<Units>, metric: string): boolean {
  const standings = standingsOf(summary);
  const { present, records, pointsOf } = standings;
  if (metric !== "win_rate" || present.length < 3 || standings.fit()) return true;
  const rates = records.map(winRateOf);
  const holdsOwn = (model: number, rival: number): boolean => pointsOf(model, rival) >= pointsOf(rival, model);
  return present.every((model) => {
    if (present.some((rival) => rates[rival] <= rates[model] && !holdsOwn(model, rival))) return false;
    const below = reachedFrom(model, present, (from, to) => pointsOf(from, to) > 0 && holdsOwn(from, to));
    return present.every((rival) => rates[rival] >= rates[model] || below.has(rival));
  });
}
