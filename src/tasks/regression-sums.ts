// A regression's page, where a query's sums are all that is known.
import type { RunContext, SectionDeclaration, Sections } from "./kit.ts";

export function sectionsOverSums(sections: Sections, { regression, sql }: RunContext["locale"]): Sections {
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
      text: ({
        run: {
          metrics: { mape },
        },
      }) => (mape.value === null ? say.undefined({ reason: mape.reason ?? "" }) : say.text({ mape: mape.value })),
      figures: [],
    },
  };
}
