import type { Reporter } from "../../../engine/task.ts";
import type { Split } from "../split.ts";
import type { Design } from "../units.ts";
import { funnelSections } from "./funnel.ts";
import { liftSections } from "./lift.ts";
import { sensitivitySections } from "./sensitivity.ts";
import { splitSection } from "./split.ts";
import { verdictsOf } from "./verdict.ts";

/** An arm means little alone, so the whole page is the overview. */
export function experimentReporter(design: Design, split: Split): Reporter {
  return {
    verdicts: (report, lead) => verdictsOf(report, split, lead),
    overview: (report) => [
      splitSection(split),
      ...liftSections(report, design),
      ...funnelSections(report, design),
      ...sensitivitySections(report),
    ],
  };
}
