import { quoteList } from "../../core/wording.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Report, Run } from "../../results/report.ts";
import { slugOf } from "../addresses.ts";
import { editResult } from "./edit-result.ts";
import { updateLicence } from "./licence-keys.ts";
import {
  type HubResult,
  hubResult,
  markedMetrics,
  metricsIn,
  resultLines,
  type StoredMetric,
  type StoredResult,
  yamlText,
} from "./model-index.ts";
import { cardNames } from "./outline.ts";
import type { StoredCard } from "./stored-cards.ts";
import { hasUnmarkedShape, unmarkedMetrics } from "./unmarked-cards.ts";
import { refuseLayout, type YamlEditor } from "./yaml-editor.ts";

/** By each id under which the report may have written before, its card in the README's body. */
export type PreviousCards = Map<string, StoredCard | undefined>;

interface StoredModel {
  name?: unknown;
  results?: StoredResult[];
}

/** A result of the model-index, and what evalbook wrote in it. */
interface Entry {
  modelIndex: number;
  resultIndex: number;
  result: StoredResult;
  own: StoredMetric[];
  hasOldMark: boolean;
}

/** Puts a report's licence and metrics in the front matter, in place of those it wrote before. Gives the warnings. */
export function updateFrontMatter(editor: YamlEditor, report: Report, run: Run, previous: PreviousCards): string[] {
  const wanted = hubResult(report, run);
  const metrics = report.definitions.filter(({ id }) => wanted.metrics.some(({ type }) => type === id));
  const entries = entriesIn(editor, metrics, previous);
  const card = [...previous.values()].find(Boolean);
  const written = entries.filter(({ own, hasOldMark }) => own.length || hasOldMark);
  const warnings = updateLicence(editor, report, card);

  const lines = resultLines(wanted, slugOf(report.id));
  // Other metrics must stay under the task and data that they were measured on.
  const target = written.find((entry) => !othersIn(entry).length || isAbout(entry.result, wanted, card));
  // From the end, so that a removal moves no result that is still to be edited.
  for (const entry of written.toReversed()) {
    const { modelIndex, resultIndex, result, own, hasOldMark } = entry;
    const path = ["model-index", modelIndex, "results", resultIndex];
    const indexes = own.map((metric) => result.metrics?.indexOf(metric) as number);
    const edit = entry === target ? { lines, keys: keysToUpdate(entry, wanted, card) } : { keys: [] };
    if (entry !== target && modelIndex === target?.modelIndex && !othersIn(entry).length) editor.removeItem(path);
    else editor.editItem(path, (node) => editResult(node, { own: indexes, hasOldMark, ...edit }));
  }
  const name = cardNames(report, run).model;
  const modelIndex = target?.modelIndex ?? written[0]?.modelIndex;
  if (!target && wanted.metrics.length) addResult(editor, name, lines, modelIndex);
  if (modelIndex !== undefined) {
    const stored = modelsIn(editor)[modelIndex].name;
    if (stored !== name && stored === card?.fact("details", "name"))
      editor.replaceValue(["model-index", modelIndex, "name"], yamlText(name));
  }

  const updated = entriesIn(editor, metrics, new Map([[slugOf(report.id), undefined]]));
  checkEdit(entries, updated, wanted);
  return [...warnings, ...doubtfulMetrics(written), ...repeatedMetrics(updated, wanted, slugOf(report.id))];
}

function modelsIn(editor: YamlEditor): StoredModel[] {
  const models = editor.data()["model-index"];
  return Array.isArray(models) ? models : [];
}

function entriesIn(editor: YamlEditor, metrics: Metric[], previous: PreviousCards): Entry[] {
  const entries = modelsIn(editor).flatMap((model, modelIndex) =>
    (Array.isArray(model?.results) ? model.results : []).flatMap((result, resultIndex): Entry[] =>
      result ? [{ modelIndex, resultIndex, result, own: [], hasOldMark: false }] : [],
    ),
  );
  for (const [id, card] of previous) {
    // A card has one result. The user may have copied a metric or two into another, marks included.
    const largest = (find: (result: StoredResult) => StoredMetric[], among = entries) =>
      among
        .map((entry) => ({ entry, metrics: find(entry.result) }))
        .sort((first, second) => second.metrics.length - first.metrics.length)[0];
    const holders = entries.filter(({ result }) => result.dataset?.args?.evalbook === id);
    const marked = largest((result) => markedMetrics(result, id));
    const found = marked?.metrics.length
      ? marked
      : largest((result) => unmarkedMetrics(result, metrics, card), holders);
    if (!found) continue;
    found.entry.own.push(...found.metrics);
    found.entry.hasOldMark ||= holders.includes(found.entry);
  }
  return entries;
}

function othersIn({ result, own }: Entry): StoredMetric[] {
  return metricsIn(result).filter((metric) => !own.includes(metric));
}

/** A split that report.yaml never gave was added by the user. */
function setsSplit(wanted: HubResult, card?: StoredCard): boolean {
  return (wanted.dataset.split ?? card?.fact("data", "split")) !== undefined;
}

function isAbout({ task, dataset }: StoredResult, wanted: HubResult, card?: StoredCard): boolean {
  const isSameSplit = !setsSplit(wanted, card) || dataset?.split === wanted.dataset.split;
  return task?.type === wanted.task && dataset?.type === wanted.dataset.type && isSameSplit;
}

function keysToUpdate({ result }: Entry, wanted: HubResult, card?: StoredCard): string[] {
  const setsName = result.dataset?.type !== wanted.dataset.type || result.dataset.name === card?.fact("data", "name");
  return [
    "task.type",
    "dataset.type",
    ...(setsName ? ["dataset.name"] : []),
    ...(setsSplit(wanted, card) ? ["dataset.split"] : []),
  ];
}

/** The Hub takes the name of the last model in the index for all of them. */
function addResult(editor: YamlEditor, name: string, lines: string[], modelIndex = modelsIn(editor).length - 1): void {
  const model = [`- name: ${yamlText(name)}`, "  results:", ...lines.map((line) => `  ${line}`)];
  if (modelIndex >= 0) editor.addItem(["model-index", modelIndex, "results"], lines);
  else if ("model-index" in editor.data()) editor.addItem(["model-index"], model);
  else editor.addLines(["model-index:", ...model]);
}

/** YAML anchors can carry an edit into the user's results, so the outcome is checked. */
function checkEdit(before: Entry[], after: Entry[], wanted: HubResult): void {
  const others = (entries: Entry[]): string =>
    JSON.stringify(
      entries.flatMap((entry) => {
        const { task, dataset } = entry.result;
        return othersIn(entry).map((metric) => [task, dataset?.type, dataset?.split, metric]);
      }),
    );
  const own = after.flatMap((entry) => entry.own);
  const isWritten = wanted.metrics.every(({ type, value }) =>
    own.some((metric) => metric.type === type && metric.value === value),
  );
  if (!isWritten || others(before) !== others(after)) refuseLayout();
}

function doubtfulMetrics(entries: Entry[]): string[] {
  const types = entries
    .filter(({ hasOldMark }) => hasOldMark)
    .flatMap(othersIn)
    .filter(hasUnmarkedShape)
    .map(({ type }) => String(type));
  if (!types.length) return [];
  return [
    `an earlier evalbook did not mark its metrics, and these are kept as yours: ${quoteList(types)}. Delete any that it wrote, since they will not be updated.`,
  ];
}

/** Two values that the Hub would show under one name, for the same task and data. */
function repeatedMetrics(entries: Entry[], wanted: HubResult, id: string): string[] {
  const types = entries
    .filter(({ result }) => isAbout(result, wanted))
    .flatMap(othersIn)
    .filter(
      ({ type, name, args }) =>
        (args?.evalbook ?? id) === id &&
        wanted.metrics.some((own) => own.type === type && own.name === (name ?? own.name)),
    )
    .map(({ type }) => String(type));
  if (!types.length) return [];
  return [
    `\`model-index\` has a second value of ${quoteList(types)} for this task and data. It is kept as yours. Delete or rename it if it is out of date.`,
  ];
}
