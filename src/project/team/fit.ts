// Fits a team's formulas to one run. Each sum over its units, and each metric of a class, becomes a term.
import { checksumOf } from "../../core/checksum.ts";
import { InputError, placed } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { ColumnBinder, type UnmatchedText } from "../../engine/bind-columns.ts";
import type { Measures, Scope, Term } from "../../engine/measures.ts";
import type { ClassPart, Sample, Task } from "../../engine/task.ts";
import { isReduction } from "../../engine/totals.ts";
import { columnCalled, LackingInput, PREDICTED_NAMES, UNIT_NAMES, unitColumn } from "../../engine/unit-columns.ts";
import { columnsIn, isCondition, mapOperands, termsIn, type UnitExpression } from "../../formula/expression.ts";
import { asApproximate, type Metric } from "../../formula/metric.ts";
import { parseFormula, parseUnitFormula } from "../../formula/parse.ts";
import { formulaText } from "../../formula/print.ts";
import type { Locale } from "../../locales/locale.ts";
import { labelKey } from "../../table/values/labels.ts";
import { refuseClash, refuseMisusedLists } from "./check-names.ts";
import { classReference, type TeamMetric } from "./definitions.ts";
import { addsAmounts, classTerm, countTerm, type UnitSum } from "./terms.ts";

const ONE: UnitExpression = { kind: "number", value: 1 };

export function namesIn({ terms, metrics }: Measures<unknown>): string[] {
  return [...Object.keys(terms), ...metrics.map(({ id }) => id)];
}

/** The team's metrics that a run, or its classes, have the input for. */
export class Fit {
  readonly metrics: Metric[] = [];
  /** By the term's id. */
  readonly sums = new Map<string, UnitSum>();
  private readonly terms: Record<string, Term<unknown>> = {};
  /** The terms that rest on a threshold that was chosen on the run's own units. */
  readonly tuned: string[] = [];
  readonly omitted = new Map<TeamMetric, LackingInput>();
  private readonly binders: ColumnBinder[] = [];
  private readonly names: string[];

  /** Without `run`, the scope is a class's, which has no units. */
  constructor(
    private readonly scope: Pick<Scope, "measures" | "lookup">,
    team: TeamMetric[],
    private readonly locale: Locale,
    private readonly run?: { task: Task; sample: Sample; classes(): ClassPart[] },
  ) {
    this.names = namesIn(scope.measures);
    if (run)
      for (const isAveraged of [false, true])
        this.binders.push(
          new ColumnBinder(run.sample.size, (name) => unitColumn(run.task, run.sample, name, isAveraged)),
        );
    for (const own of team) {
      refuseClash(own, this.names);
      try {
        this.add(own);
      } catch (error) {
        if (!(error instanceof LackingInput)) throw placed(error, own.location);
        this.omitted.set(own, error);
      }
    }
  }

  /** A metric that was left out may have made terms that no other uses. */
  uses(id: string): boolean {
    return this.metrics.some(({ formula }) => termsIn(parseFormula(formula)).includes(id));
  }

  usedTerms(): [id: string, term: Term<unknown>][] {
    return Object.entries(this.terms).filter(([id]) => this.uses(id));
  }

  /** The numbers that the bound formulas name. */
  values(): Record<string, Float64Array> {
    return Object.assign({}, ...this.binders.map(({ values }) => values));
  }

  unmatched(): UnmatchedText[] {
    return this.binders.flatMap(({ unmatched }) => unmatched);
  }

  private add(own: TeamMetric): void {
    const written = parseUnitFormula(own.metric.formula);
    const lowered = formulaText(this.lower(written));
    const formula = lowered === formulaText(written) ? own.metric.formula : lowered;
    refuseMisusedLists(formula, (id) => (Object.hasOwn(this.scope.measures.terms, id) ? this.scope.lookup(id) : 0));
    const isMean = written.kind === "call" && written.name === "mean" && this.sums.has(sumId(written.operands[0]));
    const estimate = isMean ? (isCondition(written.operands[0]) ? "proportion" : "mean") : undefined;
    const terms = termsIn(parseFormula(formula));
    // A stored value is of another metric if one that this is built from has changed.
    const parts = this.metrics.filter(({ id }) => terms.includes(id));
    const basis = parts.map((part) => [formulaText(parseFormula(part.formula)), part.basis]);
    const names = terms.map((name) => classReference(name).id);
    const atFixedRank = this.scope.measures.metrics.some(
      ({ id, dependsOnSize }) => dependsOnSize && names.includes(id),
    );
    const sumsColumns = terms.flatMap((id) => this.sums.get(id) ?? []).some(addsAmounts);
    const metric: Metric = {
      sumsColumns: sumsColumns || parts.some((part) => part.sumsColumns) || undefined,
      dependsOnSize: atFixedRank || parts.some(({ dependsOnSize }) => dependsOnSize) || undefined,
      ...own.metric,
      formula,
      estimate,
      basis: parts.length ? checksumOf(JSON.stringify(basis)) : undefined,
    };
    const isApproximate = [...this.scope.measures.metrics, ...parts].some(
      (part) => part.isApproximate && [part.id, part.formula].some((name) => terms.includes(name)),
    );
    this.metrics.push(
      isApproximate ? asApproximate(metric, this.locale.sql.approximate({ name: metric.name })) : metric,
    );
    this.names.push(own.metric.id);
  }

  /** The same formula over terms alone. */
  private lower(node: UnitExpression): UnitExpression {
    if (node.kind === "term") return this.named(node.id);
    if (node.kind === "call" && !isReduction(node) && (isCondition(node) || node.name === "if"))
      throw new InputError("a sum over a list holds a condition.", "Conditions are for sums over the table's columns.");
    if (!isReduction(node)) return mapOperands(node, (operand) => this.lower(operand));
    const [body] = node.operands;
    const list = columnsIn(body).find((name) => this.isList(name));
    if (list === undefined) {
      const total = this.unitSum(body, node.name === "mean" && body.kind === "term");
      return node.name === "sum" ? total : quotient(total, this.unitSum(ONE, false));
    }
    const total: UnitExpression = { kind: "call", name: "sum", operands: [this.lower(body)] };
    if (node.name === "sum") return total;
    this.terms[`count(${list})`] = countTerm(this.scope.measures, list, this.locale);
    return quotient(total, braced(`count(${list})`));
  }

  /** A list that is undefined on this run is known by being a term and no column. */
  private isList(name: string): boolean {
    if (UNIT_NAMES.includes(name) || !Object.hasOwn(this.scope.measures.terms, name)) return false;
    const value = this.scope.lookup(name);
    return Array.isArray(value) || (value === null && !this.hasColumn(name));
  }

  private hasColumn(name: string): boolean {
    return this.run?.sample.tables?.some(({ table }) => columnCalled(table, name)) ?? false;
  }

  private named(name: string): UnitExpression {
    const { id, label } = classReference(name);
    if (label === undefined) {
      if (this.names.includes(id)) return { kind: "term", id };
      const remedy = this.hasColumn(id)
        ? `A column goes inside a sum, as in sum(${id}) or mean(${id}).`
        : `${didYouMean(id, this.names)}The terms available are ${[...new Set(this.names)].join(", ")}.`;
      throw new LackingInput(id, `the formula uses ${quote(id)}, which is not a term or a metric of this run.`, remedy);
    }
    const classes = this.run?.classes() ?? [];
    const part = classes.find((own) => labelKey(own.label) === labelKey(label));
    const [known, wanted] = part ? [namesIn(part.measures), id] : [classes.map((own) => own.label), label];
    if (!this.run || !part || !known.includes(id))
      throw new LackingInput(
        name,
        `the formula uses ${quote(name)}, and there is no such ${part ? "metric of a class" : "class"}.`,
        `${didYouMean(wanted, known)}There are ${quoteList(known, 20)}.`,
      );
    this.terms[name] = classTerm(this.run.task, part, id);
    if (this.run.sample.tuned?.includes(id)) this.tuned.push(name);
    return { kind: "term", id: name };
  }

  private unitSum(body: UnitExpression, isAveraged: boolean): UnitExpression {
    const id = sumId(body);
    const names = columnsIn(body);
    if (!this.run) throw new LackingInput(id, "a class has no units of its own.", "");
    const ofRun = names.find(
      (name) => this.names.includes(name) && !UNIT_NAMES.includes(name) && !this.hasColumn(name),
    );
    if (ofRun !== undefined)
      throw new LackingInput(
        ofRun,
        `${quote(ofRun)} is one number for the whole run, and stands inside a sum.`,
        `Move it outside, as in sum(amount) / ${ofRun}.`,
      );
    const binder = this.binders[Number(isAveraged && Boolean(this.run.sample.holdsRepeats))];
    const summed = names.length ? this.run.sample.summand?.(body) : undefined;
    if (summed) binder.values[id] = summed;
    const bound: UnitExpression = summed ? { kind: "term", id } : binder.bind(body);
    if (!summed && !this.sums.has(id)) binder.refuseEmptyCells(bound);
    this.sums.set(id, { body, bound });
    if (this.run.sample.tuned && names.some((name) => PREDICTED_NAMES.includes(name))) this.tuned.push(id);
    return braced(id);
  }
}

function sumId(body: UnitExpression): string {
  return `sum(${formulaText(body)})`;
}

function braced(id: string): UnitExpression {
  return { kind: "term", id: `{${id}}` };
}

function quotient(left: UnitExpression, right: UnitExpression): UnitExpression {
  return { kind: "operation", operator: "/", left, right };
}
