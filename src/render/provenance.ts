import type { Locale } from "../locales/locale.ts";
import type { InputDigest, Provenance } from "../results/about.ts";

export function describeSize({ bytes, files }: InputDigest, locale: Locale): string {
  const words = locale.scores.provenance;
  return files === undefined ? words.ofFile({ bytes }) : words.ofFolder({ bytes, files });
}

/** One line of YAML for each setting. */
export function settingLines({ settings }: Provenance): string[] {
  return Object.entries(settings).map(
    ([key, value]) =>
      `${key}: ${JSON.stringify(value, null, 1)
        .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, "")
        .replace(/\n */g, " ")}`,
  );
}
