import { Scope } from "../engine/measures.ts";
import type { Sample, Task } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import { poisson, seededRandom } from "../stats/random.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";

const SEED = 20_260_101;
/** The steps that all replicates together may take, unless that leaves fewer than the fewest. */
const BUDGET = 12_000_000;
/** What a replicate takes however few the units are. */
const OVERHEAD = 40_000;
const MOST_REPLICATES = 200;
const FEWEST_REPLICATES = 30;
const FEWEST_FOR_A_SLICE = 10;

/** A metric of the run, or with `label` of one of its classes. */
export interface Wanted {
  metric: Metric;
  label?: string;
}

export interface Resampling {
  replicates: number;
  /** For each unit, its index in the baseline, so that paired runs draw the same units. */
  partners?: Uint32Array;
}

/** Replicates give only the standard error, and the interval widens for their number, so few still cover at 95%. */
export function replicateCount(task: Task, samples: Sample[], sliceCount = 0): number {
  const cost = OVERHEAD + Math.max(...samples.map(({ units, size }) => task.cost?.(units) ?? size));
  const affordable = Math.floor(BUDGET / cost / Math.max(1, sliceCount));
  return Math.min(MOST_REPLICATES, Math.max(sliceCount ? FEWEST_FOR_A_SLICE : FEWEST_REPLICATES, affordable));
}

/** Each wanted metric on samples drawn again from the units, NaN where it is undefined. Drawing is only new weights. */
export function bootstrap(
  task: Task,
  sample: Sample,
  sampleWeights: SampleWeights,
  wanted: Wanted[],
  { replicates, partners }: Resampling,
): number[][] {
  const random = seededRandom(SEED);
  const measures = task.measures(sample.units);
  const values = wanted.map((): number[] => []);
  for (let replicate = 0; replicate < replicates && wanted.length; replicate++) {
    const summary = task.summarise(sample.units, drawWeights(sampleWeights, random, partners));
    const parts = wanted.some(({ label }) => label !== undefined) ? (task.classes?.(summary) ?? []) : [];
    const scopes = new Map<string | undefined, Scope>(
      parts.map((part) => [part.label, new Scope(part.measures, part.summary)]),
    );
    scopes.set(undefined, new Scope(measures, summary));
    for (const [index, { metric, label }] of wanted.entries())
      values[index].push(scopes.get(label)?.measure(metric).value ?? Number.NaN);
  }
  return values;
}

function drawWeights(sampleWeights: SampleWeights, random: () => number, partners?: Uint32Array): Float64Array {
  const { size, counts, weights } = sampleWeights;
  const order = new Uint32Array(size);
  for (let unit = 0; unit < size; unit++) order[partners ? partners[unit] : unit] = unit;
  const drawn = new Float64Array(size);
  const blocks = sampleWeights.design.dependence?.blocks();
  const copies = new Float64Array(blocks?.count ?? 0).fill(-1);
  for (const unit of order) {
    const [count, weight] = [counts ? counts[unit] : 1, weights ? weights[unit] : 1];
    if (blocks) {
      const block = blocks.partOf[unit];
      if (copies[block] < 0) copies[block] = poisson(random, 1);
      drawn[unit] = copies[block] * weight;
    } else if (count) drawn[unit] = (poisson(random, count) * weight) / count;
  }
  // With very few units a draw can leave none, and no task has an answer for that.
  return drawn.some((weight) => weight > 0) ? drawn : drawWeights(sampleWeights, random, partners);
}
