// The charts of what was predicted.
import { compute } from "../../../formula/expression.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { type BarsFigure, type Figure, type PlotFigure, type Point, plotPoint } from "../../../results/figure.ts";
import type { Run } from "../../../results/report.ts";
import { classBars } from "../../shared/class-figures.ts";
import { confusionFigure } from "../../shared/confusion-figure.ts";
import { fBeta } from "../metrics/of-class.ts";
import type { ClassSummary, Context, Outcome } from "../summary.ts";
import { isBinary, type Words } from "../units.ts";
import { share } from "./curve-figures.ts";

export function mistakesFigure({ summary, run, locale }: Context): Figure {
  const { units, cellWeights } = summary;
  if (units.isMultiLabel) {
    const say = locale.classification.labelErrorsChart;
    const metrics = [
      { id: "fp", name: say.falsePositives },
      { id: "fn", name: say.falseNegatives },
    ];
    const axis = { title: say.axis, format: "count" } as const;
    return classBars(locale, run, metrics, {
      id: "confusion",
      title: say.title,
      description: say.description,
      axis,
      rankBy: "f1",
    });
  }
  // The positive class comes first, which puts the true positives top left.
  const shown = isBinary(units)
    ? [units.positive as number, 1 - (units.positive as number)]
    : summary.classes.map((own) => own.index);
  const indexOf = new Map(shown.map((index, position) => [index, position]));
  const cells = units.cells.flatMap(({ actual, predicted }, cell) =>
    cellWeights[cell]
      ? [
          {
            actual: indexOf.get(actual[0]) as number,
            predicted: indexOf.get(predicted[0]) as number,
            weight: cellWeights[cell],
          },
        ]
      : [],
  );
  return confusionFigure(
    locale,
    shown.map((index) => units.labels[index]),
    cells,
    locale.nouns.rows,
    isBinary(units) ? 0 : undefined,
  );
}

export function precisionRecallBars({ run, locale }: Context): BarsFigure {
  const say = locale.classification.classesChart;
  const metrics = [
    { id: "precision", name: say.precision },
    { id: "recall", name: say.recall },
  ];
  return classBars(locale, run, metrics, {
    id: "classes",
    title: say.title,
    description: say.description,
    axis: share(say.axis),
    rankBy: "f1",
  });
}

export function f1Bars({ run, locale }: Context): BarsFigure {
  const { name } = locale.classification.metrics.f1;
  return classBars(locale, run, [{ id: "f1", name }], {
    id: "f1",
    ...locale.classification.f1Chart,
    axis: share(name),
    guide: run.metrics.f1_macro.value ?? undefined,
  });
}

export function fBetaFigure(words: Words, own: ClassSummary): PlotFigure {
  const at = (beta: number): Point =>
    plotPoint(beta, compute(parseFormula(fBeta(words, beta).formula), (id) => own[id as Outcome]) || 0);
  const betas = Array.from({ length: 25 }, (_, step) => Number((2 ** (step / 4 - 3)).toFixed(4)));
  const curve = betas.map(at);
  const heights = curve.map(([, height]) => height);
  return {
    kind: "plot",
    id: "f-beta",
    title: words.fBetaChart.title,
    description: words.fBetaChart.description({ label: own.label }),
    x: { title: words.fBetaChart.x, format: "quantity", scale: "log", domain: [1 / 8, 8] },
    y: {
      title: words.fBetaChart.y,
      format: "percent",
      domain: [
        Math.max(0, Math.floor(Math.min(...heights) * 10 - 0.5) / 10),
        Math.min(1, Math.ceil(Math.max(...heights) * 10 + 0.5) / 10),
      ],
    },
    series: [{ name: own.label, style: "line", points: curve }],
    marks: [0.5, 1, 2].map((beta) => ({ name: fBeta(words, beta).name, at: at(beta) })),
  };
}

export function baselineBars({ run, locale }: Context): BarsFigure {
  const { baselineChart: say, dummy } = locale.classification;
  const metrics = [
    ["accuracy", say.accuracy],
    ["balanced_accuracy", say.balancedAccuracy],
    ["cohen_kappa", say.kappa],
    ["mcc", say.mcc],
  ];
  const barsOf = (measured: Run["metrics"] = {}): BarsFigure["series"][number]["bars"] =>
    metrics.map(([id]) => ({ value: measured[id].value, interval: measured[id].interval }));
  const isNegative = metrics.some(([id]) => (run.metrics[id].value ?? 0) < 0);
  return {
    kind: "bars",
    id: "baseline",
    title: say.title,
    description: say.description({ description: run.trivial?.description ?? "" }),
    axis: { title: say.axis, format: "decimal", domain: [isNegative ? -1 : 0, 1] },
    categories: metrics.map(([, name]) => name),
    series: [
      { name: run.id, bars: barsOf(run.metrics) },
      { name: dummy.name, bars: barsOf(run.trivial?.metrics) },
    ],
  };
}
