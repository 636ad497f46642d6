// How a search went. The browser loads this file too.
import { messages } from "./grammar.ts";

export const search = messages({
  searching: "Searching…",
  found: "{count:page|pages}.",
  best: "The best {count:page|pages}.",
  nothing: "Nothing found.",
  onlyNames: "Only titles and names can be searched here.",
});
