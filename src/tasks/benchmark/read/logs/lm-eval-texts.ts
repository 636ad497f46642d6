import { lazy } from "../../../../core/lazy.ts";
import { indexOfLargest } from "../../../../stats/sums.ts";
import type { Texts } from "./fields.ts";
import type { Json } from "./log-format.ts";

const QUESTION_KEYS = ["question", "problem", "query", "prompt"];

/** A sample's texts. Among choices, the output is the one that `metric` took for the model's. */
export function textsOf(sample: Json, metric: string): Texts {
  const { doc, target, resps, filtered_resps: answers } = sample;
  const question = (): unknown => QUESTION_KEYS.map((key) => doc?.[key]).find((text) => typeof text === "string");
  // A multiple-choice question has a log-likelihood for each choice.
  if (Array.isArray(answers) && answers.length > 1 && answers.every(Array.isArray)) {
    const shown = lazy(() => choiceTexts(sample, metric, question()));
    return { input: () => shown().input, reference: () => shown().reference, output: () => shown().output };
  }
  return {
    input: () => question() ?? argumentOf(sample, 0, 0),
    reference: () => target,
    output: () => resps?.[0]?.[0] ?? answers?.[0],
  };
}

function argumentOf({ arguments: requests }: Json, request: number, index: number): string {
  return String(requests?.[`gen_args_${request}`]?.[`arg_${index}`] ?? requests?.[request]?.[index] ?? "");
}

function choiceTexts(sample: Json, metric: string, question: unknown): Record<keyof Texts, unknown> {
  const { target, filtered_resps: answers } = sample;
  // For mutual information, each choice is asked a second time without the question.
  const count = "acc_mutual_info" in sample ? answers.length >> 1 : answers.length;
  const asked = answers.slice(0, count) as unknown[];
  const [contexts, endings] = [0, 1].map((index) => asked.map((_, choice) => argumentOf(sample, choice, index)));
  const likelihoods: number[] = answers.map(([likelihood]: Json) => Number(likelihood));
  if (endings.every((ending) => ending === endings[0]) && contexts.some((context) => context !== contexts[0]))
    return blankTexts(contexts, endings[0], indexOfLargest(likelihoods.slice(0, count)), sample[metric]);

  // The space between a question and its choice is not part of the choice's length.
  const choices = endings.every((ending) => ending.startsWith(" "))
    ? endings.map((ending) => ending.slice(1))
    : endings;
  const merits = choices.map((choice, index) => {
    if (metric === "acc_norm") return likelihoods[index] / [...choice].length;
    if (metric === "acc_bytes") return likelihoods[index] / new TextEncoder().encode(choice).length;
    return likelihoods[index] - (metric === "acc_mutual_info" ? likelihoods[count + index] : 0);
  });
  return {
    input: question ?? contexts[0],
    reference: /^\d+$/.test(String(target)) ? (choices[Number(target)] ?? target) : target,
    output: choices[indexOfLargest(merits)],
  };
}

/**
 * In WinoGrande the choices are in the context, and the same ending follows each. The log does not name the right one,
 * but the score does if there are two.
 */
function blankTexts(contexts: string[], ending: string, picked: number, score: unknown): Record<keyof Texts, unknown> {
  const words = contexts.map((context) => context.split(/(?<=\s)/));
  const shared = Math.max(
    0,
    words[0].findIndex((word, at) => words.some((own) => own[at] !== word)),
  );
  const choices = words.map((own) => own.slice(shared).join(""));
  const right = Number(score) === 1 ? picked : choices.length === 2 ? 1 - picked : -1;
  return {
    input: `${words[0].slice(0, shared).join("")}_${ending}`,
    reference: choices[right],
    output: choices[picked],
  };
}
