import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import mdx from "@astrojs/mdx";
import type { AstroConfig, AstroIntegration } from "astro";
import { InputError } from "../../core/errors.ts";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import { editionPrefix } from "../../project/site.ts";
import { writeManifest } from "../../project/site-manifest.ts";
import type { Mount } from "../../render/addresses.ts";
import { ROUTES } from "../route-table.ts";
import { indexFullText, searchablePagesIn } from "../search/full-text.ts";
import { type Modules, sitePlugin } from "./site-plugin.ts";

/** Our MDX integration would take these from the host's settings, where later versions of Astro leave them unset. */
const MARKDOWN = { gfm: true, smartypants: true };

export interface Host {
  root: string;
  /** Where the pages are. */
  pages: Mount;
  /** The same, unless the whole site is evalbook's: then its links are relative. */
  mount?: Mount;
  isDev: boolean;
  warn(message: string): void;
}

export interface Loaded {
  modules: Modules;
  languages: string[];
}

/** A site's pages under a prefix such as "/evaluation". With none, the whole Astro project is evalbook's. */
export function siteIntegration(prefix: string, load: (host: Host) => Promise<Loaded>): AstroIntegration {
  /** That of each language. */
  let prefixes: string[] = [];
  return {
    name: "evalbook",
    hooks: {
      "astro:config:setup": async ({ config, command, injectRoute, updateConfig, logger }) => {
        const has = (name: string): boolean => config.integrations.some((other) => other.name === name);
        if (!prefix && (has("@astrojs/starlight") || existsSync(new URL("pages", config.srcDir)))) {
          throw new InputError(
            'this site has pages of its own, which `prefix: "/"` would write over.',
            'Give evalbook a prefix such as "/evaluation".',
          );
        }
        const pages = mountOf(config, prefix);
        const { modules, languages } = await load({
          root: fileURLToPath(config.root),
          pages,
          mount: prefix ? pages : undefined,
          isDev: command === "dev",
          warn: (message) => logger.warn(message),
        });
        prefixes = languages.map((lang) => prefix + editionPrefix({ languages }, lang));
        for (const own of prefixes)
          for (const [pattern, file] of Object.entries(ROUTES)) {
            const entrypoint = join(PACKAGE_FOLDER, "src/site/routes", file);
            injectRoute({ pattern: (own + pattern).replace(/(?<=.)\/$/, ""), entrypoint, prerender: true });
          }
        updateConfig({
          integrations: has("@astrojs/mdx") ? [] : [mdx(prefix ? MARKDOWN : { ...MARKDOWN, syntaxHighlight: false })],
          vite: { plugins: [sitePlugin(modules)] },
        });
        if (!prefix) updateConfig({ image: { service: { entrypoint: "astro/assets/services/noop" } } });
      },
      "astro:build:done": async ({ dir }) => {
        const built = fileURLToPath(dir);
        const [first, ...others] = prefixes.map((own) => join(built, own));
        for (const folder of [first, ...others])
          await indexFullText(folder, (add) => add(searchablePagesIn(folder, folder === first ? others : [])));
        if (prefix) return;
        // Astro leaves these behind although nothing loads them.
        for (const name of readdirSync(built)) if (/^content-\w+\.mjs$/.test(name)) rmSync(join(built, name));
        writeManifest(built);
      },
    },
  };
}

function mountOf({ base, trailingSlash, build }: AstroConfig, prefix: string): Mount {
  const hasSlash = trailingSlash === "ignore" ? build.format === "directory" : trailingSlash === "always";
  return { root: base.replace(/\/$/, "") + prefix, pageEnding: hasSlash ? "/" : "" };
}
