import { lazy } from "../core/lazy.ts";
import type { ClassItem, Counts, Scope } from "../engine/measures.ts";
import { compute, type Expression, itemCount, type Lookup, termsIn } from "../formula/expression.ts";
import { gradient } from "../formula/gradient.ts";
import { parseFormula } from "../formula/parse.ts";
import { Groups } from "../stats/groups.ts";
import type { Grouping, Influence } from "../stats/influence.ts";
import { listedInfluence } from "../stats/influence.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { sum } from "../stats/sums.ts";

/** From this many independent units on, a class's derivative is accurate. Biases add up, so it also takes four for each class. */
const LARGE_CLASS = 200;
/** With fewer independent units, a class's value is biased by more than can be estimated. AP needs the most. */
const FEWEST_IN_A_CLASS = { outcomes: 2, pairs: 2, objects: 5 };
const SMALL_STEP = 1e-6;

/**
 * What the derivative of an average over classes misses. A row pulls its own small class towards itself, so its
 * derivative is too small, and 0 if it is the only one. Leaving the row out (the jackknife) shows how much.
 */
export interface SmallClasses {
  /** To be added to the derivative. */
  influence: Influence;
  /** The jackknife's estimate. F1 and IoU run low on few rows. */
  bias: number;
  /** A class that is all right or all wrong shows no spread. This is how far one more row of it could move the value. */
  unseenError: number;
  /** The classes, and those of them that the truth has in fewer than `fewest` independent units. */
  classes: number;
  rare: number;
  fewest: number;
}

/**
 * Nothing for a formula that has no sum over classes, or whose classes are all large. `trueClasses` is given for a mean
 * that counts only those.
 */
export function smallClassesOf(
  scope: Scope,
  formula: string,
  sampleWeights: SampleWeights,
  trueClasses?: number,
): SmallClasses | undefined {
  const found: SmallClasses = { influence: [], bias: 0, unseenError: 0, classes: 0, rare: 0, fewest: 0 };
  for (const [body, rate] of sumsIn(scope, formula))
    leaveOut(new SumOverClasses(scope, body), rate, sampleWeights, found, trueClasses);
  return found.influence.length ? found : undefined;
}

/** The body of each sum in a formula and in the metrics that it names, with the formula's derivative by that sum. */
function sumsIn(
  scope: Scope,
  formula: string,
  scale = 1,
  sums = new Map<Expression, number>(),
): Map<Expression, number> {
  const rates = gradient(parseFormula(formula), scope.lookup, (body, rate) => {
    if (termsIn(body).some((id) => scope.term(id)?.ofClass)) sums.set(body, (sums.get(body) ?? 0) + scale * rate);
  });
  for (const [id, [rate]] of rates) if (!scope.term(id)) sumsIn(scope, scope.metric(id).formula, scale * rate, sums);
  return sums;
}

/** The body of a sum, as a function of one class's counts. */
class SumOverClasses {
  readonly values: number[];
  private readonly ids: string[];
  /** Copies of the lists with those ids, in which one item at a time is changed. */
  private readonly lists: number[][];
  private readonly lookup: Lookup = (id) => this.lists[this.ids.indexOf(id)] ?? this.scope.lookup(id);

  constructor(
    private readonly scope: Scope,
    private readonly body: Expression,
  ) {
    this.values = Array.from({ length: itemCount(body, scope.lookup) }, (_, item) => compute(body, scope.lookup, item));
    this.ids = termsIn(body).filter((id) => scope.term(id)?.ofClass);
    this.lists = this.ids.map((id) => [...(scope.lookup(id) as number[])]);
  }

  classAt(item: number): ClassItem {
    const { scope, lists, body } = this;
    const all = this.ids.map((id) => scope.term(id)?.ofClass?.(scope.summary, item) as ClassItem);
    const [{ counted, size, grouping, visit }] = all;
    const valueAt = (counts: Counts): number => {
      const before = lists.map((list) => list[item]);
      for (let at = 0; at < all.length; at++)
        if (all[at].counted === counted) lists[at][item] = all[at].valueAt(counts);
      const value = compute(body, this.lookup, item);
      for (let at = 0; at < all.length; at++) lists[at][item] = before[at];
      return value || 0;
    };
    return { counted, size, grouping, visit, valueAt };
  }

  /** Whether a class counts the same however large it is. */
  isOfRates(): boolean {
    const { valueAt } = this.classAt(0);
    const [once, twice] = [valueAt({ tp: 4, fp: 1, fn: 2 }), valueAt({ tp: 8, fp: 2, fn: 4 })];
    return Math.abs(twice - once) <= 1e-9 * Math.abs(once);
  }
}

function leaveOut(
  over: SumOverClasses,
  rate: number,
  sampleWeights: SampleWeights,
  found: SmallClasses,
  trueClasses?: number,
): void {
  const { values } = over;
  const blocks = blocksOf(sampleWeights);
  const large = Math.max(LARGE_CLASS, 4 * values.length) * blocks.heaviest;
  const isOfRates = (trueClasses ?? values.length) > 1 && over.isOfRates();
  const total = sum(values);
  const largestValue = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  let corrections: Float64Array | undefined;
  for (const [item, value] of values.entries()) {
    const own = over.classAt(item);
    if (own.size >= large) {
      found.classes += Number(isOfRates);
      continue;
    }
    const { shares, grouping } = blocks.sharesIn(own);
    const counts = totalOf(shares);
    const inTruth = shares.filter(({ tp, fn }) => tp + fn > 0);
    const truths = sum(inTruth.map(({ copies }) => copies));
    if (trueClasses && !truths) continue;
    const [lone] = truths === 1 ? inTruth : sum(shares.map(({ copies }) => copies)) === 1 ? shares : [];
    if (!corrections) {
      const listed = new Float64Array(grouping?.count ?? sampleWeights.size);
      found.influence.push({ ...listedInfluence(listed)[0], grouping });
      corrections = listed;
    }
    const changesOf = changesAt(own, counts);
    const againstOthers = value - (total - value) / ((trueClasses ?? values.length) - 1);
    for (const share of shares) {
      const [linear, leftOut] = changesOf(share);
      // Without its only unit the class drops out of the mean. Elsewhere the derivative is about as much too small as
      // the jackknife is too large, so the influence is halfway between.
      const dropsOut = isOfRates && share === lone;
      const change = dropsOut ? againstOthers : leftOut;
      corrections[share.at] += (rate * (change - linear)) / (dropsOut ? 1 : 2) / share.weight;
      if (truths || !isOfRates) found.bias -= rate * share.copies * (change - linear);
    }
    if (!isOfRates) continue;
    found.classes++;
    found.fewest = FEWEST_IN_A_CLASS[own.counted];
    found.rare += Number(truths < found.fewest);
    // A class that the sample's truth happens to lack scores 0, and in a larger one might do as well as the others.
    if (!truths) found.bias += rate * againstOthers;
    else if (own.counted !== "objects" && !(counts.tp && counts.fn))
      found.unseenError = Math.max(found.unseenError, (Math.abs(rate) * largestValue) / (truths + 1));
  }
}

/** What a share adds to its class's value: by the derivative, and by leaving it out. */
function changesAt({ valueAt }: ClassItem, counts: Counts): (share: Counts) => [linear: number, leftOut: number] {
  const whole = valueAt(counts);
  // Subtracting leaves dust where nothing is left, and a ratio of dust is anything.
  const less = (all: number, part: number): number => (all - part > 1e-9 * all ? all - part : 0);
  const change = ({ tp, fp, fn }: Counts, step: number): number =>
    (whole -
      valueAt({ tp: less(counts.tp, step * tp), fp: less(counts.fp, step * fp), fn: less(counts.fn, step * fn) })) /
    step;
  let last: { share: Counts; changes: [number, number] } | undefined;
  return (share) => {
    // The rows of one outcome come together.
    if (last?.share.tp !== share.tp || last.share.fp !== share.fp || last.share.fn !== share.fn)
      last = { share, changes: [change(share, SMALL_STEP), change(share, 1)] };
    return last.changes;
  };
}

/** What one independent unit or cluster adds to a class's counts. */
interface Share extends Counts {
  /** The unit or group whose influence carries it, and the weight of one copy of that. */
  at: number;
  weight: number;
  copies: number;
}

function totalOf(shares: Share[]): Counts {
  const total = { tp: 0, fp: 0, fn: 0 };
  for (const { tp, fp, fn, copies } of shares) {
    total.tp += copies * tp;
    total.fp += copies * fp;
    total.fn += copies * fn;
  }
  return total;
}

const knownBlocks = new WeakMap<SampleWeights, Blocks>();

function blocksOf(sampleWeights: SampleWeights): Blocks {
  if (!knownBlocks.has(sampleWeights)) knownBlocks.set(sampleWeights, new Blocks(sampleWeights));
  return knownBlocks.get(sampleWeights) as Blocks;
}

/** The pieces that are left out one at a time: clusters, or else single units. */
class Blocks {
  private readonly clusters = lazy(() => this.sampleWeights.design.dependence?.blocks());
  private readonly members = new Map<Grouping, Groups>();
  readonly heaviest: number;

  constructor(private readonly sampleWeights: SampleWeights) {
    this.heaviest = sampleWeights.heaviestBlock();
  }

  /** With `grouping`, the shares are at its groups, whose units are all alike. */
  sharesIn({ grouping, visit }: ClassItem): { shares: Share[]; grouping?: Grouping } {
    const { counts, weights, hasImportance } = this.sampleWeights;
    const clusters = this.clusters();
    if (grouping && !clusters && !hasImportance) {
      const copies = this.sampleWeights.weightsOf(grouping);
      const shares: Share[] = [];
      visit((at, outcome, amount) => {
        const share = { at, weight: 1, copies: copies?.[at] ?? 1, tp: 0, fp: 0, fn: 0 };
        share[outcome] = amount;
        if (share.copies) shares.push(share);
      });
      return { shares, grouping };
    }
    const byBlock = new Map<number, Share>();
    visit((at, outcome, amount) => {
      for (const unit of grouping ? this.membersOf(grouping).of(at) : [at]) {
        const copies = clusters ? 1 : (counts?.[unit] ?? 1);
        const weight = (weights?.[unit] ?? 1) / copies;
        if (!weight || !amount) continue;
        const block = clusters?.partOf[unit] ?? unit;
        if (!byBlock.has(block)) byBlock.set(block, { at: unit, weight, copies, tp: 0, fp: 0, fn: 0 });
        (byBlock.get(block) as Share)[outcome] += weight * amount;
      }
    });
    return { shares: [...byBlock.values()] };
  }

  private membersOf(grouping: Grouping): Groups {
    if (!this.members.has(grouping))
      this.members.set(grouping, new Groups(grouping.groupOf as Uint32Array, grouping.count));
    return this.members.get(grouping) as Groups;
  }
}
