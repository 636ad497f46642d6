import { InputError } from "../../core/errors.ts";
import { displayPath } from "../../io/display-path.ts";

/** A compiler's fault in one of the team's pages, as bad input. */
export function compileError({ message }: Error, path?: string): InputError {
  return new InputError(
    `a page cannot be compiled: ${message.split("\n")[0].replace(/\.$/, "")}.`,
    "Check what it imports, from the page's folder. In a table, write \\| for a bar that does not end a cell.",
    { file: path && displayPath(path) },
  );
}
