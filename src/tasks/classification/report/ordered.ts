// What the page says of classes that are in an order, as ratings are.

import { oncePer } from "../../../core/lazy.ts";
import type {
  FigureDeclaration,
  FindingDeclaration,
  RunContext,
  Sections,
  WarningDeclaration,
} from "../../../engine/declaration.ts";
import { metricBars } from "../../../report/figures/unit-figures.ts";
import type { Finding } from "../../../results/report.ts";
import { orderFigure, orderSection, ranksWell, unrelatedToPeople } from "../../shared/order/report.ts";
import { cellsAsNumbers, looksOrdered } from "../metrics/ordered.ts";
import type { Context, Summary } from "../summary.ts";

const isOrdered = oncePer(({ units, cellWeights }: Summary) => looksOrdered(units, cellWeights));

function ofCells(context: Context): RunContext {
  const summary = cellsAsNumbers(context.summary);
  return { ...context, summary, totals: summary.totals };
}

export const ORDER_SECTIONS: Sections<Context> = {
  order(context) {
    const { summary } = context;
    return isOrdered(summary) ? orderSection(context, summary.units.areRatings ? "main" : "metrics") : undefined;
  },
  "weighted-kappa": ({ summary, locale }) =>
    isOrdered(summary)
      ? {
          place: "metrics",
          ...locale.order.kappaSection,
          metrics: ["kappa_linear", "kappa_quadratic"],
          figures: ["kappas"],
        }
      : undefined,
};

export const ORDER_FIGURES: Record<string, FigureDeclaration<Context>> = {
  order: (context) => orderFigure(ofCells(context)),
  kappas(context) {
    const { axis, unweighted, linear, quadratic, ...caption } = context.locale.order.kappaFigure;
    const metrics = { cohen_kappa: unweighted, kappa_linear: linear, kappa_quadratic: quadratic };
    // Any constant answer scores 0, which would be a row of empty bars.
    const run = { ...context.run, trivial: undefined };
    return metricBars({ ...caption, metrics, axis: { title: axis, format: "decimal" } })({ ...ofCells(context), run });
  },
};

function offScale(context: Context): Finding[] {
  return isOrdered(context.summary) ? ranksWell(ofCells(context)) : [];
}

/** Where the order is right and the scale is not, that says more than a comparison with the dummy baseline. */
export function orOffScale(againstDummy: FindingDeclaration<Context>): FindingDeclaration<Context> {
  return (context) => {
    const found = offScale(context);
    return found.length ? found : againstDummy(context);
  };
}

/** Likewise for the warning. */
export function ofOrder(againstDummy: WarningDeclaration<Context>): WarningDeclaration<Context> {
  return (context) => [
    ...againstDummy(context).map((warning) => {
      const [found] = offScale(context);
      return found ? { code: found.code, message: found.text } : warning;
    }),
    ...(context.summary.units.areRatings ? unrelatedToPeople(context) : []),
  ];
}
