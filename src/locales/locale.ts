import type { en } from "./en/index.ts";

/** All that reports say, in one language. Every language has the messages of English, with the same parameters. */
export interface Locale extends English {
  /** The translations of what a team calls its own metrics, by the original. */
  authored?: ReadonlyMap<string, string>;
}

type English = typeof en;

/** Fails the type check if a message is missing, is surplus, or has other parameters than the English one. */
export function translation<Own extends English>(messages: Own & SameAs<Own, English>): Locale {
  return messages;
}

type SameAs<Own, Original> = Original extends (values: infer Wanted) => string
  ? Own extends (values: infer Taken) => string
    ? keyof Wanted extends keyof Taken
      ? unknown
      : { lacksParameter: Exclude<keyof Wanted, keyof Taken> }
    : never
  : Original extends string
    ? unknown
    : { [Key in Exclude<keyof Own, "grammar">]: Key extends keyof Original ? SameAs<Own[Key], Original[Key]> : never };
