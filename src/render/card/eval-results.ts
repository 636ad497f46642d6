// The Hub's .eval_results files: lists of entries, each with one value for one leaderboard.
import { type Document, isMap, isSeq, type YAMLMap, YAMLSeq } from "yaml";
import { InputError } from "../../core/errors.ts";
import { quote, quoteList } from "../../core/wording.ts";
import type { Locale } from "../../locales/locale.ts";
import { type DatasetScore, primaryValue } from "./dataset-scores.ts";
import { setValue } from "./edit-result.ts";
import { checkedId } from "./model-index.ts";
import { parseAsText } from "./yaml-editor.ts";
import { yamlNumber, yamlText } from "./yaml-text.ts";

/** It ends the `notes` of evalbook's entries. A comment would be lost when a program saves the file. */
const MARK = " (evalbook)";

/** A leaderboard, and what is to stand on it. Without `lines`, an earlier value is withdrawn. */
export interface EvalResult {
  id: string;
  taskId: string;
  lines?: string[];
}

/** The entries, and a message for each reason to leave a data set out. */
export function evalResultsOf(scores: DatasetScore[], locale: Locale): { results: EvalResult[]; warnings: string[] } {
  const boards = scores.map(({ dataset }) => boardOf(dataset.id, dataset.taskId));
  const leftOut = new Map<string, string[]>();
  const results = scores.flatMap((score, index): EvalResult[] => {
    const { id, taskId } = score.dataset;
    const reason = reasonToLeaveOut(score, boards.indexOf(boards[index]) !== boards.lastIndexOf(boards[index]));
    if (reason) leftOut.set(reason, [...(leftOut.get(reason) ?? []), score.label]);
    if (!id || !taskId) return [];
    return [{ id: checkedId(id), taskId, lines: reason ? undefined : entryLines(id, taskId, score, locale) }];
  });
  const warnings = [...leftOut].map(
    ([reason, labels]) => `--eval-results leaves out ${quoteList(labels, labels.length)}: ${reason}`,
  );
  return { results, warnings };
}

function boardOf(id: unknown, taskId: unknown): string {
  return JSON.stringify([id, taskId]);
}

function reasonToLeaveOut(score: DatasetScore, sharesBoard: boolean): string | undefined {
  const lacking = (["id", "taskId"] as const).filter((key) => !score.dataset[key]).map((key) => `\`${key}\``);
  if (lacking.length)
    return `there is no ${lacking.join(" and no ")} under \`dataset\` in report.yaml, or under \`datasets\` for a suite from a table or from logs.`;
  if (!score.result) return "the run has no result there.";
  if (score.result.invalid) return "a warning makes the result not valid.";
  if (primaryValue(score) === undefined) return "the primary metric is undefined.";
  return sharesBoard
    ? "they have the same `id` and `taskId`, and a leaderboard takes one value. Keep `taskId` on one."
    : undefined;
}

/** An entry has no unit, and the Hub's leaderboards hold percentages. So a value is on the scale that the card shows. */
function entryLines(id: string, taskId: string, score: DatasetScore, locale: Locale): string[] {
  const [{ name, format }] = score.metrics;
  const value = primaryValue(score) as number;
  const isPercent = format === "percent";
  return [
    "- dataset:",
    `    id: ${yamlText(id)}`,
    `    task_id: ${yamlText(taskId)}`,
    // 0.07 times 100 is 7.000000000000001.
    `  value: ${yamlNumber(isPercent ? Number((100 * value).toPrecision(12)) : value)}`,
    `  notes: ${yamlText((isPercent ? locale.card.inPercent({ metric: name }) : name) + MARK)}`,
  ];
}

/**
 * The new text of each file that changes, given the folder's files by their paths. An entry of evalbook's is updated wherever it
 * stands, and a new one goes into the file named after its data set. Nobody else's entry changes.
 */
export function withEvalResults(
  pathOf: (name: string) => string,
  texts: Map<string, string>,
  results: EvalResult[],
): { changed: Map<string, string>; warnings: string[] } {
  const files = new Map<string, Document>([...texts].map(([name, text]) => [name, parseAsText(text)]));
  const stored = [...files].flatMap(([file, document]) =>
    (listIn(document)?.items ?? [])
      .filter((entry) => isMap(entry))
      .map((entry) => ({
        file,
        entry,
        board: boardOf(entry.getIn(["dataset", "id"]), entry.getIn(["dataset", "task_id"])),
        // A token vouches for the value beside it.
        isOwn: String(entry.get("notes")).endsWith(MARK) && !entry.has("verifyToken"),
      })),
  );
  const changed = new Set<string>();
  const warnings: string[] = [];
  const used = new Set<YAMLMap>();
  for (const { id, taskId, lines } of results) {
    const there = stored.filter(({ board }) => board === boardOf(id, taskId));
    const own = there.find(({ isOwn }) => isOwn);
    const fresh = lines && (parseAsText(lines.join("\n")).get(0) as YAMLMap);
    if (own) used.add(own.entry);
    if (own && fresh) {
      if (updateEntry(own.entry, fresh)) changed.add(own.file);
    } else if (own) {
      const list = files.get(own.file)?.contents as YAMLSeq;
      list.items = list.items.filter((entry) => entry !== own.entry);
      changed.add(own.file);
    } else if (fresh) changed.add(addEntry(files, pathOf(fileNameOf(id)), fresh));
    const other = fresh && there.find((entry) => entry !== own);
    if (other)
      warnings.push(
        `${other.file} has another value for ${quote(id)} and the task ${quote(taskId)}. It is kept as yours.`,
      );
  }
  const stale = stored
    .filter(({ isOwn, entry }) => isOwn && !used.has(entry))
    .map(({ entry }) => String(entry.getIn(["dataset", "task_id"])));
  if (stale.length)
    warnings.push(
      `the values that evalbook wrote for ${quoteList(stale)} are not of this card, and are kept. Delete any that is out of date.`,
    );
  const layout = { lineWidth: 0, flowCollectionPadding: false };
  return {
    changed: new Map([...changed].map((file) => [file, (files.get(file) as Document).toString(layout)])),
    warnings,
  };
}

/** As in gsm8k.yaml for openai/gsm8k. */
function fileNameOf(id: string): string {
  return `${id.replace(/.*\//, "").replace(/^\./, "_").toLowerCase()}.yaml`;
}

function listIn({ contents, errors }: Document): YAMLSeq | undefined {
  return !errors.length && isSeq(contents) ? contents : undefined;
}

/** Keys that the user has added, such as `source`, stay. Says whether anything changed. */
function updateEntry(entry: YAMLMap, fresh: YAMLMap): boolean {
  if (Number(entry.get("value")) === Number(fresh.get("value")) && entry.get("notes") === fresh.get("notes"))
    return false;
  for (const key of ["value", "notes"]) setValue(entry, key, fresh.get(key, true));
  return true;
}

/** Gives the file's path. macOS and Windows take A and a for the same one. */
function addEntry(files: Map<string, Document>, wanted: string, entry: YAMLMap): string {
  const file = [...files.keys()].find((name) => name.toLowerCase() === wanted.toLowerCase()) ?? wanted;
  const document = files.get(file) ?? parseAsText("");
  document.contents ??= new YAMLSeq();
  const list = listIn(document);
  if (!list)
    throw new InputError(
      "the file is not a YAML list of results, so one cannot be added.",
      "Correct it, or move it away.",
      { file },
    );
  if (!list.items.length) list.flow = false;
  list.items.push(entry);
  files.set(file, document);
  return file;
}
