import {
  absoluteErrors,
  areRatings,
  biased,
  correlations,
  cumulative,
  defineTask,
  density,
  type Finding,
  formatNumber,
  groupMeans,
  histogram,
  holdsRatings,
  metricBars,
  numbers,
  orderFigure,
  orderSection,
  outliersDominate,
  paragraph,
  type RunContext,
  ranksWell,
  type SectionDeclaration,
  type Sections,
  squaredErrors,
  type TaskDeclaration,
  texText,
  unevenErrors,
  unrelatedToPeople,
  type Warning,
  type Working,
  whyQuantities,
} from "./kit.ts";

type Locale = RunContext["locale"];
type Declared<Key extends keyof TaskDeclaration> = NonNullable<TaskDeclaration[Key]>;

/** An R² this near 0 is that of the mean, apart from rounding. */
const NO_GAIN = 1e-12;

const uneven = unevenErrors("error", "prediction", "patterns");

export const regression = defineTask((locale) => ({
  id: "regression",
  title: locale.regression.title,
  roles: { truth: numbers(), prediction: numbers() },
  recogniseTables: whyQuantities,
  isFallback: true,
  perUnit: { error: "truth - prediction", miss: "abs(error)", relative_miss: "abs(error / truth)" },
  terms: termsIn(locale),
  metrics: metricsIn(locale),
  headline: (units) =>
    areRatings(units)
      ? ["spearman", "kendall", "pearson", "mae"]
      : ["rmse", "mae", "r2", ...(holdsRatings(units) ? ["spearman"] : [])],
  dummy: {
    answers: { prediction: "mean(truth)" },
    describe: ({ totals }) => ({
      name: locale.regression.dummy.name,
      description: locale.regression.dummy.description({ mean: totals.mean("truth") }),
    }),
  },
  loss: { value: "miss", name: locale.regression.absoluteError, metrics: ["mae", "mse", "rmse"] },
  facts(runs) {
    const ends = runs.flatMap((totals) => totals.extent("truth"));
    const [lowest, highest] = [Math.min(...ends), Math.max(...ends)].map((end) => formatNumber(end, "quantity"));
    return [
      {
        name: locale.regression.trueValues,
        value: lowest === highest ? lowest : locale.engine.range({ lowest, highest }),
      },
    ];
  },
  figures: figuresIn(locale),
  sections: sectionsIn(locale),
  findings: [nearTheMean, uneven, offset],
  warnings: [
    noBetterThanTheMean,
    (context) => (areRatings(context.summary.units) ? unrelatedToPeople(context) : []),
    outliersDominate("error"),
  ],
  overSums: {
    headline: ["rmse", "mae", "r2"],
    dummyTerms: { squared_error: "truth_spread", error_spread: "truth_spread", truth_spread: "truth_spread" },
    figures: { baseline: baselineBars(locale, {}) },
    sections: sectionsOverSums(sectionsIn(locale), locale),
    findings: [nearTheMean],
    warnings: [noBetterThanTheMean],
  },
}));

function termsIn(locale: Locale): Declared<"terms"> {
  const { terms: meaning, zeroTruth, tinyTruth } = locale.regression;
  return {
    ...squaredErrors("error", locale).terms,
    ...absoluteErrors("error", locale).terms,
    middle_error: {
      value: "median(miss)",
      symbol: "\\operatorname{median}_i \\lvert y_i - \\hat y_i \\rvert",
      meaning: meaning.middleError,
    },
    largest_error: {
      value: "largest(miss)",
      symbol: "\\max_i \\lvert y_i - \\hat y_i \\rvert",
      meaning: meaning.largestError,
    },
    relative_error: {
      value: "sum(relative_miss)",
      symbol: "\\sum_i \\lvert y_i - \\hat y_i \\rvert / \\lvert y_i \\rvert",
      meaning: meaning.relativeError,
      undefinedWhen: ({ totals }) => (totals.sum("truth == 0") ? zeroTruth : tinyTruth),
    },
    error_spread: {
      value: "comoment(error, error)",
      symbol: "\\sum_i (e_i - \\bar e)^2",
      meaning: meaning.errorSpread,
    },
    ...correlations(locale).terms,
  };
}

function metricsIn(locale: Locale): Declared<"metrics"> {
  const { metrics: say, constantTruth, squaredCorrelation } = locale.regression;
  const size = { better: "lower", range: [0, null] } satisfies Partial<Declared<"metrics">[string]>;
  const share = {
    better: "higher",
    range: [null, 1],
    format: "decimal",
    undefinedWhen: constantTruth,
  } satisfies Partial<Declared<"metrics">[string]>;
  return {
    ...squaredErrors("error", locale).metrics,
    ...absoluteErrors("error", locale).metrics,
    median_ae: { ...size, ...say.medianError, formula: "middle_error", symbol: "\\text{MedAE}" },
    max_error: {
      ...size,
      ...say.largestError,
      formula: "largest_error",
      symbol: texText(locale.regression.symbols.maxError),
      page: "median_ae",
      estimate: "extreme",
    },
    mape: { ...size, ...say.mape, formula: "relative_error / n", format: "percent", estimate: "mean" },
    r2: {
      ...share,
      ...say.r2,
      formula: "1 - squared_error / truth_spread",
      symbol: "R^2",
      rival: { formula: "joint_spread ^ 2 / (truth_spread * prediction_spread)", description: squaredCorrelation },
    },
    explained_variance: {
      ...share,
      ...say.explainedVariance,
      formula: "1 - error_spread / truth_spread",
      symbol: "\\text{EV}",
    },
    ...correlations(locale).metrics,
  };
}

function figuresIn(locale: Locale): Declared<"figures"> {
  const { regression, errorSizes } = locale;
  const { figures: say, axes, metrics, absoluteError } = regression;
  const truth = { value: "truth", title: axes.actual };
  const prediction = { value: "prediction", title: axes.predicted };
  const error = { value: "error", title: axes.error };
  return {
    predicted: density({ ...say.predicted, x: truth, y: prediction, guide: "diagonal" }),
    residuals: density({ ...say.residuals, x: prediction, y: error, guide: "zero" }),
    errors: histogram({ ...say.errors, x: error, guide: 0 }),
    tolerance: cumulative({ ...say.tolerance, x: { value: "miss", title: absoluteError } }),
    relative: groupMeans({
      ...say.relative,
      x: truth,
      y: { value: "relative_miss", title: axes.percentageError, format: "percent" },
      metric: "mape",
    }),
    order: orderFigure,
    baseline: baselineBars(locale, { mae: errorSizes.mae.name, median_ae: metrics.medianError.name }),
  };
}

/** RMSE and some other metrics, by their names, beside the dummy's. */
function baselineBars({ regression, errorSizes }: Locale, others: Record<string, string>): Declared<"figures">[string] {
  const say = regression.figures.baseline;
  return metricBars({
    title: say.title,
    description: ({ run }) => say.description({ dummy: run.trivial?.description ?? "" }),
    metrics: { rmse: errorSizes.rmse.name, ...others },
    axis: { title: regression.axes.errorSize },
  });
}

function sectionsIn({ regression: { sections: say } }: Locale): Sections {
  const shown = ({ run }: RunContext, id: string): string => formatNumber(run.metrics[id].value ?? 0, "quantity");
  return {
    size: {
      place: "main",
      title: say.size.title,
      text: (context) => say.size.text({ mae: shown(context, "mae"), rmse: shown(context, "rmse") }),
      metrics: ["mae", "mse", "rmse"],
      figures: ["predicted"],
    },
    baseline: {
      place: "metrics",
      title: say.baseline.title,
      text: againstTheMean,
      metrics: ["r2"],
      figures: ["baseline"],
    },
    order: (context) => orderSection(context, areRatings(context.summary.units) ? "main" : "metrics"),
    bias: {
      place: "details",
      title: say.bias.title,
      text: describeBias,
      metrics: ["explained_variance"],
      workings: meanError,
      figures: ["errors"],
    },
    patterns: {
      place: "failures",
      title: say.patterns.title,
      text: (context) => paragraph(uneven(context)[0]?.text ?? say.patterns.even, say.patterns.text),
      figures: ["residuals"],
    },
    extremes: {
      place: "details",
      title: say.extremes.title,
      text: (context) =>
        say.extremes.text({
          median: shown(context, "median_ae"),
          mostRows: context.totals.quantiles("miss", [0.9])[0],
          largest: shown(context, "max_error"),
        }),
      metrics: ["median_ae", "max_error"],
      figures: ["tolerance"],
    },
    relative: {
      place: "details",
      title: say.relative.title,
      text: describeMape,
      metrics: ["mape"],
      figures: ["relative"],
    },
  };
}

function againstTheMean({ run: { metrics, trivial }, locale }: RunContext): string {
  const say = locale.regression.sections.baseline;
  const r2 = metrics.r2.value;
  if (r2 === null) return say.constantTruth;
  const outcome = Math.abs(r2) <= NO_GAIN ? say.equal : (r2 > 0 ? say.better : say.worse)({ share: Math.abs(r2) });
  return paragraph(say.text({ dummy: trivial?.description ?? "" }), outcome);
}

function describeBias({ run, totals, locale }: RunContext): string {
  const say = locale.regression.sections.bias;
  const [mean, mae] = [totals.mean("error"), run.metrics.mae.value ?? 0];
  const bias = Math.abs(mean);
  return paragraph(bias <= mae * 1e-9 ? say.none : (mean > 0 ? say.tooLow : say.tooHigh)({ bias, mae }), say.text);
}

function meanError({ totals, locale }: RunContext): Working[] {
  const { name, meaning, error, rows } = locale.regression.meanError;
  const value = totals.mean("error") * totals.total;
  const terms = {
    error: { symbol: "\\sum_i (y_i - \\hat y_i)", meaning: error, format: "quantity", value },
    n: { symbol: "n", meaning: rows, format: "count", value: totals.total },
  } as const;
  return [{ id: "mean-error", name, meaning, symbol: "\\bar e", formula: "error / n", format: "quantity", terms }];
}

function describeMape({ run, totals, locale }: RunContext): string {
  const say = locale.regression.sections.relative;
  const { value, reason = "" } = run.metrics.mape;
  if (value === null) return say.undefined({ reason });
  const [lowest, highest] = totals.extent("truth");
  return paragraph(say.text({ mape: value }), lowest < 0 && highest > 0 ? say.spansZero : say.smallValuesDominate);
}

/** A model at or under the mean has a warning instead. */
function nearTheMean(context: RunContext): Finding[] {
  const { run, locale } = context;
  const { value, interval } = run.metrics.r2;
  if (offScale(context).length) return [];
  if (value === null || value <= NO_GAIN || !interval || interval[0] > 0) return [];
  return [
    { code: "near-baseline", text: locale.regression.nearTheMean({ r2: value }), severity: 0.8, section: "baseline" },
  ];
}

/** Where the order is right and the scale is not, that says more than R² or the bias. It is for ratings, or a model that R² condemns. */
function offScale(context: RunContext): Finding[] {
  const { value, interval } = context.run.metrics.r2;
  const isNearTheMean = (interval?.[0] ?? value ?? 1) <= NO_GAIN;
  return isNearTheMean || areRatings(context.summary.units) || holdsRatings(context.summary.units)
    ? ranksWell(context)
    : [];
}

function offset(context: RunContext): Finding[] {
  const found = offScale(context);
  return found.length ? found : biased("error", "bias")(context);
}

function noBetterThanTheMean(context: RunContext): Warning[] {
  const { run, locale } = context;
  const say = locale.regression.warnings;
  const r2 = run.metrics.r2.value;
  if (r2 === null) return [{ code: "constant-truth", message: say.constantTruth }];
  const message = say.noBetter({ r2, dummy: run.trivial?.description ?? "" });
  if (r2 > NO_GAIN) return [];
  const [found] = offScale(context);
  return [found ? { code: found.code, message: found.text } : { code: "no-better-than-baseline", message }];
}

/** The page, where a query's sums are all that is known. */
function sectionsOverSums(sections: Sections, { regression, sql }: Locale): Sections {
  const { size, baseline, bias, extremes, relative } = sections as Record<string, SectionDeclaration>;
  const say = regression.sections.relative;
  return {
    size: { ...size, figures: baseline.figures },
    baseline: { ...baseline, metrics: ["r2", "pearson"], figures: [] },
    bias: { ...bias, figures: [] },
    extremes: {
      ...extremes,
      text: ({ run: { metrics } }) =>
        sql.extremes({ median: metrics.median_ae.value ?? 0, largest: metrics.max_error.value ?? 0 }),
      figures: [],
    },
    relative: {
      ...relative,
      text: ({ run }) => {
        const { value, reason = "" } = run.metrics.mape;
        return value === null ? say.undefined({ reason }) : say.text({ mape: value });
      },
      figures: [],
    },
  };
}
