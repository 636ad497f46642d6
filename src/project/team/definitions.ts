import { InputError, placingErrors, type SourceLocation } from "../../core/errors.ts";
import { oncePer } from "../../core/lazy.ts";
import type { OwnMetric, Settings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { isReduction } from "../../engine/totals.ts";
import { UNIT_NAMES } from "../../engine/unit-columns.ts";
import {
  columnsIn,
  FUNCTIONS,
  isCondition,
  operandsOf,
  SUMS,
  stepsIn,
  type UnitExpression,
  withoutBackticks,
} from "../../formula/expression.ts";
import type { Metric } from "../../formula/metric.ts";
import { parseUnitFormula } from "../../formula/parse.ts";
import { formulaText } from "../../formula/print.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";

const METRIC_ID = /^\p{L}[\p{L}\p{N}_.@-]*$/u;

/** A metric that a team defines in the front matter of a page, or under `metrics` in a report.yaml. */
export interface TeamMetric {
  /** Absent for a report's own, which must fit whatever its task is. */
  task?: string;
  /** Its formula is as it was written. */
  metric: Metric;
  stated: OwnMetric;
  /** The terms and metrics that its formula names outside any sum. */
  needs: string[];
  /** The line of its formula. */
  location: SourceLocation;
}

/** What a team's wiki adds to the reports of its project. */
export interface TeamDefinitions {
  metrics: TeamMetric[];
  /** The team's notes that deprecate built-in metrics. */
  deprecated: { task: string; subject: string }[];
}

const metricsIn = oncePer((metrics: NonNullable<Settings["metrics"]>) =>
  oncePer((locale: Locale) =>
    inOrder(Object.entries(metrics).map(([id, own]) => definitionOf(id, own, { setting: "metrics" }, locale))),
  ),
);

/** Those under `metrics` in a report's settings. All who ask get the same ones. */
export function reportMetrics({ metrics }: Settings, locale: Locale): TeamMetric[] {
  return metrics ? metricsIn(metrics)(locale) : [];
}

/** For `Settings.formulas`. */
export function formulasOf(
  wiki: TeamDefinitions | undefined,
  settings: Settings,
  locale: Locale,
): Settings["formulas"] {
  return [...(wiki?.metrics ?? []), ...reportMetrics(settings, locale)].map((own) => {
    const columns = summedNames(own).filter((name) => !UNIT_NAMES.includes(name));
    return { task: own.task, names: [...own.needs, ...columns.map(withoutBackticks)] };
  });
}

/** Its name says so, and every table, card and verdict gives the name. */
export function asDeprecated(metric: Metric, locale: Locale): Metric {
  return { ...metric, name: locale.team.deprecated.name({ name: metric.name }), isDeprecated: true };
}

/** `recall[fraud]` is the metric `recall` of the class `fraud`. */
export function classReference(name: string): { id: string; label?: string } {
  const [, id = name, label] = /^([^[]+)\[\s*(.*?)\s*\]$/s.exec(name) ?? [];
  return { id, label: label?.replace(/^(["'])(.*)\1$/s, "$2") };
}

/** The names inside a formula's sums. Each is a column, a value of each unit or a list. */
export function summedNames({ stated }: TeamMetric): string[] {
  return [...new Set(stepsIn(parseUnitFormula(stated.formula)).filter(isReduction).flatMap(columnsIn))];
}

/** Each comes after those that it is written in. */
export function inOrder(defined: TeamMetric[]): TeamMetric[] {
  const ordered = new Set<TeamMetric>();
  const visit = (own: TeamMetric, trail: TeamMetric[]): void => {
    if (trail.includes(own)) {
      const circle = [...trail.slice(trail.indexOf(own)), own].map(({ metric }) => metric.id).join(" → ");
      throw new InputError(
        `the formula refers to itself: ${circle}.`,
        "Remove the circular reference. A metric of your own cannot have the name of a term that it uses.",
        own.location,
      );
    }
    if (ordered.has(own)) return;
    // Inside a sum a name may be a column's instead, so it makes no circle.
    const summed = summedNames(own).filter((name) => ![...trail, own].some(({ metric }) => metric.id === name));
    for (const other of defined)
      if (other.task === own.task && [...own.needs, ...summed].includes(other.metric.id)) visit(other, [...trail, own]);
    ordered.add(own);
  };
  for (const own of defined) visit(own, []);
  return [...ordered];
}

export function definitionOf(id: string, stated: OwnMetric, location: SourceLocation, locale: Locale): TeamMetric {
  if (!METRIC_ID.test(id) || Object.hasOwn(FUNCTIONS, id) || id in Object.prototype) {
    const [problem, example] = location.file
      ? [`the file's name is the metric's id, and ${quote(id)} cannot be one.`, "cost_per_case.mdx"]
      : [`${quote(id)} cannot be a metric's id.`, "cost_per_case"];
    throw new InputError(problem, `Rename it with letters, digits and underscores, as in ${example}.`, location);
  }
  const { formula, better = "neither" } = stated;
  const [title = id, summary = locale.team.meaning] = [stated.title, stated.summary].map(
    (text) => text && (locale.authored?.get(text) ?? text),
  );
  const expression = placingErrors(location, () => parseUnitFormula(formula));
  const needs = placingErrors(location, () => namesOutsideSums(expression));
  const isShare = expression.kind === "call" && expression.name === "mean" && isCondition(expression.operands[0]);
  const { format = isShare ? "percent" : "quantity", range = isShare ? [0, 1] : [null, null] } = stated;
  const metric: Metric = {
    id,
    name: title,
    symbol: texText(title),
    formula,
    meaning: summary,
    better,
    range,
    format,
    page: location.file ? id : "",
  };
  return {
    metric: stated.status === "deprecated" ? asDeprecated(metric, locale) : metric,
    stated,
    needs: [...new Set(needs)],
    location,
  };
}

/** Refuses what has a meaning only for one unit. */
export function namesOutsideSums(node: UnitExpression): string[] {
  const refused = stepsIn(node).find((step) => isReduction(step) && !SUMS.includes(step.name));
  if (refused)
    throw new InputError(
      `a team's formula cannot use ${quote(formulaText(refused))}.`,
      "It has `sum` and `mean`, and so publishes only totals.",
    );
  if (isReduction(node)) return [];
  const isOfUnit =
    node.kind === "term" ? /^["'`]/.test(node.id) : node.kind === "call" && !Object.hasOwn(FUNCTIONS, node.name);
  if (isOfUnit)
    throw new InputError(
      `${quote(formulaText(node))} stands outside any sum, where a formula has only the run's terms and metrics.`,
      "Columns, text and conditions go inside sum(…) or mean(…), as in mean(if(amount > 100, fn, 0)).",
    );
  return node.kind === "term" ? [classReference(node.id).id] : operandsOf(node).flatMap(namesOutsideSums);
}
