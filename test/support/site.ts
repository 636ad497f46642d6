import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Parser } from "htmlparser2";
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

/** Without a DOM, which would take most of the time over a whole site. */
function linksAndIdsOf(html) {
  const [links, ids] = [new Set(), new Set()];
  new Parser({
    onattribute(name, value) {
      if (name === "id") ids.add(value);
      if (name === "href" || name === "src") links.add(value);
    },
  }).end(html);
  return { links, ids };
}

/** Each link or asset of a site that is not a file in it, or names an anchor that is not there. */
export function deadLinksIn(site) {
  const pages = new Map(
    filesIn(site)
      .filter((path) => path.endsWith(".html"))
      .map((path) => [path, linksAndIdsOf(readFileSync(join(site, path), "utf8"))]),
  );
  return [...pages].flatMap(([path, { links }]) =>
    [...links]
      .filter((link) => !/^(https?|mailto|data):/.test(link))
      .filter((link) => {
        const [file, anchor] = link.split("#").map(decodeURIComponent);
        const target = file ? join(dirname(path), file) : path;
        return (
          link.startsWith("/") || !existsSync(join(site, target)) || (anchor && !pages.get(target)?.ids.has(anchor))
        );
      })
      .map((link) => `${path} → ${link}`),
  );
}

/** The TeX of each formula under an element. */
export function texIn(element) {
  return [...element.querySelectorAll("annotation")].map(({ textContent }) => textContent);
}
