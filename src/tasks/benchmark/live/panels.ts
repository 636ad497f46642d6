import { combine } from "../../../engine/measures.ts";
import type { Panel, Panels } from "../../../engine/panel.ts";
import { measured, scopeWith } from "../../../engine/panel.ts";
import { benchmark as words } from "../../../locales/en/benchmark.ts";
import { passesAt } from "../metrics/pass-at-k.ts";
import { questionCount } from "../metrics/question-mean.ts";
import type { AttemptsLive } from "./data.ts";

export const PANELS: Panels = { attempts: attemptsPanel };

function attemptsPanel({ outcome, stops, start }: AttemptsLive): Panel {
  return {
    title: words.panel.title,
    outside: words.panel.outside,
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
      const measures = combine(questionCount, passesAt(k, outcome));
      const scope = scopeWith(measures, terms);
      const [any, all] = measures.metrics.map((metric) => scope.measure(metric).value ?? Number.NaN);
      return {
        ...measured(scope),
        metrics: { pass_at_k: measures.metrics[0], pass_all_k: measures.metrics[1] },
        finding: k === 1 ? words.attempts.one({ any }) : words.attempts.several({ k, any, all }),
        draw: () => ({ rule: k, dots: [any, all].map((value, series) => ({ at: [k, value], series })) }),
      };
    },
  };
}
