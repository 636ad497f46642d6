import { formatInterval, formatNumber } from "../../core/format.ts";
import { capitalise, countOf } from "../../core/wording.ts";
import { en } from "../../locales/en/index.ts";
import { describeResult, gatesTitle, summaryOf } from "../../report/summary/summary.ts";
import { outcomeOf } from "../../results/method-names.ts";
import { allWarnings, leadingRun, type Report, type Run } from "../../results/report.ts";
import { curled } from "../curled.ts";
import { formatValue } from "../measurement.ts";
import { metricsOf } from "../score-tables.ts";
import type { Block, CardSection } from "./blocks.ts";
import { fairnessBlocks, sliceBlocks } from "./breakdown-blocks.ts";
import { pathShortener } from "./short-paths.ts";
import { textBlocks } from "./text-blocks.ts";

export function hasCard(report: Report): boolean {
  return report.model !== undefined;
}

/** The names that the author gave, or else those of the run and of the file that holds the truth. */
export function cardNames({ model, dataset, provenance, title }: Report, run: Run): { model: string; dataset: string } {
  const inputs = provenance?.inputs.map(({ name }) => name) ?? [];
  const { truth, runs = [] } = (provenance?.settings ?? {}) as {
    truth?: string;
    runs?: { id: string; file: string }[];
  };
  const file = truth ?? (runs.find(({ id }) => id === run.id) ?? runs[0])?.file ?? inputs[0];
  return { model: model?.name || run.id, dataset: dataset?.name || dataset?.id || file?.replace(/.*\//, "") || title };
}

/** What a card says of one run, for the page and the README alike. Each adds the provenance in its own way. */
export function cardOutline(report: Report, run: Run): CardSection[] {
  const { model = {}, dataset = {} } = report;
  const names = cardNames(report, run);
  const details = facts({
    Name: names.model,
    Version: model.version,
    Owner: model.owner,
    Licence: model.license || "not stated",
    Task: model.task ?? report.taskTitle,
    Run: run.id,
    "Decision threshold": run.threshold?.toString(),
  });
  const data = facts({
    Name: names.dataset,
    Id: dataset.id,
    Split: dataset.split,
    [capitalise(report.unit.many)]: formatNumber(run.count, "count"),
    ...Object.fromEntries(report.facts.slice(1).map(({ name, value }) => [name, value])),
  });
  return [
    { id: "summary", title: "Summary", blocks: summary(report, run) },
    { id: "details", title: "Model details", blocks: [...written(model.description), details] },
    { id: "intended-use", title: "Intended use", blocks: written(model.intendedUse, "model.intendedUse") },
    { id: "training-data", title: "Training data", blocks: written(model.trainingData, "model.trainingData") },
    { id: "data", title: "Evaluation data", blocks: [...written(dataset.description), data] },
    { id: "results", title: "Results", blocks: results(report, run) },
    ...(report.gates.length ? [{ id: "gates", title: "Gates", blocks: gates(report, run) }] : []),
    { id: "slices", title: "Results by slice", blocks: sliceBlocks(report, run) },
    ...(run.fairness ? [{ id: "fairness", title: "Fairness", blocks: fairnessBlocks(report, run) }] : []),
    {
      id: "limitations",
      title: "Limitations",
      blocks: [...written(model.limitations, "model.limitations"), ...cautions(report, run)],
    },
  ];
}

/** The report's summary is about the candidate, so another run's card has only its own result. */
function summary(report: Report, run: Run): Block[] {
  const shorten = pathShortener(report);
  const plain = (text: string): string => curled(shorten(text).replaceAll("`", ""));
  const paragraph = (text: string): Block => ({ kind: "paragraph", text: plain(text) });
  if (run.id !== leadingRun(report).id) return [paragraph(describeResult(report, run, en))];
  const { voiding, verdict, gates: checked, findings } = summaryOf(report, en);
  const items = findings.map(({ text }) => plain(text));
  return [
    ...[...voiding, checked ? `${verdict} ${checked.title}.` : verdict].map(paragraph),
    ...(items.length ? [{ kind: "list", items } as const] : []),
  ];
}

function facts(values: Record<string, string | undefined>): Block {
  return { kind: "facts", facts: Object.entries(values).flatMap(([name, value]) => (value ? [{ name, value }] : [])) };
}

/** Paragraphs and lists. A section that a card needs has a `key`, and is shown as missing. */
function written(text = "", key?: string): Block[] {
  if (!text.trim()) return key ? [{ kind: "missing", key }] : [];
  return textBlocks(text);
}

function results(report: Report, run: Run): Block[] {
  const metrics = metricsOf(report, [run], report.headline);
  const { trivial } = run;
  const rows = metrics.map((metric) => {
    const { interval, reason } = run.metrics[metric.id];
    return [
      metric.name,
      formatValue(run.metrics[metric.id], metric) + (reason ? `, because ${reason}` : ""),
      interval ? formatInterval(interval, metric.format) : "–",
      ...(trivial ? [formatValue(trivial.metrics[metric.id], metric)] : []),
    ];
  });
  const lower = metrics.filter(({ better }) => better === "lower").map(({ name }) => name);
  const text = [
    `Measured on ${countOf(run.count, report.unit)}.`,
    describePredictions(report, run),
    trivial && `“${trivial.name}” is what ${curled(trivial.description)} would score.`,
    lower.length > 0 && `Lower is better for: ${lower.join(", ")}.`,
  ];
  return [
    {
      kind: "table",
      rows: [["Metric", "Value", "95% interval", ...(trivial ? [trivial.name] : [])], ...rows],
      metrics,
    },
    { kind: "paragraph", text: text.filter(Boolean).join(" ") },
  ];
}

/** Precision and recall depend on how scores became labels. */
function describePredictions(report: Report, { threshold, readings }: Run): string | undefined {
  if (threshold !== undefined)
    return `Precision, recall and the other metrics of predicted labels use a decision threshold of ${threshold}.`;
  const source = readings.find(({ subject }) => subject === "prediction")?.source;
  if (report.task !== "classification" || !source) return undefined;
  return `Predicted labels: ${curled(pathShortener(report)(source))}.`;
}

function gates(report: Report, run: Run): Block[] {
  const checked = report.gates[0].run;
  const text = [
    checked !== run.id && `The gates were checked on the run “${checked}”, not on this one.`,
    `${gatesTitle(report.gates, en)}.`,
  ];
  const items = report.gates.map((own) => `${capitalise(outcomeOf(own))}: ${own.gate}. ${curled(own.finding)}`);
  return [
    { kind: "paragraph", text: text.filter(Boolean).join(" ") },
    { kind: "list", items },
  ];
}

function cautions(report: Report, run: Run): Block[] {
  const shorten = pathShortener(report);
  const items = allWarnings({ ...report, runs: [run] }).map(({ message }) => shorten(message).replaceAll("`", ""));
  return items.length
    ? [
        { kind: "paragraph", text: "The evaluation itself gave these warnings:" },
        { kind: "list", items },
      ]
    : [];
}
