import { withoutSecrets } from "../../../../core/run-names.ts";
import { quote } from "../../../../core/wording.ts";
import { sum } from "../../../../stats/sums.ts";
import { cellOf, isRecord } from "../../../../table/values/cell.ts";
import type { Gap } from "../attempts.ts";
import type { Json } from "./log-format.ts";
import type { RunLog } from "./run-log.ts";

/** Its `failureReason` for a call that failed, as against an assertion. */
const CALL_FAILED = 2;
/** Versions that do not mark a grader's failure give its error as the reason of an assertion that a model grades. */
const GRADED_BY_MODEL =
  /llm-rubric|model-graded|factuality|g-eval|answer-relevance|context-|similar|classifier|moderation/;
const GRADER_FAULT =
  /^((Moderation )?API (call |response )?error|Could not (extract JSON|perform remote grading)|Error parsing output|No output$|.{0,20} produced (a )?malformed response)/;

/** A named metric must not take the place of a score that every result has. */
export function scoreName(metric: string): string {
  return /^(success|score|tokens|cost|latency_ms)$/.test(metric) ? `${metric}_metric` : metric;
}

export function hasAssertions({ testCase, gradingResult }: Json): boolean {
  return Boolean(testCase?.assert?.length || gradingResult?.componentResults?.length || gradingResult?.assertion);
}

function metricIn({ testCase }: Json, assertion: Json): string {
  return cellOf(assertion?.metric).replace(/\{\{\s*(\w+)\s*\}\}/g, (_, name) => cellOf(testCase?.vars?.[name]));
}

/** A result's mean on a named metric. Older versions state no weight, and give the sum over its assertions. */
export function namedScore(result: Json, metric: string): { value: Json; weight: number } {
  const { testCase, namedScores, gradingResult } = result;
  const [value, stated] = [namedScores?.[metric], gradingResult?.namedScoreWeights?.[metric]];
  if (stated !== undefined) return { value, weight: stated };
  // A set that has the name itself stands for its members.
  const countIn = (assertions: Json): number =>
    sum([assertions ?? []].flat().map((own) => (metricIn(result, own) === metric ? 1 : countIn(own?.assert))));
  const weight = countIn(testCase?.assert) || countIn(componentsIn(gradingResult).map((own) => own?.assertion)) || 1;
  return { value: typeof value === "number" ? value / weight : value, weight };
}

/** Adds `success`, `score` and the named metrics of one result. */
export function addScores({ scores, directions }: RunLog, row: number, result: Json): void {
  const { testCase, namedScores, gradingResult } = result;
  // A set's members are listed again after it, but in some versions without their assertions.
  const components = componentsIn(gradingResult).flatMap((own) => [...componentsIn(own), own]);
  const metricOf = (assertion: Json): string => metricIn(result, assertion);
  const assertions = [...assertionsIn(testCase), ...components.map((own) => own?.assertion)];
  const failed = failedCall(result);
  const outages = components.filter(isOutage);
  const [why] = outages.map(({ reason }) => `its grader failed with ${quote(withoutSecrets(cellOf(reason)))}`);
  const unchecked: Gap | undefined = hasAssertions(result) ? undefined : { deliberate: "noAssertion" };
  const gap = failed ?? (why ? { isGraders: true, why } : unchecked);
  for (const name of ["success", "score"]) {
    if (gap) scores.setGap(row, name, gap);
    else scores.set(row, name, result[name]);
  }

  // A set of assertions has a score that rests on each of them.
  const sets = assertions.filter((own) =>
    assertionsIn(own).some(({ type }) => outages.some(({ assertion }) => assertion?.type === type)),
  );
  const lost = new Set(
    (failed ? assertions : [...outages.map((own) => own.assertion), ...sets]).map(metricOf).filter(Boolean),
  );
  for (const metric of new Set([...Object.keys(isRecord(namedScores) && !failed ? namedScores : {}), ...lost])) {
    const name = scoreName(metric);
    const { value, weight } = namedScore(result, metric);
    if (lost.has(metric)) scores.setGap(row, name, gap as Gap);
    else scores.set(row, name, value);
    scores.setWeight(row, name, weight);
    // 1 is a pass even under the name "toxicity", unless the assertion has no weight and only counts something.
    const own = assertions.filter((assertion) => metricOf(assertion) === metric);
    if (own.some((assertion) => assertion.weight !== 0)) directions.set(name, "higher");
  }
}

function componentsIn(grading: Json): Json[] {
  return [grading?.componentResults ?? []].flat();
}

function assertionsIn(holder: Json): Json[] {
  return [holder?.assert ?? []]
    .flat()
    .filter(isRecord)
    .flatMap((own: Json) => [own, ...assertionsIn(own)]);
}

function failedCall({ failureReason, error, gradingResult }: Json): Gap | undefined {
  const hasFailed = failureReason === CALL_FAILED || (!failureReason && Boolean(error) && !gradingResult);
  return hasFailed ? { why: `the call ended in the error ${quote(withoutSecrets(cellOf(error)))}` } : undefined;
}

function isOutage(component: Json): boolean {
  const { pass, reason, assertion, metadata } = component ?? {};
  return (
    metadata?.graderError === true || (!pass && GRADED_BY_MODEL.test(assertion?.type) && GRADER_FAULT.test(reason))
  );
}
