// The filter of a long list of examples. The browser loads this file too.
import { messages } from "./grammar.ts";

export const exampleList = messages({
  search: "Find",
  any: "Any",
  found: "Showing {found:count} of {count:count}.",
  foundInFirst: "Showing {found:count} of the first {count:count}. There are {total:count} in all.",
  failed: "The examples could not be loaded. Try again.",
});
