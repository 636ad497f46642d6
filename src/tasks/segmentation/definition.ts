import type { Settings } from "../../core/settings.ts";
import type { TaskDefinition } from "../../engine/definition.ts";
import { PANELS } from "./live/panels.ts";
import { type MaskData, maskStudy } from "./read/arrays.ts";
import { readMaskStudy } from "./read/mask-study.ts";
import { isPng } from "./read/pair-masks.ts";

export const segmentation: TaskDefinition<"segmentation", Settings, MaskData[], MaskData[]> = {
  id: "segmentation",
  title: "Segmentation",
  hubTask: "image-segmentation",
  roles: [],
  uses: ["classes", "ignore", "categoryOffset", "missing"],
  async recogniseFiles({ truth, runs }) {
    // A folder of boxes or tables may hold pictures too, so masks must be most of what a run has.
    const holdsMasks = runs.some(({ source: { files } }) => files.filter(isPng).length > files.length / 2);
    return holdsMasks || truth?.files.every(isPng) ? "the files are PNG masks" : undefined;
  },
  readFiles: readMaskStudy,
  readArrays: maskStudy,
  panels: PANELS,
};
