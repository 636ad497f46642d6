import { quote } from "../core/wording.ts";
import { CROSS, keptColumn } from "../engine/kept-columns.ts";
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { Fairness, Measurement } from "../results/report.ts";
import { sliceName } from "../results/slices.ts";
import { type Gap, gapsIn, namedGroups } from "./fairness.ts";
import type { Gate } from "./gate-syntax.ts";
import { refuseGate } from "./gate-syntax.ts";
import type { RunResults } from "./results.ts";

/** The gap between groups that a gate such as `equalized_odds_difference[sex] <= 0.1` is about, if it is such a gate. */
export function gapFor(
  gate: Gate,
  run: RunResults,
  locale: Locale,
): { metric: Metric; measurement: Measurement } | undefined {
  const { text, label } = gate;
  const gap = gapsIn(locale).find(({ id }) => id === gate.metric);
  // A team may have defined a metric of its own under the same id.
  if (!gap || Object.hasOwn(run.metrics, gap.id)) return undefined;
  const example = `${gap.id}[sex] ${gap.better === "lower" ? "<= 0.1" : ">= 0.8"}`;
  if (label === undefined)
    refuseGate(
      text,
      "does not say which groups to compare.",
      `Name their column in square brackets, as in \`${example}\`.`,
    );
  if (gate.kind !== "bound" || gate.inEvery !== undefined)
    refuseGate(
      text,
      "is about a gap between groups, which can only be given a bound.",
      `Write it like \`${example}\`.`,
    );
  if (run.stored)
    refuseGate(
      text,
      `needs rows, and the stored run ${quote(run.sample.id)} has none.`,
      "Make a run with rows the candidate.",
    );
  const column = [...new Set(label.split(CROSS).map((name) => keptColumn(run.sample, name).name))].join(CROSS);
  const fairness =
    run.fairness?.find((own) => own.column === column) ??
    refuseGate(
      text,
      "needs predictions of a positive class.",
      "For classification, set `positive`, and `threshold` if there are only scores.",
    );
  const name = locale.fairness.gapByColumn({ gap: gap.name, column });
  return { metric: { ...gap, name }, measurement: overAllGroups(fairness, gap, locale) };
}

/** The page's gap leaves out a group that lacks one of its rates. Nothing shows that a bound holds for that group. */
function overAllGroups({ groups, metrics }: Fairness, { id, rates }: Gap, locale: Locale): Measurement {
  if (metrics[id].value === null) return metrics[id];
  for (const rate of rates) {
    const lacking = namedGroups(groups).find((group) => group.metrics[rate].value === null);
    if (lacking)
      return {
        value: null,
        reason: locale.fairness[rate === "fpr" ? "noNegatives" : "noPositives"]({ group: sliceName(lacking) }),
      };
  }
  return metrics[id];
}
