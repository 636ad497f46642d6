// Lists the folders of src/locales in known.ts, so that a new language needs no other change. A bundler cannot read a folder.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = new URL("../src/locales/", import.meta.url);
const others = readdirSync(folder).filter((name) => /^[a-z]+$/.test(name) && name !== "en");
export const LANGUAGES = ["en", ...others.sort()];

const imports = [
  ...LANGUAGES.map((lang) => [lang, `import { ${lang} } from "./${lang}/index.ts";`]),
  ["locale", 'import type { Locale } from "./locale.ts";'],
];
const text = `// Written by scripts/list-languages.mjs.
${imports
  .sort()
  .map(([, line]) => line)
  .join("\n")}

export const LOCALES: readonly Locale[] = [${LANGUAGES.join(", ")}];
`;
const file = new URL("known.ts", folder);
if (readFileSync(file, "utf8") !== text) writeFileSync(file, text);
