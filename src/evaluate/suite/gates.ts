// Gates on a suite's data sets: `primary[gsm8k] >= 0.5`, and any gate `in every dataset`.
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import type { Metric } from "../../formula/metric.ts";
import { definitionOf } from "../../results/report.ts";
import { AVERAGE, DATASET, resultOn, WIN_RATE } from "../../results/suite.ts";
import { judge } from "../compare.ts";
import { type Gate, PRIMARY, refuseGate } from "../gate-syntax.ts";
import { checkGate, type GateEvidence, type GateOutcome } from "../gates.ts";
import type { Measured } from "../measure-run.ts";
import { type DatasetReport, isApart, isShare, primaryOf } from "./datasets.ts";
import { metricsIn, type Suite } from "./suite.ts";

/** Nothing, for a gate that is about the suite as a whole. */
export function checkOnDatasets(gate: Gate, suite: Suite, evidence: GateEvidence): GateOutcome | undefined {
  if (gate.metric === WIN_RATE && gate.kind !== "bound") {
    const remedy = "Gate the data sets themselves, as in `primary not worse in every dataset`.";
    refuseGate(gate.text, "compares win rates, which have no interval.", remedy);
  }
  const chosen = datasetsFor(gate, suite, evidence);
  if (!chosen) return undefined;
  const outcomes = chosen.map((dataset) => ({ label: dataset.label, ...checkOn(dataset, gate, suite, evidence) }));
  // A data set that went missing must not take its failure with it.
  const earlier = gate.label === undefined ? (evidence.run.contrast?.baseline.stored?.datasets ?? []) : [];
  const dropped = earlier.map(({ label }) => label).filter((label) => !chosen.some((own) => own.label === label));
  const isWaived = outcomes.some((own) => own.isWaived) || (dropped.length > 0 && Boolean(evidence.acceptNew));
  const passed = outcomes.every((own) => own.passed) && (!dropped.length || Boolean(evidence.acceptNew));
  const [{ metric, measurement }] = outcomes;
  return { gate, metric, measurement, passed, isWaived: isWaived && passed, datasets: { outcomes, dropped } };
}

function datasetsFor(gate: Gate, { datasets }: Suite, { run }: GateEvidence): DatasetReport[] | undefined {
  const { text, label, inEvery } = gate;
  if (inEvery === DATASET && label !== undefined)
    refuseGate(text, "names something in brackets, and every data set too.", "Remove one of the two.");
  if (inEvery === DATASET) return datasets;
  if (inEvery !== undefined && (gate.metric === AVERAGE || gate.metric === PRIMARY || run.sample.units === undefined))
    refuseGate(text, `is about every ${quote(inEvery)}, and a suite has only data sets.`, "Write `in every dataset`.");
  if (label === undefined || run.classes.some((own) => own.label === label)) return undefined;
  if (inEvery !== undefined)
    refuseGate(text, "is about the slices of one data set.", "Put it into that data set's own report.");
  const named = datasets.filter((own) => own.label === label.normalize());
  if (named.length) return named;
  const labels = datasets.map((own) => own.label);
  const remedy = `${didYouMean(label, labels)}Its data sets are ${quoteList(labels, 60)}.`;
  return refuseGate(text, "names a data set that the suite does not have.", remedy);
}

function checkOn(dataset: DatasetReport, gate: Gate, suite: Suite, evidence: GateEvidence): GateOutcome {
  const { run } = evidence;
  const metric = metricFor(dataset, gate);
  const on = <Side extends Measured>(side: Side): Side => {
    const result = resultOn(side, dataset.label);
    const metrics = result ? metricsIn(result) : {};
    return { ...side, metrics, classes: [], measures: [{ terms: {}, metrics: [metric] }], fairness: undefined };
  };
  const own = on(run);
  own.metrics = { [metric.id]: { value: null, reason: evidence.locale.suite.gates.notMeasured }, ...own.metrics };
  const { baseline } = run.contrast ?? {};
  const comparison = baseline && suite.testOn(dataset, baseline, run, metric);
  if (comparison) judge([comparison], metric);
  // Another data set's change does not keep this one from being checked.
  const withheld = comparison?.withheld ?? (run.contrast?.withheld === "invalid run" ? "invalid run" : undefined);
  own.contrast = baseline && {
    baseline: on(baseline),
    run: own,
    locale: evidence.locale,
    withheld: isApart(withheld) ? withheld : undefined,
  };
  const before = own.contrast?.baseline.metrics[metric.id]?.value ?? 0;
  const isRelative = gate.kind !== "bound" && gate.metric === PRIMARY && gate.isPercent && metric.range[1] !== 1;
  const margin = isRelative ? { margin: (gate.margin as number) * Math.abs(before) } : {};
  return checkGate(
    { ...gate, ...margin, metric: metric.id, label: undefined, inEvery: undefined },
    { ...evidence, definitions: [metric], run: own, comparisons: comparison ? [comparison] : [] },
  );
}

function metricFor(dataset: DatasetReport, gate: Gate): Metric {
  const { label, report } = dataset;
  const metric = gate.metric === PRIMARY ? primaryOf(dataset) : definitionOf(report, gate.metric);
  if (!metric) {
    const known = report.definitions.map(({ id }) => id);
    const remedy = `${didYouMean(gate.metric, known)}Write \`primary\` for each data set's own. Its metrics are ${known.join(", ")}.`;
    return refuseGate(gate.text, `names a metric that the data set ${quote(label)} does not have.`, remedy);
  }
  const hasOneNumber = gate.kind === "bound" || (gate.margin !== undefined && !gate.isPercent);
  if (gate.metric === PRIMARY && gate.label === undefined && hasOneNumber && !isShare(metric))
    refuseGate(
      gate.text,
      `holds one number against every data set, and ${quote(label)} is measured by ${metric.id}, on a scale of its own.`,
      `Give it a gate of its own, as in \`${metric.id}[${label}] …\`, or write a margin as a percentage.`,
    );
  return metric;
}
