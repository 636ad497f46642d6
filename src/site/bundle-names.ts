/** Each script is bundled once for each language, with that language's words. */
export function bundleIn(lang: string, name: string): string {
  return lang === "en" ? name : `${name}.${lang}`;
}
