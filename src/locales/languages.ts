import { en } from "./en/index.ts";
import type { Locale } from "./locale.ts";

export const DEFAULT_LOCALE: Locale = en;

export const LOCALES: readonly Locale[] = [en];
