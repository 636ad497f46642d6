import { ROWS } from "../../../../core/wording.ts";
import { Scope } from "../../../../engine/measures.ts";
import { classification as words } from "../../../../locales/en/classification.ts";
import { type BarsFigure, type Figure, type PlotFigure, plotPoint } from "../../../../results/figure.ts";
import type { Run } from "../../../../results/report.ts";
import { classBars } from "../../../shared/class-figures.ts";
import { confusionFigure } from "../../../shared/confusion-figure.ts";
import { fBeta } from "../../metrics/f-scores.ts";
import { outcomes } from "../../metrics/outcomes.ts";
import type { ClassSummary, Summary } from "../../summary.ts";
import { isBinary } from "../../units.ts";
import { share } from "./curves.ts";

export function mistakesFigure(summary: Summary, run: Run): Figure {
  const { units, cellWeights } = summary;
  if (units.isMultiLabel) {
    const metrics = [
      { id: "fp", name: words.labelErrorsChart.falsePositives },
      { id: "fn", name: words.labelErrorsChart.falseNegatives },
    ];
    const axis = { title: words.labelErrorsChart.axis, format: "count" } as const;
    return classBars(run, metrics, {
      id: "confusion",
      title: words.labelErrorsChart.title,
      description: words.labelErrorsChart.description,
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
    shown.map((index) => units.labels[index]),
    cells,
    ROWS,
    isBinary(units) ? 0 : undefined,
  );
}

export function precisionRecallBars(run: Run): BarsFigure {
  const metrics = [
    { id: "precision", name: words.classesChart.precision },
    { id: "recall", name: words.classesChart.recall },
  ];
  return classBars(run, metrics, {
    id: "classes",
    title: words.classesChart.title,
    description: words.classesChart.description,
    axis: share(words.classesChart.axis),
    rankBy: "f1",
  });
}

export function f1Bars(run: Run): BarsFigure {
  return classBars(run, [{ id: "f1", name: "F1" }], {
    id: "f1",
    title: words.f1Chart.title,
    description: words.f1Chart.description,
    axis: share("F1"),
    guide: run.metrics.f1_macro.value ?? undefined,
  });
}

export function fBetaFigure(own: ClassSummary): PlotFigure {
  const scope = new Scope(outcomes, own);
  const at = (beta: number): [number, number] => plotPoint(beta, scope.measure(fBeta(beta)).value ?? 0);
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
      title: "F-beta",
      format: "percent",
      domain: [
        Math.max(0, Math.floor(Math.min(...heights) * 10 - 0.5) / 10),
        Math.min(1, Math.ceil(Math.max(...heights) * 10 + 0.5) / 10),
      ],
    },
    series: [{ name: own.label, style: "line", points: curve }],
    marks: [0.5, 1, 2].map((beta) => ({ name: `F${beta}`, at: at(beta) })),
  };
}

export function baselineBars(run: Run): BarsFigure {
  const metrics = [
    ["accuracy", words.baselineChart.accuracy],
    ["balanced_accuracy", words.baselineChart.balancedAccuracy],
    ["cohen_kappa", words.baselineChart.kappa],
    ["mcc", "MCC"],
  ];
  const barsOf = (measured: Run["metrics"] = {}): BarsFigure["series"][number]["bars"] =>
    metrics.map(([id]) => ({ value: measured[id].value, interval: measured[id].interval }));
  const isNegative = metrics.some(([id]) => (run.metrics[id].value ?? 0) < 0);
  return {
    kind: "bars",
    id: "baseline",
    title: words.baselineChart.title,
    description: words.baselineChart.description({ description: run.trivial?.description ?? "" }),
    axis: { title: words.baselineChart.axis, format: "decimal", domain: [isNegative ? -1 : 0, 1] },
    categories: metrics.map(([, name]) => name),
    series: [
      { name: run.id, bars: barsOf(run.metrics) },
      { name: words.dummy.name, bars: barsOf(run.trivial?.metrics) },
    ],
  };
}
