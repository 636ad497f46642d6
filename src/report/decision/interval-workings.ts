import { formatNumber } from "../../core/format.ts";
import type { End, Estimate } from "../../evaluate/estimate.ts";
import { endsOf } from "../../evaluate/estimate.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Working } from "../../results/report.ts";
import { termWith } from "../../results/working.ts";
import type { Interval } from "../../stats/intervals.ts";
import { Z_95 } from "../../stats/levels.ts";

type Formula = Pick<Working, "formula" | "meaning" | "terms">;

/** The two ends of an interval, by the formula that gave them. */
export function intervalWorkings(estimate: Estimate, locale: Locale): Working[] {
  const own = locale.decision.ends;
  const { name, format } = estimate.metric;
  return endsOf(estimate).map((from, end) => {
    const side = end ? "high" : "low";
    return {
      id: `interval-${side}`,
      symbol: `\\text{${own.symbols[side]}}`,
      name: own[side]({ metric: name }),
      format,
      ...(rescaledEnd(estimate, end, locale) ??
        wilsonEnd(estimate, from, end, locale) ??
        waldEnd(estimate, from, end, locale)),
    };
  });
}

function rescaledEnd({ rescaled, value }: Estimate, end: number, locale: Locale): Formula | undefined {
  if (!rescaled) return undefined;
  const own = locale.decision.ends;
  const { source, rate } = rescaled;
  const { name, format } = source.metric;
  return {
    formula: "v + rate * (end - other)",
    meaning: own.rescaled({ metric: name }),
    terms: {
      v: termWith("v", own.value, value),
      rate: termWith("c", own.rate({ metric: name }), rate),
      end: termWith("e", own[end ? "high" : "low"]({ metric: name }), (source.interval as Interval)[end], format),
      other: termWith("u", name, source.value, format),
    },
  };
}

function criticalTerm({ critical }: End, locale: Locale): Working["terms"][string] {
  const own = locale.decision.ends;
  return critical === Z_95 ? termWith("z", own.z, critical) : termWith("t", own.t, critical);
}

function wilsonEnd(
  { metric, proportion, degrees }: Estimate,
  from: End,
  end: number,
  locale: Locale,
): Formula | undefined {
  const own = locale.decision.ends;
  const { centre, standardError: error, allowsFor, trials = proportion?.trials } = from;
  const formula = `(k + z^2 / 2 ${end ? "+" : "-"} z * sqrt(k * (n - k) / n + z^2 / 4)) / (n + z^2)`;
  const z = criticalTerm(from, locale);
  if (proportion && degrees === Number.POSITIVE_INFINITY) {
    const k = termWith("k", own.successes, Number((proportion.share * proportion.trials).toPrecision(14)), "count");
    const n = termWith("n", own.trials, proportion.trials, "count");
    return { formula, meaning: end ? own.wilsonHigh : own.wilsonLow, terms: { k, n, z } };
  }
  if (!trials) return undefined;
  const k = termWith("k", own.effectiveSuccesses, centre * trials);
  if (allowsFor === "bound")
    return { formula, meaning: own.nearBound, terms: { k, n: termWith("n", own.independentUnits, trials), z } };
  return {
    formula,
    meaning: allowsFor
      ? own.aroundCorrected({ error, centre: formatNumber(centre, metric.format) })
      : own.aroundValue({ error }),
    terms: { k, n: termWith("n", own.effectiveTrials, trials), z },
  };
}

function waldEnd({ metric, method, bias }: Estimate, from: End, end: number, locale: Locale): Formula {
  const own = locale.decision.ends;
  const { centre: value, standardError, critical, allowsFor } = from;
  const [lowest, highest] = metric.range;
  const terms = {
    v: termWith("v", allowsFor === "tail" ? own.withExtreme : allowsFor ? own.lessBias : own.value, value),
    t: criticalTerm(from, locale),
    error: termWith("\\mathrm{SE}", own.error, standardError),
  };
  const margin = "t * error";
  if (bias !== undefined) {
    const formula = end ? `min(max(v - bias / 2 + ${margin}, v), ${highest})` : `max(v - bias - ${margin}, 0)`;
    return { formula, meaning: own.corrected, terms: { ...terms, bias: termWith("b", own.bias, bias) } };
  }
  const isInside = value > (lowest ?? Number.NEGATIVE_INFINITY) && value < (highest ?? Number.POSITIVE_INFINITY);
  if (method === "t" || method === "delong" || !isInside || (lowest === null && highest === null)) {
    const [plain, bound] = [`v ${end ? "+" : "-"} ${margin}`, metric.range[end]];
    const isCut = bound !== null && Math.abs(bound - value) < critical * standardError;
    return {
      formula: isCut ? `${end ? "min" : "max"}(${plain}, ${bound})` : plain,
      meaning: end ? own.plusMargin : own.minusMargin,
      terms,
    };
  }
  const above = lowest ? `(v ${lowest < 0 ? "+" : "-"} ${Math.abs(lowest)})` : "v";
  const below = `(${highest} - v)`;
  const start = lowest ? `${lowest} + ` : "";
  const [toward, away] = end ? ["", "-"] : ["-", ""];
  const meaning = lowest === null || highest === null ? own.onLogScale : own.onLogitScale;
  if (highest === null) return { formula: `${start}${above} * exp(${toward}${margin} / ${above})`, meaning, terms };
  if (lowest === null) return { formula: `${highest} - ${below} * exp(${away}${margin} / ${below})`, meaning, terms };
  const width = highest - lowest === 1 ? "" : `${highest - lowest} * `;
  return {
    formula: `${start}${width}${above} / (${above} + ${below} * exp(${away}${width}${margin} / (${above} * ${below})))`,
    meaning,
    terms,
  };
}
