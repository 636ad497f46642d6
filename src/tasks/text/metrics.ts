import { type MetricDeclaration, type MetricFamily, unitMean } from "../../engine/families.ts";
import { eachUnit, type PerUnit, Totals } from "../../engine/totals.ts";
import { FRACTION } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { chrfOf, chrfOverlaps } from "../shared/overlap/counts.ts";
import { bleu, chrf } from "../shared/overlap/metrics.ts";
import { totalOf } from "../shared/pooled-terms.ts";
import type { Level } from "./score/segment.ts";
import { editsAt, type Scoring, type Summary, type Units } from "./units.ts";

type Words = Locale["text"];
type Family = MetricFamily<Units, Summary>;

export const ERROR_RATE = { word: "wer", char: "cer" } as const;

/** The metrics that belong together, by the section that shows them. */
export const GROUPS = {
  chrf: ["chrf"],
  bleu: ["bleu"],
  rouge: ["rougeL", "rouge1", "rouge2"],
  "error-rates": ["wer", "wer_normalized", "cer", "cer_normalized"],
  answers: ["exact_match", "token_f1"],
};
export type Group = keyof typeof GROUPS;

export function groupOf(metric: string): Group | undefined {
  return (Object.keys(GROUPS) as Group[]).find((group) => GROUPS[group].includes(metric));
}

export function headlineOf({ primary, level, hasShortAnswers }: Scoring): string[] {
  const errorRates = level === "char" ? ["cer", "cer_normalized"] : ["wer", "wer_normalized", "cer"];
  const group = groupOf(primary);
  let others = ["chrf", "bleu", "rougeL"];
  if (group === "error-rates") others = errorRates;
  else if (group === "rouge") others = GROUPS.rouge;
  else if (group === "answers" || hasShortAnswers) others = GROUPS.answers;
  return [...new Set([primary, ...others])];
}

export function familiesIn({ overlap, text: say }: Locale): Family[] {
  return [
    bleu(overlap),
    chrf(overlap),
    { terms: { n: { ...totalOf("1", "n"), meaning: say.segments.many } } },
    meanScore(say, "rouge1", "rouge", "F^{(1)}_i"),
    meanScore(say, "rouge2", "rouge", "F^{(2)}_i"),
    meanScore(say, "rougeL", "rouge", "F^{(L)}_i"),
    errorRates(say, "word"),
    errorRates(say, "char"),
    exactMatch(say),
    meanScore(say, "token_f1", "exact_match", "F_i"),
  ];
}

/** Each segment's own score, by the id of the metric, where its values do not hold that already. */
const OF_ONE_SEGMENT: PerUnit<Units> = {
  chrf: eachUnit<Units>(({ values }, unit) =>
    editsAt(values, "char", unit) ? chrfOf(chrfOverlaps((tally) => values[tally][unit])) : 1,
  ),
  wer: "(word_substitution + word_deletion + word_insertion) / max(1, words)",
  wer_normalized: "wordPlainEdits / max(1, wordsPlain)",
  cer: "(char_substitution + char_deletion + char_insertion) / max(1, chars)",
  cer_normalized: "charPlainEdits / max(1, charsPlain)",
  exact_match: "exact",
};

function meanScore(say: Words, id: keyof Words["metrics"], page: string, scoreSymbol: string): Family {
  const { name, meaning } = say.metrics[id];
  return unitMean(
    id,
    { ...FRACTION, name, meaning, page },
    { value: id, symbol: `\\sum_i ${scoreSymbol}`, meaning: say.terms.eachScore({ name }) },
  );
}

export function errorRates({ terms, metrics: say }: Words, level: Level): Family {
  const id = ERROR_RATE[level];
  const meaning = terms[level];
  const mark = level === "char" ? "_c" : "";
  const rate = {
    better: "lower",
    range: [0, null],
    format: "percent",
    page: "wer",
    undefinedWhen: meaning.none,
  } satisfies Partial<MetricDeclaration>;
  return {
    terms: {
      [`${level}_substitutions`]: { ...totalOf(`${level}_substitution`, `S${mark}`), meaning: meaning.substitutions },
      [`${level}_deletions`]: { ...totalOf(`${level}_deletion`, `D${mark}`), meaning: meaning.deletions },
      [`${level}_insertions`]: { ...totalOf(`${level}_insertion`, `I${mark}`), meaning: meaning.insertions },
      [`reference_${level}s`]: { ...totalOf(`${level}s`, `N${mark}`), meaning: meaning.length },
      [`normalized_${level}_edits`]: { ...totalOf(`${level}PlainEdits`, `E'${mark}`), meaning: terms.normalizedEdits },
      [`normalized_${level}s`]: { ...totalOf(`${level}sPlain`, `N'${mark}`), meaning: meaning.normalizedLength },
    },
    metrics: {
      [id]: {
        ...rate,
        ...say[id],
        formula: `(${level}_substitutions + ${level}_deletions + ${level}_insertions) / reference_${level}s`,
      },
      [`${id}_normalized`]: {
        ...rate,
        ...say[`${id}_normalized`],
        symbol: `\\text{${id.toUpperCase()}}'`,
        formula: `normalized_${level}_edits / normalized_${level}s`,
      },
    },
  };
}

function exactMatch(say: Words): Family {
  return unitMean(
    "exact_match",
    { ...FRACTION, ...say.metrics.exact_match, symbol: "\\text{EM}", estimate: "proportion" },
    { value: "exact", symbol: "E", meaning: say.terms.exact },
    { total: "exact" },
  );
}

export interface SegmentScores {
  metric: string;
  name: string;
  values: Float64Array;
  isError: boolean;
}

/** Each segment's own score on the primary metric. BLEU is often 0 for one sentence, so chrF stands in for it. */
export function segmentScores(units: Units, say: Words): SegmentScores {
  const metric = units.scoring.primary === "bleu" ? "chrf" : units.scoring.primary;
  return {
    metric,
    name: metric === "chrf" ? "chrF" : say.metrics[metric as keyof Words["metrics"]].name,
    values: new Totals(units, undefined, OF_ONE_SEGMENT).values(metric),
    isError: groupOf(metric) === "error-rates",
  };
}
