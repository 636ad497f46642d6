// Attempts that stop at the first pass are no random draws: an easy question gets one, and its failures are never seen.
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { sum } from "../../../stats/sums.ts";
import type { Column } from "../../../table/table.ts";
import { numbersOf } from "../../../table/values/numbers.ts";
import { chanceAllAmong } from "../metrics/means.ts";
import type { BenchmarkSettings } from "../units.ts";
import type { Attempts } from "./attempts.ts";
import { groupRows } from "./group-rows.ts";

const BEYOND_CHANCE = 0.01;
/** A few questions may have been run again by hand. */
const MOST_EXCEPTIONS = 0.1;

/** The rows that the setting `attempts` keeps, or nothing for all. Without it, retries are refused. `numbering` gives their order. */
export function chosenAttempts(
  { ids, size, scores, file }: Attempts,
  numbering: Column | undefined,
  { attempts, missing }: BenchmarkSettings,
): Uint32Array | undefined {
  if (attempts === "all") return undefined;
  const { count, groupOf } = groupRows(ids, size);
  if (count === size) return undefined;
  const questions = Array.from({ length: count }, (): number[] => []);
  for (let row = 0; row < size; row++) questions[groupOf[row]].push(row);
  const numbers = numbering && numbersOf(numbering);
  if (numbers) for (const rows of questions) rows.sort((first, second) => numbers[first] - numbers[second]);

  const areEven = questions.every(({ length }) => length === questions[0].length);
  for (const { name, values } of areEven ? [] : scores) {
    if (values.some((value) => value && value !== 1)) continue;
    const scored = questions.map((rows) => rows.filter((row) => missing === "zero" || !Number.isNaN(values[row])));
    for (const ending of [1, 0]) {
      const isEnding = (row: number): number => Number((values[row] || 0) === ending);
      const tries = scored.filter(({ length }) => length).map((rows) => rows.map(isEnding));
      if (Math.min(chanceOfOrder(tries), chanceOfLengths(tries)) >= BEYOND_CHANCE) continue;
      if (!attempts) throw retriesFound(name, ending, file);
      // The rows may be in any order, but the attempt that stopped a question was its last.
      if (!numbers && chanceOfOrder(tries) >= BEYOND_CHANCE)
        for (const rows of questions) rows.sort((first, second) => isEnding(first) - isEnding(second));
    }
  }
  return attempts && Uint32Array.from(questions, (rows) => rows.at(attempts === "first" ? 0 : -1) as number).sort();
}

/** At most the chance that so many questions would have their only pass last, if the order said nothing. */
function chanceOfOrder(tries: number[][]): number {
  const passed = tries.filter((own) => own.length > 1 && own.includes(1));
  const stopped = passed.filter((own) => own.indexOf(1) === own.length - 1);
  const exceptions = passed.length - stopped.length;
  if (exceptions > MOST_EXCEPTIONS * passed.length) return 1;
  return Math.exp(exceptions * Math.log(passed.length || 1) - sum(stopped.map(({ length }) => Math.log(length))));
}

/** Where no question passes twice, at most the chance that all those that never pass would have the most attempts. */
function chanceOfLengths(tries: number[][]): number {
  const most = tries.reduce((longest, { length }) => Math.max(longest, length), 0);
  const failed = tries.filter((own) => !own.includes(1));
  const fits = tries.every((own) => (own.includes(1) ? sum(own) === 1 : own.length === most));
  return fits ? chanceAllAmong(tries.filter(({ length }) => length === most).length, tries.length, failed.length) : 1;
}

function retriesFound(name: string, ending: number, file: string): InputError {
  return new InputError(
    `the attempts at a question stop once ${quote(name)} is ${ending}, so their mean is not the score of a single attempt.`,
    "Set `attempts: first` in report.yaml (or --set attempts=first) to score the first attempts, or `attempts: last` for the result after retries. If the attempts are independent, set `attempts: all`.",
    { file },
  );
}
