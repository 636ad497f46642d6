const COMMAND_WIDTHS: Record<string, number> = {
  times: 1.25,
  cdot: 0.75,
  cdots: 1.2,
  sum: 1.3,
  sqrt: 1,
  approx: 1.35,
  ln: 0.85,
};
const SILENT = /^(left|right|text|mathrm|textstyle|displaystyle|overline|operatorname)$/;

/** About how many ems wide a formula is set. The page shrinks a long one to its column by this. */
export function texWidth(tex: string): number {
  const tokens = tex.replace(/\\htmlClass\{[\w-]*\}/g, "").match(/\\[a-z]+|\\.|\S/gi) ?? [];
  let position = 0;
  const next = (): number => {
    const token = tokens[position++] ?? "";
    if (token === "{") return until("}");
    if (token === "\\frac") return Math.max(next(), next()) + 0.25;
    if (token === "^" || token === "_") return next() * 0.7;
    if (token.startsWith("\\")) return SILENT.test(token.slice(1)) ? 0 : (COMMAND_WIDTHS[token.slice(1)] ?? 0.6);
    if (/[-+=]/.test(token)) return 1.25;
    if (/\p{sc=Han}/u.test(token)) return 0.86;
    return /[.,]/.test(token) ? 0.28 : /[A-Z]/.test(token) ? 0.72 : 0.5;
  };
  const until = (end?: string): number => {
    let width = 0;
    while (position < tokens.length && tokens[position] !== end) width += next();
    position++;
    return width;
  };
  return until();
}
