import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Reading } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import type { Roles, RunTables } from "../../../table/roles/roles.ts";
import type { UsableRows } from "../../../table/rows/usable-rows.ts";
import type { Column, Table } from "../../../table/table.ts";
import type { Segment } from "../../shared/overlap/counts.ts";
import { UNSPACED } from "../../shared/overlap/tokenizers.ts";
import { isShown, sequenceRows } from "../../shared/sequence-tables.ts";
import { selectTallies } from "../../shared/tallies.ts";
import { ERROR_RATE, groupOf } from "../metrics.ts";
import { workedSegment } from "../report/worked-segment.ts";
import { scoreSegments } from "../score/segment.ts";
import { type Scoring, signaturesOf, type TextSettings, type Units } from "../units.ts";
import { aliasesOf, findTexts, HYPOTHESIS_NAMES, isNamedAs, outputReader, referenceReader } from "./columns.ts";
import { wordCount } from "./recognise.ts";
import { mergedRowWarnings, readingWarnings } from "./warnings.ts";

const say = phrases.text;

/** About five hours of speech. Aligning takes time with the length times the number of errors. */
const LONGEST_TEXT = 300_000;
const SAMPLE = 2000;
const OF_SPEECH = /^(audio|wav|utt|transcript)/i;
const SHORT_ANSWER_WORDS = 4;
const BETWEEN = new RegExp(`${UNSPACED.source}\\s+(?=${UNSPACED.source})`, "gu");
const BESIDE = new RegExp(`(?<=${UNSPACED.source})\\s+|(?<!\\s)\\s+(?=${UNSPACED.source})`, "gu");
/** Spaces for each character. Thai has fewer between its phrases. */
const SEGMENTED = 0.15;

interface ReadRun {
  id: string;
  rows: UsableRows;
  isSpeech: boolean;
  isShown: boolean;
  segmentAt(unit: number): Segment;
}

/** `lineTables` are those that were made from plain lines, and so have neither a header nor lists. */
export function textStudy(tables: RunTables[], settings: TextSettings, lineTables = new Set<Table>()): ReadRuns<Units> {
  const runs = withSpacesAlike(tables.map((own) => readRun(own, settings, lineTables)));
  const scoring = scoringOf(runs, settings);
  const samples = runs.map(({ id, rows, isShown, segmentAt }): Sample<Units> => {
    const { size } = rows;
    const values = scoreSegments(size, segmentAt, scoring.tokenizer);
    const units: Units = { size, values, scoring };
    if (isShown) {
      const unit = workedSegment(units);
      const own = selectTallies(values, Uint32Array.of(unit));
      units.worked = { ...segmentAt(unit), place: rows.placeOf(unit), values: own };
    }
    const signatures = Object.entries(signaturesOf(scoring)).map(([subject, source]) => ({
      subject,
      source,
      why: say.why.signature,
    }));
    return {
      ...rows,
      id,
      units,
      readings: [...rows.readings, ...signatures],
      warnings: [...rows.warnings, ...readingWarnings(units, segmentAt, rows.placeOf, lineTables.size > 0)],
    };
  });
  const facts = [
    { name: phrases.engine.task, value: say.title },
    {
      name: say.facts.references,
      value: scoring.referenceCount === "var" ? say.facts.varies : String(scoring.referenceCount),
    },
  ];
  return { samples, facts, warnings: [] };
}

function readRun(tables: RunTables, settings: TextSettings, lineTables: Set<Table>): ReadRun {
  const found = findTexts(tables);
  const { truth, run } = found;
  if (!truth.all("truth").length) truth.failMissing("truth", "reference");
  if (!run.one("prediction")) run.failMissing("prediction", "output");
  const [truthIsLines, runIsLines] = [truth, run].map(({ table }) => lineTables.has(table));
  if (truthIsLines && runIsLines) {
    const reading = (subject: string, { table }: Roles): Reading<Phrase> => ({
      subject,
      source: table.file,
      why: say.why.plainText,
    });
    found.readings = [reading("truth", truth), reading("prediction", run)];
  }
  const rows = sequenceRows(found, settings, aliasesOf(found), true);
  const [references, output] = [truth.all("truth"), run.one("prediction") as Column];
  const [referencesAt, outputAt] = [referenceReader(references, truthIsLines), outputReader(output, runIsLines)];
  for (const column of [...references, output]) refuseLongTexts(column);
  rows.warnings.push(
    ...mergedRowWarnings(references, (tables.truth ?? tables.table).columns.length),
    ...mergedRowWarnings([output], tables.table.columns.length),
  );
  return {
    id: found.id,
    rows,
    isSpeech: isNamedAs(output, HYPOTHESIS_NAMES) || run.table.columns.some(({ name }) => OF_SPEECH.test(name)),
    isShown:
      isShown(settings, "output", output) && references.every((column) => isShown(settings, "reference", column)),
    segmentAt: (unit) => ({ references: referencesAt(unit), output: outputAt(unit) }),
  };
}

/** Chinese references are often cut into words where the outputs are not. Those spaces are no errors of the model's. */
function withSpacesAlike(runs: ReadRun[]): ReadRun[] {
  const samples = runs.map(({ rows: { size }, segmentAt }) => {
    const step = Math.ceil(size / SAMPLE);
    return Array.from({ length: Math.ceil(size / step) }, (_, index) => segmentAt(index * step));
  });
  const references = samples[0].map(({ references }) => references[0].slice(0, 1000)).join("/");
  const outputs = samples.map((sample) => sample.map(({ output }) => output.slice(0, 1000)).join("/"));
  if (!areSegmentedUnalike(references, outputs)) return runs;
  const reading = { subject: phrases.tables.subjects.leftOut, ...say.spacesLeftOut };
  return runs.map((run) => ({
    ...run,
    rows: { ...run.rows, readings: [...run.rows.readings, reading] },
    segmentAt: (unit) => unsegmented(run.segmentAt(unit)),
  }));
}

/** A word in Latin letters weighs as one character does, so that a few English names do not outvote a Chinese sentence. */
function spacedWordsIn(text: string): number {
  return text.replace(UNSPACED, " ").match(/\p{L}[\p{L}\p{M}]*/gu)?.length ?? 0;
}

/** Whether one of these texts, in a script without spaces, was cut into words or characters, and another was not cut so. */
function areSegmentedUnalike(references: string, outputs: string[]): boolean {
  const unspaced = references.match(UNSPACED)?.length;
  if (!unspaced || unspaced <= spacedWordsIn(references)) return false;
  const rates = [references, ...outputs].flatMap((text) => {
    const characters = text.match(UNSPACED)?.length;
    return characters ? (text.match(BETWEEN)?.length ?? 0) / characters : [];
  });
  const most = Math.max(...rates);
  return most > SEGMENTED && Math.min(...rates) < (2 / 3) * most;
}

/** Spaces between words in other scripts stay. */
function unsegmented({ references, output }: Segment): Segment {
  return { references: references.map((text) => text.replace(BESIDE, "")), output: output.replace(BESIDE, "") };
}

function refuseLongTexts(column: Column): void {
  if (column.kind !== "text") return;
  const code = column.values.findIndex(({ length }) => length > LONGEST_TEXT);
  if (code < 0) return;
  throw new InputError(
    `the text has ${formatNumber(column.values[code].length, "count")} characters, and the limit for one segment is ${formatNumber(LONGEST_TEXT, "count")}.`,
    "Split it and its counterpart into shorter segments.",
    column.locationOf(column.codes.indexOf(code)),
  );
}

function scoringOf(runs: ReadRun[], { tokenize, primary }: TextSettings): Scoring {
  const [{ rows, segmentAt, isSpeech }] = runs;
  const counts = new Set<number>();
  const sample: string[] = [];
  for (let unit = 0, step = Math.ceil(rows.size / SAMPLE); unit < rows.size; unit++) {
    const { references } = segmentAt(unit);
    counts.add(references.length);
    if (unit % step === 0) sample.push(references[0].slice(0, 1000));
  }
  const all = sample.join(" ");
  const count = (pattern: RegExp): number => all.match(pattern)?.length ?? 0;
  const [unspaced, han] = [count(UNSPACED), count(/\p{sc=Han}/gu)];
  const others = spacedWordsIn(all);
  const level = unspaced > others && count(/ /g) - sample.length < unspaced / 4 ? "char" : "word";
  return {
    tokenizer: tokenize ?? (han > others + unspaced - han ? "zh" : level === "char" ? "char" : "13a"),
    level,
    primary: primary && groupOf(primary) ? primary : isSpeech ? ERROR_RATE[level] : "chrf",
    referenceCount: counts.size === 1 ? [...counts][0] : "var",
    hasShortAnswers: sum(sample.map(wordCount)) <= SHORT_ANSWER_WORDS * sample.length,
  };
}
