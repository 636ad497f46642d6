import type { Measures } from "../../../engine/measures.ts";
import { termsIn } from "../../../formula/expression.ts";
import type { Metric } from "../../../formula/metric.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { definitionOf, type Report, type Scorecard } from "../../../results/report.ts";
import type { ThresholdLive } from "./types.ts";

/** Terms of a confusion matrix that no threshold changes. */
const STEADY = ["n", "true_classes", "actual_c", "actual_squares"];

/** The metrics of a scorecard that depend on the threshold, and that are not among the built-in ones of a matrix. */
export function teamOf(report: Report, scorecard: Scorecard, builtIn: Measures<unknown>): ThresholdLive["team"] {
  const known = new Set([...Object.keys(builtIn.terms), ...builtIn.metrics.map(({ id }) => id)]);
  const namesIn = ({ formula }: Metric): string[] => termsIn(parseFormula(formula));
  const follows = (id: string): boolean => {
    if (known.has(id)) return !STEADY.includes(id);
    return !Object.hasOwn(scorecard.terms, id) && namesIn(definitionOf(report, id) as Metric).some(follows);
  };
  const metrics = report.definitions.filter(
    ({ id }) => Object.hasOwn(scorecard.metrics, id) && !known.has(id) && follows(id),
  );
  const steady = metrics.flatMap(namesIn).filter((id) => !known.has(id) && !follows(id));
  const terms = steady.map((id) => {
    if (Object.hasOwn(scorecard.terms, id)) return [id, { ...report.terms[id], value: scorecard.terms[id] }];
    const { symbol, name, format } = definitionOf(report, id) as Metric;
    return [id, { symbol, meaning: name, format, value: scorecard.metrics[id].value }];
  });
  return { metrics, terms: Object.fromEntries(terms) };
}
