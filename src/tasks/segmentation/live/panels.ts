import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { measured, type Panel, type Panels, type PanelWords } from "../../../engine/panel.ts";
import { classOverlap } from "../metrics.ts";
import { boxesIn, START, sharedBy } from "./box-geometry.ts";

export const PANELS: Panels = { boxes: boxesPanel };

function boxesPanel(_: unknown, { engine, segmentation }: PanelWords<"segmentation">): Panel {
  const say = segmentation.boxesPanel;
  const overlap = measuresOf(engine, classOverlap(segmentation));
  return {
    title: say.title,
    outside: say.outside,
    controls: START.flat().map((start) => ({ kind: "hidden", start })),
    metrics: ["iou", "dice"],
    charts: [],
    view(settings) {
      const boxes = boxesIn(settings);
      const [actual, predicted, tp] = [...boxes, sharedBy(...boxes)].map(([, , width, height]) => width * height);
      return {
        ...measured(new Scope<unknown>(overlap, { tp, fp: predicted - tp, fn: actual - tp })),
        finding: say.finding({ actual, predicted, shared: tp }),
      };
    },
  };
}
