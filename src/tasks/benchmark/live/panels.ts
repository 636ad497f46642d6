import { measuresOf } from "../../../engine/families.ts";
import { measured, type Panel, type Panels, type PanelWords, scopeWith } from "../../../engine/panel.ts";
import { passesAt, questionCount } from "../metrics/means.ts";
import type { AttemptsLive } from "./data.ts";

export const PANELS: Panels = { attempts: attemptsPanel };

function attemptsPanel(
  { outcome, stops, start }: AttemptsLive,
  { engine, benchmark: say }: PanelWords<"benchmark">,
): Panel {
  return {
    title: say.panel.title,
    outside: say.panel.outside,
    controls: [
      {
        kind: "slider",
        label: "k =",
        values: stops.map(([k]) => String(k)),
        start: stops.findIndex(([k]) => k === start),
      },
    ],
    metrics: ["pass_at_k", "pass_all_k"],
    charts: ["pass-at-k"],
    view([index]) {
      const [k, terms] = stops[index];
      const measures = measuresOf(engine, questionCount(say), ...passesAt(k, outcome, say));
      const scope = scopeWith(measures, terms);
      const [any, all] = measures.metrics.map((metric) => scope.measure(metric).value ?? Number.NaN);
      return {
        ...measured(scope),
        metrics: { pass_at_k: measures.metrics[0], pass_all_k: measures.metrics[1] },
        finding: k === 1 ? say.attempts.one({ any }) : say.attempts.several({ k, any, all }),
        draw: () => ({ rule: k, dots: [any, all].map((value, series) => ({ at: [k, value], series })) }),
      };
    },
  };
}
