import { paragraph } from "../../../core/messages.ts";
import type { FigureDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { Mistake } from "../../../results/report.ts";
import { classBars } from "../../shared/class-figures.ts";
import { ERROR_KINDS, type Matched } from "../match.ts";
import { type Context, errorCount, matchSentence, type Units } from "../units.ts";
import { illustration, worstSentences } from "./marked-sentences.ts";

type Words = Locale["entities"];
type Declared = ReturnType<FigureDeclaration<Context>>;

const MOST_ROWS = 20;

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  types: scoresByType,
  "error-kinds": errorKinds,
  "errors-by-type": errorsByType,
  sentences: worstSentences,
  "one-sentence": illustration,
  "ways-of-counting": waysOfCounting,
};

function scoresByType({ summary, run, locale }: Context): Declared {
  if (!summary.types.length) return undefined;
  const { scores: say, metrics } = locale.entities;
  const shown = (["precision", "recall", "f1"] as const).map((id) => ({ id, name: metrics[id].name }));
  return classBars(locale, run, shown, {
    id: "types",
    rankBy: "f1",
    title: say.figure,
    description: say.description,
    axis: { title: say.axis, format: "percent", domain: [0, 1] },
  });
}

function errorKinds({ summary, locale }: Context): Declared {
  if (!summary.types.length) return undefined;
  const { errors: say, outcomes } = locale.entities;
  return {
    kind: "bars",
    title: say.figure,
    axis: { title: say.axis, format: "count" },
    description: say.description({ errors: errorCount(summary), correct: summary.count("correct") }),
    categories: ERROR_KINDS.map((kind) => outcomes[kind]),
    series: [{ name: say.axis, bars: ERROR_KINDS.map((kind) => ({ value: summary.count(kind) })) }],
  };
}

function errorsByType({ summary: { types }, locale }: Context): Declared {
  if (!types.length) return undefined;
  const shown = types.toSorted((first, second) => errorCount(second) - errorCount(first)).slice(0, MOST_ROWS);
  const { errors: say, outcomes } = locale.entities;
  return {
    kind: "table",
    title: say.table,
    description: paragraph(
      say.tableDescription,
      shown.length < types.length && say.mostErrors({ count: shown.length }),
    ),
    columns: [{ title: say.type }, ...ERROR_KINDS.map((kind) => ({ title: outcomes[kind], format: "count" as const }))],
    rows: shown.map(({ label, count }) => [label, ...ERROR_KINDS.map(count)]),
  };
}

/** The scores beside F1 that the run has, and what to say of them. */
export function otherScores({ summary, locale }: Context): { ids: (keyof Words["metrics"])[]; say: Words["others"] } {
  return summary.units.text.spans
    ? { ids: ["f1_macro"], say: locale.entities.macro }
    : { ids: ["f1_macro", "f1_strict", "token_accuracy"], say: locale.entities.others };
}

function waysOfCounting(context: Context): Declared {
  const { ids, say } = otherScores(context);
  const { metrics, scores } = context.locale.entities;
  return {
    kind: "intervals",
    title: say.figure,
    description: say.description,
    axis: { title: scores.axis, format: "percent" },
    rows: (["f1", ...ids] as const).map((id) => {
      const { value, interval } = context.run.metrics[id];
      return { label: metrics[id].name, value, interval };
    }),
  };
}

export function exampleOf(units: Units, sentence: number, say: Words): Pick<Mistake, "truth" | "prediction"> {
  const listed = (matches: Matched[], alone: "missed" | "spurious"): string => {
    const named = matches.map(({ span, kind }) => {
      const type = units.types[span.type];
      const isMarked = kind === "alone" || (kind !== "correct" && alone === "spurious");
      return isMarked ? say.example[kind === "alone" ? alone : kind]({ type }) : type;
    });
    return say.example.all({ entities: named }) || say.example.none;
  };
  const { truth, predicted } = matchSentence(units, sentence);
  return { truth: listed(truth, "missed"), prediction: listed(predicted, "spurious") };
}
