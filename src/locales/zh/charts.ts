// What charts and their tooltips say. The browser loads this file too.
import { messages } from "./grammar.ts";

export const charts = messages({
  undefined: "undefined",
  whiskers: "The lines are 95% intervals.",
  /** A caption that has this word explains its lines already, and goes without `whiskers`. */
  wordForInterval: "interval",
  /** On an axis, as patterns of d3-time-format, in which %b is always a month's English name. */
  dates: { years: "%Y", months: "%b %Y", days: "%b %-d", hours: "%b %-d %H:%M" },
  /** The mark that a live panel's controls move. */
  chosen: "As chosen",
  correct: "{label}, predicted correctly",
  confused: "{actual}, predicted as {predicted}",
  count: "Count",
  shareOfRow: "Share of the row",
  chooseCell: "Choose a cell to see its examples.",
  save: "Save as {format}: {title}",
});
