import katex from "katex";
import { memoize } from "../core/memoize.ts";
import { compactMath } from "./compact-math.ts";

const MOST_FORMULAS = 2000;

const [inline, displayed] = [false, true].map((displayMode) =>
  memoize(
    // `trim` makes V8 join the many pieces once, which it would otherwise keep and walk at each use.
    (tex) =>
      compactMath(
        katex.renderToString(tex, {
          displayMode,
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

/** A symbol in a legend. It goes without its TeX, which the formula above it carries. */
export function symbolHtml(tex: string): string {
  return inline(`{${tex}}`).replace(/<\/?semantics>|<annotation.*<\/annotation>/gs, "");
}
