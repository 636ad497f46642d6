// Each translated page and file of messages holds the checksum of the English that it translates, so a test can tell which are outdated.
// `npm run translated -- FILE…` notes that these translations are up to date.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STAMP = /^(?:translates: "|\/\/ Translates )(\w+)"?\n/m;
const found = (...patterns) => globSync(patterns, { cwd: ROOT }).sort();
export const textOf = (file) => readFileSync(resolve(ROOT, file), "utf8").replaceAll("\r\n", "\n");

/** Every file that the language should have, with the English files that it translates. */
export function translationsIn(lang) {
  const pages = found("content/{guides,metrics}/**/*.mdx").map((page) => [page.replace("content/", ""), [page]]);
  const models = found("models/*.mdx").map((page) => [page, [page]]);
  const reports = found("reports/*/report.yaml").map((yaml) => {
    const folder = yaml.replace("/report.yaml", "");
    return [`${folder}.mdx`, found(`${folder}/{index.mdx,report.yaml}`)];
  });
  const messages = found("src/locales/en/*.ts").filter((file) => !/\/(index|grammar)\.ts$/.test(file));
  return [
    ...[...pages, ...models, ...reports].map(([page, originals]) => ({ file: `content/${lang}/${page}`, originals })),
    ...messages.map((file) => ({ file: file.replace("/en/", `/${lang}/`), originals: [file] })),
  ];
}

/** Wrapping a paragraph anew outdates nothing. */
function checksumOf(originals) {
  const words = originals.map(textOf).join(" ").replace(/\s+/g, " ");
  return createHash("sha256").update(words).digest("hex").slice(0, 8);
}

export function isUpToDate({ file, originals }) {
  return existsSync(resolve(ROOT, file)) && STAMP.exec(textOf(file))?.[1] === checksumOf(originals);
}

function stamp(file) {
  const lang = /^(?:content|src\/locales)\/(\w+)\//.exec(file)?.[1];
  const translation = translationsIn(lang).find((own) => own.file === file);
  if (!translation) throw new Error(`${file} translates no page and no file of messages.`);
  const [text, checksum] = [textOf(file).replace(STAMP, ""), checksumOf(translation.originals)];
  const stamped = file.endsWith(".ts")
    ? `// Translates ${checksum}\n${text}`
    : text.replace("\n---\n", `\ntranslates: "${checksum}"\n---\n`);
  writeFileSync(resolve(ROOT, file), stamped);
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const path of process.argv.slice(2)) stamp(relative(ROOT, path).replaceAll("\\", "/"));
