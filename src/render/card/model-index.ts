import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import type { Report, Run } from "../../results/report.ts";
import { slugOf } from "../addresses.ts";
import { metricsOf } from "../score-tables.ts";
import { cardNames } from "./outline.ts";

const DATASET_ID = /^[\w.-]+(\/[\w.-]+)?$/;
/** The Hub has no name for classification as such: its tasks also say what the input is, which the files do not show. */

/** A report's entry in `results` of a model-index. */
export interface HubResult {
  task: string;
  dataset: { type: string; name: string; split?: string };
  metrics: HubMetric[];
}

export interface HubMetric {
  type: string;
  name: string;
  value: number;
}

export function hubResult(report: Report, run: Run): HubResult {
  const name = cardNames(report, run).dataset;
  return {
    task: report.model?.task || (report.hubTask ?? report.task),
    dataset: { type: datasetId(report, name), name, split: report.dataset?.split || undefined },
    metrics: metricsOf(report, [run]).flatMap(({ id, name, format }) => {
      const { value } = run.metrics[id];
      return value === null || format === "count" ? [] : [{ type: id, name, value }];
    }),
  };
}

export function resultLines({ task, dataset, metrics }: HubResult, cardId: string): string[] {
  return [
    "- task:",
    `    type: ${yamlText(task)}`,
    "  dataset:",
    `    type: ${yamlText(dataset.type)}`,
    `    name: ${yamlText(dataset.name)}`,
    ...(dataset.split ? [`    split: ${yamlText(dataset.split)}`] : []),
    "  metrics:",
    ...metrics.flatMap(({ type, name, value }) => [
      `  - type: ${yamlText(type)}`,
      `    name: ${yamlText(name)}`,
      `    value: ${yamlNumber(value)}`,
      `    args: {evalbook: ${yamlText(cardId)}, metric: ${yamlText(type)}}`,
    ]),
  ];
}

/** A result as a README has it. Anyone may have edited it, so no key is certain. */
export interface StoredResult {
  task?: { type?: unknown };
  dataset?: { type?: unknown; name?: unknown; split?: unknown; args?: { evalbook?: unknown } };
  metrics?: StoredMetric[];
}

export interface StoredMetric {
  type?: unknown;
  name?: unknown;
  value?: unknown;
  args?: { evalbook?: unknown; metric?: unknown };
}

export function metricsIn(result: StoredResult | undefined): StoredMetric[] {
  return Array.isArray(result?.metrics) ? result.metrics.filter(Boolean) : [];
}

/**
 * The metrics that evalbook wrote for a card. Each has its own mark, since huggingface_hub merges results. The mark
 * repeats the type, so that a metric which the user copied from one of these and changed is still the user's.
 */
export function markedMetrics(result: StoredResult, cardId: string): StoredMetric[] {
  return metricsIn(result)
    .filter(({ type, args }) => args?.evalbook === cardId && args.metric === type)
    .filter((metric, index, marked) => marked.findIndex(({ type }) => type === metric.type) === index);
}

function datasetId({ dataset }: Report, name: string): string {
  if (!dataset?.id) return /^[\w.-]+$/.test(name) ? name : (slugOf(`${name} `).match(/[\w.]+/g) as string[]).join("-");
  if (DATASET_ID.test(dataset.id)) return dataset.id;
  throw new InputError(
    `\`dataset.id\` is ${quote(dataset.id)}, which the Hugging Face Hub would refuse.`,
    "Use letters, digits, _, - and . with at most one slash, as in owner/name. Any other text can go in `dataset.name`.",
  );
}

/** The Hub's parser reads YAML 1.1, where `no` is false and 1:30 is a number. */
export function yamlText(text: string): string {
  const isPlain = /^[a-z]([\w ./@-]*\w)?$/i.test(text) && !/^(y|n|yes|no|on|off|true|false|null|e[\d-]+)$/i.test(text);
  return isPlain ? text : JSON.stringify(text.replace(/[\p{Cc}\u2028\u2029\ufffe\uffff]/gu, " "));
}

/** In YAML 1.1, 1e-7 without a point is text. */
function yamlNumber(value: number): string {
  return String(value).replace(/^(-?\d+)e/, "$1.0e");
}
