import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Locale } from "../../locales/locale.ts";
import { describeResult, gatesTitle, summaryOf } from "../../report/summary/summary.ts";
import { outcomeOf } from "../../results/method-names.ts";
import { allWarnings, leadingRun, type Report, type Run, type Warning } from "../../results/report.ts";
import { SUITE } from "../../results/suite.ts";
import { curled } from "../curled.ts";
import { factsOf } from "../facts.ts";
import { formatValue } from "../measurement.ts";
import { metricsOf } from "../score-tables.ts";
import { detailsOf, factsBlock, introducedList, type ModelFacts, needed } from "./author-blocks.ts";
import type { Block, CardSection } from "./blocks.ts";
import { fairnessBlocks, periodBlocks, sliceBlocks } from "./breakdown-blocks.ts";
import { datasetBlocks } from "./dataset-blocks.ts";
import { type DatasetScore, hasDatasets, scoresOfRun } from "./dataset-scores.ts";
import { pathShortener } from "./short-paths.ts";
import { textBlocks } from "./text-blocks.ts";

export function hasCard(report: Report): boolean {
  return report.model !== undefined;
}

/** The names that the author gave, or else those of the run and of the file that holds the truth. */
export function cardNames(report: Report, run: Run, model = report.model): { model: string; dataset: string } {
  const { dataset, provenance, title } = report;
  const inputs = provenance?.inputs.map(({ name }) => name) ?? [];
  const { truth, runs = [] } = (provenance?.settings ?? {}) as {
    truth?: string;
    runs?: { id: string; file: string }[];
  };
  const file = hasDatasets(report)
    ? undefined
    : (truth ?? (runs.find(({ id }) => id === run.id) ?? runs[0])?.file ?? inputs[0]);
  return { model: model?.name || run.id, dataset: dataset?.name || dataset?.id || file?.replace(/.*\//, "") || title };
}

interface OutlineOptions {
  isLicenceElsewhere?: boolean;
  facts?: ModelFacts;
  scores?: DatasetScore[];
}

/** What a card says of one run, for the page and the README alike. Each adds the provenance in its own way. */
export function cardOutline(report: Report, run: Run, locale: Locale, options: OutlineOptions = {}): CardSection[] {
  const { isLicenceElsewhere = false, facts = { about: report.model ?? {} } } = options;
  const [model, { dataset = {} }] = [facts.about, report];
  const { sections: titles, facts: words } = locale.card;
  const names = cardNames(report, run, model);
  const [, ...ofData] = factsOf(report, locale);
  const scores = hasDatasets(report) ? (options.scores ?? scoresOfRun({ report, run }, [], locale)) : undefined;
  const details = factsBlock({
    ...detailsOf(names.model, model, isLicenceElsewhere, locale),
    [words.task]: model.task ?? (scores && report.task === SUITE ? undefined : report.taskTitle),
    [words.run]: run.id,
    [words.threshold]: run.threshold?.toString(),
  });
  const data = factsBlock({
    [words.name]: names.dataset,
    [words.id]: dataset.id,
    [words.split]: dataset.split,
    [locale.grammar.capitalise(report.unit.many)]: formatNumber(run.count, "count"),
    ...Object.fromEntries(ofData.map(({ name, value }) => [name, value])),
  });
  return [
    { id: "summary", title: titles.summary, blocks: summary(report, run, locale) },
    { id: "details", title: titles.details, blocks: [...textBlocks(model.description ?? ""), details] },
    { id: "intended-use", title: titles.intendedUse, blocks: needed(facts, "intendedUse") },
    { id: "training-data", title: titles.trainingData, blocks: needed(facts, "trainingData") },
    { id: "data", title: titles.data, blocks: [...textBlocks(dataset.description ?? ""), data] },
    { id: "results", title: titles.results, blocks: results(report, run, locale) },
    ...(scores ? [{ id: "datasets", title: titles.datasets, blocks: datasetBlocks(scores, locale) }] : []),
    ...(report.gates.length ? [{ id: "gates", title: titles.gates, blocks: gates(report, run, locale) }] : []),
    ...(run.periods?.length
      ? [{ id: "periods", title: titles.periods, blocks: periodBlocks(report, run, locale) }]
      : []),
    // A suite's data sets are its slices.
    ...(scores && !run.slices.length
      ? []
      : [{ id: "slices", title: titles.slices, blocks: sliceBlocks(report, run, locale) }]),
    ...(run.fairness ? [{ id: "fairness", title: titles.fairness, blocks: fairnessBlocks(report, run, locale) }] : []),
    {
      id: "limitations",
      title: titles.limitations,
      blocks: [...needed(facts, "limitations"), ...introducedList(locale.card.warnings, cautionsOf(report, run))],
    },
  ];
}

/** The report's summary is about the candidate, so another run's card has only its own result. */
function summary(report: Report, run: Run, locale: Locale): Block[] {
  const shorten = pathShortener(report);
  const plain = (text: string): string => curled(shorten(text).replaceAll("`", ""));
  const block = (text: string): Block => ({ kind: "paragraph", text: plain(text) });
  if (run.id !== leadingRun(report).id) return [block(describeResult(report, run, locale))];
  const { voiding, verdict, gates: checked, findings } = summaryOf(report, locale);
  const items = findings.map(({ text }) => plain(text));
  return [
    ...[
      ...voiding,
      paragraph(
        report.lead && describeResult(report, run, locale),
        verdict,
        checked && locale.card.gates.summary(checked),
      ),
    ].map(block),
    ...(items.length ? [{ kind: "list", items } as const] : []),
  ];
}

function results(report: Report, run: Run, locale: Locale): Block[] {
  const metrics = metricsOf(report, [run], report.headline);
  const { trivial } = run;
  const words = locale.card.results;
  const rows = metrics.map((metric) => {
    const { interval, reason } = run.metrics[metric.id];
    const value = formatValue(run.metrics[metric.id], metric, locale);
    return [
      metric.name,
      reason ? words.withReason({ value, reason }) : value,
      interval ? locale.grammar.interval(interval, metric.format) : "–",
      ...(trivial ? [formatValue(trivial.metrics[metric.id], metric, locale)] : []),
    ];
  });
  const lower = metrics.filter(({ better }) => better === "lower").map(({ name }) => name);
  const text = paragraph(
    words.size({ size: locale.grammar.count(run.count, report.unit) }),
    describePredictions(report, run, locale),
    trivial && words.dummy({ name: trivial.name, description: curled(trivial.description) }),
    lower.length > 0 && words.lowerIsBetter({ metrics: locale.grammar.series(lower) }),
  );
  return [
    {
      kind: "table",
      rows: [[locale.scores.metric, locale.scores.value, words.interval, ...(trivial ? [trivial.name] : [])], ...rows],
      metrics,
    },
    { kind: "paragraph", text },
  ];
}

/** Precision and recall depend on how scores became labels. */
function describePredictions(report: Report, { threshold, readings }: Run, locale: Locale): string | undefined {
  const words = locale.card.results;
  if (threshold !== undefined) return words.threshold({ threshold });
  const source = readings.find(({ subject }) => subject === "prediction")?.source;
  if (report.task !== "classification" || !source) return undefined;
  return words.labels({ source: curled(pathShortener(report)(source)) });
}

function gates(report: Report, run: Run, locale: Locale): Block[] {
  const words = locale.card.gates;
  const checked = report.gates[0].run;
  const text = paragraph(
    checked !== run.id && words.otherRun({ run: checked }),
    words.summary({ title: gatesTitle(report.gates, locale) }),
  );
  const items = report.gates.map((own) =>
    words.result({ outcome: locale.scores.outcomes[outcomeOf(own)], gate: own.gate, finding: curled(own.finding) }),
  );
  return introducedList(text, items);
}

export function cautionsOf(report: Report, run: Run): string[] {
  const shorten = pathShortener(report);
  const isOfOthers = ({ voids = [] }: Warning): boolean => voids.length > 0 && !voids.includes(run.id);
  return allWarnings({ ...report, runs: [run] })
    .filter((warning) => !isOfOthers(warning))
    .map(({ message }) => shorten(message).replaceAll("`", ""));
}
