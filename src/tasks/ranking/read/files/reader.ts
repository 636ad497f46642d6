import { InputError, inputErrorsIn } from "../../../../core/errors.ts";
import type { Inputs } from "../../../../engine/definition.ts";
import type { ReadRuns } from "../../../../engine/task.ts";
import type { Source } from "../../../../io/input-file.ts";
import { type Phrase, phrases } from "../../../../locales/phrases.ts";
import type { RankingSettings, Units } from "../../units.ts";
import type { EntryKind } from "../entries.ts";
import { RankingStudy } from "../study.ts";
import { runOfTable, truthOfRuns, truthOfTable } from "../table-entries.ts";
import { hasColumnsFor, whyRanked } from "../table-roles.ts";
import { isMsMarco, readMsMarco } from "./ms-marco.ts";
import { isNestedJson, readNestedJson } from "./nested-json.ts";
import { isTrec, readTrec } from "./trec.ts";

const say = phrases.ranking;

/** The formats that are not tables. */
const TREC = { read: readTrec, why: say.why.trecRun };
const NESTED = { read: readNestedJson, why: say.why.nestedRun };
const MS_MARCO = { read: readMsMarco, why: say.why.msMarcoRun };
const NEVER_TREC = ["json", "jsonl", "ndjson", "parquet", "xlsx"];

/** Only where a file is in one of ranking's own formats. The other side is then looked at too, even if it is a table. */
export async function whyRankingFiles(inputs: Inputs): Promise<Phrase | undefined> {
  const { truth } = inputs;
  const [{ source, columns }] = inputs.runs;
  // Without judgements beside it, JSON of that shape is a table.
  const ofRun = truth || source.files[0].extension !== "json" ? await formatOf(source, "run", inputs) : undefined;
  if (ofRun === TREC) return TREC.why;
  if (!truth) return undefined;
  const ofTruth = await formatOf(truth, "judgements", inputs);
  if (ofTruth === TREC) return say.why.trecTruth;
  const mayHaveFormat =
    ofTruth || source.files[0].extension === "json" || (await isMsMarco(source.files[0]).catch(() => false));
  if (!mayHaveFormat || !(ofTruth || hasColumnsFor({ table: await truth.table(), columns }, ["query", "item"])))
    return undefined;
  const format = ofRun ?? (await formatOf(source, "run", inputs, true));
  if (format) return format.why;
  return ofTruth && whyRanked({ table: await source.table(), columns });
}

export async function readRankingFiles(inputs: Inputs<RankingSettings>): Promise<ReadRuns<Units> | undefined> {
  const { truth, runs, settings } = inputs;
  const formats = await Promise.all(runs.map(({ source }) => formatOf(source, "run", inputs, true)));
  if (!truth && formats[0]) {
    throw new InputError(
      "this is a ranking, and there are no judgements to score it against.",
      "Name them with `truth: qrels.txt` in report.yaml (or --truth qrels.txt).",
      { file: runs[0].source.name },
    );
  }
  const ofTruth = truth && (await formatOf(truth, "judgements", inputs, true));
  if (!ofTruth && !formats.some(Boolean)) return undefined;
  const table = ofTruth ? undefined : await (truth ?? runs[0].source).table();
  const partner = formats[0] ? undefined : await runs[0].source.table();
  const ownTables = [];
  for (const [index, { source, columns }] of runs.entries())
    if (!truth && !formats[index]) ownTables.push({ table: await source.table(), columns });
  const study = new RankingStudy(
    ofTruth
      ? { entries: await ofTruth.read(truth, "judgements") }
      : truth
        ? truthOfTable({ table: await truth.table(), partner, columns: runs[0].columns }, settings)
        : truthOfRuns(ownTables, settings),
    settings,
  );
  for (const [index, { id, source, columns }] of runs.entries()) {
    const entries = await formats[index]?.read(source, "run");
    study.addRun(id, entries ?? runOfTable({ table: await source.table(), partner: table, columns }, settings));
  }
  return study;
}

/** Nothing for a table. `isRanking` says that the task is known. */
async function formatOf(
  { files: [file] }: Source,
  kind: EntryKind,
  { runs }: Inputs,
  isRanking = false,
): Promise<typeof TREC | undefined> {
  try {
    if (await isNestedJson(file, runs[0].columns, isRanking)) return NESTED;
    if (NEVER_TREC.includes(file.extension)) return undefined;
    if (await isTrec(file, kind)) return TREC;
    return isRanking && kind === "run" && (await isMsMarco(file)) ? MS_MARCO : undefined;
  } catch (error) {
    // What is wrong with a file that may be another task's is for that task's reader to say.
    if (!isRanking && inputErrorsIn(error).length) return undefined;
    throw error;
  }
}
