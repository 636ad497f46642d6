import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import type { Metric } from "../../../formula/metric.ts";
import { entities as words } from "../../../locales/en/entities.ts";
import { en } from "../../../locales/en/index.ts";
import type { BarsFigure, IntervalsFigure, TableFigure } from "../../../results/figure.ts";
import type { FormulaReference, Mistake, Run, Section } from "../../../results/report.ts";
import { classBars } from "../../shared/class-figures.ts";
import type { Matched } from "../match.ts";
import { ERROR_KINDS } from "../match.ts";
import { ENTITY_MEASURES, wholeEntities } from "../metrics.ts";
import type { Summary } from "../units.ts";
import { matchSentence } from "../units.ts";
import { errorCount } from "./findings.ts";
import { markedSections, workedSentenceSection } from "./marked-sentences.ts";

const MOST_ROWS = 20;

export function sections({ summary, run }: RunContext<Summary>): Section[] {
  const formulas = (...ids: string[]): FormulaReference[] => ids.map((metric) => ({ metric }));
  const bars = classBars(en, run, wholeEntities.metrics, {
    id: "types",
    rankBy: "f1",
    title: words.scores.figure,
    description: words.scores.description,
    axis: { title: words.scores.axis, format: "percent", domain: [0, 1] },
  });
  const { spans } = summary.units.text;
  const others = spans ? words.macro : words.others;
  const otherIds = spans ? ["f1_macro"] : ["f1_macro", "f1_strict", "token_accuracy"];
  const hasTypes = summary.types.length > 0;
  return [
    {
      id: "entity-scores",
      place: "main",
      title: words.scores.title,
      text: [words.scores.text],
      formulas: formulas("precision", "recall", "f1"),
      figures: hasTypes ? [bars] : [],
    },
    {
      id: "error-kinds",
      place: "failures",
      title: words.errors.title,
      text: [words.errors.text],
      formulas: [],
      figures: hasTypes ? [errorKindsFigure(summary), errorsByTypeTable(summary)] : [],
    },
    ...markedSections(summary),
    workedSentenceSection(summary.units.shownAt !== undefined),
    {
      id: "other-scores",
      title: others.title,
      text: [others.text],
      formulas: formulas(...otherIds),
      figures: [waysOfCountingFigure(run, otherIds, others)],
    },
  ];
}

function errorKindsFigure(summary: Summary): BarsFigure {
  const { figure, description, axis } = words.errors;
  return {
    kind: "bars",
    id: "error-kinds",
    title: figure,
    axis: { title: axis, format: "count" },
    description: description({ errors: errorCount(summary), correct: summary.count("correct") }),
    categories: ERROR_KINDS.map((kind) => words.outcomes[kind]),
    series: [{ name: axis, bars: ERROR_KINDS.map((kind) => ({ value: summary.count(kind) })) }],
  };
}

function errorsByTypeTable({ types }: Summary): TableFigure {
  const shown = types.toSorted((first, second) => errorCount(second) - errorCount(first)).slice(0, MOST_ROWS);
  const { table, tableDescription, mostErrors, type } = words.errors;
  return {
    kind: "table",
    id: "errors-by-type",
    title: table,
    description: paragraph(tableDescription, shown.length < types.length && mostErrors({ count: shown.length })),
    columns: [
      { title: type },
      ...ERROR_KINDS.map((kind) => ({ title: words.outcomes[kind], format: "count" as const })),
    ],
    rows: shown.map(({ label, count }) => [label, ...ERROR_KINDS.map(count)]),
  };
}

function waysOfCountingFigure(
  { metrics }: Run,
  otherIds: string[],
  { figure, description }: typeof words.others,
): IntervalsFigure {
  const rows = ["f1", ...otherIds].map((id) => ({
    label: (ENTITY_MEASURES.metrics.find((metric) => metric.id === id) as Metric).name,
    value: metrics[id].value,
    interval: metrics[id].interval,
  }));
  return {
    kind: "intervals",
    id: "ways-of-counting",
    title: figure,
    description,
    axis: { title: words.scores.axis, format: "percent" },
    rows,
  };
}

export function example({ units }: Summary, sentence: number): Pick<Mistake, "truth" | "prediction"> {
  const listed = (matches: Matched[], alone: "missed" | "spurious"): string => {
    const named = matches.map(({ span, kind }) => {
      const type = units.types[span.type];
      const isMarked = kind === "alone" || (kind !== "correct" && alone === "spurious");
      return isMarked ? words.example[kind === "alone" ? alone : kind]({ type }) : type;
    });
    return named.join(", ") || words.example.none;
  };
  const { truth, predicted } = matchSentence(units, sentence);
  return { truth: listed(truth, "missed"), prediction: listed(predicted, "spurious") };
}
