import { combine } from "../../../engine/measures.ts";
import { measured, type Panel, type Panels, scopeWith } from "../../../engine/panel.ts";
import { ranking as words } from "../../../locales/en/ranking.ts";
import { measuresAt } from "../metrics/at-cutoff.ts";
import { queryCount } from "../query-mean.ts";
import type { CutoffLive } from "./data.ts";

interface Layout extends Pick<Panel, "title" | "metrics" | "charts" | "hasMore"> {
  /** In the order of the chart's lines. */
  drawn: string[];
  finding(k: number, measure: (name: string) => number): string;
}

const TOP_K: Layout = {
  title: words.cutoffPanel.title,
  metrics: ["precision", "recall", "f1"],
  charts: ["against-k"],
  hasMore: true,
  drawn: ["precision", "recall", "f1", "ndcg"],
  finding: (k, measure) => words.cutoffPanel.finding({ k, found: Number((measure("precision") * k).toPrecision(12)) }),
};

const MAP_AT_K: Layout = {
  title: words.cutoffPanel.mapTitle,
  metrics: ["map", "map_capped", "mrr"],
  charts: ["map-against-k"],
  drawn: ["map", "map_capped", "mrr"],
  finding: (k, measure) => words.mapAtKChart.finding({ k, map: measure("map"), capped: measure("map_capped") }),
};

export const PANELS: Panels = {
  k: (live: CutoffLive) => cutoffPanel(live, TOP_K),
  "map-at-k": (live: CutoffLive) => cutoffPanel(live, MAP_AT_K),
};

function cutoffPanel({ stops, queries, start: startK }: CutoffLive, { drawn, finding, ...shown }: Layout): Panel {
  const start = stops.findIndex(([k]) => k === startK);
  return {
    outside: words.cutoffPanel.outside,
    controls: [{ kind: "slider", label: "k =", values: stops.map(([k]) => String(k)), start }],
    ...shown,
    view([index]) {
      const [k, ...sums] = stops[index];
      const measures = measuresAt(k);
      const totals = Object.fromEntries(Object.keys(measures.terms).map((id, term) => [id, sums[term]]));
      const scope = scopeWith(combine(queryCount, measures), { ...totals, n: queries });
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
