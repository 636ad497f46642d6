// All that scripts say. A bundle carries only those of these files that it uses, and never a whole locale.
// For another language, scripts/bundle-browser.mjs takes them from that language's folder.
export { charts } from "../../locales/en/charts.ts";
export { exampleList } from "../../locales/en/example-list.ts";
export { filter } from "../../locales/en/filter.ts";
export { formulas } from "../../locales/en/formulas.ts";
export { grammar } from "../../locales/en/grammar.ts";
export { matrix } from "../../locales/en/matrix.ts";
export { search } from "../../locales/en/search.ts";
