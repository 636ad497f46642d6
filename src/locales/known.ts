// Written by scripts/list-languages.mjs.
import { en } from "./en/index.ts";
import type { Locale } from "./locale.ts";
import { zh } from "./zh/index.ts";

export const LOCALES: readonly Locale[] = [en, zh];
