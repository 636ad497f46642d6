import { matrixHtml } from "../../../render/matrix-html.ts";
import { OUTCOMES, type Outcome, outcomeOf } from "../../../render/outcomes.ts";
import type { MatrixFigure } from "../../../results/figure.ts";
import { twoByTwo } from "../../../results/live.ts";
import { drawnIn } from "../charts/drawn.ts";
import { hideTooltip, showTooltip } from "../tooltip.ts";
import { matrix } from "../words.ts";

const selectorOf = (outcome: Outcome): string => `.term-${outcome}, td[data-outcome=${outcome}]`;
const ANY = OUTCOMES.map(selectorOf).join();

let pointed: Element | null = null;

/** Pointing at TP, FP, FN or TN lights its cell in the matrix, and the same term in the formulas around it. */
export function start(): void {
  document.addEventListener("pointerover", follow);
  point([...document.querySelectorAll(`:is(${ANY}):hover`)].at(-1) ?? null);
}

function follow({ target }: PointerEvent): void {
  point((target as Element).closest(ANY));
}

function point(term: Element | null): void {
  if (term === pointed) return;
  pointed = term;
  if (document.querySelector(".tooltip .matrix")) hideTooltip();
  for (const lit of document.querySelectorAll("[data-lit]")) lit.removeAttribute("data-lit");
  const outcome = OUTCOMES.find((own) => term?.matches(selectorOf(own)));
  if (!term || !outcome) return;
  const panel = term.closest(".live");
  const formula = term.closest<HTMLElement>("[data-outcomes]");
  if (panel) panel.setAttribute("data-lit", outcome);
  else if (formula) void lightAround(formula, term, outcome);
}

async function lightAround(formula: HTMLElement, term: Element, outcome: Outcome): Promise<void> {
  const { class: label = "", outcomes = "" } = formula.dataset;
  const counts = outcomes.split(" ").map(Number);
  const around = formula.closest(".beside, .part, .prose") ?? formula;
  for (const other of around.querySelectorAll<HTMLElement>("[data-outcomes]"))
    if (other.dataset.outcomes === outcomes && other.dataset.class === label) other.dataset.lit = outcome;
  const charts = await Promise.all([...around.querySelectorAll("figure:has(.mark-rect)")].map(drawnIn));
  if (term !== pointed) return;
  let isSeen = false;
  for (const { figure, svg } of charts) {
    const named = figure.kind === "matrix" ? outcomesIn(figure, label, counts) : undefined;
    if (!named) continue;
    svg.querySelectorAll(".mark-rect path").forEach((cell, index) => {
      cell.setAttribute("data-lit", named[index] === outcome ? outcome : "");
    });
    const { top, bottom } = svg.getBoundingClientRect();
    isSeen ||= top + bottom > 0 && (top + bottom) / 2 < innerHeight;
  }
  // Where the matrix is out of sight, a small one comes to the formula.
  if (isSeen || counts.length < OUTCOMES.length) return;
  formula.dataset.lit = outcome;
  showTooltip(
    formula,
    matrixHtml(twoByTwo([label, matrix.other], counts), { matrix }),
    (term.closest(".equation") ?? term).getBoundingClientRect(),
  );
}

/** Each cell's outcome for a class, if this is the matrix that the counts come from. */
function outcomesIn({ labels, cells }: MatrixFigure, label: string, counts: number[]): Outcome[] | undefined {
  const positive = labels.indexOf(label);
  const named = cells.flatMap((row, actual) =>
    row.map((_, column) => outcomeOf(actual === positive, column === positive)),
  );
  const isSame = counts.every((count, index) => {
    const total = cells.flat().reduce((sofar, cell, at) => sofar + (named[at] === OUTCOMES[index] ? cell : 0), 0);
    return Math.abs(total - count) <= count * 1e-9;
  });
  return positive >= 0 && isSame ? named : undefined;
}
