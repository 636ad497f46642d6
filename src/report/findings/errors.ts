// What can be wrong with predictions of a quantity. `error` is a formula for the truth less the prediction.

import type { FindingDeclaration, WarningDeclaration } from "../../engine/declaration.ts";
import type { TaskFinding } from "../../engine/task.ts";
import type { Totals } from "../../engine/totals.ts";
import type { Finding } from "../../results/report.ts";
import { extent, weightedTotal } from "../../stats/sums.ts";

/** Nobody asked for these checks, so they need more evidence than the usual two standard errors. */
const STANDARD_ERRORS = 3;
const FEWEST_ROWS = 15;
const NOTABLE_RATIO = 1.4;
const NOTABLE_SHARE_OF_MAE = 0.25;
/** Among fewer rows, one often holds half of the squared error by chance. */
const FEWEST_FOR_OUTLIERS = 30;

/** The predictions are too high or too low on average. */
export function biased(error: string, section?: string): FindingDeclaration {
  return ({ totals, locale: { findings } }) => {
    const { mean = 0, standardError = 0 } = meanWhere(totals, error) ?? {};
    const [bias, mae] = [Math.abs(mean), totals.sum(`abs(${error})`) / totals.total];
    if (bias < NOTABLE_SHARE_OF_MAE * mae || bias <= STANDARD_ERRORS * standardError) return [];
    const text = (mean > 0 ? findings.tooLow : findings.tooHigh)({ bias, mae });
    return [{ code: "biased", text, severity: 0.3 + (0.4 * bias) / mae, section }];
  };
}

/** Errors grow or shrink with the prediction. Not with the truth, since even a perfect model errs more where that happens to be extreme. */
export function unevenErrors(error: string, prediction: string, section?: string): FindingDeclaration {
  // A section may say it too, and the rows are passed over only once.
  const known = new WeakMap<object, TaskFinding[]>();
  const find: FindingDeclaration = ({ totals, locale: { findings, evidence } }) => {
    const sample = totals.sortedSample(prediction);
    const third = Math.floor(sample.length / 3);
    const [lowEnd, highStart] = [sample[third - 1], sample[sample.length - third]];
    if (!(lowEnd < highStart)) return [];
    const [low, high] = [`${prediction} <= lowEnd`, `${prediction} >= highStart`].map((condition) =>
      meanWhere(totals.with({ lowEnd, highStart }), `abs(${error})`, condition),
    );
    if (!low || !high) return [];
    const [smaller, larger] = extent([low.mean, high.mean]);
    const noise = STANDARD_ERRORS * Math.hypot(low.standardError, high.standardError);
    if (larger < NOTABLE_RATIO * smaller || larger - smaller <= noise) return [];
    const text = (high.mean > low.mean ? findings.errorsGrow : findings.errorsShrink)({
      low: low.mean,
      high: high.mean,
    });
    const predicted = totals.values(prediction);
    const units =
      high.mean > low.mean
        ? { title: evidence.titles.highThird, has: (unit: number) => predicted[unit] >= highStart }
        : { title: evidence.titles.lowThird, has: (unit: number) => predicted[unit] <= lowEnd };
    return [
      { code: "uneven-errors", text, severity: 0.3 + 0.35 * (1 - smaller / larger), section, metric: "mae", units },
    ];
  };
  return (context) => {
    if (!known.has(context.run)) known.set(context.run, find(context));
    return known.get(context.run) as Finding[];
  };
}

/** The worst hundredth of the rows has most of the squared error. */
export function outliersDominate(error: string): WarningDeclaration {
  return ({ totals, locale }) => {
    const squares = totals.sum(`(${error}) ^ 2`);
    if (totals.total < FEWEST_FOR_OUTLIERS || !squares) return [];
    const count = Math.max(1, Math.floor(Math.round(totals.total) / 100));
    const [least] = totals.quantiles(`abs(${error})`, [1 - count / totals.total]);
    const beyond = totals.with({ leastSquare: least ** 2 }).sum(`max((${error}) ^ 2 - leastSquare, 0)`);
    const share = (count * least ** 2 + beyond) / squares;
    if (share <= 0.5) return [];
    return [{ code: "outliers-dominate", message: locale.warnings.outliersDominate({ share, count }) }];
  };
}

/** Nothing, if too few rows meet the condition. Uneven weights count as fewer rows, as in Kish's effective sample size. */
function meanWhere(
  totals: Totals,
  value: string,
  condition?: string,
): { mean: number; standardError: number } | undefined {
  const only = (formula: string): string => (condition ? `(${condition}) * ${formula}` : formula);
  const [weight, total, squares] = totals.sums(["1", `(${value})`, `(${value}) ^ 2`].map(only));
  let squaredWeights = totals.weights ? 0 : weight;
  if (totals.weights) {
    totals.forEachBlock([only("1")], ([holds], weights) => {
      squaredWeights += weightedTotal(
        holds,
        weights?.map((own) => own * own),
      );
    });
  }
  const rows = Math.min(weight, weight ** 2 / squaredWeights);
  if (!(rows >= FEWEST_ROWS)) return undefined;
  const mean = total / weight;
  return { mean, standardError: Math.sqrt(Math.max(0, squares / weight - mean ** 2) / (rows - 1)) };
}
