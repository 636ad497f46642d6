import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { ChartFigure } from "../results/figure.ts";
import type { Matrix, Moving } from "../results/live.ts";
import type { Glossary, Scorecard, Working } from "../results/report.ts";
import { type Measures, Scope } from "./measures.ts";

/** A frame with controls, in which everything is worked out from their settings. It runs in the build and in the browser. */
export interface Panel {
  title: string;
  /** What the page outside the frame goes on showing. */
  outside: string;
  controls: Control[];
  /** The metrics and the charts that it shows unless an author chooses others. */
  metrics: string[];
  charts: string[];
  /** Whether it offers all its other metrics too. */
  hasMore?: boolean;
  /** `settings` has one number for each control. */
  view(settings: number[]): View;
}

/** The part of a locale that the browser gets for a task's panels: what all tasks share, and the task's own file. */
export type PanelWords<Own extends keyof Locale = never> = Pick<Locale, "grammar" | "nouns" | "engine" | Own>;

/** A task's panels, by the id of their data. */
export type Panels = Record<string, (live: never, words: never) => Panel>;

export function startingView(panel: Panel): View {
  return panel.view(panel.controls.map(({ start }) => start));
}

/** A slider's or a choice's setting is an index in `values`. */
export type Control =
  | { kind: "slider"; label: string; values: string[]; start: number; tick?: { index: number; name: string } }
  | { kind: "choice"; label: string; values: string[]; start: number }
  | { kind: "hidden"; start: number };

export interface View {
  /** What the settings come to, as plain text. */
  finding: string;
  glossary: Glossary;
  scorecard: Scorecard;
  /** By the names that choose them, which leave out a β or a k. */
  metrics: Record<string, Metric>;
  matrix?: Matrix;
  draw?(figure: ChartFigure): Moving;
}

export function measured(scope: Scope): Pick<View, "glossary" | "scorecard" | "metrics"> {
  const { terms, metrics } = scope.measures;
  return {
    glossary: { terms, definitions: metrics },
    scorecard: scope.scorecard(),
    metrics: Object.fromEntries(metrics.map((metric) => [metric.id, metric])),
  };
}

/** Terms whose values are known already. `words` say which of them has none. */
export function givenTerms(terms: Working["terms"], words?: Locale["engine"]): Measures<unknown>["terms"] {
  return Object.fromEntries(
    Object.entries(terms).map(([id, term]) => [
      id,
      { ...term, value: () => term.value ?? { reason: words?.termWithoutValue(term) } },
    ]),
  );
}

/** Built-in metrics, with these numbers for their terms. */
export function scopeWith<Summary>(
  { terms, metrics, noValue }: Measures<Summary>,
  values: Record<string, number>,
): Scope {
  const given = Object.entries(values).map(([id, value]) => [id, { ...terms[id], value }]);
  return new Scope<unknown>({ terms: givenTerms(Object.fromEntries(given)), metrics, noValue }, undefined);
}
