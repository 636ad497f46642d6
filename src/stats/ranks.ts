// What Spearman's and Kendall's correlations are made of, with the influence of each unit, from two sorts.
import { lazy, oncePer } from "../core/lazy.ts";
import { gather } from "./groups.ts";
import { type Influence, inOrder } from "./influence.ts";
import { descendingOrder, takePlaces } from "./sorting.ts";
import { sum, sumOfBlocks, type Weights, weightedSquares, weightedTotal } from "./sums.ts";

const NEGLIGIBLE = 1e-13;

/** A sum over pairs or ranks, and how it moves with each unit's weight. */
export interface RankSum {
  value: number;
  influence(): Influence;
}

export interface RankSums {
  /** The pairs that x and y put in the same order, and those that they put in opposite orders. */
  concordant: RankSum;
  discordant: RankSum;
  /** The pairs that do not tie. */
  pairsApart: [x: RankSum, y: RankSum];
  /** The sums of the ranks' squared deviations from their mean, and of the products of the two deviations. Ties share their mean rank. */
  rankSpread: [x: RankSum, y: RankSum];
  jointRankSpread: RankSum;
}

/** The units in the order of one of the two variables. */
class Line {
  readonly hasTies: boolean;

  /** `ties` is 1 at each place whose unit ties with the one before. */
  constructor(
    readonly ties: Uint8Array,
    readonly weights: Weights,
  ) {
    this.hasTies = ties.includes(1);
  }

  /** Without ties or weights, a rank follows from the place. */
  get isEven(): boolean {
    return !this.hasTies && !this.weights;
  }

  /** For each place, the weight of its unit and those that tie with it. */
  tiedWeights(): Weights {
    const { ties, weights } = this;
    if (!this.hasTies) return weights;
    const tied = new Float64Array(ties.length);
    for (let at = 0; at < tied.length; at++) tied[at] = (ties[at] ? tied[at - 1] : 0) + (weights ? weights[at] : 1);
    for (let at = tied.length - 1; at > 0; at--) if (ties[at]) tied[at - 1] = tied[at];
    return tied;
  }

  /** Replaces each value with `offset` plus the weighted sum of the values before it. Those that tie with it count half, as it does itself. */
  accumulate(values: Float64Array, offset = 0): Float64Array {
    const { ties, weights } = this;
    let before = offset;
    for (let start = 0, end = 0; start < values.length; ) {
      let tied = 0;
      do tied += weights ? weights[end] * values[end] : values[end];
      while (++end < values.length && ties[end]);
      for (; start < end; start++) values[start] = before + tied / 2;
      before += tied;
    }
    return values;
  }

  /** Writes each place's rank less the mean rank. */
  centredRanks(total: number, into: Float64Array): Float64Array {
    if (!this.isEven) return this.accumulate(into.fill(1), -total / 2);
    for (let at = 0; at < into.length; at++) into[at] = at + (1 - total) / 2;
    return into;
  }
}

/** What takes n log n steps. It is plain data, so another thread can work it out. */
export interface RankOrders {
  byX: Uint32Array;
  /** In the order of y: each unit's index in `byX`, and its place in the order of x once ties are in the order of y. */
  inByX: Uint32Array;
  places: Uint32Array;
  /** The parts of a `Line` along each variable. */
  tiesOfX: Uint8Array;
  weightsAlongX: Weights;
  tiesOfY: Uint8Array;
  weightsAlongY: Weights;
  /** In the order of y: the weight that ties with each unit, and the weight that is discordant with it. */
  tiedOnX: Weights;
  tiedOnY: Weights;
  tiedOnBoth: Weights;
  opposed: Float64Array;
  total: number;
  ofRanks: number;
  /** A number for each unit, to write over. */
  room: Float64Array;
}

/** A weight of 3 counts as three units that tie. No value may be NaN. */
export function rankOrders(x: Float64Array, y: Float64Array, weights: Weights): RankOrders {
  // Fresh memory costs more than a pass over it, so these two serve each step in turn.
  const [first, second] = [new Float64Array(x.length), new Float64Array(x.length)];
  const byX = descendingOrder(x, first);
  const tiesOfX = tiesIn(first);
  const inByX = descendingOrder(scatter(y, inverseOf(byX, first), second), first);
  const alongY = new Line(tiesIn(first), weights && gather(weights, gather(byX, inByX)));
  const { places, tiesOfBoth } = orderTiesByY(inByX, tiesOfX, alongY.ties);
  const alongX = new Line(tiesOfX, alongY.weights && scatter(alongY.weights, places));
  const total = weights ? sum(weights) : x.length;
  const ofRanks = jointRankSpread(places, alongX, alongY, total, [first, second]);
  return {
    byX,
    inByX,
    places,
    tiesOfX,
    weightsAlongX: alongX.weights,
    tiesOfY: alongY.ties,
    weightsAlongY: alongY.weights,
    tiedOnX: alongX.hasTies ? gather(alongX.tiedWeights() as Float64Array, places) : alongY.weights,
    tiedOnY: alongY.tiedWeights(),
    tiedOnBoth: new Line(tiesOfBoth, alongY.weights).tiedWeights(),
    opposed: opposedWeights(places, alongX, first, second),
    total,
    ofRanks,
    room: second,
  };
}

export function rankSums(orders: RankOrders): RankSums {
  const { byX, inByX, places, tiedOnX, tiedOnY, tiedOnBoth, opposed, total, ofRanks, room } = orders;
  const alongX = new Line(orders.tiesOfX, orders.weightsAlongX);
  const alongY = new Line(orders.tiesOfY, orders.weightsAlongY);
  const grouping = lazy(() => inOrder(gather(byX, inByX)));
  const influenceOf = (constant: number, addends: Addend[]): Influence => [
    { grouping: grouping(), addTo: (influences, scale) => addAll(constant, addends, influences, scale) },
  ];
  const rankInfluences = lazy(() => jointRankInfluences(places, alongX, alongY, total, room));
  const [plainTotal, squaresTotal] = [weightedTotal, weightedSquares].map((add) =>
    oncePer((values: Float64Array) => add(values, alongY.weights)),
  );
  const totalOf = ([factor, values, power]: Addend): number =>
    factor * (power ? squaresTotal : plainTotal)(values as Float64Array);
  // Each sum grows with a power of the weights, so by Euler's theorem it is its units' influences, added up, over that degree.
  const sumOf = (degree: number, constant: number, ...addends: Addend[]): RankSum => {
    const listed = addends.filter(([, values]) => values);
    const alike = constant + sum(addends.map(([factor, values]) => (values ? 0 : factor)));
    return {
      value: (alike * total + sum(listed.map(totalOf))) / degree,
      influence: () => influenceOf(alike, listed),
    };
  };
  const pairsApart = (tied: Weights): RankSum => sumOf(2, total, [-1, tied]);
  const rankSpread = (tied: Weights): RankSum => sumOf(3, total ** 2 / 4, [-1 / 4, tied, "squared"]);
  return {
    concordant: sumOf(2, total, [-1, tiedOnX], [-1, tiedOnY], [1, tiedOnBoth], [-1, opposed]),
    discordant: sumOf(2, 0, [1, opposed]),
    pairsApart: [pairsApart(tiedOnX), pairsApart(tiedOnY)],
    rankSpread: [rankSpread(tiedOnX), rankSpread(tiedOnY)],
    jointRankSpread: { value: ofRanks, influence: () => influenceOf(0, [[1, rankInfluences()]]) },
  };
}

/** A multiple of one number for each unit. Undefined is 1 for all. */
type Addend = [factor: number, values: Weights, power?: "squared"];

function addAll(constant: number, addends: Addend[], influences: Float64Array, scale: number): void {
  if (constant) for (let at = 0; at < influences.length; at++) influences[at] += scale * constant;
  for (const [factor, values, power] of addends) {
    const [own, rate] = [values as Float64Array, scale * factor];
    for (let at = 0; at < own.length; at++) influences[at] += rate * (power ? own[at] * own[at] : own[at]);
  }
}

function tiesIn(sorted: Float64Array): Uint8Array {
  const ties = new Uint8Array(sorted.length);
  for (let at = 1; at < sorted.length; at++) ties[at] = +(sorted[at] === sorted[at - 1]);
  return ties;
}

/** Writing all over memory takes a quarter of the time that reading does, so a scatter by the inverse order beats a gather. */
function scatter(
  values: Float64Array,
  places: Uint32Array,
  into: Float64Array = new Float64Array(values.length),
): Float64Array {
  for (let at = 0; at < values.length; at++) into[places[at]] = values[at];
  return into;
}

/** Each unit's place in an order. It writes over `room`. */
function inverseOf(order: Uint32Array, room: Float64Array): Uint32Array {
  const places = new Uint32Array(room.buffer, 0, order.length);
  for (let at = 0; at < order.length; at++) places[order[at]] = at;
  return places;
}

/**
 * Gives the units that tie on x their places in the order of y. Those that tie on y are in the order of x already, since the
 * sort is stable, so only a discordant pair is then out of order. The ties on both are next to each other.
 */
function orderTiesByY(
  inByX: Uint32Array,
  tiesOfX: Uint8Array,
  tiesOfY: Uint8Array,
): { places: Uint32Array; tiesOfBoth: Uint8Array } {
  if (!tiesOfX.includes(1)) return { places: inByX, tiesOfBoth: tiesOfX };
  // At the start of a run of ties, the next place to give. Elsewhere in it, the start.
  const next = new Uint32Array(inByX.length);
  for (let place = 1; place < next.length; place++) next[place] = tiesOfX[place] ? next[place - 1] : place;
  // Three loops, so that no miss of the cache waits for another. At first `places` holds the start of each unit's run.
  const places = gather(next, inByX);
  const tiesOfBoth = new Uint8Array(inByX.length);
  for (let at = 1; at < places.length; at++) tiesOfBoth[at] = tiesOfY[at] & +(places[at] === places[at - 1]);
  takePlaces(new Int32Array(places.buffer), places.length, next);
  return { places, tiesOfBoth };
}

/** The weighted sum of the products of each unit's two ranks, each less its mean. */
function jointRankSpread(places: Uint32Array, alongX: Line, alongY: Line, total: number, room: Float64Array[]): number {
  // Looking a rank up misses the cache, so those that follow from the place are not listed.
  const [inX, inY] = [alongX, alongY].map((line, side) =>
    line.isEven ? undefined : line.centredRanks(total, room[side]),
  );
  const { weights } = alongY;
  const shift = (1 - total) / 2;
  return sumOfBlocks(places.length, (start, end) => {
    let spread = 0;
    for (let at = start; at < end; at++) {
      const product = (inX ? inX[places[at]] : places[at] + shift) * (inY ? inY[at] : at + shift);
      spread += weights ? weights[at] * product : product;
    }
    return spread;
  });
}

/** A unit brings the product of its own ranks, and pushes the ranks of all others away from its own. */
function jointRankInfluences(
  places: Uint32Array,
  alongX: Line,
  alongY: Line,
  total: number,
  influences: Float64Array,
): Float64Array {
  const inX = alongX.centredRanks(total, new Float64Array(places.length));
  alongY.centredRanks(total, influences);
  const { ties, weights } = alongY;
  // Each line takes the other's ranks. Along y they are accumulated as they come, which spares an array.
  for (let start = 0, end = 0, before = 0; start < places.length; ) {
    const rankOnY = influences[start];
    let tied = 0;
    do {
      const rankOnX = inX[places[end]];
      inX[places[end]] = rankOnY;
      influences[end] = rankOnX * rankOnY;
      tied += weights ? weights[end] * rankOnX : rankOnX;
    } while (++end < places.length && ties[end]);
    for (; start < end; start++) influences[start] -= before + tied / 2;
    before += tied;
  }
  alongX.accumulate(inX);
  for (let at = 0; at < places.length; at++) influences[at] -= inX[places[at]];
  return influences;
}

/**
 * For each unit, the weight of those that are before it in one order and after it in the other. A bit marks each place that has
 * been seen, and a binary tree holds the weight of each 32 of them, which keeps millions of units within the processor's cache.
 */
function opposedWeights(places: Uint32Array, { weights }: Line, into: Float64Array, room: Float64Array): Float64Array {
  const seen = new Int32Array((places.length >>> 5) + 1);
  const leaves = 1 << (32 - Math.clz32(seen.length));
  const onTheLeft = new Float64Array(leaves);
  if (weights)
    for (let place = 0; place < room.length; place++) room[place] = place && room[place - 1] + weights[place - 1];
  let beforeInY = 0;
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    const word = place >>> 5;
    const weight = weights ? weights[place] : 1;
    const earlier = seen[word] & ~(-1 << place);
    seen[word] |= 1 << place;
    let beforeInBoth = weights ? weightOfBits(earlier, weights, word << 5) : bitCount(earlier);
    for (let node = leaves + word; node > 1; node >>= 1) {
      const isRight = node & 1;
      const left = onTheLeft[node >> 1];
      beforeInBoth += isRight * left;
      onTheLeft[node >> 1] = left + (1 - isRight) * weight;
    }
    const opposed = beforeInY + (weights ? room[place] : place) - 2 * beforeInBoth;
    // Fractional weights leave rounding errors where there is none.
    into[at] = opposed > NEGLIGIBLE * beforeInY ? opposed : 0;
    beforeInY += weight;
  }
  return into;
}

function weightOfBits(bits: number, weights: Float64Array, start: number): number {
  let total = 0;
  for (let left = bits; left; left &= left - 1) total += weights[start + 31 - Math.clz32(left & -left)];
  return total;
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
