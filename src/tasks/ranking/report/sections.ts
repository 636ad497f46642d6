import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { ranking as words } from "../../../locales/en/ranking.ts";
import type { FormulaReference, Section } from "../../../results/report.ts";
import { averagePrecision } from "../metrics/average-precision.ts";
import { linearGain, ndcgScore } from "../metrics/ndcg.ts";
import { mainCutoff, type Summary } from "../units.ts";
import { againstKFigure, curvesOf, gainsFigure, mapAgainstKFigure } from "./figures/against-k.ts";
import { interpolatedFigure } from "./figures/interpolated.ts";
import { firstHitFigure, spreadFigure } from "./figures/spread.ts";
import { workedQuerySection } from "./worked-query.ts";

export function sections({ summary, run }: RunContext<Summary>): Section[] {
  const { units } = summary;
  const { isGraded, grades } = units.ideal;
  const k = mainCutoff(units.cutoffs);
  const curves = curvesOf(summary);
  const valueOfMetric = (id: string): number => run.metrics[id].value ?? 0;
  const formulas = (...ids: string[]): FormulaReference[] => ids.map((metric) => ({ metric }));
  const [linear, exponential] = [`ndcg@${k}`, `ndcg_exp@${k}`].map(valueOfMetric);
  const [map, capped] = [`map@${k}`, `map_capped@${k}`].map(valueOfMetric);
  return [
    {
      id: "top-k",
      place: "metrics",
      title: words.topKSection.title,
      text: [
        words.topKSection.text({
          relevant: grades.length / units.size,
          k,
          found: valueOfMetric(`precision@${k}`) * k,
        }),
      ],
      formulas: formulas(`precision@${k}`, `recall@${k}`, `f1@${k}`),
      figures: [againstKFigure(curves)],
    },
    {
      id: "map-at-k",
      place: "metrics",
      title: words.mapAtKSection.title,
      text: [words.mapAtKSection[map === capped ? "same" : "text"]({ k, map, capped })],
      formulas: formulas(`map@${k}`, `map_capped@${k}`, `mrr@${k}`),
      figures: [mapAgainstKFigure(curves)],
    },
    {
      id: "first-hit",
      place: "metrics",
      title: words.firstHitSection.title,
      text: [words.firstHitSection.text({ share: valueOfMetric(`success@${k}`), k })],
      formulas: formulas("mrr", `success@${k}`),
      figures: [firstHitFigure(summary)],
    },
    {
      id: "ndcg",
      place: "main",
      title: words.ndcgSection.title,
      text: [
        paragraph(
          words.ndcgSection.text,
          isGraded ? words.ndcgSection.graded({ k, linear, exponential }) : words.ndcgSection.ungraded,
        ),
      ],
      formulas: formulas(`ndcg@${k}`, `ndcg_exp@${k}`, "ndcg"),
      figures: [gainsFigure(curves, isGraded)],
    },
    {
      id: "map",
      place: "metrics",
      title: words.mapSection.title,
      text: [
        words.mapSection.text({
          depth: units.longestList,
          found: units.hits.ranks.length,
          relevant: grades.length,
        }),
      ],
      formulas: formulas("map", "r_precision"),
      figures: [interpolatedFigure(summary)],
    },
    {
      id: "spread",
      place: "failures",
      title: words.spreadSection.title,
      text: [words.spreadSection.text],
      formulas: [],
      figures: [
        spreadFigure(summary, "spread", `NDCG@${k}`, ndcgScore(linearGain, k)),
        spreadFigure(summary, "spread-ap", words.spreadSection.averagePrecision, averagePrecision),
      ],
    },
    workedQuerySection(units),
  ];
}
