import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, quote } from "../../../core/wording.ts";
import { wholeCutoffs } from "../../../engine/cutoffs.ts";
import { chosenFor, DESIGN_ROLES, rowTimesIn, slicedColumns } from "../../../engine/kept-columns.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import { unusedSetting } from "../../../engine/task.ts";
import { type Phrase, phrases, said } from "../../../locales/phrases.ts";
import type { Fact, Warning } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import { placeIn } from "../../../table/place.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { idAt } from "../../../table/rows/join.ts";
import { withDistinctIds } from "../../../table/rows/split-runs.ts";
import type { Column, Table } from "../../../table/table.ts";
import { rowsWhere, selectCells } from "../../../table/table.ts";
import { evenlyWeighted } from "../metrics/poolings.ts";
import type { BenchmarkSettings, Outcome, Scored, Units } from "../units.ts";
import { fewestAttempts } from "../units.ts";
import type { Attempts } from "./attempts.ts";
import { addHumanScores, withHumanApart } from "./human.ts";
import { declareOutcomes, directionReadings, directionWarnings } from "./outcomes.ts";
import type { Questions, Totals } from "./questions.ts";
import { firstVarying, questionsOf } from "./questions.ts";
import { attemptsInTable } from "./table-attempts.ts";

const say = phrases.benchmark;

const DEFAULT_KS = [1, 5, 10, 100];

export function benchmarkOfTables(tables: RunTables[], settings: BenchmarkSettings): ReadRuns<Units> {
  if (tables[0].truth) throw needsNoTruth();
  return benchmarkStudy(withDistinctIds(tables.map((own) => [own.id, attemptsInTable(own, settings)])), settings);
}

export function needsNoTruth(): InputError {
  return new InputError(
    "a benchmark's files hold their own scores, so `truth` cannot be used.",
    "Remove it. evalbook grades no answers in this task.",
    { setting: "truth" },
  );
}

export function benchmarkStudy(given: Attempts[], settings: BenchmarkSettings): ReadRuns<Units> {
  const runs = given.map((run) => withHumanApart(run, settings));
  const questions = runs.map((run) => questionsOf(run, settings));
  const outcomes = declareOutcomes(questions, settings);
  const samples = questions.map((own) => sampleOf(own, outcomes, settings));
  const voidingDraws = addHumanScores(questions, samples, outcomes, settings);
  // A table's column may have any name. In logs, acc and acc_norm are different scores, which pass@k would set against each other.
  const ofLogs = samples.filter((_, index) => runs[index].scores.some(({ places }) => places));
  if (new Set(ofLogs.flatMap(({ units }) => units.passes?.outcome ?? [])).size > 1)
    for (const { units } of samples) units.passes = undefined;
  const warnings = samples.flatMap(({ id, warnings }) =>
    warnings.flatMap((own) => (own.voids ? { ...own, voids: [id] } : [])),
  );
  for (const sample of samples) sample.warnings = sample.warnings.filter(({ voids }) => !voids);
  return {
    samples,
    facts: factsOf(questions),
    warnings: [
      ...warnings,
      ...voidingDraws,
      ...lackingAttempts(questions, settings),
      ...lackingScores(questions, samples, settings),
      ...unlikeReductions(questions, [...outcomes.values()]),
      ...directionWarnings([...outcomes.values()]),
      ...unusedKs(samples, settings),
    ],
  };
}

function sampleOf(questions: Questions, outcomes: Map<string, Outcome>, settings: BenchmarkSettings): Sample<Units> {
  const { attempts, size, shownRows } = questions;
  const select = (column: Column): Column => selectCells(column, shownRows);
  const isSteady = (column: Column): boolean => firstVarying(column, questions) < 0;
  const holdsRepeats = attempts.ids.length > 0;
  const grouping = [
    ...slicedColumns(settings).map(({ name }) => name),
    ...DESIGN_ROLES.flatMap((role) => (role === "repeat" ? [] : chosenFor(role, settings))),
  ];
  for (const [index, { name }] of (settings.keep ?? []).entries())
    if (grouping.includes(name)) refuseVarying(attempts.columns[index], questions);
  const units = unitsOf(questions, outcomes, settings);
  const rowTimes = rowTimesIn(attempts.columns, settings);
  return {
    id: attempts.id,
    units,
    size,
    ids: attempts.ids.map(select),
    truths: attempts.truths?.map(select),
    inputHashes: attempts.inputHashes && select(attempts.inputHashes),
    clusters: attempts.clusters && select(attempts.clusters),
    counts: attempts.counts && gather(attempts.counts, shownRows),
    importance: attempts.importance && gather(attempts.importance, shownRows),
    positions: attempts.ids.length || size === attempts.size ? undefined : shownRows,
    possibleIds: () => (attempts.possibleIds?.() ?? []).map(select),
    columns: attempts.columns.map(select),
    rowTimes,
    unanswered: chosenFor("time", settings).length ? unscoredRows(questions, rowTimes) : undefined,
    output: { kind: "scores", values: units.scores[0].means },
    placeOf: units.placeOf,
    holdsRepeats,
    otherColumns: () => attempts.otherColumns().filter(isSteady).map(select),
    tables: [{ ...(attempts.rows ?? { table: fieldsOf(attempts) }), unitOf: questions.questionOf }],
    readings: [...attempts.readings, ...directionReadings(units.scores.map(({ outcome }) => outcome))],
    warnings: [...attempts.warnings, ...questions.warnings, ...partialWarnings(questions, units)],
  };
}

function unscoredRows({ attempts, questionOf }: Questions, time: Column | undefined): Sample["unanswered"] {
  const rows = rowsWhere(questionOf.length, (row) => questionOf[row] < 0);
  if (!rows.length) return [];
  const [ids, counts] = [
    attempts.ids.map((id) => selectCells(id, rows)),
    attempts.counts && gather(attempts.counts, rows),
  ];
  return [{ size: rows.length, counts, ids, time: time && selectCells(time, rows) }];
}

/** What a log says of its attempts. */
function fieldsOf({ file, size, columns, otherColumns }: Attempts): Table {
  const others = otherColumns().filter(({ name }) => !columns.some((kept) => kept.name === name));
  return { file, rowCount: size, columns: [...columns, ...others] };
}

function unitsOf(
  { attempts, size, columns, shownRows }: Questions,
  outcomes: Map<string, Outcome>,
  settings: BenchmarkSettings,
): Units {
  const all = columns.map((column) => {
    const outcome = outcomes.get(column.name) as Outcome;
    const means = column.sums.map((total, question) => total / column.counts[question]);
    return { ...column, outcome, means, tallies: column.tallies ?? (outcome.pooling && evenlyWeighted(means)) };
  });
  const scored = (isUsage: boolean): Scored[] =>
    all
      .filter(({ usage }) => Boolean(usage) === isUsage)
      .map(({ outcome, means, tallies }) => ({ outcome, means, tallies }));
  const isPrimary = ({ outcome }: Scored): number => Number(outcome.id === settings.primary);
  // A score that a log has reduced to one value for each question says nothing of the attempts.
  const passing = all.filter(
    ({ outcome: { kind, better, pooling, isSparse, reduction } }) =>
      kind === "pass-or-fail" && better === "higher" && !pooling && !isSparse && !reduction,
  );
  // With one attempt pass@1 only repeats a score, and would be taken for the first one's.
  // The last of several tries is no single attempt either.
  const single = settings.attempts === "last" ? undefined : passing.find((own) => own === all[0]);
  const counted = passing.find(({ outcome }) => outcome.isRepeated) ?? single;
  const ids = [...outcomes.values()].map(({ id }) => id);
  const ks = (wholeCutoffs(settings) ?? DEFAULT_KS)
    // A log may have a score of its own called pass@1.
    .filter((k) => counted && k <= fewestAttempts(counted.counts) && !ids.includes(`pass@${k}`));

  const { locationOf, file } = attempts;
  return {
    size,
    scores: scored(false).sort((first, second) => isPrimary(second) - isPrimary(first)),
    usage: scored(true),
    passes: counted && {
      outcome: counted.outcome,
      attempts: counted.counts,
      passed: Uint32Array.from(counted.sums),
      ks,
    },
    placeOf: (question) => placeIn(file, locationOf(shownRows[question]), shownRows[question]),
  };
}

function refuseVarying(column: Column, questions: Questions): void {
  const row = firstVarying(column, questions);
  if (row < 0) return;
  const { ids } = questions.attempts;
  throw new InputError(
    `the attempts at the question ${quote(idAt(ids, row))} differ in ${quote(column.name)}, and a slice or a cluster takes whole questions.`,
    `To compare its values, make them runs with ${columnOrFlag("run", column.name)}.`,
    column.locationOf(row),
  );
}

function totalsOfMain({ columns }: Questions, { scores: [{ outcome }] }: Units): Totals {
  return columns.find(({ name }) => name === outcome.name) as Totals;
}

function partialWarnings(questions: Questions, units: Units): Warning<Phrase>[] {
  const { name, meantFor } = totalsOfMain(questions, units);
  const message = say.warnings.partialScore({ name, covered: meantFor, size: units.size });
  return meantFor < units.size ? [{ code: "partial-score", message }] : [];
}

/** A run that has the main score for fewer of its questions than another may have it for the easy ones. */
function lackingScores(runs: Questions[], samples: Sample<Units>[], { missing }: BenchmarkSettings): Warning<Phrase>[] {
  const { name } = totalsOfMain(runs[0], samples[0].units);
  const covered = runs.map(({ columns }) => columns.find((column) => column.name === name)?.meantFor);
  return runs.flatMap(({ size, attempts: { id } }, index) => {
    const own = covered[index] ?? size;
    const fuller = runs.find((other, at) => other.size === size && (covered[at] ?? 0) > own);
    if (!fuller || missing === "skip") return [];
    const message = say.warnings.lacksScore({ run: id, other: fuller.attempts.id, name });
    return { code: "incomplete-run", message, voids: [id] };
  });
}

/** The fewest and the most, by the first score that has several. */
function attemptsPerQuestion({ columns }: Questions): [fewest: number, most: number] {
  const repeated = columns.find(({ usage, attemptsEach: [, most] }) => !usage && most > 1);
  return (repeated ?? columns[0]).attemptsEach;
}

/** Where one run tried every question equally often, another that did not may have lost the attempts that failed. */
function lackingAttempts(runs: Questions[], { missing }: BenchmarkSettings): Warning<Phrase>[] {
  const spans = runs.map(attemptsPerQuestion);
  const even = spans.findIndex(([fewest, most]) => fewest === most && most > 1);
  if (even < 0 || missing === "skip") return [];
  return runs.flatMap(({ attempts: { id } }, index) => {
    const [fewest, most] = spans[index];
    const message = say.warnings.lacksAttempts({ run: id, other: runs[even].attempts.id, fewest, most });
    return fewest < most ? { code: "incomplete-run", message, voids: [id] } : [];
  });
}

function unlikeReductions(runs: Questions[], outcomes: Outcome[]): Warning<Phrase>[] {
  const isInAll = (how: string): boolean => runs.every(({ columns }) => columns.some((own) => own.reduction === how));
  const names = outcomes.filter(({ reduction }) => reduction && !isInAll(reduction)).map(({ id }) => id);
  const message = say.warnings.unlikeReductions({ names });
  return names.length ? [{ code: "reducers-differ", message }] : [];
}

function unusedKs(samples: Sample<Units>[], settings: BenchmarkSettings): Warning<Phrase>[] {
  const k = wholeCutoffs(settings) ?? [];
  const passes = samples.flatMap(({ units }) => units.passes ?? []);
  if (k.length && !passes.length) return [unusedSetting("k", say.unusedK.noPasses)];
  const fewest = Math.min(...passes.map(({ attempts }) => fewestAttempts(attempts)));
  const tooLarge = k.filter((own) => own > fewest);
  return tooLarge.length
    ? [{ code: "too-few-attempts", message: say.unusedK.tooLarge({ ks: tooLarge.map(String), fewest }) }]
    : [];
}

function factsOf(runs: Questions[]): Fact<Phrase>[] {
  const [fewest, most] = extent(runs.flatMap(attemptsPerQuestion));
  const ofLogs = runs.flatMap(({ attempts }) => attempts.facts ?? []);
  // Two runs' phrases are seen to be the same only once they are in words.
  const valuesOf =
    (name: Phrase): Phrase =>
    (locale) =>
      locale.grammar.list([
        ...new Set(ofLogs.filter((fact) => fact.name === name).map(({ value }) => said(value, locale))),
      ]);
  return [
    { name: phrases.engine.task, value: say.facts.benchmark },
    ...[...new Set(ofLogs.map(({ name }) => name))].map((name) => ({ name, value: valuesOf(name) })),
    ...(most > 1
      ? [{ name: say.facts.attempts, value: fewest === most ? String(most) : say.facts.range({ fewest, most }) }]
      : []),
  ];
}
