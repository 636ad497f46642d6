/**
 * A chart, an equation, its MathML, its legend or a live panel in a rendered page. They are three quarters of its bytes and hold no word to search for,
 * so the parser is spared them. Text and attributes cannot match, since their quotes are escaped.
 */
export const DRAWINGS =
  /<form class="live" .*?<\/form>|<math xmlns=".*?<\/math>|<svg data-frame="[^"]*" viewBox=".*?<\/svg>|<div class="equation"><span[ >].*?<\/div>|<ul class="legend">.*?<\/ul>/gs;
