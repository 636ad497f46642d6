import type { Locale } from "../../locales/locale.ts";

/** The part of a locale that charts need, which is all of it that their script carries. */
export type ChartWords = Pick<Locale, "grammar" | "charts" | "matrix">;
