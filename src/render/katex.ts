import katex from "katex";
import { memoize } from "../core/memoize.ts";
import { compactMath } from "./compact-math.ts";

const MOST_FORMULAS = 2000;

const SETTINGS: katex.KatexOptions[] = [{}, { displayMode: true }, { output: "html" }];
/** What a screen reader would miss in a symbol's characters alone. */
const STACKED = /\\(hat|widehat|bar|overline|tilde|frac|sum|sqrt)(?![a-z])/;

const [inline, displayed, charactersOnly] = SETTINGS.map((settings) =>
  memoize(
    // `trim` makes V8 join the many pieces once, which it would otherwise keep and walk at each use.
    (tex) =>
      compactMath(
        katex.renderToString(tex, {
          ...settings,
          throwOnError: true,
          strict: "ignore",
          // Enough to colour TP, FP, FN and TN; no links, styles or images.
          trust: ({ command }) => command === "\\htmlClass",
        }),
      ).trim(),
    MOST_FORMULAS,
  ),
);

/** HTML and MathML for a piece of TeX. Throws where it does not compile. */
export function mathHtml(tex: string, displayMode = false): string {
  return displayMode ? displayed(tex) : inline(tex);
}

/** A symbol in a legend. Most read aloud well as plain characters, and so go without MathML. */
export function symbolHtml(tex: string): string {
  return STACKED.test(tex) ? inline(`{${tex}}`) : charactersOnly(`{${tex}}`).replace(' aria-hidden="true"', "");
}
