import { transform } from "@astrojs/compiler";

/** A component as TypeScript, by the settings with which Astro itself compiles. */
export async function compileAstro(source, filename) {
  const { code } = await transform(source, {
    filename,
    internalURL: "astro/compiler-runtime",
    compact: true,
    resultScopedSlot: true,
    renderScript: true,
    resolvePath: (specifier) => specifier,
  });
  return code;
}
