import { RARE_MATH } from "../render/math-classes.ts";

/**
 * The sheets that a page links after evalbook.css only if it has one of these classes. All but rare-math.css, which is
 * the rest of KaTeX's sheet, are in styles/optional/.
 */
export const OPTIONAL_SHEETS: Record<string, string[]> = {
  "boxes.css": ["boxes"],
  "card.css": ["model-card"],
  "glossary.css": ["glossary", "name-index"],
  "marked-text.css": ["marked-text"],
  "page-lists.css": ["inline-list", "wiki-overview", "page-list", "report-cards", "neighbours", "sparkline"],
  "pictures.css": ["gallery", "thumbnail"],
  "rare-math.css": [RARE_MATH],
  "team-note.css": ["team-note"],
  "tiles.css": ["tiles"],
};

/** The styles of what only scripts show, from styles/on-use/. A page fetches them with its first script. */
export const ON_USE_SHEET = "on-use.css";

/** The sheets under assets/ that a page with this content needs, in order. */
export function sheetsFor(html: string): string[] {
  const classes = new Set([...new Set(html.match(/(?<= class=")[^"]*/g))].flatMap((names) => names.split(" ")));
  const needed = Object.keys(OPTIONAL_SHEETS).filter((sheet) => OPTIONAL_SHEETS[sheet].some((own) => classes.has(own)));
  return ["evalbook.css", ...needed];
}
