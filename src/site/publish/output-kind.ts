import { lookup } from "mrmime";
import { InputError } from "../../core/errors.ts";

/** Documents that the table of media types lacks. */
const OTHER_DOCUMENTS = /^(docx|dotx|xlsx?|pptx?|od[tsp]|pages|key|tex|typ|rst|qmd|rmd|ipynb|tar|tgz|7z|parquet)$/;

/** What `--out` asks for, by its ending. A dot alone does not make a file: site.v2 and example.com are folders. */
export function outputKind(out: string): "site" | "html" | "pdf" {
  const ending = /[^/\\]\.(\w+)$/.exec(out)?.[1].toLowerCase() ?? "";
  if (ending === "html" || ending === "htm") return "html";
  if (ending === "pdf") return "pdf";
  if (!OTHER_DOCUMENTS.test(ending) && typeof lookup(ending) !== "string") return "site";
  throw new InputError(
    `evalbook writes no .${ending} file.`,
    "Give --out NAME.pdf, NAME.html or a folder. If this is a folder's name, end it with a slash.",
    { file: out },
  );
}
