// Written by scripts/list-languages.mjs.
import { en } from "./en/index.ts";
import type { Locale } from "./locale.ts";

export const LOADERS: Record<string, () => Promise<Locale>> = {
  en: async () => en,
  zh: async () => (await import("./zh/index.ts")).zh,
};
