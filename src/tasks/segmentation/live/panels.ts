import { Scope } from "../../../engine/measures.ts";
import { measured, type Panel, type Panels } from "../../../engine/panel.ts";
import { segmentation as words } from "../../../locales/en/segmentation.ts";
import { overlap } from "../metrics/overlap.ts";
import { boxesIn, START, sharedBy } from "./box-geometry.ts";

export const PANELS: Panels = { boxes: boxesPanel };

function boxesPanel(): Panel {
  return {
    title: words.boxesPanel.title,
    outside: words.boxesPanel.outside,
    controls: START.flat().map((start) => ({ kind: "hidden", start })),
    metrics: ["iou", "dice"],
    charts: [],
    view(settings) {
      const boxes = boxesIn(settings);
      const [actual, predicted, tp] = [...boxes, sharedBy(...boxes)].map(([, , width, height]) => width * height);
      return {
        ...measured(new Scope<unknown>(overlap, { tp, fp: predicted - tp, fn: actual - tp })),
        finding: words.boxesPanel.finding({ actual, predicted, shared: tp }),
      };
    },
  };
}
