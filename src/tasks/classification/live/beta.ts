import { measured, type Panel } from "../../../engine/panel.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import { fBeta } from "../metrics/f-scores.ts";
import { matrixAt, measureMatrix } from "./from-counts.ts";
import type { BetaLive } from "./types.ts";

const BETAS = [
  0.125, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5, 6, 7,
  8,
];

export function betaPanel(live: BetaLive): Panel {
  return {
    title: words.betaPanel.title,
    outside: words.betaPanel.outside,
    controls: [{ kind: "slider", label: "β =", values: BETAS.map(String), start: BETAS.indexOf(3) }],
    metrics: ["f_beta"],
    charts: ["f-beta"],
    view([index]) {
      const beta = BETAS[index];
      const { own } = measureMatrix(matrixAt(live, live.tp, live.fp).cells, 0, beta);
      const metric = fBeta(beta);
      const times = Number(Math.max(beta ** 2, beta ** -2).toPrecision(3));
      const unequal = beta > 1 ? words.betaPanel.favoursRecall : words.betaPanel.favoursPrecision;
      return {
        ...measured(own),
        metrics: { f_beta: metric },
        finding: beta === 1 ? words.betaPanel.equal : unequal({ times }),
        draw: () => ({ dots: [{ at: [beta, own.measure(metric).value ?? Number.NaN] }] }),
      };
    },
  };
}
