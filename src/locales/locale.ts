import type { en } from "./en/index.ts";

/** All that reports say, in one language. Every language has the messages of English, with the same parameters. */
export interface Locale extends English {}

type English = typeof en;
