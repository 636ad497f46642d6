// What a user's declaration needs beyond a built-in one, which the compiler has checked and which never changes meaning.
import { checksumOf } from "../core/checksum.ts";
import { InputError } from "../core/errors.ts";
import { didYouMean, quote } from "../core/wording.ts";
import { termsIn } from "../formula/expression.ts";
import type { Metric } from "../formula/metric.ts";
import { parseFormula, parseUnitFormula } from "../formula/parse.ts";
import type { DeclaredTask, TaskDeclaration } from "./declaration.ts";
import type { MetricDeclaration, MetricFamily } from "./families.ts";

/** Each key, and the kinds of value that it takes. */
const KEYS: Record<keyof TaskDeclaration, string> = {
  id: "string",
  title: "string",
  hubTask: "string",
  roles: "object list",
  uses: "list",
  settings: "object",
  refusesWeights: "boolean",
  hasZeroForMissing: "boolean",
  isFallback: "boolean",
  recogniseFiles: "function",
  recogniseTables: "function",
  likelyColumns: "function",
  readFiles: "function",
  readTables: "function",
  readArrays: "function",
  facts: "function",
  unit: "object function",
  perUnit: "object",
  terms: "object",
  metrics: "object",
  families: "function",
  headline: "list function",
  primary: "list function",
  dummy: "object",
  loss: "string object function",
  summarise: "function",
  select: "function",
  onSharedScores: "function",
  classes: "function",
  pairs: "function",
  spread: "function",
  contest: "function",
  rivals: "function",
  isOrderSupported: "function",
  drawn: "function",
  trueClasses: "function",
  unitValue: "function",
  classHeadline: "list",
  hasPublicIds: "boolean",
  cost: "function",
  figures: "object",
  sections: "object",
  findings: "list",
  warnings: "list",
  overSums: "object",
  example: "function",
  exampleSets: "function",
  shownAnswer: "function",
  gallery: "function",
  live: "function",
  panels: "object",
  overview: "function",
  verdicts: "function",
};
const FORMATS = ["percent", "points", "decimal", "count", "quantity"];
const ESTIMATES = ["mean", "proportion", "auc", "extreme"];

/** `code` is all of the plugin's, where that is known. */
export function asPlugin(declare: DeclaredTask, code = ""): DeclaredTask {
  return (locale) => {
    const declared = declare(locale);
    checkKeys(declared);
    const { families, findings, warnings } = declared;
    const checked = <Family extends MetricFamily<never, never>>(family: Family): Family => {
      const metrics = Object.entries(family.metrics ?? {}).map(([id, own]) => [
        id,
        { ...checkedMetric(id, own), basis: basisOf(own.formula, declared, code) },
      ]);
      return family.metrics ? { ...family, metrics: Object.fromEntries(metrics) } : family;
    };
    return {
      ...checked(declared),
      families: families && ((units) => families(units).map((family) => family && checked(family))),
      findings: findings?.map((find) =>
        giving(find, "findings", { code: "string", text: "string", severity: "number" }),
      ),
      warnings: warnings?.map((find) => giving(find, "warnings", { code: "string", message: "string" })),
    };
  };
}

function checkKeys(declared: TaskDeclaration): void {
  const known = Object.keys(KEYS);
  for (const [key, value] of Object.entries(declared)) {
    if (!known.includes(key))
      throw new InputError(`a task has no key ${quote(key)}.`, `${didYouMean(key, known)}docs/plugins.md lists them.`);
    const kinds = KEYS[key as keyof typeof KEYS].split(" ");
    const kind = Array.isArray(value) ? "list" : typeof value;
    if (value !== undefined && !kinds.includes(kind))
      throw new InputError(`\`${key}\` is of the type ${kind}.`, `Make it of the type ${kinds.join(" or ")}.`);
  }
}

function checkedMetric(id: string, metric: MetricDeclaration): MetricDeclaration {
  const { format = "quantity", estimate = "mean", range = [null, null] } = metric;
  const refuse = (key: string, remedy: string): never => {
    throw new InputError(`the \`${key}\` of the metric ${quote(id)} cannot be used.`, remedy);
  };
  if (!FORMATS.includes(format)) refuse("format", `Use one of ${FORMATS.join(", ")}.`);
  if (!ESTIMATES.includes(estimate)) refuse("estimate", `Use one of ${ESTIMATES.join(", ")}.`);
  const ends = Array.isArray(range) ? range : [];
  const [lowest, highest] = [ends[0] ?? Number.NEGATIVE_INFINITY, ends[1] ?? Number.POSITIVE_INFINITY];
  if (ends.length !== 2 || ![lowest, highest].every((end) => typeof end === "number") || !(lowest < highest))
    refuse("range", "Give the lowest and the highest value, as in [0, 1] or [0, Infinity].");
  return { ...metric, range: [lowest, highest].map((end) => (Number.isFinite(end) ? end : null)) as Metric["range"] };
}

/** A checksum of all that a formula's names stand for. What code computes cannot be told, so any change to the plugin counts. */
function basisOf(formula: string, declared: TaskDeclaration, code: string): string {
  const { roles, perUnit = {}, terms = {}, metrics = {} } = declared;
  const seen = new Map<string, string>();
  const follow = (names: string[], meaningOf: (name: string) => unknown, kind: string): void => {
    for (const name of names.filter((own) => !seen.has(`${kind} ${own}`))) {
      const meaning = meaningOf(name);
      // The function may be one of evalbook's, whose text changes from release to release.
      seen.set(`${kind} ${name}`, (typeof meaning === "function" && code) || String(meaning));
      if (typeof meaning !== "string" || meaning === name) continue;
      if (kind === "run" && !Object.hasOwn(terms, name)) follow(termsIn(parseFormula(meaning)), ofRun, "run");
      else follow(termsIn(parseUnitFormula(meaning)), ofUnit, "unit");
    }
  };
  const isPlain =
    !Array.isArray(roles) && !declared.families && !declared.summarise && !declared.readTables && !declared.readFiles;
  const ofUnit = (name: string): unknown => perUnit[name] ?? name;
  const ofRun = (name: string): unknown => {
    const term = terms[name];
    return (typeof term === "object" ? term.value : term) ?? metrics[name]?.formula ?? name;
  };
  follow(termsIn(parseFormula(String(formula))), ofRun, "run");
  return checksumOf(JSON.stringify([[...seen].sort(), isPlain ? "" : code]));
}

function giving<Context, Item extends object>(
  find: (context: Context) => Item[],
  key: string,
  shape: Record<string, string>,
): (context: Context) => Item[] {
  const fits = (item: unknown): boolean =>
    Object.entries(shape).every(([field, kind]) => typeof Object(item)[field] === kind);
  return (context) => {
    const items = typeof find === "function" ? find(context) : undefined;
    if (Array.isArray(items) && items.every(fits)) return items;
    const remedy = `Each is a function that gives a list of { ${Object.keys(shape).join(", ")} }.`;
    throw new InputError(`one of the plugin's \`${key}\` gives something else.`, remedy, { setting: "task" });
  };
}
