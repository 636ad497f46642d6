import { measured, type Panel } from "../../../engine/panel.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import { measureMatrix } from "./from-counts.ts";
import type { PositiveLive } from "./types.ts";

export function positivePanel({ labels, cells, start }: PositiveLive): Panel {
  return {
    title: words.positivePanel.title,
    outside: words.positivePanel.outside,
    controls: [{ kind: "choice", label: words.positivePanel.label, values: labels, start }],
    metrics: ["precision", "recall", "specificity", "f1"],
    charts: [],
    view([positive]) {
      const { own } = measureMatrix(cells, positive);
      const [fp, fn] = ["fp", "fn"].map(own.lookup) as number[];
      return {
        ...measured(own),
        matrix: { labels, cells, positive },
        finding: words.positivePanel.finding({ label: labels[positive], fp, fn }),
      };
    },
  };
}
