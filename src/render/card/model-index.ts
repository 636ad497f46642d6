import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Dataset, Model } from "../../results/about.ts";
import type { Evaluation } from "../../results/models.ts";
import type { Report, Run } from "../../results/report.ts";
import { slugOf } from "../addresses.ts";
import { metricsOf } from "../score-tables.ts";
import type { DatasetScore } from "./dataset-scores.ts";
import { cardNames } from "./outline.ts";
import { yamlNumber, yamlText } from "./yaml-text.ts";

const DATASET_ID = /^[\w.-]+(\/[\w.-]+)?$/;

/** An entry in `results` of a model-index. */
export interface HubResult {
  task: string;
  dataset: { type: string; name: string; config?: string; split?: string };
  metrics: HubMetric[];
  /** In a card of several data sets: the one that it is about. */
  label?: string;
}

export interface HubMetric {
  type: string;
  name: string;
  value: number;
}

/** The Hub has no name for classification as such: its tasks also say what the input is, which the files do not show. */
export function hubResult(report: Report, run: Run, model: Model): HubResult {
  return {
    task: model.task || (report.hubTask ?? report.task),
    dataset: hubDataset(report.dataset, report.dataset?.originalName ?? cardNames(report, run).dataset),
    metrics: hubMetrics(metricsOf(report, [run]), run.metrics),
  };
}

/** One for each data set that has a valid result. The model's task cannot be that of data sets of different tasks. */
export function hubResults(scores: DatasetScore[], model: Model): HubResult[] {
  const isOneTask = scores.every(({ task }) => task === scores[0].task);
  const results = scores.flatMap(
    ({ untranslated: { name, label }, dataset, task, hubTask, metrics, result, evaluation }) => {
      const own = result && !result.invalid ? hubMetrics(metrics, result.metrics) : [];
      const named = evaluation?.report.model?.task || (isOneTask ? model.task : (hubTask ?? model.task));
      const config = dataset.taskId ?? name;
      return own.length
        ? { task: named || (hubTask ?? task), dataset: hubDataset(dataset, name), metrics: own, label, config }
        : [];
    },
  );
  // huggingface_hub would merge results that differ only in their data set's name.
  const keys = results.map(({ task, dataset }) => JSON.stringify([task, dataset.type, dataset.split]));
  return results.map(({ config, ...result }, index) =>
    keys.indexOf(keys[index]) === keys.lastIndexOf(keys[index])
      ? result
      : { ...result, dataset: { ...result.dataset, config } },
  );
}

/** Each metric once that a card of one of these runs alone would have. */
export function publishedMetrics(evaluations: Evaluation[]): Metric[] {
  const all = evaluations.flatMap(({ report, run }) =>
    metricsOf(report, [run]).filter((metric) => hubMetrics([metric], run.metrics).length),
  );
  return [...new Map(all.map((metric) => [JSON.stringify([metric.id, metric.name]), metric])).values()];
}

function hubMetrics(metrics: Metric[], values: Run["metrics"]): HubMetric[] {
  return metrics.flatMap(({ id, name, format }) => {
    const value = values[id]?.value;
    return value == null || format === "count" ? [] : [{ type: id, name, value }];
  });
}

function hubDataset(dataset: Dataset | undefined, name: string): HubResult["dataset"] {
  const type = dataset?.id
    ? checkedId(dataset.id)
    : /^[\w.-]+$/.test(name)
      ? name
      : (slugOf(`${name} `).match(/[\w.]+/g) as string[]).join("-");
  return { type, name, split: dataset?.split || undefined };
}

export function resultLines({ task, dataset, metrics, label }: HubResult, cardId: string): string[] {
  const place = label === undefined ? "" : `, dataset: ${yamlText(label)}`;
  return [
    "- task:",
    `    type: ${yamlText(task)}`,
    "  dataset:",
    `    type: ${yamlText(dataset.type)}`,
    `    name: ${yamlText(dataset.name)}`,
    ...(dataset.config ? [`    config: ${yamlText(dataset.config)}`] : []),
    ...(dataset.split ? [`    split: ${yamlText(dataset.split)}`] : []),
    "  metrics:",
    ...metrics.flatMap(({ type, name, value }) => [
      `  - type: ${yamlText(type)}`,
      `    name: ${yamlText(name)}`,
      `    value: ${yamlNumber(value)}`,
      `    args: {evalbook: ${yamlText(cardId)}${place}, metric: ${yamlText(type)}}`,
    ]),
  ];
}

/** A result as a README has it. Anyone may have edited it, so no key is certain. */
export interface StoredResult {
  task?: { type?: unknown };
  dataset?: { type?: unknown; name?: unknown; config?: unknown; split?: unknown; args?: { evalbook?: unknown } };
  metrics?: StoredMetric[];
}

export interface StoredMetric {
  type?: unknown;
  name?: unknown;
  value?: unknown;
  args?: { evalbook?: unknown; dataset?: unknown; metric?: unknown };
}

export function metricsIn(result: StoredResult | undefined): StoredMetric[] {
  return Array.isArray(result?.metrics) ? result.metrics.filter(Boolean) : [];
}

/**
 * The metrics that evalbook wrote for a card. Each has its own mark, since huggingface_hub merges results. The mark
 * repeats the type, so that a metric which the user copied from one of these and changed is still the user's.
 */
export function markedMetrics(result: StoredResult, cardId: string, label: unknown): StoredMetric[] {
  return metricsIn(result)
    .filter(({ type, args }) => args?.evalbook === cardId && args.dataset === label && args.metric === type)
    .filter((metric, index, marked) => marked.findIndex(({ type }) => type === metric.type) === index);
}

export function checkedId(id: string): string {
  if (DATASET_ID.test(id)) return id;
  throw new InputError(
    `\`dataset.id\` is ${quote(id)}, which the Hugging Face Hub would refuse.`,
    "Use letters, digits, _, - and . with at most one slash, as in owner/name. Any other text can go in `dataset.name`.",
  );
}
