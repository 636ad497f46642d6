// What each type of error costs.

import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import { texText } from "../../../formula/tex-text.ts";
import type { BarsFigure, TableFigure } from "../../../results/figure.ts";
import { type ErrorCost, type ErrorType, errorCosts, errorTypes } from "../error-types.ts";
import type { Context, Summary } from "../summary.ts";
import { measureIn } from "./coco.ts";

type CostedError = ErrorType & ErrorCost & { cost: number };

/** The section, its figures and the finding all need these, and they take six passes over the detections. */
const costed = new WeakMap<Summary, ErrorCost[]>();

function costsOf({ summary, run, locale }: Context): { actual: number; errors: CostedError[]; worst: CostedError } {
  const actual = run.metrics.map_50.value ?? 0;
  const types = errorTypes(locale.detection, summary.units.scene.overlap);
  const costs = costed.get(summary) ?? errorCosts(summary, types);
  costed.set(summary, costs);
  const errors = costs.map((own, index) => ({
    ...types[index],
    ...own,
    cost: own.mended - actual > 1e-12 ? own.mended - actual : 0,
  }));
  return { actual, errors, worst: errors.reduce((first, second) => (second.cost > first.cost ? second : first)) };
}

export function costliestError(context: Context): { cost: number; text: string; type: ErrorType } {
  const say = context.locale.detection;
  const measure = measureIn(context);
  const { actual, worst } = costsOf(context);
  const { name, cost, mended: fixed } = worst;
  return {
    cost,
    type: worst,
    text: cost ? say.findings.costliestError({ name, measure, actual, fixed }) : say.errorsSection.noCost({ measure }),
  };
}

export function errorSection(context: Context): SectionDeclaration<Context> {
  const { errorsSection: section, errorCostWorking: say } = context.locale.detection;
  const measure = measureIn(context);
  const { actual, worst } = costsOf(context);
  return {
    place: "failures",
    title: section.title,
    text: [paragraph(section.text, costliestError(context).text), section.caution],
    workings: [
      {
        id: "error-cost",
        name: worst.cost ? say.name({ name: worst.name }) : say.nameWithoutCost,
        symbol: "\\Delta\\mathrm{mAP}",
        formula: "mended - actual",
        meaning: say.meaning({ measure }),
        format: "points",
        terms: {
          mended: {
            symbol: `\\mathrm{mAP}_{50}^{${texText(context.locale.detection.symbols.fixed)}}`,
            meaning: say.mended({ measure }),
            format: "decimal",
            value: actual + worst.cost,
          },
          actual: { symbol: "\\mathrm{mAP}_{50}", meaning: say.actual({ measure }), format: "decimal", value: actual },
        },
      },
    ],
    figures: ["errors", "error-counts"],
  };
}

export function errorBars(context: Context): BarsFigure {
  const say = context.locale.detection.errorsChart;
  const { errors } = costsOf(context);
  return {
    kind: "bars",
    id: "errors",
    title: say.title,
    description: say.description({ measure: measureIn(context) }),
    axis: { title: say.axis, format: "points" },
    categories: errors.map(({ name }) => name),
    series: [{ name: say.series, bars: errors.map(({ cost }) => ({ value: cost })) }],
  };
}

export function errorTable(context: Context): TableFigure {
  const say = context.locale.detection.errorCountsTable;
  return {
    kind: "table",
    id: "error-counts",
    title: say.title,
    description: say.description,
    columns: [{ title: say.type }, { title: say.meaning }, { title: say.count, format: "count" }],
    rows: costsOf(context).errors.map(({ name, meaning, count }) => [name, meaning, count]),
  };
}
