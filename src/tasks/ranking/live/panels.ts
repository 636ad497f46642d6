import { measuresOf } from "../../../engine/families.ts";
import { measured, type Panel, type Panels, type PanelWords, scopeWith } from "../../../engine/panel.ts";
import { atCutoffs, queryCounts } from "../metrics.ts";
import type { CutoffLive } from "./data.ts";

type Words = PanelWords<"ranking">;

interface Layout extends Pick<Panel, "title" | "metrics" | "charts" | "hasMore"> {
  /** In the order of the chart's lines. */
  drawn: string[];
  finding(k: number, measure: (name: string) => number): string;
}

export const PANELS: Panels = {
  k: (live: CutoffLive, words: Words) =>
    cutoffPanel(live, words, {
      title: words.ranking.cutoffPanel.title,
      metrics: ["precision", "recall", "f1"],
      charts: ["against-k"],
      hasMore: true,
      drawn: ["precision", "recall", "f1", "ndcg"],
      finding: (k, measure) =>
        words.ranking.cutoffPanel.finding({ k, found: Number((measure("precision") * k).toPrecision(12)) }),
    }),
  "map-at-k": (live: CutoffLive, words: Words) =>
    cutoffPanel(live, words, {
      title: words.ranking.cutoffPanel.mapTitle,
      metrics: ["map", "map_capped", "mrr"],
      charts: ["map-against-k"],
      drawn: ["map", "map_capped", "mrr"],
      finding: (k, measure) =>
        words.ranking.mapAtKChart.finding({ k, map: measure("map"), capped: measure("map_capped") }),
    }),
};

function cutoffPanel(
  { stops, queries, start: startK }: CutoffLive,
  { engine, ranking: say }: Words,
  { drawn, finding, ...shown }: Layout,
): Panel {
  const start = stops.findIndex(([k]) => k === startK);
  return {
    outside: say.cutoffPanel.outside,
    controls: [{ kind: "slider", label: "k =", values: stops.map(([k]) => String(k)), start }],
    ...shown,
    view([index]) {
      const [k, ...sums] = stops[index];
      const measures = measuresOf(engine, queryCounts(say), ...atCutoffs(say, [k]));
      const values = [queries, ...sums];
      const scope = scopeWith(
        measures,
        Object.fromEntries(Object.keys(measures.terms).map((id, at) => [id, values[at]])),
      );
      const measure = (name: string): number => scope.lookup(`${name}@${k}`) as number;
      return {
        ...measured(scope),
        metrics: Object.fromEntries(measures.metrics.map((metric) => [metric.id.replace(/@.*/, ""), metric])),
        finding: finding(k, measure),
        draw: () => ({ rule: k, dots: drawn.map((name, series) => ({ at: [k, measure(name)], series })) }),
      };
    },
  };
}
