import type { Measures } from "../../../engine/measures.ts";
import { texText } from "../../../formula/tex-text.ts";
import type { Outcome, Summary, UsageKind } from "../units.ts";
import { formatOf, isFraction } from "../units.ts";
import { questionMean } from "./question-mean.ts";

const USAGE_MEANINGS: Record<UsageKind, string> = {
  tokens: "The mean number of tokens that an attempt uses.",
  cost: "The mean cost of an attempt.",
  latency: "The mean time that an attempt takes.",
};

/** The mean over questions of the mean over attempts, so that a question tried more often does not count for more. */
export function meanScore(outcome: Outcome, index: number): Measures<Summary> {
  const { id, title, kind, better, isRepeated } = outcome;
  const name = `“${outcome.name}”`;
  const isPassRate = kind === "pass-or-fail";
  const meaning = isPassRate
    ? isRepeated
      ? `The share of a question’s attempts that score 1 on ${name}, averaged over the questions.`
      : `The share of questions that score 1 on ${name}.`
    : `The mean of ${name} over the questions.`;
  return questionMean(
    {
      id,
      name: title,
      symbol: texText(title),
      meaning,
      better,
      lacksDirection: better === "neither" || undefined,
      range: isFraction(outcome) ? [0, 1] : [null, null],
      format: formatOf(outcome),
      page: "mean_score",
    },
    outcome,
    {
      symbol: isRepeated ? "\\bar s_q" : "s_q",
      meaning: isRepeated
        ? "a question’s mean score over its attempts"
        : isPassRate
          ? "a question’s score, 1 or 0"
          : "a question’s score",
      values: ({ scores }) => scores[index].means,
    },
  );
}

export function meanUsage(outcome: Outcome, index: number): Measures<Summary> {
  const { id, name, kind } = outcome;
  return questionMean(
    {
      id,
      name,
      symbol: texText(name),
      meaning: USAGE_MEANINGS[kind as UsageKind],
      better: "lower",
      range: [0, null],
      format: "quantity",
      page: "usage",
    },
    outcome,
    { symbol: `${kind[0]}_q`, meaning: `a question’s ${kind} per attempt`, values: ({ usage }) => usage[index].means },
  );
}
