import { extent, sum, type Weights, weightByGroup } from "./sums.ts";

const HALVINGS = 100;

/**
 * The median of groups of which only some quantiles are known, with straight lines between those. `quantiles` has a
 * list for each of the `shares`, and `groupOf` and `weights` say how much of each group there is.
 */
export function medianOfGroups(
  quantiles: Float64Array[],
  shares: number[],
  groupOf: Uint32Array,
  weights: Weights,
): number {
  const ofGroups = weightByGroup(groupOf, quantiles[0].length, weights);
  const groups = [...new Set(groupOf)].filter((group) => ofGroups[group] > 0);
  const curves = groups.map((group) => quantiles.map((own) => own[group]));
  const shareUpTo = (value: number, curve: number[]): number => {
    const next = curve.findIndex((own) => own > value);
    if (next <= 0) return next < 0 ? 1 : 0;
    const [low, high] = [curve[next - 1], curve[next]];
    return shares[next - 1] + ((shares[next] - shares[next - 1]) * (value - low)) / (high - low);
  };
  const total = sum(ofGroups);
  const lowestReaching = (share: number): number => {
    const reaches = (value: number): boolean =>
      sum(curves.map((curve, at) => ofGroups[groups[at]] * shareUpTo(value, curve))) >= share * total;
    let [low, high] = extent(curves.flat());
    if (reaches(low)) return low;
    for (let step = 0; step < HALVINGS && high - low > 1e-15 * Math.abs(high); step++) {
      const middle = (low + high) / 2;
      if (reaches(middle)) high = middle;
      else low = middle;
    }
    return high;
  };
  // Where a gap divides the weight in half, its middle.
  return (lowestReaching(0.5 - 1e-12) + lowestReaching(0.5 + 1e-12)) / 2;
}
