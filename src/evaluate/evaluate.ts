import { InputError } from "../core/errors.ts";
import { lazy } from "../core/lazy.ts";
import { quote } from "../core/wording.ts";
import { Scope } from "../engine/measures.ts";
import type { Sample, Study, Task } from "../engine/task.ts";
import type { Metric, TermDefinition } from "../formula/metric.ts";
import type { Comparison, Report } from "../results/report.ts";
import { voidingWarning } from "../results/report.ts";
import { SUITE } from "../results/suite.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { meanOf, sampleVariance } from "../stats/sums.ts";
import { type Resampling, replicateCount } from "./bootstrap.ts";
import { breakDown } from "./breakdowns.ts";
import type { Primary } from "./choices.ts";
import { choosePrimary, chooseRuns, missingDirection, rankedRuns } from "./choices.ts";
import { compareRuns, judge, testContrast, whyUndecided } from "./compare.ts";
import { Contrasts } from "./contrasts.ts";
import { weighSample } from "./design.ts";
import type { DesignColumns } from "./design-columns.ts";
import { designColumnsOf } from "./design-columns.ts";
import { type Gate, PRIMARY, parseGate } from "./gate-syntax.ts";
import type { GateEvidence, GateOutcome } from "./gates.ts";
import { checkGate } from "./gates.ts";
import { correctOverAllPairs, jointChoices, jointDesign, noBest } from "./joint.ts";
import type { Leaderboard } from "./leaderboard.ts";
import { leaderboardOf, withoutRanks } from "./leaderboard.ts";
import type { Measured } from "./measure-run.ts";
import { measure } from "./measure-run.ts";
import { Parts } from "./parts.ts";
import { checkInPeriods } from "./periods/gates.ts";
import { addPeriodsTo } from "./periods/periods.ts";
import { valuesIn } from "./repeats.ts";
import type { EvaluateOptions, RunResults } from "./results.ts";
import { addSliceChanges } from "./slice-changes.ts";
import { sliceGroupsOf } from "./slice-groups.ts";
import { pastOwnEntry, withStored } from "./stored-runs.ts";
import { checkOnDatasets } from "./suite/gates.ts";
import { Suite } from "./suite/suite.ts";
import { testSetOf } from "./test-set.ts";
import { unevenDraws } from "./uneven-draw.ts";

/** All that is known of a study, as numbers. report/ puts them into words. */
export interface Results extends Pick<Report, "headline" | "comparisons" | "definitions" | "terms"> {
  runs: RunResults[];
  /** With the stored runs among them, which `runs` leaves out. */
  listed: RunResults[];
  /** With one run, they are the same. */
  baseline: RunResults;
  candidate: RunResults;
  primary: Primary;
  leaderboard?: Leaderboard;
  /** The candidate against the run before it, on the primary metric, where that run is not the baseline. */
  againstPrevious?: Comparison;
  /** How many tests the primary metric's are corrected for, where that is more than one for each run. */
  correctedOver?: number;
  gates: GateOutcome[];
  suite?: Suite;
}

export function evaluate(study: Study, stated: EvaluateOptions = {}): Results {
  const { task, independent, joint, locale } = study;
  const { intervals = true } = stated;
  const gates = (stated.gates ?? []).map(parseGate);
  const runIds = study.samples.map(({ id }) => id);
  const suite = stated.datasets && new Suite(stated.datasets, runIds, locale, stated.unpaired);
  const { runs, contrasts } = measureRuns(study, stated, suite);
  const options = { ...stated, ...pastOwnEntry(runs, stated) };
  const listed = withStored(study, runs, options.past);
  const primary = suite?.choosePrimary(options.primary) ?? choosePrimary(task, listed, options.primary);
  const ids = listed.map(({ sample }) => sample.id);
  const isRanked = !joint || !runs.length || task.isOrderSupported?.(runs[0].summary, primary.metric.id) !== false;
  if (!isRanked && options.candidate === "best" && !ids.includes("best")) throw noBest(ids);
  const rank = (): Leaderboard => {
    const board = leaderboardOf(listed, primary.metric, contrasts, options.missing === "skip");
    return isRanked ? board : withoutRanks(board);
  };
  const bestFirst = (): number[] => {
    if (primary.metric.lacksDirection)
      throw missingDirection(primary.metric, "the candidate is the best run", "candidate");
    return intervals ? rank().standings.map(({ run }) => ids.indexOf(run)) : rankedRuns(listed, primary.metric);
  };
  const isUnordered = joint || (runs.length > 0 && stated.datasets?.some(({ report }) => report.joint));
  const named = isUnordered ? jointChoices(runIds, rankedRuns(runs, primary.metric), options) : options;
  const chosen = chooseRuns(ids, bestFirst, independent ? { candidate: options.candidate, baseline: ids[0] } : named);
  const [baseline, candidate] = [listed[chosen.baseline], listed[chosen.candidate]];
  const usual = [...new Set((runs.length ? runs : listed).flatMap(({ sample }) => task.headline(sample.units)))].filter(
    (id) => listed.some((run) => id in run.metrics) && (suite?.isPrimaryOfAll(id) ?? true),
  );
  const headline = usual.includes(primary.metric.id) ? usual : [primary.metric.id, ...usual];

  const { breakdowns, slicings, resampling } = breakDown(
    study,
    runs,
    suite ? usual : headline,
    runs.length && task.id !== SUITE ? options : {},
  );
  for (const [index, run] of runs.entries()) Object.assign(run, breakdowns[index]);
  if (!suite) addPeriodsTo(runs, study, [primary.metric.id, ...headline], gates, options);

  const results = {
    runs,
    listed,
    baseline,
    candidate,
    primary,
    headline,
    suite,
    comparisons: [],
    gates: [],
    ...declarationsOf(runs.length ? runs : listed),
  };
  if (!intervals) return results;
  const compared = compareAll(listed, contrasts, chosen, primary.metric, suite);
  const leaderboard = listed.length > 2 && !whyUndecided(listed, primary.metric.id) ? rank() : undefined;
  const allPairs = joint && options.baseline === undefined ? leaderboard?.tests : undefined;
  if (allPairs) correctOverAllPairs(compared.comparisons, allPairs);
  const parts = new Parts(study, contrasts, baseline, resampling as Resampling);
  // A suite compares its data sets instead, and each of those its own slices.
  if (!suite && !joint) addSliceChanges({ ...results, ...compared }, slicings, parts);
  const evidence: GateEvidence = {
    definitions: results.definitions,
    run: candidate,
    comparisons: compared.comparisons.filter(({ run }) => run === candidate.sample.id),
    isNew: options.isNew,
    acceptNew: options.acceptNew,
    locale,
    partsBy(column) {
      if (candidate.stored) {
        const problem = `a gate is checked in every ${quote(column)}, and the stored run ${quote(candidate.sample.id)} has no rows.`;
        throw new InputError(problem, "Make a run with rows the candidate.", { setting: "gates" });
      }
      return parts.of(candidate, sliceGroupsOf(study, [column])[0]);
    },
  };
  const onPrimary = (gate: Gate): Gate =>
    gate.metric === PRIMARY && !(PRIMARY in candidate.metrics) ? { ...gate, metric: primary.metric.id } : gate;
  const outcomes = gates.map(
    (gate) =>
      (suite && checkOnDatasets(gate, suite, evidence)) ??
      checkInPeriods(onPrimary(gate), evidence, options) ??
      checkGate(onPrimary(gate), evidence),
  );
  return { ...results, ...compared, leaderboard, correctedOver: allPairs?.length, gates: outcomes };
}

function measureRuns(
  study: Study,
  options: EvaluateOptions,
  suite?: Suite,
): { runs: RunResults[]; contrasts: Contrasts } {
  const { task, samples, independent, joint, locale } = study;
  const replicates = replicateCount(task, samples);
  const widthOf = (sample: Sample, sampleWeights: SampleWeights): number => {
    const own = measure(task, sample, sampleWeights, { withClasses: false, resampling: { replicates } });
    const ids = [options.primary ?? "", choosePrimary(task, [own]).metric.id];
    const [low, high] = ids.map((id) => own.metrics[id]).find(Boolean)?.interval ?? [0, Number.POSITIVE_INFINITY];
    return high - low;
  };
  const widthUnder = (sample: Sample, design: DesignColumns): number =>
    widthOf(sample, weighSample(sample, design).sampleWeights);
  const shared = joint ? jointDesign(samples, options, widthOf) : undefined;
  // An experiment's reader has made its users the units already.
  const chosen = independent || joint || task.id === SUITE ? [] : designColumnsOf(samples, options, widthUnder);
  const weighed = samples.map((sample, index) => shared ?? weighSample(sample, chosen[index]?.design ?? {}));
  // A suite's data sets are each corrected, and checked, alone.
  if (!suite)
    study.warnings.push(
      ...unevenDraws(
        study,
        weighed.map(({ sampleWeights }) => sampleWeights),
        options,
      ),
    );
  const designs = weighed.map(({ sampleWeights }) => sampleWeights.design);
  const contrasts = new Contrasts(study, designs, {
    maySkip: options.missing === "skip",
    isSampled: options.unpaired,
    replicates,
    suite,
  });
  const runs = samples.map((sample, index): RunResults => {
    const { sampleWeights, sampling, foldColumns } = weighed[index];
    const resampling =
      options.intervals === false
        ? undefined
        : { replicates, partners: contrasts.partnersInFirst(index), metrics: options.intervalsOf };
    const own = measure(task, sample, sampleWeights, { withClasses: true, resampling });
    addFolds(own);
    const dummy = suite ? undefined : task.dummyBaseline?.(own.summary);
    suite?.addTo(own, Boolean(resampling));
    return {
      ...own,
      ...pairsWithin(task, own, resampling),
      sampling,
      foldColumns,
      slices: [],
      isVoid: Boolean(voidingWarning(study, sample.id) ?? suite?.gapsOf(sample.id).length),
      foundDesign: (shared ?? chosen[index])?.found,
      origin: lazy(() => options.past?.originOf(sample.id) ?? { testSet: testSetOf(sample) }),
      dummy: dummy === undefined ? undefined : new Scope(own.measures[0], dummy, locale.engine.noValue).measureAll(),
    };
  });
  return { runs, contrasts };
}

/** Their metrics are declared with the run's, as its classes' are. */
function pairsWithin(task: Task, run: Measured, resampling?: Resampling): Pick<RunResults, "pairs" | "measures"> {
  const measures = [...run.measures];
  const pairs = task.pairs?.(run.sample.units).map(({ label, members, units }) => {
    const sampleWeights = run.sampleWeights.select(members);
    const own = measure(task, { ...run.sample, units }, sampleWeights, {
      withClasses: false,
      resampling: resampling && { replicates: resampling.replicates },
    });
    measures.push(...own.measures);
    return { label, count: sampleWeights.count, metrics: own.metrics, terms: own.terms };
  });
  return { pairs, measures };
}

function addFolds({ foldScopes, measures, metrics }: Measured): void {
  if (!foldScopes) return;
  for (const metric of measures[0].metrics) {
    const values = valuesIn(foldScopes(), metric).filter(Number.isFinite);
    if (values.length > 1)
      metrics[metric.id].folds = { count: values.length, mean: meanOf(values), sd: Math.sqrt(sampleVariance(values)) };
  }
}

function compareAll(
  runs: RunResults[],
  contrasts: Contrasts,
  { baseline, candidate }: { baseline: number; candidate: number },
  primary: Metric,
  suite?: Suite,
): Pick<Results, "comparisons" | "againstPrevious"> {
  for (const [index, run] of runs.entries()) {
    if (index === baseline) continue;
    run.contrast = contrasts.between(runs[baseline], run);
    run.isVoid ||= Boolean(run.contrast.pairing?.lacking);
  }
  const { stored, measures, estimates } = runs[baseline];
  const estimated = [...estimates.values()].map(({ metric }) => metric);
  const metrics = stored ? measures[0].metrics : [...new Set([...(suite ? [primary] : []), ...estimated])];
  const comparisons = compareRuns(
    metrics,
    runs.flatMap(({ contrast }) => contrast ?? []),
    primary.id,
  );
  const previous = candidate - 1 === baseline ? undefined : runs[candidate - 1];
  const againstPrevious = previous && testContrast(contrasts.between(previous, runs[candidate]), primary.id);
  if (againstPrevious) judge([againstPrevious], primary);
  return { comparisons, againstPrevious };
}

/** The declarations of all that a report measures, without the code. */
function declarationsOf(measured: Measured[]): Pick<Report, "definitions" | "terms"> {
  const metrics = new Map<string, Metric>();
  const terms = new Map<string, TermDefinition>();
  for (const measures of new Set(measured.flatMap((own) => own.measures))) {
    for (const metric of measures.metrics) metrics.set(metric.id, metric);
    for (const [id, { symbol, meaning, format }] of Object.entries(measures.terms))
      terms.set(id, { symbol, meaning, format });
  }
  return { definitions: [...metrics.values()], terms: Object.fromEntries(terms) };
}
