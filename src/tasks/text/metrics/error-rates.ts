import type { Measures } from "../../../engine/measures.ts";
import { combine } from "../../../engine/measures.ts";
import type { Metric } from "../../../formula/metric.ts";
import { tallyTerm } from "../../shared/tallies.ts";
import type { Level, Tally } from "../score/segment.ts";
import type { Counts } from "../units.ts";

function errorRate(level: Level, id: string, noun: string): Measures<Counts> {
  const name = id.toUpperCase();
  const mark = level === "char" ? "_c" : "";
  const common = {
    better: "lower",
    range: [0, null],
    format: "percent",
    page: "wer",
    undefinedWhen: `the references have no ${noun}`,
  } satisfies Partial<Metric>;
  return {
    terms: {
      [`${level}_substitutions`]: tallyTerm<Tally>(`${level}_substitution`, `S${mark}`, `substituted ${noun}`),
      [`${level}_deletions`]: tallyTerm<Tally>(`${level}_deletion`, `D${mark}`, `deleted ${noun}`),
      [`${level}_insertions`]: tallyTerm<Tally>(`${level}_insertion`, `I${mark}`, `inserted ${noun}`),
      [`reference_${level}s`]: tallyTerm<Tally>(`${level}s`, `N${mark}`, `${noun} in the references`),
      [`normalized_${level}_edits`]: tallyTerm<Tally>(`${level}PlainEdits`, `E'${mark}`, "the edits that remain"),
      [`normalized_${level}s`]: tallyTerm<Tally>(`${level}sPlain`, `N'${mark}`, `${noun} in the normalized references`),
    },
    metrics: [
      {
        ...common,
        id,
        name,
        symbol: `\\text{${name}}`,
        formula: `(${level}_substitutions + ${level}_deletions + ${level}_insertions) / reference_${level}s`,
        meaning: `The ${noun} that are substituted, deleted or inserted, as a share of the ${noun} in the references.`,
      },
      {
        ...common,
        id: `${id}_normalized`,
        name: `Normalized ${name}`,
        symbol: `\\text{${name}}'`,
        formula: `normalized_${level}_edits / normalized_${level}s`,
        meaning: `${name} after both texts are put in lower case and their punctuation is removed.`,
      },
    ],
  };
}

export const errorRates = combine(errorRate("word", "wer", "words"), errorRate("char", "cer", "characters"));
