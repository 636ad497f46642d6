// Scores that are not a plain mean over the questions. Each is a formula over totals of what the questions tally.

import { measuresOf } from "../../../engine/families.ts";
import type { Measures, Term } from "../../../engine/measures.ts";
import { Scope, through } from "../../../engine/measures.ts";
import { weighed } from "../../../engine/totals.ts";
import type { Metric } from "../../../formula/metric.ts";
import { texText } from "../../../formula/tex-text.ts";
import { benchmark as words } from "../../../locales/en/benchmark.ts";
import { en } from "../../../locales/en/index.ts";
import { bleu, chrf } from "../../shared/overlap/metrics.ts";
import type { Tallies } from "../../shared/tallies.ts";
import { tallied, tallyTerm } from "../../shared/tallies.ts";
import type { Outcome, Pooling, Summary } from "../units.ts";
import { isFraction } from "../units.ts";
import { LABEL_SCORES } from "./pooled-labels.ts";
import type { Pooled, Totals } from "./pooling.ts";
import { termName } from "./question-mean.ts";

const LIKELIHOOD = {
  nll: { ...tallyTerm("nll", "L", "the negative log-likelihoods of the texts, added up"), format: "quantity" },
  length: tallyTerm("length", "N", "the texts’ length in words or bytes, or their number where the log has no length"),
} satisfies Pooled["terms"];

function overlap(family: typeof bleu): Pooled {
  const {
    terms,
    metrics: [{ formula, meaning, range, format }],
  } = through(measuresOf(en.engine, family(en.overlap)), ({ size, tallies, weights }: Totals) =>
    weighed({ size, values: tallies }, weights),
  );
  return {
    terms,
    metric: { formula, meaning, range, format, page: "pooled_overlap" },
    ownValue: { name: words.ownValue.chrf, kind: "fraction", better: "higher" },
  };
}

const POOLED: Record<Pooling, Pooled> = {
  weighted: {
    terms: {
      earned: {
        ...tallyTerm("earned", "\\sum_q w_q s_q", "each question’s score times its weight, added up"),
        format: "quantity",
      },
      weight: { ...tallyTerm("weight", "\\sum_q w_q", "the questions’ weights, added up"), format: "quantity" },
    },
    metric: {
      formula: "earned / weight",
      meaning:
        "The mean score, with each question weighted as its log does: by its instructions, its assertions or its subtask.",
      range: [0, 1],
      format: "percent",
      page: "weighted_score",
    },
  },
  perplexity: {
    terms: LIKELIHOOD,
    metric: {
      formula: "exp(nll / length)",
      meaning: "How unsure the model is of the true text, as a number of equally likely choices at each step.",
      range: [1, null],
      format: "quantity",
      page: "perplexity",
    },
    ownValue: { name: words.ownValue.perplexity, kind: "rating", better: "lower" },
  },
  bits: {
    terms: LIKELIHOOD,
    metric: {
      formula: "nll / (length * ln(2))",
      meaning: "How many bits the model needs to encode one byte of the true text.",
      range: [0, null],
      format: "quantity",
      page: "perplexity",
    },
    ownValue: { name: words.ownValue.bits, kind: "rating", better: "lower" },
  },
  ...LABEL_SCORES,
  bleu: overlap(bleu),
  chrf: overlap(chrf),
};

function pooledMetric(outcome: Outcome): Metric {
  const { id, title, better, pooling = "weighted" } = outcome;
  const isRating = pooling === "weighted" && !isFraction(outcome);
  return {
    ...POOLED[pooling].metric,
    ...(isRating && { range: [null, null], format: "quantity" }),
    id,
    name: title,
    symbol: texText(title),
    better,
    lacksDirection: better === "neither" || undefined,
    undefinedWhen: `none of these questions has a value for ${outcome.name}`,
  };
}

/** Its terms get the score's id, since a run may have two scores that are pooled alike. */
export function pooledScore(outcome: Outcome, index: number): Measures<Summary> {
  const { terms } = POOLED[outcome.pooling ?? "weighted"];
  const renamed = (name: string): string =>
    name in terms ? `${name}_${termName(outcome.id, outcome.reduction)}` : name;
  const metric = pooledMetric(outcome);
  const known = new WeakMap<Summary, Totals>();
  const totalsOf = (summary: Summary): Totals => {
    const { units, size, weights } = summary;
    if (!known.has(summary)) known.set(summary, tallied(units.scores[index].tallies ?? {}, size, weights));
    return known.get(summary) as Totals;
  };
  const hasValues = ({ units, weights }: Summary): boolean =>
    units.scores[index].means.some((mean, question) => !Number.isNaN(mean) && weights?.[question] !== 0);
  const own = Object.entries(through({ terms, metrics: [] }, totalsOf).terms).map(
    ([name, term]): [string, Term<Summary>] => [
      renamed(name),
      {
        ...term,
        value: (summary) => (hasValues(summary) ? term.value(summary) : { reason: metric.undefinedWhen ?? "" }),
      },
    ],
  );
  return { terms: Object.fromEntries(own), metrics: [{ ...metric, formula: metric.formula.replace(/\w+/g, renamed) }] };
}

export function pooledValue(pooling: Pooling, tallies: Tallies<string>, size: number): number {
  const { terms, metric } = POOLED[pooling];
  return new Scope({ terms, metrics: [] }, tallied(tallies, size, undefined)).measure(metric).value ?? Number.NaN;
}

export function ownValueOf(pooling: Pooling): Pooled["ownValue"] {
  return POOLED[pooling].ownValue;
}

/** What the value of a single question is called. */
export function ownValueName({ pooling, title }: Outcome): string {
  return (pooling && ownValueOf(pooling)?.name) ?? title;
}

export function evenlyWeighted(values: Float64Array): Tallies<string> {
  return { earned: values.map((value) => value || 0), weight: values.map((value) => Number(!Number.isNaN(value))) };
}
