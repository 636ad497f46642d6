import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { termsIn } from "../formula/expression.ts";
import { parseFormula, parseUnitFormula } from "../formula/parse.ts";
import type { TaskDeclaration } from "./declaration.ts";
import { DESIGN_ROLES } from "./kept-columns.ts";

const ID = /^[a-z][a-z\d_]*$/;
const METRIC_ID = /^[a-z][\w.@]*$/i;
const SHARED_ROLES = [...DESIGN_ROLES, "id", "count", "weight", "run", "split", "dataset"];
const DIRECTIONS = ["higher", "lower", "neither"];

/** A plugin is not type-checked when it is loaded, and no compiler reads formulas. So this finds what would fail later, or never. */
export function checkDeclaration(declared: TaskDeclaration): void {
  const { id, title, roles = {}, perUnit = {}, terms = {}, metrics = {}, figures = {}, sections = {} } = declared;
  const { headline, loss, dummy, families, readFiles, readTables } = declared;
  const refuse = (problem: string, remedy: string): never => {
    throw new InputError(`the task ${quote(String(id))} ${problem}`, remedy);
  };
  const checkNames = (where: string, used: string[], known: string[]): void => {
    const unknown = used.find((name) => !known.includes(name));
    if (unknown !== undefined)
      refuse(
        `names ${quote(unknown)} in ${where}.`,
        `${didYouMean(unknown, known)}Choose from ${quoteList(known, 30)}.`,
      );
  };
  if (typeof id !== "string" || !ID.test(id))
    refuse("has no usable `id`.", "Use small letters, digits and underscores.");
  if (typeof title !== "string") refuse("has no `title`.", "Give it one.");
  if (Array.isArray(roles) ? !readFiles && !readTables : !Object.keys(roles).length)
    refuse("does not say what it reads.", "Declare `roles`, as in { truth: numbers(), prediction: numbers() }.");
  if (!Object.keys(metrics).length && !families) refuse("has no `metrics`.", "Declare one at least.");
  // The values of its own readers' units are not known until those have run.
  if (Array.isArray(roles) || readTables || readFiles) return;
  for (const [role, own] of Object.entries(roles)) {
    if (SHARED_ROLES.includes(role)) refuse(`declares the role ${quote(role)}, which every task has.`, "Rename it.");
    if (!own?.kind) refuse(`does not say what the role ${quote(role)} holds.`, "Write numbers() or labels().");
  }

  // Each may use only those before it, so none can refer to itself.
  const ofUnits = Object.keys(roles);
  const checkUnitFormula = (where: string, formula: string): void => checkNames(where, unitNamesIn(formula), ofUnits);
  for (const [name, formula] of Object.entries(perUnit)) {
    if (ofUnits.includes(name)) refuse(`has both a role and a value called ${quote(name)}.`, "Rename one.");
    if (typeof formula === "string") checkUnitFormula(`the value ${quote(name)}`, formula);
    ofUnits.push(name);
  }
  for (const [name, term] of Object.entries(terms)) {
    const value = typeof term === "string" ? term : term.value;
    if (typeof value === "string") checkUnitFormula(`the term ${quote(name)}`, value);
  }
  if (loss && typeof loss !== "function") checkUnitFormula("its loss", typeof loss === "string" ? loss : loss.value);
  if (typeof dummy?.answers === "object") checkNames("its dummy", Object.keys(dummy.answers), ofUnits);

  const ofRun = ["n", ...Object.keys(terms)];
  for (const [name, { formula, better }] of Object.entries(metrics)) {
    if (!METRIC_ID.test(name) || ofRun.includes(name))
      refuse(`cannot call a metric ${quote(name)}.`, "Use letters, digits and underscores, and no term's name.");
    if (!DIRECTIONS.includes(better))
      refuse(`does not say which way ${quote(name)} is better.`, `Set \`better\` to one of ${quoteList(DIRECTIONS)}.`);
    checkNames(`the metric ${quote(name)}`, termsIn(parseFormula(String(formula))), ofRun);
    ofRun.push(name);
  }
  if (families) return;
  if (Array.isArray(headline)) checkNames("its headline", headline, Object.keys(metrics));
  for (const [name, section] of Object.entries(sections)) {
    if (typeof section !== "object") continue;
    const shown = (section.metrics ?? []).map((own) => (typeof own === "string" ? own : own.metric));
    checkNames(`the section ${quote(name)}`, shown, Object.keys(metrics));
    checkNames(`the section ${quote(name)}`, section.figures ?? [], Object.keys(figures));
  }
}

function unitNamesIn(formula: string): string[] {
  const names = termsIn(parseUnitFormula(formula)).filter((name) => !/^["']/.test(name));
  return names.map((name) => name.replace(/^`(.*)`$/s, "$1"));
}
