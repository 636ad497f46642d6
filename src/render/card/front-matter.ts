import { InputError } from "../../core/errors.ts";
import { pasteable, quote, quoteList } from "../../core/wording.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Card } from "./card.ts";
import { editResult } from "./edit-result.ts";
import { updateLicence } from "./licence-keys.ts";
import {
  type HubResult,
  markedMetrics,
  metricsIn,
  resultLines,
  type StoredMetric,
  type StoredResult,
} from "./model-index.ts";
import type { StoredCard } from "./stored-cards.ts";
import { hasUnmarkedShape, unmarkedMetrics } from "./unmarked-cards.ts";
import { type ItemEdit, refuseLayout, type YamlEditor } from "./yaml-editor.ts";
import { yamlText } from "./yaml-text.ts";

/** By each id under which the card may have been written before, what is in the README's body. */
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

/** Puts a card's licence and metrics in the front matter, in place of those written before. Gives the warnings. */
export function updateFrontMatter(editor: YamlEditor, card: Card, previous: PreviousCards): string[] {
  const entries = entriesIn(editor, card.definitions, previous);
  refuseOverlap(entries, card, previous);
  const stored = [...previous.values()].filter((own) => own !== undefined);
  const written = entries.filter(({ own, hasOldMark }) => own.length || hasOldMark);
  const warnings = updateLicence(editor, card.facts, stored);

  // What a card states of "the data" is about its result only if it has just one.
  const statedFor = ({ label }: HubResult): StoredCard | undefined => (label === undefined ? stored[0] : undefined);
  const targets = targetsOf(card.results, written, statedFor);
  const modelIndex = ([...targets.keys()][0] ?? written[0])?.modelIndex;
  editor.editItems(
    written.map((entry): ItemEdit => {
      const { result, own, hasOldMark } = entry;
      const path = ["model-index", entry.modelIndex, "results", entry.resultIndex];
      const wanted = targets.get(entry);
      if (!wanted && card.results.length && entry.modelIndex === modelIndex && !othersIn(entry).length) return { path };
      const indexes = own.map((metric) => result.metrics?.indexOf(metric) as number);
      const lines = wanted && resultLines(wanted, card.id);
      const keys = wanted ? keysToUpdate(entry, wanted, statedFor(wanted)) : [];
      return { path, change: (node) => editResult(node, { own: indexes, hasOldMark, lines, keys }) };
    }),
  );
  const placed = new Set(targets.values());
  const added = card.results.filter((wanted) => !placed.has(wanted) && wanted.metrics.length);
  if (added.length)
    addResults(
      editor,
      card.name,
      added.flatMap((wanted) => resultLines(wanted, card.id)),
      modelIndex,
    );
  if (modelIndex !== undefined) {
    const { name } = modelsIn(editor)[modelIndex];
    if (name !== card.name && stored.some((own) => name === own.fact("details", "name")))
      editor.replaceValue(["model-index", modelIndex, "name"], yamlText(card.name));
  }

  const updated = entriesIn(editor, card.definitions, new Map([[card.id, undefined]]));
  checkEdit(entries, updated, card.results);
  return [...warnings, ...doubtfulMetrics(written), ...repeatedMetrics(updated, card)];
}

/** The entry that each result is written into, if there is one. Other metrics must stay under the task and data that they were measured on. */
function targetsOf(
  results: HubResult[],
  written: Entry[],
  statedFor: (wanted: HubResult) => StoredCard | undefined,
): Map<Entry, HubResult> {
  const targets = new Map<Entry, HubResult>();
  for (const wanted of results) {
    const target = written.find((entry) => {
      const labels = entry.own.map(({ args }) => args?.dataset);
      const isSame = labels.length ? labels.includes(wanted.label) : wanted.label === undefined;
      if (targets.has(entry)) return false;
      return (isSame && !othersIn(entry).length) || isAbout(entry.result, wanted, statedFor(wanted));
    });
    if (target) targets.set(target, wanted);
  }
  return targets;
}

/** Two reports may be about one data set. But a card of several data sets must be the only one with a result on each. */
function refuseOverlap(entries: Entry[], { scores, results }: Card, previous: PreviousCards): void {
  const labels = new Set<unknown>(scores.map(({ untranslated }) => untranslated.label));
  for (const { result } of entries) {
    const same = results.find((wanted) => isAbout(result, wanted));
    for (const { args } of metricsIn(result)) {
      if (typeof args?.evalbook !== "string" || previous.has(args.evalbook)) continue;
      const isOfSeveral = args.dataset !== undefined;
      if (isOfSeveral ? !labels.has(args.dataset) && !same : same?.label === undefined) continue;
      throw new InputError(
        `the card ${quote(args.evalbook)} has results on ${quote(String(result.dataset?.name))} already, which \`model-index\` would have twice.`,
        `Update that card instead, or add --replace ${pasteable(args.evalbook)} to put this one in its place.`,
      );
    }
  }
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
    // A card has one result for each data set. The user may have copied a metric or two into another, marks included.
    const largest = (find: (result: StoredResult) => StoredMetric[], among = entries) =>
      among
        .map((entry) => ({ entry, metrics: find(entry.result) }))
        .sort((first, second) => second.metrics.length - first.metrics.length)[0];
    const holders = entries.filter(({ result }) => result.dataset?.args?.evalbook === id);
    const marks = entries.flatMap(({ result }) => metricsIn(result)).filter(({ args }) => args?.evalbook === id);
    const marked = [...new Set(marks.map(({ args }) => args?.dataset))]
      .map((label) => largest((result) => markedMetrics(result, id, label)))
      .filter((found) => found.metrics.length);
    for (const found of marked.length
      ? marked
      : [largest((result) => unmarkedMetrics(result, metrics, card), holders)]) {
      if (!found) continue;
      found.entry.own.push(...found.metrics.filter((metric) => !found.entry.own.includes(metric)));
      found.entry.hasOldMark ||= holders.includes(found.entry);
    }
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
  const isSameConfig = !wanted.dataset.config || dataset?.config === wanted.dataset.config;
  return task?.type === wanted.task && dataset?.type === wanted.dataset.type && isSameSplit && isSameConfig;
}

function keysToUpdate({ result, own }: Entry, wanted: HubResult, card?: StoredCard): string[] {
  const isRelabelled = wanted.label !== undefined && own.some(({ args }) => args?.dataset !== wanted.label);
  const setsName =
    isRelabelled || result.dataset?.type !== wanted.dataset.type || result.dataset.name === card?.fact("data", "name");
  return [
    "task.type",
    "dataset.type",
    ...(setsName ? ["dataset.name"] : []),
    ...(wanted.dataset.config ? ["dataset.config"] : []),
    ...(setsSplit(wanted, card) ? ["dataset.split"] : []),
  ];
}

/** The Hub takes the name of the last model in the index for all of them. */
function addResults(editor: YamlEditor, name: string, lines: string[], modelIndex = modelsIn(editor).length - 1): void {
  const model = [`- name: ${yamlText(name)}`, "  results:", ...lines.map((line) => `  ${line}`)];
  if (modelIndex >= 0) editor.addItem(["model-index", modelIndex, "results"], lines);
  else if ("model-index" in editor.data()) editor.addItem(["model-index"], model);
  else editor.addLines(["model-index:", ...model]);
}

/** YAML anchors can carry an edit into the user's results, so the outcome is checked. */
function checkEdit(before: Entry[], after: Entry[], results: HubResult[]): void {
  const others = (entries: Entry[]): string =>
    JSON.stringify(
      entries.flatMap((entry) => {
        const { task, dataset } = entry.result;
        return othersIn(entry).map((metric) => [task, dataset?.type, dataset?.split, metric]);
      }),
    );
  const own = after.flatMap((entry) => entry.own);
  const isWritten = results
    .flatMap(({ metrics }) => metrics)
    .every(({ type, value }) => own.some((metric) => metric.type === type && metric.value === value));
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
function repeatedMetrics(entries: Entry[], { id, results }: Card): string[] {
  const repeated = results.flatMap((wanted) =>
    entries
      .filter(({ result }) => isAbout(result, wanted))
      .flatMap(othersIn)
      .filter(
        ({ type, name, args }) =>
          (args?.evalbook ?? id) === id &&
          wanted.metrics.some((own) => own.type === type && own.name === (name ?? own.name)),
      ),
  );
  const types = repeated.map(({ type }) => String(type));
  if (!types.length) return [];
  return [
    `\`model-index\` has a second value of ${quoteList(types)} for this task and data. It is kept as yours. Delete or rename it if it is out of date.`,
  ];
}
