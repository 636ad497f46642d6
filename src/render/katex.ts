import katex from "katex";
import { memoize } from "../core/memoize.ts";

const MOST_FORMULAS = 2000;
const COLOURED = /\\htmlClass\{[\w-]+\}\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/g;

const [inline, displayed] = [false, true].map((displayMode) =>
  memoize(
    // `trim` makes V8 join the many pieces once, which it would otherwise keep and walk at each use.
    (tex) =>
      withPlainSource(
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

/** The TeX that a reader copies from the MathML goes without our colours, which only KaTeX would understand. */
function withPlainSource(html: string): string {
  return html.replace(/<annotation[^<]*/, (source) => source.replace(COLOURED, "$1"));
}
