// A pooled score as a metric of its run.
import { oncePer } from "../../../core/lazy.ts";
import { type MetricFamily, measuresOf, type TermDeclaration } from "../../../engine/families.ts";
import { weighed } from "../../../engine/totals.ts";
import type { Locale } from "../../../locales/locale.ts";
import { described } from "../../shared/pooled-terms.ts";
import { isFraction, type Outcome, type Pooling, type Summary, titleOf, type Units } from "../units.ts";
import { aboutScore, termName } from "./means.ts";
import { POOLINGS } from "./poolings.ts";

/** Its terms read this score's tallies, and get its id, since a run may have two scores that are pooled alike. */
export function pooledScore(outcome: Outcome, index: number, locale: Locale): MetricFamily<Units, Summary> {
  const { id, name, pooling = "weighted", reduction } = outcome;
  const { benchmark: say, overlap, engine } = locale;
  const { terms, metric } = POOLINGS[pooling];
  const renamed = (term: string): string => (term in terms ? `${term}_${termName(id, reduction)}` : term);
  const reason = say.means.noValue({ name });
  const talliesIn = oncePer(({ units, size, weights }: Summary) =>
    weighed({ size, values: units.scores[index].tallies }, weights),
  );
  const hasValues = ({ units, weights }: Summary): boolean =>
    units.scores[index].means.some((mean, question) => !Number.isNaN(mean) && weights?.[question] !== 0);
  const overTallies = measuresOf(engine, { terms: described(terms, { ...say.pooled.terms, ...overlap.terms }) });
  const own = Object.entries(overTallies.terms).map(([term, { symbol, meaning, format, value, influence }]) => {
    const declared: TermDeclaration<Summary> = {
      symbol,
      meaning,
      format,
      value: (summary) => (hasValues(summary) ? value(talliesIn(summary)) : { reason }),
      influence: (summary, item) => influence?.(talliesIn(summary), item),
    };
    return [renamed(term), declared];
  });
  const isRating = pooling === "weighted" && !isFraction(outcome);
  return {
    terms: Object.fromEntries(own),
    metrics: {
      [id]: {
        ...metric,
        ...(isRating && { range: [null, null], format: "quantity" }),
        ...aboutScore(outcome, say),
        formula: metric.formula.replace(/\w+/g, renamed),
        meaning: meaningOf(pooling, locale),
        undefinedWhen: reason,
      },
    },
  };
}

function meaningOf(pooling: Pooling, { benchmark, overlap }: Locale): string {
  if (pooling === "bleu" || pooling === "chrf") return overlap[pooling];
  return benchmark.pooled.meanings[pooling === "mcc_classes" ? "mcc" : pooling];
}

/** What the value of a single question is called. */
export function ownValueName(outcome: Outcome, say: Locale["benchmark"]): string {
  const own = outcome.pooling && POOLINGS[outcome.pooling].ownValue;
  return own ? say.ownValue[own.name] : titleOf(outcome, say);
}
