// What a run's page says: its sections, its findings and its warnings.

import type { Sections } from "../../../engine/declaration.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Warning } from "../../../results/report.ts";
import { indexOfLargest } from "../../../stats/sums.ts";
import { unitsAmong } from "../../shared/finding-units.ts";
import { ERROR_KINDS, type ErrorKind } from "../match.ts";
import { type Context, errorCount, type Outcomes, trueCount } from "../units.ts";
import { otherScores } from "./figures.ts";
import { illustrationF1 } from "./marked-sentences.ts";

/** With fewer entities or errors, a pattern may be chance. */
const ENOUGH = 10;

export const SECTIONS: Sections<Context> = {
  "entity-scores"({ locale }) {
    const { title, text } = locale.entities.scores;
    return { place: "main", title, text, metrics: ["precision", "recall", "f1"], figures: ["types"] };
  },
  "error-kinds"({ locale }) {
    const { title, text } = locale.entities.errors;
    return { place: "failures", title, text, figures: ["error-kinds", "errors-by-type"] };
  },
  sentences({ summary: { units }, locale }) {
    if (!units.shownAt || !units.values.errors.some(Boolean)) return undefined;
    return { place: "failures", title: locale.entities.marked.section, figures: ["sentences"] };
  },
  "one-sentence"({ summary, locale }) {
    const isShown = summary.units.shownAt !== undefined;
    const say = locale.entities.worked;
    return {
      place: isShown ? "details" : "metrics",
      title: say.title,
      text: say.text,
      advice: isShown ? undefined : say.howToShow,
      workings: [illustrationF1(locale)],
      figures: ["one-sentence"],
    };
  },
  "other-scores"(context) {
    const { ids, say } = otherScores(context);
    return { title: say.title, text: say.text, metrics: ids, figures: ["ways-of-counting"] };
  },
};

export function weakType({ summary, run, locale }: Context): TaskFinding[] {
  const overall = run.metrics.f1.value ?? 0;
  const [weakest] = run.classes
    .filter(
      ({ support, metrics: { f1 } }) =>
        support >= ENOUGH && (f1.interval?.[1] ?? 1) < overall && (f1.value ?? 1) < overall - 0.05,
    )
    .sort((first, second) => (first.metrics.f1.value ?? 0) - (second.metrics.f1.value ?? 0));
  if (!weakest) return [];
  const { label, metrics, support } = weakest;
  const text = locale.entities.findings.weakType({ type: label, f1: metrics.f1.value ?? 0, count: support, overall });
  const ofType = summary.types.find((type) => type.label === label) as Outcomes;
  const units = unitsAmong(sentencesWith(ofType, ERROR_KINDS), locale.evidence.titles.ofType({ type: label }));
  return [
    {
      code: "weak-type",
      severity: 0.6,
      section: "entity-scores",
      text,
      units,
      formula: { metric: "f1", class: label },
    },
  ];
}

export function mainError({ summary, locale }: Context): TaskFinding[] {
  const errors = errorCount(summary);
  const kind = ERROR_KINDS[indexOfLargest(ERROR_KINDS.map(summary.count))];
  const count = summary.count(kind);
  if (errors < ENOUGH || count < 0.4 * errors) return [];
  const text = locale.entities.findings[kind]({ count, errors });
  const units = unitsAmong(sentencesWith(summary, [kind]), locale.evidence.titles.ofErrorKind);
  return [{ code: "main-error", severity: 0.4, section: "error-kinds", text, units }];
}

function sentencesWith({ visit }: Outcomes, kinds: readonly ErrorKind[]): number[] {
  const sentences: number[] = [];
  for (const kind of kinds) visit(kind, (sentence) => sentences.push(sentence));
  return sentences;
}

export function doubtfulTags({ summary, totals, locale }: Context): Warning[] {
  const all = trueCount(summary);
  const unknown = summary.types.filter((type) => !trueCount(type)).map(({ label }) => label);
  const { closes } = summary.units;
  const say = locale.entities.warnings;
  const found: [code: string, message: string | false][] = [
    ["no-entities", !all && say.noEntities],
    ["type-not-in-truth", all > 0 && unknown.length > 0 && say.typeNotInTruth({ types: unknown })],
    ["truth-not-strict", totals.sum("strictTrue") < 0.5 * all && say.truthNotStrict],
    ["schemes-differ", closes[0] !== closes[1] && say.schemesDiffer],
  ];
  return found.flatMap(([code, message]) => (message ? [{ code, message }] : []));
}
