import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { type Expression, type Lookup, operandsOf, termsIn } from "../../formula/expression.ts";
import { parseFormula } from "../../formula/parse.ts";
import type { Report } from "../../results/report.ts";
import type { TeamMetric } from "./definitions.ts";

/** The terms and metrics of a task, as far as these reports use them. */
export function namesUsedBy(reports: Report[], task: string): string[] {
  return reports
    .filter((report) => report.task === task)
    .flatMap(({ terms, definitions }) => [
      ...Object.keys(terms),
      ...definitions.flatMap(({ id, page }) => (page ? id : [])),
    ]);
}

/** Built-in metrics whose ids version 0.2 left free. A team's formula of that name takes their place. */
const REPLACEABLE = `gini ks psi pearson spearman kendall kappa_linear kappa_quadratic corrected human_only
  judge_agreement judge_bias judge_correlation labels_saved`.split(/\s+/);

export function refuseClash({ metric, location }: TeamMetric, builtIn: string[]): void {
  if (!builtIn.includes(metric.id) || REPLACEABLE.includes(metric.id)) return;
  throw new InputError(
    `${quote(metric.id)} is the name of a built-in metric or term, whose formula cannot be changed.`,
    location.file
      ? `Give yours another name, such as our_${metric.id}.mdx. To add a note to the built-in one, remove \`formula\`.`
      : `Give yours another name, such as our_${metric.id}.`,
    location,
  );
}

/** Refuses a name that no report of the task could have. Numbers come from settings, as in f3 and ndcg@20. */
export function refuseUnknownNames({ needs, task, location }: TeamMetric, known: string[]): void {
  const familyOf = (name: string): string => name.replace(/(?<=^f|@)\d+(\.\d+)?%?/, "#");
  const families = new Set(known.map(familyOf));
  const unknown = needs.find((name) => !families.has(familyOf(name)));
  if (unknown === undefined) return;
  const names = [...new Set(known)].filter((name) => !/[([]/.test(name));
  throw new InputError(
    `the formula uses ${quote(unknown)}, which is not a term or a metric of ${task}.`,
    `${didYouMean(unknown, names)}A column goes inside sum(…) or mean(…). The terms available are ${names.join(", ")}.`,
    location,
  );
}

/** A list has a value only inside `sum`, and lists that are summed together must be lists of the same things. */
export function refuseMisusedLists(formula: string, lookup: Lookup): void {
  const refuse = (problem: string, remedy: string): never => {
    throw new InputError(problem, remedy);
  };
  const visit = (expression: Expression, isSummed: boolean): void => {
    if (expression.kind === "term" && !isSummed && Array.isArray(lookup(expression.id)))
      refuse(`${quote(expression.id)} is a list of numbers.`, `Add it up, as in sum(${expression.id}).`);
    const isSum = expression.kind === "call" && expression.name === "sum";
    const names = isSum ? termsIn(expression) : [];
    if (isSum && !names.some((name) => lookup(name) === null)) {
      const lists = names.filter((name) => Array.isArray(lookup(name)));
      if (new Set(lists.map((name) => (lookup(name) as number[]).length)).size > 1)
        refuse(`the lists ${quoteList(lists)} differ in length.`, "Use a separate `sum` for each.");
    }
    for (const operand of operandsOf(expression)) visit(operand, isSummed || isSum);
  };
  visit(parseFormula(formula), false);
}
