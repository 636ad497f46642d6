import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod/v4";
import { quoteList } from "../../core/wording.ts";
import { readText } from "../../io/disk-file.ts";
import { displayPath } from "../../io/display-path.ts";
import { LANGUAGES } from "../../locales/languages.ts";
import { SETTINGS_FILE } from "../site.ts";
import { byName, language, listOf, path, word } from "./schema-parts.ts";
import { type Fields, parseFields } from "./yaml-fields.ts";

const schema = z.object({
  title: word.optional().describe("Give the site's name."),
  description: word.optional().describe("Give a sentence or two for the front page."),
  links: byName(z.string().regex(/^(https?:\/\/|mailto:|\/(?!\/))/))
    .optional()
    .describe("Write `label: address` for each link. An address starts with https://, http://, mailto: or /."),
  languages: listOf(language)
    .refine((all) => all.length > 0 && new Set(all).size === all.length)
    .optional()
    .describe(`List each of the site's languages once, as in [en, zh]. Choose from ${quoteList(LANGUAGES)}.`),
  plugins: listOf(path).optional().describe("List the files of your own tasks, as in [./tasks/survival.ts]."),
});

export async function readSiteFields(root: string): Promise<Fields<z.output<typeof schema>>> {
  const file = join(root, SETTINGS_FILE);
  const name = displayPath(file);
  return parseFields(existsSync(file) ? await readText({ path: file, name }) : "", schema, { file: name });
}
