import { InputError, type SourceLocation } from "../../core/errors.ts";
import { didYouMean, quote } from "../../core/wording.ts";
import { FUNCTIONS, termsIn } from "../../formula/expression.ts";
import type { Metric } from "../../formula/metric.ts";
import { parseFormula } from "../../formula/parse.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import { taskIds } from "../../tasks/registry.ts";
import type { ContentFile } from "./wiki-pages.ts";

const METRIC_ID = /^\p{L}[\p{L}\p{N}_.@-]*$/u;

/** A metric that a team defines in the front matter of a page. */
export interface TeamMetric {
  task: string;
  metric: Metric;
  /** The terms and metrics that its formula is written in. */
  needs: string[];
  owner?: string;
  isHeadline: boolean;
  /** The line of its formula. */
  location: SourceLocation;
}

/** The metrics that these files define, each after those that it is written in. */
export function teamMetricsIn(content: ContentFile[], locale: Locale): TeamMetric[] {
  const defined = content
    .filter(({ frontMatter }) => frontMatter.formula !== undefined)
    .map((file) => definitionIn(file, locale));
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
    for (const other of defined)
      if (other.task === own.task && own.needs.includes(other.metric.id)) visit(other, [...trail, own]);
    ordered.add(own);
  };
  for (const own of defined) visit(own, []);
  return [...ordered];
}

function definitionIn({ slug, name: id, task, frontMatter, locationOf }: ContentFile, locale: Locale): TeamMetric {
  const { formula = "", title = id, summary, better, format, range, owner, headline } = frontMatter;
  const location = locationOf("formula");
  if (!task || slug !== `metrics/${task}/${id}`) {
    throw new InputError(
      "a file with a formula must be content/metrics/<task>/<id>.mdx.",
      `${didYouMean(slug.split("/")[1] ?? "", task ? [] : taskIds())}The tasks are ${taskIds().join(", ")}.`,
      location,
    );
  }
  if (!METRIC_ID.test(id) || Object.hasOwn(FUNCTIONS, id) || id in Object.prototype) {
    throw new InputError(
      `the file's name is the metric's id, and ${quote(id)} cannot be one.`,
      "Rename it with letters, digits and underscores, as in cost_per_case.mdx.",
      location,
    );
  }
  const metric: Metric = {
    id,
    name: title,
    symbol: texText(title),
    formula,
    meaning: summary ?? locale.team.meaning,
    better: better ?? "neither",
    range: range ?? [null, null],
    format: format ?? "quantity",
    page: id,
  };
  return { task, metric, needs: namesIn(formula, location), owner, isHeadline: headline ?? true, location: location };
}

function namesIn(formula: string, location: SourceLocation): string[] {
  try {
    return termsIn(parseFormula(formula));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problem, error.remedy, location) : error;
  }
}
