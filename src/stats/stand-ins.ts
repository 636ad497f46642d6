// A few counted points with the same means and covariances as many rows. Any sum over the rows, and the variance of any
// mix of such sums, is then the same over the points.
import { indexOfLargest, sum } from "./sums.ts";

/** Each variance gains this share of its mean square. Rounding in the sums can then only widen the spread of a tiny difference. */
const ROUNDING = 1e-12;
/** Weights that vary by less are equal. */
const EQUAL_WEIGHTS = 1e-10;

/** What is known of some rows. A variable whose sum is NaN has no value. */
export interface Moments {
  count: number;
  sums: number[];
  /** The sums of products, for each pair of variables. */
  products: number[][];
  /** The first variable is a weight, which must stay above 0, and this is its largest value. */
  largestWeight?: number;
}

export interface StandIn {
  count: number;
  values: number[];
}

export function standInsFor({ count, sums, products, largestWeight }: Moments): StandIn[] {
  const means = sums.map((total) => total / (count || 1));
  if (count < 2) return [{ count, values: means }];
  const scales = products.map((row, at) => row[at] / count || 1);
  const covariances = products.map((row, at) =>
    row.map(
      (total, other) => total / count - means[at] * means[other] + (at === other ? (ROUNDING * total) / count : 0) || 0,
    ),
  );
  const variance = largestWeight === undefined ? 0 : covariances[0][0];
  const ofWeight = variance > EQUAL_WEIGHTS * scales[0] ? [takeOut(covariances, 0)] : [];
  if (largestWeight !== undefined) clear(covariances, 0);
  const factors = [...ofWeight];
  while (factors.length < count - 1) {
    const shares = scales.map((scale, at) => covariances[at][at] / scale);
    const pivot = indexOfLargest(shares);
    if (!(shares[pivot] > ROUNDING / 10)) break;
    factors.push(takeOut(covariances, pivot));
  }

  // With this many rows at the largest weight, the others' lies no lower than the least of the real ones.
  const heavy = Math.floor((count * variance) / (variance + ((largestWeight ?? 0) - means[0]) ** 2));
  const counts = ofWeight.length ? withFirst(heavy, count, factors.length) : evenParts(count, factors.length + 1);
  const contrasts = contrastsOver(counts, ofWeight.length > 0);
  // Variables that are equal in every row stay so, in spite of the allowance for rounding.
  const originals = products.map((row, at) =>
    row.findIndex(
      (total, other) =>
        other === at || (total === row[at] && total === products[other][other] && sums[other] === sums[at]),
    ),
  );
  return counts.map((own, point) => ({
    count: own,
    values: originals.map(
      (at) => means[at] + sum(factors.map((factor, index) => factor[at] * contrasts[index][point])),
    ),
  }));
}

/** One step of Cholesky's factoring: what one variable explains of each. The rest is left in `covariances`. */
function takeOut(covariances: number[][], pivot: number): number[] {
  const root = Math.sqrt(covariances[pivot][pivot]);
  const factor = covariances.map((row, at) => {
    // Rounded sums may hold a correlation above 1.
    const most = Math.sqrt(Math.max(0, row[at]));
    return Math.max(-most, Math.min(most, row[pivot] / root));
  });
  for (const [at, row] of covariances.entries())
    for (let other = 0; other < row.length; other++) row[other] -= factor[at] * factor[other];
  clear(covariances, pivot);
  return factor;
}

function clear(covariances: number[][], variable: number): void {
  covariances[variable].fill(0);
  for (const row of covariances) row[variable] = 0;
}

function evenParts(count: number, parts: number): number[] {
  return Array.from({ length: parts }, (_, at) => Math.floor(count / parts) + Number(at < count % parts));
}

function withFirst(wanted: number, count: number, others: number): number[] {
  const first = Math.max(1, Math.min(wanted, count - others));
  return [first, ...evenParts(count - first, others)];
}

/**
 * One fewer than there are points, uncorrelated, with mean 0 and variance 1. They come from cosines, so that no point
 * lies far out. With `isFirstApart`, the first sets the first point against all the others.
 */
function contrastsOver(counts: number[], isFirstApart: boolean): number[][] {
  const total = sum(counts);
  const meanProduct = (first: number[], second: number[]): number =>
    sum(counts.map((count, point) => count * first[point] * second[point])) / total;
  const seeds = counts.map((_, wave) => counts.map((_, at) => Math.cos((Math.PI * wave * (at + 0.5)) / counts.length)));
  if (isFirstApart)
    seeds.splice(
      1,
      0,
      counts.map((_, at) => Number(!at)),
    );
  const found: number[][] = [];
  for (let seed of seeds.slice(0, counts.length)) {
    // Twice, since once leaves rounding errors where the counts are very uneven.
    for (const earlier of [...found, ...found]) {
      const overlap = meanProduct(seed, earlier);
      seed = seed.map((value, point) => value - overlap * earlier[point]);
    }
    const size = Math.sqrt(meanProduct(seed, seed));
    found.push(seed.map((value) => value / size));
  }
  return found.slice(1);
}
