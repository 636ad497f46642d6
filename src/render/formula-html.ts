import type { Locale } from "../locales/locale.ts";
import type { Glossary, Scorecard } from "../results/report.ts";
import { curled } from "./curled.ts";
import { equationOf, legendOf, rivalOf, type Worked } from "./equation.ts";
import { escapeHtml } from "./escape-html.ts";
import { mathHtml } from "./katex.ts";
import { OUTCOMES } from "./outcomes.ts";
import { texWidth } from "./tex-width.ts";

export interface Filled {
  glossary: Glossary;
  worked: Worked;
  /** Without it the formula stays in symbols. */
  scorecard?: Scorecard & { label?: string; positive?: string };
  allForms?: boolean;
  /** Follows the same formula for another subject, so needs no explaining. */
  isRepeat?: boolean;
  /** Its id on the page, where a number links to it. */
  anchor?: string;
}

/** In ems: a step no wider than this never has to shrink, even on a phone. */
const ALWAYS_FITS = 14;

/** A formula under its name, which is HTML. The build and the live panels both set formulas with this. */
export function formulaHtml(
  { glossary, worked, scorecard, allForms, isRepeat, anchor }: Filled,
  name: string,
  locale: Pick<Locale, "formulas" | "grammar">,
): string {
  const formulas = [worked.formula, ...((allForms && worked.otherForms) || [])];
  const equations = formulas.map((formula) => {
    const { symbolic, filled, result } = equationOf(glossary, worked, formula, scorecard);
    const value = result ? `<span class="result">${mathHtml(`{{}${result}}`)}</span>` : "";
    const numbers = filled ? `<span class="numbers">${stepHtml(`{}= ${filled}`)}${value}</span>` : value;
    return `<div class="equation">${stepHtml(symbolic)}${numbers}</div>`;
  });
  const reason = scorecard?.metrics[worked.id]?.reason;
  const rival = scorecard && rivalOf(worked, scorecard, locale);
  const legend = (isRepeat ? [] : legendOf(glossary, formulas)).map(
    ({ symbol, meaning }) =>
      `<li>${locale.grammar.labelled(mathHtml(`{${symbol}}`), escapeHtml(curled(meaning)))}</li>`,
  );
  const meaning = isRepeat ? "" : ` <span class="meaning">${escapeHtml(worked.meaning)}</span>`;
  return [
    `<div class="formula"${anchor ? ` id="${escapeHtml(anchor)}"` : ""} data-metric="${escapeHtml(worked.id)}"${outcomeAttributes(scorecard)}>`,
    `<p class="formula-name">${name}${meaning}</p>`,
    ...equations,
    reason && `<p class="reason">${escapeHtml(locale.formulas.undefined({ reason }))}</p>`,
    legend.length > 0 && `<ul class="legend">${legend.join(" ")}</ul>`,
    rival && `<p class="rival">${escapeHtml(rival)}</p>`,
    "</div>",
  ]
    .filter(Boolean)
    .join(" ");
}

function stepHtml(tex: string): string {
  const ems = Math.ceil(texWidth(tex));
  return `<span${ems > ALWAYS_FITS ? ` style="--ems:${ems}"` : ""}>${mathHtml(`\\displaystyle {${tex}}`)}</span>`;
}

/** What it takes to find the matrix that a formula's TP, FP, FN and TN come from. */
function outcomeAttributes(scorecard: Filled["scorecard"]): string {
  // Pixels and boxes have no TN.
  const counts = OUTCOMES.map((id) => scorecard?.terms[id]).filter((count) => typeof count === "number");
  const label = scorecard?.label ?? scorecard?.positive;
  if (label === undefined || counts.length < 3) return "";
  return ` data-class="${escapeHtml(label)}" data-outcomes="${counts.join(" ")}" data-on-use="outcomes"`;
}
