// Lists the folders of src/locales in listed.ts, loaders.ts and known.ts, so that a new language needs no other change. A bundler cannot read a folder.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = new URL("../src/locales/", import.meta.url);
const others = readdirSync(folder).filter((name) => /^[a-z]+$/.test(name) && name !== "en");
export const LANGUAGES = ["en", ...others.sort()];

function write(name, imported, code) {
  const imports = [
    ...imported.map((lang) => [lang, `import { ${lang} } from "./${lang}/index.ts";`]),
    ["locale", 'import type { Locale } from "./locale.ts";'],
  ];
  writeLines(name, [...imports.sort().map(([, line]) => line), "", ...code]);
}

function writeLines(name, code) {
  const lines = ["// Written by scripts/list-languages.mjs.", ...code, ""];
  const file = new URL(name, folder);
  if (readFileSync(file, "utf8") !== lines.join("\n")) writeFileSync(file, lines.join("\n"));
}

writeLines("listed.ts", [`export const LISTED = [${LANGUAGES.map((lang) => `"${lang}"`).join(", ")}];`]);
write("known.ts", LANGUAGES, [`export const LOCALES: readonly Locale[] = [${LANGUAGES.join(", ")}];`]);
write(
  "loaders.ts",
  ["en"],
  [
    "export const LOADERS: Record<string, () => Promise<Locale>> = {",
    "  en: async () => en,",
    ...others.map((lang) => `  ${lang}: async () => (await import("./${lang}/index.ts")).${lang},`),
    "};",
  ],
);
