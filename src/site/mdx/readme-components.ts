import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import type { Locale } from "../../locales/locale.ts";
import type { ModelFile } from "../../project/models.ts";
import { formatValue } from "../../render/measurement.ts";
import { metricsOf } from "../../render/score-tables.ts";
import type { Report } from "../../results/report.ts";
import { type Element, literalProp } from "./syntax.ts";

/** The text of a component that is only text: a <Value>, or a <ReportLink> without words of its own. */
export function componentText(
  element: Element,
  model: ModelFile,
  reports: Report[],
  locale: Locale,
): string | undefined {
  const isComputed = element.attributes.some(
    ({ value, type }) => type !== "mdxJsxAttribute" || (value && typeof value !== "string"),
  );
  if (isComputed || (element.name !== "Value" && element.name !== "ReportLink")) return undefined;
  const has = (prop: string): boolean => element.attributes.some((own) => "name" in own && own.name === prop);
  const fail = (problem: string, remedy: string): never => {
    throw new InputError(problem, remedy, { file: model.source.name, line: element.position?.start.line });
  };
  const named = <Item>(prop: string, items: Item[], nameOf: (item: Item) => string): Item => {
    const [wanted, names] = [literalProp(element, prop), items.map(nameOf)];
    if (wanted === undefined)
      return fail(`<${element.name}> needs \`${prop}\` here.`, `Choose from ${quoteList(names, 40)}.`);
    return (
      items[names.indexOf(wanted)] ??
      fail(
        `there is no ${prop} ${quote(wanted)} here.`,
        `${didYouMean(wanted, names)}Choose from ${quoteList(names, 40)}.`,
      )
    );
  };

  const report = named("report", reports, ({ id }) => id);
  if (element.name === "ReportLink") return report.title;
  const run = has("run")
    ? named("run", report.runs, ({ id }) => id)
    : (report.runs.find((own) => own.model === model.id) ??
      fail(
        `the model ${quote(model.id)} has no run in the report ${quote(report.id)}.`,
        `Say which run is meant, as in run=${quote(report.candidate)}.`,
      ));
  const scorecard = has("class") ? named("class", run.classes, ({ label }) => label) : run;
  if (has("term")) {
    const numbers = Object.entries(scorecard.terms).filter(([, value]) => !Array.isArray(value));
    const [id, value] = named("term", numbers, ([name]) => name);
    return formatValue({ value: value as number | null }, report.terms[id], locale);
  }
  const holder = has("trivial")
    ? (run.trivial ?? fail("this report has no trivial baseline.", "Remove `trivial`."))
    : scorecard;
  const metric = named("metric", metricsOf(report, [holder]), ({ id }) => id);
  return formatValue(holder.metrics[metric.id], metric, locale);
}
