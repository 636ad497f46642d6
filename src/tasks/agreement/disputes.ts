import type { Grammar } from "../../core/messages.ts";
import type { Losses } from "../../engine/task.ts";
import type { Locale } from "../../locales/locale.ts";
import { Disagreement } from "./disagreement.ts";
import { tallyOf, type Units } from "./ratings.ts";

/** How far apart two ratings of each item are on average. Of two items alike in that, the one with more raters is the more disputed. */
export function disputesIn(units: Units, { disputes: say }: Locale["agreement"]): Losses {
  const { starts, scale } = units;
  const { ofItems, ratings } = new Disagreement(units, undefined, scale);
  const countOf = (item: number): number => starts[item + 1] - starts[item];
  // Ranks are shown as shares of all the ratings, so that the loss does not grow with their number.
  const unit = scale === "ordinal" ? ratings ** 2 : 1;
  return {
    values: ofItems.map((total, item) => total / countOf(item) / unit),
    name: say.measures[scale],
    format: scale === "nominal" ? "percent" : "quantity",
    predictionTitle: say.ratings,
    captions: say.captions,
    confidence: countOf,
  };
}

/** As in "good ×2, bad". It does not say who gave which. */
export function ratingsInWords(units: Units, item: number, grammar: Grammar): string {
  return grammar.series(
    tallyOf(units, item).map(([category, count]) => units.categories[category] + (count > 1 ? ` ×${count}` : "")),
  );
}
