// The units and the formula behind each weak spot, each flagged slice and each of a task's own findings.
import type { Study, TaskFinding } from "../../engine/task.ts";
import { measurePart } from "../../evaluate/measure-run.ts";
import { worstUnits } from "../../evaluate/mistakes.ts";
import type { Report, Run, Section, Slice, WeakSpot } from "../../results/report.ts";
import { rowsWhere } from "../../table/table.ts";
import { sliceConditions } from "../breakdown/shortfall.ts";
import { weakSlices } from "../breakdown/slices.ts";
import { spotConditions } from "../breakdown/weak-spots.ts";
import type { Side } from "./change-table.ts";
import { FEW_ROWS } from "./examples.ts";

/** In the JSON, for each part. */
const MOST_MISTAKES = 10;
/** The other flagged slices have their mistakes in the JSON alone. */
const MOST_SLICE_TABLES = 5;

interface WeakPart {
  part: Slice | WeakSpot;
  units: Uint32Array;
  conditions: string[];
  metric: string;
}

/** Gives weak spots and flagged slices their `mistakes`, and their sections the examples and the first one's formula. */
export function addPartEvidence(report: Report, run: Run, side: Side, study: Study): void {
  const { locale } = study;
  const { weakSpots, weakSlices: members } = side.results;
  const spots = (weakSpots?.spots ?? []).map((part, index) => ({
    part,
    units: weakSpots?.units[index] as Uint32Array,
    conditions: spotConditions(part, locale),
    metric: part.metric,
  }));
  const slices = weakSlices(report, run, locale).map(({ slice, metric }) => ({
    part: slice,
    units: members?.get(slice) as Uint32Array,
    conditions: sliceConditions(slice, locale),
    metric,
  }));
  for (const [id, parts] of [
    ["weak-spots", spots],
    ["slices", slices],
  ] as const) {
    const section = run.sections.find((own) => own.id === id);
    if (parts.length > MOST_SLICE_TABLES && side.examples.areWorthListing())
      section?.text.push(locale.evidence.otherSlices({ shown: MOST_SLICE_TABLES, total: parts.length }));
    // They are in the order of the parts.
    const findings = run.id === report.candidate ? report.findings.filter((own) => own.section === id) : [];
    for (const [index, weak] of parts.entries()) {
      const table = `${id}-examples-${index + 1}`;
      addMistakesOf(weak, index < MOST_SLICE_TABLES ? section : undefined, table, side, study);
      if (findings[index]) findings[index].examples = table;
      if (findings[index] || !index) addFormulaOf(weak, section, side, study);
    }
  }
}

function addMistakesOf(
  { part, units, conditions }: WeakPart,
  section: Section | undefined,
  id: string,
  { results, examples }: Side,
  { locale: { evidence: words } }: Study,
): void {
  const { losses, unit } = examples;
  const wrong = units.filter((own) => losses.values[own] > 0);
  const worst = worstUnits(losses, results.sampleWeights.weights, section ? examples.most : MOST_MISTAKES, wrong);
  part.mistakes = worst.items.slice(0, MOST_MISTAKES).map((own) => examples.at(own));
  const title = losses.isRightOrWrong
    ? words.mistakesWhere({ conditions })
    : words.worstWhere({ units: unit.many, conditions });
  section?.figures.push(...examples.ranked({ id, title }, worst, { rows: FEW_ROWS, startsClosed: true }));
}

function addFormulaOf(
  { part, units, conditions, metric }: WeakPart,
  section: Section | undefined,
  { results }: Side,
  { task, locale }: Study,
): void {
  if (!part.metrics[metric]) return;
  const { terms } = measurePart(task, results, units);
  section?.formulas.push({
    metric,
    part: { name: locale.evidence.subject({ conditions }), metrics: part.metrics, terms },
  });
}

/** Adds a task's findings. Each one's formula goes into its section, and its units among the examples of mistakes. */
export function addFindingEvidence(report: Report, run: Run, findings: TaskFinding[], side?: Side): void {
  for (const { units, formula, ...finding } of findings) {
    report.findings.push(finding);
    const section = [...run.sections, ...report.sections].find(({ id }) => id === finding.section);
    if (!section) continue;
    if (formula && !section.formulas.some((own) => own.metric === formula.metric && own.class === formula.class))
      section.formulas.push(formula);
    const mistakes = run.sections.find(({ id }) => id === "mistakes");
    if (!units || !side || !mistakes) continue;
    const { results, examples } = side;
    const among = rowsWhere(results.sample.size, units.has);
    const worst = worstUnits(examples.losses, results.sampleWeights.weights, examples.most, among);
    const tables = examples.ranked({ id: `${finding.code}-examples`, title: units.title }, worst, {
      rows: FEW_ROWS,
      startsClosed: true,
    });
    mistakes.figures.push(...tables);
    finding.examples = tables[0]?.id;
  }
}
