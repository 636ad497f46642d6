import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { searchableHtml } from "./searchable-html.ts";

/** Pagefind's ready-made interfaces, which no page loads. */
const UNUSED = /^pagefind-(.*ui|highlight)\./;

export interface SearchablePage {
  /** From the site's folder. */
  path: string;
  /** What search is to read of it, if anything. */
  searchable?: string;
}

/**
 * Writes Pagefind's index to a built folder's pagefind/. `fill` adds the pages. If it
 * adds them in batches, the reports' must come last.
 */
export async function indexFullText(
  folder: string,
  fill: (add: (pages: SearchablePage[]) => Promise<void>) => Promise<void>,
): Promise<void> {
  const { close, createIndex } = await import("pagefind");
  try {
    const { index } = checked(await createIndex());
    if (!index) throw new Error("Pagefind made no index.");
    await fill(async (pages) => {
      // One by one and in a fixed order, since a page's number in the index must not depend on timing.
      for (const { path, searchable } of pages.toSorted(reportsLast)) {
        const url = path.split("/").map(encodeURIComponent).join("/");
        if (searchable) checked(await index.addHTMLFile({ url, content: searchable }));
      }
    });
    for (const { path, content } of checked(await index.getFiles()).files) {
      if (UNUSED.test(path)) continue;
      const target = join(folder, "pagefind", path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, content);
    }
  } finally {
    await close();
  }
}

function reportsLast({ path: first }: SearchablePage, { path: second }: SearchablePage): number {
  return Number(first.startsWith("reports/")) - Number(second.startsWith("reports/")) || (first < second ? -1 : 1);
}

/** `without` are the folders of other languages. */
export function searchablePagesIn(folder: string, without: string[]): SearchablePage[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".html") && !without.some((other) => join(folder, path).startsWith(other + sep)))
    .map((path) => ({
      path: path.replaceAll(sep, "/"),
      searchable: searchableHtml(readFileSync(join(folder, path), "utf8")),
    }));
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length) throw new Error(`Pagefind failed: ${response.errors.join("; ")}`);
  return response;
}
