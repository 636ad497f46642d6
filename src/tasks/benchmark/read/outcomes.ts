import { InputError } from "../../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Reading, Warning } from "../../../results/report.ts";
import { extent } from "../../../stats/sums.ts";
import { CORRECTED } from "../metrics/corrected.ts";
import { POOLINGS } from "../metrics/poolings.ts";
import type { BenchmarkSettings, Outcome, Pooling } from "../units.ts";
import { metricId } from "./attempts.ts";
import type { Direction } from "./direction.ts";
import { directionOfName } from "./direction.ts";
import type { Questions, Totals } from "./questions.ts";

const say = phrases.benchmark;

const MOST_OUTCOMES = 200;
/** Names that would not read as a metric's in a sentence. */
const PASS_NAME = /^(is_?)?(correct|pass|passed|success|resolved|solved|match|includes|choice)$/i;

/** Declares each score and usage once for all runs, by name, so that a metric means the same in each. */
export function declareOutcomes(runs: Questions[], settings: BenchmarkSettings): Map<string, Outcome> {
  const all = runs.flatMap((run) => run.columns.map((column) => ({ run, ...column })));
  const names = [...new Set(all.map(({ name }) => name))];
  if (names.length > MOST_OUTCOMES) {
    throw new InputError(
      `there are ${names.length} different scores, and the limit is ${MOST_OUTCOMES}.`,
      "List those that you need, as in `columns: {outcome: [a, b]}`.",
      {
        file: runs[0].attempts.file,
      },
    );
  }
  const ids = names.map(metricId);
  refuseTwins(names, ids, runs[0].attempts.file);
  const stated = statedDirections(settings, [...ids, ...humanIds(runs)]);

  const declare = (name: string, id: string): Outcome => {
    const own = all.filter((column) => column.name === name);
    const [lowest, highest] = extentOf(own);
    const pooling = poolingOf(own);
    const pooled = pooling && POOLINGS[pooling].ownValue;
    const kind = own[0].usage ?? pooled?.kind ?? kindOf(own);
    const sources: [Outcome["directionFrom"], Direction | undefined][] = [
      ["setting", stated.get(id)],
      ["source", own[0].usage ? "lower" : (pooled?.better ?? own.find((column) => column.better)?.better)],
      ["name", directionOfName(name)],
    ];
    const [directionFrom, better] = sources.find(([, direction]) => direction) ?? [];
    const isLower = better === "lower";
    const zeroed = own.find(({ firstZeroed }) => firstZeroed !== undefined);
    if (zeroed && (isLower || pooled)) throw zeroIsNoFailure(zeroed, zeroed.run);
    const ends = kind === "rating" && !pooled ? [lowest, highest] : [0, 1];
    const isPassRate =
      kind === "pass-or-fail" && !isLower && name === names.find((other) => PASS_NAME.test(other)) && name === names[0];
    return {
      id,
      name,
      isPassRate,
      pooling,
      reduction: own[0].reduction,
      kind,
      better: better ?? "neither",
      directionFrom,
      ideal: ends[isLower ? 0 : 1],
      isRepeated: own.some(({ attemptsEach: [, most] }) => most > 1),
      isPartial: own.some(({ counts }) => counts.includes(0)),
      isSparse: own.some(({ isSparse }) => isSparse) || undefined,
    };
  };
  return new Map(names.map((name, index) => [name, declare(name, ids[index])]));
}

export function extentOf(columns: Pick<Totals, "values">[]): [number, number] {
  return extent(columns.flatMap(({ values }) => extent(values)).filter(Number.isFinite));
}

export function kindOf(columns: Pick<Totals, "values">[]): Outcome["kind"] {
  if (columns.every(({ values }) => values.every((value) => !value || value === 1))) return "pass-or-fail";
  const [lowest, highest] = extentOf(columns);
  return lowest >= 0 && highest <= 1 ? "fraction" : "rating";
}

/** A plain mean is a weighted one whose weights are equal. Any other two ways to add up are different metrics. */
function poolingOf(columns: (Totals & { run: Questions })[]): Pooling | undefined {
  const [first] = columns;
  const other = columns.find(({ pooling = "weighted" }) => pooling !== (first.pooling ?? "weighted"));
  if (!other) return columns.find(({ pooling }) => pooling)?.pooling;
  throw new InputError(
    `the score ${quote(first.name)} is not added up as it is in ${first.run.attempts.file}, so the two are different metrics.`,
    "Report the runs apart, or list only their other scores under `columns: {outcome}`.",
    { file: other.run.attempts.file },
  );
}

function zeroIsNoFailure({ name, firstZeroed = 0 }: Totals, { attempts }: Questions): InputError {
  return new InputError(
    `the score ${quote(name)} is missing, and \`missing: zero\` would not count that as a failure on this score.`,
    "Set `missing: skip`, or list only the other scores under `columns: {outcome}`.",
    attempts.locationOf(firstZeroed),
  );
}

/** The two names by which a setting may speak of people's scores. */
export function humanIds(runs: Questions[]): string[] {
  const names = runs.flatMap(({ attempts }) => attempts.human?.name ?? []);
  return names.length ? [CORRECTED, ...new Set(names.map(metricId))] : [];
}

function statedDirections(settings: BenchmarkSettings, ids: string[]): Map<string, Direction> {
  const stated = new Map<string, Direction>();
  for (const direction of ["higher", "lower"] as const) {
    const setting = `${direction}IsBetter` as const;
    for (const id of new Set(settings[setting]?.map(metricId))) {
      if (!ids.includes(id)) {
        const remedy = `${didYouMean(id, ids)}The scores are ${quoteList(ids, 20)}.`;
        throw new InputError(`there is no score called ${quote(id)}.`, remedy, { setting });
      }
      if (stated.has(id)) {
        const problem = `${quote(id)} is under both \`higherIsBetter\` and \`lowerIsBetter\`.`;
        throw new InputError(problem, "Keep it under one of them.", { setting });
      }
      stated.set(id, direction);
    }
  }
  return stated;
}

function refuseTwins(names: string[], ids: string[], file: string): void {
  const twin = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (twin < 0) return;
  throw new InputError(
    `the scores ${quoteList([names[ids.indexOf(ids[twin])], names[twin]])} would both be the metric ${ids[twin]}.`,
    "Rename one, or list only one under `columns: {outcome}`.",
    { file },
  );
}

/** Says which way each score is better, unless that is the usual way and nobody need ask. */
export function directionReadings(outcomes: Outcome[]): Reading<Phrase>[] {
  return outcomes.flatMap(({ name, better, directionFrom }) => {
    if (better === "neither" || (better === "higher" && directionFrom !== "setting")) return [];
    const why =
      directionFrom === "setting"
        ? say.why.settingGiven({ setting: `${better}IsBetter` })
        : say.why[directionFrom === "name" ? "directionInName" : "directionInSource"];
    return { subject: say.read.direction[better], source: say.read.score({ name }), why };
  });
}

export function directionWarnings(outcomes: Outcome[]): Warning<Phrase>[] {
  const names = outcomes.filter(({ better }) => better === "neither").map(({ id }) => id);
  const message = say.warnings.directionUnknown({ names, count: names.length, first: names[0] });
  return names.length ? [{ code: "direction-unknown", message }] : [];
}
