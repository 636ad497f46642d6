/** The classes of KaTeX that the built-in formulas use. Their rules are in every page's style sheet. */
export const USUAL_MATH_CLASSES = new Set(
  `katex katex-display katex-mathml katex-html katex-base mathnormal mspace
  vlist vlist-r vlist-s vlist-t vlist-t2 pstrut mfrac frac-line nulldelimiter katex-overline overline-line
  katex-sizing reset-size3 reset-size6 size1 size2 size3 size4 delimsizing delimcenter
  op-symbol small-op large-op op-limits katex-accent accent-body sqrt svg-align hide-tail`.split(/\s+/),
);

/** Marks a formula with any other class, so that its page links the rest of KaTeX's rules and fonts. */
export const RARE_MATH = "rare-math";
