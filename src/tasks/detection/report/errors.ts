import { paragraph } from "../../../core/messages.ts";
import type { Run, Section } from "../../../results/report.ts";
import type { ErrorCost } from "../error-types.ts";
import { errorCosts } from "../error-types.ts";
import type { Summary } from "../summary.ts";
import { wordsFor } from "../words.ts";

type CostedError = ErrorCost & { cost: number };

const costed = new WeakMap<Summary, CostedError[]>();

/** The section and the finding both need these, and they take six passes over the detections. */
function costsOf(summary: Summary, run: Run): { actual: number; errors: CostedError[]; worst: CostedError } {
  const actual = run.metrics.map_50.value ?? 0;
  const errors =
    costed.get(summary) ??
    errorCosts(summary).map((own) => ({ ...own, cost: own.mended - actual > 1e-12 ? own.mended - actual : 0 }));
  costed.set(summary, errors);
  return { actual, errors, worst: errors.reduce((first, second) => (second.cost > first.cost ? second : first)) };
}

export function costliestError(summary: Summary, run: Run): { cost: number; text: string } {
  const words = wordsFor(summary.units.scene);
  const {
    actual,
    worst: { name, cost, mended },
  } = costsOf(summary, run);
  return {
    cost,
    text: cost
      ? words.findings.costliestError({ name: name.toLowerCase(), actual, fixed: mended })
      : words.errorsSection.noCost,
  };
}

export function errorSection(summary: Summary, run: Run): Section {
  const words = wordsFor(summary.units.scene);
  const { actual, errors, worst } = costsOf(summary, run);
  const name = worst.name.toLowerCase();
  return {
    id: "errors",
    place: "failures",
    title: words.errorsSection.title,
    text: [paragraph(words.errorsSection.text, costliestError(summary, run).text), words.errorsSection.caution],
    formulas: [],
    workings: [
      {
        id: "error-cost",
        name: worst.cost ? words.errorCostWorking.name({ name }) : words.errorCostWorking.nameWithoutCost,
        symbol: "\\Delta\\mathrm{mAP}",
        formula: "mended - actual",
        meaning: words.errorCostWorking.meaning,
        format: "points",
        terms: {
          mended: {
            symbol: "\\mathrm{mAP}_{50}^{\\text{fixed}}",
            meaning: words.errorCostWorking.mended,
            format: "decimal",
            value: actual + worst.cost,
          },
          actual: {
            symbol: "\\mathrm{mAP}_{50}",
            meaning: words.errorCostWorking.actual,
            format: "decimal",
            value: actual,
          },
        },
      },
    ],
    figures: [
      {
        kind: "bars",
        id: "errors",
        title: words.errorsChart.title,
        description: words.errorsChart.description,
        axis: { title: words.errorsChart.axis, format: "points" },
        categories: errors.map((own) => own.name),
        series: [{ name: words.errorsChart.series, bars: errors.map(({ cost }) => ({ value: cost })) }],
      },
      {
        kind: "table",
        id: "error-counts",
        title: words.errorCountsTable.title,
        description: words.errorCountsTable.description,
        columns: [
          { title: words.errorCountsTable.type },
          { title: words.errorCountsTable.meaning },
          { title: words.errorCountsTable.count, format: "count" },
        ],
        rows: errors.map((own) => [own.name, own.meaning, own.count]),
      },
    ],
  };
}
