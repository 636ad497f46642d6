import { paragraph } from "../../core/messages.ts";
import type { Task } from "../../engine/task.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import { winsByPart } from "../../evaluate/wins.ts";
import { SIGNIFICANCE } from "../../stats/levels.ts";
import { Panel } from "../../stats/panel.ts";

/** With this many degrees of freedom, t asks for little more than the normal distribution. */
const ENOUGH_DEGREES = 10;

/** Why the deciding test found nothing where a count of series or clusters might suggest a winner. */
export function cautionVerdict(task: Task, { candidate, comparisons, primary: { metric } }: Results): string[] {
  const { locale } = task;
  const { decision: words, grammar } = locale;
  const { contrast, sampling, sample } = candidate;
  const comparison = comparisons.find((own) => own.run === sample.id && own.metric === metric.id);
  if (!contrast || comparison?.verdict !== "unclear" || comparison.pValue === null || comparison.withheld) return [];
  const { dependence, repeats } = contrast.run.sampleWeights.design;
  // It is then the number of repeats that makes the test cautious.
  if (repeats) return [];
  const parts = sampling?.clusters
    ? words.sampling.manyClusters
    : dependence instanceof Panel && words.sampling.manySeries;
  const { degrees = Number.POSITIVE_INFINITY, test, pValue } = comparison;
  if (!parts || !dependence || !contrast.pairs || test === "corrected-t" || pValue < SIGNIFICANCE) return [];
  const blocks = dependence.blocks();
  if (degrees >= Math.min(ENOUGH_DEGREES, (blocks.count - 1) / 2)) return [];
  const { better, worse, count } = winsByPart(task, contrast, blocks, metric);
  const leader = better >= worse ? { run: comparison.run, wins: better } : { run: comparison.baseline, wins: worse };
  return [
    paragraph(
      words.power.cautious({ count: blocks.count, parts, effective: Math.round(degrees + 1) }),
      count > 0 && words.power.byPart({ ...leader, metric: grammar.inSentence(metric.name), count, parts }),
    ),
  ];
}
