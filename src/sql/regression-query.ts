// Adds up what the task's terms and a team's formulas declare, and the products of each two, which give the intervals.
import { InputError } from "../core/errors.ts";
import { formatNumber } from "../core/format.ts";
import type { Settings } from "../core/settings.ts";
import type { TaskDeclaration } from "../engine/declaration.ts";
import { comomentId, type Summand, type SummedTerm, summandFor, summedTerms } from "../engine/summands.ts";
import { isCondition, type UnitExpression } from "../formula/expression.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import { addedName, groupedName, isAdded, productName, QUANTILE_SHARES, weightId } from "../table/reduced/columns.ts";
import { PROBES } from "../table/reduced/lost-digits.ts";
import { REDUCED_COUNT } from "../table/roles/names.ts";
import { parseNumber } from "../table/values/numbers.ts";
import { regression } from "../tasks/regression.ts";
import { FormulaWriter } from "./formula.ts";
import {
  asDouble,
  columnIn,
  countOf,
  double,
  grouped,
  idOutputs,
  inSteps,
  namesIn,
  type Output,
  type Outputs,
  type Reduction,
  SIZE,
  select,
  step,
} from "./select.ts";

/** PostgreSQL's limit, and about where other engines slow down. */
const MOST_COLUMNS = 1600;
/** A row stays by itself if it holds one part in this many of the variance of a slice or a period. An interval's upper end allows for such rows. */
const FAR_OUT = 100;
/** The values that a quantile is taken from are rounded down by at most one part in this many. */
const STEPS = 1000;

export interface Summing extends Reduction {
  settings: Settings;
  /** What a team's formulas add up. */
  bodies: UnitExpression[];
  columnOf(written: string): string;
  /** The columns of each slicing, and that of the time. */
  slicings: string[][];
  hasClusters: boolean;
}

/** The steps name their columns plainly, since only the last has the user's names. */
interface Plan {
  /** By their names in the result: what rows are grouped by. */
  keys: Map<string, { name: string; sql: string }>;
  /** By id. */
  values: Map<string, string>;
  terms: SummedTerm[];
  /** The sums of a team, which may be far out on either side. */
  signed: Set<string>;
  weight?: string;
  count?: string;
}

export function regressionQuery(summing: Summing): string {
  const plan = planOf(summing);
  const { keys, values, terms, weight, count } = plan;
  const text = (name: string): string => `CAST(t.${name} AS ${summing.dialect.text})`;
  // One text, since engines differ in how they join on NULL.
  const group = [...keys.values()].map(
    ({ name }) => `COALESCE(CAST(LENGTH(${text(name)}) AS ${summing.dialect.text}) || ':' || ${text(name)}, '-')`,
  );
  const read: Outputs = new Map([
    ...[...keys.values()].map(({ name, sql }): Output => [name, sql]),
    ...[...values].map(([id, sql]): Output => [`x_${id}`, sql]),
    ...idOutputsOf(summing, plan).map(([name], at): Output => [`id_${at}`, columnIn(summing, name)]),
    ["w", weight ? numberOf(summing, weight) : "1"],
    ["n", count ? columnIn(summing, count) : "1"],
  ]);
  const medians = operandsOf(terms, "median");
  const numbers = numberColumns(summing).map((name, at) => `,\n  ${asDouble(summing, name)} AS evalbook_number_${at}`);
  const steps: Outputs = new Map([
    ["evalbook_numbers", `SELECT t.*${numbers.join("")}\nFROM ${summing.table} AS t`],
    ["evalbook_read", step(read, "evalbook_numbers AS t")],
    ["evalbook_rows", `SELECT t.*,\n  ${group.join(" ||\n  ")} AS group_id\nFROM evalbook_read AS t`],
    ...centreSteps(summing, plan),
    ["evalbook_sums", sumStep(summing, plan)],
    ...medians.flatMap(quantileSteps),
  ]);
  const results = resultsOf(summing, plan);
  if (results.size > MOST_COLUMNS)
    throw new InputError(
      `the query would have ${formatNumber(results.size, "count")} columns, and the limit is ${formatNumber(MOST_COLUMNS, "count")}.`,
      "Each two sums take a column. Put fewer models or fewer metrics of your own in one report.",
      { setting: "runs" },
    );
  const joins = medians.map((id) => `\nLEFT JOIN evalbook_quantiles_${id} AS q_${id} ON q_${id}.group_id = t.group_id`);
  return inSteps(steps, select(summing, results, `evalbook_sums AS t${joins.join("")}`));
}

function planOf(summing: Summing): Plan {
  const { runs, settings, bodies } = summing;
  const declared = regression(DEFAULT_LOCALE) as unknown as TaskDeclaration;
  const [weight, count] = (["weight", "count"] as const).map((role) => namesIn(summing, role)[0]);
  const keys: Outputs = new Map(grouped(summing, summing.slices));
  const plan: Omit<Plan, "keys"> = { values: new Map(), terms: [], signed: new Set(), weight, count };
  const ignored = parseNumber(String(settings.ignore)) ?? Number.NaN;
  for (const run of runs) {
    const columns = Object.fromEntries(Object.keys(declared.roles).map((role) => [role, run[role]?.[0] as string]));
    const roles: Record<string, string> = {};
    for (const [role, name] of Object.entries(columns)) {
      const number = numberOf(summing, name);
      const value = role === "truth" && Number.isFinite(ignored) ? `NULLIF(${number}, ${double(ignored)})` : number;
      roles[role] = finite(value);
      // Rows that lack a number are kept apart, and are refused or skipped when the result is read.
      keys.set(faultName(name), `CASE WHEN ABS(${value}) < 1e308 THEN 0 ELSE ${value} END`);
    }
    const writer = new FormulaWriter(summing, summing.columnOf, roles);
    const terms = summedTerms(declared, columns, settings);
    const ofTeam = bodies.map((body) => summandFor(body, columns, settings));
    // A share's test counts the rows that changed, so a condition must stay 0 or 1.
    for (const { id, formula } of [...terms.flatMap(({ operands }) => operands), ...ofTeam])
      if (isCondition(formula)) keys.set(addedName("key", id), writer.number(formula));
      else
        plan.values.set(
          id,
          ofTeam.some((own) => own.id === id) ? finite(writer.number(formula)) : writer.number(formula),
        );
    const amounts = ofTeam.filter(({ id }) => plan.values.has(id));
    plan.terms.push(...terms, ...amounts.map((own): SummedTerm => ({ id: own.id, reducer: "sum", operands: [own] })));
    for (const { id } of amounts) plan.signed.add(id);
  }
  for (const name of [weight, count].filter((own) => own !== undefined))
    keys.set(faultName(name), `SIGN(NULLIF(${numberOf(summing, name)}, CAST('NaN' AS ${summing.dialect.double})))`);
  return { ...plan, keys: new Map([...keys].map(([name, sql], at) => [name, { name: `key_${at}`, sql }])) };
}

/** An infinite value would stop some engines. Without it, its sum has no value. */
function finite(value: string): string {
  return `CASE WHEN ABS(${value}) < 1e308 THEN ${value} END`;
}

function faultName(column: string): string {
  return `evalbook fault ${column}`;
}

/** The columns that are read as doubles, in a step of their own, since formulas repeat them. */
function numberColumns(summing: Summing): string[] {
  return namesIn(summing, "truth", "prediction", "weight", "count");
}

function numberOf(summing: Summing, name: string): string {
  return `t.evalbook_number_${numberColumns(summing).indexOf(name)}`;
}

function operandsOf(terms: SummedTerm[], reducer: SummedTerm["reducer"]): string[] {
  return [
    ...new Set(
      terms.filter((term) => term.reducer === reducer).flatMap(({ operands }) => operands.map(({ id }) => id)),
    ),
  ];
}

function idOutputsOf(summing: Summing, { keys }: Plan): Output[] {
  return [...idOutputs(summing, new Map([...keys.keys()].map((name) => [name, name])))];
}

function passed(names: string[], table = "t"): Output[] {
  return names.map((name) => [name, `${table}.${name}`]);
}

/** A first pass finds each group's centres. Sums are of distances from those, so a large offset costs no digits. */
function centreSteps({ slicings, dialect }: Summing, { keys, values, terms, signed }: Plan): Output[] {
  const ids = [...values.keys()];
  const summed = operandsOf(terms, "sum");
  const totals: Outputs = new Map([
    ...[...keys.values()].map(({ name }): Output => [name, `MIN(CAST(t.${name} AS ${dialect.text}))`]),
    ["n", "SUM(t.n)"],
    ["w_square", "AVG(t.w * t.w)"],
    ...ids.flatMap((id): Output[] => [
      // Within the values' range, so that equal values have no distance at all.
      [`centre_${id}`, `LEAST(GREATEST(AVG(t.x_${id}), MIN(t.x_${id})), MAX(t.x_${id}))`],
      [`sd_${id}`, `STDDEV_POP(t.x_${id})`],
      [`max_${id}`, `MAX(t.x_${id})`],
    ]),
    ...summed.map((id): Output => [`top_${id}`, `MAX(t.w * t.x_${id})`]),
    ...[...signed].map((id): Output => [`bottom_${id}`, `MIN(t.w * t.x_${id})`]),
  ]);
  // A group is measured as a part of each of its slices and of its period.
  const sliced = slicings.flat();
  const always = [...keys.keys()].filter((name) => !sliced.includes(name) && !name.startsWith(addedName("key")));
  const overSlices = (choose: string, total: string): string => {
    const each = (slicings.length ? slicings : [[]]).map((own: string[]) => {
      const names = [...always, ...own].map((name) => `t.${keys.get(name)?.name}`);
      return `${total} OVER (PARTITION BY ${names.join(", ")})`;
    });
    return each.length > 1 ? `${choose}(${each.join(", ")})` : each[0];
  };
  const limits: Outputs = new Map([
    ...passed(["group_id", ...ids.flatMap((id) => [`centre_${id}`, `sd_${id}`, `max_${id}`])]),
    ["far", `t.w_square * NULLIF(${overSlices("LEAST", "SUM(t.n)")}, 0) / ${double(FAR_OUT)}`],
    ...summed.map((id): Output => [`top_${id}`, overSlices("LEAST", `MAX(t.top_${id})`)]),
    ...[...signed].map((id): Output => [`bottom_${id}`, overSlices("GREATEST", `MIN(t.bottom_${id})`)]),
  ]);
  return [
    ["evalbook_groups", step(new Map(passed(["group_id"])), "evalbook_rows AS t", totals)],
    ["evalbook_centres", step(limits, "evalbook_groups AS t")],
  ];
}

/** By id: what is added up, given each row's distances from the centres. */
function variablesOf({ values, terms, weight }: Plan, distance: (id: string) => string): Outputs {
  const comoments = terms.filter(({ reducer }) => reducer === "comoment");
  const summed = new Set([...operandsOf(terms, "sum"), ...operandsOf(terms, "comoment")]);
  const all: Output[] = [
    ...[...values.keys()].filter((id) => summed.has(id)).map((id): Output => [id, distance(id)]),
    ...comoments.map(
      ({ operands }): Output => [comomentId(operands), operands.map(({ id }) => distance(id)).join(" * ")],
    ),
  ];
  return new Map(weight ? [[weightId(weight), "t.w"], ...all.map(([id, sql]): Output => [id, `t.w * ${sql}`])] : all);
}

function sumStep(summing: Summing, plan: Plan): string {
  const { keys, values, terms, signed, count } = plan;
  const distance = (id: string): string => `(t.x_${id} - c.centre_${id})`;
  const variables = variablesOf(plan, distance);
  const squared = (id: string): string => `POWER(${distance(id)} / NULLIF(c.sd_${id}, 0), 2)`;
  const tests: Output[] = [
    ...operandsOf(terms, "sum").map(
      (id): Output => [
        id,
        `t.w * t.w * ${squared(id)} > c.far OR t.w * t.x_${id} >= c.top_${id}${signed.has(id) ? ` OR t.w * t.x_${id} <= c.bottom_${id}` : ""}`,
      ],
    ),
    // A normal value's square has a variance of 2.
    ...operandsOf(terms, "comoment").map((id): Output => [id, `POWER(t.w * ${squared(id)}, 2) > 2 * c.far`]),
  ];
  // The tails of clusters are those of their totals, which the result has whole. Otherwise every test has its say,
  // since most rows may tie for one's extreme, as for a cost of 0.
  const apart = summing.hasClusters
    ? "0"
    : tests.map(([id, test]) => `CASE WHEN ${test} THEN t.w * t.x_${id} ELSE 0 END`).join(" +\n    ");
  const keyNames = ["group_id", ...[...keys.values()].map(({ name }) => name)];
  const ids = idOutputsOf(summing, plan).map((_, at) => `id_${at}`);
  const ofGroup = [...values.keys()].flatMap((id) => [`centre_${id}`, `max_${id}`]);
  const largest = operandsOf(terms, "largest").map((id) => `x_${id}`);
  const rows: Outputs = new Map([
    ...passed([...keyNames, ...ids, ...largest, "w", "n"]),
    ...passed(ofGroup, "c"),
    ...[...variables].map(([id, sql]): Output => [`v_${id}`, sql]),
    // Last, since Spark's planner doubles its copies of an expression for each later column that is a part of it.
    ["apart", apart],
  ]);
  const times = count ? "t.n * " : "";
  const totals: Outputs = new Map([
    ["n", countOf(count && "t.n")],
    ...["w", ...largest, ...ofGroup].map((name): Output => [name, `MAX(t.${name})`]),
    ...ids.map((name): Output => [name, `MIN(CAST(t.${name} AS ${summing.dialect.text}))`]),
    // SUM would pass over a row without a value.
    ...[...variables.keys()].map(
      (id): Output => [addedName("sum", id), `CASE WHEN COUNT(t.v_${id}) = COUNT(*) THEN SUM(${times}t.v_${id}) END`],
    ),
    ...pairsOf([...variables.keys()]).map(([a, b]): Output => [productName(a, b), `SUM(${times}t.v_${a} * t.v_${b})`]),
  ]);
  const joined = step(rows, "evalbook_rows AS t\nJOIN evalbook_centres AS c ON c.group_id = t.group_id");
  return step(new Map(passed([...keyNames, "apart"])), `(\n${joined}\n) AS t`, totals);
}

function pairsOf(ids: string[]): [string, string][] {
  return ids.flatMap((first, at) => ids.slice(at).map((second): [string, string] => [first, second]));
}

/** The engines' own quantiles take no weights, so these come from a histogram of each group. */
function quantileSteps(id: string): Output[] {
  const value = `t.x_${id}`;
  const bins: Outputs = new Map([
    ...passed(["group_id"]),
    ["side", `SIGN(${value})`],
    ["bin", `FLOOR(${STEPS} * LN(NULLIF(ABS(${value}), 0)))`],
  ]);
  const histogram = step(
    bins,
    `evalbook_rows AS t\nWHERE ${value} IS NOT NULL`,
    new Map([
      ["x", `MIN(${value})`],
      ["w", "SUM(t.n * t.w)"],
    ]),
  );
  const running: Outputs = new Map([
    ...passed(["group_id", "x"]),
    ["up_to", "SUM(t.w) OVER (PARTITION BY t.group_id ORDER BY t.x)"],
    ["total", "SUM(t.w) OVER (PARTITION BY t.group_id)"],
  ]);
  const quantiles = QUANTILE_SHARES.map(
    (share, at): Output => [
      addedName("quantile", id, at),
      `MIN(CASE WHEN t.up_to >= ${double(share)} * t.total THEN t.x END)`,
    ],
  );
  return [
    [`evalbook_bins_${id}`, histogram],
    [`evalbook_shares_${id}`, step(running, `evalbook_bins_${id} AS t`)],
    [`evalbook_quantiles_${id}`, step(new Map(passed(["group_id"])), `evalbook_shares_${id} AS t`, new Map(quantiles))],
  ];
}

/** A column that the settings may name keeps its name. The truth and the predictions hold their group's largest, or their fault. */
function resultsOf(summing: Summing, plan: Plan): Outputs {
  const { keys, values, terms, weight, count } = plan;
  const ofRoles = terms
    .flatMap(({ operands }) => operands)
    .flatMap(({ id, formula, columns }: Summand): Output[] => {
      const name = formula.kind === "term" && Object.hasOwn(columns, formula.id) ? columns[formula.id] : undefined;
      return name ? [[name, `COALESCE(t.max_${id}, t.${keys.get(faultName(name))?.name})`]] : [];
    });
  const variables = [...variablesOf(plan, String).keys()];
  return new Map([
    ...ofRoles,
    ...(weight ? [[weight, "t.w"] as Output] : []),
    ...[...keys]
      .filter(([name]) => !name.startsWith(faultName("")))
      .map(([name, key]): Output => [name, `t.${key.name}`]),
    ...idOutputsOf(summing, plan).map(([name], at): Output => [name, `t.id_${at}`]),
    ...(count ? [[count, "t.n"] as Output] : []),
    [REDUCED_COUNT, "t.n"],
    SIZE,
    ...PROBES.map(
      (probe, at): Output => [addedName("digits", at), `CAST(${double(probe)} AS ${summing.dialect.double})`],
    ),
    ...summing.slices.filter((name) => !isAdded(name)).map((name): Output => [groupedName(name), "1"]),
    ...[...values.keys()].map((id): Output => [addedName("centre", id), `t.centre_${id}`]),
    ...operandsOf(terms, "largest").map((id): Output => [addedName("largest", id), `t.x_${id}`]),
    ...passed([
      ...variables.map((id) => addedName("sum", id)),
      ...pairsOf(variables).map(([a, b]) => productName(a, b)),
    ]),
    ...operandsOf(terms, "median").flatMap((id) =>
      passed(
        QUANTILE_SHARES.map((_, at) => addedName("quantile", id, at)),
        `q_${id}`,
      ),
    ),
  ]);
}
