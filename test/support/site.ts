import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseHTML } from "linkedom";

export function pageAt(site, path) {
  return parseHTML(readFileSync(join(site, path), "utf8")).document;
}

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name).slice(folder.length + 1))
    .sort();
}

/** Each link or asset of a site that is not a file in it, or names an anchor that is not there. */
export function deadLinksIn(site) {
  const pages = new Map(
    filesIn(site)
      .filter((path) => path.endsWith(".html"))
      .map((path) => [path, pageAt(site, path)]),
  );
  return [...pages].flatMap(([path, page]) =>
    [...page.querySelectorAll("[href], [src]")]
      .map((element) => element.getAttribute("href") ?? element.getAttribute("src"))
      .filter((link) => !/^(https?|mailto|data):/.test(link))
      .filter((link) => {
        const [file, anchor] = link.split("#").map(decodeURIComponent);
        const target = file ? join(dirname(path), file) : path;
        return (
          link.startsWith("/") ||
          !existsSync(join(site, target)) ||
          (anchor && !pages.get(target)?.getElementById(anchor))
        );
      })
      .map((link) => `${path} → ${link}`),
  );
}

/** The TeX of each formula under an element. */
export function texIn(element) {
  return [...element.querySelectorAll("annotation")].map(({ textContent }) => textContent);
}
