import type { RunContext } from "../../../engine/declaration.ts";
import { entities as words } from "../../../locales/en/entities.ts";
import type { Finding, Warning } from "../../../results/report.ts";
import { indexOfLargest, sum } from "../../../stats/sums.ts";
import { ERROR_KINDS } from "../match.ts";
import { type Outcomes, type Summary, trueCount } from "../units.ts";

/** With fewer entities or errors, a pattern may be chance. */
const ENOUGH = 10;

export function errorCount({ count }: Outcomes): number {
  return sum(ERROR_KINDS.map(count));
}

export function findings({ summary, run }: RunContext<Summary>): Finding[] {
  const found: Finding[] = [];
  const overall = run.metrics.f1.value ?? 0;
  const [weakest] = run.classes
    .filter(
      ({ support, metrics: { f1 } }) =>
        support >= ENOUGH && (f1.interval?.[1] ?? 1) < overall && (f1.value ?? 1) < overall - 0.05,
    )
    .sort((first, second) => (first.metrics.f1.value ?? 0) - (second.metrics.f1.value ?? 0));
  if (weakest) {
    const text = words.findings.weakType({
      type: weakest.label,
      f1: weakest.metrics.f1.value ?? 0,
      count: weakest.support,
      overall,
    });
    found.push({ code: "weak-type", severity: 0.6, section: "entity-scores", text });
  }
  const errors = errorCount(summary);
  const kind = ERROR_KINDS[indexOfLargest(ERROR_KINDS.map(summary.count))];
  const count = summary.count(kind);
  if (errors >= ENOUGH && count >= 0.4 * errors)
    found.push({
      code: "main-error",
      severity: 0.4,
      section: "error-kinds",
      text: words.findings[kind]({ count, errors }),
    });
  return found;
}

export function warnings({ summary: { total, count, types, units } }: RunContext<Summary>): Warning[] {
  const all = trueCount({ count });
  const unknown = types.filter((type) => !trueCount(type)).map(({ label }) => label);
  const { warnings: said } = words;
  const found: [code: string, message: string | false][] = [
    ["no-entities", !all && said.noEntities],
    ["type-not-in-truth", all > 0 && unknown.length > 0 && said.typeNotInTruth({ types: unknown })],
    ["truth-not-strict", total("strictTrue") < 0.5 * all && said.truthNotStrict],
    ["schemes-differ", units.closes[0] !== units.closes[1] && said.schemesDiffer],
  ];
  return found.flatMap(([code, message]) => (message ? [{ code, message }] : []));
}
