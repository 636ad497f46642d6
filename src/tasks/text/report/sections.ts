// What a run's page says: its sections, its findings and its examples.

import type { SectionDeclaration, Sections } from "../../../engine/declaration.ts";
import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { Finding, Mistake } from "../../../results/report.ts";
import { unitsWhere } from "../../shared/finding-units.ts";
import { workingOf } from "../../shared/metric-working.ts";
import { brevityPenalty } from "../../shared/overlap/metrics.ts";
import { ERROR_RATE, GROUPS, type Group, groupOf, headlineOf } from "../metrics.ts";
import { ROUGE_KINDS } from "../score/segment.ts";
import { type Context, editsAt, signaturesOf, type Units } from "../units.ts";
import { workedBleu, workedErrorRate } from "./worked-segment.ts";

type Declared = SectionDeclaration<Context>;
type Standing = Required<Pick<Declared, "place" | "rank">>;

/** The primary metric's group opens the page. The others of the headline follow the failures, and the rest are details. */
function standingOf(group: Group, { summary }: Context): Standing {
  const leading = [...new Set(headlineOf(summary.units.scoring).map(groupOf))];
  const index = leading.indexOf(group);
  if (index < 0) return { place: "details", rank: leading.length };
  return index ? { place: "metrics", rank: index } : { place: "main", rank: -1 };
}

/** A worked segment follows its group, but is never the page's main section. */
function standingAfter(group: Group, context: Context): Standing {
  const { place, rank } = standingOf(group, context);
  return { place: place === "main" ? "metrics" : place, rank };
}

export const SECTIONS: Sections<Context> = {
  chrf: (context) => ({
    ...standingOf("chrf", context),
    title: "chrF",
    text: context.locale.text.chrf.text({ signature: signaturesOf(context.summary.units.scoring).chrF }),
    metrics: GROUPS.chrf,
    figures: ["character-ngrams"],
  }),
  bleu(context) {
    const { summary, totals, locale } = context;
    const say = locale.text.bleu;
    const penalty = new Scope(measuresOf(locale.engine, brevityPenalty(locale.overlap)), summary);
    return {
      ...standingOf("bleu", context),
      title: "BLEU",
      text: [
        say.text({ signature: signaturesOf(summary.units.scoring).BLEU }),
        ...(totals.sum("ngrams4") ? [] : [say.tooShort]),
      ],
      metrics: GROUPS.bleu,
      workings: totals.sum("ngrams1") ? [workingOf(penalty, "bp", { id: "brevity-penalty", ...say.penalty })] : [],
      figures: ["ngram-precision"],
    };
  },
  "one-segment-ngrams": (context) => ({
    ...standingAfter("bleu", context),
    ...workedBleu(context),
    figures: ["ngrams"],
  }),
  rouge: (context) => ({
    ...standingOf("rouge", context),
    title: "ROUGE",
    text: context.locale.text.rouge.text,
    metrics: [...ROUGE_KINDS],
    figures: ["rouge"],
  }),
  "error-rates"(context) {
    const { level, referenceCount } = context.summary.units.scoring;
    const say = context.locale.text.errorRates;
    const isUnspaced = level === "char";
    return {
      ...standingOf("error-rates", context),
      title: say.title,
      text: [isUnspaced ? say.unspaced : say.text, ...(referenceCount === 1 ? [] : [say.severalReferences])],
      metrics: isUnspaced ? ["cer", "cer_normalized"] : ["wer", "wer_normalized", "cer"],
      figures: isUnspaced ? ["char-edits"] : ["word-edits", "char-edits"],
    };
  },
  "one-segment-alignment": (context) => ({
    ...standingAfter("error-rates", context),
    ...workedErrorRate(context),
    figures: ["alignment"],
  }),
  answers(context) {
    const { title, text } = context.locale.text.answers;
    return { ...standingOf("answers", context), title, text, metrics: GROUPS.answers, figures: ["answers"] };
  },
  spread: ({ locale }) => ({ place: "failures", title: locale.text.spread.section, figures: ["spread", "by-length"] }),
};

function severityOf(count: number, all: number): number {
  return Math.min(0.8, 0.35 + (3 * count) / all);
}

export function emptyOutputs({ totals, locale }: Context): TaskFinding[] {
  const isEmpty = "ngrams1 == 0 and referenceTokens > 0";
  const [count, all] = [totals.sum(isEmpty), totals.total];
  if (!count) return [];
  const text = locale.text.findings.emptyOutputs({ count, all });
  const units = unitsWhere(totals, isEmpty, locale.evidence.titles.emptyOutputs);
  return [{ code: "empty-outputs", severity: severityOf(count, all), section: "spread", text, units }];
}

export function longOutputs({ totals, locale }: Context): TaskFinding[] {
  const isLong = "ngrams1 > 2 * referenceTokens + 5";
  const [count, all] = [totals.sum(isLong), totals.total];
  if (!count) return [];
  const text = locale.text.findings.longOutputs({ count, all });
  const units = unitsWhere(totals, isLong, locale.evidence.titles.longOutputs);
  return [{ code: "long-outputs", severity: severityOf(count, all) - 0.05, section: "spread", text, units }];
}

export function shortOutputs({ summary, totals, locale }: Context): TaskFinding[] {
  const ratio = totals.sum("ngrams1") / totals.sum("referenceTokens");
  if (groupOf(summary.units.scoring.primary) === "error-rates" || !(ratio > 0 && ratio < 0.95)) return [];
  const text = locale.text.findings.shortOutputs({ shorter: 1 - ratio, penalty: Math.exp(1 - 1 / ratio) });
  const units = unitsWhere(totals, "ngrams1 < referenceTokens", locale.evidence.titles.shortOutputs);
  return [{ code: "short-outputs", severity: ratio < 0.8 ? 0.55 : 0.35, section: "bleu", text, units }];
}

export function caseAndPunctuation({ summary, run, locale }: Context): Finding[] {
  const { primary, level } = summary.units.scoring;
  const id = ERROR_RATE[level];
  const [rate, normalized] = [id, `${id}_normalized`].map((own) => run.metrics[own].value ?? 0);
  if (groupOf(primary) !== "error-rates" || normalized >= 0.75 * rate) return [];
  const text = locale.text.findings.caseAndPunctuation({ name: locale.text.metrics[id].name, rate, normalized });
  return [{ code: "case-and-punctuation", severity: 0.5, section: "error-rates", text }];
}

export function exampleOf(
  { values, scoring: { level } }: Units,
  unit: number,
  say: Locale["text"],
): Pick<Mistake, "truth" | "prediction"> {
  const length = values[`${level}s`][unit];
  const change = values[`${level}_insertion`][unit] - values[`${level}_deletion`][unit];
  return {
    truth: say.length[level]({ count: length }),
    prediction: say.lengthAndEdits[level]({ count: length + change, edits: editsAt(values, level, unit) }),
  };
}
