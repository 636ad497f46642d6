import type { Panels } from "../../../engine/panel.ts";
import { betaPanel } from "./beta.ts";
import { costsPanel } from "./costs.ts";
import { positivePanel } from "./positive.ts";
import { ratioPanel } from "./ratio.ts";
import { thresholdPanel } from "./threshold.ts";

export const PANELS: Panels = {
  threshold: thresholdPanel,
  costs: costsPanel,
  beta: betaPanel,
  ratio: ratioPanel,
  positive: positivePanel,
};
