import type { Results } from "../../evaluate/evaluate.ts";
import type { Locale } from "../../locales/locale.ts";
import { leadingRun, type Report } from "../../results/report.ts";

/** A page speaks to its reader, so what its author could set is kept in one place. */
export function gatherAdvice(report: Report, { primary }: Results, { summary, grammar }: Locale): void {
  const metric = grammar.inSentence(primary.metric.name);
  const isAlone = report.runs.length === 1;
  const advice = [
    !isAlone && primary.chosenBy === "task" && report.headline.length > 1 && summary.advice.primary({ metric }),
    report.lead && summary.advice.candidate({ run: report.candidate }),
    isAlone && !report.gates.length && !report.partOf && summary.advice.addRun({ metric }),
    ...[...report.sections, ...leadingRun(report).sections].map((section) => section.advice),
  ].filter((text) => typeof text === "string");
  for (const { sections } of [report, ...report.runs]) for (const section of sections) delete section.advice;
  if (advice.length) report.advice = [...new Set(advice)];
}
