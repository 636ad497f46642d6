// A task as it measures the result of `evalbook sql`: the same metrics, whose terms read the query's sums.
import { checksumOf } from "../core/checksum.ts";
import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { isCondition, termsIn } from "../formula/expression.ts";
import { asApproximate } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import { formulaText } from "../formula/print.ts";
import type { Locale } from "../locales/locale.ts";
import { phrases } from "../locales/phrases.ts";
import { gather } from "../stats/groups.ts";
import { medianOfGroups } from "../stats/pooled-median.ts";
import { addedName, groupedName, QUANTILE_SHARES, WRITE_AGAIN } from "../table/reduced/columns.ts";
import { isSummed, type SummedTable, standInsIn } from "../table/reduced/sums.ts";
import type { RunTables } from "../table/roles/roles.ts";
import type { UnitRows } from "../table/rows/unit-rows.ts";
import { rowsWhere } from "../table/table.ts";
import { missingTest } from "../table/values/labels.ts";
import type { RoleDeclaration, TaskDeclaration } from "./declaration.ts";
import type { TermDeclaration } from "./families.ts";
import { chosenFor, keptColumn } from "./kept-columns.ts";
import { samplesOf } from "./read-roles.ts";
import { comomentId, type Summand, type SummedTerm, summandFor, summedTerms } from "./summands.ts";
import { type ReadRuns, type Sample, weightsOf } from "./task.ts";
import { type UnitValues, type Weighed, weighed } from "./totals.ts";
import { LackingInput } from "./unit-columns.ts";

/** The warnings that rest on the truth and the predictions themselves, or on the ids. */
const OF_ROWS = ["truth-may-be-another-column", "rows-pooled"];

interface SummedUnits extends UnitValues {
  /** For each term that is a median, its quantiles in each row of the result. `values.result_row` is each unit's row. */
  quantiles: Record<string, Float64Array[]>;
}
type Summed = Weighed<SummedUnits> & { isDummy?: boolean };

export function readSums(
  declared: TaskDeclaration,
  tables: RunTables[],
  settings: Settings,
  locale: Locale,
): [ReadRuns<UnitValues>, TaskDeclaration] {
  const { file } = (tables.find(({ table }) => isSummed(table)) as RunTables).table;
  if (!declared.overSums)
    throw new InputError(`it holds the sums of a regression, and the task is ${declared.id}.`, WRITE_AGAIN, { file });
  if (tables.some(({ table, truth }) => truth || !isSummed(table)))
    throw new InputError(
      "it holds a query's sums, which cannot be measured together with a file of rows.",
      "Run the query on each run's table, with the truth in it.",
      { file },
    );
  const keep = settings.keep?.filter(({ setting }) => setting !== "show");
  const found = samplesOf(tables, declared.roles as Record<string, RoleDeclaration>, { ...settings, keep });
  const termsOf = ({ units }: Sample<UnitValues>): SummedTerm[] =>
    summedTerms(declared, units.columnNames ?? {}, settings);
  const read = {
    samples: found.map((sample) => withSums(sample, termsOf(sample), settings)),
    facts: [
      { name: locale.engine.task, value: declared.title },
      ...Object.values(locale.sql.facts).map(({ name, value }) => ({ name, value })),
    ],
    warnings: [],
  };
  return [read, overSums(declared, termsOf(found[0]), locale)];
}

function withSums(sample: Sample<UnitValues>, terms: SummedTerm[], settings: Settings): Sample<SummedUnits> {
  const [{ table, rowOf, weighting = [] }] = sample.tables as (UnitRows & { table: SummedTable })[];
  const { sums, file } = table;
  const stale = (): never => {
    throw new InputError("its query was written for other columns, or another `ignore`.", WRITE_AGAIN, { file });
  };
  if (sums.weight !== (sample.importance && weighting[0].name)) stale();
  if (!sample.columns.every(({ name }) => sums.added(groupedName(name)))) stale();
  refuseBlankClusters(sample, settings);
  const standIns = standInsIn(table, rowOf);
  const rows = gather(sums.rows, standIns);
  const ofRows = (name: string): Float64Array => gather(sums.added(name) ?? stale(), rows);
  const deviations = (id: string): Float64Array => gather(sums.deviations.get(id) ?? stale(), standIns);
  const valuesOf = ({ id }: Summand): Float64Array => {
    const centres = ofRows(addedName("centre", id));
    return deviations(id).map((deviation, unit) => centres[unit] + deviation);
  };
  const columns = sample.units.columnNames ?? {};
  const values: Record<string, Float64Array> = { result_row: Float64Array.from(rows) };
  const quantiles: SummedUnits["quantiles"] = {};
  // Of a role's values only the mean is right.
  for (const role of Object.keys(columns))
    values[role] = valuesOf(summandFor({ kind: "term", id: role }, columns, settings));
  for (const { id, reducer, operands } of terms) {
    const [first] = operands;
    if (reducer === "median")
      quantiles[id] = QUANTILE_SHARES.map((_, at) => sums.added(addedName("quantile", first.id, at)) ?? stale());
    else if (reducer === "largest") values[id] = ofRows(addedName("largest", first.id));
    else if (reducer !== "comoment") values[id] = valuesOf(first);
    else {
      values[id] = deviations(comomentId(operands));
      for (const [side, own] of operands.entries()) {
        values[`${id}_centre_${side}`] = ofRows(addedName("centre", own.id));
        values[`${id}_deviation_${side}`] = deviations(own.id);
      }
    }
  }
  const units = { ...sample.units, values, quantiles };
  return {
    ...sample,
    units,
    fingerprint: fingerprintOf(weighed(units, weightsOf(sample)), terms),
    ids: [],
    possibleIds: undefined,
    logged: sample.logged && { ...sample.logged, predictions: [] },
    warnings: sample.warnings.filter(({ code }) => !OF_ROWS.includes(code)),
    noBootstrap: phrases.sql.noInterval,
    summand(formula) {
      const own = summandFor(formula, columns, settings);
      const name = addedName(isCondition(formula) ? "key" : "centre", own.id);
      if (sums.added(name)) return isCondition(formula) ? ofRows(name) : valuesOf(own);
      const text = `sum(${formulaText(formula)})`;
      throw new LackingInput(
        text,
        `the formula needs ${quote(text)}, and the query behind ${file} did not add it up.`,
        WRITE_AGAIN,
      );
    },
  };
}

/** Each such row is a cluster of its own, and the query has added them up. */
function refuseBlankClusters(sample: Sample, settings: Settings): void {
  for (const name of ["cluster", "unit"].flatMap((role) => chosenFor(role, settings))) {
    const column = keptColumn(sample, name);
    const blank = rowsWhere(sample.size, missingTest(column)).at(0);
    if (blank === undefined) continue;
    throw new InputError(
      `the rows that this line adds up have no ${quote(column.name)}.`,
      "Give each of them a cluster of its own in a view, and run the query on that.",
      column.locationOf(blank),
    );
  }
}

/**
 * The truths' mean and spread, to about seven digits. How the rows were grouped depends on the predictions, and the last
 * digits of a sum on the order of the rows.
 */
function fingerprintOf(summary: Summed, terms: SummedTerm[]): string {
  const { totals } = summary;
  const isTruth = ({ formula }: Summand): boolean => formulaText(formula) === "truth";
  const spread = terms.find(({ reducer, operands }) => reducer === "comoment" && operands.every(isTruth)) as SummedTerm;
  const deviation = Math.sqrt(measured(spread).value(summary) / totals.total);
  // A mean near 0 has no digits of its own.
  return checksumOf([deviation, Math.abs(totals.mean("truth")) + deviation].map(Math.fround).join());
}

function overSums(declared: TaskDeclaration, summed: SummedTerm[], locale: Locale): TaskDeclaration {
  const { dummyTerms, ...reporting } = declared.overSums as NonNullable<TaskDeclaration["overSums"]>;
  const lacking = { reason: locale.sql.needsRows };
  const ofRun = new Map(summed.map((term) => [term.id, measured(term)]));
  const terms = Object.entries(declared.terms ?? {}).map(([id, term]): [string, TermDeclaration<Summed>] => [
    id,
    {
      ...(typeof term === "string" ? {} : term),
      value: (summary) => ofRun.get(summary.isDummy ? dummyTerms[id] : id)?.value(summary) ?? lacking,
      influence: (summary) => ofRun.get(id)?.influence?.(summary, 0),
    },
  ]);
  const medians = summed.filter(({ reducer }) => reducer === "median").map(({ id }) => id);
  const metrics = Object.entries(declared.metrics ?? {}).map(([id, metric]) => {
    const isApproximate = termsIn(parseFormula(metric.formula)).some((term) => medians.includes(term));
    return [id, isApproximate ? asApproximate(metric, locale.sql.approximate({ name: metric.name ?? id })) : metric];
  });
  return {
    ...declared,
    ...reporting,
    terms: Object.fromEntries(terms) as TaskDeclaration["terms"],
    metrics: Object.fromEntries(metrics),
    dummy: { ...declared.dummy, answers: (summary) => ({ ...summary, isDummy: true }) },
    loss: undefined,
  };
}

function measured({
  id,
  reducer,
}: SummedTerm): Pick<TermDeclaration<Summed>, "influence"> & { value(summary: Summed): number } {
  if (reducer === "largest") return { value: ({ totals }) => totals.extent(id)[1] };
  if (reducer === "median")
    return {
      value: ({ units, weights, totals }) =>
        medianOfGroups(units.quantiles[id], QUANTILE_SHARES, Uint32Array.from(totals.values("result_row")), weights),
    };
  // The query's products are of distances from each group's centre. These move them to the mean of the units at hand.
  const [first, second] = [0, 1].map((side) => {
    const [centre, deviation] = [`${id}_centre_${side}`, `${id}_deviation_${side}`];
    return { deviation, shift: `(${centre} - mean(${centre}) - mean(${deviation}))` };
  });
  const each =
    reducer === "comoment"
      ? `${id} + ${first.deviation} * ${second.shift} + ${second.deviation} * ${first.shift} + ${first.shift} * ${second.shift}`
      : id;
  return { value: ({ totals }) => totals.sum(each), influence: ({ totals }) => totals.influence(each) };
}
