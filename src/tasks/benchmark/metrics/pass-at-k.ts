import type { Measures } from "../../../engine/measures.ts";
import { combine } from "../../../engine/measures.ts";
import { FRACTION } from "../../../formula/metric.ts";
import type { Outcome, Passes, Summary, Units } from "../units.ts";
import { questionMean } from "./question-mean.ts";

/** C(some, k) / C(attempts, k): the chance that k attempts, drawn without replacement, are all among `some` of them. */
export function chanceAllAmong(some: number, attempts: number, k: number): number {
  if (some < k) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= (some - drawn) / (attempts - drawn);
  return chance;
}

/** pass@k, which is the unbiased estimate of Chen et al. (2021), and pass^k. */
export function passesAt(k: number, outcome: Outcome): Measures<Summary> {
  const shared = { ...FRACTION, page: "pass_at_k", sameAs: k === 1 ? outcome.id : undefined };
  const attempts = k === 1 ? "one attempt" : `${k} attempts`;
  return combine(
    questionMean(
      {
        ...shared,
        id: `pass@${k}`,
        name: `pass@${k}`,
        symbol: `\\text{pass@}${k}`,
        meaning:
          k === 1
            ? "The chance that a single attempt at a question passes."
            : `The chance that at least one of ${attempts} at a question passes.`,
      },
      outcome,
      {
        symbol: `\\left[1 - \\binom{a_q - c_q}{${k}} / \\binom{a_q}{${k}}\\right]`,
        meaning: `the chance of a pass in ${attempts}, for a question with a attempts of which c passed`,
        values: eachQuestion((passed, all) => (k === 1 ? passed / all : 1 - chanceAllAmong(all - passed, all, k))),
      },
    ),
    questionMean(
      {
        ...shared,
        id: `pass^${k}`,
        name: `pass^${k}`,
        symbol: `\\text{pass}^{${k}}`,
        meaning:
          k === 1
            ? "With one attempt, this is the same as pass@1."
            : `The chance that all of ${attempts} at a question pass.`,
      },
      outcome,
      {
        symbol: `\\binom{c_q}{${k}} / \\binom{a_q}{${k}}`,
        meaning: `the chance of no failure in ${attempts}, for a question with a attempts of which c passed`,
        values: eachQuestion((passed, all) => chanceAllAmong(passed, all, k)),
      },
    ),
  );
}

/** The values are kept, since a term's value and its influence both ask for them. */
function eachQuestion(chance: (passed: number, attempts: number) => number): (units: Units) => Float64Array {
  const known = new WeakMap<Units, Float64Array>();
  return (units) => {
    const { passed, attempts } = units.passes as Passes;
    const values =
      known.get(units) ??
      new Float64Array(units.size).map((_, question) =>
        attempts[question] ? chance(passed[question], attempts[question]) : Number.NaN,
      );
    known.set(units, values);
    return values;
  };
}
