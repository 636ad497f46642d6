import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package whose code esbuild put into these results, by the package's name. */
export function licencesOf(results, root) {
  const folders = results
    .flatMap(({ metafile }) => Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)))
    .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const licences = [...new Set(folders)].sort().map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const files = readdirSync(join(root, folder)).filter((entry) => /^(licen[cs]e|notice)/i.test(entry));
    const text = files.map((file) => readFileSync(join(root, folder, file), "utf8")).join("\n");
    // A few packages name their licence, and ship no text of it.
    return [name, text || [`Licence: ${license}`, author?.name ?? author].filter(Boolean).join("\nAuthor: ")];
  });
  return Object.fromEntries(licences);
}

/** Licences by name as one text. Packages that have the same one share it. */
export function noticesOf(licences) {
  const namesOf = new Map();
  for (const [name, text] of Object.entries(licences)) namesOf.set(text, [...(namesOf.get(text) ?? []), name]);
  return [...namesOf].map(([text, names]) => `${names.join("\n")}\n${"=".repeat(40)}\n\n${text.trim()}\n`).join("\n\n");
}
