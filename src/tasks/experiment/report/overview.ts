import type { StudyContext } from "../../../engine/declaration.ts";
import type { Comparison, Report, Section } from "../../../results/report.ts";
import type { Units } from "../units.ts";
import { funnelSections } from "./funnel.ts";
import { liftSections } from "./lift.ts";
import { sensitivitySections } from "./sensitivity.ts";
import { splitSection } from "./split.ts";
import { verdictsOf } from "./verdict.ts";

/** An arm means little alone, so the whole page is the overview. */
export function overview(report: Report, { samples }: StudyContext<Units>): Section[] {
  const { design, split } = samples[0].units;
  return [
    splitSection(split),
    ...liftSections(report, design),
    ...funnelSections(report, design),
    ...sensitivitySections(report),
  ];
}

export function verdicts(report: Report, { samples }: StudyContext<Units>, lead?: Comparison): string[] {
  return verdictsOf(report, samples[0].units.split, lead);
}
