// People's scores correct a judge only if they were drawn at random, and a random draw takes about as much of every slice.
import type { Settings } from "../core/settings.ts";
import { slicingsOf } from "../engine/kept-columns.ts";
import type { Study } from "../engine/task.ts";
import { Totals } from "../engine/totals.ts";
import { type Phrase, phrases } from "../locales/phrases.ts";
import { voidingWarning, type Warning } from "../results/report.ts";
import { MISSING } from "../results/slices.ts";
import { chiSquareP, signTestP } from "../stats/distributions.ts";
import { RARELY } from "../stats/levels.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { indexOfLargest, sum } from "../stats/sums.ts";
import { sliceGroupsOf } from "./slice-groups.ts";

/** Slices that expect fewer drawn units are pooled for the chi-square test. */
const FEWEST_EXPECTED = 3;

/** Of some units: how many were drawn, and how many could have been. */
interface Draw {
  drawn: number;
  size: number;
}

/** A warning that voids each run whose draw is uneven over the named slices, or over the study's own. */
export function unevenDraws(study: Study, weights: SampleWeights[], settings: Settings): Warning<Phrase>[] {
  const draws = study.samples.map(({ id, units }) =>
    voidingWarning(study, id) ? undefined : study.task.drawn?.(units),
  );
  if (!draws.some(Boolean)) return [];
  const slicings = sliceGroupsOf(study, [...slicingsOf(settings).flat(), ...(study.slices ?? [])]);
  return study.samples.flatMap(({ id, size, counts }, run) => {
    const values = draws[run];
    if (!values || !slicings.length) return [];
    const inflation = designEffect(new Totals({ size, values }, weights[run].weights), weights[run]);
    for (const { column, slices, groups } of slicings) {
      const parts = slices.map((): Draw => ({ drawn: 0, size: 0 }));
      groups[run].forEach((group, unit) => {
        parts[group].drawn += values.drawn[unit] * (counts?.[unit] ?? 1);
        parts[group].size += values.eligible[unit] * (counts?.[unit] ?? 1);
      });
      // A column such as the annotator's name is filled in only after the draw.
      if (parts.every(({ drawn, size }, at) => drawn === size || slices[at].label === MISSING)) continue;
      const { pValue, furthest } = evenness(parts, inflation);
      if (!(pValue * slicings.length < RARELY)) continue;
      const [own, whole] = [parts[furthest], pooled(parts)];
      const message = phrases.correction.warnings.uneven({
        run: id,
        column,
        slice: slices[furthest].name ?? slices[furthest].label,
        scored: own.drawn,
        size: own.size,
        otherScored: whole.drawn - own.drawn,
        otherSize: whole.size - own.size,
      });
      return [{ code: "human-not-random", message, voids: [id] }];
    }
    return [];
  });
}

function pooled(parts: Draw[]): Draw {
  return { drawn: sum(parts.map(({ drawn }) => drawn)), size: sum(parts.map(({ size }) => size)) };
}

/** Where whole clusters were drawn, this many units count as one (Rao and Scott). */
function designEffect(totals: Totals, weights: SampleWeights): number {
  if (!weights.design.dependence) return 1;
  const share = totals.sum("drawn") / totals.sum("eligible");
  const { standardError } = weights.spread(
    totals.influence("(drawn - eligible * sum(drawn) / sum(eligible)) / sum(eligible)"),
  );
  return Math.max(1, (standardError ** 2 * totals.sum("eligible")) / (share * (1 - share)));
}

/** An exact test of each slice finds one that stands out, and a chi-square test finds many that are each a little off. */
function evenness(parts: Draw[], inflation: number): { pValue: number; furthest: number } {
  const whole = pooled(parts);
  // The binomial is close for the rarer of the drawn and the others.
  const rarer = ({ drawn, size }: Draw): number => (2 * whole.drawn <= whole.size ? drawn : size - drawn) / inflation;
  const expected = ({ size }: Draw): number => (rarer(whole) * size) / whole.size;
  const excess = (part: Draw): number => (rarer(part) - expected(part)) ** 2 / expected(part) || 0;
  const exact = parts.map((part) => {
    if (!part.size || part.size === whole.size) return 1;
    return signTestP(Math.round(rarer(part)), Math.round(rarer(whole) - rarer(part)), part.size / whole.size);
  });
  const small = pooled(parts.filter((part) => expected(part) < FEWEST_EXPECTED));
  const large = [...parts, small].filter((part) => expected(part) >= FEWEST_EXPECTED);
  const together = large.length > 2 ? chiSquareP(sum(large.map(excess)), large.length - 1) : 1;
  const furthest = indexOfLargest(exact.map((chance) => -chance));
  return { pValue: 2 * Math.min(exact[furthest] * parts.length, together), furthest };
}
