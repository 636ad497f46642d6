import { lazy } from "../core/lazy.ts";
import type { Sample, Study, Task } from "../engine/task.ts";
import type { Withheld } from "../results/report.ts";
import { hasSameInputs } from "../results/stored.ts";
import { SUITE } from "../results/suite.ts";
import { gather, indices } from "../stats/groups.ts";
import type { SamplingDesign } from "../stats/sample-weights.ts";
import type { Resampling } from "./bootstrap.ts";
import { changeBetween } from "./comparable.ts";
import type { Contrast, SharedFolds } from "./compare.ts";
import { withRepeatInId } from "./design.ts";
import { contestsBetween } from "./joint.ts";
import type { Measured } from "./measure-run.ts";
import { measure, measurePart } from "./measure-run.ts";
import type { Paired, Pairing } from "./pairing.ts";
import { narrowing, pair } from "./pairing.ts";
import { Pairs } from "./pairs.ts";
import { type PartScopes, scopesOfParts } from "./repeats.ts";
import type { Judged } from "./results.ts";
import { asStored } from "./stored-runs.ts";
import type { Suite } from "./suite/suite.ts";
import { testSetOf } from "./test-set.ts";
import { comparedValuesIn } from "./true-classes.ts";

/** Matches the units of any two runs of a study, and sets the runs against each other. */
export class Contrasts {
  /** Each run against the first, which most comparisons need and the others follow from. */
  private readonly withFirst: (() => Pairing | undefined)[];
  private readonly joint = lazy(
    (): Pairing => ({ by: "joint", lacking: 0, partners: indices(this.study.samples[0].size) }),
  );

  constructor(
    private readonly study: Study,
    private readonly designs: SamplingDesign[],
    private readonly options: { maySkip: boolean; isSampled?: boolean; replicates: number; suite?: Suite },
  ) {
    this.withFirst = designs.map((_, index) => lazy(() => this.match(0, index)));
  }

  /** Each unit's index in the first run, where the two have the same units. A bootstrap draws them alike in every run. */
  partnersInFirst(run: number): Uint32Array | undefined {
    const pairing = run && !this.study.joint ? this.withFirst[run]() : undefined;
    return pairing?.partners && !pairing.shared ? pairing.partners : undefined;
  }

  /** Nothing for runs that are on separate units by design. */
  private pairing(baseline: number, run: number): Pairing | undefined {
    if (this.study.joint) return this.joint();
    if (!baseline) return this.withFirst[run]();
    const [ofBaseline, ofRun] = [baseline, run].map((index) => this.partnersInFirst(index));
    if (!ofBaseline || (run && !ofRun)) return this.match(baseline, run);
    const inBaseline = new Uint32Array(ofBaseline.length);
    for (let unit = 0; unit < inBaseline.length; unit++) inBaseline[ofBaseline[unit]] = unit;
    const { by } = this.withFirst[run || baseline]() as { by: "id" | "position" };
    return { by, lacking: 0, partners: ofRun ? gather(inBaseline, ofRun) : inBaseline };
  }

  between(baseline: Judged, run: Judged): Contrast {
    const contrast = this.onUnits(baseline, run);
    return this.options.suite?.contrast(contrast, baseline, run) ?? contrast;
  }

  /**
   * Sets the two runs against each other on some of their units. Of paired runs, a pair counts if either of its units is
   * given: a column such as a model's own confidence would otherwise pick the rows on which one run was unlucky.
   */
  within(
    baseline: Judged,
    run: Judged,
  ): (ofBaseline: Uint32Array, ofRun: Uint32Array, resampling: Resampling) => Contrast | undefined {
    const { task, locale } = this.study;
    const pairing = lazy(() => this.pairingOf(baseline, run));
    const narrow = lazy(() => {
      const whole = pairing();
      return whole?.partners && narrowing(whole, baseline.sample.size, run.sample.size);
    });
    const weighs = ({ sampleWeights: { weights } }: Judged, units: Uint32Array): boolean =>
      units.some((unit) => !weights || weights[unit]);
    return (ofBaseline, ofRun, resampling) => {
      const own = narrow()?.(ofBaseline, ofRun);
      const { baseline: earlier, run: units } = own?.shared ?? { baseline: ofBaseline, run: ofRun };
      if (baseline.stored || !weighs(baseline, earlier) || !weighs(run, units)) return undefined;
      if (own) return { ...this.paired(baseline, run, own, resampling), units };
      return {
        baseline: measurePart(task, baseline, earlier, resampling),
        run: measurePart(task, run, units, resampling),
        units,
        locale,
      };
    };
  }

  private pairingOf(baseline: Judged, run: Judged): Pairing | undefined {
    const [first, second] = [baseline, run].map(({ sample }) => this.study.samples.indexOf(sample));
    return first < 0 || second < 0 ? undefined : this.pairing(first, second);
  }

  private onUnits(baseline: Judged, run: Judged): Contrast {
    const pairing = this.pairingOf(baseline, run);
    const withheld = this.whyWithheld(baseline, run, pairing);
    if (!pairing?.partners) return { baseline, run, pairing, withheld, locale: this.study.locale };
    const isSameRun = (): boolean => hasSameInputs(baseline.origin?.() ?? {}, run.origin?.() ?? {});
    return { ...this.paired(baseline, run, pairing, { replicates: this.options.replicates }), withheld, isSameRun };
  }

  private paired(baseline: Judged, run: Judged, pairing: Paired, resampling: Resampling): Contrast {
    const { task, locale } = this.study;
    const { partners, shared } = pairing;
    const [before, after] = onSharedScores(
      task,
      shared ? measurePart(task, baseline, shared.baseline, resampling) : baseline,
      shared ? measurePart(task, run, shared.run, { ...resampling, partners }) : run,
      partners,
      resampling,
    );
    const pairs = new Pairs(after.sampleWeights, partners);
    return {
      baseline: before,
      run: after,
      pairing,
      pairs,
      locale,
      folds: sharedFolds(task, before, after, partners),
      ownTests: contestsBetween(task, before, after),
    };
  }

  private whyWithheld(baseline: Judged, run: Judged, pairing: Pairing | undefined): Withheld | undefined {
    if (baseline.isVoid || run.isVoid || pairing?.lacking) return "invalid run";
    if (this.study.independent || pairing?.partners || pairing?.hasSameCases) return undefined;
    // Each data set's own test says whether the two were measured alike.
    if (this.study.task.id === SUITE && !baseline.stored && !run.stored) return undefined;
    return changeBetween(asStored(baseline), asStored(run), this.options.isSampled);
  }

  private match(...runs: [baseline: number, run: number]): Pairing | undefined {
    if (this.study.independent || this.study.task.id === SUITE) return undefined;
    const samples = runs.map((index) => this.study.samples[index]);
    const repeats = runs.flatMap((index) => this.designs[index].repeats ?? []);
    const areAlike = repeats.length === 2 && repeats[0].count === repeats[1].count;
    const [baseline, run] = areAlike ? samples.map((sample, index) => withRepeatInId(sample, repeats[index])) : samples;
    const pairing = pair(baseline, run, this.options.maySkip);
    if (areAlike || !repeats.length || pairing.lacking) return pairing;
    const hasSameCases = haveSameCases(
      ...runs.map((index) => ({ ...this.study.samples[index], ...this.designs[index] })),
    );
    return { lacking: 0, obstacle: "repeats", hasSameCases };
  }
}

/** Two means over different units would differ by which units they hold. */
function onSharedScores(
  task: Task,
  baseline: Measured,
  run: Measured,
  partners: Uint32Array,
  resampling: Resampling,
): Measured[] {
  const units = task.onSharedScores?.(baseline.sample.units, run.sample.units, partners);
  if (!units) return [baseline, run];
  return [baseline, run].map(({ sample, sampleWeights }, side) =>
    measure(task, { ...sample, units: units[side] }, sampleWeights, {
      withClasses: false,
      resampling: side ? { ...resampling, partners } : resampling,
    }),
  );
}

/** Whether the first repeat of each run has the same test set. */
function haveSameCases(...runs: (Sample & SamplingDesign)[]): boolean {
  const [first, second] = runs.map(({ repeats, counts, size, ...sample }) => {
    const inFirst = Float64Array.from({ length: size }, (_, unit) =>
      repeats?.partOf[unit] ? 0 : (counts?.[unit] ?? 1),
    );
    return testSetOf({ ...sample, size, counts: inFirst });
  });
  return first === second;
}

/**
 * The run's folds, or else the baseline's. Every row was predicted by a model that had not seen it, so both runs can be
 * measured on one set of folds even if they were split differently.
 */
function sharedFolds(task: Task, baseline: Measured, run: Measured, partners: Uint32Array): SharedFolds | undefined {
  const [ofBaseline, ofRun] = [baseline, run].map(({ sampleWeights }) => sampleWeights.design.folds);
  const folds = ofRun ?? (ofBaseline && { ...ofBaseline, partOf: gather(ofBaseline.partOf, partners) });
  if (!folds) return undefined;
  const inBaseline = new Uint32Array(partners.length);
  for (let unit = 0; unit < partners.length; unit++) inBaseline[partners[unit]] = folds.partOf[unit];
  const scopesOf = ({ sample, sampleWeights }: Measured, partOf: Uint32Array): (() => PartScopes[]) =>
    lazy(() => scopesOfParts(task, sample, sampleWeights, { partOf, count: folds.count }));
  const sides = [scopesOf(baseline, inBaseline), run.foldScopes ?? scopesOf(run, folds.partOf)];
  return {
    perRepeat: folds.perRepeat,
    valuesOf(metric) {
      const [earlier, later] = sides.map((scopes) => comparedValuesIn(scopes(), metric));
      return later.flatMap((value, fold): [number, number][] =>
        Number.isFinite(value - earlier[fold]) ? [[earlier[fold], value]] : [],
      );
    },
  };
}
