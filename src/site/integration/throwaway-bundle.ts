import { dirname, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { ViteUserConfig } from "astro";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";

const SOURCES = join(PACKAGE_FOLDER, "src");

/**
 * For a server bundle that renders the pages here and is never shipped. It is not made small, and Node loads from dist/
 * the hundreds of modules that the components import from outside src/site/, which Vite would otherwise compile.
 */
export function throwawayBundle(): NonNullable<ViteUserConfig["plugins"]>[number] {
  return {
    name: "evalbook:throwaway-bundle",
    enforce: "pre",
    config: ({ build }: ViteUserConfig) =>
      build?.ssr ? { build: { rollupOptions: { treeshake: false } } } : undefined,
    resolveId(id: string, importer: string | undefined, { ssr }: { ssr?: boolean }) {
      if (!ssr || !importer || !/^\..*\.ts$/.test(id)) return undefined;
      const path = relative(SOURCES, resolve(dirname(importer), id));
      if (!resolve(importer).startsWith(SOURCES + sep) || path.startsWith(`site${sep}`)) return undefined;
      return { id: pathToFileURL(join(PACKAGE_FOLDER, "dist", path.replace(/ts$/, "js"))).href, external: true };
    },
  };
}
