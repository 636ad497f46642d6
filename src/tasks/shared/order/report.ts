// What a report says of the order of its predictions. The context's `totals` hold a `truth` and a `prediction`.
import { paragraph } from "../../../core/messages.ts";
import type { FigureDeclaration, RunContext, SectionDeclaration } from "../../../engine/declaration.ts";
import type { Totals, UnitValues } from "../../../engine/totals.ts";
import { trendOf } from "../../../report/figures/binning.ts";
import { figureOf } from "../../../report/figures/unit-figures.ts";
import { type Point, plotPoint } from "../../../results/figure.ts";
import type { Finding, Warning } from "../../../results/report.ts";
import { Span } from "../../../stats/span.ts";
import { extent } from "../../../stats/sums.ts";
import { nameRatings } from "../../../table/roles/judge-and-people.ts";

/** A scale from 0 to 10. */
const MOST_RATINGS = 11;
const STEPS_ACROSS = 40;
/** Spearman's correlation, and the lower end of its interval, from which an order is called good. */
const RANKS_WELL = { value: 0.5, surely: 0.3 };
/** The share of the squared error that a new offset, or a new scale, must take away to be what is wrong. */
const NOTABLE_SHARE = { offset: 0.2, scale: 0.5 };
/** Nobody asked for this check, so it needs more evidence than the usual two. */
const STANDARD_ERRORS = 3;

/** Whether the columns' names say that the truth is people's ratings, and the prediction a judge's. */
export function areRatings({
  columnNames: { truth = "", prediction = "" } = {},
}: Pick<UnitValues, "columnNames">): boolean {
  return nameRatings(truth, prediction);
}

/** Whether one side has only a few different values, which come again and again. */
export function holdsRatings({ size, values = {} }: UnitValues): boolean {
  return [values.truth, values.prediction]
    .map(fewValuesIn)
    .some((few) => few && few.length > 2 && size >= 3 * few.length);
}

/** In rising order. Nothing, where there are more than a rating scale has. */
function fewValuesIn(values: Float64Array): number[] | undefined {
  const seen = new Set<number>();
  const areFew = values.every((value) => seen.add(value).size <= MOST_RATINGS);
  return areFew ? [...seen].sort((first, second) => first - second) : undefined;
}

export function orderSection(
  { run, locale }: Pick<RunContext, "run" | "locale">,
  place: SectionDeclaration["place"],
): Omit<SectionDeclaration, "text" | "workings"> & { text: string } {
  const say = locale.order.section;
  const [concordant, discordant] = [run.terms.concordant, run.terms.discordant] as (number | null)[];
  const pairs = (concordant ?? 0) + (discordant ?? 0);
  return {
    place,
    title: say.title,
    text: paragraph(pairs > 0 && say.pairs({ share: (concordant ?? 0) / pairs }), say.text),
    metrics: ["spearman", "kendall", "pearson"],
    figures: ["order"],
  };
}

export const orderFigure: FigureDeclaration = figureOf(
  (totals) => meansAlong(totals, "truth", "prediction"),
  (points, { locale }) => {
    const { x, y, name, ...caption } = locale.order.figure;
    const [lowest, highest] = extent(points.flat());
    return {
      kind: "plot",
      ...caption,
      x: { title: x, format: "quantity" },
      y: { title: y, format: "quantity" },
      series: [{ name, style: "line-and-dots", points }],
      guide: [plotPoint(lowest, lowest), plotPoint(highest, highest)],
    };
  },
);

/** The mean of `y` at each value of `x`, or in groups where those are many. */
export function meansAlong(totals: Totals, x: string, y: string): Point[] {
  const few = fewValuesIn(totals.values(x));
  if (!few) return trendOf(totals, { value: x, span: new Span(...totals.extent(x), STEPS_ACROSS) }, { value: y });
  return few.flatMap((level) => {
    const [weight, total] = totals.with({ level }).sums([`${x} == level`, `(${x} == level) * ${y}`]);
    return weight ? [plotPoint(level, total / weight)] : [];
  });
}

/** The predictions are in a good order, and much of their error is an offset or another scale: a lenient judge, or a harsh one. */
export function ranksWell({ run, totals, locale }: Pick<RunContext, "run" | "totals" | "locale">): Finding[] {
  const { value: spearman, interval } = run.metrics.spearman ?? {};
  if (spearman == null || spearman < RANKS_WELL.value || !interval || interval[0] < RANKS_WELL.surely) return [];
  const [truth, prediction] = [totals.mean("truth"), totals.mean("prediction")];
  const [offset, squaredError] = [prediction - truth, totals.mean("(truth - prediction) ^ 2")];
  const [ofTruth, ofPrediction] = [run.terms.truth_spread, run.terms.prediction_spread].map(
    (own) => (own as number) / totals.total,
  );
  const say = locale.order.findings;
  const finding = (text: string): Finding[] => [{ code: "ranks-well", text, severity: 0.58, section: "order" }];

  const scatter = Math.max(0, squaredError - offset ** 2);
  const onceRescaled = 2 * ofTruth * (1 - (run.metrics.pearson.value ?? 0));
  // Shifted, it would still do no better than the mean.
  if (scatter >= ofTruth && onceRescaled < (1 - NOTABLE_SHARE.scale) * scatter)
    return finding(say.otherScale({ spearman, ratio: Math.sqrt(ofPrediction / ofTruth), truth, prediction }));
  const isClear = Math.abs(offset) > STANDARD_ERRORS * Math.sqrt(scatter / (run.count - 1));
  if (!isClear || offset ** 2 < NOTABLE_SHARE.offset * squaredError) return [];
  return finding((offset > 0 ? say.lenient : say.harsh)({ spearman, truth, prediction }));
}

/** A constant has no correlation, so no dummy baseline shows a judge to be useless. */
export function unrelatedToPeople({ run, locale }: Pick<RunContext, "run" | "locale">): Warning[] {
  const { value, interval } = run.metrics.spearman;
  if (value === null || !interval || interval[0] > 0) return [];
  return [{ code: "no-correlation", message: locale.order.findings.noCorrelation({ spearman: value }) }];
}
